/* Finding the parts of a project by name. */
#pragma once

#include <hitkit/project.h>

/* Sprites, groups, maps, boxes and box colours all start with their name. NULL if `parts` has none of that name. */
void *hk_find_named(const GPtrArray *parts, const char *name);

/* Fails with `unknown sprite "drat"; did you mean "dart"?` unless `parts` has one of that name. */
bool hk_require_named(const GPtrArray *parts, const char *what, const char *name, GError **error);

/* "dart, walk, up", for messages. */
char *hk_pose_place(const HkSprite *sprite, const HkPose *pose);
