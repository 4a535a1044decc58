/* Glass. It cannot ask whether a name is defined, has no low and high, and its labels are local only inside blocks. */
#include "sdk/export/dialects/dialect.h"

static void segment(HkPrinter *printer, const char *name)
{
    if (printer->segment)
        hk_put(printer, HK_INDENT "ends\n");
    if (name)
        hk_put(printer, HK_INDENT "section %s\n", name);
}

static void end(HkPrinter *printer)
{
    hk_enter_segment(printer, NULL);
}

const HkDialect hk_dialect_glass = {
    .cpu = HK_CPU_Z80,
    .names = {"Glass", .reserved = " db dd ds dw else end endif endm endp ends equ error if incbin include irp ixh ixl "
                                   "iyh iyl macro mulub muluw once org proc rept section virtual warning "},
    .byte = "db",
    .word = "dw",
    .reserve = "ds",
    .equals = "equ",
    .hex = "$",
    .binary = "%",
    .here = "$",
    .exclusive_or = " ^ ",
    .brackets = "()",
    .macro = {"", ": macro", .end = "endm"},
    .segment = segment,
    .end = end,
};
