#include "tests/support/support.h"

TestSuite(export_command, .timeout = 120);

static void copy_demo(void)
{
    g_autofree char *path = test_source_path("examples/nes-arrow-mace/arrow-mace.hitkit");
    test_run_ok("cp '%s' game.hitkit", path);
}

Test(export_command, the_arrow_has_the_tutorials_numbers_with_exclusive_edges)
{
    copy_demo();
    for (int by_direction = 0; by_direction < 2; by_direction++) {
        g_autoptr(TestRun) run =
            test_run("hitkit export game.hitkit --format json --edges exclusive --index %s | tr -d ' \n'",
                     by_direction ? "direction" : "frame");
        test_assert_contains(run->out, "\"arrow_hit_top\":[0,0,1,1],\"arrow_hit_bottom\":[8,8,6,6],"
                                       "\"arrow_hit_left\":[1,1,0,0],\"arrow_hit_right\":[6,6,8,8]");
    }
}

Test(export_command, a_bad_project_touches_no_output_file)
{
    test_write("bad.hitkit", "{\"hitkit\": 1,\n \"sprites\": [}");
    test_write("out.s", "old");
    g_autoptr(TestRun) run = test_run("hitkit export bad.hitkit --format ca65 -o out.s");
    cr_assert_eq(run->status, 1);
    cr_assert(g_str_has_prefix(run->err, "bad.hitkit:2:14: "), "%s", run->err);
    test_run_ok("test $(cat out.s) = old && ! hitkit export bad.hitkit --format ca65 -o new.s && test ! -e new.s");
}

Test(export_command, an_unchanged_file_is_left_untouched_and_the_project_is_never_replaced)
{
    copy_demo();
    test_run_ok("hitkit export game.hitkit -f pasmo -o out.asm && touch -d 2001-01-01 out.asm && "
                "hitkit export game.hitkit -f pasmo -o out.asm && test $(date -r out.asm +%%Y) = 2001");
    test_run_ok("! hitkit export game.hitkit -f json -o ./game.hitkit && hitkit check --strict game.hitkit");
}

Test(export_command, saved_settings_are_the_defaults_and_flags_win)
{
    test_write("game.hitkit",
               "{\"hitkit\": 1, \"sprites\": [{\"name\": \"s\", \"size\": [8, 8], \"poses\": [{\"frames\": "
               "[{\"boxes\": {\"b\": {\"x\": 1, \"y\": 2, \"w\": 3, \"h\": 4}}}]}]}], "
               "\"export\": {\"format\": \"bin\", \"edges\": \"size\", \"output\": \"out\\\\boxes.bin\"}}");
    test_run_ok("mkdir out && hitkit export game.hitkit --saved && hitkit export game.hitkit -f bin --edges inclusive "
                "-o flags.bin");
    g_autofree char *saved = test_read("out/boxes.bin", NULL);
    g_autofree char *flags = test_read("flags.bin", NULL);
    cr_assert_str_eq(saved, "\1\2\3\4");
    cr_assert_str_eq(flags, "\2\5\1\3");
}

Test(export_command, paths_with_spaces_and_accents_work_in_any_locale)
{
    copy_demo();
    test_run_ok("mkdir 'é x' && mv game.hitkit 'é x/JEU.HITKIT' && LC_ALL=C hitkit export 'é x/JEU.HITKIT' -f c -o 'é "
                "x/ü.c' && "
                "LC_ALL=tr_TR.ISO-8859-9 hitkit export 'é x/JEU.HITKIT' -f C | cmp - 'é x/ü.c'");
}

Test(export_command, a_wrong_call_exits_2_and_a_failed_write_exits_1)
{
    static const struct {
        const char *arguments, *message;
        int status;
    } cases[] = {
        {"", "Usage", 2},
        {"exprot", "did you mean \"export\"?", 2},
        {"export", "expected PROJECT", 2},
        {"export game.hitkit", "--format", 2},
        {"export game.hitkit -f ca56", "did you mean \"ca65\"?", 2},
        {"export game.hitkit -f ca65 --target msx", "ca65 is a format for the NES", 2},
        {"export game.hitkit -f ca65 --parts tabels", "did you mean \"tables\"?", 2},
        {"export game.hitkit -f ca65 --frob", "--frob", 2},
        {"export missing.hitkit -f ca65", "missing.hitkit: cannot open it", 1},
        {"export game.hitkit -f ca65 -o no/folder.s", "no/folder.s: cannot write it: No such file", 1},
        {"export game.hitkit -f ca65 > /dev/full", "cannot write the output", 1},
    };
    copy_demo();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestRun) run = test_run("hitkit %s", cases[i].arguments);
        cr_assert_eq(run->status, cases[i].status, "%s", cases[i].arguments);
        test_assert_contains(run->err, cases[i].message);
    }
}

Test(export_command, every_commands_help_has_an_example)
{
    test_run_ok(
        "commands=$(hitkit --help | sed -n '/^Commands:/,/^$/s/^  \\([a-z]*\\) .*/\\1/p') && test -n \"$commands\" && "
        "for c in $commands; do hitkit $c --help | grep -A1 '^Example' | grep -q \"hitkit $c\" || exit 1; done");
}

Test(export_command, routines_asked_of_a_format_for_data_get_a_warning)
{
    copy_demo();
    g_autoptr(TestRun) run = test_run("hitkit export game.hitkit --format c --parts tables,routines");
    cr_assert_eq(run->status, 0);
    test_assert_contains(run->err, "the routines are left out, because c holds only data");
}

Test(export_command, a_flag_that_can_do_nothing_gets_a_warning)
{
    copy_demo();
    test_run_ok("hitkit export game.hitkit -f json --index frame --directions up 2>&1 | grep -e '--directions does' && "
                "hitkit export game.hitkit -f ca65 --ram 0x400 2>&1 | grep -e '--ram does nothing' && "
                "hitkit export game.hitkit -f pasmo --zero-page 2 2>&1 | grep -e '--zero-page does nothing' && "
                "! hitkit export game.hitkit -f asm6 --ram 0x400 --zero-page 2 2>&1 | grep 'does nothing'");
}

Test(export_command, variables_may_not_run_past_the_end_of_their_memory)
{
    copy_demo();
    g_autoptr(TestRun) ram = test_run("hitkit export game.hitkit --format pasmo --parts routines --ram 0xFFFF");
    g_autoptr(TestRun) page = test_run("hitkit export game.hitkit --format asm6 --parts routines --zero-page 255");
    cr_assert(ram->status == 1 && page->status == 1);
    test_assert_contains(ram->err, "from $FFFF would pass $FFFF");
    test_assert_contains(page->err, "of the zero page, which from $FF would pass $FF");
}
