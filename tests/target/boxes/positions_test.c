/* Every pair of positions on each axis, against the rule worked out here in plain integers. */
#include "tests/target/boxes/projects.h"

TestSuite(box_positions, .timeout = 600);

enum { POSITIONS = 256, LANE = 32 };

typedef struct {
    int offset, size;
} Run;

typedef struct {
    Run a, b;
    int a_slots, b_slots;
    HkBuild build;
} Sweep;

typedef struct {
    const Sweep *sweep;
    bool vertical;
    HkRig *rig;
    const HkGroup *groups[2];
    int at[2][HK_MAX_SLOTS], lane[2][HK_MAX_SLOTS];
} Bench;

static bool runs_meet(const Sweep *sweep, int a, int b)
{
    int first = MAX(MAX(a + sweep->a.offset, b + sweep->b.offset), 0);
    int end = MIN(MIN(a + sweep->a.offset + sweep->a.size, b + sweep->b.offset + sweep->b.size), POSITIONS);
    return first < end;
}

static bool slots_meet(const Bench *bench, int a, int b)
{
    return bench->lane[0][a] == bench->lane[1][b] && runs_meet(bench->sweep, bench->at[0][a], bench->at[1][b]);
}

static void put(Bench *bench, int side, int slot, int at, int lane)
{
    bench->at[side][slot] = at;
    bench->lane[side][slot] = lane;
    HkSlot value = bench->vertical ? (HkSlot){lane * LANE, at, .frame = 0} : (HkSlot){at, lane * LANE, .frame = 0};
    hk_rig_set_slot(bench->rig, bench->groups[side], slot, value);
}

static void expect(const Bench *bench, const char *routine, int a, int b, bool hit)
{
    if (hit != slots_meet(bench, a, b))
        cr_assert_fail("%s %s says %s for %d wide from %d+%d and %d wide from %d+%d, along %s",
                       hk_rig_unit(bench->rig)->target->cpu, routine, hit ? "hit" : "miss", bench->sweep->a.size,
                       bench->at[0][a], bench->sweep->a.offset, bench->sweep->b.size, bench->at[1][b],
                       bench->sweep->b.offset, bench->vertical ? "y" : "x");
}

static void expect_list(const Bench *bench, const char *routine, const HkHitList *list, int first_a, int last_a)
{
    uint64_t listed[HK_MAX_SLOTS] = {0};
    for (int i = 0; i < list->count; i++)
        listed[list->hits[i].a % HK_MAX_SLOTS] ^= UINT64_C(1) << list->hits[i].b % HK_MAX_SLOTS;
    int count = 0;
    for (int a = first_a; a <= last_a; a++) {
        for (int b = 0; b < bench->sweep->b_slots; b++) {
            expect(bench, routine, a, b, listed[a] >> b & 1);
            count += slots_meet(bench, a, b);
        }
    }
    if (list->count != count || list->full)
        cr_assert_fail("%s lists %d hits of %d", routine, list->count, count);
}

static void expect_frame(Bench *bench)
{
    HkHitList list;
    if (hk_rig_frame(bench->rig, 0, &list) < 0)
        cr_assert_fail("frame does not return");
    expect_list(bench, "frame", &list, 0, bench->sweep->a_slots - 1);
}

static void expect_placed(Bench *bench)
{
    hk_rig_place(bench->rig, 0);
    for (int a = 0; a < bench->sweep->a_slots; a++) {
        HkHitList list;
        hk_rig_scan(bench->rig, 0, a, &list);
        expect_list(bench, "scan", &list, a, a);
        for (int b = 0; b < bench->sweep->b_slots; b++) {
            bool hit;
            hk_rig_pair(bench->rig, 0, a, b, &hit);
            expect(bench, "pair", a, b, hit);
        }
    }
}

/* All slots in one lane, evenly spaced, so that a frame tries many pairs of positions at once. */
static void sweep_one_lane(Bench *bench)
{
    int a_step = POSITIONS / bench->sweep->a_slots;
    int b_step = POSITIONS / bench->sweep->b_slots;
    for (int start = 0; start < a_step * b_step; start++) {
        for (int a = 0; a < bench->sweep->a_slots; a++)
            put(bench, 0, a, start / b_step + a * a_step, 1);
        for (int b = 0; b < bench->sweep->b_slots; b++)
            put(bench, 1, b, start % b_step + b * b_step, 1);
        expect_frame(bench);
        if (bench->sweep->a_slots > 1)
            expect_placed(bench);
    }
}

/* A lane for each of eight slots, with two of the other group. No routine takes this for a crowd. */
static void sweep_eight_lanes(Bench *bench)
{
    for (int start = 0; start < POSITIONS * POSITIONS / 16; start++) {
        for (int lane = 0; lane < 8; lane++) {
            put(bench, 0, lane, start / 128 + lane * 32, lane);
            put(bench, 1, 2 * lane, start % 128, lane);
            put(bench, 1, 2 * lane + 1, start % 128 + 128, lane);
        }
        expect_frame(bench);
    }
}

static HkBox box_along(Run run, bool vertical)
{
    return vertical ? (HkBox){0, run.offset, 2, run.size} : (HkBox){run.offset, 0, run.size, 2};
}

static void run_sweeps(const Sweep *sweeps, size_t count, void (*sweep_axis)(Bench *))
{
    for (const Sweep *sweep = sweeps; sweep < sweeps + count; sweep++) {
        for (int i = 0; i < 2 * HK_TARGET_COUNT; i++) {
            bool vertical = i % 2;
            g_autoptr(HkProject) project =
                test_two_box_project(box_along(sweep->a, vertical), sweep->a_slots, box_along(sweep->b, vertical),
                                     sweep->b_slots, sweep->build);
            g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2));
            Bench bench = {sweep, vertical, rig, {project->groups->pdata[0], project->groups->pdata[1]}, {{0}}, {{0}}};
            sweep_axis(&bench);
        }
    }
}

Test(box_positions, frame_scan_and_pair_are_exact_at_all_65536_pairs_of_positions)
{
    static const Sweep sweeps[] = {
        {{0, 1}, {0, 1}, 8, 16, HK_BUILD_FAST},          {{0, 8}, {0, 8}, 8, 16, HK_BUILD_FAST},
        {{3, 10}, {1, 16}, 8, 16, HK_BUILD_FAST},        {{-8, 16}, {-20, 5}, 8, 16, HK_BUILD_FAST},
        {{-128, 128}, {127, 128}, 8, 16, HK_BUILD_FAST}, {{0, 128}, {-64, 128}, 8, 16, HK_BUILD_FAST},
        {{3, 10}, {1, 16}, 8, 16, HK_BUILD_SMALL},       {{-8, 16}, {-20, 5}, 8, 16, HK_BUILD_SMALL},
    };
    run_sweeps(sweeps, G_N_ELEMENTS(sweeps), sweep_one_lane);
}

Test(box_positions, a_frame_of_small_groups_is_exact_at_all_65536_pairs_of_positions)
{
    static const Sweep sweeps[] = {
        {{3, 10}, {-6, 16}, 1, 1, HK_BUILD_FAST},
        {{-8, 16}, {2, 7}, 1, 16, HK_BUILD_FAST},
        {{2, 128}, {-100, 128}, 1, 16, HK_BUILD_FAST},
        {{1, 5}, {-3, 12}, 16, 2, HK_BUILD_FAST},
    };
    run_sweeps(sweeps, G_N_ELEMENTS(sweeps), sweep_one_lane);
}

Test(box_positions, a_sparse_frame_is_exact_at_all_65536_pairs_of_positions)
{
    static const Sweep sweeps[] = {
        {{0, 8}, {0, 8}, 8, 16, HK_BUILD_FAST},
        {{3, 10}, {1, 16}, 8, 16, HK_BUILD_FAST},
        {{-8, 16}, {-20, 5}, 8, 16, HK_BUILD_FAST},
    };
    run_sweeps(sweeps, G_N_ELEMENTS(sweeps), sweep_eight_lanes);
}
