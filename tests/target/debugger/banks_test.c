/* Another bank's code at a routine's address is neither judged nor timed. */
#include "tests/target/debugger/banked_games.h"
#include "tests/target/debugger/games.h"

TestSuite(banks, .timeout = 120);

#define SCRIPT "until frames == 5 400\ncycles\nwait 4\ncycles\nexpect hit hero rocks\nexpect agreement"

static char *cost_of_four_frames(const char *arguments)
{
    g_autoptr(TestRun) run = run_script(arguments, SCRIPT);
    cr_assert_eq(run->status, 0, "%s: %s", arguments, run->err);
    const char *second = strchr(run->out, '\n') + 1;
    cr_assert(g_str_has_prefix(second, "frames 4 total "), "%s: %s", arguments, run->out);
    return g_strdup(second);
}

static void assert_costs(const char *arguments, const char *expected)
{
    g_autofree char *cost = cost_of_four_frames(arguments);
    cr_assert_str_eq(cost, expected, "%s: %s, not %s", arguments, cost, expected);
}

/* The routine is still judged: by a project whose box is elsewhere for one of the two, its hit is false. */
static void assert_still_judged(const char *rom)
{
    test_run_ok(
        "sed 's/\"w\": 8, \"h\": 8}/&, \"far\": {\"x\": 50, \"y\": 0, \"w\": 8, \"h\": 8}/; s/rocks.b/rocks.far/' "
        "game.hitkit > moved.json");
    g_autofree char *arguments = g_strconcat(rom, " --project moved.json", NULL);
    g_autoptr(TestRun) run = run_script(arguments, "until frames == 5 400\nexpect agreement");
    cr_assert_eq(run->status, 1);
    test_assert_contains(run->err, "the game reported a hit");
}

/* The last puts the routines across the middle of their bank. */
static const Banked ways[] = {{0}, {.own_routine = true}, {.padding = 0x2000 - 64}};

Test(banks, on_the_nes_with_each_kind_of_symbol_file)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        Banked how = ways[i];
        build_banked_nes_game(how);
        g_autofree char *alone = cost_of_four_frames("game.nes");
        how.calls_others = true;
        build_banked_nes_game(how);
        /* Bank 1 is at $4000 in the program ROM, and is seen at $8000. */
        test_run_ok(
            "sed -n 's/^al 00\\(0...\\) ./R:\\1:/p; s/^al 008\\(...\\) ./P:4\\1:/p; s/^al 009\\(...\\) ./P:5\\1:/p; "
            "s/^al 00A\\(...\\) ./P:6\\1:/p' game.lbl > other.mlb && "
            "sed -n 's/^al 00\\(0...\\) .\\(.*\\)/$\\1#\\2#/p' game.lbl > other.nes.ram.nl && "
            "sed -n 's/^al 00\\([89A]...\\) .\\(.*\\)/$\\1#\\2#/p' game.lbl > other.nes.1.nl");
        assert_costs("game.nes", alone);
        assert_costs("game.nes --symbols other.dbg", alone);
        assert_costs("game.nes --symbols other.mlb", alone);
        assert_costs("game.nes --symbols other.nes.ram.nl", alone);
        assert_still_judged("game.nes");
    }
}

Test(banks, in_a_megarom)
{
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        Banked how = ways[i];
        build_banked_msx_game(how);
        g_autofree char *alone = cost_of_four_frames("game.rom --bios none");
        how.calls_others = true;
        build_banked_msx_game(how);
        assert_costs("game.rom --bios none", alone);
        assert_still_judged("game.rom --bios none");
    }
}

/* Bank 0 becomes the real one with a byte changed, so the two are equally likely. */
Test(banks, a_routine_whose_bank_cannot_be_told_is_not_accused)
{
    build_banked_nes_game((Banked){.calls_others = true, .own_routine = true});
    g_autoptr(HkGame) game = load_game("game.nes");
    uint16_t collide = 0;
    cr_assert(hk_symbols_find(game->symbols, "collide", &collide));
    test_run_ok("dd if=game.nes of=game.nes bs=16 skip=1025 seek=1 count=1024 conv=notrunc && "
                "printf '\\140' | dd of=game.nes bs=1 seek=%d conv=notrunc",
                16 + collide - 0x8000 + 4);
    g_autoptr(TestRun) run = run_script("game.nes", "wait 10\nexpect agreement");
    cr_assert_eq(run->status, 1);
    test_assert_contains(run->err, "cannot be told which bank holds collide");
    g_autoptr(TestRun) told = run_script("game.nes --symbols other.dbg", "wait 10\nexpect agreement");
    cr_assert_eq(told->status, 0, "%s", told->err);
}
