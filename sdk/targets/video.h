/* How each target's video chip wants its graphics. */
#pragma once

#include <hitkit/project.h>

enum { HK_MAX_PATTERN_BYTES = 32, HK_MAX_PATTERN_SIDE = 16, HK_SUB_PALETTES = 4, HK_FLIP_X = 0x40, HK_FLIP_Y = 0x80 };

/* The pixels of one hardware sprite: 0 for transparent, or 1..colours_per_sprite. */
typedef struct {
    int width, height;
    uint8_t pixels[HK_MAX_PATTERN_SIDE][HK_MAX_PATTERN_SIDE];
} HkPattern;

typedef struct HkVideo {
    int large_width, large_height;
    bool prefers_large;      /* so few fit on a line that art over 8x8 should use the large size */
    bool flips;              /* attributes can hold HK_FLIP_X and HK_FLIP_Y */
    bool sub_palettes;       /* a layer is one of HK_SUB_PALETTES; otherwise it is a colour */
    bool patterns_in_rom;    /* the chip reads them from the cartridge, so a program need not copy them */
    bool copies_sprite_page; /* the chip takes its sprite table from a page of the CPU's RAM */
    int planes;
    uint8_t stone_colours[4]; /* for a map that has no art: the backdrop, a shade, the stone and a mark */
    uint8_t dark_colours[4];  /* backdrops against which most sprites show, the best first */
    const char *pattern_comment;
    const char *attribute_name;
} HkVideo;

const HkVideo *hk_video(HkTargetId target);

/* Which hardware sprite draws a palette entry, or -1 if none does, and the pixel's value in it. */
int hk_video_layer(const HkVideo *video, const uint8_t *palette, int entry, int *value);

/* The chip's bytes for a pattern: 8x8 tiles down each column, each tile a plane at a time. Returns how many. */
int hk_encode_pattern(const HkVideo *video, const HkPattern *pattern, uint8_t bytes[HK_MAX_PATTERN_BYTES]);
