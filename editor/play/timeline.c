#include "editor/play/timeline.h"

#include "editor/play/keys.h"
#include "editor/play/recording.h"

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

struct HkTimeline {
    HkSession *session;
    HkRecording recording;
    size_t place;      /* the changes before it have been made */
    GArray *keyframes; /* Keyframe, oldest first; never empty */
    size_t size;
    long last;
    long shown_before, shown; /* the newest scene shown, before and after the last new frame */
    bool swapped;
    GArray *contacts;
    uint32_t cycles[LONGEST_FRAMES + 1]; /* a ring, by frame */
};

static Keyframe *keyframe_at(const HkTimeline *timeline, guint index)
{
    return &g_array_index(timeline->keyframes, Keyframe, index);
}

static Keyframe *newest_keyframe(const HkTimeline *timeline)
{
    return keyframe_at(timeline, timeline->keyframes->len - 1);
}

static void add_keyframe(HkTimeline *timeline)
{
    Keyframe keyframe = {timeline->session->frame, timeline->place, hk_session_save(timeline->session)};
    timeline->size += hk_snapshot_size(keyframe.snapshot);
    g_array_append_val(timeline->keyframes, keyframe);
}

static void drop_keyframe(HkTimeline *timeline, guint index)
{
    timeline->size -= hk_snapshot_size(keyframe_at(timeline, index)->snapshot);
    hk_snapshot_free(keyframe_at(timeline, index)->snapshot);
    g_array_remove_index(timeline->keyframes, index);
}

static void drop_all_keyframes(HkTimeline *timeline)
{
    while (timeline->keyframes->len > 0)
        drop_keyframe(timeline, timeline->keyframes->len - 1);
}

static long contact_frame(const HkTimeline *timeline, guint index)
{
    return g_array_index(timeline->contacts, HkContact, index).frame;
}

static void drop_the_future(HkTimeline *timeline)
{
    timeline->last = timeline->session->frame;
    hk_recording_cut(&timeline->recording, timeline->place);
    while (newest_keyframe(timeline)->frame > timeline->last)
        drop_keyframe(timeline, timeline->keyframes->len - 1);
    guint kept = timeline->contacts->len;
    while (kept > 0 && contact_frame(timeline, kept - 1) > timeline->last)
        kept--;
    g_array_set_size(timeline->contacts, kept);
}

static void drop_the_distant_past(HkTimeline *timeline)
{
    while (timeline->keyframes->len > 1 &&
           (timeline->size > HK_TIMELINE_BYTES || timeline->last - keyframe_at(timeline, 0)->frame > LONGEST_FRAMES ||
            keyframe_at(timeline, 0)->place < timeline->recording.forgotten))
        drop_keyframe(timeline, 0);
    guint old = timeline->contacts->len - MIN(timeline->contacts->len, MOST_CONTACTS);
    while (old < timeline->contacts->len && contact_frame(timeline, old) < hk_timeline_first(timeline))
        old++;
    if (old > 0)
        g_array_remove_range(timeline->contacts, 0, old);
}

static void run_recorded_frame(HkTimeline *timeline)
{
    timeline->place = hk_recording_apply(&timeline->recording, timeline->place, timeline->session);
    hk_session_run(timeline->session, 1);
}

static long shown_frame(const HkTimeline *timeline)
{
    return timeline->session->frame - timeline->session->lag.frames;
}

static void run_new_frame(HkTimeline *timeline)
{
    run_recorded_frame(timeline);
    const HkScene *scene = timeline->session->scenes[0];
    timeline->last = scene->frame;
    timeline->cycles[(size_t)scene->frame % G_N_ELEMENTS(timeline->cycles)] = (uint32_t)scene->cycles;
    for (guint i = 0; i < scene->contacts->len; i++)
        if (g_array_index(scene->contacts, HkContact, i).begins)
            g_array_append_val(timeline->contacts, g_array_index(scene->contacts, HkContact, i));
    timeline->shown_before = timeline->shown;
    timeline->shown = MAX(timeline->shown, shown_frame(timeline));

    /* A large machine gets fewer snapshots, not a shorter past. */
    const Keyframe *newest = newest_keyframe(timeline);
    long gap = (long)(hk_snapshot_size(newest->snapshot) * PROMISED_FRAMES / HK_TIMELINE_BYTES) + 1;
    if (timeline->last - newest->frame >= MAX(gap, SHORTEST_GAP))
        add_keyframe(timeline);
    drop_the_distant_past(timeline);
}

void hk_timeline_play(HkTimeline *timeline, HkInput input)
{
    drop_the_future(timeline);
    if (!hk_input_equal(input, timeline->session->input))
        hk_recording_append(&timeline->recording, (HkInputChange){timeline->last, false, input});
    run_new_frame(timeline);
}

void hk_timeline_reset(HkTimeline *timeline)
{
    HkSession *session = timeline->session;
    drop_the_future(timeline);
    hk_recording_append(&timeline->recording, (HkInputChange){timeline->last, true, session->input});
    run_new_frame(timeline);
}

HkTimeline *hk_timeline_new(HkGame *game, GError **error)
{
    HkSession *session = hk_session_new(game, error);
    if (!session)
        return NULL;
    HkTimeline *timeline = g_new0(HkTimeline, 1);
    timeline->session = session;
    hk_recording_init(&timeline->recording);
    timeline->keyframes = g_array_new(false, false, sizeof(Keyframe));
    timeline->contacts = g_array_new(false, false, sizeof(HkContact));
    add_keyframe(timeline);
    run_new_frame(timeline);
    return timeline;
}

void hk_timeline_free(HkTimeline *timeline)
{
    drop_all_keyframes(timeline);
    g_array_unref(timeline->keyframes);
    g_array_unref(timeline->contacts);
    hk_recording_clear(&timeline->recording);
    hk_session_free(timeline->session);
    g_free(timeline);
}

const HkSession *hk_timeline_session(const HkTimeline *timeline)
{
    return timeline->session;
}

/* A snapshot has no picture, so its own frame cannot be shown. */
long hk_timeline_first(const HkTimeline *timeline)
{
    return keyframe_at(timeline, 0)->frame + 1;
}

long hk_timeline_last(const HkTimeline *timeline)
{
    return timeline->last;
}

/* Starts from the newest snapshot that is not after `latest_start`, unless the session is nearer. */
static void go_to(HkTimeline *timeline, long frame, long latest_start)
{
    HkSession *session = timeline->session;
    const Keyframe *keyframe = newest_keyframe(timeline);
    while (keyframe->frame > latest_start)
        keyframe--;
    if (session->frame > frame || session->frame < keyframe->frame) {
        hk_session_load(session, keyframe->snapshot);
        timeline->place = keyframe->place;
    }
    while (session->frame < frame)
        run_recorded_frame(timeline);
    timeline->shown = timeline->shown_before = shown_frame(timeline);
}

void hk_timeline_seek(HkTimeline *timeline, long frame)
{
    frame = CLAMP(frame, hk_timeline_first(timeline), timeline->last);
    go_to(timeline, frame, frame - 1);
}

void hk_timeline_show(HkTimeline *timeline, long frame)
{
    hk_timeline_seek(timeline, frame);
    for (int i = 0; i < HK_LONGEST_LAG && shown_frame(timeline) < frame; i++) {
        if (timeline->session->frame < timeline->last)
            hk_timeline_seek(timeline, timeline->session->frame + 1);
        else
            hk_timeline_play(timeline, timeline->session->input);
    }
}

long hk_timeline_cycles(const HkTimeline *timeline, long frame)
{
    return timeline->cycles[(size_t)frame % G_N_ELEMENTS(timeline->cycles)];
}

const GArray *hk_timeline_contacts(const HkTimeline *timeline)
{
    return timeline->contacts;
}

const HkContact *hk_timeline_new_contact(const HkTimeline *timeline, const HkProbeCheck *check)
{
    for (guint i = timeline->contacts->len; i-- > 0 && contact_frame(timeline, i) > timeline->shown_before;) {
        const HkContact *contact = &g_array_index(timeline->contacts, HkContact, i);
        if (contact->frame <= timeline->shown && (!check || contact->check == check))
            return contact;
    }
    return NULL;
}

bool hk_timeline_swap(HkTimeline *timeline, HkGame *game, HkSwapRom *swap, void *user)
{
    HkSession *session = timeline->session;
    long present = session->frame;
    long start = MAX(present - FRAMES_RUN_AGAIN, keyframe_at(timeline, 0)->frame);
    go_to(timeline, start, start);
    if (!swap(session->machine, user)) {
        hk_timeline_seek(timeline, present);
        return false;
    }

    timeline->swapped |= !g_bytes_equal(game->rom, session->game->rom);
    drop_all_keyframes(timeline);
    g_array_set_size(timeline->contacts, 0);
    hk_session_change_game(session, game);
    add_keyframe(timeline);
    while (session->frame < present)
        run_new_frame(timeline);
    drop_the_future(timeline);
    return true;
}

char *hk_timeline_to_script(const HkTimeline *timeline, GError **error)
{
    if (timeline->swapped) {
        hk_fail(error, "the ROM changed during this game, so no script could replay it; start it again");
        return NULL;
    }
    return hk_recording_to_script(&timeline->recording, timeline->place, timeline->session, error);
}

size_t hk_timeline_size(const HkTimeline *timeline)
{
    return timeline->size;
}
