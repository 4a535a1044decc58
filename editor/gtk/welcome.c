#include "editor/gtk/welcome.h"

#include "editor/gtk/files.h"
#include "editor/gtk/preferences.h"
#include "editor/gtk/window.h"

struct _HkWelcome {
    HkPanel parent;
    GtkWidget *drafts_group;
    GtkListBox *drafts, *recent;
};

G_DEFINE_FINAL_TYPE(HkWelcome, hk_welcome, HK_TYPE_PANEL)

static void clear(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0));)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

static GObject *add_row(GtkListBox *list, const char *title, const char *subtitle)
{
    GtkWidget *row = hk_plain_row_new(title, subtitle);
    gtk_list_box_row_set_activatable(GTK_LIST_BOX_ROW(row), TRUE);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), gtk_image_new_from_icon_name("go-next-symbolic"));
    gtk_list_box_append(list, row);
    return G_OBJECT(row);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkWelcome *self = HK_WELCOME(panel);
    clear(self->drafts);
    const GPtrArray *drafts = hk_draft_keeper_left_behind(hk_window_draft_keeper(HK_WINDOW(editor->window)));
    for (guint i = 0; i < drafts->len; i++) {
        g_autofree char *title = hk_draft_title(drafts->pdata[i]);
        g_autofree char *when = hk_draft_when(drafts->pdata[i]);
        g_object_set_data(add_row(self->drafts, title, when), "draft", drafts->pdata[i]);
    }
    gtk_widget_set_visible(self->drafts_group, drafts->len > 0);

    clear(self->recent);
    g_auto(GStrv) paths = hk_preferences_recent();
    for (int i = 0; paths[i]; i++) {
        g_autofree char *name = g_filename_display_basename(paths[i]);
        g_autofree char *folder = hk_folder_for_display(paths[i]);
        g_object_set_data_full(add_row(self->recent, name, folder), "path", g_strdup(paths[i]), g_free);
    }
}

static void draft_activated(HkWelcome *self, GObject *row)
{
    hk_files_offer_draft(hk_panel_editor(self), g_object_get_data(row, "draft"));
}

static void recent_activated(HkWelcome *self, GObject *row)
{
    hk_files_open(hk_panel_editor(self), g_object_get_data(row, "path"));
}

static void hk_welcome_class_init(HkWelcomeClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "welcome.ui");
    gtk_widget_class_bind_template_child(widget_class, HkWelcome, drafts_group);
    gtk_widget_class_bind_template_child(widget_class, HkWelcome, drafts);
    gtk_widget_class_bind_template_child(widget_class, HkWelcome, recent);
    gtk_widget_class_bind_template_callback(widget_class, draft_activated);
    gtk_widget_class_bind_template_callback(widget_class, recent_activated);
}

static void hk_welcome_init(HkWelcome *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
