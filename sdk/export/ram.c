#include "sdk/export/ram.h"

#include "sdk/targets/video.h"
#include "sdk/text/error.h"

enum { PAGE = 256, LARGEST_SHOWN = 4 };

typedef struct {
    int start, end;
} Range;

typedef struct {
    const char *origin;
    int bytes;
} Share;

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

int hk_ram_block_limit(const HkRamBlock *block)
{
    return block->zero_page ? PAGE : block->unit->target->ram_limit;
}

int hk_ram_block_sprite_page(const HkRamBlock *block)
{
    const HkItem *page = block->zero_page ? NULL : hk_unit_find(block->unit, "HK_OAM");
    return page ? page->value : HK_UNSET;
}

/* A game has a sprite page whether or not hitkit draws into it. Games fill memory from the bottom, so the part above
 * that page is the first choice. */
static Range usual_room(const HkRamBlock *block)
{
    const HkTarget *target = block->unit->target;
    if (block->zero_page)
        return (Range){0, PAGE};
    int page = block->unit->options.oam;
    if (!target->video->copies_sprite_page || page < target->ram_start || page >= target->ram_end)
        return (Range){target->ram_start, target->ram_end};
    Range below = {target->ram_start, page}, above = {page + PAGE, target->ram_end};
    return above.end - above.start >= MIN(block->size, below.end - below.start) ? above : below;
}

int hk_ram_block_default(const HkRamBlock *block)
{
    if (block->zero_page)
        return PAGE - block->size;
    int start = usual_room(block).end - (block->size + PAGE - 1) / PAGE * PAGE;
    return MIN(start, block->unit->target->usual_ram);
}

static int compare_shares(const void *a, const void *b)
{
    return ((const Share *)b)->bytes - ((const Share *)a)->bytes;
}

/* "514 for check a.hit against b.hit; 64 for group a; and 20 for the rest" */
static char *tell_shares(const HkRamBlock *block)
{
    g_autoptr(GArray) shares = g_array_new(FALSE, FALSE, sizeof(Share));
    for (guint i = 0; i < block->unit->items->len; i++) {
        const HkItem *item = block->unit->items->pdata[i];
        if (!hk_ram_block_holds(block, item))
            continue;
        guint n = 0;
        while (n < shares->len && g_strcmp0(g_array_index(shares, Share, n).origin, item->origin) != 0)
            n++;
        if (n == shares->len)
            g_array_append_vals(shares, &(Share){item->origin, 0}, 1);
        g_array_index(shares, Share, n).bytes += item->value;
    }
    g_array_sort(shares, compare_shares);
    GString *text = g_string_new(NULL);
    int rest = block->size;
    for (guint i = 0; i < MIN(shares->len, LARGEST_SHOWN); i++) {
        const Share *share = &g_array_index(shares, Share, i);
        g_string_append_printf(text, "%s%d for %s", i ? "; " : "", share->bytes, share->origin);
        rest -= share->bytes;
    }
    if (rest > 0)
        g_string_append_printf(text, "; and %d for the rest", rest);
    return g_string_free(text, FALSE);
}

/* Takes `trouble`. */
static bool refuse(const HkRamBlock *block, char *trouble, const char *way_out, GError **error)
{
    g_autofree char *shares = tell_shares(block);
    g_set_error(error, HK_ERROR, HK_ERROR_NO_ROOM, "the routines need %d bytes of %s, %s: %s. %s", block->size,
                block->zero_page ? "the zero page" : "RAM", trouble, shares, way_out);
    g_free(trouble);
    return false;
}

static bool fits_where_asked(const HkRamBlock *block, int start, GError **error)
{
    int limit = hk_ram_block_limit(block), page = hk_ram_block_sprite_page(block), end = start + block->size;
    limit = start < limit ? limit : PAGE * PAGE;
    if (end > limit)
        return refuse(block, g_strdup_printf("which from $%02X would pass $%02X", start, limit - 1),
                      "Start them lower.", error);
    return page == HK_UNSET || end <= page || start >= page + PAGE ||
           refuse(block, g_strdup_printf("which from $%04X would cover the sprite page at $%04X", start, page),
                  "Move one of them.", error);
}

bool hk_ram_block_fits(const HkRamBlock *block, bool linked, GError **error)
{
    if (block->size == 0)
        return true;
    if (!linked && hk_ram_block_option(block) != HK_UNSET)
        return fits_where_asked(block, hk_ram_block_option(block), error);
    Range room = linked && !block->zero_page ? (Range){0, PAGE * PAGE} : usual_room(block);
    return block->size <= room.end - room.start ||
           refuse(block, g_strdup_printf("and $%04X to $%04X has %d", room.start, room.end - 1, room.end - room.start),
                  block->zero_page ? "Use fewer kinds of routine, or the small build."
                                   : "Give checks a max_hits or groups fewer slots, or name other RAM with --ram.",
                  error);
}
