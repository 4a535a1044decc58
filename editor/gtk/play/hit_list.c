#include "editor/gtk/play/hit_list.h"

#include "editor/debugger/watch/describe.h"

static void set_up_row(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    gtk_list_item_set_child(item, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "margin-start", 6, "margin-top", 2, "margin-bottom", 2, NULL));
}

static void bind_row(GtkListItemFactory *factory G_GNUC_UNUSED, GtkListItem *item)
{
    GtkWidget *label = gtk_list_item_get_child(item);
    GObject *row = gtk_list_item_get_item(item);
    gtk_label_set_text(GTK_LABEL(label), gtk_string_object_get_string(GTK_STRING_OBJECT(row)));
    gtk_widget_set_tooltip_text(label, g_object_get_data(row, "details"));
    gtk_widget_set_css_classes(label, (const char *[]){"numeric", g_object_get_data(row, "style"), NULL});
}

void hk_hit_list_init(HkHitList *list, GtkListView *view)
{
    *list = (HkHitList){view, g_list_store_new(GTK_TYPE_STRING_OBJECT), g_array_new(false, false, sizeof(HkContact))};
    g_autoptr(GtkListItemFactory) factory = gtk_signal_list_item_factory_new();
    g_signal_connect(factory, "setup", G_CALLBACK(set_up_row), NULL);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_row), NULL);
    g_autoptr(GtkNoSelection) model = gtk_no_selection_new(G_LIST_MODEL(g_object_ref(list->rows)));
    gtk_list_view_set_factory(view, factory);
    gtk_list_view_set_model(view, GTK_SELECTION_MODEL(model));
}

void hk_hit_list_clear(HkHitList *list)
{
    g_clear_object(&list->rows);
    g_clear_pointer(&list->contacts, g_array_unref);
}

static void remove_rows(HkHitList *list, guint first, guint count)
{
    if (count == 0)
        return;
    g_array_remove_range(list->contacts, first, count);
    g_list_store_splice(list->rows, first, count, NULL, 0);
}

void hk_hit_list_empty(HkHitList *list)
{
    remove_rows(list, 0, list->contacts->len);
}

static GtkStringObject *new_row(const HkContact *contact)
{
    static const char *const joins[] = {
        [HK_CONTACT_HIT] = "hit",
        [HK_CONTACT_INVENTED] = "wrongly hit",
        [HK_CONTACT_MISSED] = "wrongly missed",
        [HK_CONTACT_MISMOVED] = "moved",
    };
    g_autofree char *a = hk_describe_slot(&contact->a);
    g_autofree char *b = contact->check ? hk_describe_slot(&contact->b) : g_strdup("wrongly");
    g_autofree char *title = g_strdup_printf("%ld: %s %s %s", contact->frame, a, joins[contact->kind], b);
    GtkStringObject *row = gtk_string_object_new(title);
    g_object_set_data_full(G_OBJECT(row), "details", hk_describe_contact(contact), g_free);
    g_object_set_data(G_OBJECT(row), "style", contact->kind == HK_CONTACT_HIT ? NULL : "error");
    return row;
}

static bool same(const GArray *one, guint i, const GArray *other, guint j)
{
    const HkContact *a = &g_array_index(one, HkContact, i), *b = &g_array_index(other, HkContact, j);
    return a->frame == b->frame && hk_contacts_match(a, b);
}

void hk_hit_list_update(HkHitList *list, const HkPlayback *playback)
{
    const GArray *wanted = hk_playback_contacts(playback);
    guint old = 0, kept = 0;
    while (old < list->contacts->len && (wanted->len == 0 || !same(list->contacts, old, wanted, 0)))
        old++;
    remove_rows(list, 0, old);
    while (kept < MIN(list->contacts->len, wanted->len) && same(list->contacts, kept, wanted, kept))
        kept++;
    remove_rows(list, kept, list->contacts->len - kept);
    if (kept == wanted->len)
        return;

    g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = kept; i < wanted->len; i++)
        g_ptr_array_add(rows, new_row(&g_array_index(wanted, HkContact, i)));
    g_array_append_vals(list->contacts, &g_array_index(wanted, HkContact, kept), rows->len);
    g_list_store_splice(list->rows, kept, 0, rows->pdata, rows->len);
    gtk_widget_activate_action(GTK_WIDGET(list->view), "list.scroll-to-item", "u", wanted->len - 1);
}
