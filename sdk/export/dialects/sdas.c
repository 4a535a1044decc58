/* sdasz80, as a module for SDCC's linker. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

static void import(HkPrinter *printer, const char *name, G_GNUC_UNUSED bool zero_page)
{
    hk_put(printer, HK_INDENT ".globl %s\n", name);
}

static void segment(HkPrinter *printer, const char *name)
{
    hk_put(printer, HK_INDENT ".area %s\n", name);
}

/* It has no directive for an error, so an unknown word does the work. */
static void check_displacement(HkPrinter *printer, const char *value)
{
    hk_put(printer, HK_INDENT ".if (128+(%s)) & 0xFF00\n" HK_INDENT "this_offset_is_over_127\n" HK_INDENT ".endif\n",
           value);
}

/* The linker lays areas out in the order in which it first meets them. */
static void begin(HkPrinter *printer)
{
    hk_enter_segment(printer, "_CODE");
}

static void end(HkPrinter *printer)
{
    hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "C sees the names with an underscore.");
    for (guint i = 0; i < printer->defined->len; i++) {
        const HkItem *item = hk_unit_find(printer->unit, printer->defined->pdata[i]);
        if (item && item->kind != HK_ITEM_CONSTANT && !(item->flags & HK_ITEM_PRIVATE))
            hk_put(printer, "_%s == %s\n", hk_spelling(printer, item->name), hk_spelling(printer, item->name));
    }
    begin(printer);
}

const HkDialect hk_dialect_sdas = {
    .cpu = HK_CPU_Z80,
    .names = {"sdasz80", 200, .reserved = " ixh ixl iyh iyl mb "},
    .byte = ".db",
    .word = ".dw",
    .reserve = ".ds",
    .equals = "=",
    .global_equals = "==",
    .global_colon = "::",
    .hex = "0x",
    .binary = "0b",
    .here = ".",
    .low = "<",
    .high = ">",
    .exclusive_or = " ^ ",
    .bytes_are_linked = true,
    .brackets = "()",
    .marks_immediates = true,
    .displacement_first = true,
    .macro = {HK_INDENT ".macro ", "", .parameter = "?", .end = ".endm"},
    .linked = true,
    .usual_segments = {.arrays = "_CODE", .code = "_CODE", .ram = "_DATA"},
    .begin = begin,
    .import = import,
    .segment = segment,
    .check_displacement = check_displacement,
    .end = end,
};
