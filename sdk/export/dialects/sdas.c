/* sdasz80, as a module for SDCC's linker. That linker cannot align, so whatever must start a page has an address. */
#include "sdk/export/dialects/comment.h"
#include "sdk/export/dialects/dialect.h"

static void begin(HkPrinter *printer)
{
    hk_put(printer, HK_INDENT ".area _CODE\n");
}

/* There is no safe default: the linker would let _CODE run over it in silence. */
static void begin_arrays(HkPrinter *printer)
{
    if (!hk_unit_has_aligned_array(printer->unit))
        return;
    const char *name = hk_spelling(printer, "HK_ROM");
    hk_put(printer, "; Some tables must start a page. Define %s as a free address in ROM, then .include this file.\n",
           name);
    hk_put(printer, HK_INDENT ".area _%s (ABS)\n" HK_INDENT ".org %s\n", name, name);
}

static void external(HkPrinter *printer, const HkItem *item)
{
    hk_put(printer, HK_INDENT ".globl %s\n", hk_spelling(printer, item->name));
}

static void ram(HkPrinter *printer, const HkRamBlock *block)
{
    HkRamBlock placed = *block;
    if (hk_ram_block_option(block, printer->unit) == HK_UNSET)
        placed.size = block->aligned_size;
    if (placed.size > 0) {
        hk_put(printer, "; The linker does not know of these %d bytes: keep _DATA and the stack clear of them.\n",
               placed.size);
        hk_print_placed_ram(printer, &placed);
    }
    if (placed.size == 0 || placed.size < block->size) {
        hk_put(printer, HK_INDENT ".area _DATA\n");
        hk_print_reserved_ram(printer, block, placed.size, ".ds");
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
    .target = HK_TARGET_MSX,
    .names = {"sdasz80", 200, .reserved = " ixh ixl iyh iyl mb "},
    .byte = ".db",
    .word = ".dw",
    .equals = "=",
    .global_equals = "==",
    .global_colon = "::",
    .align_page = ".bndry 256",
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
    .begin_arrays = begin_arrays,
    .end = end,
};
