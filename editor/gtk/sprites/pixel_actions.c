/* The clipboard, the selection, and flipping, rotating and shifting. Without a selection they act on the frame. */
#include "editor/gtk/sprites/sprite_actions.h"

static HkRaster *picture_of(const HkEditor *editor)
{
    HkFrameView view = hk_editor_view(editor);
    return hk_view_raster(&view);
}

static bool has_selection(const HkEditor *editor)
{
    return editor->selection != NULL;
}

static void copy(HkEditor *editor, int value G_GNUC_UNUSED)
{
    g_autoptr(HkRaster) picture = picture_of(editor);
    g_autofree char *text = hk_raster_to_text(editor->selection ? editor->selection->piece : picture);
    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor->window)), text);
}

static void clear(HkEditor *editor, const char *label)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    g_autoptr(HkRaster) nothing = hk_raster_new(sprite->width, sprite->height, NULL);
    HkEdit *edit = hk_editor_edit(editor, label);
    hk_edit_set_pixels(edit, editor->selection ? editor->selection->under : nothing);
    hk_editor_commit(editor, edit);
}

static void cut(HkEditor *editor, int value)
{
    copy(editor, value);
    clear(editor, "Cut");
}

static void erase(HkEditor *editor, int value G_GNUC_UNUSED)
{
    clear(editor, "Clear");
}

static void paste_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(HkEditor) editor = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!editor->window || editor->dragging || !hk_editor_sprite(editor))
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(HkRaster) piece = text ? hk_raster_from_text(text, &error) : NULL;
    if (!piece) {
        hk_editor_say(editor, "The clipboard holds no pixels%s%s", error ? ": " : "", error ? error->message : "");
        return;
    }
    g_autoptr(HkRaster) picture = picture_of(editor);
    HkPoint at = editor->selection ? editor->selection->at : (HkPoint){0};
    editor->tool = HK_TOOL_SELECT;
    hk_editor_set_selection(editor, hk_selection_float(picture, piece, at), "Paste");
}

static void paste(HkEditor *editor, int value G_GNUC_UNUSED)
{
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(editor->window)), NULL, paste_text,
                                  g_object_ref(editor));
}

static void select_all(HkEditor *editor, int value G_GNUC_UNUSED)
{
    g_autoptr(HkRaster) picture = picture_of(editor);
    editor->tool = HK_TOOL_SELECT;
    hk_editor_set_selection(editor, hk_selection_lift(picture, (HkBox){0, 0, picture->width, picture->height}), NULL);
}

static void select_none(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_editor_set_selection(editor, NULL, NULL);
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

void hk_sprite_nudge(HkEditor *editor, unsigned grip, int dx, int dy)
{
    if (editor->selection) {
        editor->selection->at.x += dx;
        editor->selection->at.y += dy;
        hk_editor_set_selection(editor, editor->selection, "Move Selection");
        return;
    }
    HkFrameView view = hk_editor_view(editor);
    HkBox box = hk_view_canvas_box(&view, editor->box);
    if (box.w == 0 || !editor->show_boxes)
        return;
    HkEdit *edit = hk_editor_edit(editor, "Nudge Box");
    hk_edit_set_box(edit, editor->box, hk_box_dragged(box, grip, dx, dy));
    hk_editor_commit(editor, edit);
}

static const HkAction actions[] = {
    {"cut", "Cut", "<Control>x", cut, .enabled = hk_has_sprite},
    {"copy", "Copy", "<Control>c", copy, .enabled = hk_has_sprite},
    {"paste", "Paste", "<Control>v", paste, .enabled = hk_has_sprite},
    {"clear", "Clear the Selection’s Pixels", "Delete", erase, .enabled = has_selection},
    {"select-all", "Select All", "<Control>a", select_all, .enabled = hk_has_sprite},
    {"select-none", "Select Nothing", "Escape", select_none, .enabled = has_selection},
    {"flip-x", "Flip Left to Right", "h", transform, HK_TRANSFORM_FLIP_X, .enabled = hk_has_sprite},
    {"flip-y", "Flip Top to Bottom", "v", transform, HK_TRANSFORM_FLIP_Y, .enabled = hk_has_sprite},
    {"rotate-right", "Rotate Right", "t", transform, HK_TRANSFORM_ROTATE_RIGHT, .enabled = hk_has_sprite},
    {"rotate-left", "Rotate Left", "<Shift>t", transform, HK_TRANSFORM_ROTATE_LEFT, .enabled = hk_has_sprite},
    {"shift-up", "Shift Up", "<Alt>Up", shift, HK_DIRECTION_UP, .enabled = hk_has_sprite},
    {"shift-down", "Shift Down", "<Alt>Down", shift, HK_DIRECTION_DOWN, .enabled = hk_has_sprite},
    {"shift-left", "Shift Left", "<Alt>Left", shift, HK_DIRECTION_LEFT, .enabled = hk_has_sprite},
    {"shift-right", "Shift Right", "<Alt>Right", shift, HK_DIRECTION_RIGHT, .enabled = hk_has_sprite},
    {0},
};

const HkActionSet hk_pixel_actions = {"Pixels", actions};
