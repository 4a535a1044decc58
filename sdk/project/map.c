/* The keys of a map. */
#include "sdk/project/keys.h"

#include "sdk/project/validate.h"

enum { FIRST_OWN_FLAG = 2 };

static bool read_flag_names(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    json_t *names = NULL;
    if (!hk_json_child(json, key->name, JSON_ARRAY, &names, error))
        return false;
    if (json_array_size(names) > HK_TILE_FLAG_COUNT - FIRST_OWN_FLAG)
        return hk_fail(error, "\"flags\" names %zu; a game has %d of its own", json_array_size(names),
                       HK_TILE_FLAG_COUNT - FIRST_OWN_FLAG);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *name = json_array_get(names, i);
        if (!json_is_string(name) && !json_is_null(name))
            return hk_fail(error, "entry %zu of \"flags\" must be a name or null", i);
        map->flag_names[FIRST_OWN_FLAG + i] = g_strdup(json_string_value(name));
    }
    return true;
}

static void write_flag_names(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkMap *map = scope->object;
    int end = HK_TILE_FLAG_COUNT;
    while (end > FIRST_OWN_FLAG && !map->flag_names[end - 1])
        end--;
    hk_json_open(out, key->name, '[', HK_JSON_INLINE);
    for (int bit = FIRST_OWN_FLAG; bit < end; bit++) {
        if (map->flag_names[bit])
            hk_json_put_string(out, NULL, map->flag_names[bit]);
        else
            hk_json_put(out, NULL, "null");
    }
    hk_json_close_or_drop(out, ']');
}

typedef struct {
    const char *words[HK_TILE_FLAG_COUNT + 1];
} FlagWords;

/* Each flag's name in the file: its own, or "bit5". */
static FlagWords flag_words(const HkMap *map)
{
    FlagWords flags = {{"bit0", "bit1", "bit2", "bit3", "bit4", "bit5", "bit6", "bit7"}};
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        if (map->flag_names[bit])
            flags.words[bit] = map->flag_names[bit];
    }
    return flags;
}

static bool read_flags(const HkMap *map, const json_t *json, const char *name, uint8_t *flags, GError **error)
{
    unsigned set = 0;
    bool read = hk_json_word_set(json, name, flag_words(map).words, &set, error);
    *flags |= (uint8_t)set;
    return read;
}

static void write_flags(const HkMap *map, const char *name, uint8_t flags, HkJsonWriter *out)
{
    if (flags)
        hk_put_word_set(out, name, flag_words(map).words, flags);
}

static bool read_outside(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    return read_flags(map, json, key->name, &map->outside, error);
}

static void write_outside(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkMap *map = scope->object;
    write_flags(map, key->name, map->outside, out);
}

static int hex_pair(const char *text)
{
    if (!g_ascii_isxdigit(text[0]) || !g_ascii_isxdigit(text[1]))
        return -1;
    return g_ascii_xdigit_value(text[0]) << 4 | g_ascii_xdigit_value(text[1]);
}

static bool read_tiles(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    json_t *tiles = NULL, *flags;
    const char *name;
    if (!hk_json_child(json, key->name, JSON_OBJECT, &tiles, error))
        return false;
    json_object_foreach (tiles, name, flags) {
        int tile = hex_pair(name);
        if (tile < 0 || name[2])
            return hk_fail(error, "tiles: \"%s\" must be a tile's two hex digits, as in \"cells\"", name);
        if (!read_flags(map, tiles, name, &map->tile_flags[tile], error))
            return hk_fail_in(error, "tiles: ");
    }
    return true;
}

static void write_tiles(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkMap *map = scope->object;
    hk_json_open(out, key->name, '{', HK_JSON_LINES);
    for (unsigned tile = 0; tile < HK_TILE_COUNT; tile++) {
        char name[3];
        g_snprintf(name, sizeof name, "%02x", tile);
        write_flags(map, name, map->tile_flags[tile], out);
    }
    hk_json_close(out, '}');
}

static bool read_row(const char *row, int width, uint8_t *cells, GError **error)
{
    if (!row)
        return hk_fail(error, ": a row must be text, in quotes");
    int count = 0;
    for (; *(row += strspn(row, " \t")); row += 2, count++) {
        int tile = hex_pair(row);
        if (tile < 0)
            return hk_fail(error, ", cell %d: a cell is two hex digits", count);
        if (count < width)
            cells[count] = (uint8_t)tile;
    }
    return count == width || hk_fail(error, " has %d cells, but the map is %d wide", count, width);
}

static bool read_cells(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    json_t *rows = NULL;
    if (!hk_json_child(json, key->name, JSON_ARRAY, &rows, error) ||
        !hk_validate_range("the number of cells", map->width * map->height, 1, HK_MAX_MAP_CELLS, error))
        return false;
    if (json_array_size(rows) != (size_t)map->height)
        return hk_fail(error, "\"cells\" has %zu rows, but the map is %d high", json_array_size(rows), map->height);
    size_t size = (size_t)map->width * (size_t)map->height;
    uint8_t *cells = g_malloc(size);
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, size);
    for (int y = 0; y < map->height; y++) {
        if (!read_row(json_string_value(json_array_get(rows, (size_t)y)), map->width, cells + y * map->width, error))
            return hk_fail_in(error, "cells: row %d", y);
    }
    return true;
}

static void write_cells(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkMap *map = scope->object;
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    hk_json_open(out, key->name, '[', HK_JSON_LINES);
    for (int y = 0; y < map->height; y++)
        hk_put_hex(out, NULL, cells + y * map->width, map->width);
    hk_json_close(out, ']');
}

static void init_map(void *object)
{
    HkMap *map = object;
    map->flag_names[0] = g_strdup("solid");
    map->flag_names[1] = g_strdup("one_way");
}

static const HkKey map_keys[] = {
    {HK_KEY("name", TEXT, HkMap, name), .required = true},
    {HK_KEY("cell", INT, HkMap, cell), .required = true},
    {HK_KEY("size", PAIR, HkMap, width), .words = HK_WORDS("the width", "the height"), .least = 1,
     .most = HK_MAX_MAP_SIDE, .required = true},
    {HK_KEY("tileset", TEXT, HkMap, tileset)},
    {HK_KEY("source", PATH, HkMap, source)},
    {HK_KEY("last_import", PATH, HkMap, last_import)},
    {HK_KEY("flags", TEXT, HkMap, flag_names), .read = read_flag_names, .write = write_flag_names},
    {HK_KEY("tiles", PLAIN, HkMap, tile_flags), .read = read_tiles, .write = write_tiles},
    {HK_KEY("outside", PLAIN, HkMap, outside), .read = read_outside, .write = write_outside},
    {HK_KEY("objects", LIST, HkMap, objects), .table = &hk_object_keys, .most = HK_MAX_OBJECTS},
    {HK_KEY("cells", BYTES, HkMap, cells), .read = read_cells, .write = write_cells, .required = true},
};
const HkKeyTable hk_map_keys = {HK_ROWS(map_keys), .size = sizeof(HkMap), .what = "map", .init = init_map};

HkMap *hk_project_add_map(HkProject *project, const char *name, int cell, int width, int height)
{
    HkMap *map = hk_keys_add(&hk_map_keys, project->maps);
    map->name = g_strdup(name);
    map->cell = cell;
    map->width = width;
    map->height = height;
    /* A size beyond the limits gets no memory, and validation reports it. */
    bool fits = width > 0 && height > 0 && (gint64)width * height <= HK_MAX_MAP_CELLS;
    size_t count = fits ? (size_t)width * (size_t)height : 0;
    map->cells = g_bytes_new_take(g_malloc0(count), count);
    return map;
}

HkMap *hk_project_add_map_copy(HkProject *project, const HkMap *map)
{
    return hk_keys_add_copy(&hk_map_keys, project->maps, map);
}
