/* Maps in a rig, wherever a game would keep them. */
#pragma once

#include "editor/proof/rig.h"
#include "sdk/export/assemble_unit.h"

/* Puts `cells`, by rows, or the map's own if that is NULL, where the routines will read them. It fills the game's table
 * of flags too. Maps may share a place, so call it for each that is chosen. */
void hk_rig_load_map(HkRig *rig, const HkMap *map, const uint8_t *cells);

/* For the rig. */

/* If the maps would not all be in view at once, the label of the one buffer that they take turns in; otherwise NULL. */
char *hk_rig_shared_cells(const HkProject *project);

/* Source that stands in for the game's routines that give a tile, whose RAM is taken from `placement`. */
char *hk_rig_map_routine(const HkUnit *unit, HkPlacement *placement);
