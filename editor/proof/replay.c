#include "editor/proof/replay.h"

#include "editor/proof/plain_loop.h"
#include "editor/proof/verify.h"
#include "sdk/text/error.h"

HkReplay *hk_replay_new(void)
{
    return g_array_new(false, false, sizeof(HkSlot));
}

const HkSlot *hk_replay_load(HkRig *rig, const HkSlot *slots)
{
    const GPtrArray *groups = hk_rig_unit(rig)->project->groups;
    for (guint i = 0; i < groups->len; i++) {
        const HkGroup *group = groups->pdata[i];
        for (int slot = 0; slot < group->slots; slot++)
            hk_rig_set_slot(rig, group, slot, *slots++);
    }
    return slots;
}

static void add_frame(HkReplayCost *cost, long cycles)
{
    cost->mean += ((double)cycles - cost->mean) / ++cost->frames;
    cost->slowest = MAX(cost->slowest, cycles);
}

static const HkSlot *end_of(const HkReplay *replay)
{
    return (const HkSlot *)(const void *)replay->data + replay->len;
}

bool hk_replay_run(const HkProject *project, HkTargetId target, const HkReplay *replay, HkReplayCost *cost,
                   GError **error)
{
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return false;
    *cost = (HkReplayCost){.rom = hk_rig_footprint(rig).rom};
    g_autofree HkLineup *lineups = hk_lineups_new(project);
    for (const HkSlot *next = &g_array_index(replay, HkSlot, 0); next < end_of(replay);) {
        long cycles;
        next = hk_replay_load(rig, next);
        if (!hk_verify_whole_frame(rig, lineups, &cycles, &cost->hits, error))
            return false;
        add_frame(cost, cycles);
    }
    return true;
}

bool hk_replay_run_plain(const HkProject *project, HkTargetId target, const HkReplay *replay, HkReplayCost *cost,
                         GError **error)
{
    g_autoptr(HkProject) slots_only = hk_project_copy(project);
    g_ptr_array_set_size(slots_only->checks, 0);
    g_autoptr(HkRig) rig = hk_plain_loop_rig(project, slots_only, target, error);
    if (!rig)
        return false;
    *cost = (HkReplayCost){.rom = hk_rig_footprint(rig).rom};
    const uint8_t *counts = hk_rig_bare(rig)->memory + hk_rig_symbol(rig, "plain_count");
    int routine = hk_rig_symbol(rig, "plain_frame");
    for (const HkSlot *next = &g_array_index(replay, HkSlot, 0); next < end_of(replay);) {
        next = hk_replay_load(rig, next);
        long cycles = hk_rig_call(rig, routine);
        if (cycles < 0)
            return hk_fail(error, "%s: the plain loop does not return", hk_target(target)->title);
        add_frame(cost, cycles);
        for (guint check = 0; check < project->checks->len; check++)
            cost->hits += counts[check];
    }
    return true;
}
