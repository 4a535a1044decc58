#include "editor/cli/bench.h"

#include "editor/cli/run.h"

typedef struct {
    HkReplay *replay;
    HkTargetId target;
    char *problem; /* why some group cannot be read */
} Recording;

/* A frame in which no collision routine ran, such as a title screen's, would only thin the figures out. */
static void add_frame(const HkSession *session, void *data)
{
    Recording *recording = data;
    const HkScene *scene = session->scenes[0];
    const HkProbe *probe = session->probe;
    recording->target = hk_machine_info(session->game->kind)->target;
    if (!recording->problem)
        recording->problem = g_strdup(probe->problem);
    if (!scene->slots || (probe->routines->len > 0 && scene->cycles == 0))
        return;
    for (size_t group = 0; group < scene->group_count; group++) {
        const HkSlots *slots = &scene->slots[group];
        for (int i = 0; i < probe->groups[group].group->slots; i++) {
            HkSlot slot = {.x = slots->x[i], .y = slots->y[i], .frame = slots->frame[i]};
            g_array_append_val(recording->replay, slot);
        }
    }
}

HkReplay *hk_bench_record(const char *project, const char *rom, const char *script, HkTargetId *target, GError **error)
{
    g_auto(HkGameOptions) options = {.project = g_strdup(project)};
    g_autoptr(HkReplay) replay = hk_replay_new();
    Recording recording = {.replay = replay};
    HkScriptedRun run = {rom, script, .out = stderr, .observer = {add_frame, &recording}};
    bool played = hk_command_play_script(&run, &options, error);
    g_autofree char *problem = recording.problem;
    if (!played)
        return NULL;
    if (problem || replay->len == 0) {
        hk_fail(error, "%s: no slots were seen: %s", rom,
                problem ? problem : "the script ends before the game tests any. Let it play for longer.");
        return NULL;
    }
    *target = recording.target;
    return g_steal_pointer(&replay);
}
