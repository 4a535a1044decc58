/* Cut, copy and paste. With the box tool they take the chosen box, and with any other, pixels. */
#include "editor/gtk/sprites/sprite_actions.h"

#include "editor/edit/box_text.h"

static GdkClipboard *clipboard_of(const HkEditor *editor)
{
    return gtk_widget_get_clipboard(GTK_WIDGET(editor->window));
}

static bool takes_box(const HkEditor *editor)
{
    return editor->tool == HK_TOOL_BOX && editor->box_names->len > 0;
}

/* NULL if no chosen frame has it. */
static char *box_text(const HkEditor *editor)
{
    g_autoptr(GArray) boxes = g_array_new(FALSE, FALSE, sizeof(HkBox));
    bool any = false;
    for (int i = 0; i < hk_picks_count(&editor->frames); i++) {
        HkFrameView view =
            hk_pose_view(hk_editor_sprite(editor), hk_editor_pose(editor), hk_picks_at(&editor->frames, i));
        HkBox box = hk_view_canvas_box(&view, editor->box);
        g_array_append_val(boxes, box);
        any |= box.w > 0;
    }
    return any ? hk_boxes_to_text(editor->box, boxes) : NULL;
}

static char *pixel_text(const HkEditor *editor)
{
    HkFrameView view = hk_editor_view(editor);
    g_autoptr(HkRaster) picture = hk_view_raster(&view);
    return hk_raster_to_text(editor->selection ? editor->selection->piece : picture);
}

static void copy(HkEditor *editor, int cut)
{
    g_autofree char *text = takes_box(editor) ? box_text(editor) : pixel_text(editor);
    if (!text) {
        hk_editor_say(editor, "There is no box “%s” here to copy", editor->box);
        return;
    }
    gdk_clipboard_set_text(clipboard_of(editor), text);
    if (cut && takes_box(editor))
        hk_sprite_remove_box(editor, "Cut Box", HK_SCOPE_CHOSEN);
    else if (cut)
        hk_sprite_clear_pixels(editor, "Cut");
}

static void paste_boxes(HkEditor *editor, const char *name, const GArray *boxes)
{
    if (!hk_editor_may_change_box(editor, name))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Paste Box");
    hk_edit_paste_boxes(edit, name, boxes);
    if (hk_editor_commit(editor, edit))
        hk_editor_choose_box(editor, name);
}

static void paste_pixels(HkEditor *editor, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkRaster) piece = text ? hk_raster_from_text(text, &error) : NULL;
    if (!piece) {
        hk_editor_say(editor, "The clipboard holds no box and no pixels%s%s", error ? ": " : "",
                      error ? error->message : "");
        return;
    }
    HkFrameView view = hk_editor_view(editor);
    g_autoptr(HkRaster) picture = hk_view_raster(&view);
    HkPoint at = editor->selection ? editor->selection->at : (HkPoint){0};
    editor->tool = HK_TOOL_SELECT;
    hk_editor_set_selection(editor, hk_selection_float(picture, piece, at), "Paste");
}

static void paste_text(GObject *clipboard, GAsyncResult *result, void *data)
{
    g_autoptr(HkEditor) editor = data;
    g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
    if (!editor->window || editor->dragging || !hk_editor_sprite(editor))
        return;
    g_autofree char *name = NULL;
    g_autoptr(GArray) boxes = text ? hk_boxes_from_text(text, &name) : NULL;
    if (boxes)
        paste_boxes(editor, name, boxes);
    else
        paste_pixels(editor, text);
}

static void paste(HkEditor *editor, int value G_GNUC_UNUSED)
{
    gdk_clipboard_read_text_async(clipboard_of(editor), NULL, paste_text, g_object_ref(editor));
}

static const HkAction actions[] = {
    {"cut", "Cut the Box or Pixels", "<Control>x", copy, true, .enabled = hk_has_sprite},
    {"copy", "Copy the Box or Pixels", "<Control>c", copy, false, .enabled = hk_has_sprite},
    {"paste", "Paste", "<Control>v", paste, .enabled = hk_has_sprite},
    {0},
};

const HkActionSet hk_clipboard_actions = {"Clipboard", actions};
