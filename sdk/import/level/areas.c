/* Walls that are drawn as rectangles and polygons over a level become a layer, with a tile for each different cell. */
#include "sdk/import/level/tiles.h"

#include <math.h>

typedef struct {
    HkCellMask solid, one_way;
} Cell;

static int cell_at(double place, int grid, int count)
{
    return (int)CLAMP(floor(place / grid), 0, count - 1);
}

static bool fill_area(HkReader *reader, const HkLayer *layer, const HkArea *area, Cell *cells)
{
    int side = hk_layer_cell(layer);
    HkExtent extent = hk_extent_of((const HkSpot *)area->corners->data, area->corners->len);
    HkRect span = {cell_at(extent.left, layer->grid_width, layer->width),
                   cell_at(extent.top, layer->grid_height, layer->height),
                   cell_at(extent.right, layer->grid_width, layer->width),
                   cell_at(extent.bottom, layer->grid_height, layer->height)};
    gint64 count = (gint64)(span.right - span.left + 1) * (span.bottom - span.top + 1);
    if (!hk_reader_spend_unpacked(reader, count * side * side * (area->is_rectangle ? 1 : area->corners->len)))
        return false;
    bool one_way = hk_marks_usual_flags(area->marks) & HK_TILE_ONE_WAY;
    for (int y = span.top * side; y < (span.bottom + 1) * side; y++) {
        for (int x = span.left * side; x < (span.right + 1) * side; x++) {
            Cell *cell = &cells[y / side * layer->width + x / side];
            if (hk_area_holds(area,
                              (HkSpot){(x + 0.5) * layer->grid_width / side, (y + 0.5) * layer->grid_height / side}))
                (one_way ? &cell->one_way : &cell->solid)->rows[y % side] |= (uint16_t)(1 << x % side);
        }
    }
    return true;
}

/* Draws it as a tile if it is new. HK_UNSET if there are too many. */
static int find_tile(HkTileset *tileset, Cell *known, Cell cell)
{
    enum { SOLID_INDEX = 1, ONE_WAY_INDEX };
    bool solid = !hk_cell_mask_is_empty(&cell.solid);
    if (solid)
        cell.one_way = (HkCellMask){0};
    int id = 0, side = tileset->width;
    while (id < tileset->count && memcmp(&known[id], &cell, sizeof cell) != 0)
        id++;
    if (id == HK_TILE_COUNT || id < tileset->count)
        return id < HK_TILE_COUNT ? id : HK_UNSET;
    known[id] = cell;
    HkTile *tile = hk_tileset_tile(tileset, id);
    tile->is_its_art = true;
    hk_marks_add(tile->marks, solid ? "solid" : "one_way", true);
    for (int i = 0; i < side * side; i++) {
        if ((solid ? cell.solid : cell.one_way).rows[i / side] >> i % side & 1)
            tileset->sheet->pixels[id * side * side + i] = solid ? SOLID_INDEX : ONE_WAY_INDEX;
    }
    return id;
}

bool hk_level_add_areas(HkLevel *level, HkLayer like, const GPtrArray *areas)
{
    HkLayer *layer =
        hk_level_add_layer(level, like.name, like.source, like.width, like.height, like.grid_width, like.grid_height);
    if (!layer || !hk_reader_spend_unpacked(level->reader, (gint64)like.width * like.height * (gint64)sizeof(Cell)))
        return false;
    g_autofree Cell *cells = g_new0(Cell, (size_t)like.width * (size_t)like.height);
    for (guint i = 0; i < areas->len; i++) {
        if (!fill_area(level->reader, layer, areas->pdata[i], cells))
            return false;
    }
    int side = hk_layer_cell(layer);
    g_autofree char *name = g_strconcat(like.name, " tiles", NULL);
    HkTileset *tileset = hk_level_add_tileset(level, name);
    tileset->width = tileset->height = side;
    tileset->columns = 1;
    tileset->fit = HK_FIT_STRETCH;
    tileset->sheet =
        hk_image_new(side, side * HK_TILE_COUNT, &(HkImage){.indexed = true, .palette = {0, 0xFFFFFFFF, 0xFF000000}});
    /* Tile 0 is the empty cell, and tile 1 the full one. */
    Cell known[HK_TILE_COUNT] = {0}, full = {0};
    for (int y = 0; y < side; y++)
        full.solid.rows[y] = (uint16_t)((1 << side) - 1);
    tileset->count = 1;
    find_tile(tileset, known, full);
    for (int i = 0; i < like.width * like.height; i++) {
        int id = find_tile(tileset, known, cells[i]);
        if (id == HK_UNSET)
            return hk_reader_fail(level->reader,
                                  "its walls give cells more shapes than the limit of %d. Snap them to the grid.",
                                  HK_TILE_COUNT);
        if (!hk_level_put(level, layer, tileset, id, 0, i % like.width * like.grid_width,
                          i / like.width * like.grid_height))
            return false;
    }
    return true;
}
