/* One entry of a video chip's sprite table, in picture coordinates. Every machine lists its sprites this way. */
#pragma once

#include <hitkit/base.h>

enum { HK_MAX_HARDWARE_SPRITES = 64, HK_MAX_HARDWARE_SPRITE_SIDE = 32 };

typedef struct {
    int number; /* its place in the table; the lower one is in front */
    int x, y;   /* the top left pixel, after Y+1 and the early clock bit; may be negative */
    int w, h;   /* on the screen, so magnified */
    int pattern;
    int colour; /* the TMS colour, or the NES sub-palette */
    bool flip_x, flip_y;
    uint32_t dropped_rows;                        /* bit n: row n fell to the per-line limit */
    uint32_t opaque[HK_MAX_HARDWARE_SPRITE_SIDE]; /* per row as shown; bit 31 is the leftmost pixel */
} HkHardwareSprite;
