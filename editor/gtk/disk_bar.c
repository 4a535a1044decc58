#include "editor/gtk/disk_bar.h"

#include "editor/gtk/dialogs.h"

/* A program that replaces the file may take several steps to do it. */
enum { SETTLE_MS = 150 };

struct _HkDiskBar {
    HkPanel parent;
    GtkInfoBar *bar;
    GtkLabel *label;
    GtkWidget *reload_button;
    GFileMonitor *monitor;
    guint timer;
};

G_DEFINE_FINAL_TYPE(HkDiskBar, hk_disk_bar, HK_TYPE_PANEL)

static void look(void *data)
{
    HkDiskBar *self = data;
    self->timer = 0;
    HkDiskState state = hk_document_disk_state(hk_panel_editor(self)->document);
    if (state != HK_DISK_SAME) {
        gtk_label_set_text(self->label, state == HK_DISK_GONE ? "The project’s file has been moved or deleted."
                                                              : "Another program has changed the project’s file.");
        gtk_widget_set_visible(self->reload_button, state == HK_DISK_CHANGED);
    }
    gtk_info_bar_set_revealed(self->bar, state != HK_DISK_SAME);
}

static void look_soon(HkDiskBar *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(SETTLE_MS, look, self);
}

static void stop_watching(HkDiskBar *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->monitor)
        g_signal_handlers_disconnect_by_data(self->monitor, self);
    g_clear_object(&self->monitor);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkDiskBar *self = HK_DISK_BAR(panel);
    stop_watching(self);
    const char *path = hk_document_path(editor->document);
    g_autoptr(GFile) file = path ? g_file_new_for_path(path) : NULL;
    self->monitor = file ? g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL) : NULL;
    if (self->monitor)
        g_signal_connect_swapped(self->monitor, "changed", G_CALLBACK(look_soon), self);
    look(self);
}

static void reload(HkDiskBar *self)
{
    HkEditor *editor = hk_panel_editor(self);
    g_autoptr(GError) error = NULL;
    if (!hk_document_reload(editor->document, &error)) {
        hk_dialog_error(editor, "Could Not Reload the Project", error->message);
        return;
    }
    hk_editor_project_replaced(editor);
    hk_editor_notify(editor, HK_CHANGED_FILE);
    hk_editor_say(editor, "Reloaded. Undo brings back what you had.");
}

static void keep(HkDiskBar *self)
{
    hk_document_ignore_disk(hk_panel_editor(self)->document);
    hk_editor_notify(hk_panel_editor(self), HK_CHANGED_FILE);
}

static void hk_disk_bar_unroot(GtkWidget *widget)
{
    stop_watching(HK_DISK_BAR(widget));
    GTK_WIDGET_CLASS(hk_disk_bar_parent_class)->unroot(widget);
}

static void hk_disk_bar_class_init(HkDiskBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    widget_class->unroot = hk_disk_bar_unroot;
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_PANEL_CLASS(class)->interests = HK_CHANGED_FILE;
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "disk_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HkDiskBar, bar);
    gtk_widget_class_bind_template_child(widget_class, HkDiskBar, label);
    gtk_widget_class_bind_template_child(widget_class, HkDiskBar, reload_button);
    gtk_widget_class_bind_template_callback(widget_class, reload);
    gtk_widget_class_bind_template_callback(widget_class, keep);
}

static void hk_disk_bar_init(HkDiskBar *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
