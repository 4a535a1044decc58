/* Adding, removing, ordering and stepping through frames. */
#include "editor/gtk/sprites/sprite_actions.h"

static int frame_count(const HkEditor *editor)
{
    return (int)hk_pose_source(hk_editor_sprite(editor), hk_editor_pose(editor))->frames->len;
}

static bool has_several(const HkEditor *editor)
{
    return hk_has_sprite(editor) && frame_count(editor) > 1;
}

static void add(HkEditor *editor, int duplicate)
{
    HkEdit *edit = hk_editor_edit(editor, duplicate ? "Duplicate Frame" : "Add Frame");
    hk_edit_add_frame(edit, duplicate);
    hk_editor_commit(editor, edit);
}

static void remove_frame(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Frame", hk_edit_remove_frame);
}

static void step(HkEditor *editor, int by)
{
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.frame = (cursor.frame + by + frame_count(editor)) % frame_count(editor);
    editor->playing = false;
    hk_editor_move(editor, cursor);
}

static void move(HkEditor *editor, int by)
{
    HkEdit *edit = hk_editor_edit(editor, "Move Frame");
    hk_edit_move_frame(edit, edit->cursor.frame + by);
    hk_editor_commit(editor, edit);
}

static const HkAction actions[] = {
    {"add-frame", "Add an Empty Frame", "n", add, false, .enabled = hk_has_sprite},
    {"duplicate-frame", "Duplicate the Frame", "d", add, true, .enabled = hk_has_sprite},
    {"remove-frame", "Remove the Frame", "<Shift>Delete", remove_frame, .enabled = has_several},
    {"previous-frame", "Previous Frame", "comma", step, -1, .enabled = has_several},
    {"next-frame", "Next Frame", "period", step, 1, .enabled = has_several},
    {"frame-earlier", "Move the Frame Earlier", "<Alt>comma", move, -1, .enabled = has_several},
    {"frame-later", "Move the Frame Later", "<Alt>period", move, 1, .enabled = has_several},
    {0},
};

const HkActionSet hk_frame_actions = {"Frames", actions};
