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
