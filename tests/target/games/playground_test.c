#include "tests/support/nestopia.h"
#include "tests/support/openmsx.h"
#include "tests/support/playing.h"

TestSuite(playground, .timeout = 240);

#define BOXED(name, w, h)                                                                                              \
    "{'name': '" name "', 'size': [" #w ", " #h "], 'poses': [{'frames': [{'boxes': {'hit': {'x': 0, 'y': 0, 'w': " #w \
    ", 'h': " #h "}}}]}]}"

static const char three_boxes[] =
    "{'hitkit': 1, 'sprites': [" BOXED("hero", 16, 16) "," BOXED("rock", 16, 16) "," BOXED("pip", 8, 8) "]}";

/* The hero covers 72..87 and the rock 168..183, so the 81st step to the right is the first to touch. */
Test(playground, boxes_alone_can_be_steered_fired_and_met)
{
    g_autoptr(HkProject) project = test_project(three_boxes);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        int calm = test_pixel(session, 10, 10);
        cr_assert_neq(test_pixel(session, 72, 88), calm, "the hero's outline");
        test_script(session,
                    "hold a\nuntil shot_hits == 1 40\nexpect shots_frame+0 == 255\nwait 20\nhold right\nwait 80\n"
                    "expect touching == 0\nwait 1\nexpect touching == 1\nwait 2\nexpect agreement");
        cr_assert_neq(test_pixel(session, 10, 10), calm);
        test_script(session, "wait 200\nexpect slot_x == 240");
        cr_assert_eq(session->warnings->len, 0, "%s", (char *)session->warnings->pdata[0]);
    }
}

Test(playground, the_player_walks_a_map_wider_than_the_screen_and_stops_flush_at_a_wall)
{
    g_autoptr(HkProject) project = test_project(three_boxes);
    HkMap *map = hk_project_add_map(project, "hall", 16, 40, 12);
    uint8_t cells[12][40] = {0};
    for (int y = 0; y < 12; y++)
        cells[y][20] = 1;
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new(cells, sizeof cells);
    map->tile_flags[1] = HK_TILE_SOLID;
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        test_script(session, "hold right\nwait 300\nexpect slot_x_hi == 1\nexpect slot_x == %d", 20 * 16 - 16 - 256);
        /* The hero is in the middle of the picture. */
        cr_assert_neq(test_pixel(session, 136, 20), test_pixel(session, 135, 20), "the wall");
        cr_assert_neq(test_pixel(session, 135, 95), test_pixel(session, 10, 10), "the hero's right edge");
    }
}

Test(playground, the_backdrop_hides_no_sprite_whatever_its_colour)
{
    g_autoptr(HkProject) project = test_project(three_boxes);
    HkSprite *hero = project->sprites->pdata[0];
    uint8_t pixels[16 * 16];
    memset(pixels, 1, sizeof pixels);
    ((HkFrame *)((HkPose *)hero->poses->pdata[0])->frames->pdata[0])->pixels = g_bytes_new(pixels, sizeof pixels);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) before = test_play_project(project, target, NULL);
        int backdrop = test_pixel(before, 10, 10);
        hero->palette[target][1] = (uint8_t)backdrop;
        g_autoptr(HkSession) after = test_play_project(project, target, NULL);
        cr_assert_eq(test_pixel(after, 80, 96), backdrop, "the hero");
        cr_assert_neq(test_pixel(after, 10, 10), backdrop);
    }
}

Test(playground, a_project_with_nothing_in_it_runs)
{
    g_autoptr(HkProject) project = hk_project_new();
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        test_script(session, "hold up\nwait 8\nexpect slot_y == 80");
    }
}

Test(playground, a_project_too_large_for_the_machine_runs_and_says_what_was_left_out)
{
    g_autoptr(HkProject) project = test_project(three_boxes);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    HkPose *giant = hk_sprite_add_pose(hk_project_add_sprite(project, "giant", 128, 128), NULL, HK_DIRECTION_NONE);
    HkPose *crowd = hk_sprite_add_pose(hk_project_add_sprite(project, "crowd", 16, 16), NULL, HK_DIRECTION_NONE);
    for (int i = 0; i < 401; i++) {
        size_t size = i == 0 ? 128 * 128 : 16 * 16;
        uint8_t *pixels = g_malloc(size);
        for (size_t j = 0; j < size; j++)
            pixels[j] = g_rand_boolean(random) ? 15 : 0;
        HkFrame *frame = hk_pose_add_frame(i == 0 ? giant : crowd);
        frame->pixels = g_bytes_new_take(pixels, size);
        hk_frame_set_box(frame, "body", (HkBox){0, 0, i == 0 ? 200 : 1 + i % 16, 16});
    }
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, "giant: 1 of its frames need more sprites");
        test_script(session, "hold a\nuntil shot_hits == 1 60");
    }
}

Test(playground, a_saved_playground_plays_in_nestopia_and_openmsx)
{
    g_autoptr(HkProject) project = test_project(three_boxes);
    g_autoptr(HkSession) msx = test_play_project(project, HK_TARGET_MSX, NULL);
    test_write_bytes("play.rom", g_bytes_get_data(msx->game->rom, NULL), g_bytes_get_size(msx->game->rom));
    g_autofree char *script = g_strdup_printf("wait 30; hold SPACE; wait 60; hold RIGHT; wait 85; print %d; print %d",
                                              test_address(msx, "shot_hits"), test_address(msx, "touching"));
    g_autofree char *output = openmsx_run((OpenMsx){.rom = "play.rom"}, script);
    cr_assert_str_eq(output, "01\n01\n");

    g_autoptr(HkSession) nes = test_play_project(project, HK_TARGET_NES, NULL);
    test_write_bytes("play.nes", g_bytes_get_data(nes->game->rom, NULL), g_bytes_get_size(nes->game->rom));
    g_autofree char *path = test_scratch_path("play.nes");
    g_autoptr(Nestopia) nestopia = nestopia_open(path);
    cr_assert_not_null(nestopia);
    nestopia_run(nestopia, 30);
    nestopia_set_pad(nestopia, 0, HK_PAD_A | HK_PAD_RIGHT);
    nestopia_run(nestopia, 85);
    cr_assert_eq(nestopia_ram(nestopia)[test_address(nes, "shot_hits")], 1);
    cr_assert_eq(nestopia_ram(nestopia)[test_address(nes, "touching")], 1);
}
