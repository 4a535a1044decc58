#include "editor/gtk/play/game_source.h"

enum {
    EDIT_DELAY_MS = 30,
    QUIET_MS = 250, /* a build writes several files, each in pieces */
};

static gboolean refresh(void *user)
{
    HkGameSource *source = user;
    g_autoptr(GError) error = NULL;
    source->pending = 0;
    if (!source->refresh(source, &error)) {
        g_autofree char *problem = g_strconcat("The earlier game is still running. ", error->message, NULL);
        hk_player_report(source->player, problem);
    }
    return G_SOURCE_REMOVE;
}

void hk_game_source_refresh_soon(HkGameSource *source)
{
    if (!source->pending)
        source->pending = g_timeout_add(EDIT_DELAY_MS, refresh, source);
}

static void file_changed(GFileMonitor *monitor G_GNUC_UNUSED, GFile *file G_GNUC_UNUSED, GFile *other G_GNUC_UNUSED,
                         GFileMonitorEvent event, HkGameSource *source)
{
    if (event == G_FILE_MONITOR_EVENT_ATTRIBUTE_CHANGED || event == G_FILE_MONITOR_EVENT_DELETED)
        return;
    g_clear_handle_id(&source->pending, g_source_remove);
    source->pending = g_timeout_add(QUIET_MS, refresh, source);
}

static void drop_monitor(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

void hk_game_source_follow(HkGameSource *source, const char *const *paths, guint count)
{
    g_autoptr(GPtrArray) earlier = source->monitors;
    source->monitors = g_ptr_array_new_with_free_func(drop_monitor);
    for (guint i = 0; i < count; i++) {
        g_autoptr(GFile) file = g_file_new_for_path(paths[i]);
        GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        if (!monitor)
            continue;
        g_signal_connect(monitor, "changed", G_CALLBACK(file_changed), source);
        g_ptr_array_add(source->monitors, monitor);
    }
}

void hk_game_source_free(HkGameSource *source)
{
    g_clear_handle_id(&source->pending, g_source_remove);
    g_clear_pointer(&source->monitors, g_ptr_array_unref);
    g_clear_object(&source->player);
    g_free(source->key_map);
    source->clear(source);
    g_free(source);
}

bool hk_game_source_play(HkGameSource *source, HkGame *game, const char *key_map, HkSwapRom *swap, void *user,
                         GError **error)
{
    g_free(source->key_map);
    source->key_map = g_strdup(key_map);
    if (!source->player) {
        source->player = hk_player_new(game, error);
        return source->player != NULL;
    }
    return hk_player_change_game(source->player, game, swap, user, error);
}
