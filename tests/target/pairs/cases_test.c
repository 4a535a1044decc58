/* Worked cases, whose answers come from the rule, run on both CPUs. */
#include "editor/proof/stage.h"
#include "tests/target/pairs/shapes.h"

TestSuite(pairs_cases, .timeout = 300);

enum { SIDE = 16 };

/* A group of one slot, whose sprite of the same name has no frames yet. Returns their pose. */
static HkPose *add_group(HkProject *project, const char *name)
{
    g_ptr_array_add(hk_project_add_group(project, name, 1)->sprites, g_strdup(name));
    return hk_sprite_add_pose(hk_project_add_sprite(project, name, SIDE, SIDE), NULL, HK_DIRECTION_RIGHT);
}

/* A frame with the box "body". `dot` is its one drawn pixel, counted by rows, or HK_UNSET for no art. */
static void add_frame(HkPose *pose, HkBox box, int dot)
{
    HkFrame *frame = hk_pose_add_frame(pose);
    hk_frame_set_box(frame, "body", box);
    if (dot == HK_UNSET)
        return;
    uint8_t pixels[SIDE * SIDE] = {0};
    pixels[dot] = 2;
    frame->pixels = g_bytes_new(pixels, sizeof pixels);
}

static HkProject *duel(HkBox p, int p_dot, HkBox q, int q_dot, unsigned use)
{
    HkProject *project = hk_project_new();
    add_frame(add_group(project, "p"), p, p_dot);
    add_frame(add_group(project, "q"), q, q_dot);
    hk_project_add_check(project, "p", "body", "q", "body")->use = use;
    return project;
}

static void put(HkRig *rig, const char *group, HkSlot slot)
{
    hk_rig_set_slot(rig, hk_project_find_group(hk_rig_unit(rig)->project, group), 0, slot);
}

static bool ask(HkRig *rig, const char *routine, HkStep step)
{
    return hk_rig_ask(rig, "p_vs_q", routine, (HkArguments){.step = step}).carry;
}

Test(pairs_cases, a_fast_bullet_cannot_skip_a_thin_target)
{
    g_autoptr(HkProject) project = duel((HkBox){0, 0, 2, 2}, HK_UNSET, (HkBox){0, 0, 1, 16}, HK_UNSET, HK_USE_SWEPT);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkRig) rig = shapes_rig(project, target);
        put(rig, "p", (HkSlot){100, 50, .frame = 0});
        put(rig, "q", (HkSlot){111, 50, .frame = 0});
        cr_expect(ask(rig, "swept", (HkStep){40, 8}));
        cr_expect(hk_rig_get_step(rig).dx == 10 && hk_rig_get_step(rig).dy == 2);
        cr_expect_not(ask(rig, "swept", (HkStep){9, 0}));
        cr_expect_not(ask(rig, "swept", (HkStep){40, -8}));
    }
}

/* The boxes overlap from 7 pixels apart, but p has only its column 1 drawn, and q its column 0. */
Test(pairs_cases, the_pixel_test_hits_only_where_the_art_does)
{
    g_autoptr(HkProject) project = duel((HkBox){0, 0, 8, 8}, 3 * SIDE + 1, (HkBox){0, 0, 8, 8}, 3 * SIDE, HK_USE_PIXEL);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkRig) rig = shapes_rig(project, target);
        put(rig, "p", (HkSlot){100, 50, .frame = 0});
        for (int apart = -9; apart <= 9; apart++) {
            put(rig, "q", (HkSlot){100 + apart, 50, .frame = 0});
            cr_expect_eq(ask(rig, "pixel", (HkStep){0, 0}), apart == 1);
        }
    }
}

/* Frame n has pixel n drawn, so no two of the 400 have the same mask or the same picture. */
Test(pairs_cases, two_hundred_frames_that_face_both_ways_are_each_tested_and_drawn_as_themselves)
{
    enum { FRAMES = 200 };
    g_autoptr(HkProject) project =
        duel((HkBox){0, 0, SIDE, SIDE}, 0, (HkBox){0, 0, 1, 1}, 0, HK_USE_PIXEL | HK_USE_SWEPT);
    HkSprite *sprite = hk_project_find_sprite(project, "p");
    for (int frame = 1; frame < FRAMES; frame++)
        add_frame(sprite->poses->pdata[0], (HkBox){0, 0, SIDE, SIDE}, frame);
    hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    HkGroup *p = hk_project_find_group(project, "p");
    p->bind[HK_BIND_FACING] = g_strdup("facing");
    p->draw = true;
    g_ptr_array_add(p->point_boxes, g_strdup("body"));
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        project->export_options.sprite_size[target] = HK_SPRITE_SIZE_SMALL;
        g_autoptr(HkRig) rig = shapes_rig(project, target);
        for (int i = 0; i < 2 * FRAMES; i++) {
            int frame = i / 2, left = i % 2, column = left ? SIDE - 1 - frame % SIDE : frame % SIDE;
            put(rig, "p", (HkSlot){100, 50, .frame = frame + left * HK_STATE_LEFT});
            for (int off = 0; off <= 1; off++) {
                put(rig, "q", (HkSlot){100 + column, 50 + frame / SIDE + off, .frame = 0});
                cr_assert_eq(ask(rig, "pixel", (HkStep){0, 0}), !off, "frame %d, left %d", frame, left);
            }
        }
        g_autoptr(GError) error = NULL;
        HkVerification verification = {.rig = rig, .random = 1, .scenes = 600};
        cr_expect(hk_verify(&verification, &error), "%s", error ? error->message : "");
    }
}

Test(pairs_cases, the_zero_page_can_be_cut_down_to_the_pointers)
{
    static const int pointer_bytes[][3] = {{HK_USE_SWEPT, false, 0}, {HK_USE_SWEPT, true, 2}, {HK_USE_PIXEL, true, 4}};
    for (size_t i = 0; i < G_N_ELEMENTS(pointer_bytes); i++) {
        g_autoptr(HkProject) project =
            duel((HkBox){0, 0, 8, 8}, 0, (HkBox){0, 0, 8, 8}, 0, (unsigned)pointer_bytes[i][0]);
        HkGroup *p = hk_project_find_group(project, "p");
        p->draw = p->flicker = pointer_bytes[i][1];
        g_ptr_array_add(p->point_boxes, g_strdup("body"));
        project->export_options.zero_page_bytes = pointer_bytes[i][2];
        g_autoptr(HkRig) rig = shapes_rig(project, HK_TARGET_NES);
        cr_expect_eq(hk_rig_footprint(rig).zero_page, pointer_bytes[i][2]);
        cr_expect(hk_verify(&(HkVerification){.rig = rig, .random = 1, .scenes = 200}, NULL));
    }
}
