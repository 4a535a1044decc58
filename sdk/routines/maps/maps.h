/* Maps: their tables, and the routines that read a cell. Templates reach cells through maps/cells.inc alone.
 *
 * The global `map` describes all of the project's maps at once. These are settings (setting.h):
 *   mask             a cell's side less one
 *   size[2], stride[2]   in cells, and the bytes from one cell to the next, by axis
 *   shift[2]         minus the origin
 *   outside, solid, floors, ladder   flags, as the game has them
 *   flags            the address of the table by tile number
 *   lines            the address of the table of lines, if `method` is "listed"
 *   routine          0, or the game's routine that gives a tile: an index from 1 into `routines`
 * and these are not:
 *   count, cells     how many maps there are, and where each one's cells are
 *   wide[2]          a cell's number on that axis may need two bytes
 *   major            the axis of lines: cells along the other are neighbours. -1 if that is not so in every map.
 *   method           how a line is found: "table", "shift" (by `line_shift` bits), "listed" or "multiply"
 *   quick            one pointer reads a run of any cells in memory, and all maps have one cell size and origin
 *   one_ways, ladders    whether any tile is one
 *   finds            some body has map_find
 *   aliases          [name, target] records, for tables of flags that are shared
 * shapes.c lists what it has of shapes. */
#pragma once

#include "sdk/routines/lowering.h"

/* Each map's constants, cells and flags. */
void hk_lower_map_tables(HkUnit *unit);

/* Sets `map`, even if there are none, and adds hk_map_select and hk_map_at. The tables must be in the unit. */
bool hk_lower_maps(HkLowering *lowering, GError **error);

/* The flag that is named "ladder", or 0. */
uint8_t hk_map_ladder(const HkMap *map);

bool hk_project_has_slopes(const HkProject *project);
bool hk_project_has_one_ways(const HkProject *project);

/* For this folder. */

/* The first map whose table of flags this one can use. */
const HkMap *hk_map_sharing_flags(const HkProject *project, const HkMap *map);

bool hk_lower_shapes(HkLowering *lowering, HkRecord *record, GError **error);
