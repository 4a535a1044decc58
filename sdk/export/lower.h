/* The steps of hk_unit_lower. Each appends items to the unit. */
#pragma once

#include "sdk/export/graphics.h"
#include "sdk/unit/unit.h"

/* Each sprite's frame numbers, and each group's. */
void hk_lower_frame_constants(HkUnit *unit);

/* "dart_up", "hero_walk_left", or "rock_pose" if it has neither animation nor direction. */
char *hk_pose_label(const HkSprite *sprite, const HkPose *pose);

bool hk_lower_tables(HkUnit *unit, GError **error);

/* Patterns and palettes, then the metasprites; only the metasprites that drawing needs if the unit has no graphics.
 * `starts` gets a GArray of offsets for each HkSprite: where each of its frames starts in its metasprites. */
bool hk_lower_graphics(HkUnit *unit, HkGraphics *graphics, GHashTable *starts, GError **error);

/* A map's art, as background tiles. `gap` is the room to leave before them in a CHR ROM. */
void hk_lower_tileset(HkUnit *unit, const HkSprite *sprite, int gap);

/* The tables of the maps' starting places. */
void hk_lower_objects(HkUnit *unit);

/* Whether any group asks for drawing routines. */
bool hk_project_draws(const HkProject *project);
