/* NESASM 3.1. It takes ( ) as arithmetic, and every address without < as absolute. */
#include "sdk/export/dialects/dialect.h"

const HkDialect hk_dialect_nesasm = {
    .cpu = HK_CPU_6502,
    .names = {"NESASM", 30, " bank defined high low page pal sizeof vram _bss_end _bank_base _nb_bank _call_bank ",
              .local_mark = '.'},
    .bank_size = 8192,
    .max_line = 128,
    .byte = ".db",
    .word = ".dw",
    .equals = "=",
    .hex = "$",
    .binary = "%",
    .here = "*",
    .low = "LOW",
    .high = "HIGH",
    .exclusive_or = " ^ ",
    .brackets = "[]",
    .zero_page_mark = "<",
    .always_marks_zero_page = true,
    .if_defined = ".ifdef",
    .if_true = ".if",
    .otherwise = ".else",
    .end_if = ".endif",
    .fail = ".fail ;",
    .ram = hk_print_placed_ram,
};
