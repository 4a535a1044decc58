/* `hitkit run`, as a user calls it. */
#include "tests/target/debugger/games.h"

#include <jansson.h>
#include <png.h>

TestSuite(run, .timeout = 120);

static void assert_prints(const char *arguments, const char *script, const char *wanted)
{
    g_autoptr(TestRun) run = run_script(arguments, script);
    cr_assert_eq(run->status, 0, "%s", run->err);
    cr_assert_str_eq(run->err, "");
    cr_assert_str_eq(run->out, wanted);
}

static void assert_fails(const char *arguments, const char *script, int status, const char *message)
{
    g_autoptr(TestRun) run = run_script(arguments, script);
    cr_assert_eq(run->status, status, "%s gave: %s", script, run->err);
    cr_assert_str_eq(run->out, "");
    test_assert_contains(run->err, message);
}

Test(run, commands_move_poke_print_and_reset)
{
    build_nes_game(FAULT_NONE, 1);
    assert_prints("game.nes",
                  "wait 10 # boot\nhold right down\nwait $10\nrelease down\nuntil hero_x >= 0x80 12\nrelease right\n"
                  "print hero_x 2\nprint hero_y\npoke $700 1 $ab 0xFF -2\nprint 1792 4\nprint rock_x-1+1\n"
                  "reset\nwait 10\nexpect hero_x==100\n",
                  "80 82\n74\n01 AB FF FE\n82\n");
}

Test(run, each_comparison_holds_just_where_it_should)
{
    static const struct {
        const char *operator;
        bool holds[3]; /* of 100 against 99, 100 and 101 */
    } cases[] = {{"==", {0, 1, 0}}, {"!=", {1, 0, 1}}, {"<", {0, 0, 1}},
                 {"<=", {0, 1, 1}}, {">", {1, 0, 0}},  {">=", {1, 1, 0}}};
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(HkSession) session = open_game("game.nes");
    test_script(session, "wait 10");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        for (int j = 0; j < 3; j++)
            cr_assert_eq(test_try_script(session, NULL, "expect hero_x %s %d", cases[i].operator, 99 + j),
                         cases[i].holds[j], "100 %s %d", cases[i].operator, 99 + j);
}

Test(run, a_failure_names_the_line_the_frame_and_the_values)
{
    build_nes_game(FAULT_NONE, 1);
    assert_fails("game.nes", "wait 10\n\n  expect hero_x < 100\nprint 0", 1,
                 "test.txt:3:3: frame 10: expected hero_x < 100, but $0300 holds 100 ($64)");
    assert_fails("game.nes", "wait 10\nhold right\nuntil hero_x == 110 9", 1,
                 "test.txt:3:1: frame 19: after waiting 9 frames, expected hero_x == 110, but $0300 holds 109");
    assert_fails("game.nes", "wait 10\nexpect hit rocks hero", 1, "with 22 free pixels between them");
    assert_fails("game.nes", "wait 10\npoke hero_x 124\nwait 1\nexpect miss hero rocks", 1,
                 "test.txt:4:1: frame 11: expected a miss between hero and rocks, but hero[0].body and rocks[0].body "
                 "share 2 by 8 pixels");
}

Test(run, a_bad_script_is_refused_before_anything_runs)
{
    static const char *const cases[][2] = {
        {"wiat 3", "2:1: unknown command \"wiat\"; did you mean \"wait\"?"},
        {"wait", "2:5: something is missing; write wait FRAMES"},
        {"wait 3 4", "2:8: there is more here"},
        {"wait -1", "2:6: a number of frames is from 0"},
        {"wait 99999999999999999999", "2:6: \"99999999999999999999\" is not a number, or is too large"},
        {"poke 0 256", "2:8: a byte is from -128 to 255, not 256"},
        {"poke $FFFF 1 2", "2:14: this byte would be beyond $FFFF"},
        {"print $10000", "2:7: an address is from 0 to 65535"},
        {"print 12x", "2:7: \"12x\" is not a number"},
        {"print hero_xx", "2:7: unknown symbol \"hero_xx\"; did you mean \"hero_x\"?"},
        {"print loop", "2:7: several symbols are called \"loop\""},
        {"expect 0 = 1", "2:10: unknown comparison \"=\""},
        {"hold w", "2:6: \"w\" is not a pad button; the keyboard's key is key:W"},
        {"hold key:W", "2:1: the NES has no keyboard"},
        {"screenshot \"a.png", "2:12: this quotation mark is not closed"},
        {"expect hit hero rock", "2:1: unknown group \"rock\"; did you mean \"rocks\"?"},
        {"expect hit hero rocks[9]", "2:1: the slots of \"rocks\" are [0] to [8]"},
        {"expect hit hero rocks.hit", "2:1: the group \"rocks\" has no box \"hit\""},
        {"expect miss hero hero", "2:1: the project has no check between hero and hero"},
    };
    build_nes_game(FAULT_NONE, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *script = g_strconcat("print 0\n", cases[i][0], NULL);
        assert_fails("game.nes", script, 1, cases[i][1]);
    }
}

Test(run, a_script_means_the_same_however_an_editor_saved_it)
{
    build_nes_game(FAULT_NONE, 1);
    assert_prints("game.nes", "\xEF\xBB\xBFWAIT\t010 \r\n\r\nHold\u00A0RIGHT\rwait 0XA\t# é\r\nprint HERO_X", "6E\n");
    g_autoptr(TestRun) run =
        test_run("printf 'wait 10\\r\\nprint hero_x\\r\\n' | iconv -t UTF-16 | hitkit run game.nes --script -");
    cr_assert_str_eq(run->out, "64\n");
}

Test(run, hits_can_be_awaited_by_slot_and_logged_as_json)
{
    build_nes_game(FAULT_NONE, 1);
    assert_prints("game.nes",
                  "wait 10\nlog hits my hits.json\nhold right\nuntil hit hero.body rocks[0] 23\n"
                  "expect miss hero rocks[1]\nexpect miss rocks rocks\nprint hero_x\nuntil miss rocks hero 15\n"
                  "print hero_x\nexpect agreement\n",
                  "7B\n8A\n");
    g_autofree char *log = test_read("my hits.json", NULL);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(log), "\n", -1);
    cr_assert_eq(g_strv_length(lines), 15);
    for (int i = 0; lines[i]; i++) {
        json_t *hit = json_loads(lines[i], 0, NULL);
        int frame, begins, x, left, right;
        const char *check, *group;
        cr_assert_eq(json_unpack(hit, "{sisbsss{si}s{ss}s{sisi}}", "frame", &frame, "begins", &begins, "check", &check,
                                 "a", "x", &x, "b", "group", &group, "shared", "left", &left, "right", &right),
                     0);
        cr_assert(frame == 33 + i && x == 123 + i && begins == (i == 0), "%s", lines[i]);
        cr_assert(left == MAX(x, 130) && right == MIN(x + 7, 137), "%s", lines[i]);
        cr_assert_str_eq(check, "hero_vs_rocks");
        cr_assert_str_eq(group, "rocks");
        json_decref(hit);
    }
}

Test(run, a_group_is_named_in_quotes_or_by_its_label)
{
    build_msx_game();
    assert_prints("game.rom",
                  "wait 40\nexpect miss \"héros & co.<b>body\" rock\npoke hero_x 123\nwait 1\n"
                  "expect hit heros_co rock\n",
                  "");
}

static uint32_t png_pixel(const char *name, unsigned height, unsigned x, unsigned y)
{
    g_autofree char *path = test_scratch_path(name);
    png_image image = {.version = PNG_IMAGE_VERSION};
    cr_assert(png_image_begin_read_from_file(&image, path));
    cr_assert(image.width == 256 && image.height == height);
    image.format = PNG_FORMAT_RGB;
    g_autofree uint8_t *rgb = g_malloc(PNG_IMAGE_SIZE(image));
    cr_assert(png_image_finish_read(&image, NULL, rgb, 0, NULL));
    const uint8_t *pixel = rgb + 3 * (y * 256 + x);
    return (uint32_t)(pixel[0] << 16 | pixel[1] << 8 | pixel[2]);
}

Test(run, screenshots_have_the_machines_size_and_the_overlay_only_when_asked)
{
    build_nes_game(FAULT_NONE, 1);
    test_run_ok("mkdir 'é shots'");
    assert_prints("game.nes",
                  "wait 10\nscreenshot é shots\\plain.png # a comment\noverlay boxes\n"
                  "screenshot \"#2.png\"\noverlay off\nscreenshot off.png\n",
                  "");
    uint32_t blue = hk_target(HK_TARGET_NES)->colours[0x12];
    cr_assert_eq(png_pixel("é shots/plain.png", 240, 100, 100), blue);
    cr_assert_eq(png_pixel("#2.png", 240, 100, 100), 0x00FF00);
    cr_assert_eq(png_pixel("off.png", 240, 100, 100), blue);
    assert_fails("game.nes", "screenshot nowhere/a.png", 1, "test.txt:1:1: nowhere/a.png: cannot write it");

    build_msx_game();
    assert_prints("game.rom --symbols game.sym", "wait 40\nscreenshot msx.png", "");
    cr_assert_eq(png_pixel("msx.png", 192, 100, 60), 0xFFFFFF);
    cr_assert_eq(png_pixel("msx.png", 192, 99, 60), hk_target(HK_TARGET_MSX)->colours[4]);
}

Test(run, a_replay_takes_the_scripts_settings_and_says_when_it_has_others)
{
    build_msx_game();
    const char *recorded = "machine msx\nhertz 50\nbios none\nwait 1\n";
    assert_prints("game.rom", recorded, "");
    assert_fails("game.rom --hertz 60", recorded, 0, "line 2 of test.txt is for 50 Hz, but this run has 60 Hz");
    assert_fails("game.rom --bios none", "bios 1234ABCD my bios.rom", 0,
                 "is for the BIOS my bios.rom (1234ABCD), but this run has no BIOS");
    assert_fails("game.rom", "machine nes", 0, "is for the NES, but this run has the MSX");
}

Test(run, the_machine_is_told_by_content_and_files_are_found_in_any_case)
{
    build_nes_game(FAULT_NONE, 1);
    test_run_ok("mkdir build && mv game.nes build/Game.BIN && mv game.dbg build/GAME.DBG");
    assert_prints("build/Game.BIN", "wait 10\nexpect miss hero rocks\nprint rock_x", "82\n");
}

Test(run, two_roms_of_one_name_each_find_their_own_symbols)
{
    build_nes_game(FAULT_NONE, 1);
    build_msx_game();
    assert_prints("game.nes", "wait 40\nprint rock_y", "64\n");
    assert_prints("game.rom", "wait 40\nprint rock_y", "3F\n");
}

Test(run, what_cannot_run_is_refused_with_the_cause)
{
    build_nes_game(FAULT_NONE, 1);
    test_run_ok("head -c 5000 game.nes > cut.nes && : > empty.nes && echo hello > hello.txt");
    assert_fails("cut.nes", "", 1, "cut.nes: ");
    assert_fails("empty.nes", "", 1, "empty.nes: the file is empty");
    assert_fails("hello.txt", "", 1, "name one with --machine");
    assert_fails("game.nes --symbols hello.txt", "", 1, "hello.txt:1:1: this is not a symbol file");
    assert_fails("game.nes --machine c64", "", 2, "unknown machine \"c64\"");
    assert_fails("game.nes --hertz 55", "", 2, "--hertz is 50 or 60");
    assert_fails("game.nes --mapper konami", "", 2, "--mapper is for the MSX");
    test_run_ok("rm game.dbg");
    assert_fails("game.nes", "print hero_x", 1, "there is no symbol file");
    assert_fails("game.nes", "expect miss hero rocks", 1, "hits cannot be seen: there is no symbol file");
}

Test(run, a_broken_file_that_was_only_found_beside_the_rom_is_a_warning)
{
    build_nes_game(FAULT_NONE, 1);
    test_write("game.hitkit", "{");
    assert_fails("game.nes", "wait 1", 0, "warning: game.hitkit:1:");
    assert_fails("game.nes --project game.hitkit", "wait 1", 1, "game.hitkit:1:");
}

Test(run, a_program_that_jams_fails_the_script_at_that_frame)
{
    test_run_ok("{ printf 'NES\\032\\001\\000'; head -c 10 /dev/zero; head -c 16380 /dev/zero | tr '\\0' '\\2'; "
                "printf '\\000\\300\\000\\300'; } > jam.nes");
    assert_fails("jam.nes", "\nwait 50\nprint 0", 1, "test.txt:2:1: frame 1: ");
}

Test(run, window_commands_hand_their_arguments_to_the_editor_beside_them)
{
    test_write("hitkit-editor", "#!/bin/sh\nprintf '[%s]' \"$@\"\n");
    test_run_ok("chmod +x hitkit-editor && cp \"$(command -v hitkit)\" .");
    g_autoptr(TestRun) run = test_run("./hitkit play 'my game.rom' --hertz 50 --bios none && ./hitkit demo MSX && "
                                      "./hitkit play p.hitkit --target nes && ./hitkit edit p.hitkit");
    cr_assert_str_eq(run->out, "[--play][--hertz=50][--bios=none][my game.rom][--play][--demo=msx]"
                               "[--play][--target=nes][p.hitkit][p.hitkit]");
    g_autoptr(TestRun) alone = test_run("rm hitkit-editor && PATH=/nowhere ./hitkit demo nes");
    cr_assert_eq(alone->status, 1);
    test_assert_contains(alone->err, "hitkit-editor is neither beside hitkit nor on PATH");
}
