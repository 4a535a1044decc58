#include "sdk/import/level/tileset.h"

#include "sdk/import/names.h"

static void free_area(void *data)
{
    HkArea *area = data;
    g_free(area->name);
    g_array_unref(area->corners);
    g_array_unref(area->marks);
    g_free(area);
}

GPtrArray *hk_areas_new(void)
{
    return g_ptr_array_new_with_free_func(free_area);
}

HkArea *hk_areas_add(GPtrArray *areas, const char *name)
{
    HkArea *area = g_new(HkArea, 1);
    *area = (HkArea){hk_clean_name(name, NULL), g_array_new(FALSE, FALSE, sizeof(HkSpot)), .marks = hk_marks_new()};
    g_ptr_array_add(areas, area);
    return area;
}

static bool crosses_oddly(const GArray *corners, double x, double y)
{
    const HkSpot *spots = (const HkSpot *)corners->data;
    bool odd = false;
    for (guint i = 0, before = corners->len - 1; i < corners->len; before = i++) {
        HkSpot a = spots[before], b = spots[i];
        if ((a.y > y) != (b.y > y) && x < a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y))
            odd = !odd;
    }
    return odd;
}

bool hk_area_holds(const HkArea *area, HkSpot spot)
{
    static const double nudge = 1e-4;
    return crosses_oddly(area->corners, spot.x, spot.y + nudge) || crosses_oddly(area->corners, spot.x, spot.y - nudge);
}

HkExtent hk_extent_of(const HkSpot *spots, guint count)
{
    HkExtent extent = {spots->x, spots->y, spots->x, spots->y};
    for (guint i = 1; i < count; i++)
        extent = (HkExtent){MIN(extent.left, spots[i].x), MIN(extent.top, spots[i].y), MAX(extent.right, spots[i].x),
                            MAX(extent.bottom, spots[i].y)};
    return extent;
}

static void free_tile(void *data)
{
    HkTile *tile = data;
    hk_image_free(tile->image);
    g_array_unref(tile->marks);
    g_ptr_array_unref(tile->areas);
    g_free(tile);
}

HkTileset *hk_tileset_new(const char *name)
{
    HkTileset *tileset = g_new0(HkTileset, 1);
    tileset->name = hk_clean_name(name, "tiles");
    tileset->tiles = g_hash_table_new_full(NULL, NULL, NULL, free_tile);
    return tileset;
}

void hk_tileset_free(void *data)
{
    HkTileset *tileset = data;
    g_free(tileset->name);
    g_free(tileset->path);
    hk_image_free(tileset->sheet);
    g_hash_table_unref(tileset->tiles);
    g_free(tileset);
}

HkTile *hk_tileset_tile(HkTileset *tileset, int id)
{
    HkTile *tile = g_hash_table_lookup(tileset->tiles, GINT_TO_POINTER(id));
    if (!tile) {
        tile = g_new(HkTile, 1);
        *tile = (HkTile){.marks = hk_marks_new(), .areas = hk_areas_new()};
        g_hash_table_insert(tileset->tiles, GINT_TO_POINTER(id), tile);
    }
    tileset->count = MAX(tileset->count, id + 1);
    return tile;
}

const HkTile *hk_piece_tile(const HkPiece *piece)
{
    return g_hash_table_lookup(piece->tileset->tiles, GINT_TO_POINTER(piece->id));
}

HkPlacing hk_piece_placing(const HkPiece *piece)
{
    const HkTileset *set = piece->tileset;
    const HkTile *tile = hk_piece_tile(piece);
    HkPlacing placing = {.grid = {piece->grid_width, piece->grid_height}, .flips = piece->flips};
    placing.size = tile && tile->part.w > 0 ? (HkSpot){tile->part.w, tile->part.h}
                   : set->width > 0         ? (HkSpot){set->width, set->height}
                                            : placing.grid;
    HkSpot drawn = set->fit == HK_FIT_NONE ? placing.size : placing.grid;
    placing.scale = (HkSpot){drawn.x / placing.size.x, drawn.y / placing.size.y};
    if (set->fit == HK_FIT_PROPORTIONAL)
        placing.scale.x = placing.scale.y = MIN(placing.scale.x, placing.scale.y);
    /* A tile whose axes are swapped keeps its bottom left corner. */
    if (piece->flips & HK_TILE_SWAP)
        drawn = (HkSpot){drawn.y, drawn.x};
    placing.centre = (HkSpot){piece->x + set->offset_x * placing.scale.x + drawn.x / 2,
                              piece->y + set->offset_y * placing.scale.y +
                                  (set->hangs ? drawn.y / 2 : placing.grid.y - drawn.y / 2)};
    return placing;
}

static HkSpot flip(HkSpot spot, int flips)
{
    return (HkSpot){flips & HK_TILE_FLIP_X ? -spot.x : spot.x, flips & HK_TILE_FLIP_Y ? -spot.y : spot.y};
}

static HkSpot swap(HkSpot spot, int flips)
{
    return flips & HK_TILE_SWAP ? (HkSpot){spot.y, spot.x} : spot;
}

HkSpot hk_placing_to_cell(const HkPlacing *placing, HkSpot in_tile)
{
    HkSpot spot = {(in_tile.x - placing->size.x / 2) * placing->scale.x,
                   (in_tile.y - placing->size.y / 2) * placing->scale.y};
    spot = flip(swap(spot, placing->flips), placing->flips);
    return (HkSpot){(spot.x + placing->centre.x) / placing->grid.x, (spot.y + placing->centre.y) / placing->grid.y};
}

HkSpot hk_placing_to_tile(const HkPlacing *placing, HkSpot in_cell)
{
    HkSpot spot = {in_cell.x * placing->grid.x - placing->centre.x, in_cell.y * placing->grid.y - placing->centre.y};
    spot = swap(flip(spot, placing->flips), placing->flips);
    return (HkSpot){spot.x / placing->scale.x + placing->size.x / 2, spot.y / placing->scale.y + placing->size.y / 2};
}

HkExtent hk_placing_extent(const HkPlacing *placing, HkExtent in_tile)
{
    HkSpot corners[] = {hk_placing_to_cell(placing, (HkSpot){in_tile.left, in_tile.top}),
                        hk_placing_to_cell(placing, (HkSpot){in_tile.right, in_tile.bottom})};
    return hk_extent_of(corners, G_N_ELEMENTS(corners));
}

const HkImage *hk_piece_art(const HkPiece *piece, HkBox *part)
{
    const HkTileset *set = piece->tileset;
    const HkTile *tile = hk_piece_tile(piece);
    if (tile && tile->image) {
        *part = tile->part;
        return tile->image;
    }
    if (!set->sheet || set->columns <= 0 || piece->id / set->columns >= set->sheet->height)
        return NULL;
    *part = (HkBox){set->margin + piece->id % set->columns * (set->width + set->spacing),
                    set->margin + piece->id / set->columns * (set->height + set->spacing), set->width, set->height};
    return set->sheet;
}

bool hk_art_pixel(const HkImage *image, HkBox part, HkSpot spot, uint32_t *pixel)
{
    if (spot.x < 0 || spot.y < 0 || spot.x >= MIN(part.w, image->width - part.x) ||
        spot.y >= MIN(part.h, image->height - part.y))
        return false;
    *pixel = image->pixels[(part.y + (int)spot.y) * image->width + part.x + (int)spot.x];
    return true;
}
