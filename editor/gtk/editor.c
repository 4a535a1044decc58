#include "editor/gtk/editor.h"

#define EDITOR_KEY "hk-editor"

G_DEFINE_FINAL_TYPE(HkEditor, hk_editor, G_TYPE_OBJECT)

static void hk_editor_finalize(GObject *object)
{
    HkEditor *self = HK_EDITOR(object);
    hk_document_free(self->document);
    g_clear_pointer(&self->selection, hk_selection_free);
    g_free(self->untitled_name);
    g_free(self->exported_to);
    g_free(self->box);
    g_ptr_array_unref(self->box_names);
    G_OBJECT_CLASS(hk_editor_parent_class)->finalize(object);
}

static void hk_editor_class_init(HkEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = hk_editor_finalize;
    g_signal_new("changed", HK_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
    g_signal_new("message", HK_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    g_signal_new("zoom", HK_TYPE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void hk_editor_init(HkEditor *self)
{
    self->document = hk_document_new(hk_project_new());
    self->box = g_strdup("hit");
    self->box_names = g_ptr_array_new_with_free_func(g_free);
    self->colour = self->tile = 1;
    self->all_directions = self->show_boxes = true;
}

HkEditor *hk_editor_new(GtkWindow *window)
{
    HkEditor *editor = g_object_new(HK_TYPE_EDITOR, NULL);
    editor->window = window;
    g_object_set_data_full(G_OBJECT(window), EDITOR_KEY, g_object_ref(editor), g_object_unref);
    return editor;
}

HkEditor *hk_editor_of(GtkWidget *widget)
{
    HkEditor *editor = NULL;
    for (GtkWindow *window = GTK_WINDOW(gtk_widget_get_root(widget)); window && !editor;
         window = gtk_window_get_transient_for(window))
        editor = g_object_get_data(G_OBJECT(window), EDITOR_KEY);
    return editor;
}

void hk_editor_notify(HkEditor *editor, unsigned changes)
{
    g_signal_emit_by_name(editor, "changed", changes);
}

void hk_editor_say(HkEditor *editor, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_signal_emit_by_name(editor, "message", valid);
}

/* Keeps to a box that the sprite has, if it has any. */
static void follow_boxes(HkEditor *editor)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    g_ptr_array_set_size(editor->box_names, 0);
    g_autoptr(GPtrArray) names = sprite ? hk_sprite_box_names(sprite) : g_ptr_array_new();
    for (guint i = 0; i < names->len; i++)
        g_ptr_array_add(editor->box_names, g_strdup(names->pdata[i]));
    if (names->len > 0 && !hk_names_have(names, editor->box))
        hk_set_text(&editor->box, names->pdata[0]);
}

static void settle(HkEditor *editor, unsigned changes)
{
    g_clear_pointer(&editor->selection, hk_selection_free);
    follow_boxes(editor);
    hk_editor_notify(editor, changes);
}

void hk_editor_set_document(HkEditor *editor, HkDocument *document, const char *untitled_name)
{
    hk_document_free(editor->document);
    editor->document = document ? document : hk_document_new(hk_project_new());
    editor->open = document != NULL;
    hk_set_text(&editor->untitled_name, untitled_name ? untitled_name : "Untitled");
    editor->playing = editor->dragging = false;
    editor->target = hk_editor_project(editor)->export_options.target;
    hk_set_text(&editor->box, "hit");
    follow_boxes(editor);
    const HkFrame *frame = hk_editor_sprite(editor) ? hk_editor_view(editor).frame : NULL;
    editor->tool = frame && (frame->pixels || frame->boxes->len > 0) ? HK_TOOL_BOX : HK_TOOL_PENCIL;
    editor->colour = MIN(editor->colour, hk_target(editor->target)->last_colour);
    settle(editor, HK_CHANGED_ALL);
}

char *hk_editor_file_name(const HkEditor *editor)
{
    const char *path = hk_document_path(editor->document);
    return path ? g_filename_display_basename(path) : g_strconcat(editor->untitled_name, ".hitkit", NULL);
}

const HkProject *hk_editor_project(const HkEditor *editor)
{
    return hk_document_project(editor->document);
}

HkCursor hk_editor_cursor(const HkEditor *editor)
{
    return hk_document_cursor(editor->document);
}

void hk_editor_move(HkEditor *editor, HkCursor cursor)
{
    HkCursor old = hk_editor_cursor(editor);
    if (editor->refreshing || memcmp(&old, &cursor, sizeof old) == 0)
        return;
    hk_document_set_cursor(editor->document, cursor);
    settle(editor, HK_CHANGED_CURSOR);
}

const HkSprite *hk_editor_sprite(const HkEditor *editor)
{
    return hk_cursor_sprite(hk_editor_project(editor), hk_editor_cursor(editor));
}

const HkPose *hk_editor_pose(const HkEditor *editor)
{
    return hk_cursor_pose(hk_editor_project(editor), hk_editor_cursor(editor));
}

const HkMap *hk_editor_map(const HkEditor *editor)
{
    return hk_cursor_map(hk_editor_project(editor), hk_editor_cursor(editor));
}

HkFrameView hk_editor_view(const HkEditor *editor)
{
    return hk_pose_view(hk_editor_sprite(editor), hk_editor_pose(editor), hk_editor_cursor(editor).frame);
}

HkFrameView hk_editor_pose_view(const HkEditor *editor, int pose)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    const HkPose *shown = sprite->poses->pdata[pose];
    int frame = editor->playing ? hk_pose_frame_at(sprite, shown, editor->ticks) : hk_editor_cursor(editor).frame;
    return hk_pose_view(sprite, shown, frame);
}

void hk_editor_choose_box(HkEditor *editor, const char *name)
{
    hk_set_text(&editor->box, name);
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

HkEdit *hk_editor_edit(HkEditor *editor, const char *label)
{
    return hk_document_edit(editor->document, label);
}

HkEdit *hk_editor_edit_frame(HkEditor *editor, const char *label)
{
    return hk_document_edit_frame(editor->document, label);
}

bool hk_editor_commit(HkEditor *editor, HkEdit *edit)
{
    if (editor->refreshing) {
        hk_edit_free(edit);
        return false;
    }
    int dropped = edit->dropped_checks;
    uint64_t version = hk_document_version(editor->document);
    g_autoptr(GError) error = NULL;
    bool done = hk_document_commit(editor->document, edit, &error);
    if (!done)
        hk_editor_say(editor, "%s", error->message);
    else if (dropped == 1)
        hk_editor_say(editor, "A check that depended on it was removed too");
    else if (dropped > 1)
        hk_editor_say(editor, "%d checks that depended on it were removed too", dropped);
    /* Even a refusal is announced, so that widgets go back to the project's values. */
    settle(editor, HK_CHANGED_CURSOR | (version == hk_document_version(editor->document) ? 0 : HK_CHANGED_PROJECT));
    return done;
}

void hk_editor_apply(HkEditor *editor, const char *label, void (*change)(HkEdit *edit))
{
    HkEdit *edit = hk_editor_edit(editor, label);
    change(edit);
    hk_editor_commit(editor, edit);
}

void hk_editor_set_selection(HkEditor *editor, HkSelection *selection, const char *label)
{
    if (editor->selection && editor->selection != selection)
        hk_selection_free(editor->selection);
    editor->selection = NULL;
    if (selection && label) {
        g_autoptr(HkRaster) picture = hk_selection_picture(selection);
        HkEdit *edit = hk_editor_edit_frame(editor, label);
        hk_edit_set_pixels(edit, picture);
        if (!hk_editor_commit(editor, edit))
            g_clear_pointer(&selection, hk_selection_free);
    }
    editor->selection = selection;
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

void hk_editor_begin_drag(HkEditor *editor)
{
    editor->dragging = true;
    hk_document_begin_drag(editor->document);
}

void hk_editor_end_drag(HkEditor *editor, bool keep)
{
    editor->dragging = false;
    if (keep) {
        hk_document_end_drag(editor->document);
        hk_editor_notify(editor, HK_CHANGED_CURSOR);
    } else {
        hk_document_cancel_drag(editor->document);
        hk_editor_project_replaced(editor);
    }
}

void hk_editor_project_replaced(HkEditor *editor)
{
    settle(editor, HK_CHANGED_PROJECT | HK_CHANGED_CURSOR);
}
