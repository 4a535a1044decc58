#include "editor/gtk/actions.h"

#include "editor/gtk/widgets/entry.h"

enum { ANY_PAGE = -1 };

typedef struct {
    HkEditor *editor;
    const HkAction *row;
    int page;
    GSimpleAction *action;
} Binding;

bool hk_always(const HkEditor *editor)
{
    return editor->window != NULL;
}

bool hk_has_sprite(const HkEditor *editor)
{
    return hk_editor_sprite(editor) != NULL;
}

void hk_editor_show_page(HkEditor *editor, const char *name)
{
    HkCursor cursor = hk_editor_cursor(editor);
    for (int i = 0; hk_pages[i]; i++)
        if (g_str_equal(hk_pages[i]->name, name))
            cursor.view = i;
    hk_editor_move(editor, cursor);
}

static void activate(Binding *binding)
{
    if (binding->editor->dragging)
        return;
    /* What has been typed counts, as if Enter had been pressed. */
    hk_entry_commit_focused(binding->editor->window);
    if (binding->page != ANY_PAGE)
        hk_entry_leave_focused(binding->editor->window);
    if (g_action_get_enabled(G_ACTION(binding->action)))
        binding->row->run(binding->editor, binding->row->value);
}

static void update(Binding *binding)
{
    const HkEditor *editor = binding->editor;
    const HkAction *row = binding->row;
    bool on_page = binding->page == ANY_PAGE || (editor->open && binding->page == hk_editor_cursor(editor).view);
    g_simple_action_set_enabled(binding->action, on_page && (row->enabled ? row->enabled(editor) : editor->open));
    if (row->active)
        g_simple_action_set_state(binding->action, g_variant_new_boolean(row->active(editor, row->value)));
}

static void free_binding(void *data, GClosure *closure G_GNUC_UNUSED)
{
    Binding *binding = data;
    g_signal_handlers_disconnect_by_data(binding->action, binding);
    g_object_unref(binding->action);
    g_free(binding);
}

/* A page's keys come after the focused widget's, so that typing in an entry does not change tools. The window's own
 * all have a modifier or are function keys, and come first. */
typedef struct {
    GtkShortcutController *before_focus, *after_focus;
} Keys;

static void install(HkEditor *editor, const HkAction *row, int page, const Keys *keys)
{
    Binding *binding = g_new(Binding, 1);
    GVariant *state = row->active ? g_variant_new_boolean(FALSE) : NULL;
    *binding = (Binding){editor, row, page, g_simple_action_new_stateful(row->name, NULL, state)};
    g_signal_connect_swapped(binding->action, "activate", G_CALLBACK(activate), binding);
    g_signal_connect_data(editor, "changed", G_CALLBACK(update), binding, free_binding, G_CONNECT_SWAPPED);
    update(binding);
    g_action_map_add_action(G_ACTION_MAP(editor->window), G_ACTION(binding->action));

    g_autofree char *name = g_strconcat("win.", row->name, NULL);
    g_auto(GStrv) alternatives = g_strsplit(row->key ? row->key : "", " ", -1);
    /* Menus show the last that is added. */
    for (guint i = g_strv_length(alternatives); i-- > 0;)
        gtk_shortcut_controller_add_shortcut(
            page == ANY_PAGE ? keys->before_focus : keys->after_focus,
            gtk_shortcut_new(gtk_shortcut_trigger_parse_string(alternatives[i]), gtk_named_action_new(name)));
}

static void install_sets(HkEditor *editor, const HkActionSet *const *sets, int page, const Keys *keys)
{
    for (; sets && *sets; sets++)
        for (const HkAction *row = (*sets)->actions; row->title; row++)
            if (row->name)
                install(editor, row, page, keys);
}

static gboolean go_to_page(GtkWidget *window, GVariant *arguments G_GNUC_UNUSED, void *page)
{
    HkEditor *editor = hk_editor_of(window);
    if (editor->open && !editor->dragging) {
        hk_entry_commit_focused(editor->window);
        hk_editor_show_page(editor, ((const HkPage *)page)->name);
    }
    return editor->open;
}

void hk_actions_install(HkEditor *editor)
{
    Keys keys = {GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new()),
                 GTK_SHORTCUT_CONTROLLER(gtk_shortcut_controller_new())};
    gtk_event_controller_set_propagation_phase(GTK_EVENT_CONTROLLER(keys.before_focus), GTK_PHASE_CAPTURE);
    install_sets(editor, hk_window_action_sets, ANY_PAGE, &keys);
    for (int i = 0; hk_pages[i]; i++) {
        install_sets(editor, hk_pages[i]->sets, i, &keys);
        gtk_shortcut_controller_add_shortcut(
            keys.before_focus, gtk_shortcut_new(gtk_keyval_trigger_new((guint)(GDK_KEY_1 + i), GDK_ALT_MASK),
                                                gtk_callback_action_new(go_to_page, (void *)hk_pages[i], NULL)));
    }
    gtk_widget_add_controller(GTK_WIDGET(editor->window), GTK_EVENT_CONTROLLER(keys.before_focus));
    gtk_widget_add_controller(GTK_WIDGET(editor->window), GTK_EVENT_CONTROLLER(keys.after_focus));
}

static const HkAction *find_in(const HkActionSet *const *sets, const char *name)
{
    for (; sets && *sets; sets++)
        for (const HkAction *row = (*sets)->actions; row->title; row++)
            if (g_strcmp0(row->name, name) == 0)
                return row;
    return NULL;
}

static const HkAction *row_of(GtkWidget *widget)
{
    const char *name = GTK_IS_BUTTON(widget) ? gtk_actionable_get_action_name(GTK_ACTIONABLE(widget)) : NULL;
    if (!name || !g_str_has_prefix(name, "win."))
        return NULL;
    name += strlen("win.");
    const HkAction *row = find_in(hk_window_action_sets, name);
    for (int i = 0; !row && hk_pages[i]; i++)
        row = find_in(hk_pages[i]->sets, name);
    return row;
}

static char *tooltip_of(const HkAction *row)
{
    g_autofree char *first = row->key ? g_strndup(row->key, strcspn(row->key, " ")) : NULL;
    guint key = 0;
    GdkModifierType modifiers = 0;
    if (!first || !gtk_accelerator_parse(first, &key, &modifiers))
        return g_strdup(row->title);
    g_autofree char *label = gtk_accelerator_get_label(key, modifiers);
    return g_strdup_printf("%s (%s)", row->title, label);
}

void hk_actions_describe(GtkWidget *widget)
{
    const HkAction *row = row_of(widget);
    if (row && !gtk_widget_get_tooltip_text(widget)) {
        g_autofree char *tooltip = tooltip_of(row);
        gtk_widget_set_tooltip_text(widget, tooltip);
    }
    /* The canvas keeps the keys when a tool is clicked. */
    if (row)
        gtk_widget_set_focus_on_click(widget, FALSE);
    const char *name = row ? row->title : gtk_widget_get_tooltip_text(widget);
    if (name)
        gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    /* It is a menu button's inner button that takes the focus. */
    if (name && GTK_IS_MENU_BUTTON(widget))
        gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(widget)),
                                       GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        hk_actions_describe(child);
}
