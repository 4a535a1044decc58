/* A map's objects, which are known by their ids in the file. */
#pragma once

#include <hitkit/project.h>

/* `base` may be NULL. The shift is how far the file moved the whole map, in pixels. */
void hk_merge_objects(HkMap *map, const HkMap *base, const HkMap *file, int shift_x, int shift_y, GPtrArray *warnings);
