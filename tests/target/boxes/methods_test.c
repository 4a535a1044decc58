/* The methods of a frame routine: which is chosen, its size, and its slowest case. */
#include "editor/proof/claim.h"
#include "editor/proof/cost.h"
#include "editor/proof/cpu.h"
#include "editor/proof/workload.h"
#include "sdk/routines/checks/frame_plan.h"
#include "tests/support/kept.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_methods, .timeout = 300);

/* The small build may take a quarter more than the 300 bytes of a frame that only compares edges. */
enum { ONE_GROUP = 0, FAST_BYTES = 2560, SMALL_BYTES = 375, SLOWEST_Z80_FRAME = 45000 };

static const HkBox plain[] = {{1, 0, 9, 12}, {3, 2, 14, 6}};
static const HkBox awkward[] = {{-6, -9, 5, 12}, {0}, {2, 3, 14, 6}};

/* With ONE_GROUP for `b_slots`, the first group meets itself. */
static HkProject *new_project(int a_slots, int b_slots, const HkBox *boxes, int frames)
{
    HkProject *project = hk_project_new();
    test_add_box_group(project, "ours", a_slots, boxes, frames);
    if (b_slots != ONE_GROUP)
        test_add_box_group(project, "theirs", b_slots, boxes, frames);
    hk_project_add_check(project, "ours", "hit", b_slots != ONE_GROUP ? "theirs" : "ours", "hit")->name = g_strdup("c");
    return project;
}

static HkCheck *check_of(const HkProject *project)
{
    return project->checks->pdata[0];
}

static HkLineup *lineup_of(const HkProject *project)
{
    HkLineup *lineup = g_new(HkLineup, 1);
    hk_lineup_init(lineup, project, 0);
    return lineup;
}

/* Of the checks: without the tables, and hk_init, which comes last. */
static int code_bytes(const HkProject *project, HkTargetId target)
{
    g_autoptr(HkRig) rig = test_box_rig(project, target);
    HkFootprint bytes = hk_rig_footprint(rig);
    return hk_rig_symbol(rig, "hk_init") - hk_proof_cpu(hk_target(target)->cpu_id)->code - (bytes.rom - bytes.code);
}

static void verify(const HkProject *project)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++)
        test_verify_boxes(project, target, 200);
}

static long time_frame(HkRig *rig, HkLineup *lineup)
{
    HkHitList list;
    hk_lineup_load(lineup, rig);
    return hk_rig_frame(rig, 0, &list);
}

static void nudge(HkLineup *lineup, uint32_t *random)
{
    int side = lineup->same_group ? 0 : hk_random_below(random, 2);
    const HkLineupSide *of = &lineup->side[side];
    HkSlot *slot = hk_lineup_slot(lineup, side, hk_random_below(random, of->group->slots));
    int reach = 2 << hk_random_below(random, 7);
    int *position = hk_random_below(random, 2) ? &slot->x : &slot->y;
    *position = (*position + hk_random_below(random, 2 * reach + 1) - reach) & HK_SCREEN_LAST;
    if (hk_random_below(random, 4) == 0)
        slot->frame = of->frames[hk_random_below(random, of->frame_count)];
}

/* Climbs towards the slowest frame from several starts. Checks each summit's hits, and its time against the header.
 * Returns the header's bound. */
static long climb(const HkProject *project, HkTargetId target, int steps)
{
    g_autoptr(HkRig) rig = test_box_rig(project, target);
    g_autofree char *label = hk_check_label(project, check_of(project));
    g_autofree char *routine = g_strconcat(label, "_frame", NULL);
    HkClaim claim;
    cr_assert(hk_claim_read(hk_rig_unit(rig), routine, &claim));
    HkVerification verification = {.rig = rig, .random = HK_DEFAULT_SEED};
    g_autofree HkLineup *lineup = lineup_of(project);

    for (HkLineupKind kind = 0; kind < HK_LINEUP_KIND_COUNT; kind++) {
        hk_lineup_arrange(lineup, kind, hk_target(target), &verification.random);
        long slowest = 0;
        for (int step = 0; step < steps; step++) {
            HkSlot before[HK_LINEUP_SIDES][HK_MAX_SLOTS];
            for (int side = 0; side < HK_LINEUP_SIDES; side++)
                memcpy(before[side], lineup->side[side].slots, sizeof before[side]);
            nudge(lineup, &verification.random);
            long cycles = time_frame(rig, lineup);
            for (int side = 0; cycles < slowest && side < HK_LINEUP_SIDES; side++)
                memcpy(lineup->side[side].slots, before[side], sizeof before[side]);
            slowest = MAX(slowest, cycles);
        }
        g_autoptr(GError) error = NULL;
        bool agrees = hk_verify_lineup(&verification, lineup, HK_USE_FRAME, &error);
        test_assert_verified(agrees, project, error);
        cr_assert_leq(slowest, claim.worst, "%d against %d slots take %ld, and claim %ld", lineup->side[0].group->slots,
                      lineup->side[1].group->slots, slowest, claim.worst);
    }
    return claim.worst;
}

Test(box_methods, no_frame_of_the_workload_can_pass_the_limit)
{
    static const long limits[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 12704, [HK_TARGET_MSX] = SLOWEST_Z80_FRAME};
    g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_DEFAULT);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++)
        cr_expect_leq(climb(project, target, 3000), limits[target]);
}

Test(box_methods, every_method_is_exact_and_keeps_to_its_bound)
{
    static const HkBox one[] = {{0, 0, 8, 8}}, large[] = {{0, 0, 100, 90}, {-20, 5, 70, 128}};
    static const struct {
        int a_slots, b_slots;
        const HkBox *boxes;
        int frames;
        const char *methods[HK_TARGET_COUNT];
    } cases[] = {
        {1, 1, one, 1, {"sieve", "sieve"}},
        {4, 8, one, 1, {"sieve", "sieve"}},
        {1, 40, one, 1, {"sieve", "sieve"}},
        {12, 1, plain, 2, {"sieve", "sieve"}},
        {5, 14, awkward, 3, {"sieve", "sieve"}},
        {8, 16, plain, 2, {"bands", "sieve"}},
        {13, ONE_GROUP, awkward, 3, {"sieve", "sieve"}},
        {64, ONE_GROUP, plain, 2, {"sieve", "sieve"}},
        {24, 40, plain, 2, {"columns", "columns"}},
        {4, 7, large, 2, {"edges", "edges"}},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(HkProject) project = new_project(cases[i].a_slots, cases[i].b_slots, cases[i].boxes, cases[i].frames);
        check_of(project)->use = HK_USE_FRAME;
        for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
            g_autofree char *method = hk_cost_methods(project, target);
            cr_expect_str_eq(method, cases[i].methods[target], "case %zu has %s", i, method);
            for (int short_list = 0; short_list < 2; short_list++) {
                check_of(project)->max_hits = short_list ? 3 : 0;
                climb(project, target, MIN(20000 / hk_check_pairs(project, check_of(project)), 300));
            }
        }
    }
}

Test(box_methods, a_frame_of_any_group_sizes_fits_its_builds_budget)
{
    static const int counts[] = {2, 7, 8, 12, 16, 19, 24, 32, 33, 48, 64, ONE_GROUP};
    for (size_t a = 0; counts[a] != ONE_GROUP; a++) {
        for (size_t b = a; b < G_N_ELEMENTS(counts); b++) {
            g_autoptr(HkProject) project = b % 2 ? new_project(counts[a], counts[b], awkward, G_N_ELEMENTS(awkward))
                                                 : new_project(counts[a], counts[b], plain, G_N_ELEMENTS(plain));
            check_of(project)->max_hits = a % 2 ? HK_MAX_HITS : 1;
            int bytes = code_bytes(project, HK_TARGET_MSX);
            cr_expect_leq(bytes, FAST_BYTES, "%d against %d, with every routine: %d", counts[a], counts[b], bytes);
            check_of(project)->use = HK_USE_FRAME;
            for (int i = 0; i < 2 * HK_TARGET_COUNT; i++) {
                project->export_options.build = (HkBuild)(i % 2);
                bytes = code_bytes(project, (HkTargetId)(i / 2));
                cr_expect_leq(bytes, i % 2 ? SMALL_BYTES : FAST_BYTES, "%d against %d, on target %d: %d bytes",
                              counts[a], counts[b], i / 2, bytes);
            }
        }
    }
}

Test(box_methods, checks_with_the_same_shapes_share_one_table)
{
    g_autoptr(HkProject) project = new_project(4, 6, plain, G_N_ELEMENTS(plain));
    hk_project_add_check(project, "theirs", "hit", "theirs", "hit");
    g_autoptr(HkRig) rig = test_box_rig(project, HK_TARGET_MSX);
    HkFootprint bytes = hk_rig_footprint(rig);
    cr_assert_eq(bytes.rom - bytes.code, 4 * (int)G_N_ELEMENTS(plain));
}

Test(box_methods, an_odd_group_may_use_every_frame_byte)
{
    HkBox boxes[256];
    for (int i = 0; i < 256; i++)
        boxes[i] = (HkBox){i % 3, i % 5, 1 + i % 11, 1 + i % 13};
    for (int i = 0; i < 4; i++) {
        g_autoptr(HkProject) project = new_project(3, i < 2 ? 6 : 5, boxes, G_N_ELEMENTS(boxes));
        project->export_options.build = (HkBuild)(i % 2);
        for (guint group = 0; group < project->groups->len; group++)
            ((HkGroup *)project->groups->pdata[group])->empty = HK_NEVER_EMPTY;
        verify(project);
    }
}

Test(box_methods, a_lone_probe_with_one_long_frame_takes_its_filter_from_its_frame_and_is_exact)
{
    static const HkBox reaching[] = {{-4, -8, 8, 16}, {0}, {-4, -8, 9, 16}, {-40, -4, 44, 6}, {-4, -4, 50, 6}};
    for (int i = 0; i < 4; i++) {
        g_autoptr(HkProject) project = hk_project_new();
        test_add_box_group(project, "ours", 1, reaching, G_N_ELEMENTS(reaching))->world = i == 1;
        test_add_box_group(project, "theirs", 16, plain, i == 2 ? 1 : G_N_ELEMENTS(plain))->world = i == 1;
        hk_project_add_check(project, "theirs", "hit", "ours", "hit")->wrap = i == 3 ? HK_WRAP_X : 0;
        g_autoptr(HkFramePlan) plan = hk_frame_plan_new(project, HK_CPU_Z80, HK_BUILD_FAST);
        cr_assert(((const HkMeeting *)plan->meetings->pdata[0])->by_frame);
        test_verify_boxes(project, HK_TARGET_MSX, 2000);
    }
}

Test(box_methods, boxes_whose_groups_and_names_join_to_the_same_label_are_kept_apart)
{
    static const HkBox near = {1, 1, 4, 4}, far = {5, 5, 4, 4}, whole = {0, 0, 16, 16};
    g_autoptr(HkProject) project = hk_project_new();
    test_add_box_group(project, "big_bat", 2, &far, 1);
    test_add_box_group(project, "big", 3, &near, 1);
    test_add_box_group(project, "theirs", 3, &whole, 1);
    const HkPose *pose = ((const HkSprite *)project->sprites->pdata[1])->poses->pdata[0];
    HkFrame *frame = pose->frames->pdata[0];
    hk_frame_set_box(frame, "bat_hit", ((const HkNamedBox *)frame->boxes->pdata[0])->box);
    hk_project_add_check(project, "big_bat", "hit", "theirs", "hit");
    hk_project_add_check(project, "big", "bat_hit", "theirs", "hit");
    verify(project);
}

Test(box_methods, a_lone_slot_does_not_meet_itself)
{
    for (int i = 0; i < 4; i++) {
        g_autoptr(HkProject) project = new_project(1, ONE_GROUP, plain, G_N_ELEMENTS(plain));
        project->export_options.build = (HkBuild)(i % 2);
        if (i >= 2) {
            const HkPose *pose = ((HkSprite *)project->sprites->pdata[0])->poses->pdata[0];
            hk_frame_set_box(pose->frames->pdata[0], "hurt", plain[0]);
            g_free(check_of(project)->b.box);
            check_of(project)->b.box = g_strdup("hurt");
        }
        verify(project);
    }
}

Test(box_methods, a_pair_by_address_costs_and_keeps_what_its_header_says)
{
    /* ld hl and ld de before the call, and jp nc, ld hl and inc (hl) after it. */
    enum { AROUND_THE_CALL = 11 + 11 + 11 + 11 + 12 };
    for (HkBuild build = HK_BUILD_FAST; build <= HK_BUILD_SMALL; build++) {
        g_autoptr(HkProject) project = new_project(3, 5, plain, G_N_ELEMENTS(plain));
        project->export_options.build = build;
        g_autoptr(HkRig) rig = test_box_rig(project, HK_TARGET_MSX);
        g_autofree HkLineup *lineup = lineup_of(project);
        hk_lineup_load(lineup, rig);
        hk_rig_place(rig, 0);
        HkClaim claim;
        cr_assert(hk_claim_read(hk_rig_unit(rig), "c_pair_at", &claim));
        bool hit;
        test_watch_registers(rig);
        cr_assert_eq(hk_rig_pair_at(rig, 0, 2, 4, &hit), claim.worst + AROUND_THE_CALL);
        cr_assert(hit);
        cr_assert_str_eq(claim.keeps, "BC, IX, IY");
        cr_assert(test_register_kept("BC") && test_register_kept("IX") && test_register_kept("IY"));
    }
}

/* A game that has just started has all its unused slots at one place. */
Test(box_methods, empty_slots_at_one_place_are_not_taken_for_a_crowd)
{
    g_autoptr(HkProject) project = hk_workload_project(HK_DEFAULT_SEED, HK_BUILD_FAST, HK_USE_FRAME);
    g_autoptr(HkRig) rig = test_box_rig(project, HK_TARGET_MSX);
    g_autofree HkLineup *lineup = lineup_of(project);
    for (int slot = 0; slot < HK_WORKLOAD_SHOTS; slot++)
        *hk_lineup_slot(lineup, 0, slot) = (HkSlot){200, 100, .frame = 0};
    long all_in_use = time_frame(rig, lineup);

    for (int live = 0; live < HK_WORKLOAD_SHOTS; live++) {
        for (int slot = 0; slot < HK_WORKLOAD_ENEMIES; slot++) {
            *hk_lineup_slot(lineup, 1, slot) = (HkSlot){0, 0, .frame = HK_DEFAULT_EMPTY};
            *hk_lineup_slot(lineup, 0, slot / 2) = (HkSlot){0, 0, .frame = HK_DEFAULT_EMPTY};
        }
        *hk_lineup_slot(lineup, 0, live) = (HkSlot){200, 100, .frame = 0};
        cr_assert_lt(time_frame(rig, lineup), all_in_use / 2, "with only shot %d in use", live);
    }
}

Test(box_methods, on_the_z80_a_crowd_stops_when_a_list_of_the_users_length_is_full)
{
    g_autoptr(HkProject) project = new_project(40, 40, plain, G_N_ELEMENTS(plain));
    g_autofree HkLineup *lineup = lineup_of(project);
    long cycles[2];
    for (int chosen = 0; chosen < 2; chosen++) {
        check_of(project)->max_hits = chosen ? 10 : 0;
        g_autoptr(HkRig) rig = test_box_rig(project, HK_TARGET_MSX);
        cycles[chosen] = time_frame(rig, lineup);
    }
    cr_assert_lt(cycles[1], cycles[0] / 4, "%ld against %ld", cycles[1], cycles[0]);
}
