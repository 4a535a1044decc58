#include "sdk/targets/video.h"

/* Digits 1-3, 4-6, 7-9 and a-c are the four sub-palettes. */
static int nes_layer(const uint8_t *palette, int entry, int *value)
{
    (void)palette;
    *value = (entry - 1) % 3 + 1;
    return entry == 0 ? -1 : (entry - 1) / 3;
}

/* A TMS sprite has one colour, and colour 0 draws nothing. */
static int tms_layer(const uint8_t *palette, int entry, int *value)
{
    *value = 1;
    return entry == 0 || palette[entry] == 0 ? -1 : palette[entry];
}

const HkVideo *hk_video(HkTargetId target)
{
    static const HkVideo videos[HK_TARGET_COUNT] = {
        [HK_TARGET_NES] =
            {
                .large_width = 8,
                .large_height = 16,
                .flips = true,
                .sub_palettes = true,
                .patterns_in_rom = true,
                .copies_sprite_page = true,
                .planes = 2,
                .pattern_comment = "CHR for the sprites' pattern table",
                .attribute_name = "attributes",
                .layer = nes_layer,
            },
        [HK_TARGET_MSX] =
            {
                .large_width = 16,
                .large_height = 16,
                .prefers_large = true,
                .planes = 1,
                .pattern_comment = "For the sprite pattern table in video memory",
                .attribute_name = "colour",
                .layer = tms_layer,
            },
    };
    return &videos[target];
}

static uint8_t encode_row(const uint8_t *pixels, int plane)
{
    int bits = 0;
    for (int x = 0; x < 8; x++)
        bits = bits << 1 | (pixels[x] >> plane & 1);
    return (uint8_t)bits;
}

int hk_encode_pattern(const HkVideo *video, const HkPattern *pattern, uint8_t bytes[HK_MAX_PATTERN_BYTES])
{
    int count = 0;
    for (int left = 0; left < pattern->width; left += 8) {
        for (int top = 0; top < pattern->height; top += 8) {
            for (int row = 0; row < 8 * video->planes; row++)
                bytes[count++] = encode_row(&pattern->pixels[top + row % 8][left], row / 8);
        }
    }
    return count;
}
