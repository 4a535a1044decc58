/* The exported _draw routines: against the reference, and against the picture that the video chips make. */
#include "sdk/asm/assemble.h"
#include "sdk/export/graphics.h"
#include "tests/support/playing.h"

#include "cores/machines/bare.h"

TestSuite(drawing, .timeout = 120);

/* A 16x16 sprite with a corner missing, whose origin is near its middle. Frame 1 is its mirror image. */
static HkProject *make_project(bool world)
{
    HkProject *project = hk_project_new();
    HkSprite *sprite = hk_project_add_sprite(project, "kite", 16, 16);
    sprite->origin_x = 7;
    sprite->origin_y = 9;
    uint8_t pixels[16 * 16];
    for (int i = 0; i < 16 * 16; i++)
        pixels[i] = i % 16 + i / 16 < 20 ? 2 + (i % 16 * 3 + i / 16) / 5 % 2 : 0;
    hk_pose_add_frame(hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_RIGHT))->pixels =
        g_bytes_new(pixels, sizeof pixels);
    hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    HkGroup *group = hk_project_add_group(project, "kites", 20);
    g_ptr_array_add(group->sprites, g_strdup("kite"));
    group->draw = true;
    group->world = world;
    return project;
}

static const struct {
    HkBareRun *run;
    HkPlacement placement;
    const char *buffer;
} machines[HK_TARGET_COUNT] = {
    {hk_bare_run_6502,
     {0x8000, 0x300, 0, NULL, "go: jsr hk_draw_begin\n jsr kites_draw\n jsr hk_draw_end\nstop: nop\n"},
     "HK_OAM"},
    {hk_bare_run_z80,
     {0x4000, 0xC000, 0, NULL, "go: call hk_draw_begin\n call kites_draw\n call hk_draw_end\nstop: nop\n"},
     "hk_sprites"},
};

static void set_coordinate(HkBare *bare, const HkAssembly *code, const char *array, int slot, int value)
{
    g_autofree char *high = g_strconcat(array, "_hi", NULL);
    bare->memory[hk_assembly_symbol(code, array) + slot] = (uint8_t)value;
    if (hk_assembly_symbol(code, high) >= 0)
        bare->memory[hk_assembly_symbol(code, high) + slot] = (uint8_t)(value >> 8);
}

/* Half are near where the picture starts or ends on an axis, or where the world does. */
static int pick_position(GRand *random, bool world, int camera)
{
    static const int seams[] = {0, 192, 209, 240, 256, 65536};
    int value =
        camera + (g_rand_boolean(random) ? seams[g_rand_int_range(random, 0, 6)] + g_rand_int_range(random, -18, 18)
                                         : g_rand_int_range(random, -300, 600));
    return value & (world ? 0xFFFF : 0xFF);
}

static void check_against_the_reference(HkTargetId target, bool world, HkSpriteSize size)
{
    g_autoptr(HkProject) project = make_project(world);
    HkExportOptions *options = &project->export_options;
    options->format = target == HK_TARGET_NES ? HK_FORMAT_CA65 : HK_FORMAT_PASMO;
    options->sprite_size[target] = size;
    g_autoptr(GError) error = NULL;
    g_autoptr(HkUnit) unit = hk_unit_lower(project, options, &error);
    g_autoptr(HkAssembly) code = unit ? hk_assemble_unit(unit, &machines[target].placement, &error) : NULL;
    cr_assert_not_null(code, "%s", error->message);
    g_autofree HkBare *bare = g_new0(HkBare, 1);
    memcpy(bare->memory + code->origin, code->bytes->data, code->bytes->len);
    g_autoptr(HkGraphics) graphics = hk_graphics_new(project, options, target);
    g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[0]);
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    int most = hk_target(target)->hardware_sprites, full = 0;
    hk_graphics_cut_all(graphics, project);

    for (int scene = 0; scene < 600; scene++) {
        static const int cameras[] = {0, 5, 300, 65200, 65530};
        int camera[] = {world ? cameras[scene % 5] : 0, world ? cameras[scene / 5 % 5] : 0}, count = 0;
        for (int i = 0; world && i < 4; i++)
            bare->memory[hk_assembly_symbol(code, i < 2 ? "hk_camera_x" : "hk_camera_y") + i % 2] =
                (uint8_t)(camera[i / 2] >> 8 * (i % 2));
        uint8_t expected[HK_MAX_HARDWARE_SPRITES][4];
        for (int slot = 0; slot < 20; slot++) {
            bool crowded = scene % 25 == 0;
            int x = crowded ? 100 : pick_position(random, world, camera[0]),
                y = crowded ? 100 : pick_position(random, world, camera[1]);
            int frame = g_rand_int_range(random, crowded - 1, 2);
            set_coordinate(bare, code, "kites_x", slot, x);
            set_coordinate(bare, code, "kites_y", slot, y);
            bare->memory[hk_assembly_symbol(code, "kites_frame") + slot] = (uint8_t)frame;
            g_autoptr(GArray) pieces =
                frame < 0 ? NULL : hk_graphics_cut(graphics, &g_array_index(views, HkFrameView, frame), NULL);
            for (guint i = 0; pieces && i < pieces->len && count < most; i++) {
                HkPiece piece = g_array_index(pieces, HkPiece, i);
                count += target == HK_TARGET_NES
                             ? hk_draw_nes_piece(piece, x - camera[0], y - camera[1], expected[count])
                             : hk_draw_tms_piece(piece, x - camera[0], y - camera[1], graphics->width, expected[count]);
            }
        }
        bare->m6502.s = 0xFF;
        bare->z80.sp = 0xF000;
        cr_assert_gt(machines[target].run(bare, (uint16_t)hk_assembly_symbol(code, "go"),
                                          (uint16_t)hk_assembly_symbol(code, "stop"), 200000),
                     0);
        const uint8_t *buffer = bare->memory + hk_assembly_symbol(code, machines[target].buffer);
        cr_assert_eq(bare->memory[hk_assembly_symbol(code, "hk_sprite_count")], count, "scene %d", scene);
        cr_assert_arr_eq(buffer, expected, 4 * (size_t)count, "scene %d", scene);
        for (int i = 0; target == HK_TARGET_MSX && i < MIN(count + 1, most); i++)
            cr_assert_eq(buffer[4 * i] == 208, i == count, "only the end of the list has Y=208");
        for (int i = count; target == HK_TARGET_NES && i < most; i++)
            cr_assert_geq(buffer[4 * i], 240, "an unused sprite is hidden");
        full += count == most;
    }
    cr_assert(full > 0 || (target == HK_TARGET_NES && size == HK_SPRITE_SIZE_LARGE), "the list must have been filled");
}

Test(drawing, both_cpus_write_the_references_entries_at_every_edge)
{
    for (int i = 0; i < 8; i++)
        check_against_the_reference(i & 1, i & 2, i & 4 ? HK_SPRITE_SIZE_LARGE : HK_SPRITE_SIZE_SMALL);
}

Test(drawing, the_reference_follows_the_chips_rules)
{
    uint8_t entry[4];
    cr_assert(hk_draw_tms_piece((HkPiece){0, 0, 4, 9}, -12, -5, 16, entry));
    cr_assert_arr_eq(entry, ((uint8_t[]){250, 20, 4, 0x89}), 4,
                     "X=20 with early clock covers -12..3; Y=250 starts at -5");
    cr_assert_not(hk_draw_tms_piece((HkPiece){0}, 10, 209, 16, entry), "row 209 would be Y=208");
    cr_assert(hk_draw_tms_piece((HkPiece){0}, 10, 100, 8, entry) && entry[0] == 99);
    cr_assert(hk_draw_nes_piece((HkPiece){0}, 10, 100, entry) && entry[0] == 99);
    cr_assert(hk_draw_tms_piece((HkPiece){0}, 10, 0, 8, entry) && entry[0] == 255);
    cr_assert_not(hk_draw_nes_piece((HkPiece){0}, 10, 0, entry), "Y=255 is hidden on the NES");
}

static void assert_shown(const HkSession *session, const HkFrameView *view, HkTargetId target, int x, int y)
{
    int backdrop = test_pixel(session, 128, 20);
    for (int row = MAX(y - 12, 0); row < MIN(y + 12, hk_target(target)->height); row++) {
        for (int column = MAX(x - 12, 0); column < MIN(x + 12, 256); column++) {
            int entry = hk_view_pixel(view, column - x + view->origin_x, row - y + view->origin_y);
            cr_assert_eq(test_pixel(session, column, row), entry ? view->sprite->palette[target][entry] : backdrop,
                         "%s, origin at %d,%d, pixel %d,%d", hk_target(target)->name, x, y, column, row);
        }
    }
}

Test(drawing, the_picture_is_the_art_at_its_position_mirrored_or_not)
{
    /* The last two are partly left of and above the picture, which only the TMS9918 can show. */
    static const int places[][2] = {{60, 150}, {252, 60}, {30, 188}, {2, 60}, {60, 3}};
    for (int run = 0; run < 4; run++) {
        HkTargetId target = run & 1;
        g_autoptr(HkProject) project = make_project(false);
        project->export_options.sprite_size[target] = run & 2 ? HK_SPRITE_SIZE_LARGE : HK_SPRITE_SIZE_SMALL;
        g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[0]);
        g_autoptr(HkLaunch) launch = hk_launch_build(project, target, NULL);
        g_autoptr(HkSession) session = test_play_launch(launch);
        test_script(session, "wait 25\npoke slot_frame 255\nwait 1");
        for (int i = 0; i < (target == HK_TARGET_NES ? 6 : 10); i++) {
            test_script(session, "poke others_x %d\npoke others_y %d\npoke others_frame %d\nwait 3", places[i / 2][0],
                        places[i / 2][1], i % 2);
            assert_shown(session, &g_array_index(views, HkFrameView, i % 2), target, places[i / 2][0],
                         places[i / 2][1]);
        }
    }
}
