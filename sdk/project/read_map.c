#include "sdk/project/read.h"

#include "sdk/project/validate.h"

const char *hk_map_flag_word(const HkMap *map, int bit)
{
    static const char *const unnamed[] = {"bit0", "bit1", "bit2", "bit3", "bit4", "bit5", "bit6", "bit7"};
    return map->flag_names[bit] ? map->flag_names[bit] : unnamed[bit];
}

static bool read_flag_names(HkMap *map, const json_t *json, GError **error)
{
    json_t *names = NULL;
    if (!hk_json_child(json, "flags", JSON_ARRAY, &names, error))
        return false;
    if (json_array_size(names) > HK_TILE_FLAG_COUNT - HK_FIRST_OWN_FLAG)
        return hk_fail(error, "\"flags\" names %zu; a game has %d of its own", json_array_size(names),
                       HK_TILE_FLAG_COUNT - HK_FIRST_OWN_FLAG);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const json_t *name = json_array_get(names, i);
        if (!json_is_string(name) && !json_is_null(name))
            return hk_fail(error, "entry %zu of \"flags\" must be a name or null", i);
        map->flag_names[HK_FIRST_OWN_FLAG + i] = g_strdup(json_string_value(name));
    }
    return true;
}

static bool read_flags(const HkMap *map, const json_t *json, const char *key, uint8_t *flags, GError **error)
{
    const char *words[HK_TILE_FLAG_COUNT + 1] = {0};
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++)
        words[bit] = hk_map_flag_word(map, bit);
    unsigned set = 0;
    bool read = hk_json_word_set(json, key, words, &set, error);
    *flags |= (uint8_t)set;
    return read;
}

static int hex_pair(const char *text)
{
    if (!g_ascii_isxdigit(text[0]) || !g_ascii_isxdigit(text[1]))
        return -1;
    return g_ascii_xdigit_value(text[0]) << 4 | g_ascii_xdigit_value(text[1]);
}

static bool read_tiles(HkMap *map, const json_t *json, GError **error)
{
    json_t *tiles = NULL, *flags;
    const char *key;
    if (!hk_json_child(json, "tiles", JSON_OBJECT, &tiles, error))
        return false;
    json_object_foreach (tiles, key, flags) {
        int tile = hex_pair(key);
        if (tile < 0 || key[2])
            return hk_fail(error, "tiles: \"%s\" must be a tile's two hex digits, as in \"cells\"", key);
        if (!read_flags(map, tiles, key, &map->tile_flags[tile], error))
            return hk_fail_in(error, "tiles: ");
    }
    return true;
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

static bool read_cells(HkMap *map, const json_t *json, GError **error)
{
    json_t *rows = NULL;
    if (!hk_json_child(json, "cells", JSON_ARRAY, &rows, error) ||
        !hk_validate_range("size: the width", map->width, 1, HK_MAX_MAP_SIDE, error) ||
        !hk_validate_range("size: the height", map->height, 1, HK_MAX_MAP_SIDE, error) ||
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

bool hk_read_map(HkProject *project, const json_t *json, size_t index, GError **error)
{
    HkMap *map = hk_project_add_map(project, NULL, 0, 0, 0);
    return (hk_json_object(json,
                           HK_WORDS("name", "cell", "size", "tileset", "source", "flags", "tiles", "outside", "cells"),
                           HK_WORDS("name", "cell", "size", "cells"), error) &&
            hk_json_string(json, "name", &map->name, error) && hk_json_int(json, "cell", &map->cell, error) &&
            hk_json_pair(json, "size", &map->width, &map->height, error) &&
            hk_json_string(json, "tileset", &map->tileset, error) &&
            hk_json_path(json, "source", &map->source, error) && read_flag_names(map, json, error) &&
            read_tiles(map, json, error) && read_flags(map, json, "outside", &map->outside, error) &&
            read_cells(map, json, error)) ||
           hk_fail_in_part(error, "map", json, index);
}
