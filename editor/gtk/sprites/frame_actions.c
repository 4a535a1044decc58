/* Adding, removing, ordering and choosing frames. */
#include "editor/gtk/sprites/sprite_actions.h"

static bool has_several(const HkEditor *editor)
{
    return hk_editor_frame_count(editor) > 1;
}

static void add(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Add Frame", hk_edit_add_frame);
}

static void duplicate(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Duplicate Frames", hk_edit_duplicate_frames);
}

static void remove_frames(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Frames", hk_edit_remove_frames);
}

static void step(HkEditor *editor, int by)
{
    int count = hk_editor_frame_count(editor);
    hk_editor_pick_frame(editor, (hk_editor_cursor(editor).frame + by + count) % count, HK_PICK_ONLY);
}

static void extend(HkEditor *editor, int by)
{
    hk_editor_pick_frame(editor, hk_editor_cursor(editor).frame + by, HK_PICK_RANGE);
}

/* The cursor stays where it is. */
static void choose_all(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_picks_click(&editor->frames, 0, HK_PICK_ONLY);
    hk_picks_click(&editor->frames, hk_editor_frame_count(editor) - 1, HK_PICK_RANGE);
    hk_editor_notify(editor, HK_CHANGED_CURSOR);
}

static void move(HkEditor *editor, int by)
{
    hk_editor_pick_frame(editor, hk_editor_cursor(editor).frame, HK_PICK_ONLY);
    HkEdit *edit = hk_editor_edit(editor, "Move Frame");
    hk_edit_move_frame(edit, edit->cursor.frame + by);
    hk_editor_commit(editor, edit);
}

static const HkAction actions[] = {
    {"add-frame", "Add an Empty Frame", "n", add, .enabled = hk_has_sprite},
    {"duplicate-frame", "Duplicate the Chosen Frames", "d", duplicate, .enabled = hk_has_sprite},
    {"remove-frame", "Remove the Chosen Frames", "<Shift>Delete", remove_frames, .enabled = has_several},
    {"previous-frame", "Previous Frame", "comma", step, -1, .enabled = has_several},
    {"next-frame", "Next Frame", "period", step, 1, .enabled = has_several},
    {"choose-earlier", "Extend the Choice Back", "less", extend, -1, .enabled = has_several},
    {"choose-later", "Extend the Choice On", "greater", extend, 1, .enabled = has_several},
    {"choose-frames", "Choose All Frames", "<Control><Shift>a", choose_all, .enabled = has_several},
    {"frame-earlier", "Move the Frame Earlier", "<Alt>comma", move, -1, .enabled = has_several},
    {"frame-later", "Move the Frame Later", "<Alt>period", move, 1, .enabled = has_several},
    {0},
};

const HkActionSet hk_frame_actions = {"Frames", actions};
