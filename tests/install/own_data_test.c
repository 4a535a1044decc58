/* examples/own-data, built by the commands of docs/existing-game.md and held to the rule. */
#include "tests/install/dungeon_rule.h"
#include "tests/install/page.h"
#include "tests/install/template_game.h"

enum { PLACES = 3, SIDE = 28, BEFORE = 9, ANSWERS = PLACES * 4 * SIDE * SIDE, NO_ENEMY = 255 };

static char sweep_flags[128];

static void follow_the_page(void)
{
    template_need_tools();
    g_autofree char *root = test_source_path(".");
    g_autofree char *quoted = g_shell_quote(root);
    g_autofree char *setup = g_strdup_printf(
        "cp %s/examples/own-data/* %s/tests/install/sweep* %s/tests/install/wander.c .", quoted, quoted, quoted);
    page_follow("existing-game.md", ".", setup);
    g_snprintf(sweep_flags, sizeof sweep_flags, "-DSWEEP_PLACES=%d -DSWEEP_SIDE=%d -DSWEEP_BEFORE=%d", PLACES, SIDE,
               BEFORE);
}

TestSuite(own_data, .init = follow_the_page);

static bool share_a_pixel(int a_first, int a_last, int b_first, int b_last)
{
    for (int pixel = 0; pixel <= 255; pixel++) {
        if (pixel >= a_first && pixel <= a_last && pixel >= b_first && pixel <= b_last)
            return true;
    }
    return false;
}

/* The arrow covers 0..7 along its flight and 1..5 across it; the knight covers columns 3..12 and rows 1..14. Down and
 * left mirror the arrow along its flight, which changes nothing. */
static void assert_answers(const char *what, const char *printed)
{
    static const int places[PLACES] = {100, 0, 246};
    int hits = 0;
    for (int i = 0; i < ANSWERS; i++) {
        int place = i / (4 * SIDE * SIDE), direction = i / (SIDE * SIDE) % 4, enemy = places[place];
        int x = (enemy + i % SIDE - BEFORE) & 255, y = (enemy + i / SIDE % SIDE - BEFORE) & 255;
        bool upright = direction < 2;
        bool hit = share_a_pixel(x + upright, x + (upright ? 5 : 7), enemy + 3, enemy + 12) &&
                   share_a_pixel(y + !upright, y + (upright ? 7 : 5), enemy + 1, enemy + 14);
        char *end;
        int answer = (int)g_ascii_strtoll(printed, &end, 16);
        if (end == printed || answer != (hit ? place : NO_ENEMY))
            cr_assert_fail("%s: %d for an arrow at %d,%d facing %d and an enemy at %d", what, answer, x, y, direction,
                           enemy);
        printed = end;
        hits += hit;
    }
    cr_assert(hits > 0 && hits < ANSWERS);
}

/* These build PROGRAM.c with the objects, run it, and return the answers that it kept. */
static char *run_6502(const char *program, const char *objects)
{
    g_autoptr(TestRun) run =
        test_run("cl65 -t sim6502 -Oirs %s -o program %s.c %s && sim65 program", sweep_flags, program, objects);
    cr_assert_eq(run->status, 0, "%s", run->err);
    return g_strdup(run->out);
}

/* The MSX template's start-up code makes a cartridge of it. */
static char *run_z80(const char *program, const char *objects, int answers)
{
    test_run_ok("hitkit new msx -t msx-c && sdasz80 -o crt0.rel msx/crt0.s && sdcc -mz80 %s -c -o main.rel %s.c && "
                "sdcc -mz80 --no-std-crt0 --code-loc 0x4000 --data-loc 0xC000 -o msx/main.ihx crt0.rel main.rel %s && "
                "makebin -s 49152 msx/main.ihx | tail -c 32768 > msx/main.rom && rm msx/game.hitkit",
                sweep_flags, program, objects);
    g_autoptr(TestRun) run = test_run(
        "printf 'wait 30\\nuntil finished == 1 3000\\nprint answers %d\\n' | hitkit run msx/main.rom --script -",
        answers);
    cr_assert_eq(run->status, 0, "%s", run->err);
    return g_strdup(run->out);
}

static void sweep_6502(const char *objects)
{
    g_autofree char *printed = run_6502("sweep", objects);
    assert_answers(objects, printed);
}

static void sweep_z80(const char *objects)
{
    g_autofree char *printed = run_z80("sweep", objects, ANSWERS);
    assert_answers(objects, printed);
}

Test(own_data, a_bound_group_reads_the_games_arrays)
{
    sweep_6502("sweep_names.s bound_assembly.o");
    sweep_6502("bound_c.o hitboxes-nes.o");
    sweep_z80("bound_c.rel hitboxes-msx.rel");
    test_run_ok("cat game.hitkit dungeon.hitkit > projects.txt && cat bound_c.c dungeon.h dungeon.c > sources.txt");
    page_assert_quotes("existing-game.md", "json", "projects.txt");
    page_assert_quotes("existing-game.md", "asm", "bound_assembly.s");
    page_assert_quotes("existing-game.md", "c", "sources.txt");

    /* A project may also spell C's underscore out. */
    test_run_ok(
        "sed 's/\": \"\\(arrow\\|enemy\\)_/\": \"_\\1_/g' game.hitkit > spelt.hitkit && grep _enemy_x spelt.hitkit && "
        "hitkit export spelt.hitkit -f sdas --parts routines,wrappers -o spelt.s && sdasz80 -o spelt.s && "
        "cmp spelt.rel hitboxes-msx.rel");
}

Test(own_data, tables_alone_serve_the_games_own_routines)
{
    sweep_6502("sweep_names.s by_direction.o");
    sweep_6502("records.o");
    sweep_z80("records.rel");
}

Test(own_data, records_in_sixteenths_move_through_a_room_in_ram)
{
    g_autofree char *expected = dungeon_write_play("wander.h");
    g_autofree char *nes = run_6502("wander", "dungeon.o collide-nes.o");
    cr_assert_str_eq(g_strchomp(nes), expected);
    g_autofree char *msx = run_z80("wander", "dungeon.rel collide-msx.rel", DUNGEON_ANSWERS);
    cr_assert_eq(g_ascii_strcasecmp(g_strchomp(msx), expected), 0, "the MSX printed %s", msx);
}
