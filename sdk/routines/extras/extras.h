/* Lowers maps, checks between world groups, and the swept, slide, point and pixel routines, for either CPU.
 *
 * The routines are the templates in sdk/targets/<target>/extras, which have the same file names on both. Most copy a
 * slot into one of two work boxes, hk_a and hk_b, and go on in code that all groups share. A work box has a 16-bit
 * position, so the same code serves screen and world groups.
 *
 * A "body" is one box of one group. Its tables hold, by frame and axis, `from`, the offset plus 128, and `span`, the
 * size less one, which is 255 for a frame without the box.
 *
 * What templates are given, where [2] is a list by axis:
 *   all     axes[2], small, wrappers
 *   bodies  a (its label), a_low[2], a_high[2], a_frame (the group's arrays), a_slots, a_frames, a_empty (-1 if no
 *           compare is needed), a_some_lack, a_first_least[2], a_last_most[2], a_size_most[2], world;
 *           the same for b in a check
 *   checks  check, same_group, same_box, use_scan, lead[2], window[2], margin[2]
 *   maps    maps, cell and cell_shift (the smallest), mixed_cells, tallest_map, peeks, solid, floors
 *   both    largest[2], the size that bounds the loops of the map and mask routines */
#pragma once

#include "sdk/routines/check_plan.h"

/* Each map's constants, cells and flags. */
void hk_lower_map_tables(HkUnit *unit);

/* Every routine of these kinds that the project asks for. The maps' tables must be in the unit. */
bool hk_lower_extras(HkUnit *unit, GError **error);

/* The start of a body's exported names: "hero_solid". */
char *hk_body_label(const HkBodyPlan *body);
