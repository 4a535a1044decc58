/* ca65. The file can be included, or assembled as a module of its own. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

static void begin(HkPrinter *printer)
{
    hk_put(printer, HK_INDENT ".pushseg\n");
}

static void external(HkPrinter *printer, const HkItem *item)
{
    const char *name = hk_spelling(printer, item->name);
    hk_put(printer, HK_INDENT ".ifndef %s\n" HK_INDENT ".global%s %s\n" HK_INDENT ".endif\n", name,
           item->flags & HK_ITEM_ZERO_PAGE ? "zp" : "", name);
}

static void ram(HkPrinter *printer, const HkRamBlock *block)
{
    hk_put(printer, HK_INDENT ".segment \"%s\"\n", block->zero_page ? "ZEROPAGE" : "BSS");
    hk_print_reserved_ram(printer, block, ".res");
}

static void begin_arrays(HkPrinter *printer)
{
    hk_put(printer, HK_INDENT ".segment \"RODATA\"\n");
}

static void before_array(HkPrinter *printer, const HkItem *item)
{
    if (!(item->flags & HK_ITEM_PATTERNS))
        return;
    hk_put(printer, HK_INDENT ".ifdef %s\n" HK_INDENT ".segment \"CHR\"\n", hk_spelling(printer, "HK_USE_CHR"));
    if (item->value > 0)
        hk_put(printer, HK_INDENT ".res %d ; the background has the second pattern table\n", item->value);
    hk_put(printer, HK_INDENT ".endif\n");
}

static void after_item(HkPrinter *printer, const HkItem *item)
{
    if (item->flags & HK_ITEM_PATTERNS)
        begin_arrays(printer);
}

static void begin_code(HkPrinter *printer)
{
    hk_put(printer, HK_INDENT ".segment \"CODE\"\n");
}

static void export_item(HkPrinter *printer, const HkItem *item)
{
    const char *name = hk_spelling(printer, item->name);
    const char *directive = item->flags & HK_ITEM_ZERO_PAGE ? ".exportzp" : ".export";
    if (item->kind == HK_ITEM_CONSTANT)
        hk_put(printer, HK_INDENT "%s %s\n", directive, name);
    else
        hk_put(printer, "_%s = %s\n" HK_INDENT "%s %s, _%s\n", name, name, directive, name, name);
}

static void end(HkPrinter *printer)
{
    hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "For other modules. C sees the names with an underscore.");
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (item->name && item->kind != HK_ITEM_EXTERNAL && hk_item_is_public(item))
            export_item(printer, item);
    }
    for (guint i = 0; i < printer->listing->lines->len; i++) {
        const char *label = hk_listing_line(printer->listing, i)->line.label;
        if (label && g_hash_table_contains(printer->listing->entries, label))
            hk_put(printer, HK_INDENT ".export %s\n", hk_spelling(printer, label));
    }
    hk_put(printer, HK_INDENT ".popseg\n");
}

const HkDialect hk_dialect_ca65 = {
    .cpu = HK_CPU_6502,
    .names = {"ca65", .reserved = " f s z ", .local_mark = '@'},
    .byte = ".byte",
    .word = ".word",
    .equals = "=",
    .hex = "$",
    .binary = "%",
    .here = "*",
    .low = "<",
    .high = ">",
    .exclusive_or = " ^ ",
    .brackets = "()",
    .zero_page_mark = "z:",
    .absolute_mark = "a:",
    .ram = ram,
    .begin = begin,
    .external = external,
    .begin_arrays = begin_arrays,
    .before_array = before_array,
    .after_item = after_item,
    .begin_code = begin_code,
    .end = end,
};
