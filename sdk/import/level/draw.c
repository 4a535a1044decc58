/* A sprite of tiles: their art, and their rectangles as boxes. */
#include "sdk/import/level/tiles.h"

#include "sdk/import/boxes.h"

#include <math.h>

static HkSpot pixel_in_tile(const HkPlacing *placing, int x, int y, int width, int height)
{
    return hk_placing_to_tile(placing, (HkSpot){(x + 0.5) / width, (y + 0.5) / height});
}

/* `canvas` is one frame of `frames`. False if the piece has no art. */
static bool draw_piece(const HkImage *frames, uint32_t *canvas, int height, const HkPiece *piece, bool is_lowest)
{
    HkBox part;
    const HkImage *image = hk_piece_art(piece, &part);
    HkPlacing placing = hk_piece_placing(piece);
    /* A pixel that stands for several of the tile's takes the top left one, however the tile is flipped. */
    HkSpot first = pixel_in_tile(&placing, 0, 0, frames->width, height),
           next = pixel_in_tile(&placing, 1, 1, frames->width, height);
    HkSpot back = {fabs(next.x - first.x) / 2 - 1e-6, fabs(next.y - first.y) / 2 - 1e-6};
    for (int i = 0; image && i < frames->width * height; i++) {
        HkSpot centre = pixel_in_tile(&placing, i % frames->width, i / frames->width, frames->width, height);
        uint32_t pixel;
        if (!hk_art_pixel(image, part, (HkSpot){centre.x - back.x, centre.y - back.y}, &pixel))
            continue;
        /* --transparent may yet say that index 0 is a colour. */
        if (hk_pixel_shows(image, pixel) || (frames->indexed && is_lowest))
            canvas[i] = frames->indexed ? pixel : hk_image_colour(image, pixel);
    }
    return image != NULL;
}

bool hk_mask_piece(HkReader *reader, HkCellMask *mask, int side, const HkPiece *piece, const HkArea *area)
{
    if (!hk_reader_spend_unpacked(reader, (gint64)side * side * (area ? area->corners->len : 1)))
        return false;
    const HkTile *tile = hk_piece_tile(piece);
    HkBox part;
    const HkImage *art = tile && tile->is_its_art ? hk_piece_art(piece, &part) : NULL;
    HkPlacing placing = hk_piece_placing(piece);
    for (int i = 0; i < side * side; i++) {
        HkSpot spot = pixel_in_tile(&placing, i % side, i / side, side, side);
        uint32_t pixel;
        if (area  ? hk_area_holds(area, spot)
            : art ? hk_art_pixel(art, part, spot, &pixel) && hk_pixel_shows(art, pixel)
                  : spot.x >= 0 && spot.y >= 0 && spot.x < placing.size.x && spot.y < placing.size.y)
            mask->rows[i / side] |= (uint16_t)(1 << i % side);
    }
    return true;
}

bool hk_piece_is_blank(HkReader *reader, const HkPiece *piece, bool *is_blank)
{
    enum { SIDE = HK_MAX_CELL };
    uint32_t canvas[SIDE * SIDE] = {0};
    draw_piece(&(HkImage){.width = SIDE}, canvas, SIDE, piece, false);
    HkCellMask mask = {0};
    const HkTile *tile = hk_piece_tile(piece);
    if (tile && tile->areas->len == 0 && tile->marks->len > 0 && !hk_mask_piece(reader, &mask, SIDE, piece, NULL))
        return false;
    for (guint i = 0; tile && i < tile->areas->len; i++) {
        if (!hk_mask_piece(reader, &mask, SIDE, piece, tile->areas->pdata[i]))
            return false;
    }
    *is_blank = hk_cell_mask_is_empty(&mask);
    for (int i = 0; i < SIDE * SIDE; i++)
        *is_blank = *is_blank && !canvas[i];
    return true;
}

/* False if it had to be rounded. */
static bool to_pixels(double from, double to, int side, int *start, int *size)
{
    double first = CLAMP(from * side, -1e6, 1e6), last = CLAMP(to * side, -1e6, 1e6);
    *start = (int)lround(first);
    *size = MAX((int)lround(last) - *start, 1);
    return fabs(first - *start) < 1e-6 && fabs(last - *start - *size) < 1e-6;
}

/* A tile that lies in several cells gives each its part of a box. */
static void add_box(HkBoxAdder *adder, HkFrame *frame, const HkPiece *piece, const HkArea *area)
{
    HkPlacing placing = hk_piece_placing(piece);
    HkExtent tile = hk_placing_extent(&placing, (HkExtent){0, 0, placing.size.x, placing.size.y});
    HkExtent own = hk_placing_extent(&placing, hk_extent_of((const HkSpot *)area->corners->data, area->corners->len));
    if (tile.left < 0 || tile.top < 0 || tile.right > 1 || tile.bottom > 1)
        own = (HkExtent){MAX(own.left, 0), MAX(own.top, 0), MIN(own.right, 1), MIN(own.bottom, 1)};
    if (own.right <= own.left || own.bottom <= own.top)
        return;
    HkBox box;
    bool exact = to_pixels(own.left, own.right, adder->sprite->width, &box.x, &box.w);
    if (!to_pixels(own.top, own.bottom, adder->sprite->height, &box.y, &box.h) || !exact)
        hk_reader_warn(adder->reader, "tileset \"%s\": boxes were rounded to whole pixels", piece->tileset->name);
    hk_add_box(adder, frame, area->name ? area->name : "solid", box);
}

static bool add_boxes(const HkTiling *tiling, HkBoxAdder *adder, HkFrame *frame, const HkPiece *piece)
{
    const HkTile *tile = hk_piece_tile(piece);
    if (tile && !hk_reader_spend_boxes(adder->reader, tile->areas->len))
        return false;
    for (guint i = 0; tile && i < tile->areas->len; i++) {
        const HkArea *area = tile->areas->pdata[i];
        if (area->is_rectangle)
            add_box(adder, frame, piece, area);
        else if (tiling->layers->len == 0)
            hk_reader_warn(adder->reader,
                           "tileset \"%s\", tile %d: a shape was left out, since boxes are upright rectangles",
                           piece->tileset->name, piece->id);
    }
    return true;
}

HkSprite *hk_draw_tiles(const HkTiling *tiling, const char *name)
{
    HkReader *reader = tiling->level->reader;
    int width = tiling->width, height = tiling->height;
    if (!hk_reader_spend_frames(reader, tiling->count, width, height))
        return NULL;
    HkSprite *sprite = hk_add_flat_sprite(reader, name, width, height, tiling->count);
    g_auto(HkBoxAdder) adder = hk_box_adder(reader, sprite);
    /* Palette indices can be kept only if all the art is from one sheet. */
    const HkTileset *only = tiling->tilesets->len == 1 ? tiling->tilesets->pdata[0] : NULL;
    g_autoptr(HkImage) frames = hk_image_new(width, height * tiling->count, only ? only->sheet : NULL);
    bool any_art = false;
    for (int i = 0; i < tiling->count; i++) {
        g_autoptr(GArray) pieces = hk_tiling_pieces(tiling, i);
        if (!hk_reader_spend_unpacked(reader, (gint64)pieces->len * width * height))
            return NULL;
        for (guint k = 0; k < pieces->len; k++) {
            const HkPiece *piece = &g_array_index(pieces, HkPiece, k);
            any_art |= draw_piece(frames, frames->pixels + i * width * height, height, piece, k == 0);
            if (!add_boxes(tiling, &adder, hk_flat_frame(sprite, i), piece))
                return NULL;
        }
    }
    return !any_art || hk_paint_sprite(reader, sprite, frames) ? sprite : NULL;
}
