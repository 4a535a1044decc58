/* The keys of a map. */
#include "sdk/project/keys.h"

#include "sdk/project/binding.h"
#include "sdk/project/validate.h"

enum { FIRST_OWN_FLAG = 2, SHORTEST_RANGE = 8 };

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
        int first, last;
        uint8_t set = 0;
        if (!hk_parse_byte_range(name, &first, &last, error) || !read_flags(map, tiles, name, &set, error))
            return hk_fail_in(error, "tiles: ");
        for (int tile = first; tile <= last; tile++)
            map->tile_flags[tile] |= set;
    }
    return true;
}

static void write_tiles(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkMap *map = scope->object;
    hk_json_open(out, key->name, '{', HK_JSON_LINES);
    for (int first = 0, last; first < HK_TILE_COUNT; first = last + 1) {
        for (last = first; last + 1 < HK_TILE_COUNT && map->tile_flags[last + 1] == map->tile_flags[first];)
            last++;
        last = last - first + 1 < SHORTEST_RANGE ? first : last;
        g_autofree char *name = hk_byte_range_text(first, last);
        write_flags(map, name, map->tile_flags[first], out);
    }
    hk_json_close(out, '}');
}

static bool read_bits(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    json_t *masks = NULL, *mask;
    const char *name;
    if (!hk_json_child(json, key->name, JSON_OBJECT, &masks, error))
        return false;
    FlagWords flags = flag_words(map);
    json_object_foreach (masks, name, mask) {
        int flag = 0;
        while (flag < HK_TILE_FLAG_COUNT && !g_str_equal(flags.words[flag], name))
            flag++;
        if (flag == HK_TILE_FLAG_COUNT || json_integer_value(mask) < 1 || json_integer_value(mask) > UINT8_MAX)
            return hk_fail(
                error, "masks: \"%s\" must be one of the map's flags, with its bits as a number from 1 to 255", name);
        map->flag_bits[flag] = (uint8_t)json_integer_value(mask);
    }
    return true;
}

static void write_bits(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkMap *map = scope->object;
    hk_json_open(out, key->name, '{', HK_JSON_INLINE);
    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; flag++)
        if (map->flag_bits[flag])
            hk_json_put(out, flag_words(map).words[flag], "%d", map->flag_bits[flag]);
    hk_json_close_or_drop(out, '}');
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

/* The map starts blank, and a bound one may stay so. */
static bool read_size(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    if (!hk_key_read(scope, key, json, error) ||
        !hk_validate_range("the width", map->width, 1, HK_MAX_MAP_SIDE, error) ||
        !hk_validate_range("the height", map->height, 1, HK_MAX_MAP_SIDE, error) ||
        !hk_validate_range("the number of cells", map->width * map->height, 1, HK_MAX_MAP_CELLS, error))
        return false;
    const json_t *bind = json_object_get(json, "bind");
    if (!json_object_get(bind, "cells") && !json_object_get(bind, "routine") &&
        !json_is_array(json_object_get(json, "cells")))
        return hk_fail(error, "\"cells\" is missing, or is not a list of rows");
    size_t size = (size_t)map->width * (size_t)map->height;
    g_clear_pointer(&map->cells, g_bytes_unref);
    map->cells = g_bytes_new_take(g_malloc0(size), size);
    return true;
}

static bool read_cells(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    json_t *rows = NULL;
    if (!hk_json_child(json, key->name, JSON_ARRAY, &rows, error))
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
    size_t size;
    const uint8_t *cells = g_bytes_get_data(map->cells, &size);
    if (hk_map_is_bound(map) && cells[0] == 0 && memcmp(cells, cells + 1, size - 1) == 0)
        return;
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

static const HkKey bind_keys[] = {
    {HK_KEY("cells", TEXT, HkMap, bound_cells), .check = hk_validate_address},
    {HK_KEY("across", INT, HkMap, across), .least = 1, .most = HK_MAX_MAP_SIDE},
    {HK_KEY("down", INT, HkMap, down), .least = 1, .most = HK_MAX_MAP_SIDE},
    {HK_KEY("routine", TEXT, HkMap, bound_routine), .check = hk_validate_address},
    {HK_KEY("flags", TEXT, HkMap, bound_flags), .check = hk_validate_address},
};

static const HkKey map_keys[] = {
    {HK_KEY("name", TEXT, HkMap, name), .required = true},
    {HK_KEY("cell", INT, HkMap, cell), .required = true},
    {HK_KEY("size", PAIR, HkMap, width), .words = HK_WORDS("the width", "the height"), .least = 1,
     .most = HK_MAX_MAP_SIDE, .read = read_size, .required = true},
    {HK_KEY("origin", PAIR, HkMap, origin_x), .words = HK_WORDS("the origin's x", "the origin's y"), .least = -255,
     .most = 255},
    {HK_KEY("tileset", TEXT, HkMap, tileset)},
    {HK_KEY("source", PATH, HkMap, source)},
    {HK_KEY("source_options", PATH, HkMap, source_options)},
    {HK_KEY("last_import", PATH, HkMap, last_import)},
    {HK_KEY("flags", TEXT, HkMap, flag_names), .read = read_flag_names, .write = write_flag_names},
    {HK_KEY("tiles", PLAIN, HkMap, tile_flags), .read = read_tiles, .write = write_tiles},
    {HK_KEY("masks", PLAIN, HkMap, flag_bits), .read = read_bits, .write = write_bits},
    {HK_KEY("shapes", BYTES, HkMap, shapes), .read = hk_read_shapes, .write = hk_write_shapes},
    {HK_KEY("outside", PLAIN, HkMap, outside), .read = read_outside, .write = write_outside},
    {HK_SECTION("bind", bind_keys)},
    {HK_KEY("objects", LIST, HkMap, objects), .table = &hk_object_keys, .most = HK_MAX_OBJECTS},
    {HK_KEY("cells", BYTES, HkMap, cells), .read = read_cells, .write = write_cells},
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

bool hk_map_is_bound(const HkMap *map)
{
    return map->bound_cells || map->bound_routine;
}

int hk_map_stride(const HkMap *map, bool down)
{
    return down ? (map->down ? map->down : map->width) : MAX(map->across, 1);
}

uint8_t hk_map_game_flags(const HkMap *map, uint8_t flags)
{
    uint8_t all = 0, mapped = 0;
    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; flag++) {
        all |= map->flag_bits[flag];
        mapped |= flags >> flag & 1 ? map->flag_bits[flag] : 0;
    }
    return all ? mapped : flags;
}

uint8_t hk_map_known_flags(const HkMap *map)
{
    uint8_t known = 0;
    for (int flag = 0; flag < HK_TILE_FLAG_COUNT; flag++)
        known |= (uint8_t)((hk_map_game_flags(map, (uint8_t)(1 << flag)) != 0) << flag);
    return known;
}
