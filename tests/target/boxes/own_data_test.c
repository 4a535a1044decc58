/* Routines on a game's own records, and the small checks that such games mostly have. */
#include "editor/proof/cost.h"
#include "editor/proof/random.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_own_data, .timeout = 300);

static const HkBox eight = {0, 0, 8, 8};

static HkGroup *group_of(const HkProject *project, int index)
{
    return project->groups->pdata[index];
}

static HkCheck *check_of(const HkProject *project)
{
    return project->checks->pdata[0];
}

static void bind(HkGroup *group, const char *x, const char *y, const char *frame)
{
    group->bind[HK_BIND_X] = g_strdup(x);
    group->bind[HK_BIND_Y] = g_strdup(y);
    group->bind[HK_BIND_FRAME] = g_strdup(frame);
}

/* The addresses are worked out here, so that the rig and the routines cannot share a mistake. */
Test(box_own_data, positions_are_read_from_oam_and_types_from_records)
{
    g_autoptr(HkProject) project = test_two_box_project(eight, 1, eight, 10, HK_BUILD_FAST);
    group_of(project, 0)->empty = HK_NEVER_EMPTY;
    group_of(project, 1)->empty = 0;
    bind(group_of(project, 0), "oam+3", "oam", NULL);
    bind(group_of(project, 1), "oam+23+16*slot", "oam+20+16*slot", "kinds+10*slot");
    check_of(project)->use = HK_USE_FRAME | HK_USE_TEST;
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkRig) rig = test_box_rig(project, target);
        uint8_t *oam = hk_rig_bare(rig)->memory + hk_rig_symbol(rig, "oam");
        uint8_t *kinds = hk_rig_bare(rig)->memory + hk_rig_symbol(rig, "kinds");
        for (int slot = 0; slot < 10; slot++)
            cr_assert_eq(kinds[(size_t)slot * 10], 0, "hk_init empties slot %d", slot);
        oam[3] = 100;
        oam[0] = 60;
        oam[20 + 16 * 7] = 53;
        kinds[70] = 1;
        for (int x = 90; x <= 110; x++) {
            oam[23 + 16 * 7] = (uint8_t)x;
            HkHitList list;
            bool hit;
            cr_assert_gt(hk_rig_frame(rig, 0, &list), 0);
            cr_assert_gt(hk_rig_test(rig, 0, 0, 7, &hit), 0);
            cr_assert_eq(hit, abs(x - 100) < 8);
            cr_assert_eq(list.count, hit);
            cr_assert(!hit || list.hits[0].b == 7);
        }
    }
}

static void assert_refused(const HkProject *project, HkTargetId target, const char *message)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkUnit) unit = hk_project_validate(project, &error) ? hk_rig_lower(project, target, &error) : NULL;
    cr_assert_null(unit, "it should fail with: %s", message);
    test_assert_contains(error->message, message);
}

Test(box_own_data, records_beyond_256_bytes_work_on_the_z80_and_are_refused_for_the_6502)
{
    for (HkBuild build = HK_BUILD_FAST; build <= HK_BUILD_SMALL; build++) {
        g_autoptr(HkProject) project = test_two_box_project(eight, 5, eight, 24, build);
        bind(group_of(project, 0), "shots+1+200*slot", "shots+2+200*slot", "shots+200*slot");
        bind(group_of(project, 1), "actors+1+32*slot", "actors+2+32*slot", "actors+32*slot");
        check_of(project)->use = HK_USE_BOXES;
        test_verify_boxes(project, HK_TARGET_MSX, 200);
        assert_refused(project, HK_TARGET_NES, "group ours: bind: its last slot starts 800 bytes after its first");
    }
}

Test(box_own_data, a_binding_that_cannot_be_read_or_served_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"$10000", "group theirs: bind: \"$10000\" is not a label"},
        {"oam-x", "is not a label"},
        {"oam;x", "is not a label"},
        {"oam.", "is not a label"},
        {"oam+SIZE*slot", "a stride is a number"},
        {"oam+4*i", "is not a label"},
        {"oam+4*slot+slot", "is not a label"},
        {"oam+0*slot", "\"oam+0*slot\": the stride"},
        {"oam+256*slot", "the stride"},
        {"oam+99999", "the offset"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(HkProject) project = test_two_box_project(eight, 1, eight, 2, HK_BUILD_FAST);
        bind(group_of(project, 1), cases[i][0], NULL, NULL);
        assert_refused(project, HK_TARGET_MSX, cases[i][1]);
    }
}

/* The goal is 60% of four calls of the quickest pair routine that docs/figures.md lists from a game. */
Test(box_own_data, one_against_four_takes_less_than_a_games_own_routine_and_under_a_page)
{
    static const int pair_in_games[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 94, [HK_TARGET_MSX] = 143};
    g_autoptr(HkProject) project = test_two_box_project((HkBox){3, 1, 10, 14}, 1, eight, 4, HK_BUILD_FAST);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        check_of(project)->use = HK_USE_FRAME;
        g_autoptr(HkCost) cost = hk_cost_measure(project, target, HK_DEFAULT_SEED, NULL);
        cr_assert_not_null(cost);
        cr_expect_lt(cost->checks[0].frame.typical, 4 * pair_in_games[target] * 6 / 10);
        cr_expect_lt(cost->checks[0].bytes.rom, 256);
    }
}

static bool hit_at(HkRig *rig, HkSlot ours, HkSlot theirs)
{
    const HkProject *project = hk_rig_unit(rig)->project;
    hk_rig_set_slot(rig, group_of(project, 0), 0, ours);
    hk_rig_set_slot(rig, group_of(project, 1), 1, theirs);
    HkHitList list;
    bool tested, paired;
    cr_assert_gt(hk_rig_frame(rig, 0, &list), 0);
    cr_assert_gt(hk_rig_test(rig, 0, 0, 1, &tested), 0);
    cr_assert_gt(hk_rig_place(rig, 0), 0);
    cr_assert_gt(hk_rig_pair(rig, 0, 0, 1, &paired), 0);
    cr_assert(tested == paired && list.count == tested);
    return tested;
}

/* A box of 8 that starts 3 before the end covers the first 5 pixels too. */
Test(box_own_data, a_check_wraps_on_the_axis_that_it_names_at_the_end_of_its_positions)
{
    static const int lasts[] = {255, 4095, 65535};
    for (size_t i = 0; i < G_N_ELEMENTS(lasts) * HK_TARGET_COUNT; i++) {
        int last = lasts[i / HK_TARGET_COUNT];
        g_autoptr(HkProject) project = test_two_box_project(eight, 1, eight, 2, HK_BUILD_FAST);
        for (int side = 0; side < 2; side++) {
            group_of(project, side)->world = last > 255;
            group_of(project, side)->fraction = last == 4095 ? 4 : 0;
        }
        check_of(project)->use = HK_USE_BOXES;
        check_of(project)->wrap = HK_WRAP_X;
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i % HK_TARGET_COUNT));
        cr_assert(hit_at(rig, (HkSlot){last - 2, 50, .frame = 0}, (HkSlot){4, 50, .frame = 0}));
        cr_assert_not(hit_at(rig, (HkSlot){last - 2, 50, .frame = 0}, (HkSlot){5, 50, .frame = 0}));
        cr_assert_not(hit_at(rig, (HkSlot){50, last - 2, .frame = 0}, (HkSlot){50, 4, .frame = 0}));
        cr_assert_eq(hit_at(rig, (HkSlot){253, 50, .frame = 0}, (HkSlot){4, 50, .frame = 0}), last == 255);
    }
}

Test(box_own_data, a_check_that_cannot_be_served_is_refused_with_the_way_out)
{
    g_autoptr(HkProject) project = test_two_box_project(eight, 1, eight, 2, HK_BUILD_FAST);
    check_of(project)->wrap = HK_WRAP_Y;
    check_of(project)->use = HK_USE_FRAME | HK_USE_SWEPT;
    assert_refused(project, HK_TARGET_NES, "Give swept, slide and pixel a check of their own");
    check_of(project)->use = HK_USE_FRAME;
    group_of(project, 0)->world = group_of(project, 1)->world = true;
    group_of(project, 1)->fraction = 4;
    assert_refused(project, HK_TARGET_NES, "one group has 12.4 positions and the other has not");
}

/* The macro's own instructions, counted from the CPUs' manuals, for one slot against ten. */
Test(box_own_data, the_inline_test_turns_a_far_slot_away_without_a_call)
{
    /* lda, sbc, adc, cmp, bcc; and ld c,(ix), ld a,(nn), sub, add, cp, call c. The rig adds a call and a return. */
    static const int cycles[HK_TARGET_COUNT] = {4 + 4 + 2 + 2 + 3 + 12, 21 + 14 + 5 + 8 + 8 + 11 + 29};
    static const int around_the_call[HK_TARGET_COUNT] = {2 + 2 + 3, 8 + 8 + 11};
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = test_two_box_project(eight, 10, eight, 1, HK_BUILD_FAST);
        check_of(project)->use = HK_USE_TEST;
        if (target == HK_TARGET_MSX) {
            bind(group_of(project, 0), "actors+1+12*slot", "actors+2+12*slot", "actors+12*slot");
            group_of(project, 0)->by_address = true;
        }
        g_autoptr(HkRig) rig = test_box_rig(project, target);
        hk_rig_set_slot(rig, group_of(project, 0), 7, (HkSlot){20, 50, .frame = 0});
        hk_rig_set_slot(rig, group_of(project, 1), 0, (HkSlot){90, 50, .frame = 0});
        bool hit;
        long taken = hk_rig_test_inline(rig, 0, 7, 0, &hit) - around_the_call[target];
        cr_expect_leq(taken, cycles[target], "%ld", taken);
        cr_assert_not(hit);
    }
}
