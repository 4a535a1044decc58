/* Routines that draw slots as hardware sprites. */
#pragma once

#include "sdk/routines/lowering.h"

/* The label of a sprite's metasprites (hitkit/draw.h). */
char *hk_metasprites_label(const HkUnit *unit, const HkSprite *sprite);

/* The metasprites of every drawn sprite must be in the unit. `starts` has a GArray of offsets for each HkSprite: where
 * each of its frames starts among them. `side` is the height of a hardware sprite. */
bool hk_lower_drawing(HkLowering *lowering, GHashTable *starts, int side, GError **error);
