/* The actions of the sprites page. */
#pragma once

#include "editor/gtk/actions.h"

extern const HkActionSet hk_sprite_actions;
extern const HkActionSet hk_tool_actions;
extern const HkActionSet hk_pixel_actions;
extern const HkActionSet hk_box_actions;
extern const HkActionSet hk_pose_actions;
extern const HkActionSet hk_frame_actions;

/* What an arrow key does: moves the selection, or else those edges of the box. */
void hk_sprite_nudge(HkEditor *editor, unsigned grip, int dx, int dy);
