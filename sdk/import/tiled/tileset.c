#include "sdk/import/tiled/tileset.h"

#include "sdk/import/tiled/layers.h"
#include "sdk/import/tiled/object.h"
#include "sdk/import/tiled/properties.h"
#include "sdk/text/text.h"

enum { MOST_TILESETS = 256 };

void hk_tiled_set_free(void *data)
{
    HkTiledSet *set = data;
    g_free(set->path);
    g_hash_table_unref(set->tiles);
    json_decref(set->made);
    g_free(set);
}

/* The image of a tileset or of a tile; NULL if it has none. XML has a node for it, and JSON only its name. A tileset
 * that is inside a map is known to other maps by its first image. */
static bool open_image(HkTiled *tiled, const HkTiledSet *set, const json_t *owner, HkImage **image)
{
    const json_t *node = json_object_get(owner, "image");
    const char *source = json_is_object(node) ? hk_tiled_text(node, "source") : hk_tiled_text(owner, "image");
    const char *clear = json_is_object(node) ? hk_tiled_text(node, "trans") : hk_tiled_text(owner, "transparentcolor");
    if (node && !source)
        hk_reader_warn(tiled->reader, "an image that is inside the file was left out");
    g_autofree char *path = source ? hk_path_beside(set->path, source) : NULL;
    if (path && !hk_png_open(tiled->reader, path, image))
        return false;
    if (!set->tileset->path)
        set->tileset->path = g_steal_pointer(&path);
    if (*image && clear) {
        hk_image_clear_colour(*image, (uint32_t)g_ascii_strtoull(clear + (*clear == '#'), NULL, 16) & ~HK_OPAQUE);
        (*image)->assumed_clear = false;
    }
    return true;
}

static void add_tile(const HkTiledSet *set, int id, const json_t *tile)
{
    g_hash_table_insert(set->tiles, GINT_TO_POINTER(id), (void *)tile);
    set->tileset->count = MAX(set->tileset->count, id + 1);
}

/* Before Tiled 1.2, JSON had tiles by their ids, with their properties apart. */
static void index_old_tiles(const HkTiledSet *set, json_t *tiles, bool are_properties)
{
    const char *key;
    json_t *value;
    json_object_foreach (tiles, key, value) {
        guint64 id = 0;
        if (!g_ascii_string_to_unsigned(key, 10, 0, HK_MAX_FRAMES - 1, &id, NULL))
            continue;
        json_t *tile = g_hash_table_lookup(set->tiles, GINT_TO_POINTER(id));
        if (are_properties && !tile)
            json_array_append_new(set->made, tile = json_object());
        if (are_properties)
            json_object_set(tile, "properties", value);
        add_tile(set, (int)id, are_properties ? tile : value);
    }
}

static bool index_tiles(HkTiled *tiled, const HkTiledSet *set)
{
    json_t *tiles = json_object_get(set->node, "tiles"), *properties = json_object_get(set->node, "tileproperties");
    if ((tiled->values += (gint64)(json_array_size(tiles) + json_object_size(tiles) + json_object_size(properties))) >
        HK_MAX_JSON_VALUES)
        return hk_reader_fail(tiled->reader, "its tilesets have more values than the limit of %d", HK_MAX_JSON_VALUES);
    index_old_tiles(set, tiles, false);
    index_old_tiles(set, properties, true);
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        int id = -1;
        if (!hk_tiled_int(tiled, set->path, json_array_get(tiles, i), "id", 0, HK_MAX_FRAMES - 1, &id))
            return false;
        add_tile(set, id, json_array_get(tiles, i));
    }
    return true;
}

/* A tile with an image of its own has that image's size, or a part's. */
static bool read_own_image(HkTiled *tiled, const HkTiledSet *set, const json_t *node, HkTile *tile)
{
    if (!open_image(tiled, set, node, &tile->image))
        return false;
    const json_t *image = json_object_get(node, "image");
    bool is_xml = json_is_object(image);
    HkBox *part = &tile->part;
    if (!hk_tiled_int(tiled, set->path, is_xml ? image : node, is_xml ? "width" : "imagewidth", 0, HK_MAX_IMAGE_SIDE,
                      &part->w) ||
        !hk_tiled_int(tiled, set->path, is_xml ? image : node, is_xml ? "height" : "imageheight", 0, HK_MAX_IMAGE_SIDE,
                      &part->h))
        return false;
    if (tile->image)
        *part = (HkBox){0, 0, tile->image->width, tile->image->height};
    bool read = hk_tiled_int(tiled, set->path, node, "x", 0, HK_MAX_IMAGE_SIDE, &part->x) &&
                hk_tiled_int(tiled, set->path, node, "y", 0, HK_MAX_IMAGE_SIDE, &part->y) &&
                hk_tiled_int(tiled, set->path, node, "width", 0, HK_MAX_IMAGE_SIDE, &part->w) &&
                hk_tiled_int(tiled, set->path, node, "height", 0, HK_MAX_IMAGE_SIDE, &part->h);
    part->w = part->h > 0 ? part->w : 0;
    return read;
}

static bool read_areas(HkTiled *tiled, const HkTiledSet *set, const json_t *node, int id, HkTile *tile)
{
    const json_t *objects = json_object_get(json_object_get(node, "objectgroup"), "objects");
    for (size_t i = 0; i < json_array_size(objects); i++) {
        g_auto(HkTiledObject) object;
        if (!hk_tiled_read_object(tiled, set->path, json_array_get(objects, i), NULL, &object))
            return false;
        if (object.has_area)
            hk_tiled_object_area(tiled, &object, tile->areas, (HkSpot){0},
                                 tile->part.w > 0 ? tile->part.h : set->tileset->height);
        else
            hk_reader_warn(tiled->reader, "tileset \"%s\", tile %d: a shape without a size was left out",
                           set->tileset->name, id);
    }
    return true;
}

static bool read_tile(HkTiled *tiled, const HkTiledSet *set, int id, const json_t *node)
{
    HkTile *tile = hk_tileset_tile(set->tileset, id);
    if (json_object_get(node, "animation"))
        hk_reader_warn(tiled->reader, "tileset \"%s\": the animation of tiles was left out", set->tileset->name);
    g_autoptr(json_t) values = json_object();
    hk_tiled_add_defaults(tiled, values, hk_tiled_class(node), "tile");
    hk_tiled_add_properties(tiled, values, node);
    hk_tiled_add_marks(tiled, tile->marks, values, false);
    if (hk_tiled_class(node))
        hk_marks_add(tile->marks, hk_tiled_class(node), true);
    return hk_tiled_spend_properties(tiled, values) &&
           (set->tileset->sheet || read_own_image(tiled, set, node, tile)) && read_areas(tiled, set, node, id, tile);
}

static int compare_ids(const void *a, const void *b)
{
    return GPOINTER_TO_INT(a) - GPOINTER_TO_INT(b);
}

static bool read_description(HkTiled *tiled, const HkTiledSet *set)
{
    const json_t *node = set->node, *offset = json_object_get(node, "tileoffset");
    HkTileset *tileset = set->tileset;
    if (hk_tiled_text(node, "source"))
        return hk_tiled_fail(tiled, set->path, node, "a tileset's own file cannot name a further one");
    if (!hk_tiled_int(tiled, set->path, node, "tilewidth", 1, HK_MAX_IMAGE_SIDE, &tileset->width) ||
        !hk_tiled_int(tiled, set->path, node, "tileheight", 1, HK_MAX_IMAGE_SIDE, &tileset->height) ||
        !hk_tiled_int(tiled, set->path, node, "margin", 0, HK_MAX_IMAGE_SIDE, &tileset->margin) ||
        !hk_tiled_int(tiled, set->path, node, "spacing", 0, HK_MAX_IMAGE_SIDE, &tileset->spacing) ||
        !hk_tiled_int(tiled, set->path, node, "tilecount", 0, HK_MAX_FRAMES, &tileset->count) ||
        !hk_tiled_int(tiled, set->path, offset, "x", -HK_MAX_IMAGE_SIDE, HK_MAX_IMAGE_SIDE, &tileset->offset_x) ||
        !hk_tiled_int(tiled, set->path, offset, "y", -HK_MAX_IMAGE_SIDE, HK_MAX_IMAGE_SIDE, &tileset->offset_y) ||
        !open_image(tiled, set, node, &tileset->sheet))
        return false;
    if (g_strcmp0(hk_tiled_text(node, "tilerendersize"), "grid") == 0)
        tileset->fit = g_strcmp0(hk_tiled_text(node, "fillmode"), "preserve-aspect-fit") == 0 ? HK_FIT_PROPORTIONAL
                                                                                              : HK_FIT_STRETCH;
    /* Tiled counts columns from the image as it is now, whatever the file says. */
    if (tileset->sheet) {
        int spare = tileset->spacing - tileset->margin;
        tileset->columns = MAX(tileset->sheet->width + spare, 0) / (tileset->width + tileset->spacing);
        int rows = MAX(tileset->sheet->height + spare, 0) / (tileset->height + tileset->spacing);
        tileset->count = tileset->count ? tileset->count : MIN(tileset->columns * rows, HK_MAX_FRAMES + 1);
    }
    if (!index_tiles(tiled, set))
        return false;
    g_autoptr(GList) ids = g_list_sort(g_hash_table_get_keys(set->tiles), compare_ids);
    for (const GList *id = ids; id; id = id->next) {
        if (!read_tile(tiled, set, GPOINTER_TO_INT(id->data), g_hash_table_lookup(set->tiles, id->data)))
            return false;
    }
    return true;
}

const HkTiledSet *hk_tiled_read_tileset(HkTiled *tiled, const char *path, const json_t *node)
{
    const char *source = hk_tiled_text(node, "source");
    g_autofree char *own_path = source ? hk_path_beside(path, source) : g_strdup(path);
    for (guint i = 0; i < tiled->sets->len; i++) {
        const HkTiledSet *known = tiled->sets->pdata[i];
        if (known->node == node || (source && g_strcmp0(known->tileset->path, own_path) == 0))
            return known;
    }
    if (tiled->sets->len == MOST_TILESETS) {
        hk_reader_fail(tiled->reader, "it has more tilesets than the limit of %d", MOST_TILESETS);
        return NULL;
    }
    if (source && !hk_tiled_open(tiled, own_path, &node))
        return NULL;
    HkTiledSet *set = g_new(HkTiledSet, 1);
    *set = (HkTiledSet){hk_level_add_tileset(tiled->level, hk_tiled_text(node, "name")), g_steal_pointer(&own_path),
                        node, g_hash_table_new(NULL, NULL), json_array()};
    g_ptr_array_add(tiled->sets, set);
    set->tileset->path = source ? g_strdup(set->path) : NULL;
    return !node || read_description(tiled, set) ? set : NULL;
}

static int compare_uses(const void *a, const void *b)
{
    return ((const HkTiledUse *)a)->first_id - ((const HkTiledUse *)b)->first_id;
}

GArray *hk_tiled_read_uses(HkTiled *tiled, const char *path, const json_t *root)
{
    g_autoptr(GArray) uses = g_array_new(FALSE, FALSE, sizeof(HkTiledUse));
    const json_t *list = json_object_get(root, "tilesets"), *only = json_object_get(root, "tileset");
    for (size_t i = 0; i < (only ? 1 : json_array_size(list)); i++) {
        const json_t *node = only ? only : json_array_get(list, i);
        HkTiledUse use = {.first_id = 1};
        if (!hk_tiled_int(tiled, path, node, "firstgid", 1, HK_TILED_ID, &use.first_id) ||
            !(use.set = hk_tiled_read_tileset(tiled, path, node)))
            return NULL;
        g_array_append_val(uses, use);
    }
    g_array_sort(uses, compare_uses);
    return g_steal_pointer(&uses);
}

const HkTiledSet *hk_tiled_find_tile(const GArray *uses, uint32_t cell, int *id)
{
    int low = -1, high = (int)uses->len, wanted = (int)(cell & HK_TILED_ID);
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(g_array_index(uses, HkTiledUse, middle).first_id <= wanted ? &low : &high) = middle;
    }
    const HkTiledUse *use = low < 0 ? NULL : &g_array_index(uses, HkTiledUse, low);
    *id = use ? wanted - use->first_id : 0;
    return use ? use->set : NULL;
}
