/* What a list holds by default, what it keeps when it is full, and that no routine spoils another's result. */
#include "editor/proof/cost.h"
#include "tests/target/boxes/projects.h"

TestSuite(box_lists, .timeout = 300);

static const HkBox eight = {0, 0, 8, 8};

/* With no `b_slots`, the group meets itself. */
static HkProject *new_project(int a_slots, int b_slots, HkBuild build)
{
    HkProject *project = hk_project_new();
    project->export_options.build = build;
    test_add_box_group(project, "ours", a_slots, &eight, 1);
    if (b_slots)
        test_add_box_group(project, "theirs", b_slots, &eight, 1);
    hk_project_add_check(project, "ours", "hit", b_slots ? "theirs" : "ours", "hit");
    return project;
}

static void put(HkRig *rig, int group, int first, int last, int x, int y)
{
    for (int slot = first; slot <= last; slot++)
        hk_rig_set_slot(rig, hk_rig_unit(rig)->project->groups->pdata[group], slot, (HkSlot){x, y, .frame = 0});
}

/* Each way round of a target and a build. */
enum { EXPORTS = 2 * HK_TARGET_COUNT };

Test(box_lists, nine_slots_on_one_point_give_all_36_hits)
{
    for (int i = 0; i < EXPORTS; i++) {
        g_autoptr(HkProject) project = new_project(16, 0, (HkBuild)(i % 2));
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2));
        put(rig, 0, 0, 8, 100, 100);
        HkHitList list;
        cr_assert_gt(hk_rig_frame(rig, 0, &list), 0);
        cr_assert_eq(list.count, 9 * 8 / 2);
        cr_assert_not(list.full);
    }
}

Test(box_lists, a_heap_of_more_than_255_hits_hides_no_slot_elsewhere)
{
    for (int i = 0; i < 2 * EXPORTS; i++) {
        g_autoptr(HkProject) project = new_project(40, 40, (HkBuild)(i % 2));
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2 % HK_TARGET_COUNT));
        int lone = i < EXPORTS ? 0 : 39;
        for (int group = 0; group < 2; group++) {
            put(rig, group, 0, 39, 100, 100);
            put(rig, group, lone, lone, 20, 20);
        }
        HkHitList list;
        cr_assert_gt(hk_rig_frame(rig, 0, &list), 0);
        cr_assert(list.full && list.count == HK_MAX_HITS);
        uint64_t a = 0, b = 0;
        for (const HkHit *hit = list.hits; hit < list.hits + list.count; hit++) {
            cr_assert_eq(hit->a == lone, hit->b == lone);
            a |= UINT64_C(1) << hit->a;
            b |= UINT64_C(1) << hit->b;
        }
        cr_assert(a == (UINT64_C(1) << 40) - 1 && b == a);
    }
}

Test(box_lists, exactly_255_hits_are_all_listed_and_not_full)
{
    for (int i = 0; i < EXPORTS; i++) {
        g_autoptr(HkProject) project = new_project(20, 20, (HkBuild)(i % 2));
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2));
        put(rig, 0, 0, 14, 100, 100);
        put(rig, 1, 0, 16, 100, 100);
        HkHitList list;
        cr_assert_gt(hk_rig_frame(rig, 0, &list), 0);
        cr_assert(list.count == 15 * 17 && !list.full);
    }
}

Test(box_lists, placed_boxes_outlast_a_frame_and_the_slots_moving)
{
    for (int i = 0; i < 2 * EXPORTS; i++) {
        g_autoptr(HkProject) project = new_project(16, 0, (HkBuild)(i % 2));
        ((HkGroup *)project->groups->pdata[0])->world = i >= EXPORTS;
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2 % HK_TARGET_COUNT));
        put(rig, 0, 0, 0, 100, 100);
        put(rig, 0, 5, 5, 100, 100);
        cr_assert_gt(hk_rig_place(rig, 0), 0);
        put(rig, 0, 1, 15, 30, 30);
        cr_assert_gt(hk_rig_whole_frame(rig), 0);
        bool was_together, is_together;
        hk_rig_pair(rig, 0, 0, 5, &was_together);
        hk_rig_pair(rig, 0, 1, 5, &is_together);
        cr_assert(was_together && !is_together);
    }
}

Test(box_lists, pair_and_scan_find_nothing_before_the_first_place)
{
    for (int i = 0; i < EXPORTS; i++) {
        g_autoptr(HkProject) project = new_project(3, 40, (HkBuild)(i % 2));
        g_autoptr(HkRig) rig = test_box_rig(project, (HkTargetId)(i / 2));
        bool hit;
        HkHitList list;
        cr_assert_gt(hk_rig_pair(rig, 0, 0, 0, &hit), 0);
        cr_assert_gt(hk_rig_scan(rig, 0, 0, &list), 0);
        cr_assert(!hit && list.count == 0);
    }
}

Test(box_lists, a_lists_stated_ram_is_what_the_export_gives_it)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = new_project(16, 20, HK_BUILD_SMALL);
        HkCheck *check = project->checks->pdata[0];
        check->use = HK_USE_FRAME;
        g_autoptr(HkCost) whole = hk_cost_measure(project, target, HK_DEFAULT_SEED, NULL);
        check->max_hits = 10;
        g_autoptr(HkCost) chosen = hk_cost_measure(project, target, HK_DEFAULT_SEED, NULL);
        cr_assert_eq(chosen->checks[0].list_ram, 2 + 2 * 10);
        cr_assert_eq(whole->checks[0].list_hits, HK_MAX_HITS);
        int scratch = target == HK_TARGET_NES ? 2 : 0;
        cr_assert_eq(whole->checks[0].list_ram - chosen->checks[0].list_ram + scratch,
                     whole->bytes.ram - chosen->bytes.ram);
    }
}
