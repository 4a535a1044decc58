#include "editor/gtk/widgets/entry.h"

#include "editor/gtk/editor.h"
#include "sdk/text/text.h"

struct _HkEntry {
    GtkEntry parent;
    char *shown;
    bool numeric;
};

G_DEFINE_FINAL_TYPE(HkEntry, hk_entry, GTK_TYPE_ENTRY)

static bool is_edited(HkEntry *self)
{
    return !g_str_equal(gtk_editable_get_text(GTK_EDITABLE(self)), self->shown);
}

static void revert(HkEntry *self)
{
    if (!is_edited(self))
        return;
    gtk_editable_set_text(GTK_EDITABLE(self), self->shown);
    gtk_editable_set_position(GTK_EDITABLE(self), -1);
}

/* False if the text was not a number. */
static bool offer(HkEntry *self, int step)
{
    HkEditor *editor = hk_editor_of(GTK_WIDGET(self));
    if (!editor || editor->refreshing || (!step && !is_edited(self)))
        return true;
    g_autofree char *text = g_strdup(gtk_editable_get_text(GTK_EDITABLE(self)));
    revert(self);
    int number = 0;
    if (self->numeric && !hk_parse_number(text, &number)) {
        hk_editor_say(editor, "“%s” is not a whole number", text);
        return false;
    }
    if (self->numeric)
        g_signal_emit_by_name(self, "number-entered", number + step);
    else
        g_signal_emit_by_name(self, "text-entered", g_strstrip(text));
    return true;
}

static void commit(HkEntry *self)
{
    offer(self, 0);
}

/* Does nothing on a page that has no canvas. */
static void leave(HkEntry *self)
{
    gtk_widget_activate_action(GTK_WIDGET(self), HK_FOCUS_CANVAS, NULL);
}

static void activated(HkEntry *self)
{
    if (offer(self, 0))
        leave(self);
}

static gboolean key_pressed(HkEntry *self, guint key)
{
    if (key == GDK_KEY_Escape && is_edited(self))
        revert(self);
    else if (self->numeric && (key == GDK_KEY_Up || key == GDK_KEY_Down))
        offer(self, key == GDK_KEY_Up ? 1 : -1);
    else
        return FALSE;
    return TRUE;
}

static void hk_entry_finalize(GObject *object)
{
    g_free(HK_ENTRY(object)->shown);
    G_OBJECT_CLASS(hk_entry_parent_class)->finalize(object);
}

static void hk_entry_class_init(HkEntryClass *class)
{
    G_OBJECT_CLASS(class)->finalize = hk_entry_finalize;
    g_signal_new("text-entered", HK_TYPE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
    g_signal_new("number-entered", HK_TYPE_ENTRY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void hk_entry_init(HkEntry *self)
{
    self->shown = g_strdup("");
    g_signal_connect(self, "activate", G_CALLBACK(activated), NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(commit), self);
    gtk_widget_add_controller(GTK_WIDGET(self), focus);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
}

void hk_entry_show_text(HkEntry *entry, const char *text)
{
    text = text ? text : "";
    /* What is being typed is left alone, unless the value under it has changed. */
    if (g_str_equal(entry->shown, text))
        return;
    g_free(entry->shown);
    entry->shown = g_strdup(text);
    revert(entry);
}

void hk_entry_show_number(HkEntry *entry, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    entry->numeric = true;
    hk_entry_show_text(entry, text);
}

static HkEntry *focused_entry(GtkWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(window);
    return focus ? HK_ENTRY(gtk_widget_get_ancestor(focus, HK_TYPE_ENTRY)) : NULL;
}

void hk_entry_commit_focused(GtkWindow *window)
{
    HkEntry *entry = focused_entry(window);
    if (entry)
        commit(entry);
}

void hk_entry_leave_focused(GtkWindow *window)
{
    HkEntry *entry = focused_entry(window);
    if (entry)
        leave(entry);
}
