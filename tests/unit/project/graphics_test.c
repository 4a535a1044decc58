#include "sdk/export/graphics.h"
#include "tests/unit/project/lowered.h"

/* A sprite whose only pixels are `row`, at the start of its top row; a left pose mirrors it. */
static HkProject *project_with(int width, int height, const char *row, HkTargetId target)
{
    HkProject *project = hk_project_new();
    HkSprite *sprite = hk_project_add_sprite(project, "s", width, height);
    uint8_t *pixels = g_malloc0((size_t)width * (size_t)height);
    for (int x = 0; row[x]; x++)
        pixels[x] = row[x] == '.' ? 0 : (uint8_t)g_ascii_xdigit_value(row[x]);
    hk_pose_add_frame(hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_RIGHT))->pixels =
        g_bytes_new_take(pixels, (size_t)width * (size_t)height);
    hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    project->export_options.format = HK_FORMAT_JSON;
    project->export_options.parts = HK_PART_GRAPHICS;
    project->export_options.target = target;
    return project;
}

Test(graphics, chr_has_a_plane_for_each_bit_and_mirrored_tiles_change_places)
{
    g_autoptr(HkProject) project = project_with(16, 8, "123.....3", HK_TARGET_NES);
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "hk_patterns", "160,0,0,0,0,0,0,0,96,0,0,0,0,0,0,0,128,0,0,0,0,0,0,0,128,0,0,0,0,0,0,0");
    assert_item(unit, "s_metasprites", "0,0,0,0,8,0,1,0,128,8,0,0,64,0,0,1,64,128");
    assert_item(unit, "s_start_lo", "0,9");
}

Test(graphics, a_fourth_nes_colour_is_another_sprite_and_a_thirteenth_is_refused)
{
    g_autoptr(HkProject) project = project_with(8, 8, "1234", HK_TARGET_NES);
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "s_metasprites", "0,0,0,0,0,0,1,1,128,0,0,0,64,0,0,1,65,128");
    g_autoptr(HkProject) bad = project_with(8, 8, "d", HK_TARGET_NES);
    assert_refused(bad, "s, right, frame 0: it uses colour d");
}

Test(graphics, each_tms_colour_is_a_layer_and_a_large_pattern_goes_down_its_left_half_first)
{
    g_autoptr(HkProject) project = project_with(16, 16, "f8.......f", HK_TARGET_MSX);
    g_ptr_array_remove_index(((HkSprite *)project->sprites->pdata[0])->poses, 1);
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "HK_LARGE_SPRITES", "1");
    assert_item(unit, "s_metasprites", "0,0,0,8,0,0,4,15,128");
    const int expected[64] = {[0] = 0x40, [32] = 0x80, [48] = 0x40};
    const GArray *patterns = hk_unit_find(unit, "hk_patterns")->values;
    cr_assert_eq(patterns->len, 64);
    cr_assert_arr_eq(patterns->data, expected, sizeof expected);
}

Test(graphics, advice_counts_colours_sprites_and_the_busiest_line)
{
    g_autoptr(HkProject) project = project_with(24, 8, "12......12......1", HK_TARGET_MSX);
    project->export_options.sprite_size[HK_TARGET_MSX] = HK_SPRITE_SIZE_SMALL;
    g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[0]);
    g_autoptr(HkGraphics) graphics = hk_graphics_new(project, &project->export_options, HK_TARGET_MSX);
    HkFrameAdvice advice = hk_graphics_advise(graphics, &g_array_index(views, HkFrameView, 0));
    cr_assert(advice.colours == 2 && advice.hardware_sprites == 5 && advice.busiest_line == 5);
    cr_assert_eq(graphics->patterns->len, 16, "two different patterns");
}

Test(graphics, advice_counts_a_shared_colour_once_and_a_transparent_one_never)
{
    g_autoptr(HkProject) project = project_with(8, 8, "1234", HK_TARGET_MSX);
    HkSprite *sprite = project->sprites->pdata[0];
    memcpy(sprite->palette[HK_TARGET_MSX] + 1, (uint8_t[]){6, 15, 6, 0}, 4);
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    g_autoptr(HkGraphics) graphics = hk_graphics_new(project, &project->export_options, HK_TARGET_MSX);
    HkFrameAdvice advice = hk_graphics_advise(graphics, &g_array_index(views, HkFrameView, 0));
    cr_assert(advice.colours == 2 && advice.hardware_sprites == 2);
}

Test(graphics, a_tileset_is_background_and_warns_when_a_row_has_a_third_tms_colour)
{
    g_autoptr(HkProject) project = project_with(8, 8, "44444ffe", HK_TARGET_MSX);
    g_ptr_array_remove_index(((HkSprite *)project->sprites->pdata[0])->poses, 1);
    hk_project_add_map(project, "m", 8, 1, 1)->tileset = g_strdup("s");
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "s_bg_patterns", "7,0,0,0,0,0,0,0");
    assert_item(unit, "s_bg_colours", "244,0,0,0,0,0,0,0");
    cr_assert_null(hk_unit_find(unit, "s_metasprites"));
    test_assert_contains(unit->warnings->pdata[0], "s, right, frame 0: some colours were changed");
}

Test(graphics, a_tileset_warns_once_it_has_more_tiles_than_a_name_table_can_number)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = hk_project_new();
        project->export_options.format = HK_FORMAT_C;
        project->export_options.target = target;
        project->export_options.parts = HK_PART_GRAPHICS;
        HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "s", 16, 16), NULL, HK_DIRECTION_NONE);
        hk_project_add_map(project, "m", 16, 1, 1)->tileset = g_strdup("s");
        for (int i = 0; i < 256 / 4; i++)
            hk_pose_add_frame(pose);
        g_autoptr(HkUnit) full = lowered(project);
        cr_assert_eq(full->warnings->len, 0);
        hk_pose_add_frame(pose);
        g_autoptr(HkUnit) over = lowered(project);
        cr_assert_eq(over->warnings->len, 1);
        test_assert_contains(over->warnings->pdata[0], "s: its 65 frames make 260 background tiles");
    }
}
