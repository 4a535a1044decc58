#include "sdk/import/boxes.h"

#include "sdk/import/image.h"
#include "sdk/import/names.h"

typedef struct {
    char *name;
    GArray *keys;
} Slice;

HkBoxAdder hk_box_adder(HkReader *reader, HkSprite *sprite)
{
    return (HkBoxAdder){reader, sprite, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

void hk_box_adder_clear(HkBoxAdder *adder)
{
    g_clear_pointer(&adder->spellings, g_hash_table_unref);
}

static bool axis_fits(int start, int size)
{
    return size <= HK_MAX_SPRITE_SIDE && start >= HK_MIN_OFFSET && start + size - 1 <= HK_MAX_OFFSET;
}

/* "Hit" and "hit" would export under one label, so the first spelling serves for both. NULL if there are too many. */
static const char *spelling(HkBoxAdder *adder, const char *name)
{
    const char *known = g_hash_table_lookup(adder->spellings, name);
    if (known)
        return known;
    g_autofree char *key = hk_name_key(name);
    if (!g_hash_table_contains(adder->spellings, key) && g_hash_table_size(adder->spellings) < HK_MAX_BOX_NAMES)
        g_hash_table_insert(adder->spellings, g_strdup(key), g_strdup(name));
    return g_hash_table_lookup(adder->spellings, key);
}

void hk_add_box(HkBoxAdder *adder, HkFrame *frame, const char *name, HkBox box)
{
    const HkSprite *sprite = adder->sprite;
    if (!axis_fits(box.x - sprite->origin_x, box.w) || !axis_fits(box.y - sprite->origin_y, box.h)) {
        hk_reader_warn(adder->reader,
                       "%s: box \"%s\" was left out where it is over %d pixels, or outside %d to %d from "
                       "the origin",
                       sprite->name, name, HK_MAX_SPRITE_SIDE, HK_MIN_OFFSET, HK_MAX_OFFSET);
        return;
    }
    const char *chosen = frame->boxes->len < HK_MAX_BOX_NAMES ? spelling(adder, name) : NULL;
    for (int number = 2; chosen && hk_frame_find_box(frame, chosen); number++) {
        g_autofree char *numbered = g_strdup_printf("%s %d", name, number);
        chosen = spelling(adder, numbered);
    }
    if (chosen)
        hk_frame_set_box(frame, chosen, box)->imported = true;
    else
        hk_reader_warn(adder->reader, "%s: a box \"%s\" was left out, since a sprite has at most %d box names",
                       sprite->name, name, HK_MAX_BOX_NAMES);
}

static void free_slice(void *data)
{
    Slice *slice = data;
    g_free(slice->name);
    g_array_unref(slice->keys);
    g_free(slice);
}

GPtrArray *hk_slices_new(void)
{
    return g_ptr_array_new_with_free_func(free_slice);
}

GArray *hk_slices_add(GPtrArray *slices, const char *name)
{
    Slice *slice = g_new(Slice, 1);
    *slice = (Slice){hk_clean_name(name, "slice"), g_array_new(FALSE, FALSE, sizeof(HkSliceKey))};
    g_ptr_array_add(slices, slice);
    return slice->keys;
}

static int compare_keys(const void *a, const void *b)
{
    return ((const HkSliceKey *)a)->frame - ((const HkSliceKey *)b)->frame;
}

static bool is_hidden(const HkSliceKey *key)
{
    return key->bounds.w <= 0 || key->bounds.h <= 0;
}

/* How many frames, from its own, show a key. */
static int key_length(const HkReader *reader, const GArray *keys, guint index, int frames)
{
    const HkSliceKey *key = &g_array_index(keys, HkSliceKey, index);
    int end = index + 1 < keys->len ? MIN(key[1].frame, frames) : frames;
    if (is_hidden(key) || key->frame < 0 || end <= key->frame)
        return 0;
    return reader->settings.exact_keys ? 1 : end - key->frame;
}

static void take_pivot(HkReader *reader, HkSprite *sprite, const Slice *slice, const HkSliceKey *key)
{
    enum { FARTHEST = 1024 };
    int x = key->bounds.x + key->pivot_x, y = key->bounds.y + key->pivot_y;
    if (!sprite->flip_origin && ABS(x) <= FARTHEST && ABS(y) <= FARTHEST) {
        sprite->origin_x = x;
        sprite->origin_y = y;
        sprite->flip_origin = true;
        reader->gives |= HK_IMPORT_GIVES_ORIGIN;
    }
    if (x != sprite->origin_x || y != sprite->origin_y)
        hk_reader_warn(reader, "slice \"%s\": a pivot was left out, since a sprite has one origin, here %d,%d",
                       slice->name, sprite->origin_x, sprite->origin_y);
}

bool hk_apply_slices(HkReader *reader, HkSprite *sprite, const GPtrArray *slices)
{
    int frames = (int)((const HkPose *)sprite->poses->pdata[0])->frames->len;
    for (guint i = 0; i < slices->len; i++) {
        const Slice *slice = slices->pdata[i];
        g_array_sort(slice->keys, compare_keys);
        for (guint k = 0; k < slice->keys->len; k++) {
            const HkSliceKey *key = &g_array_index(slice->keys, HkSliceKey, k);
            if (!hk_reader_spend_boxes(reader, key_length(reader, slice->keys, k, frames)))
                return false;
            if (key->frame < 0 || key->frame >= frames)
                hk_reader_warn(reader, "slice \"%s\": a key for a frame that the file lacks was left out", slice->name);
            else if (key->has_pivot && !is_hidden(key))
                take_pivot(reader, sprite, slice, key);
        }
    }
    g_auto(HkBoxAdder) adder = hk_box_adder(reader, sprite);
    for (guint i = 0; i < slices->len; i++) {
        const Slice *slice = slices->pdata[i];
        for (guint k = 0; k < slice->keys->len; k++) {
            const HkSliceKey *key = &g_array_index(slice->keys, HkSliceKey, k);
            for (int n = key_length(reader, slice->keys, k, frames) - 1; n >= 0; n--)
                hk_add_box(&adder, hk_flat_frame(sprite, key->frame + n), slice->name, key->bounds);
        }
    }
    return true;
}
