#include "editor/gtk/play/play_window.h"

#include "editor/gtk/play/play_picture.h"
#include "editor/gtk/play/play_resources.h"
#include "editor/gtk/play/play_save.h"
#include "editor/gtk/play/play_sidebar.h"

/* Figures that changed on every frame could not be read. */
enum { READOUT_INTERVAL = G_USEC_PER_SEC / 10 };

struct _HkPlayWindow {
    AdwApplicationWindow parent;
    HkGameSource *source;
    HkPlayer *player;
    guint tick;
    bool focus_in_popover;
    gint64 readouts_updated;
    AdwWindowTitle *heading;
    AdwToastOverlay *toasts;
    GtkInfoBar *problem_bar;
    GtkLabel *problem, *frame_number;
    HkPlayPicture *picture;
    HkPlaySidebar *sidebar;
    GtkButton *pause_button;
    GtkWidget *again_button;
    GtkMenuButton *speed_button;
    GtkAdjustment *position;
};

G_DEFINE_FINAL_TYPE(HkPlayWindow, hk_play_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_readouts(HkPlayWindow *window)
{
    const HkPlayback *playback = hk_player_playback(window->player);
    long frame = hk_playback_session(playback)->frame;
    g_autofree char *text = g_strdup_printf("Frame %ld", frame);
    bool busy = hk_player_is_playing_again(window->player);
    gtk_label_set_text(window->frame_number, busy ? "Replaying…" : text);
    gtk_widget_set_sensitive(window->again_button, hk_playback_can_play_again(playback) && !busy);
    gtk_adjustment_configure(window->position, (double)frame, (double)hk_playback_first(playback),
                             (double)hk_playback_last(playback), 1, 60, 0);
    hk_play_sidebar_update(window->sidebar);
    window->readouts_updated = g_get_monotonic_time();
}

static void player_moved(HkPlayWindow *window)
{
    if (hk_player_is_paused(window->player) || g_get_monotonic_time() - window->readouts_updated >= READOUT_INTERVAL)
        update_readouts(window);
}

static void game_changed(HkPlayWindow *window)
{
    const HkSession *session = hk_player_session(window->player);
    const HkGame *game = session->game;
    g_autofree char *title = g_filename_display_basename(game->name);
    g_autofree char *bios = game->bios_name ? g_filename_display_name(game->bios_name) : NULL;
    g_autofree char *subtitle = g_strdup_printf("%s, %d Hz%s%s", hk_machine_info(game->kind)->title,
                                                session->machine->hertz, bios ? ", " : "", bios ? bios : "");
    gtk_window_set_title(GTK_WINDOW(window), title);
    adw_window_title_set_title(window->heading, title);
    adw_window_title_set_subtitle(window->heading, subtitle);
    const char *key_map = window->source->key_map;
    hk_play_sidebar_set_key_map(window->sidebar, key_map ? key_map : hk_host_keys_map(game->kind));
    update_readouts(window);
}

static void show_problem(HkPlayWindow *window, const char *problem)
{
    g_autofree char *text = g_utf8_make_valid(problem, -1);
    gtk_label_set_text(window->problem, text);
    gtk_widget_set_visible(GTK_WIDGET(window->problem_bar), *text != '\0');
}

static void problem_dismissed(HkPlayWindow *window)
{
    show_problem(window, "");
}

static gboolean tick(GtkWidget *widget, GdkFrameClock *clock, void *user G_GNUC_UNUSED)
{
    hk_player_advance(HK_PLAY_WINDOW(widget)->player, gdk_frame_clock_get_frame_time(clock));
    return G_SOURCE_CONTINUE;
}

static void stop_ticking(HkPlayWindow *window)
{
    if (window->tick)
        gtk_widget_remove_tick_callback(GTK_WIDGET(window), window->tick);
    window->tick = 0;
}

static void paused_changed(HkPlayWindow *window)
{
    bool paused = hk_player_is_paused(window->player);
    gtk_button_set_icon_name(window->pause_button,
                             paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic");
    gtk_widget_set_tooltip_text(GTK_WIDGET(window->pause_button), paused ? "Play (F8)" : "Pause (F8)");
    stop_ticking(window);
    if (paused)
        return;
    window->tick = gtk_widget_add_tick_callback(GTK_WIDGET(window), tick, NULL, NULL);
    gtk_widget_grab_focus(GTK_WIDGET(window->picture));
}

static void slowness_changed(HkPlayWindow *window)
{
    int slowness;
    g_object_get(window->player, "slowness", &slowness, NULL);
    g_autofree char *label = slowness == 1 ? g_strdup("1×") : g_strdup_printf("1/%d×", slowness);
    gtk_menu_button_set_label(window->speed_button, label);
}

/* A menu or a list leaves the focus on its button when it closes, and the arrow keys would not reach the game. */
static void focus_moved(HkPlayWindow *window)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(window));
    bool in_popover = focus && gtk_widget_get_ancestor(focus, GTK_TYPE_POPOVER);
    bool was_in_popover = window->focus_in_popover;
    if (!focus || !window->source)
        return;
    window->focus_in_popover = in_popover;
    if (was_in_popover && !in_popover)
        gtk_widget_grab_focus(GTK_WIDGET(window->picture));
}

static gboolean scrubbed(HkPlayWindow *window, GtkScrollType scroll G_GNUC_UNUSED, double frame)
{
    hk_player_seek(window->player, (long)(frame + 0.5));
    return GDK_EVENT_STOP;
}

static void step(GSimpleAction *action G_GNUC_UNUSED, GVariant *frames, void *user)
{
    hk_player_step(HK_PLAY_WINDOW(user)->player, g_variant_get_int32(frames));
}

static void reset(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *user)
{
    hk_player_reset(HK_PLAY_WINDOW(user)->player);
}

static void restart(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *user)
{
    HkPlayer *player = HK_PLAY_WINDOW(user)->player;
    g_autoptr(GError) error = NULL;
    if (!hk_player_restart(player, hk_player_session(player)->game, &error))
        hk_player_report(player, error->message);
}

static void play_again(GSimpleAction *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED, void *user)
{
    hk_player_play_again(HK_PLAY_WINDOW(user)->player);
}

static void again_clicked(HkPlayWindow *window)
{
    hk_player_play_again(window->player);
}

static void zoom(GSimpleAction *action G_GNUC_UNUSED, GVariant *step, void *user)
{
    hk_play_picture_zoom(HK_PLAY_WINDOW(user)->picture, g_variant_get_int32(step));
}

static void save(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, void *user)
{
    HkPlayWindow *window = user;
    const char *name = g_action_get_name(G_ACTION(action));
    if (g_str_equal(name, "screenshot"))
        hk_play_save_screenshot(window->player, window->toasts);
    else if (g_str_equal(name, "save-rom"))
        hk_play_save_rom(window->player, window->toasts);
    else
        hk_play_save_recording(window->player, window->toasts);
}

static void save_overlay(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, HkPlayWindow *window)
{
    int emulator = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(action), "emulator"));
    hk_play_save_overlay(window->player, window->toasts, (HkEmulator)emulator);
}

/* The menu hides the items of the emulators that get no action. */
static void add_overlay_actions(HkPlayWindow *window, GSimpleActionGroup *actions)
{
    for (HkEmulator emulator = 0; emulator < HK_EMULATOR_COUNT; emulator++) {
        if (!hk_emulator_runs(emulator, hk_player_session(window->player)->game->kind))
            continue;
        g_autofree char *name = g_strconcat("save-overlay-", hk_emulator_words[emulator], NULL);
        g_autoptr(GSimpleAction) action = g_simple_action_new(name, NULL);
        g_object_set_data(G_OBJECT(action), "emulator", GINT_TO_POINTER(emulator));
        g_signal_connect(action, "activate", G_CALLBACK(save_overlay), window);
        g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
    }
}

static void add_property_action(GSimpleActionGroup *actions, const char *name, void *object, const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(actions), G_ACTION(action));
}

static void add_actions(HkPlayWindow *window)
{
    static const GActionEntry entries[] = {
        {.name = "step", .activate = step, .parameter_type = "i"},
        {.name = "reset", .activate = reset},
        {.name = "restart", .activate = restart},
        {.name = "again", .activate = play_again},
        {.name = "zoom", .activate = zoom, .parameter_type = "i"},
        {.name = "screenshot", .activate = save},
        {.name = "save-rom", .activate = save},
        {.name = "save-recording", .activate = save},
    };
    static const char *const settings[] = {"paused", "boxes", "sprites", "map", "muted", "slowness"};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), entries, G_N_ELEMENTS(entries), window);
    for (size_t i = 0; i < G_N_ELEMENTS(settings); i++)
        add_property_action(actions, settings[i], window->player, settings[i]);
    add_overlay_actions(window, actions);
    add_property_action(actions, "sidebar", window->sidebar, "visible");
    gtk_widget_insert_action_group(GTK_WIDGET(window), "play", G_ACTION_GROUP(actions));
}

/* Three times the NES's picture where the screen has room, and otherwise twice. */
static void choose_size(GtkWindow *window)
{
    enum { SMALL_WIDTH = 1120, SMALL_HEIGHT = 680, LARGE_WIDTH = 1200, LARGE_HEIGHT = 900, PANELS = 100 };
    GListModel *monitors = gdk_display_get_monitors(gtk_widget_get_display(GTK_WIDGET(window)));
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, 0);
    GdkRectangle screen = {0};
    if (monitor)
        gdk_monitor_get_geometry(monitor, &screen);
    bool large = screen.height >= LARGE_HEIGHT + PANELS && screen.width >= LARGE_WIDTH;
    gtk_window_set_default_size(window, large ? LARGE_WIDTH : SMALL_WIDTH, large ? LARGE_HEIGHT : SMALL_HEIGHT);
}

HkPlayWindow *hk_play_window_new(GtkApplication *application, HkGameSource *source)
{
    HkPlayWindow *window = g_object_new(HK_TYPE_PLAY_WINDOW, "application", application, NULL);
    window->source = source;
    window->player = source->player;
    hk_play_picture_set_player(window->picture, window->player);
    hk_play_sidebar_set_player(window->sidebar, window->player);
    add_actions(window);
    choose_size(GTK_WINDOW(window));

    g_signal_connect_swapped(window->player, "moved", G_CALLBACK(player_moved), window);
    g_signal_connect_swapped(window->player, "game-changed", G_CALLBACK(game_changed), window);
    g_signal_connect_swapped(window->player, "problem", G_CALLBACK(show_problem), window);
    g_signal_connect_swapped(window->player, "notify::paused", G_CALLBACK(paused_changed), window);
    g_signal_connect_swapped(window->player, "notify::slowness", G_CALLBACK(slowness_changed), window);
    g_signal_connect(window, "notify::focus-widget", G_CALLBACK(focus_moved), NULL);
    game_changed(window);
    paused_changed(window);
    return window;
}

HkPlayWindow *hk_play_window_new_for_project(GtkApplication *application, const HkProject *project, HkTargetId target,
                                             GError **error)
{
    HkGameSource *source = hk_project_source_new(project, target, NULL, error);
    return source ? hk_play_window_new(application, source) : NULL;
}

void hk_play_window_project_changed(HkPlayWindow *window, const HkProject *project)
{
    if (window->source)
        hk_project_source_edit(window->source, project);
}

HkPlayer *hk_play_window_player(HkPlayWindow *window)
{
    return window->player;
}

static void dispose(GObject *object)
{
    HkPlayWindow *window = HK_PLAY_WINDOW(object);
    if (window->source) {
        stop_ticking(window);
        g_signal_handlers_disconnect_by_data(window->player, window);
        gtk_widget_insert_action_group(GTK_WIDGET(window), "play", NULL);
        g_clear_pointer(&window->source, hk_game_source_free);
        window->player = NULL;
    }
    G_OBJECT_CLASS(hk_play_window_parent_class)->dispose(object);
}

static void hk_play_window_class_init(HkPlayWindowClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = dispose;
    hk_play_register_resource();
    g_type_ensure(HK_TYPE_PLAY_PICTURE);
    g_type_ensure(HK_TYPE_PLAY_SIDEBAR);

    gtk_widget_class_set_template_from_resource(widget_class, "/hitkit/play/play_window.ui");
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, heading);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, toasts);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, problem_bar);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, problem);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, frame_number);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, picture);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, sidebar);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, pause_button);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, again_button);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, speed_button);
    gtk_widget_class_bind_template_child(widget_class, HkPlayWindow, position);
    gtk_widget_class_bind_template_callback(widget_class, problem_dismissed);
    gtk_widget_class_bind_template_callback(widget_class, scrubbed);
    gtk_widget_class_bind_template_callback(widget_class, again_clicked);
    gtk_widget_class_bind_template_callback(widget_class, hk_play_picture_choose);
}

static void hk_play_window_init(HkPlayWindow *window)
{
    gtk_widget_init_template(GTK_WIDGET(window));
}
