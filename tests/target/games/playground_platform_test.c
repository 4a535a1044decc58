/* The playground under gravity. */
#include "editor/playground/cast.h"
#include "tests/support/playing.h"

TestSuite(playground_platform, .timeout = 240);

enum { COLUMNS = 32, ROWS = 12, SIDE = 16 };

/* The hero is 16x16, with its origin at the top left, and starts at column 2. */
static HkProject *make_level(void)
{
    static const char *const rows[ROWS] = {
        [5] = "    -T-                         ",  [6] = "     H                          ",
        [7] = "     H                          ",  [8] = "  -  H         #                ",
        [9] = "     H             /###         ",  [10] = "################################",
        [11] = "################################",
    };
    HkProject *project = test_project(
        "{'hitkit': 1, 'sprites': [{'name': 'hero', 'size': [16, 16], 'poses': ["
        "{'animation': 'walk', 'frames': [{'boxes': {'body': {'x': 0, 'y': 0, 'w': 16, 'h': 16}}}]},"
        "{'animation': 'jump', 'frames': [{'boxes': {'body': {'x': 0, 'y': 0, 'w': 16, 'h': 16}}}]},"
        "{'animation': 'idle', 'frames': [{'boxes': {'body': {'x': 0, 'y': 0, 'w': 16, 'h': 16}}}]}]}],"
        "'maps': [{'name': 'level', 'cell': 16, 'size': [32, 12], 'flags': ['ladder'], 'bind': {'cells': 'room'},"
        "'tiles': {'23': ['solid'], '2f': ['solid'], '2d': ['one_way'], '48': ['ladder'], '54': ['ladder', 'one_way']},"
        "'shapes': {'2f': {'floor': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}}}]}");
    uint8_t cells[ROWS][COLUMNS] = {0};
    for (int row = 0; row < ROWS; row++) {
        if (rows[row])
            memcpy(cells[row], rows[row], COLUMNS);
    }
    HkMap *map = project->maps->pdata[0];
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new(cells, sizeof cells);
    hk_map_add_object(map, "start", 2 * SIDE, 9 * SIDE);
    return project;
}

static void set_cell(HkProject *project, int column, int row, char tile)
{
    HkMap *map = project->maps->pdata[0];
    GByteArray *cells = g_bytes_unref_to_array(map->cells);
    cells->data[row * map->width + column] = (uint8_t)tile;
    map->cells = g_byte_array_free_to_bytes(cells);
}

/* The top of a hero who stands on this row. */
static int on_row(int row)
{
    return (row - 1) * SIDE;
}

Test(playground_platform, a_jump_rises_52_pixels_lands_on_a_one_way_floor_and_down_drops_through_it)
{
    g_autoptr(HkProject) project = make_level();
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        test_script(session, "expect slot_y == %d\nexpect slot_frame == 2\nhold a", on_row(10));
        int highest = G_MAXINT;
        for (int frame = 0; frame < 60; frame++) {
            hk_session_run(session, 1);
            highest = MIN(highest, test_peek(session, "slot_y"));
            cr_assert(frame != 10 || test_peek(session, "slot_frame") == 1, "the jump's frame");
        }
        /* 5 + 4.75 + ... + 0.25 is 52.5, and a position's whole part is rounded down. */
        cr_assert_eq(highest, on_row(10) - 53);
        test_script(session, "expect slot_y == %d\nrelease a\nwait 2\nhold down\nhold a\nwait 40\nexpect slot_y == %d",
                    on_row(8), on_row(10));
        test_script(session, "release a\nrelease down\nwait 2\nhold a\nwait 3\nrelease a\nwait 40\nexpect slot_y == %d",
                    on_row(10));
    }
}

Test(playground_platform, a_ladder_is_climbed_stood_on_and_climbed_down)
{
    g_autoptr(HkProject) project = make_level();
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        test_script(session, "hold up\nwait 5\nexpect slot_y == %d\nrelease up", on_row(10));
        test_script(session, "hold right\nwait 32\nexpect slot_x == %d\nexpect slot_frame == 0\nrelease right",
                    5 * SIDE);
        test_script(session, "hold up\nwait 30\nrelease up\nwait 20\nexpect slot_y == %d", on_row(10) - 30);
        test_script(session, "hold up\nwait 80\nrelease up\nwait 10\nexpect slot_y == %d\nexpect slot_frame == 2",
                    on_row(5));
        test_script(session, "hold down\nwait 40\nexpect slot_y == %d\nwait 60\nexpect slot_y == %d\nexpect agreement",
                    on_row(5) + 40, on_row(10));
    }
}

Test(playground_platform, a_bound_map_with_an_origin_and_masks_is_run_through_at_full_speed_and_a_fall_starts_again)
{
    g_autoptr(HkProject) project = make_level();
    HkMap *map = project->maps->pdata[0];
    ((HkMapObject *)map->objects->pdata[0])->y += map->origin_y = 24;
    memcpy(map->flag_bits, (uint8_t[]){0x80, 0x40, 0x01}, 3);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        /* 200 frames at 1.5 pixels end on top of the slope. */
        test_script(session, "hold right\nwait 200\nexpect slot_x_hi == 1\nexpect slot_x == %d\nexpect slot_y == %d",
                    2 * SIDE + 300 - 256, 24 + on_row(9));
        test_script(session,
                    "until slot_x_hi == 2 200\nrelease right\nuntil slot_x_hi == 0 200\nwait 30\n"
                    "expect slot_x == %d\nexpect slot_y == %d\nexpect agreement",
                    2 * SIDE, 24 + on_row(10));
    }
}

Test(playground_platform, a_flag_that_the_masks_leave_out_is_not_met_and_does_not_choose_the_mode)
{
    g_autoptr(HkProject) project = make_level();
    HkMap *map = project->maps->pdata[0];
    map->flag_bits[0] = 0x80;
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        test_script(session, "hold a\nwait 70\nrelease a\nexpect slot_y == %d", on_row(10));
        test_script(session,
                    "hold right\nwait 32\nrelease right\nhold up\nwait 30\nexpect slot_x == %d\nexpect slot_y == %d",
                    5 * SIDE, on_row(10));
    }
    const HkSprite *hero = project->sprites->pdata[0];
    g_ptr_array_set_size(hero->poses, 1);
    ((HkPose *)hero->poses->pdata[0])->direction = HK_DIRECTION_DOWN;
    hk_map_set_shape(map, '/', NULL);
    cr_assert_eq(hk_cast_usual_mode(project), HK_PLAY_TOP_DOWN);
}

Test(playground_platform, a_map_whose_flags_only_the_game_has_says_so)
{
    g_autoptr(HkProject) project = make_level();
    HkMap *map = project->maps->pdata[0];
    map->bound_flags = g_strdup("kinds");
    g_autoptr(HkSession) painted = test_play_project(project, HK_TARGET_NES, NULL);
    test_script(painted, "expect slot_y == %d", on_row(10));
    memset(map->tile_flags, 0, sizeof map->tile_flags);
    g_autoptr(HkSession) blank = test_play_project(project, HK_TARGET_NES, "the game keeps its flags");
}

static void swap_in(HkSession *session, HkLaunch **running, const HkProject *project)
{
    HkLaunch *edited = hk_launch_build(project, (*running)->target, NULL);
    cr_assert(hk_launch_swap(*running, edited, session->machine));
    g_autoptr(HkGame) game = hk_game_new("edited", session->game->kind, edited->rom, edited->symbols, edited->project);
    hk_session_change_game(session, game);
    hk_launch_free(*running);
    *running = edited;
    hk_session_run(session, 20);
}

Test(playground_platform, a_painted_wall_reaches_the_running_game_and_one_that_buries_the_player_starts_again)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = make_level();
        g_autoptr(HkLaunch) running = hk_launch_build(project, target, NULL);
        g_autoptr(HkSession) session = test_play_launch(running);
        test_script(session, "wait 25\nhold right\nwait 32\nrelease right");
        int sky = test_pixel(session, 7 * SIDE + 4, 9 * SIDE + 4);
        set_cell(project, 7, 9, '#');
        swap_in(session, &running, project);
        cr_assert_neq(test_pixel(session, 7 * SIDE + 4, 9 * SIDE + 4), sky);
        test_script(session, "expect slot_x == %d\nhold right\nwait 30\nexpect slot_x == %d\nrelease right", 5 * SIDE,
                    6 * SIDE);
        set_cell(project, 6, 9, '#');
        swap_in(session, &running, project);
        test_script(session, "expect slot_x == %d", 2 * SIDE);

        project->play.mode = HK_PLAY_TOP_DOWN;
        g_autoptr(HkLaunch) other = hk_launch_build(project, target, NULL);
        cr_assert_not(hk_launch_swap(running, other, session->machine));
    }
}

Test(playground_platform, the_usual_mode_follows_from_the_tiles_and_the_player)
{
    g_autoptr(HkProject) project = make_level();
    HkMap *map = project->maps->pdata[0];
    const HkSprite *hero = project->sprites->pdata[0];
    g_ptr_array_set_size(hero->poses, 1);
    ((HkPose *)hero->poses->pdata[0])->direction = HK_DIRECTION_DOWN;
    cr_assert_eq(hk_cast_usual_mode(project), HK_PLAY_PLATFORM, "ladders");
    map->tile_flags['-'] = map->tile_flags['H'] = map->tile_flags['T'] = 0;
    hk_map_set_shape(map, '/', NULL);
    cr_assert_eq(hk_cast_usual_mode(project), HK_PLAY_TOP_DOWN, "a player who faces down");
    ((HkPose *)hero->poses->pdata[0])->direction = HK_DIRECTION_RIGHT;
    cr_assert_eq(hk_cast_usual_mode(project), HK_PLAY_PLATFORM, "ground under an open sky");
    for (int column = 0; column < COLUMNS; column++)
        set_cell(project, column, 0, '#');
    cr_assert_eq(hk_cast_usual_mode(project), HK_PLAY_TOP_DOWN, "walls all round");
    for (int column = 0; column < COLUMNS; column++) {
        set_cell(project, column, 0, ' ');
        set_cell(project, column, ROWS - 1, ' ');
    }
    cr_assert_eq(hk_cast_usual_mode(project), HK_PLAY_PLATFORM, "ground that is not in the last row");
}

Test(playground_platform, without_a_start_the_first_sprite_with_art_stands_on_the_ground)
{
    g_autoptr(HkProject) project = make_level();
    g_ptr_array_set_size(((HkMap *)project->maps->pdata[0])->objects, 0);
    HkSprite *drawn = hk_project_add_sprite(project, "drawn", 8, 24);
    uint8_t pixels[8 * 24];
    hk_pose_add_frame(hk_sprite_add_pose(drawn, NULL, HK_DIRECTION_NONE))->pixels =
        g_bytes_new(memset(pixels, 1, sizeof pixels), sizeof pixels);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        test_script(session, "expect slot_y == %d", 10 * SIDE - 24);
        cr_assert_eq(test_pixel(session, test_peek(session, "slot_x") + 4, 10 * SIDE - 20), drawn->palette[target][1]);
    }
}

Test(playground_platform, of_too_many_sprites_those_that_the_map_places_are_shown)
{
    g_autoptr(HkProject) project = make_level();
    for (char name[] = "a"; *name <= 'h'; (*name)++)
        hk_pose_add_frame(hk_sprite_add_pose(hk_project_add_sprite(project, name, 8, 8), NULL, HK_DIRECTION_NONE));
    hk_map_add_object(project->maps->pdata[0], "h", 200, 50);
    g_autoptr(HkSession) session = test_play_project(project, HK_TARGET_NES, "the last 1 are left out");
    test_script(session, "expect others_x == 200\nexpect others_y == 50");
}

Test(playground_platform, maps_of_extreme_sizes_run_and_say_what_they_lack)
{
    static const struct {
        const char *keys, *warning;
    } maps[] = {
        {"'cell': 8, 'size': [1, 1]", "has nothing to stand on"},
        {"'cell': 16, 'size': [3, 3], 'tiles': {'00': ['solid']}, 'outside': ['solid']", "has no room in it"},
        {"'cell': 16, 'size': [16, 15], 'outside': ['solid']", "the game keeps its cells"},
        {"'cell': 8, 'size': [4096, 4], 'outside': ['one_way']", "of rows 0 to 3."},
        {"'cell': 8, 'size': [4096, 4], 'origin': [255, 255], 'outside': ['one_way']", "of rows 0 to 3."},
        {"'cell': 8, 'size': [2, 2], 'origin': [-255, -255]", "has nothing to stand on"},
        {"'cell': 16, 'size': [2, 254], 'origin': [0, 255], 'outside': ['solid']", "of rows 16 to 253."},
        {"'cell': 16, 'size': [2, 4096], 'outside': ['solid']", "columns 0 to 1 of rows 3842 to 4095."},
    };
    for (size_t run = 0; run < HK_TARGET_COUNT * G_N_ELEMENTS(maps); run++) {
        g_autofree char *json = g_strdup_printf(
            "{'hitkit': 1, 'maps': [{'name': 'm', %s, 'bind': {'cells': 'room'}}], 'play': {'mode': 'platform'}}",
            maps[run / HK_TARGET_COUNT].keys);
        g_autoptr(HkProject) project = test_project(json);
        g_autoptr(HkSession) session =
            test_play_project(project, run % HK_TARGET_COUNT, maps[run / HK_TARGET_COUNT].warning);
        test_script(session, "hold left\nuntil slot_way == 3 30\nwait 30\nexpect agreement");
    }
}

Test(playground_platform, a_player_whose_boxes_lie_too_far_apart_walks_by_its_canvas)
{
    g_autoptr(HkProject) project = make_level();
    const HkPose *jump = ((HkSprite *)project->sprites->pdata[0])->poses->pdata[1];
    hk_frame_set_box(jump->frames->pdata[0], "body", (HkBox){100, 0, 100, 16});
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, "so it walks by its canvas");
        test_script(session, "hold a\nwait 60\nexpect slot_x == %d\nexpect slot_y == %d", 2 * SIDE, on_row(8));
    }
}
