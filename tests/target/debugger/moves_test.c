/* Moves are held to the rule, on a map however it is kept. moving_games.h has the room. */
#include "tests/target/debugger/moving_games.h"

TestSuite(moves, .timeout = 120);

static const HkMachineKind kinds[] = {HK_MACHINE_NES, HK_MACHINE_MSX};

#define STEPS ", 'fraction': 8, 'step_boxes': ['body']"
#define WALKS "hero_x+1=60 hero_y+1=120 hero_frame+1=0 hero_vx+1=1 hero_vx_sub+1=192 hero_vy+1=2"

/* Agreement could be only that nothing is judged, so the same ROM must then disagree with a larger box. */
static void assert_judged(MovingGame game, const char *script)
{
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (g_str_has_suffix(game.routine, "_ix") && kinds[i] == HK_MACHINE_NES)
            continue;
        const char *rom = build_moving_game(kinds[i], game);
        g_autofree char *whole = g_strconcat(script, "\nexpect agreement", NULL);
        g_autoptr(TestRun) right = run_script(rom, whole);
        cr_assert(right->status == 0 && !*right->err, "%s: %s", rom, right->err);
        write_moving_project(game, 9);
        g_autoptr(TestRun) wrong = run_script(rom, whole);
        cr_assert_eq(wrong->status, 1, "%s", rom);
        test_assert_contains(wrong->err, "though by the rule it ends at");
    }
}

/* Over the hill, through the spikes, and up to the wall at x = 192. */
Test(moves, a_step_over_a_slope_is_judged_wherever_the_cells_are)
{
    static const char *const maps[] = {
        SHAPES,
        SHAPES BY_COLUMNS("room"),
        SHAPES BY_COLUMNS("rom_room"),
        SHAPES ", 'bind': {'routine': 'room_tile'}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(maps); i++)
        assert_judged((MovingGame){STEPS, .map = maps[i], .routine = "hero_body_step", .setup = WALKS},
                      "until hero_x+1 > 115 60\nexpect hero_y+1 == 120\nexpect touch hero bottom\n"
                      "until touch hero right 60\nexpect hero_x+1 == 184");
}

Test(moves, a_move_a_climb_and_a_slide_are_judged)
{
    assert_judged((MovingGame){", 'map_boxes': ['body']", .routine = "hero_body_map_move",
                               .setup = "hero_x+1=250 hero_y+1=100 hero_frame+1=0 dx=256-7 dy=5"},
                  "until touch hero left 20\nwait 5\nexpect hero_x+1 == 208");
    assert_judged((MovingGame){STEPS, .routine = "hero_body_climb",
                               .setup = "hero_x+1=20 hero_y+1=100 hero_frame+1=0 hero_vy+1=256-2"},
                  "wait 20\npoke hero_y+1 100\npoke hero_vy+1 3\nuntil touch hero bottom 20\nexpect hero_y+1 == 136");
    assert_judged(
        (MovingGame){"", ", {'name': 'rocks', 'slots': 2, 'sprites': ['block']}",
                     .rest = ", 'checks': [{'a': 'hero.body', 'b': 'rocks.body', 'use': ['slide']}]",
                     .routine = "hero_vs_rocks_slide",
                     .setup =
                         "hero_x+1=20 hero_y+1=100 hero_frame+1=0 dx=3 rocks_x+1=60 rocks_y+1=103 rocks_frame+1=0"},
        "until touch hero right 30\nexpect hero_x+1 == 52");
}

Test(moves, a_record_of_12_4_positions_is_found_by_its_address)
{
    assert_judged((MovingGame){STORED_IN_RECORDS, .map = SHAPES, .routine = "hero_body_step_ix", .setup = RECORD_WALKS},
                  "until touch hero[1] right 120\nexpect actors+16 == $80\nexpect actors+17 == $0B");
}

static const MovingGame rider = {
    STEPS ", 'platforms': ['lifts.body']",
    ", {'name': 'lifts', 'slots': 2, 'sprites': ['block']}",
    .routine = "hero_body_step",
    .setup = "hero_x+1=40 hero_y+1=22 hero_frame+1=0 hero_vy+1=1 lifts_x+1=40 lifts_y+1=30 lifts_frame+1=0",
    .counts = "lifts_x+1",
};

Test(moves, a_lift_carries_its_rider_by_the_rule)
{
    assert_judged(rider, "until lifts_x+1 == 70 50\nexpect hero_x+1 >= 69\nexpect touch hero bottom");
}

Test(moves, going_back_to_a_snapshot_takes_back_where_the_lifts_were_seen)
{
    g_autoptr(HkSession) session = open_game(build_moving_game(HK_MACHINE_NES, rider));
    hk_session_run(session, 15);
    HkSnapshot *snapshot = hk_session_save(session);
    hk_session_run(session, 5);
    hk_session_load(session, snapshot);
    hk_snapshot_free(snapshot);
    test_script(session, "wait 3\nexpect touch hero bottom\nexpect agreement");
}

/* The ghost's two frames share no pixel. Its second lies in the wall at x = 192, and nearer the far side. */
Test(moves, a_box_whose_frames_share_no_pixel_stays_on_its_side_of_a_wall)
{
    MovingGame game = {", 'sprites': ['ghost'], 'map_boxes': ['body']", .routine = "hero_body_map_move",
                       .setup = "hero_x+1=184 hero_y+1=130 hero_frame+1=0"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(HkSession) session = open_game(build_moving_game(kinds[i], game));
        test_script(session, "wait 10\npoke hero_frame+1 1\nwait 2\nexpect hero_x+1 < 184\nexpect agreement");
    }
}

Test(moves, a_wrong_move_is_told_and_logged_with_both_ends)
{
    MovingGame game = {STEPS, .routine = "hero_body_step",
                       .setup = "hero_x+1=150 hero_y+1=133 hero_frame+1=0 hero_vx_sub+1=64 hero_vy+1=3"};
    build_moving_game(HK_MACHINE_NES, game);
    write_moving_project(game, 9);
    g_autoptr(TestRun) run = run_script("game.nes", "log hits\nuntil frames == 1 20");
    test_assert_contains(run->err,
                         "the game's step by 0.25, 3 took hero[1].body (block, frame 0; left 150, right 158, top "
                         "136, bottom 144) from 150, 133 to 150.25, 136 and touched bottom, though by the rule "
                         "it ends at 150.25, 135 and touches bottom");
    test_assert_contains(run->out, "\"kind\":\"mismoved\",\"check\":null");
    test_assert_contains(run->out, "\"a_at\":[150.25,136.0],\"b_at\":[150.25,135.0],\"a_touched\":8,\"b_touched\":8");
}

Test(moves, the_layer_follows_the_games_cells_and_flags_from_the_origin_and_the_camera)
{
    MovingGame game = {
        ", 'world': true, 'map_boxes': ['body']",
        .map = SHAPES ", 'origin': [0, 16], 'masks': {'solid': 128, 'spikes': 3}, "
                      "'bind': {'cells': 'room', 'across': 12, 'down': 1, 'flags': 'own_flags'}",
        .routine = "hero_body_map_move",
        .setup = "hero_x+1=50 hero_x_hi+1=1 hero_y+1=20 hero_frame+1=0 dy=4 camera_x=60 own_flags+1=$C0 own_flags+4=2"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(HkSession) session = open_game(build_moving_game(kinds[i], game));
        test_script(session, "until touch hero bottom 60\nexpect hero_y+1 == 152\nexpect agreement");
        assert_says(session, 0, 160, "cave, row 9, columns 3 to 19, tile $01: solid");
        assert_says(session, 100, 144, "cave, row 8, column 10, tile $04: spikes");
        assert_says(session, 40, 150, "");
        test_script(session, "poke room+%d 0\npoke own_flags+3 $81\nwait 3\nexpect clear hero bottom\nexpect agreement",
                    19 * 12 + 9);
        assert_says(session, 0, 160, "cave, row 9, columns 3 to 18, tile $01: solid");
        assert_says(session, 40, 150, "cave, row 8, column 6, tile $03: solid, spikes");
    }
}

Test(moves, cells_in_a_bank_or_behind_a_routine_are_drawn_and_the_game_is_not_disturbed)
{
    static const char *const maps[] = {BY_COLUMNS("rom_room"), ", 'bind': {'routine': 'room_tile'}"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(maps); i++) {
        MovingGame game = {STEPS, .map = maps[i / 2], .routine = "hero_body_step", .setup = WALKS};
        g_autoptr(HkSession) session = open_game(build_moving_game(kinds[i % 2], game));
        HkMachine *alone = hk_game_power_on(session->game, NULL);
        for (int frame = 0; frame < 12; frame++)
            alone->ops->run_frame(alone, &session->input, NULL);
        hk_session_run(session, 12);
        cr_assert_eq(session->machine->ops->cpu(session->machine).cycles, alone->ops->cpu(alone).cycles);
        alone->ops->destroy(alone);
        assert_says(session, 50, 80, "cave, row 5, columns 3 to 4, tile $02: one_way");
        assert_says(session, 0, 144, "cave, row 9, columns 0 to 15, tile $01: solid");
        assert_says(session, 0, 0, "");
    }
}

Test(moves, the_map_is_the_one_that_the_game_chose)
{
    MovingGame game = {STEPS,
                       .map = BY_COLUMNS("room") "}, {'name': 'attic', 'cell': 8, 'size': [2, 1], "
                                                 "'tiles': {'07': ['solid']}, 'outside': [], 'cells': ['00 07']",
                       .routine = "hero_body_step", .setup = WALKS " level=1"};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(HkSession) session = open_game(build_moving_game(kinds[i], game));
        test_script(session, "wait 30\nexpect clear hero bottom\nexpect agreement");
        assert_says(session, 8, 0, "attic, row 0, column 1, tile $07: solid");
        assert_says(session, 0, 144, "");
    }
}

Test(moves, a_routine_in_c_gets_its_column_on_the_stack)
{
    test_need_program("cl65");
    write_moving_project(
        (MovingGame){STEPS, .map = ", 'bind': {'routine': 'room_tile'}",
                     .rest = ", 'export': {'nes': {'scratch': '$80', 'scratch_bytes': 16, 'zero_page_bytes': 0}}"},
        8);
    test_write("main.c",
               "#include \"boxes.h\"\n#include <nes.h>\n"
               "uint8_t room_tile(uint8_t column, uint8_t row) { return column == 3 && row == 5; }\n"
               "void main(void) {\n hk_init(); hero_x[1] = 50; hero_y[1] = 20; hero_frame[1] = 0; hero_vy[1] = 4;\n"
               " for (;;) { waitvsync(); hero_body_step(1); }\n}\n");
    test_run_ok("hitkit export game.hitkit --format ca65 --parts tables,routines,wrappers -o boxes.s && "
                "hitkit export game.hitkit --format header --parts tables,routines,wrappers --target nes -o boxes.h && "
                "cl65 -t nes main.c boxes.s -o game.nes -Ln game.lbl");
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "until touch hero bottom 200\nexpect hero_y+1 == 72\nwait 2\nexpect agreement");
    assert_says(session, 48, 90, "cave, row 5, column 3, tile $01: solid");
    assert_says(session, 32, 90, "");
}

static long cost_of_four_moves(const char *turn)
{
    test_write("turn.inc", turn);
    test_run_ok("pasmo moving.asm game.rom game.sym");
    g_autoptr(TestRun) run = run_script("game.rom", "until frames == 2 20\ncycles\nwait 4\ncycles\nexpect agreement");
    cr_assert_eq(run->status, 0, "%s", run->err);
    const char *counted = "frames 4 total ", *second = strchr(run->out, '\n') + 1;
    cr_assert(g_str_has_prefix(second, counted), "%s", run->out);
    return (long)g_ascii_strtoll(second + strlen(counted), NULL, 10);
}

Test(moves, a_c_call_with_an_argument_on_the_stack_is_timed)
{
    enum { ENTRY_POINT = 11 + 7 + 11 + 12 + 5 + 11 }; /* pop, dec sp, pop, push, ld and jp */
    build_moving_game(HK_MACHINE_MSX, (MovingGame){", 'map_boxes': ['body']", .routine = "hero_body_map_move",
                                                   .setup = "hero_x+1=60 hero_y+1=20 hero_frame+1=0"});
    test_run_ok("hitkit export game.hitkit --format pasmo --parts routines,wrappers -o boxes.inc");
    long direct = cost_of_four_moves(" ld de,$0201\n ld a,1\n call hero_body_map_move\n");
    long from_c = cost_of_four_moves(" ld a,2\n push af\n inc sp\n ld a,1\n ld l,a\n call _hero_body_map_move\n");
    cr_assert_eq(from_c, direct + 4 * (long)ENTRY_POINT);
}
