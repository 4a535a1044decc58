/* Raw patterns, and the two formats that are little else: NES CHR and MSX video memory. */
#include "sdk/import/patterns.h"

#include "sdk/targets/video.h"

typedef struct {
    int width, height;               /* of a frame */
    int sprite_width, sprite_height; /* of a hardware sprite */
    int planes;
} Shape;

int hk_tile_pixel(const uint8_t *tile, int planes, int x, int y)
{
    int value = 0;
    for (int plane = 0; plane < planes; plane++)
        value |= (tile[plane * HK_TILE_SIDE + y] >> (7 - x) & 1) << plane;
    return value;
}

static Shape choose_shape(const HkReader *reader, HkTargetId target)
{
    const HkImportSettings *settings = &reader->settings;
    const HkVideo *video = hk_video(target);
    bool sized = settings->frame_width > 0;
    bool large = settings->sprite_size == HK_SPRITE_SIZE_LARGE ||
                 (settings->sprite_size == HK_SPRITE_SIZE_AUTO && video->prefers_large && sized &&
                  settings->frame_width % video->large_width == 0 && settings->frame_height % video->large_height == 0);
    int width = large ? video->large_width : HK_TILE_SIDE, height = large ? video->large_height : HK_TILE_SIDE;
    return (Shape){sized ? settings->frame_width : width, sized ? settings->frame_height : height, width, height,
                   video->planes};
}

size_t hk_pattern_frame_bytes(const HkReader *reader, HkTargetId target)
{
    Shape shape = choose_shape(reader, target);
    return (size_t)MAX(shape.width * shape.height * shape.planes / 8, 1);
}

/* Within a hardware sprite, tiles go down each column. */
static int tile_number(Shape shape, int x, int y)
{
    int down = shape.sprite_height / HK_TILE_SIDE, tiles = down * shape.sprite_width / HK_TILE_SIDE;
    int sprite = y / shape.sprite_height * (shape.width / shape.sprite_width) + x / shape.sprite_width;
    return sprite * tiles + x % shape.sprite_width / HK_TILE_SIDE * down + y % shape.sprite_height / HK_TILE_SIDE;
}

static void draw_frame(Shape shape, const uint8_t *data, size_t size, uint8_t *pixels)
{
    size_t tile_bytes = (size_t)shape.planes * HK_TILE_SIDE;
    for (int top = 0; top < shape.height; top += HK_TILE_SIDE) {
        for (int left = 0; left < shape.width; left += HK_TILE_SIDE) {
            size_t at = (size_t)tile_number(shape, left, top) * tile_bytes;
            for (int i = 0; at + tile_bytes <= size && i < HK_TILE_SIDE * HK_TILE_SIDE; i++)
                pixels[(top + i / 8) * shape.width + left + i % 8] =
                    (uint8_t)hk_tile_pixel(data + at, shape.planes, i % 8, i / 8);
        }
    }
}

HkSprite *hk_add_patterns(HkReader *reader, const char *name, HkTargetId target, const uint8_t *data, size_t size)
{
    enum { TMS_WHITE = 15 };
    Shape shape = choose_shape(reader, target);
    if (shape.width % shape.sprite_width != 0 || shape.height % shape.sprite_height != 0) {
        hk_reader_fail(reader, "--frame must be made of whole patterns of %dx%d", shape.sprite_width,
                       shape.sprite_height);
        return NULL;
    }
    size_t frame_bytes = hk_pattern_frame_bytes(reader, target), count = (size + frame_bytes - 1) / frame_bytes;
    if (!hk_reader_spend_frames(reader, (gint64)count, shape.width, shape.height))
        return NULL;
    if (size % frame_bytes != 0)
        hk_reader_warn(reader, "the last frame lacks %zu bytes, and is blank there", frame_bytes - size % frame_bytes);
    HkSprite *sprite = hk_add_flat_sprite(reader, name, shape.width, shape.height, (int)count);
    for (size_t i = 0; i < count; i++)
        draw_frame(shape, data + i * frame_bytes, size - i * frame_bytes, hk_flat_pixels(sprite, (int)i));
    if (shape.planes == 1)
        hk_set_chip_colour(sprite, 1, target, TMS_WHITE);
    for (int digit = 1; shape.planes > 1 && digit < 1 << shape.planes; digit++)
        hk_set_chip_colour(sprite, digit, target, sprite->palette[target][digit]);
    return sprite;
}

bool hk_read_chr(HkReader *reader)
{
    if (reader->size % HK_CHR_TILE_BYTES != 0)
        return hk_reader_fail_at_byte(reader, reader->size,
                                      "the file is cut off in tile %zu, or is not CHR, whose tiles have %d bytes each",
                                      reader->size / HK_CHR_TILE_BYTES, HK_CHR_TILE_BYTES);
    return hk_add_patterns(reader, reader->name, HK_TARGET_NES, reader->data, reader->size) != NULL;
}

bool hk_read_sc2(HkReader *reader)
{
    enum { HEADER = 7, MARK = 0xFE, FIRST = 0x3800, LAST = 0x3FFF };
    const uint8_t *data = reader->data;
    if (data[0] != MARK)
        return hk_reader_fail_at_byte(reader, 0, "this is not a BSAVE file, which starts with $FE");
    if (reader->size < HEADER)
        return hk_reader_fail_at_byte(reader, reader->size, "the file is cut off in its header");
    int start = data[1] | data[2] << 8, end = data[3] | data[4] << 8, held = start + (int)reader->size - HEADER - 1;
    if (end < start)
        return hk_reader_fail_at_byte(reader, 3, "its end, $%04X, is before its start, $%04X", end, start);
    /* Some tools write the address after the last byte as the end. */
    if (held < end - 1)
        return hk_reader_fail_at_byte(reader, reader->size, "the file is cut off: it should reach $%04X", end);
    end = MIN(end, held);
    int first = MAX(start, FIRST), last = MIN(end, LAST);
    if (last - first + 1 < HK_TILE_SIDE)
        return hk_reader_fail(reader,
                              "it has no sprites: it holds $%04X to $%04X, and sprite patterns are at $%04X to $%04X",
                              start, end, FIRST, LAST);

    HkImportSettings *settings = &reader->settings;
    if (settings->sprite_size == HK_SPRITE_SIZE_AUTO && settings->frame_width == 0) {
        settings->sprite_size = HK_SPRITE_SIZE_LARGE;
        hk_reader_warn(
            reader, "the file does not say its sprites' size, so they were taken as 16x16. For 8x8, give --frame 8x8.");
    }
    if (start < FIRST)
        hk_reader_warn(reader, "the background and the sprites' colours, below $%04X, were left out", FIRST);
    /* Patterns keep their numbers if the file starts among them. */
    uint8_t table[LAST - FIRST + 1] = {0};
    memcpy(table + (first - FIRST), data + HEADER + (first - start), (size_t)(last - first + 1));
    return hk_add_patterns(reader, reader->name, HK_TARGET_MSX, table, (size_t)(last - FIRST + 1) / 8 * 8) != NULL;
}
