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

/* The address that the block cannot run on past. */
int hk_ram_block_limit(const HkRamBlock *block);

/* The page that the unit draws sprites into, which the block must keep clear of; or HK_UNSET. */
int hk_ram_block_sprite_page(const HkRamBlock *block);

/* Where a block that fits goes if nobody says: clear of the stack, the zero page and the sprite page. */
int hk_ram_block_default(const HkRamBlock *block);

/* Fails, with what takes the room, unless it fits where the options or the default put it. A linker may put a `linked`
 * one in any RAM that the cartridge has. */
bool hk_ram_block_fits(const HkRamBlock *block, bool linked, GError **error);
