/* The playground's picture of a map, against the map's art. */
#include "editor/edit/cursor.h"
#include "tests/support/nestopia.h"
#include "tests/support/playing.h"

TestSuite(playground_scenery, .timeout = 240);

enum { TILES = 200 };

/* The hero is an outline in this colour, which no tile has. */
static const int white[] = {[HK_TARGET_NES] = 0x30, [HK_TARGET_MSX] = 15};

/* Each quarter of a tile is one digit of the sub-palette that its number gives; with `noise`, each pixel is. */
static void add_art(HkProject *project, int cell, GRand *random, bool noise)
{
    HkSprite *art = hk_project_add_sprite(project, "art", cell, cell);
    for (int digit = 1; digit <= 12; digit++) {
        art->palette[HK_TARGET_NES][digit] = (uint8_t)(0x10 + digit);
        art->palette[HK_TARGET_MSX][digit] = (uint8_t)(1 + digit);
    }
    HkPose *pose = hk_sprite_add_pose(art, NULL, HK_DIRECTION_NONE);
    for (int tile = 0; tile < TILES; tile++) {
        uint8_t pixels[16 * 16];
        guint32 quarters = g_rand_int(random);
        for (int i = 0; i < cell * cell; i++) {
            guint32 shade = noise ? g_rand_int(random) % 2 : (quarters >> 8 * (i / cell / 8 * 2 + i % cell / 8)) % 3;
            pixels[i] = (uint8_t)(1 + tile % 4 * 3 + (int)shade);
        }
        hk_pose_add_frame(pose)->pixels = g_bytes_new(pixels, (size_t)cell * (size_t)cell);
    }
}

/* Nothing in it is solid. Each 16x16 pixels keep to one sub-palette, as the NES needs. */
static HkProject *make_field(int cell, int width, int height, bool noise)
{
    HkProject *project =
        test_project("{'hitkit': 1, 'sprites': [{'name': 'hero', 'size': [8, 8], 'poses': [{'frames': [{}]}]}]}");
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    add_art(project, cell, random, noise);
    HkMap *map = hk_project_add_map(project, "field", cell, width, height);
    map->tileset = g_strdup("art");
    map->outside = HK_TILE_SOLID;
    GByteArray *cells = g_bytes_unref_to_array(map->cells);
    for (int i = 0; i < width * height; i++) {
        int x = i % width * cell / 16, y = i / width * cell / 16;
        cells->data[i] = (uint8_t)(4 * g_rand_int_range(random, 0, TILES / 4) + (x * x / 3 + y * y / 5 + x * y) % 4);
    }
    map->cells = g_byte_array_free_to_bytes(cells);
    return project;
}

static int peek_word(const HkSession *session, const char *name)
{
    int address = test_address(session, name);
    return hk_session_peek(session, (uint16_t)address) | hk_session_peek(session, (uint16_t)(address + 1)) << 8;
}

/* Runs a frame, whose picture must be the art from the camera on. The playground has the map from `corner` on. */
static HkStep assert_next_picture(HkSession *session, const HkProject *project, HkTargetId target, HkStep corner)
{
    HkStep camera = {(int16_t)peek_word(session, "hk_camera_x"), (int16_t)peek_word(session, "hk_camera_y")};
    hk_session_run(session, 1);
    const HkMap *map = project->maps->pdata[0];
    const HkSprite *art = hk_project_find_sprite(project, "art");
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL), *picture = hk_session_output(session).pixels;
    for (int row = 0; row < hk_target(target)->height; row += row % 8 ? 1 : 7) {
        for (int column = 0; column < HK_PICTURE_WIDTH; column += column % 8 ? 1 : 7) {
            int x = corner.dx + camera.dx + column - map->origin_x, y = corner.dy + camera.dy + row - map->origin_y;
            if (x < 0 || y < 0)
                continue;
            HkFrameView view =
                hk_pose_view(art, art->poses->pdata[0], cells[y / map->cell * map->width + x / map->cell]);
            int shown = picture[row * HK_PICTURE_WIDTH + column];
            if (shown != white[target] &&
                shown != art->palette[target][hk_view_pixel(&view, x % map->cell, y % map->cell)])
                cr_assert_fail("%s, frame %ld: (%d, %d) with the camera at (%d, %d)", session->game->name,
                               session->frame, column, row, camera.dx, camera.dy);
        }
    }
    return camera;
}

Test(playground_scenery, every_picture_is_the_art_while_the_player_runs_and_falls_at_top_speed)
{
    for (int run = 0; run < 4; run++) {
        HkTargetId target = run & 1;
        int cell = run & 2 ? 8 : 16, width = 656 + cell, height = 960 + cell;
        g_autoptr(HkProject) project = make_field(cell, width / cell, height / cell, false);
        project->play.mode = HK_PLAY_PLATFORM;
        hk_map_add_object(project->maps->pdata[0], "hero", 160, 0);
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        HkStep camera = {0};
        for (int frame = 0; frame < 480; frame++) {
            session->input.pads[0] = frame < 300 ? HK_PAD_RIGHT : HK_PAD_LEFT;
            camera = assert_next_picture(session, project, target, (HkStep){0});
            cr_assert(frame != 299 || camera.dx == width - HK_PICTURE_WIDTH, "the camera stops at the right edge");
        }
        cr_assert_eq(camera.dy, height - hk_target(target)->height);
        /* No frame was lost: 300 steps of 1.5 pixels right, and 180 back. */
        cr_assert_eq(test_peek(session, "slot_x") + 256 * test_peek(session, "slot_x_hi"), 160 + 450 - 270);
    }
}

Test(playground_scenery, the_art_lies_at_the_maps_origin_and_the_camera_goes_from_position_0_to_its_far_corner)
{
    static const HkStep origins[] = {{0, 32}, {21, 24}, {-40, -3}, {-255, 255}};
    for (size_t run = 0; run < 4 * G_N_ELEMENTS(origins); run++) {
        HkTargetId target = run & 1;
        HkStep origin = origins[run / 4], camera = {0};
        int cell = run & 2 ? 8 : 16;
        g_autoptr(HkProject) project = make_field(cell, 560 / cell, 272 / cell, false);
        HkMap *map = project->maps->pdata[0];
        map->origin_x = origin.dx;
        map->origin_y = origin.dy;
        hk_map_add_object(map, "start", MAX(origin.dx, 0) + 5, MAX(origin.dy, 0) + 6);
        g_autoptr(HkSession) session = test_play_project(project, target, NULL);
        test_script(session, "expect slot_x == %d\nexpect slot_y == %d", MAX(origin.dx, 0) + 5,
                    (MAX(origin.dy, 0) + 6) % 256);
        camera = assert_next_picture(session, project, target, (HkStep){0});
        /* The MSX's picture moves by whole patterns of the map. */
        cr_assert_eq(camera.dx, target == HK_TARGET_MSX ? -(-origin.dx & 7) : 0);
        session->input.pads[0] = HK_PAD_RIGHT | HK_PAD_DOWN;
        for (int frame = 0; frame < 560; frame++)
            if (frame % 8 == 7)
                camera = assert_next_picture(session, project, target, (HkStep){0});
            else
                hk_session_run(session, 1);
        cr_assert_eq(camera.dx, origin.dx + 560 - HK_PICTURE_WIDTH);
        cr_assert_eq(camera.dy, origin.dy + 272 - hk_target(target)->height);
        test_script(session, "expect slot_x == %d\nexpect slot_y == %d\nexpect agreement", (origin.dx + 560 - 8) % 256,
                    (origin.dy + 272 - 8) % 256);
    }
}

Test(playground_scenery, a_map_that_is_too_large_is_played_round_its_start_and_the_part_is_named)
{
    g_autoptr(HkProject) project = make_field(16, 600, 500, false);
    hk_map_add_object(project->maps->pdata[0], "start", 16 * 590, 16 * 490);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkSession) session = test_play_project(project, target, " to 599 of rows 436 to 499.");
        const HkMap *part = session->game->project->maps->pdata[0];
        cr_assert_geq(part->width * part->height, 8192);
        session->input.pads[0] = HK_PAD_UP | HK_PAD_LEFT;
        for (int frame = 0; frame < 160; frame++)
            assert_next_picture(session, project, target, (HkStep){16 * (600 - part->width), 16 * 436});
    }
}

Test(playground_scenery, art_shows_if_the_tiles_in_use_fit_and_otherwise_flags_and_shapes_do)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkProject) project = make_field(16, 20, 15, true);
        HkMap *map = project->maps->pdata[0];
        uint8_t cells[20 * 15];
        for (int i = 0; i < 20 * 15; i++)
            cells[i] = (uint8_t)(100 + i % 64);
        g_bytes_unref(map->cells);
        map->cells = g_bytes_new(cells, sizeof cells);
        g_autoptr(HkSession) fitting = test_play_project(project, target, NULL);
        assert_next_picture(fitting, project, target, (HkStep){0});

        cells[0] = 1;
        g_bytes_unref(map->cells);
        map->cells = g_bytes_new(cells, sizeof cells);
        map->tile_flags[1] = HK_TILE_SOLID;
        HkTileShape slab;
        memset(slab.top, 10, sizeof slab.top);
        memset(slab.bottom, 16, sizeof slab.bottom);
        hk_map_set_shape(map, 1, &slab);
        g_autoptr(HkSession) plain = test_play_project(project, target, "its art needs 260 different 8x8 patterns");
        cr_assert_eq(test_pixel(plain, 4, 9), test_pixel(plain, 40, 40));
        cr_assert_neq(test_pixel(plain, 4, 10), test_pixel(plain, 40, 40));
    }
}

Test(playground_scenery, nestopia_shows_the_same_scrolled_picture)
{
    g_autoptr(HkProject) project = make_field(16, 48, 40, false);
    project->play.mode = HK_PLAY_PLATFORM;
    hk_map_add_object(project->maps->pdata[0], "start", 300, 0);
    g_autoptr(HkSession) session = test_play_project(project, HK_TARGET_NES, NULL);
    test_write_bytes("play.nes", g_bytes_get_data(session->game->rom, NULL), g_bytes_get_size(session->game->rom));
    g_autofree char *path = test_scratch_path("play.nes");
    g_autoptr(Nestopia) nestopia = nestopia_open(path);
    cr_assert_not_null(nestopia);
    nestopia_run(nestopia, (int)session->frame);
    nestopia_set_pad(nestopia, 0, session->input.pads[0] = HK_PAD_RIGHT);
    nestopia_run(nestopia, 200);
    hk_session_run(session, 200);
    cr_assert_arr_eq(nestopia_picture(nestopia), hk_session_output(session).pixels,
                     (size_t)NESTOPIA_WIDTH * NESTOPIA_HEIGHT);
}
