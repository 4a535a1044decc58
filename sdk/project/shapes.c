/* The shapes of a map's tiles, and how the file spells them. */
#include "sdk/project/keys.h"

#include "sdk/project/binding.h"
#include "sdk/text/error.h"

const HkTileShape *hk_map_shape(const HkMap *map, int tile)
{
    const HkTileShape *shapes = map->shapes ? g_bytes_get_data(map->shapes, NULL) : NULL;
    return shapes && shapes[tile].bottom[0] ? &shapes[tile] : NULL;
}

void hk_map_set_shape(HkMap *map, int tile, const HkTileShape *shape)
{
    HkTileShape tidy = {0};
    bool whole = true, any = false;
    for (int x = 0; shape && x < MIN(map->cell, HK_MAX_CELL); x++) {
        int bottom = MIN(shape->bottom[x], map->cell);
        bool empty = shape->top[x] >= bottom;
        tidy.top[x] = (uint8_t)(empty ? map->cell : shape->top[x]);
        tidy.bottom[x] = (uint8_t)(empty ? map->cell : bottom);
        whole &= tidy.top[x] == 0 && tidy.bottom[x] == map->cell;
    }
    size_t size = HK_TILE_COUNT * sizeof tidy;
    HkTileShape *shapes = map->shapes ? g_bytes_unref_to_data(map->shapes, &size) : g_malloc0(size);
    shapes[tile] = whole ? (HkTileShape){0} : tidy;
    for (int i = 0; i < HK_TILE_COUNT; i++)
        any |= shapes[i].bottom[0] != 0;
    map->shapes = g_bytes_new_take(shapes, size);
    if (!any)
        g_clear_pointer(&map->shapes, g_bytes_unref);
}

static bool read_numbers(const json_t *list, const char *name, int count, int most, int *numbers, GError **error)
{
    bool good = json_array_size(list) == (size_t)count;
    for (int i = 0; good && i < count; i++) {
        const json_t *number = json_array_get(list, (size_t)i);
        good = json_is_integer(number) && json_integer_value(number) >= 0 && json_integer_value(number) <= most;
        numbers[i] = (int)json_integer_value(number);
    }
    return good || hk_fail(error, "\"%s\" must be a list of %d numbers from 0 to %d", name, count, most);
}

static bool read_shape(const json_t *json, int cell, HkTileShape *shape, GError **error)
{
    const json_t *floor = json_object_get(json, "floor"), *ceiling = json_object_get(json, "ceiling"),
                 *rect = json_object_get(json, "rect"), *top = json_object_get(json, "top"),
                 *bottom = json_object_get(json, "bottom");
    if (top && bottom ? json_object_size(json) != 2 : json_object_size(json) != 1 || !(floor || ceiling || rect))
        return hk_fail(error, "a shape has one of \"floor\", \"ceiling\" and \"rect\", or else \"top\" and \"bottom\"");
    int a[HK_MAX_CELL] = {0}, b[HK_MAX_CELL] = {0};
    if (rect  ? !read_numbers(rect, "rect", 4, cell, a, error)
        : top ? !read_numbers(top, "top", cell, cell, a, error) || !read_numbers(bottom, "bottom", cell, cell, b, error)
              : !read_numbers(floor ? floor : ceiling, floor ? "floor" : "ceiling", cell, cell, a, error))
        return false;
    if (rect && (a[0] + a[2] > cell || a[1] + a[3] > cell))
        return hk_fail(error, "\"rect\" is x, y, width and height, and must lie inside the cell");
    for (int x = 0; x < cell; x++) {
        bool in_rect = x >= a[0] && x < a[0] + a[2];
        shape->top[x] = (uint8_t)(floor ? cell - a[x] : ceiling ? 0 : rect ? a[1] : a[x]);
        shape->bottom[x] = (uint8_t)(floor ? cell : ceiling ? a[x] : rect ? (in_rect ? a[1] + a[3] : 0) : b[x]);
    }
    return true;
}

bool hk_read_shapes(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    HkMap *map = scope->object;
    json_t *shapes = NULL, *value;
    const char *name;
    if (!hk_json_child(json, key->name, JSON_OBJECT, &shapes, error))
        return false;
    if (map->cell != 8 && map->cell != 16)
        return true; /* which validation reports */
    json_object_foreach (shapes, name, value) {
        int first, last;
        HkTileShape shape = {0};
        if (!hk_parse_byte_range(name, &first, &last, error))
            return hk_fail_in(error, "shapes: ");
        if (!read_shape(value, map->cell, &shape, error))
            return hk_fail_in(error, "shapes: %s: ", name);
        for (int tile = first; tile <= last; tile++)
            hk_map_set_shape(map, tile, &shape);
    }
    return true;
}

static void write_numbers(HkJsonWriter *out, const char *name, const int *numbers, int count)
{
    hk_json_open(out, name, '[', HK_JSON_INLINE);
    for (int i = 0; i < count; i++)
        hk_json_put(out, NULL, "%d", numbers[i]);
    hk_json_close(out, ']');
}

static void write_shape(const HkTileShape *shape, int cell, HkJsonWriter *out)
{
    int top[HK_MAX_CELL], bottom[HK_MAX_CELL], height[HK_MAX_CELL], rect[4] = {0};
    bool is_floor = true, is_ceiling = true, is_rect = true;
    for (int x = 0; x < cell; x++) {
        top[x] = shape->top[x];
        bottom[x] = shape->bottom[x];
        height[x] = bottom[x] - top[x];
        if (height[x] == 0)
            continue;
        if (rect[2] == 0)
            memcpy(rect, (int[]){x, top[x], 0, height[x]}, sizeof rect);
        is_floor &= bottom[x] == cell;
        is_ceiling &= top[x] == 0;
        is_rect &= x == rect[0] + rect[2]++ && top[x] == rect[1] && height[x] == rect[3];
    }
    if (is_rect) {
        write_numbers(out, "rect", rect, 4);
    } else if (is_floor || is_ceiling) {
        write_numbers(out, is_floor ? "floor" : "ceiling", height, cell);
    } else {
        write_numbers(out, "top", top, cell);
        write_numbers(out, "bottom", bottom, cell);
    }
}

void hk_write_shapes(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    const HkMap *map = scope->object;
    if (!map->shapes)
        return;
    hk_json_open(out, key->name, '{', HK_JSON_LINES);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (!hk_map_shape(map, tile))
            continue;
        g_autofree char *name = hk_byte_range_text(tile, tile);
        hk_json_open(out, name, '{', HK_JSON_INLINE);
        write_shape(hk_map_shape(map, tile), map->cell, out);
        hk_json_close(out, '}');
    }
    hk_json_close(out, '}');
}
