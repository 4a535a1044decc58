/* pasmo. It has no local labels outside macros and procedures. */
#include "sdk/export/dialects/dialect.h"

static void check_displacement(HkPrinter *printer, const char *value)
{
    hk_put(printer, HK_INDENT "if 128+(%s) > 255\n" HK_INDENT ".error \"%s is over 127\"\n" HK_INDENT "endif\n", value,
           value);
}

const HkDialect hk_dialect_pasmo = {
    .cpu = HK_CPU_Z80,
    .names = {"pasmo",
              .reserved =
                  " db defb defined defl defm defs defw ds dw else end endif endm endp eq equ exitm ge gt high if "
                  "incbin include irp ixh ixl iyh iyl le local low lt macro mod ne not nul org proc public rept "
                  "shl shr sll "},
    .byte = "db",
    .word = "dw",
    .equals = "equ",
    .hex = "$",
    .binary = "%",
    .here = "$",
    .low = "low ",
    .high = "high ",
    .exclusive_or = " xor ",
    .brackets = "()",
    .if_defined = "if defined",
    .if_true = "if",
    .otherwise = "else",
    .end_if = "endif",
    .fail = ".error",
    .macro = {"", " macro", .locals = "local", .end = "endm"},
    .check_displacement = check_displacement,
};
