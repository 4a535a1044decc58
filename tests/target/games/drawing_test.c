/* The exported _draw routines: against the reference, and against the picture that the video chips make. */
#include "editor/proof/claim.h"
#include "editor/proof/cpu.h"
#include "editor/proof/rig.h"
#include "sdk/export/assemble_unit.h"
#include "sdk/export/graphics.h"
#include "sdk/export/print.h"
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

static void check_against_the_reference(HkTargetId target, bool world, HkSpriteSize size, const int origin[2])
{
    g_autoptr(HkProject) project = make_project(world);
    HkSprite *kite = project->sprites->pdata[0];
    kite->origin_x = origin[0];
    kite->origin_y = origin[1];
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
            int x = crowded ? 120 : pick_position(random, world, camera[0] + origin[0] - 8),
                y = crowded ? 120 : pick_position(random, world, camera[1] + origin[1] - 8);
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
    /* An origin far outside the art puts a slot's pieces in the picture while the slot itself is not. */
    static const int origins[][2] = {{7, 9}, {0, 0}, {110, -60}, {-100, 115}};
    for (int i = 0; i < 8 * (int)G_N_ELEMENTS(origins); i++)
        check_against_the_reference(i & 1, i & 2, i & 4 ? HK_SPRITE_SIZE_LARGE : HK_SPRITE_SIZE_SMALL, origins[i / 8]);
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

enum { CLAIMED_SLOTS = 6 };

/* Every other scene has all slots in the picture, which is the slow way, and every third starts with a full list. */
static void set_random_scene(HkRig *rig, const HkGroup *group, GRand *random, int scene)
{
    HkBare *bare = hk_rig_bare(rig);
    for (int i = 0; group->world && i < 4; i++)
        bare->memory[hk_rig_symbol(rig, "hk_camera_%c", "xy"[i / 2]) + i % 2] = i % 2;
    int camera = group->world ? 256 : 0;
    for (int slot = 0; slot < group->slots; slot++) {
        HkSlot shown = {camera + g_rand_int_range(random, 0, 20), camera + g_rand_int_range(random, 0, 20),
                        .frame = slot % 2};
        HkSlot any = {pick_position(random, group->world, camera), pick_position(random, group->world, camera),
                      .frame = g_rand_int_range(random, -1, 2) & 0xFF};
        hk_rig_set_slot(rig, group, slot, scene % 2 ? shown : any);
    }
    bare->memory[hk_rig_symbol(rig, "hk_sprite_count")] =
        scene % 3 ? 0 : hk_rig_unit(rig)->target->hardware_sprites - g_rand_int_range(random, 0, 3);
    hk_proof_cpu(hk_rig_unit(rig)->target->cpu_id)->scramble(bare, g_rand_int(random));
    bare->m6502.x = (uint8_t)g_rand_int_range(random, 0, group->slots);
    bare->z80.af = (uint16_t)(bare->m6502.x << 8 | (bare->z80.af & 0xFF));
}

/* `end` is the address after the routine's last byte. */
static void hold_to_its_header(HkRig *rig, const HkGroup *group, const char *routine, int end)
{
    const HkProofCpu *cpu = hk_proof_cpu(hk_rig_unit(rig)->target->cpu_id);
    int address = hk_rig_symbol(rig, "%s", routine);
    HkClaim claim;
    cr_assert(hk_claim_read(hk_rig_unit(rig), routine, &claim), "%s", routine);
    cr_assert_eq(claim.bytes, end - address, "%s has %d bytes, and claims %d", routine, end - address, claim.bytes);
    g_auto(GStrv) kept = g_strsplit(claim.keeps, ", ", 0);
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    long slowest = 0;
    for (int scene = 0; scene < 300; scene++) {
        set_random_scene(rig, group, random, scene);
        int before[8];
        for (size_t i = 0; kept[i]; i++)
            before[i] = cpu->read_register(hk_rig_bare(rig), kept[i]);
        long cycles = hk_rig_call(rig, address);
        cr_assert(cycles > 0 && cycles <= claim.worst, "%s took %ld, and claims %ld", routine, cycles, claim.worst);
        slowest = MAX(slowest, cycles);
        for (size_t i = 0; kept[i]; i++)
            cr_assert(before[i] >= 0 && cpu->read_register(hk_rig_bare(rig), kept[i]) == before[i],
                      "%s does not keep %s", routine, kept[i]);
    }
    cr_assert_geq(2 * slowest, claim.worst, "%s claims %ld, but took only %ld", routine, claim.worst, slowest);
}

Test(drawing, the_headers_of_the_drawing_routines_and_hk_init_are_true)
{
    /* What follows hk_draw_end, and the table of two frames' addresses that ends a group's code. */
    static const char *const neighbours[HK_TARGET_COUNT][2] = {{"hk_draw_frame", "kites_draw_lo"},
                                                               {"hk_draw_next", "kites_draw_frames"}};
    for (int run = 0; run < 8; run++) {
        HkTargetId target = run & 1;
        g_autoptr(HkProject) project = make_project(run & 2);
        project->export_options.sprite_size[target] = HK_SPRITE_SIZE_SMALL;
        HkGroup *group = project->groups->pdata[0];
        group->slots = run & 4 ? CLAIMED_SLOTS : 1;
        g_autoptr(HkRig) rig = hk_rig_new(project, target, NULL);
        cr_assert_not_null(rig);
        hold_to_its_header(rig, group, "hk_init",
                           hk_proof_cpu(hk_target(target)->cpu_id)->code + hk_rig_footprint(rig).rom);
        hold_to_its_header(rig, group, "hk_draw_begin", hk_rig_symbol(rig, "hk_draw_end"));
        hold_to_its_header(rig, group, "hk_draw_end", hk_rig_symbol(rig, "%s", neighbours[target][0]));
        hold_to_its_header(rig, group, "kites_draw_slot", hk_rig_symbol(rig, "kites_draw"));
        hold_to_its_header(rig, group, "kites_draw", hk_rig_symbol(rig, "%s", neighbours[target][1]) + 2 * 2);
    }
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
                               "    my_hk_draw_begin(); my_kites_draw_slot(9); my_kites_draw(); my_hk_draw_end();\n"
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
    } drawn[] = {{0, 200, 20}, {1, 100, 50}, {0, 200, 20}};
    g_autoptr(HkProject) project = make_project(true);
    HkExportOptions *options = &project->export_options;
    options->prefix = g_strdup("my_");
    options->parts = HK_PART_TABLES | HK_PART_ROUTINES | HK_PART_WRAPPERS;
    options->sprite_size[target] = HK_SPRITE_SIZE_SMALL;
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
    cr_assert_gt(machines[target].run(bare, start, C_STOP, 1000000), 0);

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
                                             : hk_draw_tms_piece(piece, drawn[i].x, drawn[i].y, 8, expected[count]);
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
