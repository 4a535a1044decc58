/* sdasz80, as a module for SDCC's linker. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

static void begin(HkPrinter *printer)
{
    hk_put(printer, HK_INDENT ".area _CODE\n");
}

static void external(HkPrinter *printer, const HkItem *item)
{
    hk_put(printer, HK_INDENT ".globl %s\n", hk_spelling(printer, item->name));
}

static void ram(HkPrinter *printer, const HkRamBlock *block)
{
    if (hk_ram_block_option(block) != HK_UNSET) {
        hk_put(printer, "; The linker does not know of these %d bytes: keep _DATA and the stack clear of them.\n",
               block->size);
        hk_print_placed_ram(printer, block);
    } else {
        hk_put(printer, HK_INDENT ".area _DATA\n");
        hk_print_reserved_ram(printer, block, ".ds");
        begin(printer);
    }
}

static void end(HkPrinter *printer)
{
    hk_print_heading(printer->out, HK_COMMENT_ASSEMBLY, "C sees the names with an underscore.");
    for (guint i = 0; i < printer->unit->items->len; i++) {
        const HkItem *item = printer->unit->items->pdata[i];
        if ((item->kind == HK_ITEM_ARRAY || item->kind == HK_ITEM_VARIABLE) && hk_item_is_public(item))
            hk_put(printer, "_%s == %s\n", hk_spelling(printer, item->name), hk_spelling(printer, item->name));
    }
    hk_put(printer, HK_INDENT ".area _CODE\n");
}

const HkDialect hk_dialect_sdas = {
    .cpu = HK_CPU_Z80,
    .names = {"sdasz80", 200, .reserved = " ixh ixl iyh iyl mb "},
    .byte = ".db",
    .word = ".dw",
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
    .ram = ram,
    .begin = begin,
    .external = external,
    .end = end,
};
