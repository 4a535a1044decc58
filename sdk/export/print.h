/* What each format can hold, and printing a unit in one. hk_export is hk_unit_lower, then hk_unit_print. */
#pragma once

#include "sdk/unit/unit.h"

#include <hitkit/export.h>

/* Lowers a valid project, which must outlive the unit. */
HkUnit *hk_unit_lower(const HkProject *project, const HkExportOptions *options, GError **error);

/* A unit with no items, for the target and the parts that the options' format implies. */
HkUnit *hk_unit_for_format(const HkProject *project, const HkExportOptions *options);

/* Whether the format has the routines unless other parts are chosen: an assembler's, or the header. */
bool hk_format_holds_code(HkFormat format);

/* Whether it can put pieces in segments, areas or sections. */
bool hk_format_has_segments(HkFormat format);

/* Makes the unit's optional constants fit its format, and warns of the parts that the format cannot hold. */
void hk_unit_fit_format(HkUnit *unit);

/* Checks the names, and prints. An assembler's format must be for the unit's target. It may add to the
 * unit's warnings. */
GBytes *hk_unit_print(const HkUnit *unit, HkFormat format, GError **error);
