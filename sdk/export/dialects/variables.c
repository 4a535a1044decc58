/* The two ways to name RAM: reserved in a segment for a linker, or as constants from a given address. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

enum { DIRECTIVE_COLUMN = 28 };

void hk_print_reserved_ram(HkPrinter *printer, const HkRamBlock *block, int from, const char *directive)
{
    int offset = from;
    for (guint i = 0; i < block->entries->len; i++) {
        const HkRamEntry *entry = &g_array_index(block->entries, HkRamEntry, i);
        if (entry->offset < from)
            continue;
        if (entry->offset > offset)
            hk_put(printer, HK_INDENT "%s %d ; up to the next page\n", directive, entry->offset - offset);
        hk_put(printer, "%s%s", hk_spelling(printer, entry->item->name),
               hk_colon_for(printer, hk_item_is_public(entry->item)));
        hk_print_padding(printer->out, DIRECTIVE_COLUMN);
        hk_put(printer, "%s %d", directive, entry->item->value);
        hk_end_item_line(printer, entry->item);
        offset = entry->offset + entry->item->value;
    }
}

static void print_default_start(HkPrinter *printer, const HkRamBlock *block, const char *space)
{
    hk_put(printer, "%s%s_START %s %s%04X\n", hk_unit_prefix(printer->unit), space, hk_equals_for(printer, true),
           printer->dialect->hex, hk_ram_block_default(block, printer->unit));
    hk_put(printer, "SET_%s_PER_EXPORT%s ; defined twice if two exports would share this default\n", space,
           hk_colon_for(printer, true));
}

static void print_start(HkPrinter *printer, const HkRamBlock *block, const char *space)
{
    const HkDialect *dialect = printer->dialect;
    const char *prefix = hk_unit_prefix(printer->unit), *equals = hk_equals_for(printer, true);
    int option = hk_ram_block_option(block, printer->unit);
    if (option != HK_UNSET) {
        hk_put(printer, "%s%s_START %s %s%04X\n", prefix, space, equals, dialect->hex,
               hk_ram_block_start(block, option));
        return;
    }
    if (!dialect->if_defined) {
        hk_put(printer, "; To place it, export with --ram.\n");
        print_default_start(printer, block, space);
        return;
    }

    hk_put(printer, "; To place it, define %s%s before this file.%s\n", prefix, space,
           block->aligned_size ? " It starts at the next multiple of 256." : "");
    hk_put(printer, HK_INDENT "%s %s%s\n", dialect->if_defined, prefix, space);
    if (block->aligned_size)
        hk_put(printer, "%s%s_START %s (%s%s + 255) & %sFF00\n", prefix, space, equals, prefix, space, dialect->hex);
    else
        hk_put(printer, "%s%s_START %s %s%s\n", prefix, space, equals, prefix, space);
    hk_put(printer, HK_INDENT "%s\n", dialect->otherwise);
    print_default_start(printer, block, space);
    hk_put(printer, HK_INDENT "%s\n", dialect->end_if);
}

void hk_print_placed_ram(HkPrinter *printer, const HkRamBlock *block)
{
    const HkDialect *dialect = printer->dialect;
    const char *prefix = hk_unit_prefix(printer->unit), *space = block->zero_page ? "HK_ZERO_PAGE" : "HK_RAM";
    print_start(printer, block, space);
    for (guint i = 0; i < block->entries->len; i++) {
        const HkRamEntry *entry = &g_array_index(block->entries, HkRamEntry, i);
        if (entry->offset >= block->size && entry->item->value > 0)
            break;
        hk_put(printer, "%s %s %s%s_START + %d", hk_spelling(printer, entry->item->name),
               hk_equals_for(printer, hk_item_is_public(entry->item)), prefix, space, entry->offset);
        hk_end_item_line(printer, entry->item);
    }
    hk_put(printer, "%s%s_END %s %s%s_START + %d ; the first free byte\n", prefix, space, hk_equals_for(printer, true),
           prefix, space, block->size);
    if (block->zero_page)
        hk_put(printer,
               HK_INDENT "%s %s%s_END > 256\n" HK_INDENT "%s \"%s%s is too high for %d bytes\"\n" HK_INDENT "%s\n",
               dialect->if_true, prefix, space, dialect->fail, prefix, space, block->size, dialect->end_if);
}
