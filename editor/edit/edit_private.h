/* What the edit_*.c files share. */
#pragma once

#include "editor/edit/edit.h"
#include "sdk/text/error.h"

/* `name`, or "name 2" and so on if an item has its label. The items are structs that start with their name. */
char *hk_unused_name(const GPtrArray *items, const char *name);

/* Changes a name that refers to something, if it is `old_name`. */
void hk_follow_rename(char **reference, const char *old_name, const char *new_name);

/* In every group's solids and platforms, before `group` itself is renamed. With no `box`, for all its boxes. */
void hk_rename_solids(const HkProject *project, const HkGroup *group, const char *box, const char *new_group,
                      const char *new_box);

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

/* NULL if it has none. */
HkSprite *hk_map_tileset(const HkProject *project, const HkMap *map);

/* Each tile of `map` gets the flags and shape of the tile of `model` that `from` gives, or none for HK_UNSET. They may
 * be one map. */
void hk_map_copy_meanings(HkMap *map, const HkMap *model, const int from[HK_TILE_COUNT]);

/* For hk_edit_finish: see follow.c. */
void hk_edit_note_numbers(HkEdit *edit);
void hk_follow_tiles(HkEdit *edit, const HkSprite *old, const HkSprite *sprite);
bool hk_same_flips(const HkFrameView *a, const HkFrameView *b);

/* Among a sprite's views, or HK_UNSET. It tries the number that it `was` first. */
int hk_frame_number_now(const GArray *views, const HkFrameView *old, int was);
