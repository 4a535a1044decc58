/* The exported _draw routines: against the reference, and against the picture that the video chips make. */
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "editor/proof/drawing_cost.h"
#include "editor/proof/stage.h"
#include "editor/proof/verify.h"
#include "sdk/export/graphics.h"
#include "sdk/text/json.h"
#include "tests/support/playing.h"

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

Test(drawing, both_cpus_write_the_references_entries_at_every_edge)
{
    /* An origin far outside the art puts a slot's pieces in the picture while the slot itself is not. */
    static const int origins[][2] = {{7, 9}, {0, 0}, {63, -48}, {110, -60}, {-100, 115}};
    for (int run = 0; run < 8 * (int)G_N_ELEMENTS(origins); run++) {
        HkTargetId target = run & 1;
        g_autoptr(HkProject) project = make_project(run & 2);
        HkSprite *kite = project->sprites->pdata[0];
        kite->origin_x = origins[run / 8][0];
        kite->origin_y = origins[run / 8][1];
        project->export_options.sprite_size[target] = run & 4 ? HK_SPRITE_SIZE_LARGE : HK_SPRITE_SIZE_SMALL;
        g_autoptr(GError) error = NULL;
        g_autoptr(HkRig) rig = hk_rig_new(project, target, &error);
        cr_assert(rig && hk_verify_drawing(&(HkVerification){.rig = rig, .random = 7, .scenes = 300}, &error), "%s",
                  error ? error->message : "");
    }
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

Test(drawing, nine_actors_are_within_their_budget)
{
    static const int budgets[] = {[HK_TARGET_NES] = 2400, [HK_TARGET_MSX] = 4500};
    static const int sprites[] = {[HK_TARGET_NES] = 36, [HK_TARGET_MSX] = 18};
    g_autoptr(HkProject) project = hk_drawing_workload_project(HK_BUILD_FAST);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(GArray) costs = hk_drawing_costs(project, target, HK_DEFAULT_SEED, NULL);
        HkDrawingCost cost = g_array_index(costs, HkDrawingCost, 0);
        cr_expect_eq(cost.sprites, sprites[target]);
        cr_expect_leq(cost.inside, budgets[target], "it takes %ld", cost.inside);
        cr_expect(cost.anywhere <= cost.worst && cost.worst <= 4 * cost.anywhere, "its bound is %ld", cost.worst);
    }
}

Test(drawing, a_header_counts_its_routines_bytes)
{
    g_autoptr(HkProject) project = make_project(true);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        g_autoptr(HkRig) rig = hk_rig_new(project, target, NULL);
        HkClaim begin, init;
        cr_assert(hk_claim_read(hk_rig_unit(rig), "hk_draw_begin", &begin));
        cr_assert(hk_claim_read(hk_rig_unit(rig), "hk_init", &init));
        cr_expect_eq(begin.bytes, hk_rig_symbol(rig, "hk_draw_end") - hk_rig_symbol(rig, "hk_draw_begin"));
        cr_expect_eq(init.bytes, hk_proof_cpu(hk_target(target)->cpu_id)->code + hk_rig_footprint(rig).rom -
                                     hk_rig_symbol(rig, "hk_init"));
    }
}

/* A hero and two groups that flicker, all of one hardware sprite. Of those groups' slots, `crowd` are spread among the
 * empty ones. All stand in one row, each in its own column: the hero in 0, and the crowd from 1. */
static HkRig *crowd_a_line(HkProject *project, HkTargetId target, int crowd)
{
    static const char *const names[] = {"hero", "bats", "rats"};
    uint8_t pixels[8 * 8];
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "dot", 8, 8), NULL, HK_DIRECTION_NONE);
    hk_pose_add_frame(pose)->pixels = g_bytes_new(memset(pixels, 2, sizeof pixels), sizeof pixels);
    for (int i = 0; i < 3; i++) {
        HkGroup *group = hk_project_add_group(project, names[i], i ? HK_MAX_SLOTS : 1);
        g_ptr_array_add(group->sprites, g_strdup("dot"));
        group->draw = true;
        group->flicker = i > 0;
    }
    HkRig *rig = hk_rig_new(project, target, NULL);
    for (int i = 0; i <= crowd; i++)
        hk_rig_set_slot(rig, project->groups->pdata[i ? 1 + i % 2 : 0], i * 60 / (crowd + 1),
                        (HkSlot){i, 100, .frame = 0});
    return rig;
}

/* The most pictures running in which some sprite was not among those that the chip shows on the line. */
static int longest_absence(HkTargetId target, int crowd)
{
    g_autoptr(HkProject) project = hk_project_new();
    g_autoptr(HkRig) rig = crowd_a_line(project, target, crowd);
    g_autoptr(HkStage) stage = hk_stage_new(rig);
    int absent[2 * HK_MAX_SLOTS] = {0}, longest = 0, x = target == HK_TARGET_NES ? 3 : 1;
    for (int picture = 0; picture < 6 * crowd; picture++) {
        hk_rig_call(rig, hk_rig_symbol(rig, "hk_draw_begin"));
        hk_rig_call(rig, hk_rig_symbol(rig, "hero_draw"));
        hk_rig_call(rig, hk_rig_symbol(rig, "hk_draw_turns"));
        cr_assert_eq(*stage->count, MIN(1 + crowd, hk_target(target)->hardware_sprites));
        cr_assert_eq(stage->list[x], 0, "the hero stays in front");
        for (int i = 0; i < hk_target(target)->sprites_per_line; i++)
            absent[stage->list[HK_PIECE_BYTES * i + x]] = -1;
        for (int i = 0; i <= crowd; i++) {
            absent[i]++;
            longest = MAX(longest, absent[i]);
        }
    }
    return longest;
}

Test(drawing, the_sprites_of_a_crowded_line_take_turns_behind_a_group_in_front)
{
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        int room = hk_target(target)->sprites_per_line - 1, overflow = hk_target(target)->hardware_sprites + 6;
        cr_expect_eq(longest_absence(target, room), 0);
        cr_expect_leq(longest_absence(target, room + 1), 2);
        cr_expect_leq(longest_absence(target, 2 * room), 2);
        cr_expect_leq(longest_absence(target, overflow), 2 * overflow, "even those that the list cannot hold are seen");
    }
}

Test(drawing, flicker_is_refused_without_drawing_and_past_255_slots)
{
    g_autoptr(HkProject) project = make_project(false);
    for (const char *const *name = HK_WORDS("a", "b", "c", "d"); *name; name++) {
        HkGroup *group = hk_project_add_group(project, *name, HK_MAX_SLOTS);
        g_ptr_array_add(group->sprites, g_strdup("kite"));
        group->draw = group->flicker = true;
    }
    g_autoptr(GError) error = NULL;
    cr_assert_null(hk_rig_lower(project, HK_TARGET_MSX, &error));
    test_assert_contains(error->message, "group d: with it, 256 slots have \"flicker\"");
    g_clear_error(&error);
    hk_project_find_group(project, "b")->draw = false;
    cr_assert_not(hk_project_validate(project, &error));
    test_assert_contains(error->message, "group b: \"flicker\" needs \"draw\"");
}

enum { C_RESULT = 0x7000, C_STOP = 0x7FF0 };

/* It leaves slot 3's position, the count and the list at C_RESULT. */
static const char c_caller[] = "#include <string.h>\n"
                               "#include \"game.h\"\n"
                               "void main(void) {\n"
                               "    uint8_t slot = 3;\n"
                               "    memset(my_kites_frame, 0, my_KITES_SLOTS);\n"
                               "    my_hk_init();\n"
                               "    my_hk_camera_set(40000u, 500);\n"
                               "    my_kites_set_x(slot, 40000u + 100); my_kites_set_y(slot, 500);\n"
                               "    my_kites_set_y(slot, my_kites_get_y(slot) + 50); /* across a page */\n"
                               "    my_kites_set_x(9, my_hk_camera_x + 200); my_kites_set_y(9, my_hk_camera_y + 20);\n"
                               "    my_kites_frame[slot] = my_KITES_KITE_LEFT;\n"
                               "    my_kites_frame[9] = my_KITES_KITE_RIGHT;\n"
                               "    my_hk_sprite_count = 5;\n"
                               "    my_hk_draw_begin(); my_kites_draw_slot(9); my_kites_draw(); "
                               "my_hk_draw_turns(); my_hk_draw_end();\n"
                               "    *(uint16_t *)0x7000 = my_kites_get_x(slot);\n"
                               "    *(uint16_t *)0x7002 = my_kites_get_y(slot);\n"
                               "    *(uint8_t *)0x7004 = my_hk_sprite_count;\n"
                               "    memcpy((void *)0x7005, (void *)LIST, 128);\n"
                               "    ((void (*)(void))0x7FF0)();\n"
                               "}\n";

/* `build` turns caller.c and game.s into caller.bin, which runs from `start`. */
static void check_a_c_caller(HkTargetId target, const char *build, uint16_t start)
{
    static const struct {
        int frame, x, y;
    } drawn[] = {{0, 200, 20}, {1, 100, 50}, {0, 200, 20}, {1, 100, 50}, {0, 200, 20}};
    g_autoptr(HkProject) project = make_project(true);
    HkExportOptions *options = &project->export_options;
    hk_project_find_group(project, "kites")->flicker = true;
    options->prefix = g_strdup("my_");
    options->parts = HK_PART_TABLES | HK_PART_ROUTINES | HK_PART_WRAPPERS;
    options->sprite_size[target] = target == HK_TARGET_NES ? HK_SPRITE_SIZE_SMALL : HK_SPRITE_SIZE_LARGE;
    g_autofree char *path = test_scratch_path("game.hitkit");
    cr_assert(hk_project_save(project, path, NULL));
    test_write("caller.c", c_caller);
    test_run_ok("hitkit export game.hitkit --format header --target %s -o game.h && %s", hk_target(target)->name,
                build);

    size_t size;
    g_autofree char *program = test_read("caller.bin", &size);
    g_autofree HkBare *bare = g_new0(HkBare, 1);
    memcpy(bare->memory + start, program, size);
    bare->m6502.s = 0xFF;
    cr_assert_gt(hk_proof_cpu(hk_target(target)->cpu_id)->run(bare, start, C_STOP, 1000000), 0);

    g_autoptr(HkGraphics) graphics = hk_graphics_new(project, options, target);
    g_autoptr(GArray) views = hk_sprite_frames(project->sprites->pdata[0]);
    hk_graphics_cut_all(graphics, project);
    uint8_t expected[HK_MAX_HARDWARE_SPRITES][4];
    int count = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(drawn); i++) {
        g_autoptr(GArray) pieces = hk_graphics_cut(graphics, &g_array_index(views, HkFrameView, drawn[i].frame), NULL);
        for (guint k = 0; k < pieces->len; k++) {
            HkPiece piece = g_array_index(pieces, HkPiece, k);
            count += target == HK_TARGET_NES ? hk_draw_nes_piece(piece, drawn[i].x, drawn[i].y, expected[count])
                                             : hk_draw_tms_piece(piece, drawn[i].x, drawn[i].y, 16, expected[count]);
        }
    }
    const uint8_t *result = bare->memory + C_RESULT, *list = result + 5;
    cr_assert_eq(result[0] | result[1] << 8, 40100);
    cr_assert_eq(result[2] | result[3] << 8, 550);
    cr_assert_eq(result[4], count);
    cr_assert_arr_eq(list, expected, 4 * (size_t)count);
    cr_assert_geq(list[4 * count], 208, "hk_draw_end ends the list");
}

Test(drawing, a_cc65_program_sets_positions_and_the_camera_and_draws)
{
    test_need_program("cl65");
    check_a_c_caller(HK_TARGET_NES,
                     "hitkit export game.hitkit --format ca65 -o game.s && "
                     "cl65 -t none -Oirs --start-addr 0x1000 -D LIST=my_HK_OAM caller.c game.s -o caller.bin",
                     0x1000);
}

Test(drawing, an_sdcc_program_does_the_same_with_either_convention)
{
    test_need_program("sdcc");
    for (int convention = 0; convention <= 1; convention++) {
        g_autofree char *build =
            g_strdup_printf("hitkit export game.hitkit --format sdas -o game.s && sdasz80 -o game.rel game.s && "
                            "sdcc -mz80 --sdcccall %d -DLIST=my_hk_sprites caller.c game.rel -o caller.ihx && "
                            "makebin -p caller.ihx caller.bin",
                            convention);
        check_a_c_caller(HK_TARGET_MSX, build, 0);
    }
}
