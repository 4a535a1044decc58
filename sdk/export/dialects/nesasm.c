/* NESASM 3.1. It takes ( ) as arithmetic, and every address without < as absolute. */
#include "sdk/export/dialects/dialect.h"

/* Only labels of a ROM bank reach its .fns file. So each variable is one, at an .org that writes nothing. */
static void variables(HkPrinter *printer, const HkRamBlock *block)
{
    g_autofree char *place = g_strdup_printf("hk_before_%s_%08x", block->zero_page ? "zero_page" : "ram", printer->tag);
    hk_put(printer, "%s = *\n", place);
    hk_print_placed_variables(printer, block, ".org");
    hk_put(printer, HK_INDENT ".org %s\n", place);
}

/* A label at the very end of a bank has the address of its start, but * does not. */
static void begin(HkPrinter *printer)
{
    if (!printer->spans_banks)
        return;
    hk_put(printer,
           "; This file is larger than a bank. It goes on in the next whenever the bytes that follow would not fit.\n"
           "hk_room_%08x .macro\n"
           "hk_room_\\@:\n"
           "    .if * - (hk_room_\\@ & $E000) + \\1 > $2000\n"
           "    .bank BANK(hk_room_\\@) + 1\n"
           "    .org (hk_room_\\@ & $E000) + $2000\n",
           printer->tag);
    if (hk_file_is_for_a_bank(printer))
        hk_put(printer,
               "    .if (* & $%04X) = 0\n"
               "    .fail ; the maps run past the end of the bank that the game switches in\n"
               "    .endif\n",
               hk_bank_bytes(printer->unit) - 1);
    hk_put(printer, "    .endif\n    .endm\n");
}

static void make_room(HkPrinter *printer, int bytes)
{
    hk_put(printer, HK_INDENT "hk_room_%08x %d\n", printer->tag, bytes);
}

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
    .macro = {"", " .macro", .after_label = "\\@", .end = ".endm"},
    .begin = begin,
    .variables = variables,
    .make_room = make_room,
};
