/* Adding, fitting, copying, renaming and removing boxes. */
#include "editor/gtk/sprites/sprite_actions.h"

#include "editor/gtk/dialogs.h"

enum { HIT, HURT, SOLID };

static bool frame_has_box(const HkEditor *editor)
{
    return hk_has_sprite(editor) && hk_frame_find_box(hk_editor_view(editor).frame, editor->box);
}

static bool sprite_has_box(const HkEditor *editor)
{
    return hk_names_have(editor->box_names, editor->box);
}

static bool chosen_have_box(const HkEditor *editor)
{
    for (int i = 0; hk_has_sprite(editor) && i < hk_picks_count(&editor->frames); i++) {
        HkFrameView view =
            hk_pose_view(hk_editor_sprite(editor), hk_editor_pose(editor), hk_picks_at(&editor->frames, i));
        if (hk_frame_find_box(view.frame, editor->box))
            return true;
    }
    return false;
}

static void add_named(HkEditor *editor, const char *name)
{
    if (!hk_editor_may_change_box(editor, name))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Add Box");
    hk_edit_add_box(edit, name, editor->inset);
    if (hk_editor_commit(editor, edit))
        hk_editor_choose_box(editor, name);
}

static void add_usual(HkEditor *editor, int which)
{
    static const char *const names[] = {[HIT] = "hit", [HURT] = "hurt", [SOLID] = "solid"};
    add_named(editor, names[which]);
}

static void add_accepted(HkEditor *editor, GtkWidget *prompt)
{
    add_named(editor, hk_prompt_text(prompt, "Name"));
}

static void add_other(HkEditor *editor, int value G_GNUC_UNUSED)
{
    GtkWidget *prompt =
        hk_prompt_new(editor, "New Box", "It starts fitted to the pixels of each chosen frame.", "_Add", add_accepted);
    hk_prompt_add_text(prompt, "Name", NULL);
    hk_prompt_present(prompt);
}

static void fit(HkEditor *editor, int scope)
{
    if (!hk_editor_may_change_box(editor, editor->box))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Fit Box");
    hk_edit_fit_boxes(edit, editor->box, editor->inset, (HkScope)scope);
    if (hk_editor_commit(editor, edit))
        hk_editor_choose_box(editor, editor->box);
}

static void copy(HkEditor *editor, int scope)
{
    static const char *const where[] = {[HK_SCOPE_CHOSEN] = "chosen frame",
                                        [HK_SCOPE_POSE] = "frame of this pose",
                                        [HK_SCOPE_SPRITE] = "frame of this sprite"};
    if (!hk_editor_may_change_box(editor, editor->box))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Copy Box");
    scope = scope == HK_SCOPE_POSE && edit->chosen ? HK_SCOPE_CHOSEN : scope;
    hk_edit_copy_box(edit, editor->box, (HkScope)scope);
    if (hk_editor_commit(editor, edit))
        hk_editor_say(editor, "Every %s now has the same “%s”", where[scope], editor->box);
}

void hk_sprite_remove_box(HkEditor *editor, const char *label, HkScope scope)
{
    if (!hk_editor_may_change_box(editor, editor->box))
        return;
    HkEdit *edit = hk_editor_edit(editor, label);
    hk_edit_remove_box(edit, editor->box, scope);
    hk_editor_commit(editor, edit);
}

static void remove_box(HkEditor *editor, int scope)
{
    hk_sprite_remove_box(editor, "Remove Box", (HkScope)scope);
}

/* The value is the offset of a list of names in HkEditor. */
static bool is_listed(const HkEditor *editor, int list)
{
    return hk_names_have(G_STRUCT_MEMBER(GPtrArray *, editor, list), editor->box);
}

static void toggle_listed(HkEditor *editor, int list)
{
    hk_names_set(G_STRUCT_MEMBER(GPtrArray *, editor, list), editor->box, !is_listed(editor, list));
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static void rename_accepted(HkEditor *editor, GtkWidget *prompt)
{
    if (!hk_editor_may_change_box(editor, editor->box))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Rename Box");
    hk_edit_rename_box(edit, editor->box, hk_prompt_text(prompt, "Name"), hk_prompt_number(prompt, "In"));
    if (hk_editor_commit(editor, edit))
        hk_editor_choose_box(editor, hk_prompt_text(prompt, "Name"));
}

static void rename_box(HkEditor *editor, int value G_GNUC_UNUSED)
{
    static const char *const scopes[] = {"This sprite", "Every sprite", NULL};
    GtkWidget *prompt =
        hk_prompt_new(editor, "Rename Box", "A check follows once no sprite of its group has the old name.", "_Rename",
                      rename_accepted);
    hk_prompt_add_text(prompt, "Name", editor->box);
    hk_prompt_add_choice(prompt, "In", scopes, 0);
    hk_prompt_present(prompt);
}

static void next(HkEditor *editor, int value G_GNUC_UNUSED)
{
    GPtrArray *names = editor->box_names;
    guint index = 0;
    g_ptr_array_find_with_equal_func(names, editor->box, g_str_equal, &index);
    hk_editor_choose_box(editor, names->pdata[(index + 1) % names->len]);
}

static const HkAction actions[] = {
    {"add-hit", "Add a Hit Box", NULL, add_usual, HIT, .enabled = hk_has_sprite},
    {"add-hurt", "Add a Hurt Box", NULL, add_usual, HURT, .enabled = hk_has_sprite},
    {"add-solid", "Add a Solid Box", NULL, add_usual, SOLID, .enabled = hk_has_sprite},
    {"add-box", "New Box", "<Control>b", add_other, .enabled = hk_has_sprite},
    {"next-box", "Next Box", "<Shift>b", next, .enabled = sprite_has_box},
    {"fit-box", "Fit to the Pixels", "f", fit, HK_SCOPE_CHOSEN, .enabled = hk_has_sprite},
    {"fit-boxes", "Fit in Every Frame", "<Shift>f", fit, HK_SCOPE_SPRITE, .enabled = hk_has_sprite},
    {"copy-box", "Copy to the Chosen Frames, or the Pose’s", "c", copy, HK_SCOPE_POSE, .enabled = frame_has_box},
    {"copy-box-everywhere", "Copy to the Sprite’s Frames", "<Shift>c", copy, HK_SCOPE_SPRITE, .enabled = frame_has_box},
    {"rename-box", "Rename the Box", NULL, rename_box, .enabled = sprite_has_box},
    {"remove-box", "Remove from the Chosen Frames", "BackSpace", remove_box, HK_SCOPE_CHOSEN,
     .enabled = chosen_have_box},
    {"hide-box", "Hide the Box", "<Shift>x", toggle_listed, offsetof(HkEditor, hidden_boxes), sprite_has_box,
     is_listed},
    {"lock-box", "Lock the Box", "<Shift>l", toggle_listed, offsetof(HkEditor, locked_boxes), sprite_has_box,
     is_listed},
    {"remove-box-everywhere", "Remove from Every Frame", NULL, remove_box, HK_SCOPE_SPRITE, .enabled = sprite_has_box},
    {.title = "Move the Box or Selection", .key = "Left Right"},
    {.title = "Move the Right or Bottom Edge", .key = "<Shift>Right"},
    {.title = "Move the Left or Top Edge", .key = "<Control>Left"},
    {0},
};

const HkActionSet hk_box_actions = {"Boxes", actions};
