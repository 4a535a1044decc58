/* The two ways to name RAM: reserved in a segment for a linker, or placed from a given address. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

enum { DIRECTIVE_COLUMN = 28, PAGE = 256 };

/* Each is "name: directive size" or, without a directive, "name placing start + offset". */
static void print_variables(HkPrinter *printer, const HkRamBlock *block, const char *directive, const char *placing)
{
    int offset = 0;
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (!hk_ram_block_holds(block, item))
            continue;
        g_string_append(printer->out, hk_spelling(printer, item->name));
        if (directive) {
            g_string_append(printer->out, hk_colon_for(printer, item->name));
            hk_print_padding(printer->out, DIRECTIVE_COLUMN);
            hk_put(printer, "%s %d", directive, item->value);
        } else {
            hk_put(printer, " %s %s_START + %d", placing ? placing : hk_equals_for(printer, item->name),
                   hk_ram_name(printer, block), offset);
        }
        hk_end_line_with_comment(printer->out, HK_COMMENT_ASSEMBLY, item->comment);
        offset += item->value;
    }
}

void hk_print_reserved_variables(HkPrinter *printer, const HkRamBlock *block, const char *directive)
{
    print_variables(printer, block, directive, NULL);
}

void hk_print_placed_variables(HkPrinter *printer, const HkRamBlock *block, const char *directive)
{
    print_variables(printer, block, NULL, directive);
}

const char *hk_ram_name(const HkPrinter *printer, const HkRamBlock *block)
{
    return hk_spelling(printer, block->zero_page ? "HK_ZERO_PAGE" : "HK_RAM");
}

static void print_start(HkPrinter *printer, const HkRamBlock *block)
{
    const HkDialect *dialect = printer->dialect;
    const char *name = hk_ram_name(printer, block), *equals = hk_equals_for(printer, NULL);
    int option = hk_ram_block_option(block);
    if (option != HK_UNSET) {
        if (dialect->linked)
            hk_put(printer, "; The linker does not know of these bytes: keep its data and the stack clear of them.\n");
        hk_put(printer, "%s_START %s %s%04X\n", name, equals, dialect->hex, option);
        return;
    }
    if (dialect->if_defined) {
        hk_put(printer, "; To place it, define %s before this file.\n", name);
        if (dialect->take_definition)
            dialect->take_definition(printer, name);
        hk_put(printer, HK_INDENT "%s %s\n%s_START %s %s\n" HK_INDENT "%s\n", dialect->if_defined, name, name, equals,
               name, dialect->otherwise);
    } else {
        hk_put(printer, "; To place it, export with --ram ADDRESS or --segments ram=NAME.\n");
    }
    hk_put(printer, "%s_START %s %s%04X\n", name, equals, dialect->hex, hk_ram_block_default(block));
    hk_put(printer, "%sSET_%s_PER_EXPORT: ; defined twice if two exports would share this default\n",
           dialect->outer_mark ? dialect->outer_mark : "", name + strlen(hk_unit_prefix(printer->unit)));
    if (dialect->if_defined)
        hk_put(printer, HK_INDENT "%s\n", dialect->end_if);
}

/* Stops the assembler if the block starts below one address and ends above another. */
static void print_guard(HkPrinter *printer, const HkRamBlock *block, int below, int above, const char *trouble)
{
    const HkDialect *dialect = printer->dialect;
    const char *name = hk_ram_name(printer, block);
    hk_put(printer, HK_INDENT "%s (%s%04X > %s_START) & (%s_END > %s%04X)\n", dialect->if_true, dialect->hex, below,
           name, name, dialect->hex, above);
    hk_put(printer, HK_INDENT "%s \"%d bytes from %s %s\"\n" HK_INDENT "%s\n", dialect->fail, block->size, name,
           trouble, dialect->end_if);
}

static void print_placed(HkPrinter *printer, const HkRamBlock *block)
{
    const HkDialect *dialect = printer->dialect;
    const char *name = hk_ram_name(printer, block);
    print_start(printer, block);
    if (dialect->variables)
        dialect->variables(printer, block);
    else
        hk_print_placed_variables(printer, block, NULL);
    hk_put(printer, "%s_END %s %s_START + %d ; the first free byte\n", name, hk_equals_for(printer, NULL), name,
           block->size);
    if (hk_ram_block_option(block) != HK_UNSET || !dialect->if_defined)
        return;
    int limit = hk_ram_block_limit(block), page = hk_ram_block_sprite_page(block);
    print_guard(printer, block, block->zero_page ? 0xFFFF : limit, limit, "do not fit: start them lower");
    if (page != HK_UNSET)
        print_guard(printer, block, page + PAGE, page, "would cover the sprite page");
}

bool hk_print_ram(HkPrinter *printer, bool zero_page, GError **error)
{
    const HkDialect *dialect = printer->dialect;
    HkRamBlock block = hk_ram_block(printer->unit, zero_page);
    const HkItem variable = {.kind = HK_ITEM_VARIABLE, .flags = zero_page ? HK_ITEM_ZERO_PAGE : 0};
    if (block.size == 0 || !hk_pieces_choose(printer->pieces, &variable))
        return true;
    const char *segment = hk_segment_of(printer, &variable);
    bool reserved = segment && (dialect->always_reserves || hk_ram_block_option(&block) == HK_UNSET);
    if (!hk_ram_block_fits(&block, reserved, error))
        return false;

    g_autofree char *heading =
        g_strdup_printf("%s: %d byte%s", zero_page ? "Zero page" : "RAM", block.size, block.size == 1 ? "" : "s");
    hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, heading);
    if (reserved) {
        hk_enter_segment(printer, segment);
        hk_print_reserved_variables(printer, &block, dialect->reserve);
    } else {
        print_placed(printer, &block);
    }
    return true;
}
