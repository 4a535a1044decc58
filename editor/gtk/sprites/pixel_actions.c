/* The selection, and flipping, rotating and shifting. Without a selection they act on the frame. */
#include "editor/gtk/sprites/sprite_actions.h"

static bool has_selection(const HkEditor *editor)
{
    return editor->selection != NULL;
}

void hk_sprite_clear_pixels(HkEditor *editor, const char *label)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    g_autoptr(HkRaster) nothing = hk_raster_new(sprite->width, sprite->height, NULL);
    HkEdit *edit = hk_editor_edit(editor, label);
    hk_edit_set_pixels(edit, editor->selection ? editor->selection->under : nothing);
    hk_editor_commit(editor, edit);
}

static void erase(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_sprite_clear_pixels(editor, "Clear");
}

static void select_all(HkEditor *editor, int value G_GNUC_UNUSED)
{
    HkFrameView view = hk_editor_view(editor);
    g_autoptr(HkRaster) picture = hk_view_raster(&view);
    editor->tool = HK_TOOL_SELECT;
    hk_editor_set_selection(editor, hk_selection_lift(picture, (HkBox){0, 0, picture->width, picture->height}), NULL);
}

static bool has_either(const HkEditor *editor)
{
    return editor->selection || hk_picks_count(&editor->frames) > 1;
}

static void select_none(HkEditor *editor, int value G_GNUC_UNUSED)
{
    if (editor->selection)
        hk_editor_set_selection(editor, NULL, NULL);
    else
        hk_editor_pick_frame(editor, hk_editor_cursor(editor).frame, HK_PICK_ONLY);
}

static void transform(HkEditor *editor, int how)
{
    const char *label = how == HK_TRANSFORM_FLIP_X || how == HK_TRANSFORM_FLIP_Y ? "Flip" : "Rotate";
    if (editor->selection) {
        hk_selection_transform(editor->selection, (HkTransform)how);
        hk_editor_set_selection(editor, editor->selection, label);
        return;
    }
    HkEdit *edit = hk_editor_edit(editor, label);
    hk_edit_transform(edit, (HkTransform)how);
    hk_editor_commit(editor, edit);
}

static void shift(HkEditor *editor, int direction)
{
    HkEdit *edit = hk_editor_edit(editor, "Shift");
    hk_edit_shift(edit, (direction == HK_DIRECTION_RIGHT) - (direction == HK_DIRECTION_LEFT),
                  (direction == HK_DIRECTION_DOWN) - (direction == HK_DIRECTION_UP));
    hk_editor_commit(editor, edit);
}

static const HkAction actions[] = {
    {"clear", "Clear the Selection’s Pixels", "Delete", erase, .enabled = has_selection},
    {"select-all", "Select All", "<Control>a", select_all, .enabled = hk_has_sprite},
    {"select-none", "Select Nothing", "Escape", select_none, .enabled = has_either},
    {"flip-x", "Flip Left to Right", "h", transform, HK_TRANSFORM_FLIP_X, .enabled = hk_has_sprite},
    {"flip-y", "Flip Top to Bottom", "v", transform, HK_TRANSFORM_FLIP_Y, .enabled = hk_has_sprite},
    {"rotate-right", "Rotate Right", "t", transform, HK_TRANSFORM_ROTATE_RIGHT, .enabled = hk_has_sprite},
    {"rotate-left", "Rotate Left", "<Shift>t", transform, HK_TRANSFORM_ROTATE_LEFT, .enabled = hk_has_sprite},
    {"shift-up", "Shift Up", "<Alt>Up", shift, HK_DIRECTION_UP, .enabled = hk_has_sprite},
    {"shift-down", "Shift Down", "<Alt>Down", shift, HK_DIRECTION_DOWN, .enabled = hk_has_sprite},
    {"shift-left", "Shift Left", "<Alt>Left", shift, HK_DIRECTION_LEFT, .enabled = hk_has_sprite},
    {"shift-right", "Shift Right", "<Alt>Right", shift, HK_DIRECTION_RIGHT, .enabled = hk_has_sprite},
    {.title = "Move from Pixel to Pixel", .key = "Left Right"},
    {.title = "Use the Tool; Hold to Drag", .key = "Return"},
    {.title = "Erase with the Tool", .key = "<Shift>Return"},
    {0},
};

const HkActionSet hk_pixel_actions = {"Pixels", actions};
