/* The parts of a NES Screen Tool or NEXXT session that have files of their own. */
#pragma once

#include "sdk/import/metasprites.h"

typedef struct {
    GByteArray *cells;                      /* the nametable; empty if there is none */
    GByteArray *bits;                       /* NEXXT's collision properties, by tile through all banks */
    const char *labels[HK_TILE_FLAG_COUNT]; /* of those bits; each may be NULL */
    int width, height, bank;
} HkBackground;

/* If any tile has a collision bit, adds the nametable as a map with those as flags. `tiles`, which may be NULL, is a
 * sprite of the whole CHR, or of the background's bank alone if `is_one_bank`. */
bool hk_add_background(HkReader *reader, HkBackground *background, const GByteArray *chr, const HkSprite *tiles,
                       bool is_one_bank);

/* A session has one active bank, which is the background's if that was edited last. Moves `bank` from there to another
 * that plainly fits the metasprites better. */
void hk_choose_sprite_bank(HkReader *reader, HkMetasprites *metasprites, const GByteArray *nametable);
