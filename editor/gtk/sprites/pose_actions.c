/* Animations, directions and mirrors. */
#include "editor/gtk/sprites/sprite_actions.h"

#include "editor/gtk/dialogs.h"

static void add_accepted(HkEditor *editor, GtkWidget *prompt)
{
    HkEdit *edit = hk_editor_edit(editor, "Add Animation");
    hk_edit_add_animation(edit, hk_prompt_text(prompt, "Name"));
    hk_editor_commit(editor, edit);
}

static void add_animation(HkEditor *editor, int value G_GNUC_UNUSED)
{
    GtkWidget *prompt =
        hk_prompt_new(editor, "New Animation", "It starts with this frame, in each direction.", "_Add", add_accepted);
    hk_prompt_add_text(prompt, "Name", "walk");
    hk_prompt_present(prompt);
}

static void rename_accepted(HkEditor *editor, GtkWidget *prompt)
{
    HkEdit *edit = hk_editor_edit(editor, "Rename Animation");
    hk_edit_rename_animation(edit, hk_prompt_text(prompt, "Name"));
    hk_editor_commit(editor, edit);
}

static void rename_animation(HkEditor *editor, int value G_GNUC_UNUSED)
{
    GtkWidget *prompt = hk_prompt_new(editor, "Rename Animation", NULL, "_Rename", rename_accepted);
    hk_prompt_add_text(prompt, "Name", hk_editor_pose(editor)->animation);
    hk_prompt_present(prompt);
}

static void remove_animation(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Animation", hk_edit_remove_animation);
}

static void go_to_direction(HkEditor *editor, int direction)
{
    HkEdit *edit = hk_editor_edit(editor, "Add Direction");
    hk_edit_add_direction(edit, (HkDirection)direction);
    hk_editor_commit(editor, edit);
}

static bool faces(const HkEditor *editor, int direction)
{
    return hk_has_sprite(editor) && (int)hk_editor_pose(editor)->direction == direction;
}

static void set_direction(HkEditor *editor, int direction)
{
    HkEdit *edit = hk_editor_edit(editor, "Change Direction");
    hk_edit_set_direction(edit, (HkDirection)direction);
    hk_editor_commit(editor, edit);
}

/* How many other directions of the cursor's animation have art of their own. */
static int other_drawn_poses(const HkEditor *editor, bool only_opposite)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    const HkPose *own = hk_pose_source(sprite, hk_editor_pose(editor));
    int poses[HK_MAX_ANIMATION_POSES], count = 0;
    for (int i = hk_animation_poses(sprite, own->animation, poses); i-- > 0;) {
        const HkPose *pose = sprite->poses->pdata[poses[i]];
        count += pose != own && !pose->mirrored &&
                 (!only_opposite || pose->direction == hk_direction_opposite(own->direction));
    }
    return count;
}

static void replace_directions(HkEditor *editor, const char *label, void (*change)(HkEdit *edit), bool only_opposite)
{
    int replaced = other_drawn_poses(editor, only_opposite);
    uint64_t version = hk_document_version(editor->document);
    editor->all_directions = true;
    hk_editor_apply(editor, label, change);
    if (replaced > 0 && version != hk_document_version(editor->document))
        hk_editor_say(editor, "The art of %s was replaced. Undo brings it back.",
                      replaced == 1 ? "another direction" : "other directions");
}

static void make_four(HkEditor *editor, int value G_GNUC_UNUSED)
{
    replace_directions(editor, "Make All Four Directions", hk_edit_make_four_directions, false);
}

static void mirror(HkEditor *editor, int value G_GNUC_UNUSED)
{
    replace_directions(editor, "Mirror", hk_edit_mirror_to_opposite, true);
}

static void unmirror(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Stop Mirroring", hk_edit_unmirror);
}

static bool is_mirrored(const HkEditor *editor)
{
    return hk_has_sprite(editor) && hk_editor_pose(editor)->mirrored;
}

static void remove_pose(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Pose", hk_edit_remove_pose);
}

static const HkAction actions[] = {
    {"direction-up", "Go to Up, or Add It", "1", go_to_direction, HK_DIRECTION_UP, hk_has_sprite, faces},
    {"direction-down", "Go to Down, or Add It", "2", go_to_direction, HK_DIRECTION_DOWN, hk_has_sprite, faces},
    {"direction-right", "Go to Right, or Add It", "3", go_to_direction, HK_DIRECTION_RIGHT, hk_has_sprite, faces},
    {"direction-left", "Go to Left, or Add It", "4", go_to_direction, HK_DIRECTION_LEFT, hk_has_sprite, faces},
    {"faces-up", "The Art Faces Up", NULL, set_direction, HK_DIRECTION_UP, hk_has_sprite, faces},
    {"faces-down", "The Art Faces Down", NULL, set_direction, HK_DIRECTION_DOWN, hk_has_sprite, faces},
    {"faces-right", "The Art Faces Right", NULL, set_direction, HK_DIRECTION_RIGHT, hk_has_sprite, faces},
    {"faces-left", "The Art Faces Left", NULL, set_direction, HK_DIRECTION_LEFT, hk_has_sprite, faces},
    {"faces-none", "The Art Has No Direction", NULL, set_direction, HK_DIRECTION_NONE, hk_has_sprite, faces},
    {"make-four", "Make All Four Directions", "<Shift>m", make_four, .enabled = hk_has_sprite},
    {"mirror", "Mirror to the Opposite Direction", "m", mirror, .enabled = hk_has_sprite},
    {"unmirror", "Stop Mirroring", NULL, unmirror, .enabled = is_mirrored},
    {"remove-pose", "Remove This Direction", NULL, remove_pose, .enabled = hk_has_sprite},
    {"add-animation", "New Animation", NULL, add_animation, .enabled = hk_has_sprite},
    {"rename-animation", "Rename the Animation", NULL, rename_animation, .enabled = hk_has_sprite},
    {"remove-animation", "Remove the Animation", NULL, remove_animation, .enabled = hk_has_sprite},
    {0},
};

const HkActionSet hk_pose_actions = {"Directions", actions};
