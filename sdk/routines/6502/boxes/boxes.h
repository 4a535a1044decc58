/* The 6502 routines of a check between two screen groups. */
#pragma once

#include "sdk/unit/unit.h"

bool hk_lower_boxes_6502(HkUnit *unit, const HkCheck *check, GError **error);
