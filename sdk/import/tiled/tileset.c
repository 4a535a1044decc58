#include "sdk/import/tiled/tileset.h"

#include "sdk/import/names.h"
#include "sdk/import/tiled/layers.h"
#include "sdk/text/text.h"

void hk_tileset_free(void *data)
{
    HkTileset *tileset = data;
    g_free(tileset->path);
    g_free(tileset->name);
    hk_image_free(tileset->sheet);
    g_hash_table_unref(tileset->tiles);
    json_decref(tileset->made);
    g_free(tileset);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkTileset, hk_tileset_free)

/* The image of a tileset or of a tile; NULL if it has none. XML has a node for it, and JSON only its name. */
static bool open_image(HkTiled *tiled, const char *beside, const json_t *owner, HkImage **image)
{
    const json_t *node = json_object_get(owner, "image");
    const char *source = json_is_object(node) ? hk_tiled_text(node, "source") : hk_tiled_text(owner, "image");
    const char *clear = json_is_object(node) ? hk_tiled_text(node, "trans") : hk_tiled_text(owner, "transparentcolor");
    if (node && !source)
        hk_reader_warn(tiled->reader, "an image that is inside the file was left out");
    g_autofree char *path = source ? hk_path_beside(beside, source) : NULL;
    if (path && !hk_png_open(tiled->reader, path, image))
        return false;
    if (*image && clear) {
        hk_image_clear_colour(*image, (uint32_t)g_ascii_strtoull(clear + (*clear == '#'), NULL, 16) & ~HK_OPAQUE);
        (*image)->assumed_clear = false;
    }
    return true;
}

static void add_tile(HkTileset *tileset, int id, const json_t *tile)
{
    g_hash_table_insert(tileset->tiles, GINT_TO_POINTER(id), (void *)tile);
    tileset->count = MAX(tileset->count, id + 1);
}

/* Before Tiled 1.2, JSON had tiles by their ids, with their properties apart. */
static void index_old_tiles(HkTileset *tileset, json_t *tiles, bool are_properties)
{
    const char *key;
    json_t *value;
    json_object_foreach (tiles, key, value) {
        guint64 id = 0;
        if (!g_ascii_string_to_unsigned(key, 10, 0, HK_MAX_FRAMES - 1, &id, NULL))
            continue;
        json_t *tile = g_hash_table_lookup(tileset->tiles, GINT_TO_POINTER(id));
        if (are_properties && !tile)
            json_array_append_new(tileset->made, tile = json_object());
        if (are_properties)
            json_object_set(tile, "properties", value);
        add_tile(tileset, (int)id, are_properties ? tile : value);
    }
}

static bool index_tiles(HkTiled *tiled, HkTileset *tileset)
{
    json_t *tiles = json_object_get(tileset->node, "tiles"),
           *properties = json_object_get(tileset->node, "tileproperties");
    if ((tiled->values += (gint64)(json_array_size(tiles) + json_object_size(tiles) + json_object_size(properties))) >
        HK_MAX_JSON_VALUES)
        return hk_reader_fail(tiled->reader, "its tilesets have more values than the limit of %d", HK_MAX_JSON_VALUES);
    index_old_tiles(tileset, tiles, false);
    index_old_tiles(tileset, properties, true);
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int id = -1;
        if (!hk_tiled_int(tiled, tileset->path, json_array_get(tiles, i), "id", 0, HK_MAX_FRAMES - 1, &id))
            return false;
        add_tile(tileset, id, json_array_get(tiles, i));
    }
    return true;
}

static bool read_description(HkTiled *tiled, HkTileset *set)
{
    const json_t *node = set->node;
    if (hk_tiled_text(node, "source"))
        return hk_tiled_fail(tiled, set->path, node, "a tileset's own file cannot name a further one");
    if (!hk_tiled_int(tiled, set->path, node, "tilewidth", 1, HK_MAX_IMAGE_SIDE, &set->width) ||
        !hk_tiled_int(tiled, set->path, node, "tileheight", 1, HK_MAX_IMAGE_SIDE, &set->height) ||
        !hk_tiled_int(tiled, set->path, node, "margin", 0, HK_MAX_IMAGE_SIDE, &set->margin) ||
        !hk_tiled_int(tiled, set->path, node, "spacing", 0, HK_MAX_IMAGE_SIDE, &set->spacing) ||
        !hk_tiled_int(tiled, set->path, node, "tilecount", 0, HK_MAX_FRAMES, &set->count) ||
        !open_image(tiled, set->path, node, &set->sheet))
        return false;
    /* Tiled counts columns from the image as it is now, whatever the file says. */
    if (set->sheet) {
        set->columns = MAX(set->sheet->width - set->margin + set->spacing, 0) / (set->width + set->spacing);
        int rows = MAX(set->sheet->height - set->margin + set->spacing, 0) / (set->height + set->spacing);
        set->count = set->count ? set->count : MIN(set->columns * rows, HK_MAX_FRAMES + 1);
    }
    return index_tiles(tiled, set);
}

HkTileset *hk_tileset_read(HkTiled *tiled, const json_t *node)
{
    const char *path = tiled->reader->path, *source = hk_tiled_text(node, "source");
    g_autoptr(HkTileset) set = g_new0(HkTileset, 1);
    set->tiles = g_hash_table_new(NULL, NULL);
    set->made = json_array();
    set->path = source ? hk_path_beside(path, source) : g_strdup(path);
    set->node = node;
    set->first_id = 1;
    if (!hk_tiled_int(tiled, path, node, "firstgid", 1, HK_TILED_ID, &set->first_id) ||
        (source && !hk_tiled_open(tiled, set->path, &set->node)) || (set->node && !read_description(tiled, set)))
        return NULL;
    set->name = hk_clean_name(hk_tiled_text(set->node, "name"), "tiles");
    return g_steal_pointer(&set);
}

const json_t *hk_tile_node(HkTileChoice tile)
{
    return tile.tileset ? g_hash_table_lookup(tile.tileset->tiles, GINT_TO_POINTER(tile.id)) : NULL;
}

/* Tiled swaps the axes first and then flips, so a pixel is found by undoing those in the other order. */
static void draw_tile(HkImage *frames, int index, int height, const HkImage *from, HkBox part, uint32_t flips)
{
    int width = frames->width;
    for (int i = 0; i < width * height; i++) {
        int x = flips & HK_TILED_FLIP_X ? width - 1 - i % width : i % width;
        int y = flips & HK_TILED_FLIP_Y ? height - 1 - i / width : i / width;
        int u = part.x + (flips & HK_TILED_FLIP_DIAGONAL ? y * part.w / height : x * part.w / width);
        int v = part.y + (flips & HK_TILED_FLIP_DIAGONAL ? x * part.h / width : y * part.h / height);
        if (u >= from->width || v >= from->height)
            continue;
        uint32_t pixel = from->pixels[v * from->width + u];
        bool clear = from->assumed_clear && pixel == 0;
        frames->pixels[index * width * height + i] = frames->indexed ? pixel : clear ? 0 : hk_image_colour(from, pixel);
    }
}

static bool draw_own_image(HkTiled *tiled, HkImage *frames, int index, int height, HkTileChoice tile, bool *any)
{
    const json_t *node = hk_tile_node(tile);
    const char *path = tile.tileset->path;
    g_autoptr(HkImage) image = NULL;
    if (!open_image(tiled, path, node, &image))
        return false;
    if (!image)
        return true;
    HkBox part = {0, 0, image->width, image->height};
    if (!hk_tiled_int(tiled, path, node, "x", 0, HK_MAX_IMAGE_SIDE, &part.x) ||
        !hk_tiled_int(tiled, path, node, "y", 0, HK_MAX_IMAGE_SIDE, &part.y) ||
        !hk_tiled_int(tiled, path, node, "width", 1, HK_MAX_IMAGE_SIDE, &part.w) ||
        !hk_tiled_int(tiled, path, node, "height", 1, HK_MAX_IMAGE_SIDE, &part.h))
        return false;
    /* A smaller image keeps its size, at the top left, as its boxes do. */
    g_autoptr(HkImage) cut =
        hk_image_new(CLAMP(image->width - part.x, 0, part.w), CLAMP(image->height - part.y, 0, part.h), image);
    if (cut->width > 0)
        hk_image_copy(cut, 0, 0, image, (HkBox){part.x, part.y, cut->width, cut->height});
    draw_tile(frames, index, height, cut, (HkBox){0, 0, tile.tileset->width, tile.tileset->height}, tile.flips);
    return *any = true;
}

/* Palette indices can be kept only if all the art is from one sheet. */
static const HkImage *only_sheet(const HkTileChoice *tiles, int count)
{
    const HkTileset *only = NULL;
    for (int i = 0; i < count; i++) {
        if (only && tiles[i].tileset && tiles[i].tileset != only)
            return NULL;
        only = only ? only : tiles[i].tileset;
    }
    return only ? only->sheet : NULL;
}

HkSprite *hk_add_tiles(HkTiled *tiled, const char *name, const HkTileChoice *tiles, int count, int width, int height)
{
    HkReader *reader = tiled->reader;
    if (!hk_reader_spend_frames(reader, count, width, height))
        return NULL;
    HkSprite *sprite = hk_add_flat_sprite(reader, name, width, height, count);
    g_auto(HkBoxAdder) adder = hk_box_adder(reader, sprite);
    g_autoptr(HkImage) frames = hk_image_new(width, height * count, only_sheet(tiles, count));
    bool any_art = false;
    for (int i = 0; i < count; i++) {
        const HkTileset *set = tiles[i].tileset;
        if (!set || !set->node)
            continue;
        if (set->width != width || set->height != height)
            hk_reader_warn(reader,
                           "tileset \"%s\": its %dx%d tiles and their boxes were scaled to %dx%d, since a map's cells "
                           "are 8 or 16 pixels",
                           set->name, set->width, set->height, width, height);
        if (json_object_get(hk_tile_node(tiles[i]), "animation"))
            hk_reader_warn(reader, "tileset \"%s\": the animation of tiles was left out", set->name);
        if (set->columns > 0 && tiles[i].id / set->columns < set->sheet->height) {
            HkBox part = {set->margin + tiles[i].id % set->columns * (set->width + set->spacing),
                          set->margin + tiles[i].id / set->columns * (set->height + set->spacing), set->width,
                          set->height};
            draw_tile(frames, i, height, set->sheet, part, tiles[i].flips);
            any_art = true;
        }
        if ((!set->sheet && !draw_own_image(tiled, frames, i, height, tiles[i], &any_art)) ||
            !hk_add_tile_boxes(tiled, &adder, hk_flat_frame(sprite, i), tiles[i]))
            return NULL;
    }
    return !any_art || hk_paint_sprite(reader, sprite, frames) ? sprite : NULL;
}
