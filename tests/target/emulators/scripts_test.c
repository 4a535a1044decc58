/* The overlay's scripts, run in FCEUX, in openMSX and in a mock of Mesen, draw what our overlay draws. */
#include "tests/support/openmsx.h"
#include "tests/support/playing.h"
#include "tests/target/debugger/banked_games.h"
#include "tests/target/debugger/moving_games.h"
#include "tests/target/debugger/stored_games.h"
#include "tests/target/emulators/journey.h"
#include "tests/target/platformer/player.h"

TestSuite(scripts, .timeout = 1100);

#define HIT " FFFFFF "
#define TOUCH " 30FF30 "

/* In every emulator of the game's machine, and with that colour on the way. Returns our session, at the journey's end.
 */
static HkSession *assert_same_with(const Journey *journey, const char *colour)
{
    HkSession *session = NULL;
    g_autofree char *ours = journey_record(journey, &session);
    test_assert_contains(ours, colour);
    for (HkEmulator emulator = 0; emulator < HK_EMULATOR_COUNT; emulator++) {
        if (!hk_emulator_runs(emulator, session->game->kind))
            continue;
        g_autofree char *theirs = journey_record_in(journey, emulator);
        journey_assert_same(ours, theirs);
    }
    return session;
}

static HkSession *assert_same_everywhere(const Journey *journey)
{
    return assert_same_with(journey, HIT);
}

Test(scripts, the_nes_demo_has_our_rectangles_on_every_frame)
{
    g_autofree char *rom = test_build_path("arrow-mace.nes");
    Journey journey = {rom, "clock", 20, .steps = {{NULL, 7}, {"a", 45}, {"b", 12}, {"up", 20}, {"left", 25}}};
    hk_session_free(assert_same_everywhere(&journey));
}

Test(scripts, the_msx_demo_has_our_rectangles_on_every_frame)
{
    g_autofree char *rom = test_build_path("rocket.rom");
    Journey journey = {rom, "clock", 20, .steps = {{"D", 50}, {"SPACE", 20}, {"W", 20}, {NULL, 5}, {"A", 20}}};
    hk_session_free(assert_same_everywhere(&journey));
}

Test(scripts, bound_arrays_are_drawn_in_step_with_a_picture_that_is_no_frames_behind_or_two)
{
    g_autofree char *rom = test_scratch_path("game.nes");
    Journey journey = {rom, "frames", 10, .steps = {{"right", 30}, {NULL, 4}, {"up", 10}, {"left", 5}}};
    for (int lag = 0; lag <= 2; lag += 2) {
        build_nes_game(FAULT_NONE, lag);
        g_autoptr(HkSession) session = assert_same_everywhere(&journey);
        cr_assert_eq(session->lag.frames, lag);
    }
}

/* He runs through a gem, jumps a stone and runs on, which moves the camera. */
static void assert_same_while_scrolling(HkTargetId target, const char *right, const char *jump)
{
    g_autoptr(HkSession) built = platformer_open(target);
    Journey journey = {built->game->name, "ticks", 20,
                       .steps = {{right, 90}, {jump, 4}, {right, 70}, {NULL, 5}, {jump, 6}, {right, 40}}};
    g_autoptr(HkSession) session = assert_same_everywhere(&journey);
    cr_assert_gt(hk_session_shown_scene(session)->camera.x, 50);
}

Test(scripts, a_scrolling_world_has_our_rectangles_on_the_nes)
{
    assert_same_while_scrolling(HK_TARGET_NES, "right", "a");
}

Test(scripts, a_scrolling_world_has_our_rectangles_on_the_msx)
{
    assert_same_while_scrolling(HK_TARGET_MSX, "RIGHT", "X");
}

/* Slots with no frame bytes, checked against each other. The box is wide, so that they hit and the edge cuts it. */
static void assert_same_with_records(const char *rom_name, const char *counter, int start, const char *bind)
{
    g_autofree char *json = g_strdup_printf(
        "{'hitkit': 1, 'sprites': [{'name': 's', 'size': [8, 8], 'poses': [{'frames': [{'boxes': {"
        "'wide': {'x': -110, 'y': 0, 'w': 128, 'h': 8}, 'tall': {'x': 0, 'y': -20, 'w': 8, 'h': 40}}}]}]}],"
        "'groups': [{'name': 'g', 'slots': 2, 'sprites': ['s'], 'empty': false, 'bind': {%s}}],"
        "'checks': [{'a': 'g.wide', 'b': 'g.wide'}, {'a': 'g.wide', 'b': 'g.tall'}]}",
        bind);
    test_write_json("game.hitkit", json);
    g_autofree char *rom = test_scratch_path(rom_name);
    Journey journey = {rom, counter, start, .steps = {{NULL, 6}}};
    hk_session_free(assert_same_everywhere(&journey));
}

Test(scripts, slots_may_be_records_or_the_sprite_table_itself)
{
    build_nes_game(FAULT_NONE, 1);
    assert_same_with_records("game.nes", "frames", 10, "'x': 'OAM+3+4*slot', 'y': 'OAM+4*slot'");
    build_msx_game();
    assert_same_with_records("game.rom", "hero_x", 100, "'x': 'hero_x+2*slot', 'y': 'hero_y+2*slot'");
}

static bool has_sixteenths(const HkGroup *group)
{
    return group->fraction == 4;
}

static bool has_live_mask(const HkGroup *group)
{
    return group->bind[HK_BIND_LIVE] && group->live_mask != UINT8_MAX && group->bind[HK_BIND_FACING];
}

static bool has_frame_mask(const HkGroup *group)
{
    return group->frame_mask != UINT8_MAX && group->values->len > 0;
}

/* For each kind of storage, the first seed that has it and a check that wraps. */
static void assert_same_however_stored(HkMachineKind kind)
{
    bool (*const wanted[])(const HkGroup *) = {has_sixteenths, has_live_mask, has_frame_mask};
    for (size_t i = 0; i < G_N_ELEMENTS(wanted); i++) {
        for (uint32_t seed = 0;; seed++) {
            g_autoptr(HkProject) project = stored_project(seed);
            if (!((const HkCheck *)project->checks->pdata[0])->wrap || !wanted[i](project->groups->pdata[0]))
                continue;
            g_auto(StoredGame) game = {0};
            g_autofree char *rom = test_scratch_path(build_stored_game(kind, seed, &game));
            hk_session_free(assert_same_everywhere(&(Journey){rom, "frames", 5, .steps = {{NULL, 2}}}));
            break;
        }
    }
}

Test(scripts, lua_reads_12_4_positions_masks_and_live_and_facing_bytes_and_wraps)
{
    assert_same_however_stored(HK_MACHINE_NES);
}

Test(scripts, tcl_reads_12_4_positions_masks_and_live_and_facing_bytes_and_wraps)
{
    assert_same_however_stored(HK_MACHINE_MSX);
}

static void assert_same_map_layer(HkMachineKind kind, MovingGame game)
{
    g_autofree char *rom = test_scratch_path(build_moving_game(kind, game));
    hk_session_free(assert_same_with(&(Journey){rom, "frames", 3, .steps = {{NULL, 24}}}, TOUCH));
}

Test(scripts, a_map_and_a_move_on_it_have_our_rectangles)
{
    MovingGame game = {
        .hero = ", 'map_boxes': ['body']",
        .routine = "hero_body_map_move",
        .setup = "hero_x+1=150 hero_y+1=100 hero_frame+1=0 dx=3 dy=4",
    };
    assert_same_map_layer(HK_MACHINE_NES, game);
    assert_same_map_layer(HK_MACHINE_MSX, game);
}

Test(scripts, shapes_a_bound_room_the_games_flags_and_a_camera_have_our_rectangles)
{
    MovingGame game = {
        .hero = STORED_IN_RECORDS,
        .map = SHAPES ", 'origin': [-8, 16], 'masks': {'solid': 128, 'spikes': 3}, "
                      "'bind': {'cells': 'room', 'across': 12, 'down': 1, 'flags': 'own_flags'}",
        .routine = "hero_body_step",
        .setup = RECORD_WALKS " own_flags+1=$C0 own_flags+3=$80 own_flags+4=2",
        .counts = "camera_x",
    };
    assert_same_map_layer(HK_MACHINE_NES, game);
    game.routine = "hero_body_step_ix";
    assert_same_map_layer(HK_MACHINE_MSX, game);
}

Test(scripts, cells_are_read_while_their_bank_is_in_view)
{
    MovingGame game = {STORED_IN_RECORDS, .map = SHAPES BY_COLUMNS("rom_room"), .routine = "hero_body_step",
                       .setup = RECORD_WALKS, .counts = "camera_x"};
    assert_same_map_layer(HK_MACHINE_NES, game);
}

/* The other banks' code runs first, while the hero is far from the rock. */
Test(scripts, another_banks_code_at_a_routines_address_is_passed_over)
{
    static const char *const names[] = {"game.nes", "game.rom"};
    for (int msx = 0; msx < 2; msx++) {
        (msx ? build_banked_msx_game : build_banked_nes_game)((Banked){.calls_others = true});
        g_autofree char *rom = test_scratch_path(names[msx]);
        Journey journey = {rom, "frames", 10, .steps = {{NULL, 4}}};
        hk_session_free(assert_same_everywhere(&journey));
    }
}

/* Each would end a string, or run something, in one language or the other. */
#define GROUP "a\"]]..os.exit()..\"\\"
#define BOX "} [exit] $x {\\n'"
#define SPRITE "--[[ %s é\n#\\"

static void write_awkward_project(const char *x, const char *y, const char *frame)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, SPRITE, 8, 8), NULL, HK_DIRECTION_NONE);
    hk_frame_set_box(hk_pose_add_frame(pose), BOX, (HkBox){1, 2, 3, 4});
    /* A group that cannot be found comes first, so that the script's numbers are not the project's. */
    g_ptr_array_add(hk_project_add_group(project, "lost", 1)->sprites, g_strdup(SPRITE));
    for (int i = 0; i < 2; i++) {
        HkGroup *group = hk_project_add_group(project, i == 0 ? GROUP : "twin", 1);
        g_ptr_array_add(group->sprites, g_strdup(SPRITE));
        group->bind[HK_BIND_X] = g_strdup(x);
        group->bind[HK_BIND_Y] = g_strdup(y);
        group->bind[HK_BIND_FRAME] = g_strdup(frame);
    }
    hk_project_add_check(project, "lost", BOX, "twin", BOX);
    hk_project_add_check(project, GROUP, BOX, "twin", BOX);
    g_autoptr(GError) error = NULL;
    g_autofree char *path = test_scratch_path("game.hitkit");
    cr_assert(hk_project_save(project, path, &error), "%s", error->message);
}

static void assert_label(const Journey *journey, HkEmulator emulator, const char *expected)
{
    test_write("label.txt", "");
    g_autofree char *ours = journey_record(journey, NULL);
    g_autofree char *theirs = journey_record_in(journey, emulator);
    test_assert_contains(ours, HIT);
    journey_assert_same(ours, theirs);
    g_autofree char *label = test_read("label.txt", NULL);
    cr_assert_str_eq(label, expected);
}

Test(scripts, names_stay_text_in_lua)
{
    build_nes_game(FAULT_NONE, 1);
    write_awkward_project("hero_x", "hero_y", "hero_look");
    g_autofree char *rom = test_scratch_path("game.nes");
    Journey journey = {rom, "frames", 10, .steps = {{NULL, 3}}, .pointer = {103, 105}};
    const char *label = GROUP "[0]." BOX "\n--[[ %s e #\\, frame 0\nleft 101, right 103, top 102, bottom 105";
    assert_label(&journey, HK_EMULATOR_FCEUX, label);
    assert_label(&journey, HK_EMULATOR_MESEN, label);
}

Test(scripts, names_stay_text_in_tcl)
{
    build_msx_game();
    write_awkward_project("hero_x", "hero_y", "look");
    g_autofree char *rom = test_scratch_path("game.rom");
    Journey journey = {rom, "hero_x", 100, .steps = {{NULL, 6}}, .pointer = {103, 65}};
    assert_label(&journey, HK_EMULATOR_OPENMSX,
                 GROUP "[0]." BOX "\n--[[ %s é #\\, frame 0\nleft 101, right 103, top 62, bottom 65");
}

Test(scripts, the_tcl_script_works_at_50_hertz_outlasts_loading_a_state_and_can_be_run_again_and_stopped)
{
    build_msx_game();
    g_autofree char *driver = test_source_path("tests/target/emulators/openmsx_driver.tcl");
    test_run_ok("hitkit overlay game.rom --emulator openmsx -o overlay.tcl && cp '%s' driver.tcl", driver);
    g_autofree char *output = openmsx_run((OpenMsx){.rom = "game.rom", .hertz = 50},
                                          "set before [llength [split [debug list_bp] \\n]]\n"
                                          "uplevel #0 {source driver.tcl; source overlay.tcl}\n"
                                          "trace add execution ::hitkit::end_frame enter {incr ::ends; list}\n"
                                          "wait 5; savestate now; loadstate now; wait 5\n"
                                          "set ::ends 0; wait 20; say $::ends\n"
                                          "say [lrange [drawn_shapes] 0 3]\n"
                                          "hitkit::stop; wait 2; say \"$::ends [osd exists hitkit]\"\n"
                                          "say [expr {[llength [split [debug list_bp] \\n]] - $before}]");
    cr_assert_str_eq(output, "20\n100 60 107 67\n20 0\n0\n");
}

Test(scripts, the_tcl_script_finds_the_pictures_lag_from_any_first_guess)
{
    g_autoptr(HkSession) session = test_play_built("rocket.rom");
    test_script(session, "until clock == 20 400\nhold key:W\nwait 10");
    int lag = session->lag.frames;
    g_autofree char *expected = g_strdup_printf("%d\n%d\n%d\n", lag, lag, lag);
    test_run_ok("hitkit overlay '%s' --emulator openmsx -o overlay.tcl", session->game->name);
    g_autofree char *output = openmsx_run((OpenMsx){.rom = session->game->name},
                                          "foreach guess {0 1 2} {\n"
                                          "    uplevel #0 {source overlay.tcl}; set ::hitkit::lag $guess\n"
                                          "    wait 20; hold W; wait 10; release W; say $::hitkit::lag\n"
                                          "}");
    cr_assert_str_eq(output, expected);
}
