#include "sdk/project/placed.h"

#include "sdk/project/validate.h"

const HkPlacedTile *hk_frame_tiles(const HkFrame *frame, int *count)
{
    size_t size = 0;
    const HkPlacedTile *tiles = frame && frame->tiles ? g_bytes_get_data(frame->tiles, &size) : NULL;
    *count = (int)(size / sizeof *tiles);
    return tiles;
}

HkPattern hk_placed_pattern(const HkPlacedTile *tile)
{
    HkPattern pattern = {.width = 8, .height = tile->height};
    for (int y = 0; y < pattern.height; y++) {
        const uint8_t *row = tile->chr + y / 8 * HK_PLACED_TILE_BYTES + y % 8;
        for (int x = 0; x < 8; x++)
            pattern.pixels[y][x] = (uint8_t)((row[0] >> (7 - x) & 1) | (row[8] >> (7 - x) & 1) << 1);
    }
    return pattern;
}

void hk_frame_take_tiles(HkFrame *frame, const HkFrame *from, int dx, int dy)
{
    int count;
    const HkPlacedTile *old = hk_frame_tiles(from, &count);
    HkPlacedTile *tiles = g_memdup2(old, (size_t)count * sizeof *old);
    for (int i = 0; i < count; i++) {
        tiles[i].x = (int16_t)CLAMP(tiles[i].x + dx, -HK_FARTHEST, HK_FARTHEST);
        tiles[i].y = (int16_t)CLAMP(tiles[i].y + dy, -HK_FARTHEST, HK_FARTHEST);
    }
    g_bytes_unref(frame->tiles);
    frame->tiles = tiles ? g_bytes_new_take(tiles, (size_t)count * sizeof *old) : NULL;
}

/* "x y attributes chr", the last two in hex. */
static bool read_tile(const char *text, HkPlacedTile *tile)
{
    g_auto(GStrv) words = g_strsplit(text ? text : "", " ", 5);
    gint64 x, y, attributes;
    if (g_strv_length(words) != 4 || !g_ascii_string_to_signed(words[0], 10, -HK_FARTHEST, HK_FARTHEST, &x, NULL) ||
        !g_ascii_string_to_signed(words[1], 10, -HK_FARTHEST, HK_FARTHEST, &y, NULL) ||
        !g_ascii_string_to_signed(words[2], 16, 0, G_MAXUINT8, &attributes, NULL))
        return false;
    size_t digits = strspn(words[3], "0123456789abcdefABCDEF");
    if (words[3][digits] || (digits != sizeof tile->chr && digits != 2 * sizeof tile->chr))
        return false;
    *tile = (HkPlacedTile){(int16_t)x, (int16_t)y, (uint8_t)attributes, .height = (uint8_t)(digits / 4)};
    for (size_t i = 0; i < digits; i++)
        tile->chr[i / 2] = (uint8_t)(tile->chr[i / 2] << 4 | g_ascii_xdigit_value(words[3][i]));
    return true;
}

bool hk_read_placed(const HkScope *scope, const HkKey *key, const json_t *json, GError **error)
{
    json_t *list = NULL;
    HkPlacedTile tiles[HK_MOST_PLACED];
    if (!hk_json_child(json, key->name, JSON_ARRAY, &list, error) ||
        !hk_validate_range("the number of tiles", (int)json_array_size(list), 1, HK_MOST_PLACED, error))
        return false;
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (!read_tile(json_string_value(json_array_get(list, i)), &tiles[i]))
            return hk_fail(error, "tiles: entry %zu must be x, y, the attributes in hex, and 16 or 32 bytes of CHR", i);
    }
    ((HkFrame *)scope->object)->tiles = g_bytes_new(tiles, json_array_size(list) * sizeof *tiles);
    return true;
}

void hk_write_placed(const HkScope *scope, const HkKey *key, HkJsonWriter *out)
{
    int count;
    const HkPlacedTile *tiles = hk_frame_tiles(scope->object, &count);
    if (count == 0)
        return;
    hk_json_open(out, key->name, '[', HK_JSON_LINES);
    for (int i = 0; i < count; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_string_printf(text, "%d %d %02x ", tiles[i].x, tiles[i].y, tiles[i].attributes);
        for (int at = 0; at < 2 * tiles[i].height; at++)
            g_string_append_printf(text, "%02x", tiles[i].chr[at]);
        hk_json_put_string(out, NULL, text->str);
    }
    hk_json_close(out, ']');
}
