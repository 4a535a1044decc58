/* Edits of what a tile means: its flags and its shape. */
#include "editor/edit/edit_private.h"
#include "editor/edit/tile_shapes.h"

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

HkSprite *hk_map_tileset(const HkProject *project, const HkMap *map)
{
    return map->tileset ? hk_project_find_sprite(project, map->tileset) : NULL;
}

void hk_edit_fit_tile_shapes(HkEdit *edit, const GArray *tiles)
{
    g_autoptr(GPtrArray) maps = sharing_maps(edit);
    const HkSprite *sprite = hk_map_tileset(edit->project, maps->pdata[0]);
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

void hk_map_copy_meanings(HkMap *map, const HkMap *model, const int from[HK_TILE_COUNT])
{
    HkMap old = *model;
    g_autoptr(GBytes) shapes = old.shapes ? g_bytes_ref(old.shapes) : NULL;
    g_clear_pointer(&map->shapes, g_bytes_unref);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        map->tile_flags[tile] = from[tile] == HK_UNSET ? 0 : old.tile_flags[from[tile]];
        if (shapes && from[tile] != HK_UNSET && hk_map_shape(&old, from[tile]))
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
    hk_map_copy_meanings(map, model, same);
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++)
        hk_set_text(&map->flag_names[bit], model->flag_names[bit]);
}

static HkTileShape scale_shape(const HkTileShape *shape, int from, int to)
{
    int usual = hk_shape_as_usual(shape, from);
    if (usual >= 0)
        return hk_usual_shape(usual, to);
    HkTileShape scaled = {0};
    for (int x = 0; x < to; x++) {
        scaled.top[x] = (uint8_t)(shape->top[x * from / to] * to / from);
        scaled.bottom[x] = (uint8_t)((shape->bottom[x * from / to] * to + from - 1) / from);
    }
    return scaled;
}

void hk_edit_set_cell_size(HkEdit *edit, int cell)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    if (map->tileset) {
        hk_fail(&edit->error, "map %s: its cells are the size of its tile art. Set that to None first.", map->name);
        return;
    }
    int old = map->cell;
    HkTileShape shapes[HK_TILE_COUNT];
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        HkTileShape shape = hk_shape_of_tile(map, tile);
        shapes[tile] = scale_shape(&shape, old, cell);
    }
    g_clear_pointer(&map->shapes, g_bytes_unref);
    map->cell = cell;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        hk_map_set_shape(map, tile, &shapes[tile]);
    for (guint i = 0; i < map->objects->len; i++) {
        HkMapObject *object = map->objects->pdata[i];
        object->x = object->x * cell / old;
        object->y = object->y * cell / old;
        object->w = (object->w * cell + old - 1) / old;
        object->h = (object->h * cell + old - 1) / old;
    }
}
