/* A body's masks. They go by frame, not by shape: frames with the same boxes have different art. */
#include "sdk/routines/pairs/pairs.h"

#include "sdk/text/error.h"

#include <hitkit/mask.h>

/* All of a body's masks must be in view at once, and a cartridge shows this much. */
enum { MOST_MASK_BYTES = 32768 };

GBytes *hk_view_mask(const HkFrameView *view, HkBox box)
{
    size_t size = hk_mask_size(box);
    uint8_t *mask = g_malloc0(size);
    for (int y = 0; y < box.h; y++)
        for (int x = 0; x < box.w; x++)
            if (!view->frame->pixels || hk_view_pixel(view, view->origin_x + box.x + x, view->origin_y + box.y + y))
                hk_mask_set(mask, box, x, y);
    return g_bytes_new_take(mask, size);
}

/* Where the mask starts in `masks`, to which it is added unless an earlier frame has the same. Takes `mask`. */
static int store_mask(HkItem *masks, GHashTable *starts, GBytes *mask)
{
    void *start;
    if (!g_hash_table_lookup_extended(starts, mask, NULL, &start)) {
        start = GINT_TO_POINTER((int)masks->values->len);
        size_t size;
        const uint8_t *bytes = g_bytes_get_data(mask, &size);
        for (size_t i = 0; i < size; i++)
            hk_item_append(masks, bytes[i]);
    }
    g_hash_table_insert(starts, mask, start);
    return GPOINTER_TO_INT(start);
}

HkRecord *hk_add_masks(HkLowering *lowering, const HkBodyPlan *body, GError **error)
{
    g_autofree char *key = g_strdup_printf("masks of %s.%s", body->group->name, body->box);
    HkRecord *record = g_hash_table_lookup(lowering->records, key);
    if (record)
        return record;
    HkItem *masks = hk_unit_array(lowering->unit, lowering->origin, "%s_masks", body->label);
    masks->flags = HK_ITEM_PRIVATE;
    masks->comment = g_strdup("each box's pixels, in upright strips 8 wide");
    g_autoptr(GHashTable) stored =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    g_autoptr(GArray) views = hk_group_frames(lowering->unit->project, body->group);
    HkFrameRows rows = hk_frame_rows(body->group, views);
    record = hk_record_new(lowering->template);
    for (int row = 0; row < rows.total; row++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, rows.state[row]);
        HkBox box = body->boxes[rows.state[row]];
        int start = box.w ? store_mask(masks, stored, hk_view_mask(view, box)) : 0;
        hk_append_string(record, "addresses", "%s+%d", masks->name, start);
    }
    if (masks->values->len > MOST_MASK_BYTES) {
        hk_fail(error, "%s: the %s take %u bytes, and the pixel test can reach %d. Use a smaller box or fewer frames.",
                lowering->origin, key, masks->values->len, MOST_MASK_BYTES);
        return NULL;
    }
    hk_set_string(record, "label", "%s", masks->name);
    hk_set_int(record, "only", g_hash_table_size(stored) == 1);
    g_hash_table_insert(lowering->records, g_steal_pointer(&key), record);
    return hk_emit(lowering, "pairs/mask_table", record, error) ? record : NULL;
}
