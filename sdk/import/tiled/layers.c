#include "sdk/import/tiled/layers.h"

#include "sdk/import/tiled/properties.h"

#include <zstd.h>

enum { FARTHEST = 1 << 24, CELL_BYTES = 4 };

static bool fail_count(HkTiled *tiled, const json_t *node, size_t count)
{
    return hk_tiled_fail(tiled, tiled->reader->path, node, "its data is damaged, or does not hold its %zu cells",
                         count);
}

static bool read_csv(const char *text, uint32_t *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        text += strspn(text, " \t\n");
        guint64 value = 0;
        if (!g_ascii_isdigit(*text))
            return false;
        for (; g_ascii_isdigit(*text) && value <= G_MAXUINT32; text++)
            value = value * 10 + (guint64)(*text - '0');
        if (value > G_MAXUINT32)
            return false;
        cells[i] = (uint32_t)value;
        text += strspn(text, " \t\n");
        text += *text == ',';
    }
    return text[strspn(text, " \t\n")] == '\0';
}

static bool read_list(const json_t *list, uint32_t *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const json_t *cell = json_array_get(list, i);
        if (!json_is_number(cell) || json_number_value(cell) < 0 || json_number_value(cell) > G_MAXUINT32)
            return false;
        cells[i] = (uint32_t)json_number_value(cell);
    }
    return json_array_size(list) == count;
}

static bool read_base64(const char *text, const char *compression, uint32_t *cells, size_t count)
{
    size_t size = 0, wanted = count * CELL_BYTES;
    g_autofree uint8_t *bytes = g_base64_decode(text, &size);
    bool whole;
    if (!compression)
        whole = size == wanted && memcpy(cells, bytes, size);
    else if (g_str_equal(compression, "zstd"))
        whole = ZSTD_decompress(cells, wanted, bytes, size) == wanted;
    else
        whole = hk_inflate(bytes, size, (uint8_t *)cells, wanted);
    for (size_t i = 0; whole && i < count; i++)
        cells[i] = GUINT32_FROM_LE(cells[i]);
    return whole;
}

/* `piece` is the layer itself, or one of its chunks. */
static bool read_cells(HkTiled *tiled, const json_t *layer, const json_t *piece, uint32_t *cells, size_t count)
{
    const char *encoding = hk_tiled_text(layer, "encoding"), *compression = hk_tiled_text(layer, "compression");
    const char *text = hk_tiled_text(piece, "data");
    if ((encoding && !g_strv_contains(HK_WORDS("csv", "base64"), encoding)) ||
        (compression && !g_strv_contains(HK_WORDS("zlib", "gzip", "zstd"), compression)))
        return hk_tiled_fail(tiled, tiled->reader->path, layer,
                             "its data must be CSV, XML, or base64 that is plain, zlib, gzip or zstd");
    bool whole = !text                                ? read_list(json_object_get(piece, "data"), cells, count)
                 : g_strcmp0(encoding, "base64") == 0 ? read_base64(text, compression, cells, count)
                                                      : read_csv(text, cells, count);
    return whole || fail_count(tiled, json_object_get(piece, "#line") ? piece : layer, count);
}

static bool read_chunk_place(HkTiled *tiled, const json_t *chunk, HkBox *place)
{
    const char *path = tiled->reader->path;
    *place = (HkBox){0};
    return hk_tiled_int(tiled, path, chunk, "x", -FARTHEST, FARTHEST, &place->x) &&
           hk_tiled_int(tiled, path, chunk, "y", -FARTHEST, FARTHEST, &place->y) &&
           hk_tiled_int(tiled, path, chunk, "width", 1, HK_MAX_MAP_SIDE, &place->w) &&
           hk_tiled_int(tiled, path, chunk, "height", 1, HK_MAX_MAP_SIDE, &place->h);
}

static bool read_chunks(HkTiled *tiled, const HkTiledLayer *layer, HkBox map, uint32_t *all)
{
    const json_t *chunks = json_object_get(layer->node, "chunks");
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        HkBox place;
        if (!read_chunk_place(tiled, json_array_get(chunks, i), &place))
            return false;
        size_t count = (size_t)place.w * (size_t)place.h;
        g_autofree uint32_t *cells = g_new(uint32_t, count);
        if (!read_cells(tiled, layer->node, json_array_get(chunks, i), cells, count))
            return false;
        for (int y = 0; y < place.h; y++)
            memcpy(all + (place.y - map.y + y) * map.w + place.x - map.x, cells + y * place.w,
                   (size_t)place.w * CELL_BYTES);
    }
    return true;
}

/* An infinite map is as large as its chunks together, and starts at 0,0 if none lies before that. */
static bool measure_chunks(HkTiled *tiled, const GArray *layers, HkBox *map)
{
    HkRect all = {0};
    for (guint i = 0; i < layers->len; i++) {
        const json_t *chunks = json_object_get(g_array_index(layers, HkTiledLayer, i).node, "chunks");
        for (size_t k = 0; k < json_array_size(chunks); k++) {
            HkBox place;
            if (!read_chunk_place(tiled, json_array_get(chunks, k), &place) ||
                !hk_reader_spend_unpacked(tiled->reader, (gint64)place.w * place.h * CELL_BYTES))
                return false;
            all = (HkRect){MIN(all.left, place.x), MIN(all.top, place.y), MAX(all.right, place.x + place.w - 1),
                           MAX(all.bottom, place.y + place.h - 1)};
        }
    }
    *map = (HkBox){all.left, all.top, all.right - all.left + 1, all.bottom - all.top + 1};
    if (all.left < 0 || all.top < 0)
        hk_reader_warn(tiled->reader, "the infinite map was moved, so that its cell %d,%d is now 0,0", all.left,
                       all.top);
    return true;
}

static bool collect(HkTiled *tiled, const HkTiledLayer *parent, HkTiledLayers *layers)
{
    HkReader *reader = tiled->reader;
    const json_t *list = json_object_get(parent->node, "layers");
    for (size_t i = 0; i < json_array_size(list); i++) {
        g_autoptr(json_t) values = json_copy(parent->values);
        HkTiledLayer layer = {json_array_get(list, i), .values = values};
        const char *type = hk_tiled_text(layer.node, "type"), *name = hk_tiled_text(layer.node, "name");
        layer.is_chosen = parent->is_chosen || g_strcmp0(name, reader->settings.layer) == 0;
        hk_tiled_add_defaults(tiled, values, hk_tiled_text(layer.node, "class"), "layer");
        hk_tiled_add_properties(tiled, values, layer.node);
        if (!hk_tiled_real(tiled, reader->path, layer.node, "offsetx", &layer.offset.x) ||
            !hk_tiled_real(tiled, reader->path, layer.node, "offsety", &layer.offset.y) ||
            !hk_tiled_spend_properties(tiled, values))
            return false;
        layer.offset = (HkSpot){layer.offset.x + parent->offset.x, layer.offset.y + parent->offset.y};
        bool has_objects = g_strcmp0(type, "objectgroup") == 0;
        if (g_strcmp0(type, "group") == 0 && !collect(tiled, &layer, layers))
            return false;
        if (has_objects || (layer.is_chosen && g_strcmp0(type, "tilelayer") == 0)) {
            json_incref(values);
            g_array_append_val(has_objects ? layers->objects : layers->tiles, layer);
        }
        if (layer.is_chosen && g_strcmp0(type, "imagelayer") == 0)
            hk_reader_warn(reader, "layer \"%s\" holds an image, and was left out", name ? name : "");
    }
    return true;
}

static void clear_layer(void *layer)
{
    json_decref(((HkTiledLayer *)layer)->values);
}

static GArray *new_layers(void)
{
    GArray *layers = g_array_new(FALSE, FALSE, sizeof(HkTiledLayer));
    g_array_set_clear_func(layers, clear_layer);
    return layers;
}

bool hk_tiled_find_layers(HkTiled *tiled, const json_t *map, HkTiledLayers *layers)
{
    HkReader *reader = tiled->reader;
    *layers = (HkTiledLayers){.tiles = new_layers(), .objects = new_layers()};
    g_autoptr(json_t) none = json_object();
    if (!collect(tiled, &(HkTiledLayer){map, .values = none, .is_chosen = !reader->settings.layer}, layers))
        return false;
    layers->is_infinite =
        json_is_true(json_object_get(map, "infinite")) || g_strcmp0(hk_tiled_text(map, "infinite"), "1") == 0;
    HkBox *size = &layers->size;
    if (layers->is_infinite ? !measure_chunks(tiled, layers->tiles, size)
                            : !hk_tiled_int(tiled, reader->path, map, "width", 1, HK_MAX_MAP_SIDE, &size->w) ||
                                  !hk_tiled_int(tiled, reader->path, map, "height", 1, HK_MAX_MAP_SIDE, &size->h))
        return false;
    gint64 count = (gint64)size->w * size->h;
    guint listed = layers->tiles->len;
    return (MAX(size->w, size->h) <= HK_MAX_MAP_SIDE && count <= HK_MAX_MAP_CELLS && listed <= HK_MAX_MAPS &&
            count * listed <= HK_MAX_IMPORTED_CELLS) ||
           hk_reader_fail(
               reader, "it has %u layers of %dx%d cells; the limit is %d a side, %d a layer, %d layers and %d in all",
               listed, size->w, size->h, HK_MAX_MAP_SIDE, HK_MAX_MAP_CELLS, HK_MAX_MAPS, HK_MAX_IMPORTED_CELLS);
}

uint32_t *hk_tiled_read_cells(HkTiled *tiled, const HkTiledLayers *layers, const HkTiledLayer *layer)
{
    size_t count = (size_t)layers->size.w * (size_t)layers->size.h;
    g_autofree uint32_t *cells = g_new0(uint32_t, count);
    bool read = layers->is_infinite ? read_chunks(tiled, layer, layers->size, cells)
                                    : read_cells(tiled, layer->node, layer->node, cells, count);
    return read ? g_steal_pointer(&cells) : NULL;
}

void hk_tiled_layers_clear(HkTiledLayers *layers)
{
    g_clear_pointer(&layers->tiles, g_array_unref);
    g_clear_pointer(&layers->objects, g_array_unref);
}
