/* The actions of the sprites page. */
#pragma once

#include "editor/gtk/actions.h"

extern const HkActionSet hk_sprite_actions;
extern const HkActionSet hk_tool_actions;
extern const HkActionSet hk_pixel_actions;
extern const HkActionSet hk_box_actions;
extern const HkActionSet hk_pose_actions;
extern const HkActionSet hk_frame_actions;
extern const HkActionSet hk_clipboard_actions;
extern const HkActionSet hk_sheet_actions;

/* Of the selection, or else of the whole frame. */
void hk_sprite_clear_pixels(HkEditor *editor, const char *label);

/* The editor's box, unless it is locked. */
void hk_sprite_remove_box(HkEditor *editor, const char *label, HkScope scope);
