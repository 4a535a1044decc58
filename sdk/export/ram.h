/* A unit's block of RAM or of the zero page. Its variables stand in the order in which they were declared, with no
 * gaps, and routines rely on that. */
#pragma once

#include "sdk/unit/unit.h"

typedef struct {
    const HkUnit *unit;
    bool zero_page;
    int size;
} HkRamBlock;

HkRamBlock hk_ram_block(const HkUnit *unit, bool zero_page);

/* Whether the item is one of its variables. */
bool hk_ram_block_holds(const HkRamBlock *block, const HkItem *item);

/* The address that the options ask for, or HK_UNSET. */
int hk_ram_block_option(const HkRamBlock *block);

/* Where the block goes if nobody says. */
int hk_ram_block_default(const HkRamBlock *block);

/* Fails if the block would run past the end of its memory, from where the options put it. */
bool hk_ram_block_fits(const HkRamBlock *block, GError **error);
