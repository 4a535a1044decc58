/* Where a unit's variables stand in their block of RAM. Every dialect uses this order. */
#pragma once

#include "sdk/export/unit.h"

typedef struct {
    const HkItem *item;
    int offset;
} HkRamEntry;

/* Page-aligned variables come first, with others in the gaps between them. */
typedef struct {
    bool zero_page;
    GArray *entries; /* HkRamEntry, by offset */
    int size;
    int aligned_size; /* the start of the block up to the end of the last aligned variable; 0 if there is none */
} HkRamBlock;

void hk_ram_block_init(HkRamBlock *block, const HkUnit *unit, bool zero_page);
void hk_ram_block_clear(HkRamBlock *block);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkRamBlock, hk_ram_block_clear)

/* The address that the options ask for, or HK_UNSET. */
int hk_ram_block_option(const HkRamBlock *block, const HkUnit *unit);

/* Where the block goes if nobody says. */
int hk_ram_block_default(const HkRamBlock *block, const HkUnit *unit);

/* Its first address when asked to stand at `address`: the next page, if it must be aligned. */
int hk_ram_block_start(const HkRamBlock *block, int address);

/* Fails if the block would run past the end of its memory, from where the options put it. */
bool hk_ram_block_fits(const HkRamBlock *block, const HkUnit *unit, GError **error);
