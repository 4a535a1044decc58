/* Adding, resizing, renaming and removing sprites. */
#include "editor/gtk/sprites/sprite_actions.h"

#include "editor/gtk/dialogs.h"

enum { USUAL_SIDE = 16, ANCHORS_PER_ROW = 3 };

static void add_accepted(HkEditor *editor, GtkWidget *prompt)
{
    HkEdit *edit = hk_editor_edit(editor, "Add Sprite");
    hk_edit_add_sprite(edit, hk_prompt_text(prompt, "Name"), hk_prompt_number(prompt, "Width"),
                       hk_prompt_number(prompt, "Height"));
    editor->tool = HK_TOOL_PENCIL;
    hk_editor_commit(editor, edit);
}

static void add(HkEditor *editor, int value G_GNUC_UNUSED)
{
    const HkSprite *model = hk_editor_sprite(editor);
    GtkWidget *prompt = hk_prompt_new(editor, "New Sprite", NULL, "_Add", add_accepted);
    hk_prompt_add_text(prompt, "Name", "sprite");
    hk_prompt_add_number(prompt, "Width", model ? model->width : USUAL_SIDE, 1, HK_MAX_SPRITE_SIDE);
    hk_prompt_add_number(prompt, "Height", model ? model->height : USUAL_SIDE, 1, HK_MAX_SPRITE_SIDE);
    hk_prompt_present(prompt);
}

static void rename_accepted(HkEditor *editor, GtkWidget *prompt)
{
    HkEdit *edit = hk_editor_edit(editor, "Rename Sprite");
    hk_edit_rename_sprite(edit, hk_prompt_text(prompt, "Name"));
    hk_editor_commit(editor, edit);
}

static void rename_sprite(HkEditor *editor, int value G_GNUC_UNUSED)
{
    GtkWidget *prompt =
        hk_prompt_new(editor, "Rename Sprite", "Its exported names change with it.", "_Rename", rename_accepted);
    hk_prompt_add_text(prompt, "Name", hk_editor_sprite(editor)->name);
    hk_prompt_present(prompt);
}

static void resize_accepted(HkEditor *editor, GtkWidget *prompt)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    int width = hk_prompt_number(prompt, "Width"), height = hk_prompt_number(prompt, "Height");
    int anchor = hk_prompt_number(prompt, "Keep the art at");
    HkPoint shift = {(width - sprite->width) * (anchor % ANCHORS_PER_ROW) / 2,
                     (height - sprite->height) * (anchor / ANCHORS_PER_ROW) / 2};
    HkEdit *edit = hk_editor_edit(editor, "Resize Sprite");
    hk_edit_resize_sprite(edit, width, height, shift);
    hk_editor_commit(editor, edit);
}

static void resize(HkEditor *editor, int value G_GNUC_UNUSED)
{
    static const char *const anchors[] = {"Top left", "Top",         "Top right", "Left",         "Centre",
                                          "Right",    "Bottom left", "Bottom",    "Bottom right", NULL};
    const HkSprite *sprite = hk_editor_sprite(editor);
    GtkWidget *prompt =
        hk_prompt_new(editor, "Resize Sprite", "The canvas of every frame grows or is cut. Boxes move with the art.",
                      "_Resize", resize_accepted);
    hk_prompt_add_number(prompt, "Width", sprite->width, 1, HK_MAX_SPRITE_SIDE);
    hk_prompt_add_number(prompt, "Height", sprite->height, 1, HK_MAX_SPRITE_SIDE);
    hk_prompt_add_choice(prompt, "Keep the art at", anchors, 0);
    hk_prompt_present(prompt);
}

static void origin_accepted(HkEditor *editor, GtkWidget *prompt)
{
    HkEdit *edit = hk_editor_edit(editor, "Move Origin");
    HkSprite *sprite = hk_cursor_sprite(edit->project, edit->cursor);
    sprite->origin_x = hk_prompt_number(prompt, "X");
    sprite->origin_y = hk_prompt_number(prompt, "Y");
    sprite->flip_origin = hk_prompt_number(prompt, "In a mirrored pose");
    hk_editor_commit(editor, edit);
}

static void set_origin(HkEditor *editor, int value G_GNUC_UNUSED)
{
    static const char *const mirroring[] = {"It stays put", "It flips too", NULL};
    const HkSprite *sprite = hk_editor_sprite(editor);
    GtkWidget *prompt =
        hk_prompt_new(editor, "Origin", "A sprite’s position is where its origin is, and boxes are measured from it.",
                      "_Set", origin_accepted);
    hk_prompt_add_number(prompt, "X", sprite->origin_x, -HK_MAX_SPRITE_SIDE, 2 * HK_MAX_SPRITE_SIDE);
    hk_prompt_add_number(prompt, "Y", sprite->origin_y, -HK_MAX_SPRITE_SIDE, 2 * HK_MAX_SPRITE_SIDE);
    hk_prompt_add_choice(prompt, "In a mirrored pose", mirroring, sprite->flip_origin);
    hk_prompt_present(prompt);
}

static void duplicate(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Duplicate Sprite", hk_edit_duplicate_sprite);
}

static void remove_sprite(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_apply(editor, "Remove Sprite", hk_edit_remove_sprite);
}

static void step(HkEditor *editor, int by)
{
    HkCursor cursor = hk_editor_cursor(editor);
    int to = CLAMP(cursor.sprite + by, 0, (int)hk_editor_project(editor)->sprites->len - 1);
    if (to == cursor.sprite)
        return;
    cursor.sprite = to;
    cursor.pose = cursor.frame = 0;
    hk_editor_move(editor, cursor);
}

static const HkAction actions[] = {
    {"add-sprite", "New Sprite", "<Control><Shift>n", .run = add},
    {"rename-sprite", "Rename the Sprite", "F2", rename_sprite, .enabled = hk_has_sprite},
    {"resize-sprite", "Resize the Sprite", "<Control>r", resize, .enabled = hk_has_sprite},
    {"set-origin", "Set the Origin", NULL, set_origin, .enabled = hk_has_sprite},
    {"duplicate-sprite", "Duplicate the Sprite", NULL, duplicate, .enabled = hk_has_sprite},
    {"remove-sprite", "Remove the Sprite", NULL, remove_sprite, .enabled = hk_has_sprite},
    {"previous-sprite", "Previous Sprite", "Page_Up", step, -1, .enabled = hk_has_sprite},
    {"next-sprite", "Next Sprite", "Page_Down", step, 1, .enabled = hk_has_sprite},
    {0},
};

const HkActionSet hk_sprite_actions = {"Sprites", actions};
