/* Flattens the layers of an .aseprite file. */
#include "sdk/import/aseprite/file.h"

enum { TILE_BYTES = 4 };

static const HkAseLayer *layer_of(const HkAseFile *file, const HkAseCel *cel)
{
    return &g_array_index(file->layers, HkAseLayer, cel->layer);
}

static HkAseTileset *tileset_of(const HkAseFile *file, const HkAseCel *cel)
{
    return g_hash_table_lookup(file->tilesets, GUINT_TO_POINTER(layer_of(file, cel)->tileset));
}

static gint64 cel_bytes(const HkAseFile *file, const HkAseCel *cel)
{
    return (gint64)cel->place.w * cel->place.h * (cel->type == HK_CEL_TILES ? TILE_BYTES : file->pixel_bytes);
}

static gint64 tileset_bytes(const HkAseFile *file, const HkAseTileset *tileset)
{
    return (gint64)tileset->count * tileset->width * tileset->height * file->pixel_bytes;
}

/* All the work is counted before any is done. A tilemap may cover the canvas with very few bytes. */
static bool spend(HkReader *reader, const HkAseFile *file)
{
    gint64 canvas = (gint64)file->width * file->height;
    if (MAX(file->width, file->height) > HK_MAX_IMAGE_SIDE || canvas * file->frames > HK_MAX_IMAGE_PIXELS)
        return hk_reader_fail(reader, "it has %d frames of %dx%d; the limit is %d a side, and %d pixels in all",
                              file->frames, file->width, file->height, HK_MAX_IMAGE_SIDE, HK_MAX_IMAGE_PIXELS);
    GHashTableIter tilesets;
    void *tileset;
    for (g_hash_table_iter_init(&tilesets, file->tilesets); g_hash_table_iter_next(&tilesets, NULL, &tileset);) {
        if (!hk_reader_spend_unpacked(reader, tileset_bytes(file, tileset)))
            return false;
    }
    for (guint i = 0; i < file->cels->len; i++) {
        const HkAseCel *cel = &g_array_index(file->cels, HkAseCel, i);
        gint64 bytes = MAX(cel_bytes(file, cel), (gint64)cel->size);
        if (!hk_reader_spend_unpacked(reader, bytes + (cel->type == HK_CEL_TILES ? canvas * TILE_BYTES : 0)))
            return false;
    }
    return true;
}

static uint8_t *unpack(HkReader *reader, size_t at, const uint8_t *data, size_t size, gint64 bytes, bool raw)
{
    g_autofree uint8_t *pixels = g_malloc((size_t)bytes);
    if (raw && size >= (size_t)bytes)
        return memcpy(g_steal_pointer(&pixels), data, (size_t)bytes);
    if (!raw && hk_inflate(data, size, pixels, (size_t)bytes))
        return g_steal_pointer(&pixels);
    hk_reader_fail_at_byte(reader, at, "these pixels are damaged, or not of the size that they claim");
    return NULL;
}

static uint32_t blend(uint32_t below, uint32_t rgb, uint32_t alpha)
{
    if (alpha == 0 || alpha == 255)
        return alpha ? HK_OPAQUE | rgb : below;
    uint32_t through = (below >> 24) * (255 - alpha) / 255, total = alpha + through, mixed = total << 24;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= ((rgb >> shift & 0xFF) * alpha + (below >> shift & 0xFF) * through) / total << shift;
    return mixed;
}

static void plot(const HkAseFile *file, bool background, int opacity, const uint8_t *from, uint32_t *to)
{
    if (file->pixel_bytes == 1) {
        if (background || from[0] != file->clear_index)
            *to = from[0];
        return;
    }
    uint32_t rgb = file->pixel_bytes == 2 ? from[0] * 0x010101u : (uint32_t)(from[0] << 16 | from[1] << 8 | from[2]);
    *to = blend(*to, rgb, (uint32_t)(from[file->pixel_bytes - 1] * opacity / 255));
}

/* The pixel that a tilemap shows at (x, y) from its corner, or NULL. */
static const uint8_t *tile_pixel(const HkAseFile *file, const HkAseCel *cel, const HkAseTileset *tileset,
                                 const uint8_t *tiles, int x, int y)
{
    uint32_t tile;
    memcpy(&tile, tiles + (y / tileset->height * cel->place.w + x / tileset->width) * TILE_BYTES, sizeof tile);
    tile = GUINT32_FROM_LE(tile);
    int u = tile & cel->flip_x ? tileset->width - 1 - x % tileset->width : x % tileset->width;
    int v = tile & cel->flip_y ? tileset->height - 1 - y % tileset->height : y % tileset->height;
    int across = tile & cel->flip_diagonal ? v : u, down = tile & cel->flip_diagonal ? u : v;
    if ((tile & cel->id_mask) >= (uint32_t)tileset->count || across >= tileset->width || down >= tileset->height)
        return NULL;
    return tileset->pixels +
           (((int)(tile & cel->id_mask) * tileset->height + down) * tileset->width + across) * file->pixel_bytes;
}

static bool draw_cel(HkReader *reader, const HkAseFile *file, const HkAseCel *cel, uint32_t *canvas)
{
    HkAseTileset *tileset = cel->type == HK_CEL_TILES ? tileset_of(file, cel) : NULL;
    int opacity = cel->opacity * layer_of(file, cel)->opacity / 255;
    if (cel_bytes(file, cel) == 0 || opacity == 0 || (cel->type == HK_CEL_TILES && !tileset))
        return true;
    if (tileset && !tileset->pixels &&
        !(tileset->pixels =
              unpack(reader, tileset->at, tileset->data, tileset->size, tileset_bytes(file, tileset), false)))
        return false;
    g_autofree uint8_t *data =
        unpack(reader, cel->at, cel->data, cel->size, cel_bytes(file, cel), cel->type == HK_CEL_RAW);
    if (!data)
        return false;
    if (file->colours.indexed && opacity < 255)
        hk_reader_warn(reader, "the opacity of layers and cels was left out, so that palette indices are kept");

    HkBox place = cel->place;
    int right = (int)MIN(place.x + (gint64)place.w * (tileset ? tileset->width : 1), file->width);
    int bottom = (int)MIN(place.y + (gint64)place.h * (tileset ? tileset->height : 1), file->height);
    for (int y = MAX(place.y, 0); y < bottom; y++) {
        for (int x = MAX(place.x, 0); x < right; x++) {
            const uint8_t *from = tileset ? tile_pixel(file, cel, tileset, data, x - place.x, y - place.y)
                                          : data + ((y - place.y) * place.w + x - place.x) * file->pixel_bytes;
            if (from)
                plot(file, layer_of(file, cel)->background, opacity, from, &canvas[y * file->width + x]);
        }
    }
    return true;
}

static int compare_cels(const void *first, const void *second)
{
    const HkAseCel *a = first, *b = second;
    if (a->frame != b->frame)
        return a->frame - b->frame;
    return a->layer + a->z != b->layer + b->z ? a->layer + a->z - b->layer - b->z : a->z - b->z;
}

HkImage *hk_ase_draw(HkReader *reader, HkAseFile *file)
{
    if (!spend(reader, file))
        return NULL;
    g_autoptr(HkImage) frames = hk_image_new(file->width, file->height * file->frames, &file->colours);
    g_array_sort(file->cels, compare_cels);
    for (guint i = 0; i < file->cels->len; i++) {
        const HkAseCel *cel = &g_array_index(file->cels, HkAseCel, i);
        if (!draw_cel(reader, file, cel, frames->pixels + cel->frame * file->width * file->height))
            return NULL;
    }
    return g_steal_pointer(&frames);
}
