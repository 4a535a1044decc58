/* sjasmplus. A word in column 0 is always a label, so only registers and operators are reserved. */
#include "sdk/export/dialects/dialect.h"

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
    .otherwise = "else",
    .end_if = "endif",
    .ram = hk_print_placed_ram,
};
