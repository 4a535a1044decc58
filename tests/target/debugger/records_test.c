/* A game that keeps its slots in records, and the script's count of cycles. */
#include "tests/target/debugger/games.h"

TestSuite(records, .timeout = 120);

/* The routine has a quick way out, and a slow one. Each M1 cycle has a wait state. */
static const char source[] = "hero equ $C100\nfoes equ $C110\nslow equ $C200\n"
                             " org $4000\n db \"AB\"\n dw start\n ds 12\n"
                             "start: xor a\n ld (slow),a\n"
                             "again: ei\n halt\n call collide\n jr again\n"
                             "collide: ld a,(slow)\n or a\n ret z\n nop\n ret\n"
                             " ds $8000-$\n";
enum { QUICK = 14 + 5 + 12, SLOW = 14 + 5 + 6 + 5 + 11 };

static void build(const char *report)
{
    test_need_program("pasmo");
    g_autofree char *project = g_strdup_printf(
        "{'hitkit': 1, 'sprites': [{'name': 'block', 'size': [8, 8], 'poses': [{'frames': [{'boxes': {"
        "'body': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}]}]}], 'groups': ["
        "{'name': 'hero', 'slots': 1, 'sprites': ['block'], 'empty': false, 'bind': {'x': 'hero+1', 'y': 'hero+3'}},"
        "{'name': 'foes', 'slots': 3, 'sprites': ['block'], 'empty': 0,"
        " 'bind': {'x': 'foes+2+5*slot', 'y': 'foes + 1 + slot * 5', 'frame': 'foes+$20+2*slot'}}],"
        "'checks': [{'a': 'hero.body', 'b': 'foes.body'%s}]}",
        report);
    test_write("game.hitkit", g_strdelimit(project, "'", '"'));
    test_write("game.asm", source);
    test_run_ok("pasmo game.asm game.rom game.sym");
}

Test(records, slots_are_read_by_offset_and_stride_and_a_lone_frame_needs_no_array)
{
    build("");
    g_autoptr(HkSession) session = open_game("game.rom");
    test_script(session, "wait 2\npoke hero 0 100 0 50\npoke foes+$20 0 1 0 1 1\n"
                         "poke foes 0 50 100 0 0  0 50 100 0 0  0 57 107 0 0\nwait 1\n"
                         "expect hit hero foes[2]\nexpect miss hero foes[0]\nexpect miss hero foes[1]\n"
                         "poke foes+12 108\nwait 1\nexpect miss hero foes");
    cr_assert_eq(session->scenes[0]->boxes->len, 2);
}

Test(records, cycles_prints_what_the_routines_took_since_it_last_did)
{
    build(", 'report': {'routine': 'collide'}");
    g_autoptr(TestRun) run =
        run_script("game.rom", "cycles\nwait 5\ncycles\nwait 3\npoke slow 1\nwait 1\ncycles\ncycles");
    cr_assert_eq(run->status, 0, "%s", run->err);
    g_auto(GStrv) lines = g_strsplit(run->out, "\n", -1);
    cr_assert_eq(g_strv_length(lines), 5);
    g_autofree char *mixed = g_strdup_printf("frames 4 total %d mean 34 most %d", 3 * QUICK + SLOW, SLOW);
    cr_assert_str_eq(lines[0], "frames 0 total 0 mean 0 most 0");
    cr_assert_str_eq(lines[2], mixed);
    cr_assert_str_eq(lines[3], lines[0]);
}

Test(records, cycles_is_refused_when_no_routine_is_known)
{
    build("");
    g_autoptr(TestRun) run = run_script("game.rom", "wait 1\ncycles");
    cr_assert_eq(run->status, 1);
    test_assert_contains(run->err, "test.txt:2:1: no collision routine can be seen");
}
