/* The parts of a NES Screen Tool or NEXXT session that have files of their own. */
#pragma once

#include "sdk/import/metasprites.h"

typedef struct {
    GByteArray *cells; /* the nametable; empty if there is none */
} HkBackground;

/* A session has one active bank, which is the background's if that was edited last. Moves `bank` from there to another
 * that plainly fits the metasprites better. */
void hk_choose_sprite_bank(HkReader *reader, HkMetasprites *metasprites, const GByteArray *nametable);
