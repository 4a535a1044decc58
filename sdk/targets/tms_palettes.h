/* The TMS9918 has no RGB values, so each tool and emulator has its own for the same sixteen colours. */
#pragma once

#include <hitkit/target.h>

enum { HK_TMS_PALETTES = 5 };

/* Those in common use besides the MSX's `colours`. */
extern const uint32_t hk_tms_palettes[HK_TMS_PALETTES][HK_PALETTE_SIZE];
