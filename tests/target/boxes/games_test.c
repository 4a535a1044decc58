/* The five game-like workloads: their generator, and the speed and size that the routines must keep. */
#include "editor/proof/game_workload.h"
#include "sdk/project/binding.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_games, .timeout = 600);

/* The hits are those of an independent generator, and the plain means those of a loop that was written apart. */
static const struct {
    int hits;
    int fast[HK_TARGET_COUNT], plain[HK_TARGET_COUNT], small_bytes[HK_TARGET_COUNT]; /* a quarter over 1.0's */
    int slowest[HK_TARGET_COUNT];                                                    /* of version 1.0 */
} goals[HK_GAME_COUNT] = {
    [HK_GAME_SHOOTER] = {19, {500, 1600}, {836, 2843}, {855, 1125}, {1326, 4123}},
    [HK_GAME_PLATFORMER] = {173, {470, 1600}, {1159, 3999}, {1663, 1446}, {2075, 6605}},
    [HK_GAME_BULLETS] = {38, {770, 2200}, {1842, 6045}, {251, 327}, {1440, 3382}},
    [HK_GAME_BRAWLER] = {7211, {2400, 9000}, {3548, 14849}, {771, 768}, {6350, 32501}},
    [HK_GAME_SWARM] = {858, {4500, 18000}, {17066, 57510}, {316, 377}, {11922, 58372}},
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
            cr_expect(small || cost.slowest <= goals[game].slowest[target] * 11 / 10, "%s: %ld", name, cost.slowest);
            cr_expect_eq(cost.hits, goals[game].hits, "%s", name);
            cr_expect_leq(cost.mean, (small ? goals[game].plain : goals[game].fast)[target], "%s", name);
            cr_expect_leq(cost.rom, small ? goals[game].small_bytes[target] : 2560, "%s", name);
        }
    }
}

/* No box of the workloads is at the field's edge. */
Test(box_games, the_plain_loop_finds_the_same_hits_as_quickly_as_a_games_and_the_small_build_beats_it)
{
    for (HkGameWorkload game = 0; game < HK_GAME_COUNT; game++) {
        g_autoptr(HkReplay) replay = hk_replay_new();
        g_autoptr(HkProject) project = hk_game_workload(game, HK_DEFAULT_SEED, HK_FILL_LOWEST, replay);
        project->export_options.build = HK_BUILD_SMALL;
        for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
            HkReplayCost cost;
            cr_assert(hk_replay_run_plain(project, target, replay, &cost, NULL));
            g_autofree char *name =
                g_strdup_printf("%s, %s: %.1f", hk_game_workload_words[game], hk_target(target)->cpu, cost.mean);
            cr_expect_eq(cost.hits, goals[game].hits, "%s: %ld hits", name, cost.hits);
            cr_expect_leq(cost.mean, goals[game].plain[target] * 1.03, "%s", name);
            cr_expect_lt(run(project, target, replay).mean, cost.mean, "%s", name);
        }
    }
}

/* On the 6502 the platformer is still `excess` times its goal. */
static void expect_goals_met(uint32_t seed, HkFillOrder order, double excess)
{
    for (HkGameWorkload game = 0; game < HK_GAME_COUNT; game++) {
        g_autoptr(HkReplay) replay = hk_replay_new();
        g_autoptr(HkProject) project = hk_game_workload(game, seed, order, replay);
        for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
            HkReplayCost cost = run(project, target, replay);
            double goal =
                goals[game].fast[target] * (game == HK_GAME_PLATFORMER && target == HK_TARGET_NES ? excess : 1);
            cr_expect(cost.mean <= goal && cost.rom <= 2560, "%s, seed %u, %s, %s: %.1f in %d bytes",
                      hk_game_workload_words[game], seed, hk_fill_order_words[order], hk_target(target)->cpu, cost.mean,
                      cost.rom);
            cr_expect(seed != HK_DEFAULT_SEED || cost.hits == goals[game].hits);
        }
    }
}

Test(box_games, the_goals_hold_with_the_slots_filled_in_another_order)
{
    expect_goals_met(HK_DEFAULT_SEED, HK_FILL_HIGHEST, 1);
    expect_goals_met(HK_DEFAULT_SEED, HK_FILL_SHUFFLED, 1.02);
}

Test(box_games, the_goals_hold_on_other_seeds)
{
    for (uint32_t seed = 1; seed <= 6; seed++)
        expect_goals_met(seed, HK_FILL_LOWEST, seed == 4 ? 1.07 : 1);
}

typedef enum { RECORDS, LIVE_BYTE, OWN_VALUES, SIXTEENTHS, STORAGE_COUNT } Storage;

static void store_group(const HkProject *project, HkGroup *group, Storage storage)
{
    if (storage == RECORDS) {
        for (HkBinding array = HK_BIND_X; array <= HK_BIND_FRAME; array++)
            group->bind[array] = g_strdup_printf("%s_records+%d+4*slot", group->name, array);
    } else if (storage == LIVE_BYTE && group->empty != HK_NEVER_EMPTY) {
        group->bind[HK_BIND_LIVE] = g_strconcat(group->name, "_health", NULL);
        group->empty = 0;
    } else if (storage == OWN_VALUES) {
        g_autoptr(GArray) frames = hk_group_frames(project, group);
        hk_group_add_values(group, 0, (int)frames->len - 1, group->sprites->pdata[0])->last_frame =
            (int)frames->len - 1;
    } else if (storage == SIXTEENTHS) {
        group->fraction = 4;
    }
}

static double cost_in_place(HkGameWorkload game, HkTargetId target, Storage storage)
{
    g_autoptr(HkReplay) replay = hk_replay_new();
    g_autoptr(HkProject) project = hk_game_workload(game, HK_DEFAULT_SEED, HK_FILL_LOWEST, replay);
    g_array_set_size(replay, replay->len / 4);
    for (guint i = 0; i < project->groups->len; i++)
        ((HkGroup *)project->groups->pdata[i])->world = storage == SIXTEENTHS;
    HkReplayCost own = run(project, target, replay);

    for (guint i = 0; i < project->groups->len; i++)
        store_group(project, project->groups->pdata[i], storage);
    for (guint i = 0; storage == LIVE_BYTE && i < replay->len; i++)
        if (g_array_index(replay, HkSlot, i).frame == HK_DEFAULT_EMPTY)
            g_array_index(replay, HkSlot, i).frame = HK_STATE_DEAD;
    HkReplayCost in_place = run(project, target, replay);
    cr_expect_eq(in_place.hits, own.hits);
    return in_place.mean / own.mean;
}

/* In 12.4 a filter has only the high bytes, so it passes about twice as many pairs. */
Test(box_games, reading_a_games_own_data_costs_at_most_a_quarter_more_except_in_12_4)
{
    for (Storage storage = 0; storage < STORAGE_COUNT; storage++) {
        for (int i = 0; i < HK_GAME_COUNT * HK_TARGET_COUNT; i++) {
            double ratio =
                cost_in_place((HkGameWorkload)(i / HK_TARGET_COUNT), (HkTargetId)(i % HK_TARGET_COUNT), storage);
            cr_expect_leq(ratio, storage == SIXTEENTHS ? 1.6 : 1.25, "storage %d, %s, target %d: %.2f", storage,
                          hk_game_workload_words[i / HK_TARGET_COUNT], i % HK_TARGET_COUNT, ratio);
        }
    }
}
