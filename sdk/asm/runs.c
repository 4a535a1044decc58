/* Where a gap may be put into a unit's code: between two items, if nothing runs on, branches or shares local labels
 * across the place. */
#include "sdk/asm/listing.h"

#include <string.h>

/* Marks each offset that a relative branch passes over. */
static void mark_branches(HkListing *listing, bool *crossed)
{
    for (guint i = 0; i < listing->lines->len; i++) {
        const HkListed *listed = hk_listing_line(listing, i);
        if (listed->encoding.fill_count == 0 || listed->encoding.fills[0].kind != HK_FILL_RELATIVE)
            continue;
        int target = hk_listing_evaluate(listing, listed, listed->encoding.fills[0].expr).place.offset;
        for (int at = MAX(MIN(target, listed->offset), 0) + 1; at <= MIN(MAX(target, listed->offset), listing->size);
             at++)
            crossed[at] = true;
    }
}

static bool runs_on(const HkListed *listed)
{
    HkFlow flow = listed->encoding.flow;
    return listed->kind == HK_LISTED_INSTRUCTION &&
           (listed->encoding.skip_cycles || (flow != HK_FLOW_JUMP && flow != HK_FLOW_RETURN));
}

static bool starts_with_its_own_label(const HkListing *listing, guint first)
{
    const HkItem *item = hk_listing_line(listing, first)->item;
    for (guint i = first; i < listing->lines->len && hk_listing_line(listing, i)->item == item; i++) {
        const HkListed *listed = hk_listing_line(listing, i);
        if (listed->size || (listed->line.label && listed->kind != HK_LISTED_CONSTANT))
            return listed->line.label && !strchr(listed->line.label, '@');
    }
    return false;
}

void hk_listing_find_runs(HkListing *listing)
{
    g_autofree bool *crossed = g_new0(bool, (gsize)listing->size + 1);
    mark_branches(listing, crossed);
    HkListed *start = NULL;
    bool open = false;
    for (guint i = 0; i < listing->lines->len && hk_listing_line(listing, i)->item->kind == HK_ITEM_CODE; i++) {
        HkListed *listed = hk_listing_line(listing, i);
        const HkItem *before = start ? listed[-1].item : NULL;
        if (!before || before->map != listed->item->map ||
            (before != listed->item && !open && !crossed[listed->offset] && starts_with_its_own_label(listing, i)))
            start = listed;
        start->run += listed->size;
        open = listed->size ? runs_on(listed) : open || (listed->line.label && listed->kind != HK_LISTED_CONSTANT);
    }
}
