/* The same C program, built by cc65 and by SDCC, gets the reference's answers. */
#include "tests/target/moves/games.h"
#include "tests/target/moves/z80ex_run.h"

TestSuite(moves_c, .timeout = 300);

enum { ROWS = 200, ALL_RIGHT = 100, VERDICT = 0xF000 };

static const HkBox p_box = {-6, -16, 12, 16}, q_box = {1, 2, 9, 5};

static void append_row(GString *rows, const HkTiles *tiles, uint32_t *random)
{
    int numbers[6];
    static const int counts[] = {600, 320, 41, 41, 41, 41};
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        numbers[i] = hk_random_below(random, counts[i]) + (i < 2 ? 40 : -20);
    HkBody p = {p_box, numbers[0], numbers[1], HK_WORLD_LAST}, slid = p;
    int q_x = p.x + numbers[2], q_y = p.y + numbers[3];
    HkStep step = {numbers[4], numbers[5]}, contact = step;
    HkRect p_rect = hk_place(p_box, p.x, p.y, p.last), q_rect = hk_place(q_box, q_x, q_y, p.last);
    bool swept = hk_sweep(p, step, q_rect, &contact);
    HkScenery scenery = {tiles, HK_TILE_FLOORS, .ladder = SPIKES_FLAG};
    HkMover mover = {p, .gait = hk_gait(&p_box, 1)}, stepper = mover, climber = mover;
    HkFoundCell found = {0};
    g_string_append_printf(rows, "{%u, %d, %u, %d, ", hk_contacts(&scenery, &mover), hk_fits(&scenery, &mover),
                           hk_ladder(&scenery, p), hk_find_cell(tiles, p, HK_TOUCH_BOTTOM, HK_TILE_FLOORS, &found));
    HkStep speed = {256 * step.dx, 256 * step.dy};
    g_string_append_printf(rows, "%d, %u, %u, ", found.column, hk_step(&scenery, &stepper, speed),
                           hk_climb(&scenery, &climber, speed));
    unsigned moved_touch = hk_move(&scenery, &mover, step);
    HkBody moved = mover.body;
    unsigned slid_touch = hk_slide(&slid, step, &q_rect, 1);
    g_string_append_printf(rows, "%d, %d, %d, %d, %d, %d, ", p.x, p.y, q_x, q_y, step.dx, step.dy);
    g_string_append_printf(rows, "%d, %d, %d, %d, %d, %d, ", hk_tiles_at(tiles, p.x, p.y), hk_tiles_under(tiles, p),
                           hk_rect_has_point(p_rect, q_x, q_y), hk_hit(p_rect, q_rect), hk_hit(p_rect, q_rect), swept);
    g_string_append_printf(rows, "%d, %d, %d, %d, %d, %d, %u, %u},\n", contact.dx, contact.dy, moved.x, moved.y, slid.x,
                           slid.y, moved_touch, slid_touch);
}

/* Writes game.hitkit, rows.h and caller.c. */
static void write_game(void)
{
    g_autoptr(HkProject) project = hk_project_new();
    project->export_options.prefix = g_strdup("my_");
    HkGroup *p = game_add_group(project, "p", 2, p_box, true);
    g_ptr_array_add(p->map_boxes, g_strdup("body"));
    g_ptr_array_add(p->step_boxes, g_strdup("body"));
    p->map_use |= HK_MAP_USE_FIND;
    g_ptr_array_add(p->point_boxes, g_strdup("body"));
    game_add_group(project, "q", 3, q_box, true);
    hk_project_add_check(project, "p", "body", "q", "body")->use = HK_USE_DEFAULT | USE_MOTION;
    game_add_map(project, "title", 8, 1, 1);
    HkMap *map = game_add_map(project, "level", 16, 36, 20);
    g_free(map->flag_names[2]);
    map->flag_names[2] = g_strdup("ladder");
    uint32_t random = HK_DEFAULT_SEED;
    for (int i = 0; i < map->width * map->height; i += 1 + hk_random_below(&random, 6))
        game_paint(map, (HkRect){i % map->width, i / map->width, i % map->width, i / map->width}, WALL + i % 3);
    g_autofree char *path = test_scratch_path("game.hitkit");
    cr_assert(hk_project_save(project, path, NULL));

    HkTiles tiles = hk_map_tiles(map);
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int i = 0; i < ROWS; i++)
        append_row(rows, &tiles, &random);
    test_write("rows.h", rows->str);
    g_autofree char *caller = test_source_path("tests/target/moves/caller.c.in");
    test_run_ok("cp '%s' caller.c", caller);
}

static void export_for(const char *target, const char *format)
{
    test_run_ok("hitkit export game.hitkit --format %s --parts routines,wrappers -o game.s && "
                "hitkit export game.hitkit --format header --target %s --parts routines,wrappers -o game.h",
                format, target);
}

Test(moves_c, cc65_callers_get_the_references_answers_on_sim65)
{
    test_need_program("cl65");
    test_need_program("sim65");
    write_game();
    export_for("nes", "ca65");
    test_run_ok("cl65 -t sim6502 -Oirs caller.c game.s -o caller");
    g_autoptr(TestRun) run = test_run("sim65 -x 100000000 caller");
    cr_assert_eq(run->status, ALL_RIGHT, "routine %d of caller.c is wrong. %s", run->status, run->err);
}

Test(moves_c, sdcc_callers_get_the_references_answers_on_z80ex_with_either_convention)
{
    test_need_program("sdcc");
    write_game();
    export_for("msx", "sdas");
    test_run_ok("sdasz80 -o game.rel game.s");
    for (int convention = 0; convention <= 1; convention++) {
        test_run_ok("sdcc -mz80 --sdcccall %d --max-allocs-per-node 100 caller.c game.rel -o caller.ihx && "
                    "makebin -s 65536 caller.ihx caller.bin",
                    convention);
        g_autofree char *memory = test_read("caller.bin", NULL);
        run_on_z80ex((uint8_t *)memory, 0);
        cr_expect_eq(memory[VERDICT], ALL_RIGHT, "routine %d of caller.c is wrong with --sdcccall %d", memory[VERDICT],
                     convention);
    }
}
