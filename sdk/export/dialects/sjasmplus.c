/* sjasmplus. A word in column 0 is always a label, so only registers and operators are reserved. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

/* A name from -D is replaced as text, even inside longer names, so it is made an ordinary constant. */
static void take_definition(HkPrinter *printer, const char *name)
{
    g_autofree char *given = g_strdup_printf("hk_given_%08x", printer->tag);
    hk_put(printer, HK_INDENT "ifdef %s\n%s equ %s\n" HK_INDENT "undefine %s\n%s equ %s\n" HK_INDENT "endif\n", name,
           given, name, name, name, given);
}

/* A name that the game has set with = would be replaced, with only a warning. `exist` cannot tell it from one outside
 * the MODULE, which does no harm. But in the last pass it has another value before the file than after it. */
static void begin(HkPrinter *printer)
{
    enum { COLUMNS = 80 };
    guint tag = printer->tag;
    hk_put(printer, "; The game must not have these names.\n" HK_INDENT "macro hk_add_names_%08x\n", tag);
    hk_put(printer, "hk_sum_%08x = 0\n" HK_INDENT "if __PASS__ == 3\nhk_sum_%08x = 0", tag, tag);
    for (guint i = 0; i < printer->defined->len; i++) {
        if (hk_current_column(printer->out) > COLUMNS)
            hk_put(printer, "\nhk_sum_%08x = hk_sum_%08x", tag, tag);
        hk_put(printer, " + %s", hk_spelling(printer, printer->defined->pdata[i]));
    }
    hk_put(printer,
           "\n" HK_INDENT "endif\n" HK_INDENT "endm\n" HK_INDENT "hk_add_names_%08x\nhk_before_%08x = hk_sum_%08x\n",
           tag, tag, tag);
}

static void end(HkPrinter *printer)
{
    guint tag = printer->tag;
    hk_print_blank_line(printer->out);
    hk_put(printer,
           HK_INDENT "hk_add_names_%08x\n" HK_INDENT "assert hk_sum_%08x == hk_before_%08x, "
                     "\"the game has one of the export's names too: rename it, or export with --prefix\"\n",
           tag, tag, tag);
}

const HkDialect hk_dialect_sjasmplus = {
    .cpu = HK_CPU_Z80,
    .names = {"sjasmplus", 64,
              " abs exist f high hx hy ixh ixl iyh iyl low lx ly mod norel not pair shl shr sizeof xh xl yh yl ",
              .local_mark = '.'},
    .byte = "db",
    .word = "dw",
    .equals = "equ",
    .hex = "$",
    .binary = "%",
    .here = "$",
    .low = "low ",
    .high = "high ",
    .exclusive_or = " ^ ",
    .brackets = "()",
    .if_defined = "if exist",
    .if_true = "if",
    .otherwise = "else",
    .end_if = "endif",
    .fail = "assert 0,",
    .outer_mark = "@",
    .macro = {HK_INDENT "macro ", "", .end = "endm"},
    .begin = begin,
    .end = end,
    .take_definition = take_definition,
};
