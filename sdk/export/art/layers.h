/* Which hardware sprites can draw each of a sprite's digits. A layer is one of the NES's palettes, or a TMS colour. */
#pragma once

#include "sdk/export/art/packing.h"

typedef struct {
    uint8_t values[HK_PALETTE_SIZE][HK_PALETTE_SIZE]; /* by layer and digit: the pixel's value, or 0 if it cannot */
    int of_group[HK_SUB_PALETTES]; /* the layer for the digits 1-3, 4-6, 7-9 and a-c, if each has one */
} HkLayers;

/* A bit for each digit that a layer can draw. */
unsigned hk_layer_digits(const HkLayers *layers, int layer);

HkLayers hk_colour_layers(const HkSprite *sprite, const HkTarget *target);

/* The NES's palettes, as all sprites share them. */
typedef struct {
    HkSubPalettes palettes;
    GHashTable *mixed; /* the sprites whose colours were packed without regard to their digits */
} HkPalettePlan;

/* `height` is a hardware sprite's. */
HkPalettePlan hk_plan_palettes(const GPtrArray *sprites, const HkTarget *target, int height);

/* A sprite that was not planned for takes what room is left. If there is none it has the nearest, and a warning. */
HkLayers hk_palette_layers(HkPalettePlan *plan, const HkSprite *sprite, const HkTarget *target, GPtrArray *warnings);

/* A bit for each digit that it uses. */
unsigned hk_sprite_digits(const HkSprite *sprite);

/* Whether a frame of it has its author's tiles, of at least that height. */
bool hk_sprite_has_tiles(const HkSprite *sprite, int height);
