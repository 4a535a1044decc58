#include "editor/gtk/shortcuts.h"

#include "editor/gtk/actions.h"

/* GTK never splits a group, so a longer one would make the window taller than a small screen. */
enum { LONGEST_GROUP = 10, COLUMN_ROWS = LONGEST_GROUP + 1, ENDLESS_COLUMN = 1000 };

/* GtkBuilder is the only way that GTK 4.8 has to fill this window. */
static void open_object(GString *xml, const char *type, const char *title)
{
    g_autofree char *text =
        g_markup_printf_escaped("<child><object class='%s'><property name='title'>%s</property>", type, title);
    g_string_append(xml, text);
}

static void close_object(GString *xml)
{
    g_string_append(xml, "</object></child>");
}

static void add_shortcut(GString *xml, const char *title, const char *key)
{
    open_object(xml, "GtkShortcutsShortcut", title);
    g_autofree char *text = g_markup_printf_escaped("<property name='accelerator'>%s</property>", key);
    g_string_append(xml, text);
    close_object(xml);
}

static void open_section(GString *xml, const char *name, const char *title, const HkActionSet *const *sets)
{
    open_object(xml, "GtkShortcutsSection", title);
    g_string_append_printf(xml, "<property name='section-name'>%s</property><property name='max-height'>%d</property>",
                           name, ENDLESS_COLUMN);
    for (; *sets; sets++) {
        open_object(xml, "GtkShortcutsGroup", (*sets)->title);
        int rows = 0;
        for (const HkAction *row = (*sets)->actions; row->title; row++) {
            /* Of an action's keys the first is enough, but a row that only describes keys has them all. */
            g_autofree char *keys = row->key ? g_strndup(row->key, strcspn(row->key, row->name ? " " : "")) : NULL;
            if (!keys)
                continue;
            if (rows > 0 && rows % LONGEST_GROUP == 0) {
                close_object(xml);
                open_object(xml, "GtkShortcutsGroup", (*sets)->title);
            }
            add_shortcut(xml, row->title, keys);
            rows++;
        }
        close_object(xml);
    }
}

/* GTK 4.8 reverses a section's pages whenever a group is added, so each is filled as one page and broken up here. */
static void break_into_pages(GtkWidget *widget)
{
    if (GTK_IS_SHORTCUTS_SECTION(widget)) {
        g_object_set(widget, "max-height", COLUMN_ROWS, NULL);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        break_into_pages(child);
}

void hk_shortcuts_present(GtkWindow *parent)
{
    g_autoptr(GString) xml = g_string_new("<interface><object class='GtkShortcutsWindow' id='window'>");
    open_section(xml, "general", "General", hk_window_action_sets);
    open_object(xml, "GtkShortcutsGroup", "Pages");
    for (int i = 0; hk_pages[i]; i++) {
        g_autofree char *key = g_strdup_printf("<Alt>%d", i + 1);
        add_shortcut(xml, hk_pages[i]->title, key);
    }
    close_object(xml);
    close_object(xml);
    for (int i = 0; hk_pages[i]; i++)
        if (hk_pages[i]->sets) {
            open_section(xml, hk_pages[i]->name, hk_pages[i]->title, hk_pages[i]->sets);
            close_object(xml);
        }
    g_string_append(xml, "</object></interface>");

    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_string(xml->str, -1);
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    g_object_set(window, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, "section-name", "general",
                 NULL);
    break_into_pages(GTK_WIDGET(window));
    gtk_window_present(window);
}
