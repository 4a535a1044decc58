/* Refreshing where no art is involved: boxes from tables, and a map's cells and flags. */
#include "sdk/import/names.h"
#include "sdk/import/refresh.h"
#include "sdk/text/error.h"

static void take_boxes(const HkFrameView *view, const HkFrame *new, int shift_x, int shift_y, bool replace,
                       GPtrArray *warnings)
{
    HkFrame *frame = (HkFrame *)view->frame;
    for (guint i = frame->boxes->len; replace && i-- > 0;) {
        if (((const HkNamedBox *)frame->boxes->pdata[i])->imported)
            g_ptr_array_remove_index(frame->boxes, i);
    }
    for (guint i = 0; i < new->boxes->len; i++) {
        const HkNamedBox *named = new->boxes->pdata[i], *drawn = hk_frame_find_box(frame, named->name);
        HkBox box = {named->box.x + shift_x, named->box.y + shift_y, named->box.w, named->box.h};
        if (!drawn) {
            hk_frame_set_box(frame, named->name, box)->imported = replace;
        } else if (memcmp(&drawn->box, &box, sizeof box) != 0) {
            g_autofree char *place = hk_view_place(view);
            hk_warn(warnings, "%s: the box \"%s\" that it has was kept, and the file's left out", place, named->name);
        }
    }
}

bool hk_refresh_boxes(HkSprite *sprite, const HkSprite *new, unsigned gives, bool from_its_source, GPtrArray *warnings,
                      GError **error)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite), new_views = hk_sprite_frames(new);
    if (views->len != new_views->len)
        return hk_fail(error,
                       "it has no art and %u frames, so its boxes cannot be matched to the %u frames of \"%s\". "
                       "Give another --name to make a new sprite.",
                       new_views->len, views->len, sprite->name);
    bool from_origin = gives & HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!view->pose->mirrored)
            take_boxes(view, g_array_index(new_views, HkFrameView, i).frame,
                       from_origin ? sprite->origin_x - new->origin_x : 0,
                       from_origin ? sprite->origin_y - new->origin_y : 0, from_its_source, warnings);
    }
    return true;
}

/* The map's bit for one of the file's flags: the one of that name, or else one that is free. -1 if there is none. */
static int find_bit(HkMap *map, const char *name, uint8_t in_use)
{
    g_autofree char *key = hk_name_key(name);
    int spare = -1;
    for (int bit = HK_TILE_FLAG_COUNT - 1; bit >= 0; bit--) {
        g_autofree char *known = map->flag_names[bit] ? hk_name_key(map->flag_names[bit]) : NULL;
        if (g_strcmp0(known, key) == 0)
            return bit;
        spare = known || in_use >> bit & 1 ? spare : bit;
    }
    if (spare >= 0)
        map->flag_names[spare] = g_strdup(name);
    return spare;
}

static void follow_tiles(HkMap *map, const HkAlignment *tiles, GPtrArray *warnings)
{
    uint8_t flags[HK_TILE_COUNT] = {0};
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        int now = tile < tiles->old_count && tiles->old[tile] ? tiles->new_of_old[tile] : tile;
        if (now >= 0 && now < HK_TILE_COUNT)
            flags[now] |= map->tile_flags[tile];
        else if (map->tile_flags[tile])
            hk_warn(warnings, "map %s: the flags of tile %d lost their tile, which the file no longer has", map->name,
                    tile);
    }
    memcpy(map->tile_flags, flags, sizeof flags);
}

void hk_refresh_map(HkMap *map, const HkMap *new, const HkAlignment *tiles, unsigned gives, GPtrArray *warnings)
{
    map->cell = new->cell;
    map->width = new->width;
    map->height = new->height;
    g_bytes_unref(map->cells);
    map->cells = g_bytes_ref(new->cells);
    if (tiles)
        follow_tiles(map, tiles, warnings);
    uint8_t in_use = map->outside;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        in_use |= map->tile_flags[tile];
    for (int from = 0; from < HK_TILE_FLAG_COUNT; from++) {
        if (!new->flag_names[from] || (from == 0 && !(gives & HK_IMPORT_GIVES_SOLID)) ||
            (from == 1 && !(gives & HK_IMPORT_GIVES_ONE_WAY)))
            continue;
        int bit = find_bit(map, new->flag_names[from], in_use);
        if (bit < 0)
            hk_warn(warnings, "map %s: the flag \"%s\" was left out, since all are in use", map->name,
                    new->flag_names[from]);
        for (int tile = 0; bit >= 0 && tile < HK_TILE_COUNT; tile++)
            map->tile_flags[tile] =
                (uint8_t)((map->tile_flags[tile] & ~(1 << bit)) | (new->tile_flags[tile] >> from & 1) << bit);
    }
}
