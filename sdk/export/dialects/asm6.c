/* asm6 and asm6f. Their directives need no dot, so each is a reserved word.
 *
 * A name that was set with = can be set again, and a label of that name is then ignored, both without a word. So
 * variables and constants are labels, which nothing later can change, and the file first makes sure that no name is
 * taken already. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

/* An unknown name makes a condition false. Only the first pass can tell, since names last into the next. */
static void refuse_taken_names(HkPrinter *printer)
{
    hk_put(printer,
           "; The game must not have these names.\n"
           "    .macro hk_new_%08x hk_name\n"
           "    .if hk_name = hk_name\n"
           "    .error \"the game has this name too: rename it, or export with --prefix\"\n"
           "    .endif\n"
           "    .endm\n"
           "    .ifndef hk_checked_%08x\n"
           "hk_checked_%08x = $10000 ; which no debugger takes for an address\n",
           printer->tag, printer->tag, printer->tag);
    for (guint i = 0; i < printer->defined->len; i++)
        hk_put(printer, HK_INDENT "hk_new_%08x %s\n", printer->tag, hk_spelling(printer, printer->defined->pdata[i]));
    hk_put(printer, HK_INDENT ".endif\n");
}

/* asm6f would list such labels as places in ROM. Only it knows IGNORENL. */
static void define_enum_macros(HkPrinter *printer)
{
    const char *prefix = hk_unit_prefix(printer->unit);
    hk_print_blank_line(printer->out);
    hk_put(printer,
           "; Variables and constants are labels in an .enum, so that a later name of the game's cannot replace them.\n"
           "    .macro %shk_enum hk_value\n    .enum hk_value\n"
           "    .ifdef IGNORENL\n    .ignorenl\n    .endif\n    .endm\n"
           "    .macro %shk_ende\n    .ende\n"
           "    .ifdef IGNORENL\n    .endinl\n    .endif\n    .endm\n",
           prefix, prefix);
}

static void begin(HkPrinter *printer)
{
    if (printer->defined->len > 0)
        refuse_taken_names(printer);
    if (hk_pieces_choose(printer->pieces, &(HkItem){.kind = HK_ITEM_CONSTANT}))
        define_enum_macros(printer);
}

static void settled_constant(HkPrinter *printer, const char *name, const char *value)
{
    const char *prefix = hk_unit_prefix(printer->unit);
    hk_put(printer, HK_INDENT "%shk_enum %s\n%s: %shk_ende", prefix, value, name, prefix);
}

static void variables(HkPrinter *printer, const HkRamBlock *block)
{
    const char *prefix = hk_unit_prefix(printer->unit);
    hk_put(printer, HK_INDENT "%shk_enum %s_START\n", prefix, hk_ram_name(printer, block));
    hk_print_reserved_variables(printer, block, ".dsb");
    hk_put(printer,
           HK_INDENT "%shk_ende\n; For debuggers: asm6f lists these as RAM. They are local, and clash with nothing.\n",
           prefix);
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if (hk_ram_block_holds(block, item))
            hk_put(printer, "@%s = %s\n", hk_spelling(printer, item->name), hk_spelling(printer, item->name));
    }
}

const HkDialect hk_dialect_asm6 = {
    .cpu = HK_CPU_6502,
    .names =
        {"asm6",
         .reserved =
             " ahx align alr anc arr axs base bin byte db dcb dcp dcw dh dl dsb dsw dw else elseif ende endif endinl "
             "endm endr enum equ error fillvalue hex hunstable if ifdef ifndef ignorenl incbin include incnes incsrc "
             "ineschr inesmap inesmir inesprg isc las lax macro org pad rept rla rra sax shx shy slo sre tas "
             "unstable word xaa ",
         .local_mark = '@'},
    .byte = ".db",
    .word = ".dw",
    .equals = "=",
    .hex = "$",
    .binary = "%",
    .here = "$",
    .low = "<",
    .high = ">",
    .exclusive_or = " ^ ",
    .brackets = "()",
    .absolute_mark = "a:",
    .if_defined = ".ifdef",
    .if_true = ".if",
    .otherwise = ".else",
    .end_if = ".endif",
    .fail = ".error",
    .macro = {HK_INDENT ".macro ", "", .end = ".endm"},
    .begin = begin,
    .variables = variables,
    .settled_constant = settled_constant,
};
