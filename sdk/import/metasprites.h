/* The metasprite table of NES Screen Tool and NEXXT, which sessions and .msb banks share. */
#pragma once

#include "sdk/import/reader.h"

enum { HK_METASPRITES = 256, HK_METASPRITE_BYTES = 64 * 4, HK_METASPRITE_TABLE_BYTES = 256 * 64 * 4 };

typedef struct {
    const uint8_t *table; /* each entry is y, tile, attributes, x */
    int origin_x, origin_y;
    bool tall;          /* 8x16 */
    const uint8_t *chr; /* NULL if there is no art */
    size_t chr_size, bank;
    const char *names[HK_METASPRITES]; /* each may be NULL */
} HkMetasprites;

bool hk_metasprites_are_empty(const HkMetasprites *metasprites);

/* Adds a sprite with a frame for each one that is not empty. */
HkSprite *hk_add_metasprites(HkReader *reader, const HkMetasprites *metasprites);
