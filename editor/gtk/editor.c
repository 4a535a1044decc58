#include "editor/gtk/editor.h"

#define EDITOR_KEY "hk-editor"
#define FIRST_BOX "hit"

G_DEFINE_FINAL_TYPE(HkEditor, hk_editor, G_TYPE_OBJECT)

static void hk_editor_finalize(GObject *object)
{
    HkEditor *self = HK_EDITOR(object);
    hk_document_free(self->document);
    g_clear_pointer(&self->selection, hk_selection_free);
    g_free(self->untitled_name);
    g_free(self->box);
    g_ptr_array_unref(self->box_names);
    g_ptr_array_unref(self->hidden_boxes);
    g_ptr_array_unref(self->locked_boxes);
    hk_picks_clear(&self->frames);
    hk_picks_clear(&self->tiles);
    g_free(self->stamp);
    g_free(self->followed.sprite);
    g_free(self->followed.animation);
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
    self->box = g_strdup(FIRST_BOX);
    self->box_names = g_ptr_array_new_with_free_func(g_free);
    self->hidden_boxes = g_ptr_array_new_with_free_func(g_free);
    self->locked_boxes = g_ptr_array_new_with_free_func(g_free);
    self->colour = self->tile = hk_picks_click(&self->tiles, 1, HK_PICK_ONLY);
    hk_picks_click(&self->frames, 0, HK_PICK_ONLY);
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

/* Keeps to a box that the sprite has, if it has any. The names keep their order, so that no row moves under a drag. */
static void follow_boxes(HkEditor *editor, const HkSprite *sprite, bool same_sprite)
{
    g_autoptr(GPtrArray) names = sprite ? hk_sprite_box_names(sprite) : g_ptr_array_new();
    for (guint i = editor->box_names->len; i-- > 0;)
        if (!same_sprite || !hk_names_have(names, editor->box_names->pdata[i]))
            g_ptr_array_remove_index(editor->box_names, i);
    for (guint i = 0; i < names->len; i++)
        hk_names_set(editor->box_names, names->pdata[i], true);
    if (names->len > 0 && !hk_names_have(names, editor->box))
        hk_set_text(&editor->box, names->pdata[0]);
    else if (names->len == 0 && !same_sprite)
        hk_set_text(&editor->box, FIRST_BOX);
}

static void follow_cursor(HkEditor *editor)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    const char *animation = sprite ? hk_editor_pose(editor)->animation : NULL;
    bool same_sprite = sprite && g_strcmp0(sprite->name, editor->followed.sprite) == 0;
    int frame = hk_editor_cursor(editor).frame;
    follow_boxes(editor, sprite, same_sprite);
    if (!same_sprite || g_strcmp0(animation, editor->followed.animation) != 0 ||
        hk_editor_frame_count(editor) != editor->followed.frame_count || !hk_picks_have(&editor->frames, frame))
        hk_picks_click(&editor->frames, frame, HK_PICK_ONLY);
    hk_set_text(&editor->followed.sprite, sprite ? sprite->name : NULL);
    hk_set_text(&editor->followed.animation, animation);
    editor->followed.frame_count = hk_editor_frame_count(editor);
    if (editor->followed.map != hk_editor_cursor(editor).map || !hk_editor_object(editor))
        editor->object = -1;
    editor->followed.map = hk_editor_cursor(editor).map;
}

static void settle(HkEditor *editor, unsigned changes)
{
    g_clear_pointer(&editor->selection, hk_selection_free);
    follow_cursor(editor);
    hk_editor_notify(editor, changes);
}

void hk_editor_set_document(HkEditor *editor, HkDocument *document, const char *untitled_name)
{
    hk_document_free(editor->document);
    editor->document = document ? document : hk_document_new(hk_project_new());
    editor->open = document != NULL;
    hk_set_text(&editor->untitled_name, untitled_name ? untitled_name : "Untitled");
    editor->playing = editor->dragging = false;
    editor->object = -1;
    editor->target = hk_editor_project(editor)->export_options.target;
    hk_set_text(&editor->box, FIRST_BOX);
    hk_set_text(&editor->followed.sprite, NULL);
    g_ptr_array_set_size(editor->hidden_boxes, 0);
    g_ptr_array_set_size(editor->locked_boxes, 0);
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

const HkMapObject *hk_editor_object(const HkEditor *editor)
{
    const HkMap *map = hk_editor_map(editor);
    return map && editor->object >= 0 && editor->object < (int)map->objects->len ? map->objects->pdata[editor->object]
                                                                                 : NULL;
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

int hk_editor_frame_count(const HkEditor *editor)
{
    const HkSprite *sprite = hk_editor_sprite(editor);
    return sprite ? (int)hk_pose_source(sprite, hk_editor_pose(editor))->frames->len : 0;
}

void hk_editor_pick_frame(HkEditor *editor, int frame, HkPickHow how)
{
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.frame = hk_picks_click(&editor->frames, CLAMP(frame, 0, hk_editor_frame_count(editor) - 1), how);
    editor->playing = false;
    hk_document_set_cursor(editor->document, cursor);
    settle(editor, HK_CHANGED_CURSOR);
}

void hk_editor_pick_object(HkEditor *editor, int object)
{
    editor->object = object;
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

void hk_editor_pick_tile(HkEditor *editor, int tile, HkPickHow how)
{
    editor->tile = hk_picks_click(&editor->tiles, CLAMP(tile, 0, HK_TILE_COUNT - 1), how);
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

void hk_editor_choose_box(HkEditor *editor, const char *name)
{
    hk_set_text(&editor->box, name);
    editor->tool = HK_TOOL_BOX;
    editor->show_boxes = true;
    hk_editor_set_selection(editor, NULL, NULL);
}

bool hk_editor_shows_box(const HkEditor *editor, const char *name)
{
    return editor->show_boxes && !hk_names_have(editor->hidden_boxes, name);
}

bool hk_editor_may_change_box(HkEditor *editor, const char *name)
{
    if (hk_names_have(editor->locked_boxes, name)) {
        hk_editor_say(editor, "“%s” is locked. The padlock in its row unlocks it.", name);
        return false;
    }
    editor->show_boxes = true;
    hk_names_set(editor->hidden_boxes, name, false);
    return true;
}

HkEdit *hk_editor_edit(HkEditor *editor, const char *label)
{
    HkEdit *edit = hk_document_edit(editor->document, label);
    edit->chosen = hk_picks_count(&editor->frames) > 1 ? g_array_ref(editor->frames.numbers) : NULL;
    return edit;
}

HkEdit *hk_editor_edit_frames(HkEditor *editor, const char *label)
{
    return hk_document_edit_frames(editor->document, label, editor->frames.numbers);
}

bool hk_editor_commit(HkEditor *editor, HkEdit *edit)
{
    if (editor->refreshing) {
        hk_edit_free(edit);
        return false;
    }
    hk_edit_finish(edit);
    int dropped = edit->dropped_checks, cleared = edit->cleared_cells;
    uint64_t version = hk_document_version(editor->document);
    g_autoptr(GError) error = NULL;
    bool done = hk_document_commit(editor->document, edit, &error);
    if (!done)
        hk_editor_say(editor, "%s", error->message);
    else if (cleared > 0)
        hk_editor_say(editor, "Tile 0 has taken its place in %d cell%s. Undo brings it back.", cleared,
                      cleared == 1 ? "" : "s");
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
        HkEdit *edit = (selection->of_cells ? hk_editor_edit : hk_editor_edit_frames)(editor, label);
        (selection->of_cells ? hk_edit_set_cells : hk_edit_set_pixels)(edit, picture);
        if (!hk_editor_commit(editor, edit))
            g_clear_pointer(&selection, hk_selection_free);
    }
    editor->selection = selection;
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

void hk_editor_move_selection(HkEditor *editor, HkPoint to)
{
    if (!editor->selection)
        return;
    editor->selection->at = to;
    hk_editor_set_selection(editor, editor->selection, "Move Selection");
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
