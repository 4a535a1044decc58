/* A place in a project, by number, so that it stays good when the project is copied. */
#pragma once

#include "editor/edit/raster.h"

#include <hitkit/project.h>

typedef struct {
    int sprite, pose, frame;
    int group, check, map;
    int on_check; /* whether the check or the group is the one being worked on */
    int view;     /* the editor's own: undo goes back to the view that an edit was made in */
} HkCursor;

/* Moves each number to the nearest thing that exists, or to 0. */
void hk_cursor_clamp(HkCursor *cursor, const HkProject *project);

/* Each gives NULL if there is none. */
HkSprite *hk_cursor_sprite(const HkProject *project, HkCursor cursor);
HkPose *hk_cursor_pose(const HkProject *project, HkCursor cursor);
HkGroup *hk_cursor_group(const HkProject *project, HkCursor cursor);
HkCheck *hk_cursor_check(const HkProject *project, HkCursor cursor);
HkMap *hk_cursor_map(const HkProject *project, HkCursor cursor);

/* The pose that holds the frames which `pose` shows: itself, or the one that it mirrors. */
HkPose *hk_pose_source(const HkSprite *sprite, const HkPose *pose);

/* A frame of a pose, or the pose's last if it has fewer. */
HkFrameView hk_pose_view(const HkSprite *sprite, const HkPose *pose, int frame);

/* The numbers of the poses that have this animation, at most one for each direction. Returns how many. */
enum { HK_MAX_ANIMATION_POSES = HK_DIRECTION_LEFT + 1 };
int hk_animation_poses(const HkSprite *sprite, const char *animation, int poses[HK_MAX_ANIMATION_POSES]);

/* The first pose of each animation. The poses are the sprite's. */
GPtrArray *hk_sprite_animations(const HkSprite *sprite);

/* The name of the pose's animation, or what to call one that has none. */
const char *hk_animation_title(const HkPose *pose);

/* The frame of a pose that shows after this many sixtieths of a second of looping. */
int hk_pose_frame_at(const HkSprite *sprite, const HkPose *pose, int64_t ticks);

/* The pixels as the view shows them. */
HkRaster *hk_view_raster(const HkFrameView *view);

/* A box on the canvas as the view shows it, not from the origin; all 0 if the frame lacks it. */
HkBox hk_view_canvas_box(const HkFrameView *view, const char *name);

HkRaster *hk_map_raster(const HkMap *map);
