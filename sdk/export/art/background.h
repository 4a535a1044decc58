/* The NES's background palettes for a tileset: one for each frame, and a backdrop that all four share. */
#pragma once

#include "sdk/export/art/packing.h"

typedef struct {
    int backdrop;
    HkSubPalettes palettes;
    bool by_digits; /* the palettes are the digits 1-3, 4-6, 7-9 and a-c */
} HkBackgroundPalettes;

HkBackgroundPalettes hk_background_palettes(const HkSprite *tileset, const HkTarget *target);

typedef struct {
    int palette;
    uint8_t values[HK_PALETTE_SIZE]; /* by digit */
    bool changed;                    /* a colour became the nearest that the palette has */
} HkTileColours;

HkTileColours hk_tile_colours(const HkBackgroundPalettes *background, const HkFrameView *view, const HkTarget *target);
