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

/* The pose that holds the cursor's frames. */
HkPose *hk_edit_source_pose(const HkEdit *edit);

/* The numbers of the chosen frames that the cursor's pose has: at least one. */
GArray *hk_edit_chosen(const HkEdit *edit);

/* HkFrame, which stay the project's. */
GPtrArray *hk_edit_frames(const HkEdit *edit, HkScope scope);
GPtrArray *hk_stored_frames(const HkSprite *sprite);

/* All 0 if nothing is drawn. */
HkBox hk_frame_bounds(const HkFrame *frame, const HkSprite *sprite);

/* Among its animation's poses, in the order up, down, right, left as far as they keep it. */
HkPose *hk_sprite_insert_pose(HkSprite *sprite, const char *animation, HkDirection direction);

/* NULL if there is none. */
HkPose *hk_pose_opposite(const HkSprite *sprite, const HkPose *pose);

/* For hk_edit_finish. */
void hk_edit_note_tiles(HkEdit *edit);
