#include "editor/gtk/play/player.h"

#include "editor/debugger/session/battery.h"
#include "editor/debugger/session/keys.h"
#include "editor/debugger/session/overlay.h"
#include "editor/gtk/play/devices.h"

/* After a longer stall, such as a hidden window, the game goes on from where it was. */
enum { LONGEST_CATCH_UP = G_USEC_PER_SEC / 4, GREATEST_SLOWNESS = 60, REPLAY_SLICE = G_USEC_PER_SEC / 200 };

/* Many games work in their battery RAM, and change it in every frame. */
enum { FRAMES_BETWEEN_SAVES = 300 };

enum { PROP_PAUSED = 1, PROP_BOXES, PROP_SPRITES, PROP_MAP, PROP_MUTED, PROP_SLOWNESS, PROP_COUNT };
enum { SIGNAL_MOVED, SIGNAL_GAME_CHANGED, SIGNAL_PROBLEM, SIGNAL_COUNT };

struct _HkPlayer {
    GObject parent;
    HkPlayback *playback;
    HkPlayback *again; /* takes its place once it has caught up; NULL unless the past is being played again */
    long again_frame;  /* to stop at then */
    guint again_idle;
    HkSaveFile save;
    HkHostKeys keys;
    HkSpeaker *speaker;
    HkGamePads *pads;
    int settings[PROP_COUNT];
    int pause_on;
    gint64 last_time; /* 0 when the clock is not running */
    double frames_due;
    guint warnings_reported;
    bool disagreement_reported;
};

G_DEFINE_FINAL_TYPE(HkPlayer, hk_player, G_TYPE_OBJECT)

static guint signals[SIGNAL_COUNT];

const HkPlayback *hk_player_playback(const HkPlayer *player)
{
    return player->playback;
}

const HkSession *hk_player_session(const HkPlayer *player)
{
    return hk_playback_session(player->playback);
}

HkHostKeys *hk_player_keys(HkPlayer *player)
{
    return &player->keys;
}

unsigned hk_player_layers(const HkPlayer *player)
{
    return (player->settings[PROP_BOXES] ? HK_LAYER_BOXES : 0U) |
           (player->settings[PROP_SPRITES] ? HK_LAYER_SPRITES : 0U) | (player->settings[PROP_MAP] ? HK_LAYER_MAP : 0U);
}

bool hk_player_is_paused(const HkPlayer *player)
{
    return player->settings[PROP_PAUSED];
}

void hk_player_pause_on(HkPlayer *player, int check)
{
    player->pause_on = check;
}

void hk_player_report(HkPlayer *player, const char *problem)
{
    g_signal_emit(player, signals[SIGNAL_PROBLEM], 0, problem);
}

static void moved(HkPlayer *player)
{
    g_signal_emit(player, signals[SIGNAL_MOVED], 0);
}

static void set_paused(HkPlayer *player, bool paused)
{
    if (hk_player_is_paused(player) != paused)
        g_object_set(player, "paused", paused, NULL);
}

static void announce_game(HkPlayer *player)
{
    player->disagreement_reported = false;
    hk_player_report(player, "");
    g_signal_emit(player, signals[SIGNAL_GAME_CHANGED], 0);
    moved(player);
}

/* Those who listen drop their pointers into the old one before it goes. */
static void take_playback(HkPlayer *player, HkPlayback *playback)
{
    g_autoptr(HkPlayback) old = player->playback;
    player->playback = playback;
    player->warnings_reported = 0;
    announce_game(player);
}

static void stop_replay(HkPlayer *player)
{
    g_clear_handle_id(&player->again_idle, g_source_remove);
    g_clear_pointer(&player->again, hk_playback_free);
}

/* Whatever moves the game waits for this, so that the outcome does not depend on how soon it comes. */
static void finish_replay(HkPlayer *player)
{
    if (!player->again)
        return;
    g_clear_handle_id(&player->again_idle, g_source_remove);
    while (hk_playback_catch_up(player->again))
        continue;
    hk_playback_seek(player->again, player->again_frame);
    take_playback(player, g_steal_pointer(&player->again));
}

static gboolean replay_a_little(void *data)
{
    HkPlayer *player = data;
    for (gint64 end = g_get_monotonic_time() + REPLAY_SLICE; hk_playback_catch_up(player->again);)
        if (g_get_monotonic_time() >= end)
            return G_SOURCE_CONTINUE;
    player->again_idle = 0;
    finish_replay(player);
    return G_SOURCE_REMOVE;
}

static long present_frame(const HkPlayer *player)
{
    return player->again ? player->again_frame : hk_player_session(player)->frame;
}

static void start_replay(HkPlayer *player, long frame)
{
    stop_replay(player);
    player->again = hk_playback_can_play_again(player->playback) ? hk_playback_again(player->playback) : NULL;
    player->again_frame = frame;
    if (player->again)
        player->again_idle = g_idle_add(replay_a_little, player);
    moved(player);
}

void hk_player_play_again(HkPlayer *player)
{
    set_paused(player, true);
    start_replay(player, present_frame(player));
}

bool hk_player_is_playing_again(const HkPlayer *player)
{
    return player->again != NULL;
}

static void report_first_disagreement(HkPlayer *player)
{
    const HkScene *scene = hk_player_session(player)->scenes[0];
    if (player->disagreement_reported || !hk_scene_disagreement(scene))
        return;
    g_autofree char *problem = g_strdup_printf(
        "The game disagreed with the rule on frame %ld. Choose it under Hits to see why.", scene->frame);
    player->disagreement_reported = true;
    hk_player_report(player, problem);
}

static void report_news(HkPlayer *player)
{
    const HkSession *session = hk_player_session(player);
    for (; player->warnings_reported < session->warnings->len; player->warnings_reported++) {
        g_autofree char *problem = g_strconcat("On ", session->warnings->pdata[player->warnings_reported], NULL);
        hk_player_report(player, problem);
    }
    report_first_disagreement(player);
    const char *fault = hk_session_output(session).fault;
    if (fault) {
        g_autofree char *problem = g_strconcat("The game has stopped: ", fault, NULL);
        hk_player_report(player, problem);
        set_paused(player, true);
    }
}

static void write_save(HkPlayer *player)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    if (!hk_save_file_flush(&player->save, warnings, &error))
        hk_player_report(player, error->message);
    else if (warnings->len > 0)
        hk_player_report(player, warnings->pdata[0]);
}

static void play_frame(HkPlayer *player)
{
    HkInput keys = hk_host_keys_take(&player->keys, hk_player_session(player)->game->kind);
    hk_playback_play(player->playback, hk_input_with(keys, hk_game_pads_read(player->pads)));
    hk_save_file_update(&player->save, hk_player_session(player)->machine);
    if (hk_player_session(player)->frame % FRAMES_BETWEEN_SAVES == 0)
        write_save(player);
    report_news(player);
}

static bool hit_calls_for_pause(const HkPlayer *player)
{
    const HkProbe *probe = hk_player_session(player)->probe;
    if (player->pause_on == HK_PAUSE_NEVER || player->pause_on >= probe->check_count)
        return false;
    return hk_playback_new_contact(player->playback,
                                   player->pause_on == HK_PAUSE_ON_ANY ? NULL : &probe->checks[player->pause_on]);
}

void hk_player_advance(HkPlayer *player, gint64 microseconds)
{
    if (hk_player_is_paused(player))
        return;
    const HkSession *session = hk_player_session(player);
    gint64 elapsed = player->last_time ? CLAMP(microseconds - player->last_time, 0, LONGEST_CATCH_UP) : 0;
    player->last_time = microseconds;
    player->frames_due += (double)elapsed / G_USEC_PER_SEC * hk_session_output(session).frames_per_second /
                          player->settings[PROP_SLOWNESS];
    if (player->frames_due < 1)
        return;

    while (player->frames_due >= 1 && !hk_player_is_paused(player)) {
        player->frames_due--;
        play_frame(player);
        HkMachineFrame output = hk_session_output(session);
        if (!player->settings[PROP_MUTED] && player->settings[PROP_SLOWNESS] == 1)
            hk_speaker_play(player->speaker, output.samples, output.sample_count);
        if (hit_calls_for_pause(player))
            set_paused(player, true);
    }
    moved(player);
}

void hk_player_seek(HkPlayer *player, long frame)
{
    finish_replay(player);
    set_paused(player, true);
    hk_playback_seek(player->playback, frame);
    moved(player);
}

void hk_player_step(HkPlayer *player, long frames)
{
    finish_replay(player);
    long frame = hk_player_session(player)->frame + frames;
    set_paused(player, true);
    hk_playback_seek(player->playback, frame);
    while (hk_player_session(player)->frame < frame)
        play_frame(player);
    moved(player);
}

void hk_player_show(HkPlayer *player, long logic_frame)
{
    finish_replay(player);
    set_paused(player, true);
    hk_playback_show(player->playback, logic_frame);
    moved(player);
}

void hk_player_reset(HkPlayer *player)
{
    finish_replay(player);
    hk_player_report(player, "");
    hk_playback_reset(player->playback);
    set_paused(player, false);
    moved(player);
}

bool hk_player_restart(HkPlayer *player, HkGame *game, GError **error)
{
    HkPlayback *playback = hk_playback_resume(game, player->save.latest, error);
    if (!playback)
        return false;
    stop_replay(player);
    take_playback(player, playback);
    set_paused(player, false);
    return true;
}

bool hk_player_change_game(HkPlayer *player, HkGame *game, HkSwapRom *swap, void *user, GError **error)
{
    long frame = present_frame(player);
    if (swap && hk_playback_swap(player->playback, game, swap, user)) {
        announce_game(player);
    } else {
        HkPlayback *playback = hk_playback_restarted(player->playback, game, player->save.latest, error);
        if (!playback)
            return false;
        take_playback(player, playback);
    }
    if (hk_player_is_paused(player))
        start_replay(player, frame);
    return true;
}

HkPlayer *hk_player_new(HkGame *game, GError **error)
{
    g_autoptr(HkPlayer) player = g_object_new(HK_TYPE_PLAYER, NULL);
    if (!hk_save_file_open(&player->save, game, error) || !hk_player_restart(player, game, error))
        return NULL;
    player->speaker = hk_speaker_new();
    player->pads = hk_game_pads_new();
    return g_steal_pointer(&player);
}

static void get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    int setting = HK_PLAYER(object)->settings[id];
    if (id == PROP_SLOWNESS)
        g_value_set_int(value, setting);
    else
        g_value_set_boolean(value, setting);
}

static void set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    HkPlayer *player = HK_PLAYER(object);
    if (id == PROP_PAUSED && !g_value_get_boolean(value))
        finish_replay(player);
    player->settings[id] = id == PROP_SLOWNESS ? g_value_get_int(value) : g_value_get_boolean(value);
    if (id == PROP_PAUSED) {
        /* Halfway between two frames, so that a display near the game's rate does not waver between 0 and 2. */
        player->frames_due = 0.5;
        player->last_time = 0;
        hk_host_keys_take(&player->keys, hk_player_session(player)->game->kind);
        write_save(player);
    }
    moved(player);
}

static void finalize(GObject *object)
{
    HkPlayer *player = HK_PLAYER(object);
    g_autoptr(GError) error = NULL;
    if (!hk_save_file_flush(&player->save, NULL, &error))
        g_printerr("%s\n", error->message);
    hk_save_file_clear(&player->save);
    stop_replay(player);
    g_clear_pointer(&player->playback, hk_playback_free);
    g_clear_pointer(&player->pads, hk_game_pads_free);
    g_clear_pointer(&player->speaker, hk_speaker_free);
    G_OBJECT_CLASS(hk_player_parent_class)->finalize(object);
}

static void hk_player_class_init(HkPlayerClass *class)
{
    const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
    GParamSpec *properties[PROP_COUNT] = {
        [PROP_PAUSED] = g_param_spec_boolean("paused", NULL, NULL, false, flags),
        [PROP_BOXES] = g_param_spec_boolean("boxes", NULL, NULL, true, flags),
        [PROP_SPRITES] = g_param_spec_boolean("sprites", NULL, NULL, false, flags),
        [PROP_MAP] = g_param_spec_boolean("map", NULL, NULL, false, flags),
        [PROP_MUTED] = g_param_spec_boolean("muted", NULL, NULL, false, flags),
        [PROP_SLOWNESS] = g_param_spec_int("slowness", NULL, NULL, 1, GREATEST_SLOWNESS, 1, flags),
    };
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    object_class->get_property = get_property;
    object_class->set_property = set_property;
    object_class->finalize = finalize;
    g_object_class_install_properties(object_class, PROP_COUNT, properties);

    GType type = G_TYPE_FROM_CLASS(class);
    signals[SIGNAL_MOVED] = g_signal_new("moved", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_GAME_CHANGED] =
        g_signal_new("game-changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
    signals[SIGNAL_PROBLEM] =
        g_signal_new("problem", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hk_player_init(HkPlayer *player)
{
    player->settings[PROP_BOXES] = true;
    player->settings[PROP_SLOWNESS] = 1;
    player->pause_on = HK_PAUSE_NEVER;
    player->frames_due = 0.5;
}
