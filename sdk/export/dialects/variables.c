/* The two ways to name RAM: reserved in a segment for a linker, or as constants from a given address. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

enum { DIRECTIVE_COLUMN = 28 };

void hk_print_reserved_ram(HkPrinter *printer, const HkRamBlock *block, const char *directive)
{
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (!hk_ram_block_holds(block, item))
            continue;
        hk_put(printer, "%s%s", hk_spelling(printer, item->name), hk_colon_for(printer, hk_item_is_public(item)));
        hk_print_padding(printer->out, DIRECTIVE_COLUMN);
        hk_put(printer, "%s %d", directive, item->value);
        hk_end_item_line(printer, item);
    }
}

static void print_start(HkPrinter *printer, const HkRamBlock *block, const char *space)
{
    const HkDialect *dialect = printer->dialect;
    const char *prefix = hk_unit_prefix(printer->unit), *equals = hk_equals_for(printer, true);
    int option = hk_ram_block_option(block);
    if (option != HK_UNSET) {
        hk_put(printer, "%s%s_START %s %s%04X\n", prefix, space, equals, dialect->hex, option);
        return;
    }
    hk_put(printer, "; To place it, define %s%s before this file.\n", prefix, space);
    hk_put(printer, HK_INDENT "%s %s%s\n", dialect->if_defined, prefix, space);
    hk_put(printer, "%s%s_START %s %s%s\n", prefix, space, equals, prefix, space);
    hk_put(printer, HK_INDENT "%s\n", dialect->otherwise);
    hk_put(printer, "%s%s_START %s %s%04X\n", prefix, space, equals, dialect->hex, hk_ram_block_default(block));
    hk_put(printer, "SET_%s_PER_EXPORT: ; defined twice if two exports would share this default\n", space);
    hk_put(printer, HK_INDENT "%s\n", dialect->end_if);
}

void hk_print_placed_ram(HkPrinter *printer, const HkRamBlock *block)
{
    const HkDialect *dialect = printer->dialect;
    const char *prefix = hk_unit_prefix(printer->unit), *space = block->zero_page ? "HK_ZERO_PAGE" : "HK_RAM";
    print_start(printer, block, space);
    int offset = 0;
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (!hk_ram_block_holds(block, item))
            continue;
        hk_put(printer, "%s %s %s%s_START + %d", hk_spelling(printer, item->name),
               hk_equals_for(printer, hk_item_is_public(item)), prefix, space, offset);
        hk_end_item_line(printer, item);
        offset += item->value;
    }
    hk_put(printer, "%s%s_END %s %s%s_START + %d ; the first free byte\n", prefix, space, hk_equals_for(printer, true),
           prefix, space, block->size);
    if (block->zero_page)
        hk_put(printer,
               HK_INDENT "%s %s%s_END > 256\n" HK_INDENT "%s \"%s%s is too high for %d bytes\"\n" HK_INDENT "%s\n",
               dialect->if_true, prefix, space, dialect->fail, prefix, space, block->size, dialect->end_if);
}
