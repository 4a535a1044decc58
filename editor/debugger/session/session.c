#include "editor/debugger/session/session.h"

#include <string.h>

enum { MOST_WARNINGS = 8 };

struct HkSnapshot {
    HkInput input;
    long frame;
    HkScene *scenes[HK_RECENT_SCENES];
    HkPictureLag lag;
    GBytes *calls;
    void *machine;
    size_t machine_size;
};

/* `from` may be NULL, for none. */
static void set_scenes(HkScene **to, HkScene *const *from)
{
    for (int age = 0; age < HK_RECENT_SCENES; age++) {
        g_clear_pointer(&to[age], hk_scene_unref);
        to[age] = from && from[age] ? hk_scene_ref(from[age]) : NULL;
    }
}

static void drop_game(HkSession *session)
{
    set_scenes(session->scenes, NULL);
    g_clear_pointer(&session->tracer, hk_tracer_free);
    g_clear_pointer(&session->probe, hk_probe_free);
    g_clear_pointer(&session->game, hk_game_unref);
}

void hk_session_change_game(HkSession *session, HkGame *game)
{
    hk_game_ref(game);
    drop_game(session);
    session->game = game;
    session->probe = hk_probe_new(game);
    session->tracer = hk_tracer_new(session->probe, game->kind);
}

HkSession *hk_session_new(HkGame *game, GError **error)
{
    HkMachine *machine = hk_game_power_on(game, error);
    if (!machine)
        return NULL;
    HkSession *session = g_new0(HkSession, 1);
    session->machine = machine;
    session->warnings = g_ptr_array_new_with_free_func(g_free);
    hk_picture_lag_init(&session->lag);
    hk_session_change_game(session, game);
    const char *warning = hk_session_output(session).warning;
    if (warning)
        hk_warn(session->warnings, "%s", warning);
    return session;
}

void hk_session_free(HkSession *session)
{
    drop_game(session);
    session->machine->ops->destroy(session->machine);
    g_ptr_array_unref(session->warnings);
    g_free(session);
}

static void note_warning(HkSession *session, const char *warning)
{
    for (guint i = 0; i < session->warnings->len; i++)
        if (g_str_has_suffix(session->warnings->pdata[i], warning))
            return;
    if (session->warnings->len < MOST_WARNINGS)
        hk_warn(session->warnings, "frame %ld: %s", session->frame, warning);
}

/* The routines do not check a frame byte, and read a box from beyond their tables. */
static void look_for_stray_frames(HkSession *session, const HkScene *scene)
{
    for (int i = 0; scene->slots && scene->cycles > 0 && i < session->probe->group_count; i++) {
        const HkProbeGroup *seen = &session->probe->groups[i];
        const HkGroup *group = seen->group;
        for (int slot = 0; seen->found && group->values->len == 0 && slot < group->slots; slot++) {
            int state = scene->slots[i].frame[slot], byte = state % HK_STATE_LEFT;
            if (state == HK_STATE_DEAD || byte == hk_group_empty_state(group) || hk_probe_view(seen, state) ||
                hk_probe_view(seen, byte))
                continue;
            g_autofree char *warning = g_strdup_printf(
                "a slot of %s has the frame byte %d, which is none of its frames, so its box is undefined. Mend the "
                "game, or list the bytes that count in the group's \"values\".",
                group->name, byte);
            note_warning(session, warning);
        }
    }
}

static void run_frame(HkSession *session)
{
    HkMachine *machine = session->machine;
    HkScene **scenes = session->scenes;
    HkScene *scene = hk_tracer_run_frame(session->tracer, machine, &session->input, ++session->frame);
    hk_scene_follow(scene, scenes[0], session->probe);
    g_clear_pointer(&scenes[HK_RECENT_SCENES - 1], hk_scene_unref);
    memmove(scenes + 1, scenes, (HK_RECENT_SCENES - 1) * sizeof *scenes);
    scenes[0] = scene;
    if (session->observer.after_frame)
        session->observer.after_frame(session, session->observer.data);

    if (session->probe->found) {
        HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
        int count = machine->ops->sprites(machine, sprites);
        hk_picture_lag_update(&session->lag, session->probe, scenes, sprites, count);
    }
    look_for_stray_frames(session, scene);
    const char *warning = hk_session_output(session).warning;
    if (warning)
        note_warning(session, warning);
}

void hk_session_run(HkSession *session, long frames)
{
    for (long i = 0; i < frames; i++)
        run_frame(session);
}

void hk_session_reset(HkSession *session)
{
    session->machine->ops->reset(session->machine);
    hk_tracer_load(session->tracer, NULL);
}

uint8_t hk_session_peek(const HkSession *session, uint16_t address)
{
    return session->machine->ops->peek(session->machine, address);
}

void hk_session_poke(HkSession *session, uint16_t address, uint8_t value)
{
    session->machine->ops->poke(session->machine, address, value);
}

HkMachineFrame hk_session_output(const HkSession *session)
{
    return session->machine->ops->frame(session->machine);
}

const HkScene *hk_session_shown_scene(const HkSession *session)
{
    return session->scenes[session->lag.frames];
}

HkSnapshot *hk_session_save(const HkSession *session)
{
    HkSnapshot *snapshot = g_new0(HkSnapshot, 1);
    snapshot->input = session->input;
    snapshot->frame = session->frame;
    snapshot->lag = session->lag;
    set_scenes(snapshot->scenes, session->scenes);
    snapshot->calls = hk_tracer_save(session->tracer);
    snapshot->machine_size = session->machine->state_size;
    snapshot->machine = g_malloc(snapshot->machine_size);
    session->machine->ops->save(session->machine, snapshot->machine);
    return snapshot;
}

void hk_session_load(HkSession *session, const HkSnapshot *snapshot)
{
    session->input = snapshot->input;
    session->frame = snapshot->frame;
    session->lag = snapshot->lag;
    set_scenes(session->scenes, snapshot->scenes);
    hk_tracer_load(session->tracer, snapshot->calls);
    session->machine->ops->load(session->machine, snapshot->machine);
}

size_t hk_snapshot_size(const HkSnapshot *snapshot)
{
    size_t size = sizeof *snapshot + snapshot->machine_size + (snapshot->calls ? g_bytes_get_size(snapshot->calls) : 0);
    for (int age = 0; age < HK_RECENT_SCENES && snapshot->scenes[age]; age++)
        size += hk_scene_size(snapshot->scenes[age]);
    return size;
}

void hk_snapshot_free(HkSnapshot *snapshot)
{
    set_scenes(snapshot->scenes, NULL);
    g_bytes_unref(snapshot->calls);
    g_free(snapshot->machine);
    g_free(snapshot);
}
