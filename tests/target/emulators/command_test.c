/* What `hitkit overlay` says when it cannot write a whole script. */
#include "tests/target/debugger/games.h"

TestSuite(overlay_command, .timeout = 120);

static void assert_refused(const char *arguments, int status, const char *message)
{
    g_autoptr(TestRun) run = test_run("hitkit overlay %s", arguments);
    cr_assert_eq(run->status, status, "%s: %s", arguments, run->err);
    cr_assert_str_empty(run->out);
    test_assert_contains(run->err, message);
}

Test(overlay_command, mistakes_are_named_and_no_file_is_lost)
{
    build_nes_game(FAULT_NONE, 1);
    test_run_ok("cp game.nes kept.nes && mkdir -p alone/rom && cp game.nes alone/rom && echo old > old.lua");
    assert_refused("game.nes", 2, "choose --emulator");
    assert_refused("game.nes --emulator fcuex", 2, "did you mean \"fceux\"");
    assert_refused("game.nes --emulator openmsx -o old.lua", 1, "for openMSX is for the MSX; choose fceux or mesen");
    assert_refused("alone/rom/game.nes --emulator mesen -o old.lua", 1, "name one with --project");
    assert_refused("alone/rom/game.nes --emulator mesen --project game.hitkit", 1, "name one with --symbols");
    assert_refused("game.nes --emulator mesen -o ./game.nes", 1, "one of the files being read");
    assert_refused("game.nes --emulator mesen -o game.hitkit", 1, "the project's own file");
    test_run_ok("cmp game.nes kept.nes && test \"$(cat old.lua)\" = old");
    test_run_ok("hitkit overlay alone/rom/game.nes --emulator mesen --project game.hitkit --symbols game.dbg > a && "
                "hitkit overlay game.nes --emulator mesen -o b && test -s a && cmp a b");
}

Test(overlay_command, a_group_that_cannot_be_found_is_left_out_with_a_warning)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(TestRun) run = test_run("sed -i s/rock_x/stone_x/ game.hitkit; hitkit overlay game.nes --emulator fceux");
    cr_assert_eq(run->status, 0);
    test_assert_contains(run->err, "warning: the symbol file has no \"stone_x\" for the group \"rocks\"");
    test_assert_contains(run->out, "\"hero\"");
    cr_assert_null(strstr(run->out, "\"rocks\""));
}
