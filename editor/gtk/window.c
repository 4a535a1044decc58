#include "editor/gtk/window.h"

#include "editor/gtk/actions.h"
#include "editor/gtk/disk_bar.h"
#include "editor/gtk/files.h"
#include "editor/gtk/focus_keeper.h"
#include "editor/gtk/import/source_bar.h"
#include "editor/gtk/welcome.h"
#include "editor/gtk/widgets/entry.h"

enum { MESSAGE_SECONDS = 3, MESSAGE_BYTES_PER_SECOND = 20, LONGEST_MESSAGE_SECONDS = 12 };

struct _HkWindow {
    AdwApplicationWindow parent;
    HkEditor *editor;
    HkDraftKeeper *draft_keeper;
    guint message_timer;

    GtkLabel *message;
    GtkStack *stack;
    AdwViewStack *pages;
    GtkLabel *name_label, *folder_label;
    GtkWidget *project_start, *switcher, *project_end;
    GtkWidget *undo_button, *redo_button;
};

G_DEFINE_FINAL_TYPE(HkWindow, hk_window, ADW_TYPE_APPLICATION_WINDOW)

char *hk_folder_for_display(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    const char *home = g_get_home_dir();
    size_t length = strlen(home);
    bool at_home =
        length > 1 && g_str_has_prefix(folder, home) && (!folder[length] || folder[length] == G_DIR_SEPARATOR);
    if (at_home && !folder[length])
        return g_strdup("Home");
    g_autofree char *shortened = at_home ? g_strconcat("~", folder + length, NULL) : NULL;
    return g_filename_display_name(at_home ? shortened : folder);
}

static void set_label(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

static void show_title(HkWindow *self)
{
    const HkDocument *document = self->editor->document;
    g_autofree char *file = hk_editor_file_name(self->editor);
    g_autofree char *name = g_strconcat(hk_document_is_modified(document) ? "• " : "", file, NULL);
    g_autofree char *folder = hk_document_path(document) ? hk_folder_for_display(hk_document_path(document)) : NULL;
    g_autofree char *title = self->editor->open ? g_strconcat(name, " – hitkit", NULL) : g_strdup("hitkit");
    set_label(self->name_label, name);
    set_label(self->folder_label, folder ? folder : "Not saved yet");
    if (g_strcmp0(gtk_window_get_title(GTK_WINDOW(self)), title) != 0)
        gtk_window_set_title(GTK_WINDOW(self), title);
}

static void name_step(GtkWidget *button, const char *verb, const char *label, const char *key)
{
    g_autofree char *tooltip = g_strdup_printf("%s%s%s (%s)", verb, label ? " " : "", label ? label : "", key);
    if (g_strcmp0(gtk_widget_get_tooltip_text(button), tooltip) != 0)
        gtk_widget_set_tooltip_text(button, tooltip);
}

static void editor_changed(HkWindow *self, unsigned changes)
{
    HkEditor *editor = self->editor;
    if (changes == HK_CHANGED_PLAYBACK)
        return;
    editor->refreshing++;
    show_title(self);
    name_step(self->undo_button, "Undo", hk_document_undo_label(editor->document), "Ctrl+Z");
    name_step(self->redo_button, "Redo", hk_document_redo_label(editor->document), "Shift+Ctrl+Z");
    gtk_widget_set_visible(self->project_start, editor->open);
    gtk_widget_set_visible(self->switcher, editor->open);
    gtk_widget_set_visible(self->project_end, editor->open);
    adw_view_stack_set_visible_child_name(self->pages, hk_pages[hk_editor_cursor(editor).view]->name);
    gtk_stack_set_visible_child_name(self->stack, editor->open ? "project" : "welcome");
    editor->refreshing--;
}

static void page_switched(HkWindow *self)
{
    const char *name = adw_view_stack_get_visible_child_name(self->pages);
    if (name)
        hk_editor_show_page(self->editor, name);
}

static void hide_message(void *data)
{
    HkWindow *self = data;
    self->message_timer = 0;
    gtk_widget_hide(GTK_WIDGET(self->message));
}

/* Not a toast, which would cover the frames and take the next click. */
static void show_message(HkWindow *self, const char *text)
{
    set_label(self->message, text);
    gtk_widget_show(GTK_WIDGET(self->message));
    size_t seconds = MIN(LONGEST_MESSAGE_SECONDS, MESSAGE_SECONDS + strlen(text) / MESSAGE_BYTES_PER_SECOND);
    g_clear_handle_id(&self->message_timer, g_source_remove);
    self->message_timer = g_timeout_add_once((guint)seconds * 1000, hide_message, self);
}

static gboolean file_dropped(HkWindow *self, const GValue *value)
{
    hk_files_take(self->editor, g_value_get_object(value));
    return TRUE;
}

static gboolean hk_window_close_request(GtkWindow *window)
{
    hk_entry_commit_focused(window);
    hk_files_quit(HK_WINDOW(window)->editor);
    return TRUE;
}

static void hk_window_dispose(GObject *object)
{
    HkWindow *self = HK_WINDOW(object);
    g_clear_pointer(&self->draft_keeper, hk_draft_keeper_free);
    g_clear_handle_id(&self->message_timer, g_source_remove);
    if (self->editor) {
        g_signal_handlers_disconnect_by_data(self->pages, self);
        g_signal_handlers_disconnect_by_data(self->editor, self);
        /* Widgets that are being taken apart still send signals. */
        self->editor->refreshing++;
        self->editor->window = NULL;
    }
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(hk_window_parent_class)->dispose(object);
}

static void hk_window_class_init(HkWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_window_dispose;
    GTK_WINDOW_CLASS(class)->close_request = hk_window_close_request;
    g_type_ensure(HK_TYPE_DISK_BAR);
    g_type_ensure(HK_TYPE_SOURCE_BAR);
    g_type_ensure(HK_TYPE_WELCOME);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "window.ui");
    gtk_widget_class_bind_template_child(widget_class, HkWindow, message);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, stack);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, pages);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, name_label);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, folder_label);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, project_start);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, switcher);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, project_end);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, undo_button);
    gtk_widget_class_bind_template_child(widget_class, HkWindow, redo_button);
}

static void hk_window_init(HkWindow *self)
{
    self->editor = hk_editor_new(GTK_WINDOW(self));
    self->draft_keeper = hk_draft_keeper_new(self->editor);
    self->editor->refreshing++;
    gtk_widget_init_template(GTK_WIDGET(self));
    for (const HkPage *const *page = hk_pages; *page; page++)
        adw_view_stack_add_titled_with_icon(self->pages, g_object_new((*page)->get_type(), NULL), (*page)->name,
                                            (*page)->title, (*page)->icon);
    self->editor->refreshing--;
    hk_actions_install(self->editor);
    hk_actions_describe(GTK_WIDGET(self));
    hk_focus_keeper_attach(GTK_WINDOW(self), self->pages);

    GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_FILE, GDK_ACTION_COPY);
    g_signal_connect_swapped(drop, "drop", G_CALLBACK(file_dropped), self);
    gtk_widget_add_controller(GTK_WIDGET(self), GTK_EVENT_CONTROLLER(drop));

    g_signal_connect_swapped(self->pages, "notify::visible-child", G_CALLBACK(page_switched), self);
    g_signal_connect_swapped(self->editor, "changed", G_CALLBACK(editor_changed), self);
    g_signal_connect_swapped(self->editor, "message", G_CALLBACK(show_message), self);
    hk_editor_set_document(self->editor, NULL, NULL);
}

HkWindow *hk_window_new(GtkApplication *application)
{
    return g_object_new(HK_TYPE_WINDOW, "application", application, NULL);
}

HkDraftKeeper *hk_window_draft_keeper(HkWindow *window)
{
    return window->draft_keeper;
}
