/* Edits of what a tile means, and keeping a map's tile numbers in step with its tileset's frames. */
#include "editor/edit/edit_private.h"
#include "editor/edit/tile_shapes.h"
#include "sdk/project/share.h"

enum { NONE = -1 };

/* HkMap: the cursor's first, then the others that have its tileset. */
static GPtrArray *sharing_maps(const HkEdit *edit)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    GPtrArray *maps = g_ptr_array_new();
    g_ptr_array_add(maps, map);
    for (guint i = 0; map->tileset && i < edit->project->maps->len; i++) {
        HkMap *other = edit->project->maps->pdata[i];
        if (other != map && g_strcmp0(other->tileset, map->tileset) == 0)
            g_ptr_array_add(maps, other);
    }
    return maps;
}

void hk_edit_set_tile_flag(HkEdit *edit, const GArray *tiles, int bit, bool set)
{
    g_autoptr(GPtrArray) maps = sharing_maps(edit);
    for (guint m = 0; m < maps->len; m++)
        for (guint i = 0; i < tiles->len; i++) {
            uint8_t *flags = &((HkMap *)maps->pdata[m])->tile_flags[g_array_index(tiles, int, i)];
            *flags = (uint8_t)((*flags & ~(1 << bit)) | set << bit);
        }
}

void hk_edit_name_tile_flag(HkEdit *edit, int bit, const char *name)
{
    g_autoptr(GPtrArray) maps = sharing_maps(edit);
    for (guint m = 0; m < maps->len; m++)
        hk_set_text(&((HkMap *)maps->pdata[m])->flag_names[bit], name);
}

static void set_shape(const GPtrArray *maps, int tile, const HkTileShape *shape)
{
    for (guint m = 0; m < maps->len; m++) {
        HkMap *map = maps->pdata[m];
        hk_map_set_shape(map, tile, shape);
        if (hk_map_shape(map, tile) && map->tile_flags[tile] == 0)
            map->tile_flags[tile] = HK_TILE_SOLID;
    }
}

void hk_edit_set_tile_shape(HkEdit *edit, const GArray *tiles, const HkTileShape *shape)
{
    g_autoptr(GPtrArray) maps = sharing_maps(edit);
    for (guint i = 0; i < tiles->len; i++)
        set_shape(maps, g_array_index(tiles, int, i), shape);
}

static HkSprite *tileset_of(const HkProject *project, const HkMap *map)
{
    return map->tileset ? hk_project_find_sprite(project, map->tileset) : NULL;
}

void hk_edit_fit_tile_shapes(HkEdit *edit, const GArray *tiles)
{
    g_autoptr(GPtrArray) maps = sharing_maps(edit);
    const HkSprite *sprite = tileset_of(edit->project, maps->pdata[0]);
    g_autoptr(GArray) views = sprite ? hk_sprite_frames(sprite) : NULL;
    bool any = false;
    for (guint i = 0; views && i < tiles->len; i++) {
        int tile = g_array_index(tiles, int, i);
        if (tile >= (int)views->len || hk_view_art(&g_array_index(views, HkFrameView, tile)).w == 0)
            continue;
        HkTileShape shape = hk_shape_of_art(&g_array_index(views, HkFrameView, tile));
        set_shape(maps, tile, &shape);
        any = true;
    }
    if (!any)
        hk_fail(&edit->error, "There is no art to fit a shape to. Choose the map's tile art, and draw the tile.");
}

/* Each tile of `map` gets the meaning of the tile of `model` that `from` gives, or none. They may be one map. */
static void copy_meanings(HkMap *map, const HkMap *model, const int from[HK_TILE_COUNT])
{
    HkMap old = *model;
    g_autoptr(GBytes) shapes = old.shapes ? g_bytes_ref(old.shapes) : NULL;
    g_clear_pointer(&map->shapes, g_bytes_unref);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        map->tile_flags[tile] = from[tile] == NONE ? 0 : old.tile_flags[from[tile]];
        if (shapes && from[tile] != NONE && hk_map_shape(&old, from[tile]))
            hk_map_set_shape(map, tile, hk_map_shape(&old, from[tile]));
    }
}

void hk_edit_set_tileset(HkEdit *edit, const char *sprite)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    hk_set_text(&map->tileset, sprite);
    g_autoptr(GPtrArray) maps = sharing_maps(edit);
    if (maps->len == 1)
        return;
    const HkMap *model = maps->pdata[1];
    int same[HK_TILE_COUNT];
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        same[tile] = tile;
    copy_meanings(map, model, same);
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++)
        hk_set_text(&map->flag_names[bit], model->flag_names[bit]);
}

void hk_edit_note_tiles(HkEdit *edit)
{
    static const HkFrame none;
    edit->tilesets = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    for (guint m = 0; m < edit->project->maps->len; m++) {
        HkSprite *sprite = tileset_of(edit->project, edit->project->maps->pdata[m]);
        if (sprite && !g_hash_table_contains(edit->tilesets, sprite))
            g_hash_table_insert(edit->tilesets, sprite, hk_sprite_frames(sprite));
    }
    if (g_hash_table_size(edit->tilesets) > 0)
        edit->held = hk_project_copy_sharing(edit->project, &none);
}

static const HkFrameView *view_at(const GArray *views, int number)
{
    return &g_array_index(views, HkFrameView, number);
}

static bool same_flips(const HkFrameView *a, const HkFrameView *b)
{
    return a->flip_x == b->flip_x && a->flip_y == b->flip_y;
}

/* Tries the old number first, which is right for most edits. */
static int number_now(const GArray *views, const HkFrameView *old, int was)
{
    for (int i = 0; i < (int)views->len; i++) {
        int number = (was + i) % (int)views->len;
        if (view_at(views, number)->frame == old->frame && same_flips(view_at(views, number), old))
            return number;
    }
    return NONE;
}

/* Where each old tile with art is now, or NONE. One that went is stood for by a new one in its very place, as when a
 * mirror gets frames of its own. False if none has moved or gone. */
static bool follow_art(const GArray *old, const GArray *now, int to[HK_TILE_COUNT])
{
    int count = (int)MIN(old->len, HK_TILE_COUNT);
    g_autofree bool *taken = g_new0(bool, now->len);
    for (int tile = 0; tile < count; tile++) {
        to[tile] = number_now(now, view_at(old, tile), tile);
        if (to[tile] != NONE)
            taken[to[tile]] = true;
    }
    bool moved = false;
    for (int tile = 0, place = 0; tile < count; tile++) {
        if (to[tile] == NONE && place < (int)MIN(now->len, HK_TILE_COUNT) && !taken[place]) {
            to[tile] = place;
            taken[place] = true;
        }
        place = to[tile] == NONE ? place : to[tile] + 1;
        moved |= to[tile] != tile;
    }
    return moved;
}

/* The old tile that a new one is a copy of, or NONE. Copies share their pixels. */
static int original_of(const GArray *old, const HkFrameView *copy, int number)
{
    int count = (int)MIN(old->len, HK_TILE_COUNT);
    for (int i = 1; copy->frame->pixels && i <= count; i++) {
        int tile = (MIN(number, count) - i + count) % count;
        if (view_at(old, tile)->frame->pixels == copy->frame->pixels && same_flips(view_at(old, tile), copy))
            return tile;
    }
    return NONE;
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
        edit->cleared_cells += to[cells->values[i]] == NONE;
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
        to[tile] = used[tile] ? MAX(tile, next) : NONE;
        next = MAX(next, to[tile] + 1);
    }
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        from[tile] = NONE;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (to[tile] >= HK_TILE_COUNT && used[tile]) {
            hk_fail(&edit->error, "%s: tile %d is in use, and would get a number above %d. Remove a tile first.",
                    sprite->name, tile, HK_TILE_COUNT - 1);
            return;
        }
        if (to[tile] != NONE && to[tile] < HK_TILE_COUNT)
            from[to[tile]] = tile;
    }
    for (int tile = 0; tile < (int)MIN(now->len, HK_TILE_COUNT); tile++)
        if (from[tile] == NONE)
            from[tile] = original_of(old, view_at(now, tile), tile);
    for (guint m = 0; m < maps->len; m++) {
        renumber_cells(edit, maps->pdata[m], to);
        copy_meanings(maps->pdata[m], maps->pdata[m], from);
    }
}

void hk_edit_finish(HkEdit *edit)
{
    g_autoptr(GHashTable) tilesets = g_steal_pointer(&edit->tilesets);
    const HkProject *project = edit->project;
    for (guint s = 0; tilesets && !edit->error && s < project->sprites->len; s++) {
        const HkSprite *sprite = project->sprites->pdata[s];
        const GArray *order = g_hash_table_lookup(tilesets, sprite);
        if (!order)
            continue;
        g_autoptr(GPtrArray) maps = g_ptr_array_new();
        /* A bound map's numbers are the game's, and moving frames is how its art is put in step with them. */
        for (guint m = 0; m < project->maps->len; m++)
            if (tileset_of(project, project->maps->pdata[m]) == sprite && !hk_map_is_bound(project->maps->pdata[m]))
                g_ptr_array_add(maps, project->maps->pdata[m]);
        follow_tileset(edit, maps, sprite, order);
    }
}
