#include "sdk/targets/video.h"

const HkVideo *hk_video(HkTargetId target)
{
    return hk_target(target)->video;
}

int hk_video_layer(const HkVideo *video, const uint8_t *palette, int entry, int *value)
{
    if (video->sub_palettes) {
        /* Digits 1-3, 4-6, 7-9 and a-c are the four sub-palettes. */
        *value = (entry - 1) % 3 + 1;
        return entry == 0 ? -1 : (entry - 1) / 3;
    }
    /* A hardware sprite has one colour, and colour 0 draws nothing. */
    *value = 1;
    return entry == 0 || palette[entry] == 0 ? -1 : palette[entry];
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
