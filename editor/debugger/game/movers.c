/* The boxes that a game's exported routines move. */
#include "editor/debugger/game/probe.h"

#include "sdk/project/binding.h"

const char *const hk_move_words[] = {"map_move", "step", "climb", "slide"};

/* Whether all the solids' slots, the map and the speeds can be read. */
static bool can_be_judged(const HkProbe *probe, const HkProbeMover *mover, bool is_6502)
{
    const HkMoverPlan *plan = mover->plan;
    const HkProbeGroup *group = &probe->groups[mover->group];
    bool readable = plan->kind == HK_MOVER_SLIDE || probe->terrain.count == 0 || !probe->terrain.problem;
    for (guint i = 0; i < plan->solids->len; i++)
        readable &= hk_probe_group(probe, ((const HkBodyPlan *)plan->solids->pdata[i])->group) != NULL;
    if (plan->kind != HK_MOVER_STEP)
        return readable && (!is_6502 || (probe->speed[0] != HK_UNSET && probe->speed[1] != HK_UNSET));
    for (HkBinding array = HK_BIND_X_SUB; array <= HK_BIND_VY_SUB; array++)
        readable &= !hk_group_has(group->group, array) || group->arrays[array] != HK_UNSET;
    return readable;
}

static void find_mover(HkProbe *probe, const HkLookup *lookup, HkProbeMover *mover)
{
    static const HkMoveKind kinds[] = {
        [HK_MOVER_MAP_MOVE] = HK_MOVE_MAP, [HK_MOVER_STEP] = HK_MOVE_STEP, [HK_MOVER_SLIDE] = HK_MOVE_SLIDE};
    const HkMoverPlan *plan = mover->plan;
    if (!hk_probe_find_box(probe, plan->body.group->name, plan->body.box, &mover->group, &mover->box))
        return;
    g_auto(HkSlotArray) x = hk_group_array(plan->body.group, HK_BIND_X);
    mover->record = hk_lookup_code(lookup, x.label, NULL);
    mover->judged = can_be_judged(probe, mover, probe->game->kind == HK_MACHINE_NES);
    if (!mover->judged && hk_lookup_exported(lookup, plan->label, "") != HK_UNSET)
        hk_lookup_complain(lookup, "the moves of %s are not judged, since %s", plan->label,
                           probe->terrain.count > 0 && probe->terrain.problem
                               ? probe->terrain.problem
                               : "the symbol file lacks its speeds or its fractions");

    HkProbeRoutine role = {.reads_map = plan->kind != HK_MOVER_SLIDE, .mover = mover, .move = kinds[plan->kind]};
    hk_probe_add_exported(probe, lookup, plan->label, "", role);
    role.move = HK_MOVE_CLIMB;
    if (plan->kind == HK_MOVER_STEP)
        hk_probe_add_exported(probe, lookup, plan->body.label, "_climb", role);
}

void hk_probe_find_movers(HkProbe *probe, const HkLookup *lookup)
{
    probe->plans = hk_plan_movers(probe->project);
    probe->mover_count = (int)probe->plans->len;
    probe->movers = g_new0(HkProbeMover, probe->plans->len);
    probe->speed[0] = hk_lookup_exported(lookup, "hk_dx", "");
    probe->speed[1] = hk_lookup_exported(lookup, "hk_dy", "");
    guint routines = probe->routines->len;
    for (int i = 0; i < probe->mover_count; i++) {
        probe->movers[i].plan = probe->plans->pdata[i];
        find_mover(probe, lookup, &probe->movers[i]);
    }
    const HkSymbol *init = hk_lookup_symbol(lookup, "", "hk_init", "");
    if (init && probe->routines->len > routines)
        g_array_append_vals(probe->routines, &(HkProbeRoutine){*init, .starts_afresh = true}, 1);
}
