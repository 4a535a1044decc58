/* Keeps maps' tile numbers in step with their tileset's frames. */
#include "editor/edit/edit_private.h"

static const HkFrameView *view_at(const GArray *views, int number)
{
    return &g_array_index(views, HkFrameView, number);
}

/* Where each old tile with art is now, or HK_UNSET. One that went is stood for by a new one in its very place, as when
 * a mirror gets frames of its own. False if none has moved or gone. */
static bool follow_art(const GArray *old, const GArray *now, int to[HK_TILE_COUNT])
{
    int count = (int)MIN(old->len, HK_TILE_COUNT);
    g_autofree bool *taken = g_new0(bool, now->len);
    for (int tile = 0; tile < count; tile++) {
        to[tile] = hk_frame_number_now(now, view_at(old, tile), tile);
        if (to[tile] != HK_UNSET)
            taken[to[tile]] = true;
    }
    bool moved = false;
    for (int tile = 0, place = 0; tile < count; tile++) {
        if (to[tile] == HK_UNSET && place < (int)MIN(now->len, HK_TILE_COUNT) && !taken[place]) {
            to[tile] = place;
            taken[place] = true;
        }
        place = to[tile] == HK_UNSET ? place : to[tile] + 1;
        moved |= to[tile] != tile;
    }
    return moved;
}

/* The old tile that a new one is a copy of, or HK_UNSET. Copies share their pixels. */
static int original_of(const GArray *old, const HkFrameView *copy, int number)
{
    int count = (int)MIN(old->len, HK_TILE_COUNT);
    for (int i = 1; copy->frame->pixels && i <= count; i++) {
        int tile = (MIN(number, count) - i + count) % count;
        if (view_at(old, tile)->frame->pixels == copy->frame->pixels && hk_same_flips(view_at(old, tile), copy))
            return tile;
    }
    return HK_UNSET;
}

/* Those that a cell holds or that mean something, in any map of the tileset, so that its maps are numbered alike. */
static void find_used(const GPtrArray *maps, bool used[HK_TILE_COUNT])
{
    for (guint m = 0; m < maps->len; m++) {
        const HkMap *map = maps->pdata[m];
        size_t size = 0;
        const uint8_t *cells = g_bytes_get_data(map->cells, &size);
        for (size_t i = 0; i < size; i++)
            used[cells[i]] = true;
        for (int tile = 0; tile < HK_TILE_COUNT; tile++)
            used[tile] |= map->tile_flags[tile] != 0 || hk_map_shape(map, tile);
    }
}

static void renumber_cells(HkEdit *edit, HkMap *map, const int to[HK_TILE_COUNT])
{
    g_autoptr(HkRaster) cells = hk_map_raster(map);
    for (int i = 0; i < cells->width * cells->height; i++) {
        edit->cleared_cells += to[cells->values[i]] == HK_UNSET;
        cells->values[i] = (uint8_t)MAX(to[cells->values[i]], 0);
    }
    g_bytes_unref(map->cells);
    map->cells = hk_raster_bytes(cells);
}

static void follow_tileset(HkEdit *edit, const GPtrArray *maps, const HkSprite *sprite, const GArray *old)
{
    g_autoptr(GArray) now = hk_sprite_frames(sprite);
    int to[HK_TILE_COUNT], from[HK_TILE_COUNT];
    bool moved = follow_art(old, now, to), used[HK_TILE_COUNT] = {0};
    if (!moved && now->len == old->len)
        return;
    find_used(maps, used);
    /* Tiles that have no art make way for it. But frames that are added at the end are their art. */
    for (int tile = (int)old->len, next = moved ? (int)now->len : 0; tile < HK_TILE_COUNT; tile++) {
        to[tile] = used[tile] ? MAX(tile, next) : HK_UNSET;
        next = MAX(next, to[tile] + 1);
    }
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        from[tile] = HK_UNSET;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (to[tile] >= HK_TILE_COUNT && used[tile]) {
            hk_fail(&edit->error, "%s: tile %d is in use, and would get a number above %d. Remove a tile first.",
                    sprite->name, tile, HK_TILE_COUNT - 1);
            return;
        }
        if (to[tile] != HK_UNSET && to[tile] < HK_TILE_COUNT)
            from[to[tile]] = tile;
    }
    for (int tile = 0; tile < (int)MIN(now->len, HK_TILE_COUNT); tile++)
        if (from[tile] == HK_UNSET)
            from[tile] = original_of(old, view_at(now, tile), tile);
    for (guint m = 0; m < maps->len; m++) {
        renumber_cells(edit, maps->pdata[m], to);
        hk_map_copy_meanings(maps->pdata[m], maps->pdata[m], from);
    }
}

void hk_follow_tiles(HkEdit *edit, const HkSprite *old, const HkSprite *sprite)
{
    const HkProject *project = edit->project;
    g_autoptr(GPtrArray) maps = g_ptr_array_new();
    /* A bound map's numbers are the game's, and moving frames is how its art is put in step with them. */
    for (guint m = 0; m < project->maps->len; m++)
        if (hk_map_tileset(project, project->maps->pdata[m]) == sprite && !hk_map_is_bound(project->maps->pdata[m]))
            g_ptr_array_add(maps, project->maps->pdata[m]);
    g_autoptr(GArray) views = hk_sprite_frames(old);
    follow_tileset(edit, maps, sprite, views);
}
