/* LDtk's projects. Each level gives a map for each IntGrid layer, whose tile numbers are its values, and then one for
 * each layer that shows tiles. Entities become the first map's starting places. */
#include "sdk/import/ldtk/ldtk.h"

#include "sdk/import/names.h"
#include "sdk/text/text.h"

#include <math.h>

/* One of LDtk's levels. */
typedef struct {
    char *name, *identifier;
    json_t *layers;
    guint first, end; /* among the HkLevel's layers */
} Stage;

static void free_stage(void *data)
{
    Stage *stage = data;
    g_free(stage->name);
    g_free(stage->identifier);
    json_decref(stage->layers);
    g_free(stage);
}

static bool read_pair(const HkLdtk *ldtk, const json_t *node, const char *key, int *x, int *y)
{
    const json_t *pair = json_object_get(node, key);
    return (hk_ldtk_in_range(json_array_get(pair, 0), -HK_LDTK_FARTHEST, HK_LDTK_FARTHEST, x) &&
            hk_ldtk_in_range(json_array_get(pair, 1), -HK_LDTK_FARTHEST, HK_LDTK_FARTHEST, y)) ||
           hk_fail(ldtk->reader->error, "\"%s\" must be two whole numbers", key);
}

static json_t *parse(HkLdtk *ldtk, const void *data, size_t size, const char *path)
{
    GError **error = ldtk->reader->error;
    g_autofree char *text = hk_decode_text(data, size, path, error);
    if (text && (ldtk->values += hk_json_weight(text)) > HK_MAX_JSON_VALUES) {
        hk_fail(error, "%s: more values than the limit of %d", path, HK_MAX_JSON_VALUES);
        return NULL;
    }
    return text ? hk_json_parse(text, path, 0, error) : NULL;
}

static HkLayer *add_layer(const HkLdtk *ldtk, const Stage *stage, const json_t *node, const char *suffix)
{
    int width, height, grid, x, y;
    if (!hk_ldtk_int(ldtk, node, "__cWid", 1, G_MAXINT, &width) ||
        !hk_ldtk_int(ldtk, node, "__cHei", 1, G_MAXINT, &height) ||
        !hk_ldtk_int(ldtk, node, "__gridSize", 1, HK_MAX_IMAGE_SIDE, &grid) ||
        !hk_ldtk_int(ldtk, node, "__pxTotalOffsetX", -HK_LDTK_FARTHEST, HK_LDTK_FARTHEST, &x) ||
        !hk_ldtk_int(ldtk, node, "__pxTotalOffsetY", -HK_LDTK_FARTHEST, HK_LDTK_FARTHEST, &y))
        return NULL;
    g_autofree char *own = hk_clean_name(hk_ldtk_text(node, "__identifier"), "layer");
    g_autofree char *source = g_strconcat(stage->identifier, " ", own, suffix, NULL);
    g_autofree char *long_name = g_strconcat(stage->name, " ", own, suffix, NULL), *name = hk_clean_name(long_name, "");
    HkLayer *layer = hk_level_add_layer(ldtk->level, ldtk->level->layers->len == stage->first ? stage->name : name,
                                        source, width, height, grid, grid);
    if (layer) {
        layer->offset = (HkSpot){x, y};
        hk_marks_add_if_usual(layer->hints, *suffix ? NULL : own);
    }
    return layer;
}

static bool add_grid(const HkLdtk *ldtk, const Stage *stage, const json_t *node)
{
    const HkTileset *values = hk_ldtk_tileset(ldtk, node, "layerDefUid", true);
    HkLayer *layer = values ? add_layer(ldtk, stage, node, "") : NULL;
    if (!layer)
        return false;
    /* A layer's name speaks for all of its values, whatever some of them are called. */
    if (hk_marks_usual_flags(layer->hints) & HK_TILE_SOLID)
        hk_marks_add(layer->marks, "solid", true);
    const json_t *cells = json_object_get(node, "intGridCsv");
    if (json_array_size(cells) != (size_t)layer->width * (size_t)layer->height)
        return hk_fail(ldtk->reader->error, "its \"intGridCsv\" does not hold its %d cells%s",
                       layer->width * layer->height, cells ? "" : ". Save it again in LDtk 0.8 or later.");
    for (int i = 0; i < layer->width * layer->height; i++) {
        int value, x = i % layer->width, y = i / layer->width;
        if (!hk_ldtk_in_range(json_array_get(cells, (size_t)i), 0, HK_TILE_COUNT - 1, &value))
            return hk_fail(ldtk->reader->error, "cell %d,%d must be from 0 to the limit of %d", x, y,
                           HK_TILE_COUNT - 1);
        if (!hk_level_put(ldtk->level, layer, values, value, 0, x * layer->grid_width, y * layer->grid_height))
            return false;
    }
    return true;
}

/* They are listed from the bottom up. */
static bool add_tiles(const HkLdtk *ldtk, const Stage *stage, const json_t *node, const json_t *tiles, bool is_grid)
{
    const HkTileset *tileset = hk_ldtk_tileset(ldtk, node, "__tilesetDefUid", false);
    HkLayer *layer = tileset ? add_layer(ldtk, stage, node, is_grid ? " tiles" : "") : NULL;
    if (!layer)
        return false;
    layer->usual = tileset;
    layer->is_optional = is_grid || (ldtk->has_grid && !ldtk->reader->settings.layer);
    const json_t *definition = g_hash_table_lookup(ldtk->definitions, hk_ldtk_uid(node, "layerDefUid"));
    double spare = layer->grid_width - tileset->width;
    int across = (int)lround(spare * CLAMP(json_number_value(json_object_get(definition, "tilePivotX")), 0, 1));
    int down = (int)lround(spare * CLAMP(json_number_value(json_object_get(definition, "tilePivotY")), 0, 1));
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        int x, y, id, flips;
        if (!read_pair(ldtk, tile, "px", &x, &y) || !hk_ldtk_int(ldtk, tile, "t", 0, G_MAXINT, &id) ||
            !hk_ldtk_int(ldtk, tile, "f", 0, HK_TILE_FLIP_X | HK_TILE_FLIP_Y, &flips))
            return hk_fail_in(ldtk->reader->error, "tile %zu: ", i);
        /* A tile is flipped about the middle of its cell. */
        x += flips & HK_TILE_FLIP_X ? (int)spare - across : across;
        y += flips & HK_TILE_FLIP_Y ? (int)spare - down : down;
        if (!hk_level_put(ldtk->level, layer, tileset, id, flips, x, y))
            return false;
    }
    return true;
}

static bool is_of_type(const json_t *layer, const char *type)
{
    return g_str_equal(hk_ldtk_text(layer, "__type"), type);
}

/* A level lists its layers from the top down. */
static bool add_layers(const HkLdtk *ldtk, Stage *stage)
{
    const char *chosen = ldtk->reader->settings.layer;
    size_t count = json_array_size(stage->layers);
    stage->first = ldtk->level->layers->len;
    for (size_t i = 0; i < 2 * count; i++) {
        const json_t *node = json_array_get(stage->layers, i < count ? i : 2 * count - 1 - i);
        const json_t *tiles = json_object_get(node, is_of_type(node, "Tiles") ? "gridTiles" : "autoLayerTiles");
        bool is_grid = is_of_type(node, "IntGrid");
        if ((chosen && !g_str_equal(chosen, hk_ldtk_text(node, "__identifier"))) ||
            (i < count ? !is_grid : json_array_size(tiles) == 0))
            continue;
        if (!(i < count ? add_grid(ldtk, stage, node) : add_tiles(ldtk, stage, node, tiles, is_grid)))
            return hk_ldtk_fail_in(ldtk, "layer", hk_ldtk_text(node, "__identifier"));
    }
    stage->end = ldtk->level->layers->len;
    return true;
}

static void add_field(const HkLdtk *ldtk, HkMapObject *object, const json_t *field)
{
    const json_t *value = json_object_get(field, "__value");
    const char *type = strchr(hk_ldtk_text(field, "__type"), '.');
    double number = json_is_boolean(value)  ? json_is_true(value)
                    : json_is_number(value) ? json_number_value(value)
                                            : NAN;
    if (type && json_is_string(value)) {
        g_autofree char *key = g_strconcat(type + 1, ".", json_string_value(value), NULL);
        int place = GPOINTER_TO_INT(g_hash_table_lookup(ldtk->enums, key));
        number = place > 0 ? (double)(place - 1) : NAN;
    }
    if (!json_is_null(value))
        hk_level_set_value(ldtk->level, object, hk_ldtk_text(field, "__identifier"), number);
}

/* "px" is the place of its pivot. */
static bool add_entity(const HkLdtk *ldtk, const HkLayer *layer, const json_t *node, const json_t *entity)
{
    int x, y, width, height, offset_x, offset_y;
    if (!read_pair(ldtk, entity, "px", &x, &y) || !hk_ldtk_int(ldtk, entity, "width", 0, HK_LDTK_FARTHEST, &width) ||
        !hk_ldtk_int(ldtk, entity, "height", 0, HK_LDTK_FARTHEST, &height) ||
        !hk_ldtk_int(ldtk, node, "__pxTotalOffsetX", -HK_LDTK_FARTHEST, HK_LDTK_FARTHEST, &offset_x) ||
        !hk_ldtk_int(ldtk, node, "__pxTotalOffsetY", -HK_LDTK_FARTHEST, HK_LDTK_FARTHEST, &offset_y))
        return false;
    const json_t *pivot = json_object_get(entity, "__pivot"), *fields = json_object_get(entity, "fieldInstances");
    double left = x + offset_x - width * CLAMP(json_number_value(json_array_get(pivot, 0)), 0, 1);
    double top = y + offset_y - height * CLAMP(json_number_value(json_array_get(pivot, 1)), 0, 1);
    HkMapObject *object = NULL;
    if (!hk_level_add_object(ldtk->level, layer, hk_ldtk_text(entity, "__identifier"),
                             (HkExtent){left, top, left + width, top + height}, &object))
        return false;
    if (object) {
        g_autofree char *number = g_strdup_printf("#%u", layer->map->objects->len);
        object->source = hk_clean_name(hk_ldtk_text(entity, "iid"), number);
    }
    for (size_t i = 0; object && i < json_array_size(fields); i++)
        add_field(ldtk, object, json_array_get(fields, i));
    return true;
}

static bool add_entities(const HkLdtk *ldtk, const Stage *stage)
{
    const HkLayer *first = NULL;
    for (guint i = stage->end; i-- > stage->first;) {
        const HkLayer *layer = ldtk->level->layers->pdata[i];
        first = layer->map ? layer : first;
    }
    for (size_t i = json_array_size(stage->layers); i-- > 0;) {
        const json_t *node = json_array_get(stage->layers, i), *entities = json_object_get(node, "entityInstances");
        if (!first && json_array_size(entities) > 0)
            hk_reader_warn(ldtk->reader, "level %s gives no map, so its entities were left out", stage->identifier);
        for (size_t k = 0; first && k < json_array_size(entities); k++) {
            if (!add_entity(ldtk, first, node, json_array_get(entities, k)))
                return hk_ldtk_fail_in(ldtk, "entity", hk_ldtk_text(json_array_get(entities, k), "__identifier"));
        }
    }
    return true;
}

static json_t *open_level(HkLdtk *ldtk, const char *named)
{
    g_autofree char *path = hk_path_beside(ldtk->reader->path, named);
    g_autoptr(GError) missing = NULL;
    g_autoptr(GBytes) bytes = hk_reader_open(ldtk->reader, path, &missing);
    if (missing)
        hk_fail(ldtk->reader->error, "%s", missing->message);
    return bytes ? parse(ldtk, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), path) : NULL;
}

static bool add_stages(HkLdtk *ldtk, const json_t *levels, GHashTable *identifiers)
{
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *level = json_array_get(levels, i);
        const char *named = hk_ldtk_text(level, "externalRelPath");
        g_autoptr(json_t) own = *named && !json_is_array(json_object_get(level, "layerInstances"))
                                    ? open_level(ldtk, named)
                                    : json_incref((json_t *)level);
        if (!own)
            return hk_ldtk_fail_in(ldtk, "level", hk_ldtk_text(level, "identifier"));
        g_autofree char *identifier = hk_clean_name(hk_ldtk_text(level, "identifier"), "level");
        Stage *stage = g_new0(Stage, 1);
        stage->identifier = hk_names_take(identifiers, identifier);
        stage->layers = json_incref(json_object_get(own, "layerInstances"));
        g_ptr_array_add(ldtk->stages, stage);
        for (size_t k = 0; k < json_array_size(stage->layers); k++)
            ldtk->has_grid |= is_of_type(json_array_get(stage->layers, k), "IntGrid");
    }
    return true;
}

static bool read_project(HkLdtk *ldtk, const json_t *root)
{
    HkReader *reader = ldtk->reader;
    if (json_object_get(root, "layerInstances"))
        return hk_reader_fail(reader, "this is one level of an LDtk project. Import the project's .ldtk file.");
    hk_ldtk_index(ldtk, json_object_get(root, "defs"));
    g_autoptr(GHashTable) identifiers = hk_names_new();
    const json_t *worlds = json_object_get(root, "worlds");
    for (size_t i = 0; i <= json_array_size(worlds); i++) {
        if (!add_stages(ldtk, json_object_get(i == 0 ? root : json_array_get(worlds, i - 1), "levels"), identifiers))
            return false;
    }
    for (guint i = 0; i < ldtk->stages->len; i++) {
        Stage *stage = ldtk->stages->pdata[i];
        g_autofree char *both = g_strjoin(" ", reader->name, stage->identifier, NULL);
        stage->name = hk_clean_name(!reader->settings.name  ? stage->identifier
                                    : ldtk->stages->len > 1 ? both
                                                            : reader->name,
                                    "");
        if (!add_layers(ldtk, stage))
            return hk_ldtk_fail_in(ldtk, "level", stage->identifier);
    }
    if (ldtk->level->layers->len == 0)
        return hk_reader_fail(reader, "no level has an IntGrid layer or tiles%s",
                              reader->settings.layer ? " in a layer of that name" : "");
    if (!hk_level_build(ldtk->level))
        return false;
    for (guint i = 0; i < ldtk->stages->len; i++) {
        if (!add_entities(ldtk, ldtk->stages->pdata[i]))
            return hk_ldtk_fail_in(ldtk, "level", ((const Stage *)ldtk->stages->pdata[i])->identifier);
    }
    return true;
}

bool hk_read_ldtk(HkReader *reader)
{
    g_auto(HkLevel) level = hk_level(reader);
    g_autoptr(GHashTable) definitions = g_hash_table_new(NULL, NULL), tilesets = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) enums = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GPtrArray) stages = g_ptr_array_new_with_free_func(free_stage);
    HkLdtk ldtk = {reader, &level, definitions, tilesets, enums, .stages = stages};
    g_autoptr(json_t) root = parse(&ldtk, reader->data, reader->size, reader->path);
    return root && read_project(&ldtk, root);
}
