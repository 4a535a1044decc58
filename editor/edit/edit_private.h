/* What the edit_*.c files share. */
#pragma once

#include "editor/edit/edit.h"
#include "sdk/text/error.h"

/* `name`, or "name 2" and so on if an item has its label. The items are structs that start with their name. */
char *hk_unused_name(const GPtrArray *items, const char *name);

/* Changes a name that refers to something, if it is `old_name`. */
void hk_follow_rename(char **reference, const char *old_name, const char *new_name);

void hk_move_item(GPtrArray *array, int from, int to);

/* Keeps no pixels for a frame that had none and still shows none. */
void hk_frame_store_pixels(HkFrame *frame, const HkRaster *pixels);

/* Of the pixels and the boxes. A rotation needs a square canvas. */
void hk_frame_transform(HkFrame *frame, const HkSprite *sprite, HkTransform transform);
