/* Places for the game's own data, in a rig that has no game. */
#pragma once

#include "sdk/export/assemble_unit.h"

/* Returns source that gives each of the unit's externals a value, and moves `placement` past the memory that they take.
 * Named offsets get values that keep the fields apart. The unit forgets the game's spellings. */
char *hk_place_stand_ins(HkUnit *unit, HkPlacement *placement);
