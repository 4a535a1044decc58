/* A Tiled map becomes a map for each tile layer, and a sprite for each tileset that a layer mainly uses.
 *
 * A cell is one byte, and a game's code may know its tiles by number. So the main tileset's tiles keep their numbers,
 * and empty cells, flipped tiles and other tilesets' tiles get numbers that are free. */
#include "sdk/import/names.h"
#include "sdk/import/tiled/layers.h"
#include "sdk/import/tiled/tileset.h"

enum { MOST_TILESETS = 256 };

#define FLIPS (HK_TILED_FLIP_X | HK_TILED_FLIP_Y | HK_TILED_FLIP_DIAGONAL)

typedef struct {
    HkTiled *tiled;
    int cell;
    GPtrArray *tilesets; /* HkTileset, by first id */
    HkTiledLayers layers;
    const HkTileset *main[HK_MAX_MAPS]; /* of each layer; NULL if it is empty */
    GHashTable *sprite_names, *map_names;
} Importer;

typedef struct {
    HkTileChoice tiles[HK_TILE_COUNT];
    bool used[HK_TILE_COUNT];
    int count;
    GHashTable *numbers; /* a cell to its tile number */
    GArray *extras;      /* the cells that need a free number, in the order met */
} Numbering;

static uint32_t significant(uint32_t cell)
{
    return cell & HK_TILED_ID ? cell & (HK_TILED_ID | FLIPS) : 0;
}

/* The index of the last tileset that starts at or before a cell's id, or -1. */
static int find_tileset(const GPtrArray *tilesets, uint32_t cell)
{
    int low = -1, high = (int)tilesets->len;
    while (high - low > 1) {
        int middle = (low + high) / 2;
        *(((const HkTileset *)tilesets->pdata[middle])->first_id <= (int)(cell & HK_TILED_ID) ? &low : &high) = middle;
    }
    return low;
}

static HkTileChoice find_tile(const Importer *importer, uint32_t cell)
{
    int index = find_tileset(importer->tilesets, cell);
    const HkTileset *set = index < 0 ? NULL : importer->tilesets->pdata[index];
    return (HkTileChoice){set, set ? (int)(cell & HK_TILED_ID) - set->first_id : 0, cell & FLIPS};
}

static const HkTiledLayer *layer_at(const Importer *importer, guint index)
{
    return &g_array_index(importer->layers.layers, HkTiledLayer, index);
}

static int cell_count(const Importer *importer)
{
    return importer->layers.width * importer->layers.height;
}

static bool find_main_tileset(Importer *importer, guint index)
{
    const HkTiledLayer *layer = layer_at(importer, index);
    int counts[MOST_TILESETS] = {0}, most = 0;
    for (int i = 0; i < cell_count(importer); i++) {
        if (!significant(layer->cells[i]))
            continue;
        int set = find_tileset(importer->tilesets, layer->cells[i]);
        if (set < 0)
            return hk_tiled_fail(importer->tiled, importer->tiled->reader->path, layer->node,
                                 "cell %d,%d has tile %u, which is in no tileset", i % importer->layers.width,
                                 i / importer->layers.width, layer->cells[i] & HK_TILED_ID);
        if (++counts[set] > most) {
            most = counts[set];
            importer->main[index] = importer->tilesets->pdata[set];
        }
    }
    return true;
}

static void note_cells(const Importer *importer, guint index, Numbering *numbering)
{
    const uint32_t *cells = layer_at(importer, index)->cells;
    for (int i = 0; i < cell_count(importer) && numbering->extras->len <= HK_TILE_COUNT; i++) {
        uint32_t cell = significant(cells[i]);
        if ((i > 0 && cells[i] == cells[i - 1]) || g_hash_table_contains(numbering->numbers, GUINT_TO_POINTER(cell)))
            continue;
        HkTileChoice tile = find_tile(importer, cell);
        g_hash_table_insert(numbering->numbers, GUINT_TO_POINTER(cell), GINT_TO_POINTER(tile.id));
        if (cell && tile.tileset == importer->main[index] && !tile.flips && tile.id < HK_TILE_COUNT) {
            numbering->used[tile.id] = true;
            numbering->count = MAX(numbering->count, tile.id + 1);
        } else {
            g_array_append_val(numbering->extras, cell);
        }
    }
}

/* After the tileset's own if there is room, and then in place of tiles that no cell uses, from the last down. */
static bool number_extras(const Importer *importer, const HkTileset *main, Numbering *numbering)
{
    HkReader *reader = importer->tiled->reader;
    int own = numbering->count;
    if (main && main->count > HK_TILE_COUNT)
        hk_reader_warn(reader, "tileset \"%s\": unused tiles after the first %d were left out", main->name,
                       HK_TILE_COUNT);
    for (guint i = 0; i < numbering->extras->len; i++) {
        uint32_t cell = g_array_index(numbering->extras, uint32_t, i);
        int number = numbering->count < HK_TILE_COUNT ? numbering->count++ : HK_TILE_COUNT - 1;
        while (number >= 0 && numbering->used[number])
            number--;
        if (number < 0)
            return hk_reader_fail(reader,
                                  "it uses more different tiles than the limit of %d, counting flipped ones and "
                                  "the empty cell. Try one --layer at a time.",
                                  HK_TILE_COUNT);
        HkTileChoice tile = numbering->tiles[number] = cell ? find_tile(importer, cell) : (HkTileChoice){0};
        numbering->used[number] = true;
        g_hash_table_insert(numbering->numbers, GUINT_TO_POINTER(cell), GINT_TO_POINTER(number));
        const char *instead = number < own ? ", in place of one that no cell uses" : "";
        if (tile.tileset)
            hk_reader_warn(reader, "tile %d of \"%s\"%s became tile %d%s", tile.id, tile.tileset->name,
                           tile.flips ? ", flipped," : "", number, instead);
        else if (main)
            hk_reader_warn(reader, "tileset \"%s\": empty cells became a blank tile %d%s", main->name, number, instead);
    }
    return true;
}

static void add_map(const Importer *importer, guint index, const Numbering *numbering, const HkSprite *tiles)
{
    HkReader *reader = importer->tiled->reader;
    const HkTiledLayer *layer = layer_at(importer, index);
    g_autofree char *layer_name = hk_clean_name(hk_tiled_text(layer->node, "name"), "layer");
    g_autofree char *wanted = index == 0 ? g_strdup(reader->name) : g_strjoin(" ", reader->name, layer_name, NULL);
    g_autofree char *name = hk_names_take(importer->map_names, wanted);
    HkMap *map =
        hk_project_add_map(reader->project, name, importer->cell, importer->layers.width, importer->layers.height);
    map->source = g_steal_pointer(&layer_name);
    map->tileset = g_strdup(tiles->name);
    size_t count = (size_t)cell_count(importer);
    uint8_t *cells = g_malloc(count);
    for (size_t i = 0; i < count; i++)
        cells[i] = (uint8_t)GPOINTER_TO_INT(
            g_hash_table_lookup(numbering->numbers, GUINT_TO_POINTER(significant(layer->cells[i]))));
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, count);
    hk_add_tile_flags(reader, map, numbering->tiles, numbering->count);
}

/* Adds every layer that has the same main tileset as layer `first`. */
static bool add_layers(const Importer *importer, guint first)
{
    const HkTileset *main = importer->main[first];
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    g_autoptr(GArray) extras = g_array_new(FALSE, FALSE, sizeof(uint32_t));
    Numbering numbering = {.count = main ? MIN(main->count, HK_TILE_COUNT) : 0, .numbers = numbers, .extras = extras};
    for (int i = 0; i < HK_TILE_COUNT; i++)
        numbering.tiles[i] = (HkTileChoice){main, i, 0};
    for (guint i = first; i < importer->layers.layers->len; i++) {
        if (importer->main[i] == main)
            note_cells(importer, i, &numbering);
    }
    g_autofree char *name = hk_names_take(importer->sprite_names, main ? main->name : "tiles");
    HkSprite *tiles =
        number_extras(importer, main, &numbering)
            ? hk_add_tiles(importer->tiled, name, numbering.tiles, numbering.count, importer->cell, importer->cell)
            : NULL;
    if (!tiles)
        return false;
    tiles->source = g_strdup(name);
    for (guint i = first; i < importer->layers.layers->len; i++) {
        if (importer->main[i] == main)
            add_map(importer, i, &numbering, tiles);
    }
    return true;
}

static int compare_tilesets(const void *a, const void *b)
{
    return (*(const HkTileset *const *)a)->first_id - (*(const HkTileset *const *)b)->first_id;
}

static bool read_tilesets(Importer *importer, const json_t *map)
{
    const json_t *list = json_object_get(map, "tilesets");
    if (json_array_size(list) > MOST_TILESETS)
        return hk_reader_fail(importer->tiled->reader, "it has more tilesets than the limit of %d", MOST_TILESETS);
    for (size_t i = 0; i < json_array_size(list); i++) {
        HkTileset *set = hk_tileset_read(importer->tiled, json_array_get(list, i));
        if (!set)
            return false;
        g_ptr_array_add(importer->tilesets, set);
    }
    g_ptr_array_sort(importer->tilesets, compare_tilesets);
    return true;
}

static bool add_maps(Importer *importer)
{
    guint count = importer->layers.layers->len;
    if (count == 0)
        return hk_reader_fail(importer->tiled->reader, "it has no tile layer");
    for (guint i = 0; i < count; i++) {
        if (!find_main_tileset(importer, i))
            return false;
        if (!importer->main[i] && importer->tilesets->len > 0)
            importer->main[i] = importer->tilesets->pdata[0];
    }
    for (guint i = 0; i < count; i++) {
        guint first = 0;
        while (importer->main[first] != importer->main[i])
            first++;
        if (first == i && !add_layers(importer, i))
            return false;
    }
    return true;
}

static bool read_map(HkTiled *tiled, const json_t *root)
{
    HkReader *reader = tiled->reader;
    int width = 0, height = 0;
    if (!hk_tiled_int(tiled, reader->path, root, "tilewidth", 1, HK_MAX_IMAGE_SIDE, &width) ||
        !hk_tiled_int(tiled, reader->path, root, "tileheight", 1, HK_MAX_IMAGE_SIDE, &height))
        return false;
    int cell = MAX(width, height) <= 8 ? 8 : 16;
    if (width != cell || height != cell)
        hk_reader_warn(reader, "its %dx%d cells became %dx%d", width, height, cell, cell);
    const char *orientation = hk_tiled_text(root, "orientation");
    if (orientation && !g_str_equal(orientation, "orthogonal"))
        hk_reader_warn(reader, "the map is %s, which was left out: its cells became a plain grid", orientation);

    g_autoptr(GPtrArray) tilesets = g_ptr_array_new_with_free_func(hk_tileset_free);
    g_autoptr(GHashTable) sprite_names = hk_names_new(), map_names = hk_names_new();
    Importer importer = {tiled, cell, tilesets, .sprite_names = sprite_names, .map_names = map_names};
    bool read =
        hk_tiled_read_layers(tiled, root, &importer.layers) && read_tilesets(&importer, root) && add_maps(&importer);
    hk_tiled_layers_clear(&importer.layers);
    return read;
}

/* Flags belong to maps, so a tileset that has any also becomes a map with each tile once. */
static void keep_flags(HkReader *reader, const HkSprite *sprite, const HkTileChoice *tiles, int count)
{
    bool fits = sprite->width == sprite->height && (sprite->width == 8 || sprite->width == 16);
    count = MIN(count, HK_TILE_COUNT);
    HkMap *map = hk_project_add_map(reader->project, sprite->name, fits ? sprite->width : 16, count, 1);
    map->tileset = fits ? g_strdup(sprite->name) : NULL;
    uint8_t cells[HK_TILE_COUNT], any = 0;
    hk_add_tile_flags(reader, map, tiles, count);
    for (int i = 0; i < count; i++) {
        cells[i] = (uint8_t)i;
        any |= map->tile_flags[i];
    }
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new(cells, (size_t)count);
    if (!any)
        g_ptr_array_set_size(reader->project->maps, 0);
}

static bool read_lone_tileset(HkTiled *tiled, const json_t *root)
{
    HkTileset *set = hk_tileset_read(tiled, root);
    if (!set)
        return false;
    g_autofree HkTileChoice *tiles = g_new(HkTileChoice, (size_t)set->count);
    for (int i = 0; i < set->count; i++)
        tiles[i] = (HkTileChoice){set, i, 0};
    HkSprite *sprite =
        set->count > 0 ? hk_add_tiles(tiled, tiled->reader->name, tiles, set->count, set->width, set->height) : NULL;
    if (sprite)
        keep_flags(tiled->reader, sprite, tiles, set->count);
    else if (set->count == 0)
        hk_reader_fail(tiled->reader, "the tileset has no tiles");
    hk_tileset_free(set);
    return sprite != NULL;
}

static void free_document(void *document)
{
    json_decref(document);
}

bool hk_read_tiled(HkReader *reader)
{
    g_autoptr(GHashTable) documents = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_document);
    HkTiled tiled = {reader, documents, 0};
    g_autoptr(json_t) root = hk_tiled_parse(&tiled, reader->data, reader->size, reader->path);
    if (!root)
        return false;
    if (g_strcmp0(hk_tiled_text(root, "type"), "template") == 0)
        return hk_reader_fail(reader, "this is a template. Import the tileset or the map that uses it.");
    bool is_map = json_object_get(root, "layers") || g_strcmp0(hk_tiled_text(root, "type"), "map") == 0;
    return is_map ? read_map(&tiled, root) : read_lone_tileset(&tiled, root);
}
