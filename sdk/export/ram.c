#include "sdk/export/ram.h"

#include "sdk/text/error.h"

enum { PAGE = 256 };

/* Variables that must stay together. */
typedef struct {
    guint first, count; /* entries */
    int size;
    bool aligned;
} Run;

typedef struct {
    int start, end;
} Gap;

static int round_up_to_page(int address)
{
    return (address + PAGE - 1) / PAGE * PAGE;
}

static GArray *find_runs(HkRamBlock *block, const HkUnit *unit)
{
    GArray *runs = g_array_new(false, false, sizeof(Run));
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_VARIABLE || !(item->flags & HK_ITEM_ZERO_PAGE) == block->zero_page)
            continue;
        Run fresh = {.first = block->entries->len, .aligned = item->flags & HK_ITEM_PAGE_ALIGNED};
        if (runs->len == 0 || fresh.aligned || !(item->flags & HK_ITEM_ADJOINS))
            g_array_append_val(runs, fresh);
        Run *run = &g_array_index(runs, Run, runs->len - 1);
        HkRamEntry entry = {item, run->size};
        g_array_append_val(block->entries, entry);
        run->count++;
        run->size += item->value;
    }
    return runs;
}

static void place_run(HkRamBlock *block, const Run *run, int offset)
{
    for (guint i = 0; i < run->count; i++)
        g_array_index(block->entries, HkRamEntry, run->first + i).offset += offset;
    block->size = MAX(block->size, offset + run->size);
}

static int take_room(const HkRamBlock *block, GArray *gaps, int size)
{
    for (guint i = 0; i < gaps->len; i++) {
        Gap *gap = &g_array_index(gaps, Gap, i);
        if (gap->end - gap->start >= size) {
            gap->start += size;
            return gap->start - size;
        }
    }
    return block->size;
}

static int compare_offsets(const void *a, const void *b)
{
    return ((const HkRamEntry *)a)->offset - ((const HkRamEntry *)b)->offset;
}

void hk_ram_block_init(HkRamBlock *block, const HkUnit *unit, bool zero_page)
{
    *block = (HkRamBlock){.zero_page = zero_page, .entries = g_array_new(false, false, sizeof(HkRamEntry))};
    g_autoptr(GArray) runs = find_runs(block, unit);
    g_autoptr(GArray) gaps = g_array_new(false, false, sizeof(Gap));
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, i);
        if (!run->aligned)
            continue;
        Gap gap = {block->size, round_up_to_page(block->size)};
        g_array_append_val(gaps, gap);
        place_run(block, run, gap.end);
    }
    block->aligned_size = block->size;
    for (guint i = 0; i < runs->len; i++) {
        const Run *run = &g_array_index(runs, Run, i);
        if (!run->aligned)
            place_run(block, run, take_room(block, gaps, run->size));
    }
    g_array_sort(block->entries, compare_offsets);
}

void hk_ram_block_clear(HkRamBlock *block)
{
    g_clear_pointer(&block->entries, g_array_unref);
}

int hk_ram_block_option(const HkRamBlock *block, const HkUnit *unit)
{
    return block->zero_page ? unit->options.zero_page : unit->options.ram[unit->target->id];
}

int hk_ram_block_default(const HkRamBlock *block, const HkUnit *unit)
{
    /* Games fill memory from the bottom. An MSX has RAM at $E000 even with 8 KB, and its stack below $F380. */
    static const struct {
        int highest_start, end;
    } rooms[HK_TARGET_COUNT] = {[HK_TARGET_NES] = {0x0700, 0x0800}, [HK_TARGET_MSX] = {0xE000, 0xF000}};
    if (block->zero_page)
        return MAX(PAGE - block->size, 0);
    int start = rooms[unit->target->id].end - round_up_to_page(block->size);
    return CLAMP(start, 0, rooms[unit->target->id].highest_start);
}

bool hk_ram_block_fits(const HkRamBlock *block, const HkUnit *unit, GError **error)
{
    const char *space = block->zero_page ? "the zero page" : "RAM";
    int end = block->zero_page ? PAGE : PAGE * PAGE, option = hk_ram_block_option(block, unit);
    if (block->size > end)
        return hk_fail(error, "the routines need %d bytes of %s, which has %d", block->size, space, end);
    return option == HK_UNSET || hk_ram_block_start(block, option) + block->size <= end ||
           hk_fail(error, "the routines need %d bytes of %s, which from $%02X would pass $%02X. Start them lower.",
                   block->size, space, option, end - 1);
}

int hk_ram_block_start(const HkRamBlock *block, int address)
{
    return block->aligned_size ? round_up_to_page(address) : address;
}
