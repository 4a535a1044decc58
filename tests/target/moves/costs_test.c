/* What `hitkit bench` and the editor say that a project's moves cost. */
#include "editor/proof/claim.h"
#include "editor/proof/motion_cost.h"
#include "sdk/routines/moves/mover.h"
#include "tests/target/moves/games.h"
#include "tests/target/moves/worlds.h"

TestSuite(moves_costs, .timeout = 120);

static GArray *costs_of(const HkProject *project, HkTargetId target)
{
    g_autoptr(GError) error = NULL;
    GArray *costs = hk_motion_costs(project, target, HK_DEFAULT_SEED, &error);
    cr_assert_not_null(costs, "%s", error ? error->message : "");
    return costs;
}

Test(moves_costs, each_mover_is_listed_and_stays_within_its_headers_bound)
{
    static const char *const labels[] = {"bat_body_map_move", "hero_body_step", "hero_vs_crates_slide"};
    g_autoptr(HkProject) project = hk_project_new();
    g_ptr_array_add(game_add_group(project, "bat", 2, (HkBox){0, 0, 8, 8}, false)->map_boxes, g_strdup("body"));
    g_ptr_array_add(game_add_group(project, "hero", 1, (HkBox){0, 0, 16, 16}, false)->step_boxes, g_strdup("body"));
    game_add_group(project, "crates", 3, (HkBox){0, 0, 16, 16}, false);
    hk_project_add_check(project, "hero", "body", "crates", "body")->use = HK_USE_SLIDE;
    game_add_map(project, "sky", 16, 16, 12);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        g_autoptr(GArray) costs = costs_of(project, target);
        cr_assert_eq(costs->len, G_N_ELEMENTS(labels));
        for (guint i = 0; i < costs->len; i++) {
            HkMotionCost cost = g_array_index(costs, HkMotionCost, i);
            HkClaim claim;
            cr_expect_str_eq(cost.label, labels[i]);
            cr_assert(hk_claim_read(hk_rig_unit(rig), labels[i], &claim));
            cr_expect(0 < cost.mean && cost.mean <= cost.slowest && cost.slowest <= claim.worst,
                      "%s: a mean of %ld, at most %ld, and a bound of %ld", labels[i], cost.mean, cost.slowest,
                      claim.worst);
        }
    }
}

Test(moves_costs, no_move_on_a_random_map_passes_its_headers_bound)
{
    int bounded = 0;
    for (uint32_t seed = 1; seed <= 24; seed++) {
        g_autoptr(HkProject) project = world_random(seed, true);
        for (guint i = 0; i < project->maps->len; i++)
            g_clear_pointer(&((HkMap *)project->maps->pdata[i])->shapes, g_bytes_unref);
        g_autoptr(GPtrArray) movers = hk_plan_movers(project);
        FOR_EACH_TARGET(target)
        {
            g_autoptr(HkRig) rig = game_rig(project, target);
            g_autoptr(GArray) costs = costs_of(project, target);
            for (guint i = 0; i < costs->len; i++) {
                HkMotionCost cost = g_array_index(costs, HkMotionCost, i);
                HkClaim claim;
                /* A bound leaves out a push, which a box that varies may need where it starts. */
                if (!((const HkMoverPlan *)movers->pdata[i])->body.uniform)
                    continue;
                cr_assert(hk_claim_read(hk_rig_unit(rig), cost.label, &claim));
                cr_expect_leq(cost.slowest, claim.worst, "project %u, %s", seed, cost.label);
                bounded++;
            }
        }
    }
    cr_expect_gt(bounded, 10);
}

Test(moves_costs, a_steps_bound_on_whole_cells_is_under_a_third_of_a_frame)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkGroup *hero = game_add_group(project, "hero", 1, (HkBox){0, 0, 16, 16}, true);
    hero->fraction = 8;
    g_ptr_array_add(hero->step_boxes, g_strdup("body"));
    game_add_map(project, "level", 16, 128, 15);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        HkClaim claim;
        cr_assert(hk_claim_read(hk_rig_unit(rig), "hero_body_step", &claim));
        cr_expect_lt(claim.worst, hk_target(target)->frame_cycles / 3);
    }
}

Test(moves_costs, a_box_that_only_asks_is_not_listed)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkGroup *sword = game_add_group(project, "sword", 1, (HkBox){0, 0, 8, 8}, false);
    g_ptr_array_add(sword->map_boxes, g_strdup("body"));
    sword->map_use = HK_MAP_USE_FLAGS;
    game_add_map(project, "sky", 16, 16, 12);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(GArray) costs = costs_of(project, target);
        cr_expect_eq(costs->len, 0);
    }
}
