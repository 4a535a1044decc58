#include "editor/debugger/session/playback.h"

#include "editor/debugger/session/battery.h"
#include "editor/debugger/session/keys.h"
#include "editor/debugger/session/recording.h"

enum {
    PROMISED_FRAMES = 64 * 60, /* a minute, with room to spare */
    LONGEST_FRAMES = 120 * 60,
    SHORTEST_GAP = 15, /* between snapshots: a step back runs at most this many frames */
    MOST_CONTACTS = 4096,
    FRAMES_RUN_AGAIN = HK_RECENT_SCENES,
};

typedef struct {
    long frame;
    size_t place; /* in the recording */
    HkSnapshot *snapshot;
} Keyframe;

/* Where the past began before the game was changed, in a form that the present ROM can go on from. */
typedef struct {
    bool known;
    long frame;
    size_t place;
    HkInput input;
    void *machine;   /* its state; NULL for power-on */
    GBytes *battery; /* at power-on; NULL if it was blank */
} Origin;

struct HkPlayback {
    HkSession *session;
    HkRecording recording;
    size_t place;      /* the changes before it have been made */
    GArray *keyframes; /* Keyframe, oldest first; never empty */
    size_t size;
    long last;
    long recorded; /* the last frame that there is input for; a change of game leaves it beyond `last` */
    Origin origin;
    long shown_before, shown; /* the newest scene shown, before and after the last new frame */
    bool swapped;
    GArray *contacts;
    uint32_t cycles[LONGEST_FRAMES + 1]; /* a ring, by frame */
};

static Keyframe *keyframe_at(const HkPlayback *playback, guint index)
{
    return &g_array_index(playback->keyframes, Keyframe, index);
}

static Keyframe *newest_keyframe(const HkPlayback *playback)
{
    return keyframe_at(playback, playback->keyframes->len - 1);
}

static void add_keyframe(HkPlayback *playback)
{
    Keyframe keyframe = {playback->session->frame, playback->place, hk_session_save(playback->session)};
    playback->size += hk_snapshot_size(keyframe.snapshot);
    g_array_append_val(playback->keyframes, keyframe);
}

static void drop_keyframe(HkPlayback *playback, guint index)
{
    playback->size -= hk_snapshot_size(keyframe_at(playback, index)->snapshot);
    hk_snapshot_free(keyframe_at(playback, index)->snapshot);
    g_array_remove_index(playback->keyframes, index);
}

static void drop_all_keyframes(HkPlayback *playback)
{
    while (playback->keyframes->len > 0)
        drop_keyframe(playback, playback->keyframes->len - 1);
}

static long contact_frame(const HkPlayback *playback, guint index)
{
    return g_array_index(playback->contacts, HkContact, index).frame;
}

static void drop_the_future(HkPlayback *playback)
{
    playback->last = playback->recorded = playback->session->frame;
    hk_recording_cut(&playback->recording, playback->place);
    while (newest_keyframe(playback)->frame > playback->last)
        drop_keyframe(playback, playback->keyframes->len - 1);
    guint kept = playback->contacts->len;
    while (kept > 0 && contact_frame(playback, kept - 1) > playback->last)
        kept--;
    g_array_set_size(playback->contacts, kept);
}

static GBytes *share(GBytes *battery)
{
    return battery ? g_bytes_ref(battery) : NULL;
}

static void drop_origin(HkPlayback *playback)
{
    g_free(playback->origin.machine);
    g_bytes_unref(playback->origin.battery);
    playback->origin = (Origin){0};
}

static void drop_the_distant_past(HkPlayback *playback)
{
    while (playback->keyframes->len > 1 &&
           (playback->size > HK_PLAYBACK_BYTES || playback->last - keyframe_at(playback, 0)->frame > LONGEST_FRAMES ||
            keyframe_at(playback, 0)->place < playback->recording.forgotten)) {
        drop_keyframe(playback, 0);
        drop_origin(playback);
    }
    if (playback->origin.place < playback->recording.forgotten)
        drop_origin(playback);
    guint old = playback->contacts->len - MIN(playback->contacts->len, MOST_CONTACTS);
    while (old < playback->contacts->len && contact_frame(playback, old) < hk_playback_first(playback))
        old++;
    if (old > 0)
        g_array_remove_range(playback->contacts, 0, old);
}

static void run_recorded_frame(HkPlayback *playback)
{
    playback->place = hk_recording_apply(&playback->recording, playback->place, playback->session);
    hk_session_run(playback->session, 1);
}

static long shown_frame(const HkPlayback *playback)
{
    return playback->session->frame - playback->session->lag.frames;
}

static void run_new_frame(HkPlayback *playback)
{
    run_recorded_frame(playback);
    const HkScene *scene = playback->session->scenes[0];
    playback->last = scene->frame;
    playback->recorded = MAX(playback->recorded, playback->last);
    playback->cycles[(size_t)scene->frame % G_N_ELEMENTS(playback->cycles)] = (uint32_t)scene->cycles;
    for (guint i = 0; i < scene->contacts->len; i++)
        if (g_array_index(scene->contacts, HkContact, i).begins)
            g_array_append_val(playback->contacts, g_array_index(scene->contacts, HkContact, i));
    playback->shown_before = playback->shown;
    playback->shown = MAX(playback->shown, shown_frame(playback));

    /* A large machine gets fewer snapshots, not a shorter past. */
    const Keyframe *newest = newest_keyframe(playback);
    long gap = (long)(hk_snapshot_size(newest->snapshot) * PROMISED_FRAMES / HK_PLAYBACK_BYTES) + 1;
    if (playback->last - newest->frame >= MAX(gap, SHORTEST_GAP))
        add_keyframe(playback);
    drop_the_distant_past(playback);
}

void hk_playback_play(HkPlayback *playback, HkInput input)
{
    drop_the_future(playback);
    if (!hk_input_equal(input, playback->session->input))
        hk_recording_append(&playback->recording, (HkInputChange){playback->last, false, input});
    run_new_frame(playback);
}

void hk_playback_reset(HkPlayback *playback)
{
    HkSession *session = playback->session;
    drop_the_future(playback);
    hk_recording_append(&playback->recording, (HkInputChange){playback->last, true, session->input});
    run_new_frame(playback);
}

/* Takes the recording. */
static HkPlayback *start_at(HkGame *game, const Origin *origin, HkRecording recording, GError **error)
{
    HkSession *session = hk_session_new(game, error);
    if (!session) {
        hk_recording_clear(&recording);
        return NULL;
    }
    g_autoptr(GBytes) blank = hk_battery_read(session->machine);
    if (blank && recording.battery && g_bytes_get_size(blank) == g_bytes_get_size(recording.battery))
        hk_battery_write(session->machine, 0, g_bytes_get_data(recording.battery, NULL), g_bytes_get_size(blank), NULL);
    else
        g_clear_pointer(&recording.battery, g_bytes_unref);
    if (origin->machine)
        session->machine->ops->load(session->machine, origin->machine);
    session->frame = origin->frame;
    session->input = origin->input;
    HkPlayback *playback = g_new0(HkPlayback, 1);
    playback->session = session;
    playback->recording = recording;
    playback->place = origin->place;
    playback->swapped = origin->machine != NULL;
    playback->keyframes = g_array_new(false, false, sizeof(Keyframe));
    playback->contacts = g_array_new(false, false, sizeof(HkContact));
    add_keyframe(playback);
    run_new_frame(playback);
    return playback;
}

HkPlayback *hk_playback_resume(HkGame *game, GBytes *battery, GError **error)
{
    HkRecording recording;
    hk_recording_init(&recording);
    recording.battery = share(battery);
    return start_at(game, &(Origin){0}, recording, error);
}

HkPlayback *hk_playback_new(HkGame *game, GError **error)
{
    return hk_playback_resume(game, NULL, error);
}

static HkPlayback *start_with_input_of(const HkPlayback *old, HkGame *game, const Origin *origin, GBytes *battery,
                                       GError **error)
{
    HkRecording recording = {g_array_copy(old->recording.changes), old->recording.forgotten, share(battery)};
    HkPlayback *playback = start_at(game, origin, recording, error);
    if (playback)
        playback->recorded = MAX(old->recorded, playback->last);
    return playback;
}

HkPlayback *hk_playback_restarted(const HkPlayback *playback, HkGame *game, GBytes *battery, GError **error)
{
    if (playback->recording.forgotten > 0)
        return hk_playback_resume(game, battery, error);
    HkPlayback *restarted = start_with_input_of(playback, game, &(Origin){0}, battery, error);
    if (restarted) {
        GBytes *first = playback->origin.known ? playback->origin.battery : playback->recording.battery;
        restarted->origin = (Origin){true, .battery = share(first)};
    }
    return restarted;
}

bool hk_playback_can_play_again(const HkPlayback *playback)
{
    return playback->origin.known;
}

HkPlayback *hk_playback_again(const HkPlayback *playback)
{
    return start_with_input_of(playback, playback->session->game, &playback->origin, playback->origin.battery, NULL);
}

bool hk_playback_catch_up(HkPlayback *playback)
{
    if (playback->last < playback->recorded)
        run_new_frame(playback);
    return playback->last < playback->recorded;
}

void hk_playback_free(HkPlayback *playback)
{
    drop_all_keyframes(playback);
    drop_origin(playback);
    g_array_unref(playback->keyframes);
    g_array_unref(playback->contacts);
    hk_recording_clear(&playback->recording);
    hk_session_free(playback->session);
    g_free(playback);
}

const HkSession *hk_playback_session(const HkPlayback *playback)
{
    return playback->session;
}

/* A snapshot has no picture, so its own frame cannot be shown. */
long hk_playback_first(const HkPlayback *playback)
{
    return keyframe_at(playback, 0)->frame + 1;
}

long hk_playback_last(const HkPlayback *playback)
{
    return playback->last;
}

/* Starts from the newest snapshot that is not after `latest_start`, unless the session is nearer. */
static void go_to(HkPlayback *playback, long frame, long latest_start)
{
    HkSession *session = playback->session;
    const Keyframe *keyframe = newest_keyframe(playback);
    while (keyframe->frame > latest_start)
        keyframe--;
    if (session->frame > frame || session->frame < keyframe->frame) {
        hk_session_load(session, keyframe->snapshot);
        playback->place = keyframe->place;
    }
    while (session->frame < frame)
        run_recorded_frame(playback);
    playback->shown = playback->shown_before = shown_frame(playback);
}

void hk_playback_seek(HkPlayback *playback, long frame)
{
    frame = CLAMP(frame, hk_playback_first(playback), playback->last);
    go_to(playback, frame, frame - 1);
}

void hk_playback_show(HkPlayback *playback, long frame)
{
    hk_playback_seek(playback, frame);
    for (int i = 0; i < HK_LONGEST_LAG && shown_frame(playback) < frame; i++) {
        if (playback->session->frame < playback->last)
            hk_playback_seek(playback, playback->session->frame + 1);
        else
            hk_playback_play(playback, playback->session->input);
    }
}

long hk_playback_cycles(const HkPlayback *playback, long frame)
{
    return (long)playback->cycles[(size_t)frame % G_N_ELEMENTS(playback->cycles)];
}

const GArray *hk_playback_contacts(const HkPlayback *playback)
{
    return playback->contacts;
}

const HkContact *hk_playback_new_contact(const HkPlayback *playback, const HkProbeCheck *check)
{
    for (guint i = playback->contacts->len; i-- > 0 && contact_frame(playback, i) > playback->shown_before;) {
        const HkContact *contact = &g_array_index(playback->contacts, HkContact, i);
        if (contact->frame <= playback->shown && (!check || contact->check == check))
            return contact;
    }
    return NULL;
}

static void note_origin(HkPlayback *playback)
{
    HkSession *session = playback->session;
    const Keyframe *oldest = keyframe_at(playback, 0);
    go_to(playback, oldest->frame, oldest->frame);
    playback->origin =
        (Origin){true, oldest->frame, oldest->place, session->input, .battery = share(playback->recording.battery)};
    if (oldest->frame > 0) {
        playback->origin.machine = g_malloc(session->machine->state_size);
        session->machine->ops->save(session->machine, playback->origin.machine);
    }
}

/* On a machine of its own, which still has the old ROM. */
static void swap_origin(HkPlayback *playback, HkSwapRom *swap, void *user)
{
    if (!playback->origin.machine)
        return;
    HkMachine *machine = hk_game_power_on(playback->session->game, NULL);
    machine->ops->load(machine, playback->origin.machine);
    if (swap(machine, user))
        machine->ops->save(machine, playback->origin.machine);
    else
        drop_origin(playback);
    machine->ops->destroy(machine);
}

bool hk_playback_swap(HkPlayback *playback, HkGame *game, HkSwapRom *swap, void *user)
{
    HkSession *session = playback->session;
    long present = session->frame;
    long start = MAX(present - FRAMES_RUN_AGAIN, keyframe_at(playback, 0)->frame);
    bool had_origin = playback->origin.known;
    if (!had_origin)
        note_origin(playback);
    go_to(playback, start, start);
    if (!swap(session->machine, user)) {
        if (!had_origin)
            drop_origin(playback);
        hk_playback_seek(playback, present);
        return false;
    }

    swap_origin(playback, swap, user);
    playback->swapped |= !g_bytes_equal(game->rom, session->game->rom);
    drop_all_keyframes(playback);
    g_array_set_size(playback->contacts, 0);
    hk_session_change_game(session, game);
    add_keyframe(playback);
    while (session->frame < present)
        run_new_frame(playback);
    playback->last = present;
    return true;
}

char *hk_playback_to_script(const HkPlayback *playback, GError **error)
{
    if (playback->swapped) {
        hk_fail(error, "the ROM changed during this game, so no script could replay it; start it again");
        return NULL;
    }
    return hk_recording_to_script(&playback->recording, playback->place, playback->session, error);
}
