/* Finding the parts of a project by name. */
#pragma once

#include <hitkit/project.h>

/* Sprites, groups, maps, boxes and box colours all start with their name. NULL if `parts` has none of that name. */
void *hk_find_named(const GPtrArray *parts, const char *name);

/* Fails with `unknown sprite "drat"; did you mean "dart"?` unless `parts` has one of that name. */
bool hk_require_named(const GPtrArray *parts, const char *what, const char *name, GError **error);

/* "dart, walk, up", for messages. */
char *hk_pose_place(const HkSprite *sprite, const HkPose *pose);

/* A bit for each digit that a frame, which may be NULL, uses; or that part of it does. Bit 0 is never set. */
unsigned hk_frame_digits(const HkFrame *frame);
unsigned hk_part_digits(const HkSprite *sprite, const HkFrame *frame, HkBox part);
