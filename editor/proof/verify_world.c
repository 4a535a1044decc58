/* Checks between world groups, on scenes spread over all 16 bits. */
#include "editor/proof/actor.h"

static void arrange(HkLineup *lineup, HkActor *const actors[HK_LINEUP_SIDES])
{
    HkVerification *verification = actors[0]->verification;
    int x = hk_actor_spot(actors[0]);
    int y = hk_actor_spot(actors[0]);
    int spread = hk_verify_between(verification, 1, actors[0]->reach + actors[1]->reach);
    spread *= hk_verify_between(verification, 1, 3);
    for (int side = 0; side < HK_LINEUP_SIDES; side++)
        for (int slot = 0; slot < actors[side]->plan.slots; slot++)
            *hk_lineup_slot(lineup, side, slot) = hk_actor_slot_near(actors[side], x, y, spread);
}

bool hk_verify_world(HkVerification *verification, GError **error)
{
    const HkProject *project = hk_rig_unit(verification->rig)->project;
    g_autofree HkLineup *lineup = g_new(HkLineup, 1);
    for (guint index = 0; index < project->checks->len; index++) {
        const HkCheck *check = project->checks->pdata[index];
        if (!hk_project_find_group(project, check->a.group)->world)
            continue;
        g_autoptr(HkActor) a = hk_actor_new(verification, check->a.group, check->a.box);
        g_autoptr(HkActor) b = hk_actor_new(verification, check->b.group, check->b.box);
        hk_lineup_init(lineup, project, (int)index);
        for (int i = 0; i < verification->scenes; i++) {
            arrange(lineup, (HkActor *[]){a, b});
            if (!hk_verify_lineup(verification, lineup, HK_USE_DEFAULT, error))
                return false;
        }
    }
    return true;
}
