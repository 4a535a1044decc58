/* A unit through the built-in assembler. */
#pragma once

#include "sdk/asm/assemble.h"
#include "sdk/unit/unit.h"

typedef struct {
    int rom, ram, zero_page; /* where each starts */
    const char *before;      /* source ahead of the unit, without bytes: the game's labels, as constants; may be NULL */
    const char *after;       /* source that follows the unit in ROM, such as a calling stub; may be NULL */
} HkPlacement;

/* Assembles the unit's ca65 or pasmo export, so names carry the prefix if its options have one. Arrays come first,
 * then code. An external that the extra source does not define gets 64 bytes after the unit's RAM (or, in the zero
 * page, 16 after the unit's), or more if the routines reach further. The sizes leave those out. */
HkAssembly *hk_assemble_unit(const HkUnit *unit, const HkPlacement *placement, GError **error);
