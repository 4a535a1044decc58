#include "editor/gtk/widgets/panel.h"

typedef struct {
    HkEditor *editor;
    gulong handler;
    unsigned pending;
    guint idle;
} HkPanelPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(HkPanel, hk_panel, GTK_TYPE_WIDGET)

void hk_panel_catch_up(void *panel)
{
    HkPanel *self = panel;
    HkPanelPrivate *priv = hk_panel_get_instance_private(self);
    unsigned changes = priv->pending;
    priv->pending = 0;
    if (!changes || !HK_PANEL_GET_CLASS(self)->refresh)
        return;
    priv->editor->refreshing++;
    HK_PANEL_GET_CLASS(self)->refresh(self, priv->editor, changes);
    priv->editor->refreshing--;
}

static gboolean catch_up_when_idle(void *data)
{
    HkPanelPrivate *priv = hk_panel_get_instance_private(data);
    priv->idle = 0;
    if (gtk_widget_get_mapped(data))
        hk_panel_catch_up(data);
    return G_SOURCE_REMOVE;
}

static void editor_changed(HkPanel *self, unsigned changes)
{
    HkPanelPrivate *priv = hk_panel_get_instance_private(self);
    if (!(changes & HK_PANEL_GET_CLASS(self)->interests))
        return;
    priv->pending |= changes;
    if (!priv->idle && gtk_widget_get_mapped(GTK_WIDGET(self)))
        priv->idle = g_idle_add_full(G_PRIORITY_HIGH, catch_up_when_idle, self, NULL);
}

static void hk_panel_map(GtkWidget *widget)
{
    HkPanelPrivate *priv = hk_panel_get_instance_private(HK_PANEL(widget));
    GTK_WIDGET_CLASS(hk_panel_parent_class)->map(widget);
    if (priv->pending && !priv->idle)
        priv->idle = g_idle_add_full(G_PRIORITY_HIGH, catch_up_when_idle, widget, NULL);
}

static void hk_panel_root(GtkWidget *widget)
{
    HkPanelPrivate *priv = hk_panel_get_instance_private(HK_PANEL(widget));
    g_set_object(&priv->editor, hk_editor_of(widget));
    priv->handler = g_signal_connect_swapped(priv->editor, "changed", G_CALLBACK(editor_changed), widget);
    priv->pending = HK_CHANGED_ALL;
    GTK_WIDGET_CLASS(hk_panel_parent_class)->root(widget);
}

static void hk_panel_unroot(GtkWidget *widget)
{
    HkPanelPrivate *priv = hk_panel_get_instance_private(HK_PANEL(widget));
    g_clear_signal_handler(&priv->handler, priv->editor);
    g_clear_handle_id(&priv->idle, g_source_remove);
    GTK_WIDGET_CLASS(hk_panel_parent_class)->unroot(widget);
}

static void hk_panel_dispose(GObject *object)
{
    HkPanelPrivate *priv = hk_panel_get_instance_private(HK_PANEL(object));
    if (priv->editor)
        priv->editor->refreshing++;
    for (GtkWidget *child; (child = gtk_widget_get_first_child(GTK_WIDGET(object)));)
        gtk_widget_unparent(child);
    if (priv->editor)
        priv->editor->refreshing--;
    G_OBJECT_CLASS(hk_panel_parent_class)->dispose(object);
}

static void hk_panel_finalize(GObject *object)
{
    HkPanelPrivate *priv = hk_panel_get_instance_private(HK_PANEL(object));
    g_clear_object(&priv->editor);
    G_OBJECT_CLASS(hk_panel_parent_class)->finalize(object);
}

static void hk_panel_compute_expand(GtkWidget *widget, gboolean *across, gboolean *down)
{
    GtkWidget *child = gtk_widget_get_first_child(widget);
    *across = child && gtk_widget_compute_expand(child, GTK_ORIENTATION_HORIZONTAL);
    *down = child && gtk_widget_compute_expand(child, GTK_ORIENTATION_VERTICAL);
}

static void hk_panel_class_init(HkPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_panel_dispose;
    G_OBJECT_CLASS(class)->finalize = hk_panel_finalize;
    widget_class->map = hk_panel_map;
    widget_class->root = hk_panel_root;
    widget_class->unroot = hk_panel_unroot;
    widget_class->compute_expand = hk_panel_compute_expand;
    class->interests = HK_CHANGED_PROJECT | HK_CHANGED_CURSOR | HK_CHANGED_SETTINGS;
    gtk_widget_class_set_layout_manager_type(widget_class, GTK_TYPE_BIN_LAYOUT);
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void hk_panel_init(HkPanel *self G_GNUC_UNUSED)
{
}

HkEditor *hk_panel_editor(void *panel)
{
    return ((HkPanelPrivate *)hk_panel_get_instance_private(panel))->editor;
}

GtkWidget *hk_plain_row_new(const char *title, const char *subtitle)
{
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), title);
    adw_action_row_set_subtitle(ADW_ACTION_ROW(row), subtitle ? subtitle : "");
    return row;
}

void hk_label_printf(GtkLabel *label, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

void hk_widget_set_class(GtkWidget *widget, const char *css_class, bool present)
{
    if (present && !gtk_widget_has_css_class(widget, css_class))
        gtk_widget_add_css_class(widget, css_class);
    else if (!present && gtk_widget_has_css_class(widget, css_class))
        gtk_widget_remove_css_class(widget, css_class);
}

void hk_widget_describe(GtkWidget *widget, const char *text)
{
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), text) == 0)
        return;
    gtk_widget_set_tooltip_text(widget, text);
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

const char *hk_plural(int count)
{
    return count == 1 ? "" : "s";
}
