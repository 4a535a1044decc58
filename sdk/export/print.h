/* Prints a unit in one format. hk_export is hk_unit_lower, then this. */
#pragma once

#include "sdk/export/unit.h"

/* Checks the names, and prints. An assembler's format must be for the unit's target. It may add to the
 * unit's warnings. */
GBytes *hk_unit_print(const HkUnit *unit, HkFormat format, GError **error);
