#include "editor/gtk/focus_keeper.h"

#include "editor/gtk/widgets/entry.h"
#include "editor/gtk/widgets/zoom_view.h"

typedef struct {
    GtkWindow *window;
    AdwViewStack *pages;
    GSignalGroup *watched; /* the focus, or the popover that it is in */
    bool by_pointer, pressed;
    guint idle;
} Keeper;

void hk_focus_canvas(GtkWidget *canvas)
{
    if (gtk_widget_get_mapped(canvas))
        gtk_widget_grab_focus(canvas);
}

static bool takes_keys(GtkWidget *focus)
{
    return focus && gtk_widget_get_mapped(focus) && gtk_widget_is_sensitive(focus);
}

static bool has_use_for_arrows(GtkWidget *focus)
{
    return GTK_IS_TEXT(focus) || GTK_IS_TEXT_VIEW(focus) || GTK_IS_RANGE(focus) || HK_IS_ZOOM_VIEW(focus);
}

static void look(void *data)
{
    Keeper *keeper = data;
    GtkWidget *focus = gtk_window_get_focus(keeper->window);
    g_autoptr(GtkWidget) watched = g_signal_group_dup_target(keeper->watched);
    bool in_menu = GTK_IS_POPOVER(watched) && gtk_widget_get_mapped(watched);
    bool clicked = keeper->by_pointer && !keeper->pressed;
    if (!in_menu && gtk_widget_get_mapped(GTK_WIDGET(keeper->window)) &&
        (!takes_keys(focus) || (clicked && !has_use_for_arrows(focus)))) {
        gtk_widget_activate_action(adw_view_stack_get_visible_child(keeper->pages), HK_FOCUS_CANVAS, NULL);
        if (!takes_keys(gtk_window_get_focus(keeper->window)))
            gtk_window_set_focus(keeper->window, NULL);
    }
    keeper->idle = 0;
}

/* Once GTK has dealt with the event, and before the next. */
static void look_soon(Keeper *keeper)
{
    if (keeper->idle)
        return;
    keeper->idle = g_idle_add_once(look, keeper);
    g_source_set_priority(g_main_context_find_source_by_id(NULL, keeper->idle), G_PRIORITY_HIGH + 1);
}

static void focus_moved(Keeper *keeper)
{
    GtkWidget *focus = gtk_window_get_focus(keeper->window);
    GtkWidget *popover = focus ? gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER) : NULL;
    if (focus)
        g_signal_group_set_target(keeper->watched, popover ? popover : focus);
    /* A popover takes the release of the click that opened it. */
    keeper->pressed &= !popover;
    look_soon(keeper);
}

static gboolean note_event(Keeper *keeper, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE || type == GDK_KEY_PRESS) {
        keeper->by_pointer = type != GDK_KEY_PRESS;
        keeper->pressed = type == GDK_BUTTON_PRESS;
    }
    if (type == GDK_BUTTON_RELEASE)
        look_soon(keeper);
    return GDK_EVENT_PROPAGATE;
}

static void free_keeper(void *data)
{
    Keeper *keeper = data;
    g_object_unref(keeper->watched);
    g_clear_handle_id(&keeper->idle, g_source_remove);
    g_free(keeper);
}

void hk_focus_keeper_attach(GtkWindow *window, AdwViewStack *pages)
{
    Keeper *keeper = g_new(Keeper, 1);
    *keeper = (Keeper){.window = window, .pages = pages, .watched = g_signal_group_new(GTK_TYPE_WIDGET)};
    g_object_set_data_full(G_OBJECT(window), "hk-focus-keeper", keeper, free_keeper);
    g_signal_group_connect_swapped(keeper->watched, "unmap", G_CALLBACK(look_soon), keeper);
    g_signal_connect_swapped(window, "notify::focus-widget", G_CALLBACK(focus_moved), keeper);
    g_signal_connect_swapped(pages, "notify::visible-child", G_CALLBACK(look_soon), keeper);
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(events, "event", G_CALLBACK(note_event), keeper);
    gtk_widget_add_controller(GTK_WIDGET(window), events);
}
