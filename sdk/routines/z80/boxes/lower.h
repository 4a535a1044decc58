/* The Z80 routines of a check between two screen groups. */
#pragma once

#include "sdk/unit/unit.h"

bool hk_z80_lower_check(HkUnit *unit, const HkCheck *check, GError **error);
