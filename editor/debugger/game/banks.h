/* Tells a routine from other banks' code at the same address.
 *
 * The routine's place in the ROM comes from the symbol file or, since most do not say, from reading each bank's code
 * at that address. A few of its bytes then show whether it is in view, with any mapper and in any emulator. */
#pragma once

#include "editor/debugger/game/probe.h"

/* Gives each routine its signature, and makes one of those that are the same code. A routine whose bank cannot be
 * told is left unjudged, and the probe's problem says so. */
void hk_probe_find_banks(HkProbe *probe, const HkGame *game);
