/* A Tiled map becomes a map for each tile layer. Its objects become walls, or the first map's starting places. */
#include "sdk/import/names.h"
#include "sdk/import/tiled/layers.h"
#include "sdk/import/tiled/object.h"
#include "sdk/import/tiled/properties.h"

typedef struct {
    HkTiled *tiled;
    const json_t *root;
    int grid_width, grid_height;
    GArray *uses; /* HkTiledUse */
    HkTiledLayers layers;
} Importer;

static void add_layer_marks(const HkTiled *tiled, const HkTiledLayer *layer, GArray *marks)
{
    hk_tiled_add_marks(tiled, marks, layer->values, true);
    hk_marks_add_if_usual(marks, hk_tiled_text(layer->node, "class"));
}

static char *name_layer(const Importer *importer, const char *source)
{
    const char *name = importer->tiled->reader->name;
    return importer->tiled->level->layers->len == 0 ? g_strdup(name) : g_strjoin(" ", name, source, NULL);
}

static bool put_cells(const Importer *importer, const HkTiledLayer *from, HkLayer *layer, const uint32_t *cells)
{
    const char *order = hk_tiled_text(importer->root, "renderorder");
    bool leftwards = order && strstr(order, "left"), upwards = order && strstr(order, "up");
    for (int i = 0; i < layer->width * layer->height; i++) {
        int x = leftwards ? layer->width - 1 - i % layer->width : i % layer->width;
        int y = upwards ? layer->height - 1 - i / layer->width : i / layer->width, id = 0;
        uint32_t cell = cells[y * layer->width + x];
        if (!(cell & HK_TILED_ID))
            continue;
        const HkTiledSet *set = hk_tiled_find_tile(importer->uses, cell, &id);
        if (!set)
            return hk_tiled_fail(importer->tiled, importer->tiled->reader->path, from->node,
                                 "cell %d,%d has tile %u, which is in no tileset", x, y, cell & HK_TILED_ID);
        int flips = (cell & HK_TILED_FLIP_X ? HK_TILE_FLIP_X : 0) | (cell & HK_TILED_FLIP_Y ? HK_TILE_FLIP_Y : 0) |
                    (cell & HK_TILED_FLIP_DIAGONAL ? HK_TILE_SWAP : 0);
        if (!hk_level_put(importer->tiled->level, layer, set->tileset, id, flips, x * layer->grid_width,
                          y * layer->grid_height))
            return false;
    }
    return true;
}

static bool add_tile_layer(const Importer *importer, const HkTiledLayer *from)
{
    HkBox size = importer->layers.size;
    g_autofree char *source = hk_clean_name(hk_tiled_text(from->node, "name"), "layer"),
                    *name = name_layer(importer, source);
    HkLayer *layer = hk_level_add_layer(importer->tiled->level, name, source, size.w, size.h, importer->grid_width,
                                        importer->grid_height);
    g_autofree uint32_t *cells = layer ? hk_tiled_read_cells(importer->tiled, &importer->layers, from) : NULL;
    if (!cells)
        return false;
    layer->offset = from->offset;
    layer->usual = importer->uses->len > 0 ? g_array_index(importer->uses, HkTiledUse, 0).set->tileset : NULL;
    add_layer_marks(importer->tiled, from, layer->marks);
    hk_marks_add_if_usual(layer->hints, source);
    return put_cells(importer, from, layer, cells);
}

/* From an object's own position to the map's pixels. */
static HkSpot object_offset(const Importer *importer, const HkTiledLayer *layer)
{
    return (HkSpot){layer->offset.x - (double)importer->layers.size.x * importer->grid_width,
                    layer->offset.y - (double)importer->layers.size.y * importer->grid_height};
}

/* Solid or one-way if it is a wall, by what it says or else by what its layer does; otherwise 0. */
static uint8_t wall_flags(const Importer *importer, const HkTiledObject *object, uint8_t of_layer)
{
    g_autoptr(GArray) marks = hk_marks_new();
    hk_tiled_object_marks(importer->tiled, object, marks);
    uint8_t own = hk_marks_usual_flags(marks);
    return !object->has_area || object->set ? 0 : own || hk_marks_are_open(marks) ? own : of_layer;
}

static bool add_place(const Importer *importer, const HkTiledLayer *layer, const HkTiledObject *from, guint number)
{
    HkLevel *level = importer->tiled->level;
    const char *kind = hk_tiled_object_class(from);
    kind = kind ? kind : hk_tiled_object_name(from);
    g_autofree char *tile = !kind && from->set ? g_strdup_printf("%s %d", from->set->tileset->name, from->tile) : NULL;
    kind = kind ? kind : tile ? tile : hk_tiled_text(layer->node, "name");
    HkExtent place = hk_extent_of((const HkSpot *)from->corners->data, from->corners->len);
    HkSpot offset = object_offset(importer, layer);
    place = (HkExtent){place.left + offset.x, place.top + offset.y, place.right + offset.x, place.bottom + offset.y};
    HkMapObject *object = NULL;
    double id = hk_tiled_value(json_object_get(from->own, "id"));
    if (!hk_level_add_object(level, level->layers->pdata[0], kind, place, &object))
        return false;
    if (!object)
        return true;
    /* Objects had no ids before Tiled 0.11. */
    object->source = id > 0 && id < G_MAXINT ? g_strdup_printf("%d", (int)id) : g_strdup_printf("#%u", number);
    const char *name;
    json_t *value;
    json_object_foreach (from->values, name, value)
        hk_level_set_value(level, object, name, hk_tiled_value(value));
    if (from->is_flipped)
        hk_level_set_value(level, object, "flipped", 1);
    return true;
}

static void add_wall(const Importer *importer, const HkTiledLayer *layer, const HkTiledObject *object, uint8_t flags,
                     GPtrArray *walls)
{
    /* A line has no inside, so it is given the depth of a cell. */
    HkSpot offset = object_offset(importer, layer);
    HkTiledObject closed = *object;
    closed.is_line = false;
    HkArea *area = hk_tiled_object_area(importer->tiled, &closed, walls, offset, 0);
    for (guint i = object->is_line ? area->corners->len : 0; i-- > 0;) {
        HkSpot above = g_array_index(area->corners, HkSpot, i);
        g_array_append_vals(area->corners, &(HkSpot){above.x, above.y + importer->grid_height}, 1);
    }
    hk_marks_add(area->marks, flags & HK_TILE_ONE_WAY ? "one_way" : "solid", true);
}

/* Adds the objects that are walls to `walls`, or if that is NULL, the others to the first map. */
static bool add_objects(const Importer *importer, GPtrArray *walls)
{
    HkTiled *tiled = importer->tiled;
    guint number = 0;
    for (guint i = 0; i < importer->layers.objects->len; i++) {
        const HkTiledLayer *layer = &g_array_index(importer->layers.objects, HkTiledLayer, i);
        g_autoptr(GArray) marks = hk_marks_new();
        add_layer_marks(tiled, layer, marks);
        hk_marks_add_if_usual(marks, hk_tiled_text(layer->node, "name"));
        const json_t *list = json_object_get(layer->node, "objects");
        for (size_t k = 0; k < json_array_size(list); k++, number++) {
            g_auto(HkTiledObject) object;
            if (!hk_tiled_read_object(tiled, tiled->reader->path, json_array_get(list, k), importer->uses, &object))
                return false;
            uint8_t flags = wall_flags(importer, &object, hk_marks_usual_flags(marks));
            if (walls && flags && layer->is_chosen)
                add_wall(importer, layer, &object, flags, walls);
            else if (!walls && !flags && !add_place(importer, layer, &object, number))
                return false;
        }
    }
    return true;
}

static bool add_layers(const Importer *importer)
{
    HkTiled *tiled = importer->tiled;
    HkReader *reader = tiled->reader;
    for (guint i = 0; i < importer->layers.tiles->len; i++) {
        if (!add_tile_layer(importer, &g_array_index(importer->layers.tiles, HkTiledLayer, i)))
            return false;
    }
    g_autoptr(GPtrArray) walls = hk_areas_new();
    g_autofree char *name = name_layer(importer, "walls");
    HkLayer like = {name,
                    "its walls",
                    importer->layers.size.w,
                    importer->layers.size.h,
                    importer->grid_width,
                    .grid_height = importer->grid_height};
    if (!add_objects(importer, walls) || (walls->len > 0 && !hk_level_add_areas(tiled->level, like, walls)))
        return false;
    if (tiled->level->layers->len == 0)
        return reader->settings.layer
                   ? hk_reader_fail(reader, "it has no tile layer named \"%s\"", reader->settings.layer)
                   : hk_reader_fail(reader, "it has no tile layer");
    return hk_level_build(tiled->level) && add_objects(importer, NULL);
}

static bool read_map(HkTiled *tiled, const json_t *root)
{
    HkReader *reader = tiled->reader;
    Importer importer = {.tiled = tiled, root};
    if (!hk_tiled_int(tiled, reader->path, root, "tilewidth", 1, HK_MAX_IMAGE_SIDE, &importer.grid_width) ||
        !hk_tiled_int(tiled, reader->path, root, "tileheight", 1, HK_MAX_IMAGE_SIDE, &importer.grid_height))
        return false;
    const char *orientation = hk_tiled_text(root, "orientation");
    if (orientation && !g_str_equal(orientation, "orthogonal"))
        hk_reader_warn(reader, "the map is %s, which was left out: its cells became a plain grid", orientation);
    bool read = hk_tiled_find_layers(tiled, root, &importer.layers) &&
                (importer.uses = hk_tiled_read_uses(tiled, reader->path, root));
    /* Such a map's tiles are drawn over each other, which a plain grid has no place for. */
    for (guint i = 0; read && orientation && !g_str_equal(orientation, "orthogonal") && i < importer.uses->len; i++) {
        HkTileset *tileset = g_array_index(importer.uses, HkTiledUse, i).set->tileset;
        tileset->fit = HK_FIT_STRETCH;
        tileset->offset_x = tileset->offset_y = 0;
    }
    read = read && add_layers(&importer);
    hk_tiled_layers_clear(&importer.layers);
    g_clear_pointer(&importer.uses, g_array_unref);
    return read;
}

static bool read_lone_tileset(HkTiled *tiled, const json_t *root)
{
    const HkTiledSet *set = hk_tiled_read_tileset(tiled, tiled->reader->path, root);
    if (!set)
        return false;
    g_free(set->tileset->path);
    set->tileset->path = g_strdup(tiled->reader->path);
    return set->tileset->count > 0 ? hk_level_build_tileset(tiled->level, set->tileset)
                                   : hk_reader_fail(tiled->reader, "the tileset has no tiles");
}

static void free_document(void *document)
{
    json_decref(document);
}

bool hk_read_tiled(HkReader *reader)
{
    g_autoptr(GHashTable) documents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_document);
    g_autoptr(GHashTable) classes = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GPtrArray) sets = g_ptr_array_new_with_free_func(hk_tiled_set_free);
    g_auto(HkLevel) level = hk_level(reader);
    HkTiled tiled = {reader, &level, documents, classes, .sets = sets};
    g_autoptr(json_t) root = hk_tiled_parse(&tiled, reader->data, reader->size, reader->path);
    if (!root || !hk_tiled_find_classes(&tiled))
        return false;
    if (g_strcmp0(hk_tiled_text(root, "type"), "template") == 0)
        return hk_reader_fail(reader, "this is a template. Import the tileset or the map that uses it.");
    if (g_strcmp0(hk_tiled_text(root, "type"), "objecttypes") == 0)
        return hk_reader_fail(reader, "these are object types. Import a map of the Tiled project that names them.");
    bool is_map = json_object_get(root, "layers") || g_strcmp0(hk_tiled_text(root, "type"), "map") == 0;
    return is_map ? read_map(&tiled, root) : read_lone_tileset(&tiled, root);
}
