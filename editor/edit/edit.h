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
    GArray *chosen;     /* int, rising: frames of the cursor's pose to act on together. NULL for the cursor's. */
    bool shares_frames; /* see hk_document_edit_frames */
    HkProject *before;  /* for hk_edit_finish, or NULL */
    GHashTable *was;    /* each tileset and group of `project`, to its own in `before` */
    GError *error;      /* set to refuse the edit */
    int dropped_checks; /* how many went because what they tested is gone */
    int cleared_cells;  /* how many became tile 0 because their tile is gone */
} HkEdit;

/* Drops an edit that is not to be committed. */
void hk_edit_free(HkEdit *edit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkEdit, hk_edit_free)

/* Where frames were added, removed or moved, renumbers maps' cells, flags and shapes, and groups' values, to follow
 * them. Committing does it, unless it has been done. */
void hk_edit_finish(HkEdit *edit);

/* Takes a project that was made elsewhere, such as by an import, in place of the edit's. */
void hk_edit_replace_project(HkEdit *edit, HkProject *project);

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

/* A copy of a project to import into: without the sprite that a new project starts with, if that is untouched. */
#define HK_FIRST_SPRITE "sprite"
HkProject *hk_project_for_import(const HkProject *project);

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

/* After the cursor's, with its boxes and duration and no pixels. */
void hk_edit_add_frame(HkEdit *edit);
void hk_edit_move_frame(HkEdit *edit, int to);

/* Each acts on the chosen frames. The copies come after the last of them. */
void hk_edit_duplicate_frames(HkEdit *edit);
void hk_edit_remove_frames(HkEdit *edit);
void hk_edit_set_duration(HkEdit *edit, int duration);

/* `pixels` is the size of the canvas. */
void hk_edit_set_pixels(HkEdit *edit, const HkRaster *pixels);

/* Each moves the frame's boxes with its pixels. Only a square canvas can be rotated. */
void hk_edit_transform(HkEdit *edit, HkTransform transform);

/* Moves the pixels alone, around the edges. */
void hk_edit_shift(HkEdit *edit, int dx, int dy);

/* Sheets */

/* Moves the chosen frames to the end of that pose. The pose and its sprite are made if need be, and what is left with
 * no frames goes. The cursor stays with the frames that are left. */
void hk_edit_split_frames(HkEdit *edit, const char *sprite, const char *animation, HkDirection direction);

/* Of the cursor's sprite: those with no pixels and no boxes. Returns how many. */
int hk_edit_remove_blank_frames(HkEdit *edit);

typedef enum { HK_SCOPE_CHOSEN, HK_SCOPE_POSE, HK_SCOPE_SPRITE } HkScope;

/* Pixels of one digit get another. 0 is transparent. */
void hk_edit_replace_digit(HkEdit *edit, int from, int to, HkScope scope);

/* Two digits change places in the sprite's pixels and palettes, so that it looks the same. */
void hk_edit_swap_digits(HkEdit *edit, int a, int b);

/* Boxes. All are on the canvas, as the cursor's pose shows them. */

/* In the cursor's frame alone. */
void hk_edit_set_box(HkEdit *edit, const char *name, HkBox box);

/* In every chosen frame. */
void hk_edit_draw_box(HkEdit *edit, const char *name, HkBox box);

/* In each chosen frame that has the box: as hk_box_dragged, and one number of its table. */
void hk_edit_drag_box(HkEdit *edit, const char *name, unsigned grip, int dx, int dy);
void hk_edit_set_box_number(HkEdit *edit, const char *name, HkField field, HkEdges edges, int value);

/* In each chosen frame that lacks the box: around its pixels, less `inset` on every side, or around the canvas. */
void hk_edit_add_box(HkEdit *edit, const char *name, int inset);

/* Fits each frame's box to its own pixels. A frame with none is left alone, unless it is the only one. */
void hk_edit_fit_boxes(HkEdit *edit, const char *name, int inset, HkScope scope);
void hk_edit_copy_box(HkEdit *edit, const char *name, HkScope scope);
void hk_edit_remove_box(HkEdit *edit, const char *name, HkScope scope);

/* `boxes` holds an HkBox for each frame that was copied, all 0 for one that lacked it. They go round the chosen frames,
 * or with one frame chosen, from it onwards. */
void hk_edit_paste_boxes(HkEdit *edit, const char *name, const GArray *boxes);

/* Frames of a pose, with both ends. `first` > `last` for none. */
typedef struct {
    int first, last;
} HkRun;

/* The neighbouring frames that have the box, around this one. */
HkRun hk_pose_box_run(const HkPose *source, const char *name, int frame);

/* The box leaves the frames of `from` that are not in `to`. Frames of `to` that lack it get the nearest frame's. */
void hk_edit_move_box_run(HkEdit *edit, const char *name, HkRun from, HkRun to);

/* In the cursor's sprite, or in all. Checks follow once no sprite of their group has the old name. */
void hk_edit_rename_box(HkEdit *edit, const char *name, const char *new_name, bool in_all_sprites);

/* Groups and checks */

/* Of the cursor's sprite. */
void hk_edit_add_group(HkEdit *edit, const char *name);
void hk_edit_rename_group(HkEdit *edit, const char *name);
void hk_edit_remove_group(HkEdit *edit);
void hk_edit_set_member(HkEdit *edit, const char *sprite, bool member);

/* Every group that a chain of checks or solids joins to this one changes too, since those are of one kind. */
void hk_edit_set_world(HkEdit *edit, bool world);

/* 0, 4 or 8 bits. Groups that it is checked against take up 12.4, and give it up, with it. */
void hk_edit_set_fraction(HkEdit *edit, int fraction);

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

/* Gives the cursor's map cells of 8 or 16 pixels. Its shapes and objects are scaled with them. */
void hk_edit_set_cell_size(HkEdit *edit, int cell);

/* `cells` is the size of the map. */
void hk_edit_set_cells(HkEdit *edit, const HkRaster *cells);

/* A new object with its top left there, in pixels: like `model`, which may be NULL. Returns its number. */
int hk_edit_add_object(HkEdit *edit, const HkMapObject *model, HkPoint at);
void hk_edit_move_object(HkEdit *edit, int object, HkPoint to);
void hk_edit_remove_object(HkEdit *edit, int object);

/* Tiles. Maps that have one tileset get these together. */

/* `tiles` holds ints. */
void hk_edit_set_tile_flag(HkEdit *edit, const GArray *tiles, int bit, bool set);
void hk_edit_name_tile_flag(HkEdit *edit, int bit, const char *name);

/* A tile that gets a shape and has no flags becomes solid, since a shape alone does nothing. */
void hk_edit_set_tile_shape(HkEdit *edit, const GArray *tiles, const HkTileShape *shape);

/* Each to its own art. One with nothing drawn is left alone. */
void hk_edit_fit_tile_shapes(HkEdit *edit, const GArray *tiles);

/* `sprite` may be NULL. If another map has that tileset, this one takes its tiles' flags and shapes. */
void hk_edit_set_tileset(HkEdit *edit, const char *sprite);
