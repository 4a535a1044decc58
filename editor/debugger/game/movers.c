/* The boxes that a game's exported routines move. */
#include "editor/debugger/game/probe.h"

#include "sdk/project/binding.h"
#include "sdk/text/text.h"

const char *const hk_move_words[] = {"map_move", "step", "climb", "slide"};

static void add_mover(HkProbe *probe, const HkLookup *lookup, const HkGroup *group, const char *box, const char *label,
                      HkMoveKind kind)
{
    HkProbeMover *mover = g_new0(HkProbeMover, 1);
    g_ptr_array_add(probe->movers, mover);
    if (!hk_probe_find_box(probe, group->name, box, &mover->group, &mover->box))
        return;
    g_auto(HkSlotArray) x = hk_group_array(group, HK_BIND_X);
    mover->record = hk_lookup_code(lookup, x.label, NULL);
    g_autofree char *suffix = g_strconcat("_", hk_move_words[kind], NULL);
    hk_probe_add_exported(probe, lookup, label, suffix,
                          (HkProbeRoutine){.reads_map = kind != HK_MOVE_SLIDE, .mover = mover, .move = kind});
}

static void add_boxes(HkProbe *probe, const HkLookup *lookup, const HkGroup *group, const GPtrArray *boxes,
                      HkMoveKind kind)
{
    for (guint i = 0; i < boxes->len; i++) {
        g_autofree char *name = g_strconcat(group->name, "_", boxes->pdata[i], NULL);
        g_autofree char *label = hk_label(name);
        add_mover(probe, lookup, group, boxes->pdata[i], label, kind);
    }
}

void hk_probe_find_movers(HkProbe *probe, const HkLookup *lookup)
{
    for (int i = 0; i < probe->group_count; i++) {
        const HkGroup *group = probe->groups[i].group;
        add_boxes(probe, lookup, group, group->map_boxes, HK_MOVE_MAP);
        add_boxes(probe, lookup, group, group->step_boxes, HK_MOVE_STEP);
        add_boxes(probe, lookup, group, group->step_boxes, HK_MOVE_CLIMB);
    }
    for (const HkProbeCheck *check = probe->checks; check < probe->checks + probe->check_count; check++)
        if (check->found && check->check->use & HK_USE_SLIDE)
            add_mover(probe, lookup, probe->groups[check->groups[0]].group, check->check->a.box, check->label,
                      HK_MOVE_SLIDE);
}
