#include "editor/gtk/widgets/choice.h"

#include <stdbool.h>

enum { BUTTON_CHARS = 18, UNCUT_BUTTON_CHARS = 11, LIST_CHARS = 44 };

static void set_up(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item, void *chars)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "max-width-chars", GPOINTER_TO_INT(chars), NULL));
}

/* A label that can be cut short asks for no room, and a list is only as wide as its labels ask. */
static void bind(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    GtkLabel *label = GTK_LABEL(gtk_list_item_get_child(item));
    const char *text = gtk_string_object_get_string(gtk_list_item_get_item(item));
    int uncut = gtk_label_get_max_width_chars(label) == LIST_CHARS ? LIST_CHARS : UNCUT_BUTTON_CHARS;
    bool is_long = g_utf8_strlen(text, -1) > uncut;
    gtk_label_set_text(label, text);
    gtk_label_set_ellipsize(label, is_long ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
    gtk_label_set_width_chars(label, is_long && uncut == LIST_CHARS ? LIST_CHARS : -1);
}

static GtkListItemFactory *factory_new(int chars)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up), GINT_TO_POINTER(chars));
    g_signal_connect(factory, "bind", G_CALLBACK(bind), NULL);
    return factory;
}

void hk_choice_init(GtkDropDown *choice)
{
    g_autoptr(GtkListItemFactory) button = factory_new(BUTTON_CHARS);
    g_autoptr(GtkListItemFactory) list = factory_new(LIST_CHARS);
    gtk_drop_down_set_factory(choice, button);
    gtk_drop_down_set_list_factory(choice, list);
}

static bool lists(GListModel *model, const char *const *labels)
{
    if (!model || g_list_model_get_n_items(model) != g_strv_length((char **)labels))
        return false;
    for (guint i = 0; labels[i]; i++)
        if (!g_str_equal(gtk_string_list_get_string(GTK_STRING_LIST(model), i), labels[i]))
            return false;
    return true;
}

void hk_choice_show(GtkDropDown *choice, const char *const *labels, int chosen)
{
    if (!lists(gtk_drop_down_get_model(choice), labels)) {
        g_autoptr(GtkStringList) model = gtk_string_list_new(labels);
        gtk_drop_down_set_model(choice, G_LIST_MODEL(model));
    }
    gtk_drop_down_set_selected(choice, (guint)chosen);
}
