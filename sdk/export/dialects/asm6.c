/* asm6 and asm6f. Their directives need no dot, so each is a reserved word. */
#include "sdk/export/dialects/dialect.h"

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
    .ram = hk_print_placed_ram,
};
