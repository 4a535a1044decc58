/* ca65. The file can be included, or assembled as a module of its own. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

static void begin(HkPrinter *printer)
{
    hk_put(printer, HK_INDENT ".pushseg\n");
}

static void import(HkPrinter *printer, const char *name, bool zero_page)
{
    hk_put(printer, HK_INDENT ".ifndef %s\n" HK_INDENT ".global%s %s\n" HK_INDENT ".endif\n", name,
           zero_page ? "zp" : "", name);
}

static void segment(HkPrinter *printer, const char *name)
{
    hk_put(printer, HK_INDENT ".segment \"%s\"\n", name);
}

static void before_array(HkPrinter *printer, const HkItem *item)
{
    if (!(item->flags & HK_ITEM_PATTERNS))
        return;
    hk_put(printer, HK_INDENT ".ifdef %s\n" HK_INDENT ".segment \"CHR\"\n", hk_spelling(printer, "HK_USE_CHR"));
    if (item->value > 0)
        hk_put(printer, HK_INDENT ".res %d ; the background has the second pattern table\n", item->value);
    hk_put(printer, HK_INDENT ".endif\n");
    printer->segment = NULL; /* only the assembler knows */
}

static void export(HkPrinter *printer, const char *name)
{
    const HkItem *item = hk_unit_find(printer->unit, name);
    const char *spelling = hk_spelling(printer, name);
    const char *directive = item && item->flags & HK_ITEM_ZERO_PAGE ? ".exportzp" : ".export";
    if (item && item->kind != HK_ITEM_CONSTANT && !(item->flags & HK_ITEM_PRIVATE))
        hk_put(printer, "_%s = %s\n" HK_INDENT "%s %s, _%s\n", spelling, spelling, directive, spelling, spelling);
    else
        hk_put(printer, HK_INDENT "%s %s\n", directive, spelling);
}

static void end(HkPrinter *printer)
{
    if (g_hash_table_size(printer->global) > 0)
        hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "For other modules. C sees the names with an underscore.");
    for (guint i = 0; i < printer->defined->len; i++) {
        if (g_hash_table_contains(printer->global, printer->defined->pdata[i]))
            export(printer, printer->defined->pdata[i]);
    }
    hk_put(printer, HK_INDENT ".popseg\n");
}

const HkDialect hk_dialect_ca65 = {
    .cpu = HK_CPU_6502,
    .names = {"ca65", .reserved = " f s z ", .local_mark = '@'},
    .byte = ".byte",
    .word = ".word",
    .reserve = ".res",
    .negative_byte = "<",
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
    .macro = {HK_INDENT ".macro ", "", .locals = ".local", .end = ".endmacro"},
    .linked = true,
    .always_reserves = true,
    .usual_segments = {"RODATA", "CODE", "BSS", "ZEROPAGE"},
    .begin = begin,
    .import = import,
    .segment = segment,
    .before_array = before_array,
    .end = end,
};
