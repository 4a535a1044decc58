#include "editor/gtk/widgets/item_list.h"

struct _HkItemList {
    HkPanel parent;
    const HkItemSource *source;
    GtkWidget *scroller, *view;
    GtkStringList *model; /* blanks, one for each item: rows read the project themselves */
    GtkSingleSelection *selection;
    GPtrArray *bound; /* GtkListItem */
};

G_DEFINE_FINAL_TYPE(HkItemList, hk_item_list, HK_TYPE_PANEL)

/* -1 if the project has just lost the item. */
static int index_of(HkItemList *self, GtkListItem *item)
{
    guint position = gtk_list_item_get_position(item);
    return position < (guint)self->source->count(hk_panel_editor(self)) ? (int)position : -1;
}

static void draw_picture(GtkDrawingArea *area, cairo_t *cairo, int width, int height G_GNUC_UNUSED, void *item)
{
    HkItemList *self = HK_ITEM_LIST(gtk_widget_get_ancestor(GTK_WIDGET(area), HK_TYPE_ITEM_LIST));
    int index = index_of(self, item);
    if (index >= 0)
        self->source->draw(hk_panel_editor(self), index, cairo, width);
}

static GtkWidget *add_label(GtkWidget *box, GtkListItem *item, const char *key)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_box_append(GTK_BOX(box), label);
    g_object_set_data(G_OBJECT(item), key, label);
    return label;
}

static void toggled(GtkWidget *button, GtkListItem *item)
{
    HkItemList *self = HK_ITEM_LIST(gtk_widget_get_ancestor(button, HK_TYPE_ITEM_LIST));
    const HkItemToggle *toggle = g_object_get_data(G_OBJECT(button), "toggle");
    if (index_of(self, item) >= 0)
        toggle->toggle(hk_panel_editor(self), index_of(self, item));
}

static void add_toggle(GtkWidget *row, GtkListItem *item, const HkItemToggle *toggle)
{
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "icon-name", toggle->icon, "valign", GTK_ALIGN_CENTER,
                                     "has-frame", FALSE, "focus-on-click", FALSE, NULL);
    gtk_widget_add_css_class(button, "tiny");
    g_object_set_data(G_OBJECT(button), "toggle", (void *)toggle);
    g_object_set_data(G_OBJECT(item), toggle->icon, button);
    g_signal_connect(button, "clicked", G_CALLBACK(toggled), item);
    gtk_box_append(GTK_BOX(row), button);
}

static void set_up(HkItemList *self, GtkListItem *item)
{
    const HkItemSource *source = self->source;
    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
    if (source->draw) {
        GtkWidget *picture = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", source->picture_size,
                                          "content-height", source->picture_size, "valign", GTK_ALIGN_CENTER, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_picture, item, NULL);
        gtk_box_append(GTK_BOX(row), picture);
    }
    GtkWidget *texts =
        gtk_box_new(source->one_line ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, source->one_line ? 8 : 0);
    gtk_widget_set_valign(texts, GTK_ALIGN_CENTER);
    gtk_widget_set_hexpand(add_label(texts, item, "title"), TRUE);
    GtkWidget *detail = add_label(texts, item, "detail");
    gtk_widget_add_css_class(detail, "hint");
    if (source->one_line)
        gtk_label_set_ellipsize(GTK_LABEL(detail), PANGO_ELLIPSIZE_NONE);
    for (const HkItemToggle *toggle = source->toggles; toggle && toggle->icon; toggle++)
        add_toggle(texts, item, toggle);
    gtk_box_append(GTK_BOX(row), texts);
    gtk_list_item_set_child(item, row);
}

static void show_item(HkItemList *self, GtkListItem *item)
{
    int index = index_of(self, item);
    if (index < 0)
        return;
    g_autoptr(GString) title = g_string_new(NULL);
    g_autoptr(GString) detail = g_string_new(NULL);
    self->source->describe(hk_panel_editor(self), index, title, detail);
    hk_label_printf(g_object_get_data(G_OBJECT(item), "title"), "%s", title->str);
    hk_label_printf(g_object_get_data(G_OBJECT(item), "detail"), "%s", detail->str);
    for (const HkItemToggle *toggle = self->source->toggles; toggle && toggle->icon; toggle++) {
        GtkWidget *button = g_object_get_data(G_OBJECT(item), toggle->icon);
        g_autofree char *name = g_strdup_printf("%s “%s”", toggle->title, title->str);
        gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button), toggle->is_on(hk_panel_editor(self), index));
        hk_widget_describe(button, name);
    }
    if (self->source->draw)
        gtk_widget_queue_draw(gtk_widget_get_first_child(gtk_list_item_get_child(item)));
}

static void bind(HkItemList *self, GtkListItem *item)
{
    g_ptr_array_add(self->bound, item);
    show_item(self, item);
}

static void unbind(HkItemList *self, GtkListItem *item)
{
    g_ptr_array_remove_fast(self->bound, item);
}

static void selection_changed(HkItemList *self)
{
    HkEditor *editor = hk_panel_editor(self);
    guint selected = gtk_single_selection_get_selected(self->selection);
    if (editor && !editor->refreshing && selected != GTK_INVALID_LIST_POSITION)
        self->source->select(editor, (int)selected);
}

static void activated(HkItemList *self)
{
    if (self->source->activate)
        gtk_widget_activate_action(GTK_WIDGET(self), self->source->activate, NULL);
}

static void set_length(GtkStringList *model, guint length)
{
    guint old = g_list_model_get_n_items(G_LIST_MODEL(model));
    guint kept = MIN(old, length);
    g_autofree const char **blanks = g_new0(const char *, length - kept + 1);
    for (guint i = 0; i < length - kept; i++)
        blanks[i] = "";
    gtk_string_list_splice(model, kept, old - kept, blanks);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkItemList *self = HK_ITEM_LIST(panel);
    int count = self->source->count(editor);
    set_length(self->model, (guint)count);
    /* A drag changes only what is selected. */
    for (guint i = 0; i < self->bound->len; i++)
        if (!editor->dragging || gtk_list_item_get_selected(self->bound->pdata[i]))
            show_item(self, self->bound->pdata[i]);
    int selected = self->source->selected(editor);
    guint position = selected >= 0 && selected < count ? (guint)selected : GTK_INVALID_LIST_POSITION;
    if (position == gtk_single_selection_get_selected(self->selection))
        return;
    gtk_single_selection_set_selected(self->selection, position);
    if (position != GTK_INVALID_LIST_POSITION && gtk_widget_get_height(self->view) > 0)
        gtk_widget_activate_action(self->view, "list.scroll-to-item", "u", position);
}

static void hk_item_list_finalize(GObject *object)
{
    g_ptr_array_unref(HK_ITEM_LIST(object)->bound);
    G_OBJECT_CLASS(hk_item_list_parent_class)->finalize(object);
}

static void hk_item_list_class_init(HkItemListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = hk_item_list_finalize;
    HK_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "itemlist");
}

static void hk_item_list_init(HkItemList *self)
{
    self->bound = g_ptr_array_new();
    self->model = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->model));
    gtk_single_selection_set_autoselect(self->selection, FALSE);
    g_signal_connect_swapped(self->selection, "selection-changed", G_CALLBACK(selection_changed), self);

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_swapped(factory, "setup", G_CALLBACK(set_up), self);
    g_signal_connect_swapped(factory, "bind", G_CALLBACK(bind), self);
    g_signal_connect_swapped(factory, "unbind", G_CALLBACK(unbind), self);
    self->view = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_widget_add_css_class(self->view, "navigation-sidebar");
    g_signal_connect_swapped(self->view, "activate", G_CALLBACK(activated), self);

    self->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child", self->view, NULL);
    gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
}

void hk_item_list_set_source(HkItemList *list, const HkItemSource *source)
{
    list->source = source;
    gtk_accessible_update_property(GTK_ACCESSIBLE(list->view), GTK_ACCESSIBLE_PROPERTY_LABEL, source->name, -1);
    if (source->whole)
        g_object_set(list->scroller, "vscrollbar-policy", GTK_POLICY_NEVER, NULL);
}
