/* Faults that other collision code has been reported for, asked of every routine on both CPUs. */
#include "tests/target/boxes/projects.h"

TestSuite(box_cases, .timeout = 300);

typedef struct {
    HkSlot a, b;
    bool hit;
} Case;

/* The case is in the last slot of each group, and the other slots are as hk_init left them. */
static void expect_case(HkRig *rig, const HkProject *project, Case of)
{
    const HkGroup *a = project->groups->pdata[0];
    const HkGroup *b = project->groups->pdata[1];
    hk_rig_set_slot(rig, a, a->slots - 1, of.a);
    hk_rig_set_slot(rig, b, b->slots - 1, of.b);
    HkHitList frame, scan;
    bool pair;
    cr_assert_gt(hk_rig_frame(rig, 0, &frame), 0);
    cr_assert_gt(hk_rig_place(rig, 0), 0);
    cr_assert_gt(hk_rig_scan(rig, 0, a->slots - 1, &scan), 0);
    cr_assert_gt(hk_rig_pair(rig, 0, a->slots - 1, b->slots - 1, &pair), 0);
    cr_assert(frame.count == of.hit && scan.count == of.hit && pair == of.hit,
              "%s, %d slots, (%d,%d) against (%d,%d): frame %d, scan %d, pair %d", hk_rig_unit(rig)->target->cpu,
              b->slots, of.a.x, of.a.y, of.b.x, of.b.y, frame.count, scan.count, pair);
}

/* Takes the project over, and tries it with groups of several sizes. */
static void expect_cases(HkProject *taken, const Case *cases, size_t count)
{
    static const int slots[][2] = {{1, 1}, {1, 6}, {8, 16}};
    g_autoptr(HkProject) project = taken;
    ((HkCheck *)project->checks->pdata[0])->max_hits = 0;
    for (size_t size = 0; size < G_N_ELEMENTS(slots); size++) {
        for (int side = 0; side < 2; side++)
            ((HkGroup *)project->groups->pdata[side])->slots = slots[size][side];
        for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
            g_autoptr(HkRig) rig = test_box_rig(project, target);
            for (size_t i = 0; i < count; i++)
                expect_case(rig, project, cases[i]);
        }
    }
}

#define EXPECT(project, ...)                                                                                           \
    expect_cases(project, (const Case[]){__VA_ARGS__}, sizeof((const Case[]){__VA_ARGS__}) / sizeof(Case))

static HkProject *two(HkBox a, HkBox b)
{
    return test_two_box_project(a, 1, b, 1, HK_BUILD_FAST);
}

static Case across(int a, int b, bool hit)
{
    return (Case){{a, 50, .frame = 0}, {b, 50, .frame = 0}, hit};
}

static const HkBox eight = {0, 0, 8, 8};

Test(box_cases, an_edge_sum_past_255_is_cut_off_and_does_not_wrap)
{
    EXPECT(two((HkBox){3, 0, 10, 8}, eight), across(250, 248, true), across(250, 0, false));
}

Test(box_cases, two_boxes_that_both_reach_the_right_edge_hit)
{
    const HkBox sixteen = {0, 0, 16, 16};
    EXPECT(two(sixteen, sixteen), across(244, 240, true), across(240, 244, true));
}

Test(box_cases, the_screen_is_not_a_loop)
{
    EXPECT(two(eight, eight), across(2, 252, false), across(252, 2, false));
}

Test(box_cases, a_box_that_ends_on_column_255_still_hits)
{
    EXPECT(two(eight, (HkBox){0, 0, 4, 8}), across(248, 250, true));
}

Test(box_cases, boxes_that_only_touch_miss)
{
    EXPECT(two(eight, eight), across(148, 156, false), across(149, 156, true), across(156, 148, false));
}

Test(box_cases, one_shared_column_is_a_hit)
{
    EXPECT(two(eight, eight), {{50, 50, .frame = 0}, {57, 54, .frame = 0}, true},
           {{50, 50, .frame = 0}, {58, 54, .frame = 0}, false});
}

Test(box_cases, boxes_that_overlap_only_outside_the_screen_miss)
{
    const HkBox beyond = {10, 0, 8, 8}, before = {-12, 0, 8, 8};
    EXPECT(two(beyond, beyond), across(250, 250, false), across(245, 246, false), across(245, 245, true));
    EXPECT(two(before, before), across(4, 4, false), across(5, 4, false), across(5, 5, true));
}

Test(box_cases, a_mirrored_pose_mirrors_its_box)
{
    HkProject *project = two((HkBox){10, 0, 6, 8}, (HkBox){0, 0, 1, 1});
    HkSprite *sprite = project->sprites->pdata[0];
    sprite->width = 16;
    ((HkPose *)sprite->poses->pdata[0])->direction = HK_DIRECTION_RIGHT;
    hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    const HkSlot right = {100, 50, .frame = 0}, left = {100, 50, .frame = 1};
    EXPECT(project, {right, {110, 50, .frame = 0}, true}, {right, {105, 50, .frame = 0}, false},
           {left, {100, 50, .frame = 0}, true}, {left, {105, 50, .frame = 0}, true},
           {left, {106, 50, .frame = 0}, false}, {left, {110, 50, .frame = 0}, false});
}

Test(box_cases, a_ducking_frame_shrinks_the_box_and_a_frame_without_one_hits_nothing)
{
    HkProject *project = hk_project_new();
    test_add_box_group(project, "ours", 1, (const HkBox[]){{0, 0, 8, 32}, {0, 16, 8, 16}, {0}}, 3);
    test_add_box_group(project, "theirs", 1, (const HkBox[]){{0, 8, 8, 2}}, 1);
    hk_project_add_check(project, "ours", "hit", "theirs", "hit");
    const HkSlot shot = {40, 60, .frame = 0};
    EXPECT(project, {{40, 60, .frame = 0}, shot, true}, {{40, 60, .frame = 1}, shot, false},
           {{40, 60, .frame = 2}, shot, false}, {{40, 60, .frame = HK_DEFAULT_EMPTY}, shot, false});
}
