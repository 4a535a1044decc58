/* Every change that the editor makes to a project.
 *
 * An edit acts at its cursor, and moves the cursor to what it makes. The sprite, group, check or map there must
 * exist. An edit of a mirrored pose changes the pose that it mirrors, so that the result shows as it was given.
 * Settings that nothing else depends on need no function: change them in `project`.
 *
 * An edit may leave the project invalid; hk_document_commit then refuses it. */
#pragma once

#include "editor/edit/cursor.h"

typedef struct {
    HkProject *project;
    HkCursor cursor;
    const char *label;
    bool one_frame;     /* see hk_document_edit_frame */
    GError *error;      /* set to refuse the edit */
    int dropped_checks; /* how many went because what they tested is gone */
} HkEdit;

/* Drops an edit that is not to be committed. */
void hk_edit_free(HkEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkEdit, hk_edit_free)

/* The frame at the cursor. */
HkFrameView hk_edit_view(const HkEdit *edit);

/* Frees the old string. An empty `text` gives NULL. */
void hk_set_text(char **member, const char *text);

/* Sprites */

/* With one empty frame. A name that is taken gets a number, here and for groups and maps. */
void hk_edit_add_sprite(HkEdit *edit, const char *name, int width, int height);
void hk_edit_duplicate_sprite(HkEdit *edit);
void hk_edit_rename_sprite(HkEdit *edit, const char *name);

/* A group that is left with no sprites goes too. */
void hk_edit_remove_sprite(HkEdit *edit);

/* The old canvas's top left lands at `shift` on the new one. The origin moves with the art, unless it is at (0, 0). */
void hk_edit_resize_sprite(HkEdit *edit, int width, int height, HkPoint shift);
void hk_edit_set_origin(HkEdit *edit, HkPoint origin);

/* Poses */

/* With the directions and mirrors of the cursor's animation, and its current frame of each. */
void hk_edit_add_animation(HkEdit *edit, const char *name);
void hk_edit_rename_animation(HkEdit *edit, const char *name);
void hk_edit_remove_animation(HkEdit *edit);

/* Goes to that direction of the animation, which is made if need be: a pose with no direction takes it; else it
 * mirrors its opposite, if there is one; else it is a copy of the cursor's pose. */
void hk_edit_add_direction(HkEdit *edit, HkDirection direction);

/* Says which way the pose's art faces. */
void hk_edit_set_direction(HkEdit *edit, HkDirection direction);

/* A pose that mirrored it keeps what it shows. */
void hk_edit_remove_pose(HkEdit *edit);

/* Makes the opposite direction, new or old, a mirror of this one. */
void hk_edit_mirror_to_opposite(HkEdit *edit);

/* Gives a mirrored pose frames of its own. */
void hk_edit_unmirror(HkEdit *edit);

/* Replaces the animation by up, down, right and left: the pose, a quarter turn of it, and their mirrors. A pose with
 * no direction is taken to face up. The canvas grows to a square. */
void hk_edit_make_four_directions(HkEdit *edit);

/* Frames */

/* After the cursor's, with its boxes and duration; with its pixels too if `duplicate`. */
void hk_edit_add_frame(HkEdit *edit, bool duplicate);
void hk_edit_remove_frame(HkEdit *edit);
void hk_edit_move_frame(HkEdit *edit, int to);
void hk_edit_set_duration(HkEdit *edit, int duration);

/* `pixels` is the size of the canvas. */
void hk_edit_set_pixels(HkEdit *edit, const HkRaster *pixels);

/* Each moves the frame's boxes with its pixels. Only a square canvas can be rotated. */
void hk_edit_transform(HkEdit *edit, HkTransform transform);

/* Moves the pixels alone, around the edges. */
void hk_edit_shift(HkEdit *edit, int dx, int dy);

/* Boxes */

/* `box` is on the canvas. */
void hk_edit_set_box(HkEdit *edit, const char *name, HkBox box);

/* Around the frame's pixels, less `inset` on every side; around the canvas if nothing is drawn. */
void hk_edit_fit_box(HkEdit *edit, const char *name, int inset);

typedef enum { HK_SCOPE_FRAME, HK_SCOPE_POSE, HK_SCOPE_SPRITE } HkScope;

/* Fits each frame's box to its own pixels. A frame with none is left alone. */
void hk_edit_fit_boxes(HkEdit *edit, const char *name, int inset, HkScope scope);
void hk_edit_copy_box(HkEdit *edit, const char *name, HkScope scope);
void hk_edit_remove_box(HkEdit *edit, const char *name, HkScope scope);

/* In the cursor's sprite, or in all. Checks follow once no sprite of their group has the old name. */
void hk_edit_rename_box(HkEdit *edit, const char *name, const char *new_name, bool in_all_sprites);

/* Groups and checks */

/* Of the cursor's sprite. */
void hk_edit_add_group(HkEdit *edit, const char *name);
void hk_edit_rename_group(HkEdit *edit, const char *name);
void hk_edit_remove_group(HkEdit *edit);
void hk_edit_set_member(HkEdit *edit, const char *sprite, bool member);

/* Every group that a chain of checks joins to this one changes too: a check's groups are of one kind. */
void hk_edit_set_world(HkEdit *edit, bool world);

/* Between the first two boxes of groups that no check joins yet. */
void hk_edit_add_check(HkEdit *edit);
void hk_edit_remove_check(HkEdit *edit);

/* The side keeps its box if the group has one of that name, and otherwise takes the group's first. */
void hk_edit_set_check_group(HkEdit *edit, HkCheckSide *side, const char *group);

/* Drops from groups, checks, maps and the play options every name of something that is gone. */
void hk_edit_drop_dangling(HkEdit *edit);

/* The names of the boxes of a group's sprites, in the order first met. The strings are the project's. */
GPtrArray *hk_group_box_names(const HkProject *project, const HkGroup *group);

/* Lists of names, such as a group's sprites. */
bool hk_names_have(GPtrArray *names, const char *name);
void hk_names_set(GPtrArray *names, const char *name, bool present);

/* Maps */

/* Tile 1 is solid, and tile 2 a one-way floor. */
void hk_edit_add_map(HkEdit *edit, const char *name, int cell, int width, int height);
void hk_edit_rename_map(HkEdit *edit, const char *name);
void hk_edit_remove_map(HkEdit *edit);

/* Keeps the top left. */
void hk_edit_resize_map(HkEdit *edit, int width, int height);

/* `cells` is the size of the map. */
void hk_edit_set_cells(HkEdit *edit, const HkRaster *cells);
