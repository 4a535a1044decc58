/* Makes a level's maps and sprites. */
#include "sdk/import/level/tiles.h"

#include "sdk/import/names.h"

#include <math.h>

typedef struct {
    HkLevel *level;
    const HkTileset *main[HK_MAX_MAPS]; /* of each layer; NULL if the file has none */
    GHashTable *sprite_names, *map_names;
} Builder;

/* Adds to `counts`, by tileset, the pieces that the layer's cells show. */
static void count_pieces(const HkLevel *level, const HkLayer *layer, gint64 *counts)
{
    g_autofree int *uses = g_new0(int, level->stacks->len);
    for (int i = 0; i < layer->width * layer->height; i++)
        uses[layer->cells[i]]++;
    for (guint id = level->stacks->len - 1; id > 0; id--) {
        const HkStack *stack = level->stacks->pdata[id];
        counts[stack->piece.tileset->index] += uses[id];
        uses[stack->below] += uses[id];
    }
}

static const HkTileset *find_main_tileset(const HkLevel *level, const HkLayer *layer)
{
    g_autofree gint64 *counts = g_new0(gint64, level->tilesets->len + 1);
    count_pieces(level, layer, counts);
    const HkTileset *main = layer->usual;
    for (guint i = 0; i < level->tilesets->len; i++)
        main = counts[i] > (main ? counts[main->index] : 0) ? level->tilesets->pdata[i] : main;
    return main;
}

static int compare_tilesets(const void *a, const void *b)
{
    const HkTileset *first = *(const HkTileset *const *)a, *second = *(const HkTileset *const *)b;
    int order = g_strcmp0(first->path, second->path);
    return order ? order : strcmp(first->name, second->name);
}

/* In an order that other levels agree on. */
static void list_tilesets(const HkTiling *tiling, const HkTileset *main)
{
    const GPtrArray *all = tiling->level->tilesets;
    g_autofree gint64 *counts = g_new0(gint64, all->len + 1);
    for (guint i = 0; i < tiling->layers->len; i++)
        count_pieces(tiling->level, tiling->layers->pdata[i], counts);
    for (guint i = 0; i < all->len; i++) {
        if (counts[i] > 0 && all->pdata[i] != main)
            g_ptr_array_add(tiling->tilesets, all->pdata[i]);
    }
    g_ptr_array_sort(tiling->tilesets, compare_tilesets);
    if (main)
        g_ptr_array_insert(tiling->tilesets, 0, (void *)main);
}

static void set_origin(HkReader *reader, const HkLayer *layer)
{
    HkMap *map = layer->map;
    double x = round(layer->offset.x * map->cell / layer->grid_width),
           y = round(layer->offset.y * map->cell / layer->grid_height);
    if (MAX(fabs(x), fabs(y)) > UINT8_MAX) {
        hk_reader_warn(reader, "layer \"%s\": its offset was left out, since a map's origin is within %d pixels of 0,0",
                       layer->source, UINT8_MAX);
        return;
    }
    map->origin_x = (int)x;
    map->origin_y = (int)y;
}

static void add_map(const Builder *builder, const HkTiling *tiling, HkLayer *layer, const HkSprite *tiles)
{
    HkReader *reader = builder->level->reader;
    g_autofree char *name = hk_names_take(builder->map_names, layer->name);
    HkMap *map = layer->map =
        hk_project_add_map(reader->project, name, hk_layer_cell(layer), layer->width, layer->height);
    map->source = g_strdup(layer->source);
    map->tileset = g_strdup(tiles->name);
    set_origin(reader, layer);
    g_autofree uint8_t *numbers = g_malloc0(builder->level->stacks->len);
    for (int number = 0; number < tiling->count; number++)
        numbers[tiling->stacks[number]] = (uint8_t)number;
    size_t count = (size_t)layer->width * (size_t)layer->height;
    uint8_t *cells = g_malloc(count);
    for (size_t i = 0; i < count; i++)
        cells[i] = numbers[layer->cells[i]];
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, count);
}

static bool leave_out_or_fail(const HkTiling *tiling)
{
    HkReader *reader = tiling->level->reader;
    for (guint i = 0; i < tiling->layers->len; i++) {
        if (!((const HkLayer *)tiling->layers->pdata[i])->is_optional)
            return tiling->known
                       ? hk_reader_fail(
                             reader, "with the other maps of \"%s\", it uses more different tiles than the limit of %d",
                             tiling->known->name, HK_TILE_COUNT)
                       : hk_fail_too_many_tiles(reader);
    }
    hk_reader_warn(
        reader,
        "the layers of \"%s\" were left out, since they make over %d different tiles. Try one --layer at a time.",
        ((const HkTileset *)tiling->tilesets->pdata[0])->name, HK_TILE_COUNT);
    return true;
}

static bool build_layers(const Builder *builder, GPtrArray *layers, const HkTileset *main, const char *wanted)
{
    const HkLayer *first = layers->pdata[0];
    int stacks[HK_TILE_COUNT], cell = hk_layer_cell(first);
    g_autoptr(GPtrArray) tilesets = g_ptr_array_new();
    HkTiling tiling = {builder->level,     layers, tilesets, first->grid_width,
                       first->grid_height, cell,   cell,     .stacks = stacks};
    if (first->grid_width != cell || first->grid_height != cell)
        hk_reader_warn(builder->level->reader, "its %dx%d cells, and all on them, were scaled to %dx%d",
                       first->grid_width, first->grid_height, cell, cell);
    list_tilesets(&tiling, main);
    g_autofree char *name = hk_find_shared_tiles(&tiling, wanted, builder->sprite_names);
    if (!hk_number_tiles(&tiling))
        return false;
    if (tiling.count == 0)
        return leave_out_or_fail(&tiling);
    HkSprite *tiles = hk_draw_tiles(&tiling, name);
    if (!tiles)
        return false;
    tiles->source = g_strdup(name);
    hk_note_shared_tiles(&tiling, tiles);
    for (guint i = 0; i < layers->len; i++)
        add_map(builder, &tiling, layers->pdata[i], tiles);
    return hk_flag_tiles(&tiling);
}

bool hk_level_build(HkLevel *level)
{
    g_autoptr(GHashTable) sprite_names = hk_names_new(), map_names = hk_names_new();
    Builder builder = {level, .sprite_names = sprite_names, .map_names = map_names};
    HkLayer *const *layers = (HkLayer *const *)level->layers->pdata;
    bool done[HK_MAX_MAPS] = {0};
    for (guint i = 0; i < level->layers->len; i++)
        builder.main[i] = find_main_tileset(level, layers[i]);
    for (guint first = 0; first < level->layers->len; first++) {
        g_autoptr(GPtrArray) alike = g_ptr_array_new();
        for (guint i = first; i < level->layers->len; i++) {
            if (done[i] || builder.main[i] != builder.main[first] ||
                layers[i]->grid_width != layers[first]->grid_width ||
                layers[i]->grid_height != layers[first]->grid_height)
                continue;
            done[i] = true;
            g_ptr_array_add(alike, layers[i]);
        }
        const HkTileset *main = builder.main[first];
        if (alike->len > 0 && !build_layers(&builder, alike, main, main ? main->name : "tiles"))
            return false;
    }
    return true;
}

static bool has_flags(const HkMap *map)
{
    return memcmp(map->tile_flags, (uint8_t[HK_TILE_COUNT]){0}, sizeof map->tile_flags) != 0;
}

/* A tileset that a map can use whole becomes the sprite that its maps share. */
static bool build_usual_tileset(HkLevel *level, const HkTileset *tileset)
{
    g_autoptr(GHashTable) sprite_names = hk_names_new(), map_names = hk_names_new();
    Builder builder = {level, .sprite_names = sprite_names, .map_names = map_names};
    if (!build_layers(&builder, level->layers, tileset, level->reader->name))
        return false;
    g_clear_pointer(&((HkSprite *)level->reader->project->sprites->pdata[0])->source, g_free);
    return true;
}

static bool build_other_tileset(HkLevel *level, HkLayer *layer, HkTileset *tileset, int *stacks)
{
    g_autoptr(GPtrArray) tilesets = g_ptr_array_new(), none = g_ptr_array_new();
    g_ptr_array_add(tilesets, tileset);
    HkTiling tiling = {level,           none,           tilesets,        tileset->width,
                       tileset->height, tileset->width, tileset->height, tileset->count,
                       .stacks = stacks};
    HkSprite *sprite = hk_draw_tiles(&tiling, level->reader->name);
    if (!sprite)
        return false;
    g_autoptr(GHashTable) map_names = hk_names_new();
    tiling.count = layer->width;
    tiling.layers = level->layers;
    add_map(&(Builder){level, .map_names = map_names}, &tiling, layer, sprite);
    if (sprite->width != layer->map->cell || sprite->height != layer->map->cell)
        g_clear_pointer(&layer->map->tileset, g_free);
    return hk_flag_tiles(&tiling);
}

bool hk_level_build_tileset(HkLevel *level, HkTileset *tileset)
{
    HkReader *reader = level->reader;
    HkLayer *layer = hk_level_add_layer(level, reader->name, NULL, MIN(tileset->count, HK_TILE_COUNT), 1,
                                        tileset->width, tileset->height);
    bool is_usual = tileset->count <= HK_TILE_COUNT && tileset->width == hk_layer_cell(layer) &&
                    tileset->height == tileset->width && tileset->offset_x == 0 && tileset->offset_y == 0;
    tileset->offset_x = tileset->offset_y = 0;
    g_autofree int *stacks = g_new(int, (size_t)tileset->count);
    for (int id = 0; id < tileset->count; id++) {
        const HkStack *stack = hk_level_stack(
            level, 0, (HkPiece){tileset, id, .grid_width = tileset->width, .grid_height = tileset->height});
        if (!stack)
            return false;
        stacks[id] = stack->id;
        if (id < layer->width)
            layer->cells[id] = (uint16_t)stack->id;
    }
    if (!(is_usual ? build_usual_tileset(level, tileset) : build_other_tileset(level, layer, tileset, stacks)))
        return false;
    /* Flags belong to maps, so the map is there only for those. */
    if (!has_flags(layer->map))
        g_ptr_array_set_size(reader->project->maps, 0);
    return true;
}
