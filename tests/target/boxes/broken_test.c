/* Verification must be able to fail. */
#include "tests/target/boxes/projects.h"

TestSuite(box_verify, .timeout = 300);

static const HkBox eight = {0, 0, 8, 8};

static void expect_failure(HkRig *rig, const char *message)
{
    HkVerification verification = {.rig = rig, .random = HK_DEFAULT_SEED, .scenes = HK_VERIFY_SCENES};
    g_autoptr(GError) error = NULL;
    cr_assert_not(hk_verify(&verification, &error));
    test_assert_contains(error->message, hk_rig_unit(rig)->target->title);
    test_assert_contains(error->message, message);
}

/* The routines of a project with `built` for its first box, held to one with an 8x8 box. */
static void expect_wrong_box_found(HkBox built, unsigned use, const char *message)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) wrong = test_two_box_project(built, 8, eight, 16, HK_BUILD_FAST);
        g_autoptr(HkProject) right = test_two_box_project(eight, 8, eight, 16, HK_BUILD_FAST);
        ((HkCheck *)right->checks->pdata[0])->use = use;
        HkUnit *unit = hk_rig_lower(wrong, target, NULL);
        cr_assert_not_null(unit);
        unit->project = right;
        g_autoptr(HkRig) rig = hk_rig_load(unit, NULL);
        cr_assert_not_null(rig);
        expect_failure(rig, message);
    }
}

Test(box_verify, a_routine_that_hits_one_pixel_early_is_found)
{
    const HkBox wide = {0, 0, 9, 8};
    expect_wrong_box_found(wide, HK_USE_FRAME, "ours_vs_theirs_frame lists a hit that the rule does not give: ours[");
    expect_wrong_box_found(wide, HK_USE_SCAN, "ours_vs_theirs_scan lists a hit that the rule does not give");
    expect_wrong_box_found(wide, HK_USE_PAIR, "ours_vs_theirs_pair calls a miss a hit");
}

Test(box_verify, a_routine_that_misses_the_last_row_is_found)
{
    const HkBox low = {0, 0, 8, 7};
    expect_wrong_box_found(low, HK_USE_FRAME, "ours_vs_theirs_frame leaves out a hit");
    expect_wrong_box_found(low, HK_USE_PAIR, "ours_vs_theirs_pair calls a hit a miss");
}

/* Replaces each `from` in the routines' source. */
static void expect_edit_found(const char *from, const char *to, const char *message)
{
    g_autoptr(HkProject) project = test_two_box_project((HkBox){2, 2, 8, 8}, 8, (HkBox){2, 2, 8, 8}, 16, HK_BUILD_FAST);
    ((HkCheck *)project->checks->pdata[0])->max_hits = 10;
    HkUnit *unit = hk_rig_lower(project, HK_TARGET_NES, NULL);
    guint edits = 0;
    for (guint i = 0; i < unit->items->len; i++) {
        HkItem *item = unit->items->pdata[i];
        if (item->kind != HK_ITEM_CODE)
            continue;
        GString *text = g_string_new(item->text);
        edits += g_string_replace(text, from, to, 0);
        g_free(item->text);
        item->text = g_string_free(text, FALSE);
    }
    cr_assert_gt(edits, 0, "the source has no \"%s\"", from);
    g_autoptr(GError) error = NULL;
    g_autoptr(HkRig) rig = hk_rig_load(unit, &error);
    cr_assert_not_null(rig, "%s", error->message);
    expect_failure(rig, message);
}

Test(box_verify, a_routine_that_keeps_boxes_wholly_past_255_in_sparse_frames_alone_is_found)
{
    expect_edit_found("cmp #OURS_HIT_HIDDEN_X", "clc", "off the screen");
}

Test(box_verify, a_routine_that_hides_a_full_list_is_found)
{
    expect_edit_found("stx ours_vs_theirs_full", "nop", "list of 10");
}

Test(box_verify, a_routine_that_never_returns_is_found)
{
    expect_edit_found("\nours_vs_theirs_pair:", "\nours_vs_theirs_pair:\n        pla", "pair does not return");
}
