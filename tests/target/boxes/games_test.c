/* The five game-like workloads: their generator, and the speed and size that the routines must keep. */
#include "editor/proof/game_workload.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_games, .timeout = 600);

/* The hits are those of an independent generator, and the plain means those of a loop that was written apart. */
static const struct {
    int hits;
    int fast[HK_TARGET_COUNT], plain[HK_TARGET_COUNT], small_bytes[HK_TARGET_COUNT];
} goals[HK_GAME_COUNT] = {
    [HK_GAME_SHOOTER] = {19, {500, 1600}, {836, 2843}, {855, 1125}},
    [HK_GAME_PLATFORMER] = {173, {480, 1600}, {1159, 3999}, {1663, 1446}},
    [HK_GAME_BULLETS] = {38, {770, 2200}, {1842, 6045}, {251, 327}},
    [HK_GAME_BRAWLER] = {7211, {2400, 9000}, {3548, 14849}, {771, 768}},
    [HK_GAME_SWARM] = {858, {4500, 18000}, {17066, 57510}, {316, 420}},
};

static HkReplayCost run(const HkProject *project, HkTargetId target, const HkReplay *replay)
{
    HkReplayCost cost;
    g_autoptr(GError) error = NULL;
    bool agrees = hk_replay_run(project, target, replay, &cost, &error);
    test_assert_verified(agrees, project, error);
    return cost;
}

Test(box_games, both_builds_meet_their_goals_and_find_every_hit)
{
    for (HkGameWorkload game = 0; game < HK_GAME_COUNT; game++) {
        g_autoptr(HkReplay) replay = hk_replay_new();
        g_autoptr(HkProject) project = hk_game_workload(game, HK_DEFAULT_SEED, HK_FILL_LOWEST, replay);
        for (int i = 0; i < 2 * HK_TARGET_COUNT; i++) {
            bool small = i % 2;
            HkTargetId target = (HkTargetId)(i / 2);
            project->export_options.build = small ? HK_BUILD_SMALL : HK_BUILD_FAST;
            HkReplayCost cost = run(project, target, replay);
            g_autofree char *name = g_strdup_printf("%s, %s, %s: %.1f in %d bytes", hk_game_workload_words[game],
                                                    hk_target(target)->cpu, hk_build_words[small], cost.mean, cost.rom);
            cr_expect_eq(cost.frames, 2000);
            cr_expect_eq(cost.hits, goals[game].hits, "%s", name);
            cr_expect_leq(cost.mean, (small ? goals[game].plain : goals[game].fast)[target], "%s", name);
            cr_expect_leq(cost.rom, small ? goals[game].small_bytes[target] : 2560, "%s", name);
        }
    }
}

/* No box of the workloads is at the field's edge. */
Test(box_games, the_plain_loop_finds_the_same_hits)
{
    for (HkGameWorkload game = 0; game < HK_GAME_SWARM; game++) {
        g_autoptr(HkReplay) replay = hk_replay_new();
        g_autoptr(HkProject) project = hk_game_workload(game, HK_DEFAULT_SEED, HK_FILL_LOWEST, replay);
        for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
            HkReplayCost cost;
            cr_assert(hk_replay_run_plain(project, target, replay, &cost, NULL));
            cr_expect_eq(cost.hits, goals[game].hits, "%s, %s: %ld", hk_game_workload_words[game],
                         hk_target(target)->cpu, cost.hits);
        }
    }
}

Test(box_games, sparse_pools_that_fill_in_another_order_keep_most_of_the_gain)
{
    for (HkGameWorkload game = HK_GAME_SHOOTER; game <= HK_GAME_PLATFORMER; game++) {
        for (HkFillOrder order = HK_FILL_HIGHEST; order < HK_FILL_COUNT; order++) {
            g_autoptr(HkReplay) replay = hk_replay_new();
            g_autoptr(HkProject) project = hk_game_workload(game, HK_DEFAULT_SEED, order, replay);
            for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
                HkReplayCost cost = run(project, target, replay);
                cr_expect_eq(cost.hits, goals[game].hits);
                cr_expect_leq(cost.mean, goals[game].fast[target] * 4 / 3, "%s, %s, %s: %.1f",
                              hk_game_workload_words[game], hk_fill_order_words[order], hk_target(target)->cpu,
                              cost.mean);
            }
        }
    }
}
