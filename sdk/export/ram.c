#include "sdk/export/ram.h"

#include "sdk/text/error.h"

enum { PAGE = 256 };

bool hk_ram_block_holds(const HkRamBlock *block, const HkItem *item)
{
    return item->kind == HK_ITEM_VARIABLE && (bool)(item->flags & HK_ITEM_ZERO_PAGE) == block->zero_page;
}

HkRamBlock hk_ram_block(const HkUnit *unit, bool zero_page)
{
    HkRamBlock block = {unit, zero_page, 0};
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        block.size += hk_ram_block_holds(&block, item) ? item->value : 0;
    }
    return block;
}

int hk_ram_block_option(const HkRamBlock *block)
{
    const HkUnit *unit = block->unit;
    return block->zero_page ? unit->options.zero_page : unit->options.ram[unit->target->id];
}

int hk_ram_block_default(const HkRamBlock *block)
{
    if (block->zero_page)
        return MAX(PAGE - block->size, 0);
    /* Games fill memory from the bottom. */
    const HkTarget *target = block->unit->target;
    int start = target->ram_end - (block->size + PAGE - 1) / PAGE * PAGE;
    return CLAMP(start, 0, target->usual_ram);
}

bool hk_ram_block_fits(const HkRamBlock *block, GError **error)
{
    const char *space = block->zero_page ? "the zero page" : "RAM";
    int end = block->zero_page ? PAGE : PAGE * PAGE, option = hk_ram_block_option(block);
    if (block->size > end)
        return hk_fail(error, "the routines need %d bytes of %s, which has %d", block->size, space, end);
    return option == HK_UNSET || option + block->size <= end ||
           hk_fail(error, "the routines need %d bytes of %s, which from $%02X would pass $%02X. Start them lower.",
                   block->size, space, option, end - 1);
}
