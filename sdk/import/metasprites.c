#include "sdk/import/metasprites.h"

#include "sdk/import/boxes.h"
#include "sdk/import/patterns.h"
#include "sdk/import/tags.h"
#include "sdk/project/placed.h"
#include "sdk/text/text.h"

enum { ENTRY_Y, ENTRY_TILE, ENTRY_ATTRIBUTES, ENTRY_X, ENTRY_BYTES, UNUSED_Y = 255 };

static int tile_height(const HkMetasprites *metasprites)
{
    return metasprites->tall ? 2 * HK_TILE_SIDE : HK_TILE_SIDE;
}

/* What `count` metasprites from `first` cover together. */
static HkRect extent(const HkMetasprites *metasprites, int first, int count)
{
    HkRect rect = {G_MAXINT, G_MAXINT, -1, -1};
    for (int at = first * HK_METASPRITE_BYTES; at < (first + count) * HK_METASPRITE_BYTES; at += ENTRY_BYTES) {
        int x = metasprites->table[at + ENTRY_X], y = metasprites->table[at + ENTRY_Y];
        if (y != UNUSED_Y)
            rect = (HkRect){MIN(rect.left, x), MIN(rect.top, y), MAX(rect.right, x + HK_TILE_SIDE - 1),
                            MAX(rect.bottom, y + tile_height(metasprites) - 1)};
    }
    return rect;
}

bool hk_metasprites_are_empty(const HkMetasprites *metasprites)
{
    return hk_rect_is_empty(extent(metasprites, 0, HK_METASPRITES));
}

/* False if its tile is not in the CHR. */
static bool take_entry(const HkMetasprites *metasprites, const uint8_t *entry, HkRect canvas, HkPlacedTile *placed)
{
    size_t tile = entry[ENTRY_TILE], size = (size_t)tile_height(metasprites) / HK_TILE_SIDE * HK_CHR_TILE_BYTES;
    size_t at =
        metasprites->bank + (metasprites->tall ? (tile & 1) * HK_CHR_BANK_BYTES + (tile & 0xFE) * HK_CHR_TILE_BYTES
                                               : tile * HK_CHR_TILE_BYTES);
    if (at + size > metasprites->chr_size)
        return false;
    *placed = (HkPlacedTile){(int16_t)(entry[ENTRY_X] - canvas.left), (int16_t)(entry[ENTRY_Y] - canvas.top),
                             entry[ENTRY_ATTRIBUTES], .height = (uint8_t)tile_height(metasprites)};
    memcpy(placed->chr, metasprites->chr + at, size);
    return true;
}

/* Behind what is there already. */
static void draw_tile(const HkPlacedTile *tile, uint8_t *pixels, int width)
{
    HkPattern pattern = hk_placed_pattern(tile);
    for (int y = 0; y < pattern.height; y++) {
        for (int x = 0; x < pattern.width; x++) {
            int value = pattern.pixels[tile->attributes & HK_FLIP_Y ? pattern.height - 1 - y : y]
                                      [tile->attributes & HK_FLIP_X ? pattern.width - 1 - x : x];
            uint8_t *pixel = pixels + (tile->y + y) * width + tile->x + x;
            if (value && !*pixel)
                *pixel = (uint8_t)(tile->attributes % HK_SUB_PALETTES * 3 + value);
        }
    }
}

/* The first entry is in front, as in OAM. */
static void draw(HkReader *reader, const HkMetasprites *metasprites, int number, HkRect canvas, HkSprite *sprite,
                 int frame)
{
    uint8_t *pixels = hk_flat_pixels(sprite, frame);
    HkPlacedTile tiles[HK_MOST_PLACED];
    size_t count = 0;
    for (int at = 0; at < HK_METASPRITE_BYTES; at += ENTRY_BYTES) {
        const uint8_t *entry = metasprites->table + number * HK_METASPRITE_BYTES + at;
        if (entry[ENTRY_Y] == UNUSED_Y)
            continue;
        if (take_entry(metasprites, entry, canvas, &tiles[count]))
            draw_tile(&tiles[count++], pixels, sprite->width);
        else
            hk_reader_warn(reader, "tiles beyond the end of the CHR were left blank");
    }
    hk_flat_frame(sprite, frame)->tiles = count > 0 ? g_bytes_new(tiles, count * sizeof *tiles) : NULL;
}

HkSprite *hk_add_metasprites(HkReader *reader, const HkMetasprites *metasprites)
{
    int numbers[HK_METASPRITES], count = 0;
    for (int i = 0; i < HK_METASPRITES; i++) {
        if (!hk_rect_is_empty(extent(metasprites, i, 1)))
            numbers[count++] = i;
    }
    HkRect canvas = extent(metasprites, 0, HK_METASPRITES);
    int width = canvas.right - canvas.left + 1, height = canvas.bottom - canvas.top + 1;
    if (!hk_reader_spend_frames(reader, count, width, height))
        return NULL;
    if (count > 0 && numbers[count - 1] != count - 1)
        hk_reader_warn(reader, "empty metasprites were left out, so metasprite %d is frame %d", numbers[count - 1],
                       count - 1);

    HkSprite *sprite = hk_add_flat_sprite(reader, reader->name, width, height, count);
    sprite->origin_x = metasprites->origin_x - canvas.left;
    sprite->origin_y = metasprites->origin_y - canvas.top;
    reader->gives |= HK_IMPORT_GIVES_ORIGIN | HK_IMPORT_GIVES_CANVAS_FROM_ORIGIN;
    g_autoptr(GArray) tags = hk_tags_new();
    g_auto(HkBoxAdder) adder = hk_box_adder(reader, sprite);
    for (int i = 0; i < count; i++) {
        HkRect own = extent(metasprites, numbers[i], 1);
        if (metasprites->chr)
            draw(reader, metasprites, numbers[i], canvas, sprite, i);
        else
            hk_add_box(&adder, hk_flat_frame(sprite, i), "bounds",
                       (HkBox){own.left - canvas.left, own.top - canvas.top, own.right - own.left + 1,
                               own.bottom - own.top + 1});
        hk_tags_add_frame(tags, metasprites->names[numbers[i]], i);
    }
    return hk_apply_tags(reader, sprite, tags) ? sprite : NULL;
}

bool hk_read_msb(HkReader *reader)
{
    enum { HEADER = 2 };
    if (reader->size != HEADER + HK_METASPRITE_TABLE_BYTES)
        return hk_reader_fail_at_byte(reader, reader->size,
                                      "the file ends here, but a metasprite bank has exactly %d bytes",
                                      HEADER + HK_METASPRITE_TABLE_BYTES);
    const HkImportSettings *settings = &reader->settings;
    HkMetasprites metasprites = {reader->data + HEADER, reader->data[0], reader->data[1],
                                 settings->sprite_size == HK_SPRITE_SIZE_LARGE,
                                 .bank = (size_t)settings->bank * HK_CHR_BANK_BYTES};
    if (hk_metasprites_are_empty(&metasprites))
        return hk_reader_fail(reader, "all of its metasprites are empty");

    g_autofree char *path =
        settings->art ? hk_path_beside(reader->path, settings->art) : hk_reader_companion(reader, ".chr");
    g_autoptr(GError) missing = NULL;
    g_autoptr(GBytes) chr = hk_reader_open(reader, path, &missing);
    if (!chr && (!missing || settings->art))
        return missing && hk_reader_fail(reader, "%s", missing->message);
    if (chr)
        metasprites.chr = g_bytes_get_data(chr, &metasprites.chr_size);
    if (!metasprites.chr)
        hk_reader_warn(reader, "a metasprite bank has no art, so each frame got the box \"bounds\" around its tiles "
                               "instead. Name the CHR file with --art, and its 4 KiB with --bank.");
    else if (metasprites.chr_size > HK_CHR_BANK_BYTES && !metasprites.tall &&
             !reader->options->values[HK_IMPORT_OPTION_BANK])
        hk_reader_warn(reader, "the art is from the first 4 KiB of %s. For the next, give --bank 1.", path);
    HkSprite *sprite = hk_add_metasprites(reader, &metasprites);
    for (int digit = 1; sprite && digit <= hk_target(HK_TARGET_NES)->last_colour; digit++)
        hk_set_chip_colour(sprite, digit, HK_TARGET_NES, sprite->palette[HK_TARGET_NES][digit]);
    return sprite != NULL;
}
