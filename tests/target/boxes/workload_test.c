/* The standard workload: its generator, its answers, and the speed and size that the routines must keep. */
#include "editor/proof/cost.h"
#include "editor/proof/workload.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_workload, .timeout = 600);

static const int known_hits[HK_CASE_COUNT] = {6, 101, 882, 11642};

static const struct {
    int means[HK_CASE_COUNT];
    int slowest;
    int rom;                      /* with every routine and table */
    int best_peer[HK_CASE_COUNT]; /* of those that take boxes of any size */
} goals[HK_TARGET_COUNT] = {
    [HK_TARGET_NES] = {{40, 250, 1990, 4500}, 11000, 2640, {94, 1274, 7672, 8855}},
    [HK_TARGET_MSX] = {{100, 900, 7000, 17500}, 45000, 2560, {176, 2512, 24943, 28591}},
};

static HkWorkloadResult run_workload(HkTargetId target, HkBuild build, const int *limits)
{
    HkWorkloadResult result;
    g_autoptr(GError) error = NULL;
    bool ran = hk_workload_run(target, build, HK_DEFAULT_SEED, &result, &error);
    cr_assert(ran, "%s", error->message);
    for (HkCase which = 0; which < HK_CASE_COUNT; which++) {
        const HkCaseResult *of = &result.cases[which];
        cr_expect_eq(of->hits, known_hits[which]);
        cr_expect_leq(of->mean, limits[which], "%s %s takes %.1f", hk_target(target)->cpu, hk_case_words[which],
                      of->mean);
    }
    cr_expect_leq(result.cases[HK_CASE_CROWD].worst, result.bound);
    cr_expect_leq(result.slowest, result.bound);
    return result;
}

static HkLineup *new_lineup(const HkProject *project)
{
    HkLineup *lineup = g_new(HkLineup, 1);
    hk_lineup_init(lineup, project, 0);
    return lineup;
}

Test(box_workload, the_generator_gives_the_published_first_shape_and_objects)
{
    g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_DEFAULT);
    g_autofree HkLineup *lineup = new_lineup(project);
    HkWorkload workload;
    hk_workload_start(&workload, HK_CASE_FRAME, HK_DEFAULT_SEED);
    cr_assert_arr_eq(&workload.shapes[0], (&(HkBox){3, 2, 7, 4}), sizeof(HkBox));
    hk_workload_next(&workload, lineup);
    cr_assert_arr_eq(hk_lineup_slot(lineup, 1, 0), (&(HkSlot){188, 155, .frame = 6}), sizeof(HkSlot));
    hk_workload_start(&workload, HK_CASE_CROWD, HK_DEFAULT_SEED);
    hk_workload_next(&workload, lineup);
    cr_assert_arr_eq(hk_lineup_slot(lineup, 1, 0), (&(HkSlot){98, 115, .frame = 6}), sizeof(HkSlot));
}

Test(box_workload, the_fast_build_meets_its_goals_within_two_and_a_half_kilobytes)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        HkWorkloadResult result = run_workload(target, HK_BUILD_FAST, goals[target].means);
        cr_expect_leq(result.slowest, goals[target].slowest, "%s: %ld", hk_target(target)->cpu, result.slowest);
        cr_expect_leq(result.cases[HK_CASE_FRAME].bytes, 2560, "%s", hk_target(target)->cpu);
        cr_expect_leq(result.bytes.rom, goals[target].rom, "%s: %d bytes", hk_target(target)->cpu, result.bytes.rom);
        cr_expect_leq(result.bytes.zero_page, 8);
    }
}

Test(box_workload, the_small_build_beats_every_peer_within_300_bytes)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        HkWorkloadResult result = run_workload(target, HK_BUILD_SMALL, goals[target].best_peer);
        for (HkCase which = 0; which < HK_CASE_COUNT; which++)
            cr_expect_leq(result.cases[which].bytes, 300, "%s %s", hk_target(target)->cpu, hk_case_words[which]);
    }
}

Test(box_workload, whole_frames_packed_at_the_seams_are_exact)
{
    for (int i = 0; i < 2 * HK_TARGET_COUNT; i++) {
        g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, (HkBuild)(i % 2), HK_USE_DEFAULT);
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2));
        g_autofree HkLineup *lineup = new_lineup(project);
        HkVerification verification = {.rig = rig, .random = HK_DEFAULT_SEED};
        g_autoptr(GError) error = NULL;
        HkHit hits[HK_MAX_PAIRS];
        int total = 0;
        for (int scene = 0; scene < 3000; scene++) {
            hk_lineup_arrange(lineup, scene % 2 ? HK_LINEUP_SEAMS : HK_LINEUP_GRAZING, hk_rig_unit(rig)->target,
                              &verification.random);
            total += hk_lineup_hits(lineup, hits);
            bool agrees = hk_verify_lineup(&verification, lineup, HK_USE_FRAME, &error);
            test_assert_verified(agrees, project, error);
        }
        cr_assert_gt(total, 3000, "scenes with so few hits prove little");
    }
}

Test(box_workload, the_list_holds_all_128_hits_or_says_that_it_is_full)
{
    for (int i = 0; i < 2 * HK_TARGET_COUNT; i++) {
        int capacity = 128 - i % 2;
        g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_FRAME);
        ((HkCheck *)project->checks->pdata[0])->max_hits = capacity;
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2));
        g_autofree HkLineup *lineup = new_lineup(project);
        hk_lineup_load(lineup, rig);
        HkHitList list;
        cr_assert_gt(hk_rig_frame(rig, 0, &list), 0);
        cr_assert_eq(list.count, capacity);
        cr_assert_eq(list.full, capacity < 128);
    }
}

Test(box_workload, a_project_pays_only_for_the_routines_that_it_uses)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_PAIR);
        g_autoptr(HkCost) cost = hk_cost_measure(project, target, HK_DEFAULT_SEED, NULL);
        cr_assert_not_null(cost);
        const HkCheckCost *check = &cost->checks[0];
        cr_assert(check->pair.exported && check->place.exported && !check->frame.exported && !check->scan.exported);
        cr_assert_lt(check->bytes.code, 400);
        cr_assert_eq(cost->typical, 0);
    }
}

Test(box_workload, the_cost_of_a_project_is_close_to_the_workloads_own_mean)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_DEFAULT);
        g_autoptr(HkCost) cost = hk_cost_measure(project, target, HK_DEFAULT_SEED, NULL);
        cr_assert_not_null(cost);
        const HkCheckCost *check = &cost->checks[0];
        cr_assert_str_eq(check->label, "shots_vs_enemies");
        cr_assert(cost->typical > goals[target].means[HK_CASE_FRAME] / 2 &&
                  cost->typical < goals[target].means[HK_CASE_FRAME] * 11 / 10);
        const HkRoutineCost *routines[] = {&check->frame, &check->place, &check->scan, &check->pair};
        for (size_t i = 0; i < G_N_ELEMENTS(routines); i++)
            cr_assert(0 < routines[i]->typical && routines[i]->typical <= routines[i]->slowest &&
                          routines[i]->slowest <= routines[i]->worst,
                      "%s, routine %zu", hk_target(target)->cpu, i);
        cr_assert_geq(check->bytes.ram, 2 * 128, "the list alone takes this much");
        cr_assert_geq(cost->bytes.ram, check->bytes.ram + 3 * 24, "the slots take this much more");
    }
}

/* The rig fills the registers and flags with fresh noise for each call. */
Test(box_workload, the_same_slots_give_the_same_order_of_hits_whatever_came_before)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_FRAME);
        g_autoptr(HkRig) rig = test_box_rig(project, target);
        g_autofree HkLineup *lineup = new_lineup(project);
        HkWorkload workload;
        hk_workload_start(&workload, HK_CASE_CROWD, HK_DEFAULT_SEED);
        for (int scene = 0; scene < HK_WORKLOAD_SCENES; scene++) {
            hk_workload_next(&workload, lineup);
            hk_lineup_load(lineup, rig);
            HkHitList first = {0}, second = {0};
            long cycles = hk_rig_frame(rig, 0, &first);
            if (hk_rig_frame(rig, 0, &second) != cycles || memcmp(first.hits, second.hits, sizeof first.hits) != 0)
                cr_assert_fail("%s, scene %d", hk_target(target)->cpu, scene);
        }
    }
}
