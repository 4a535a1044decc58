#include "tests/target/debugger/banked_games.h"

#include "tests/support/support.h"

static void write_project(Banked how, const char *format)
{
    g_autofree char *json = g_strdup_printf(
        "{'hitkit': 1, 'sprites': [{'name': 's', 'size': [8, 8], 'poses': [{'frames': [{'boxes': "
        "{'b': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}]}]}], 'groups': [{'name': 'hero', 'slots': 1, 'sprites': ['s']}, "
        "{'name': 'rocks', 'slots': 4, 'sprites': ['s']}], 'checks': [{'a': 'hero.b', 'b': 'rocks.b'%s}]}",
        how.own_routine ? ", 'report': {'routine': 'collide', 'hits': 'touching'}" : "");
    test_write_json("game.hitkit", json);
    test_run_ok("hitkit export game.hitkit --format %s -o boxes.inc", format);
}

/* The first build finds the routine's address, and the second puts the other banks' code there. */
void build_banked_nes_game(Banked how)
{
    test_need_program("ca65");
    write_project(how, "ca65");
    g_autofree char *folder = test_source_path("tests/target/debugger");
    test_run_ok("at=8000; for pass in 1 2; do "
                "ca65 -g -I . -D CALLS_OTHERS=%d -D OWN=%d -D PADDING=%d -D AT=0x$at '%s/banked.s' -o game.o && "
                "ld65 -C '%s/banked.cfg' game.o -o game.nes -Ln game.lbl --dbgfile other.dbg || exit 1; "
                "at=$(sed -n 's/^al 00\\(....\\) .%s$/\\1/p' game.lbl | head -1); done",
                how.calls_others, how.own_routine, how.padding, folder, folder,
                how.own_routine ? "collide" : "hero_vs_rocks_frame");
}

void build_banked_msx_game(Banked how)
{
    test_need_program("pasmo");
    write_project(how, "pasmo");
    g_autofree char *source = test_source_path("tests/target/debugger/banked.asm");
    test_run_ok("cp '%s' . && : > check.sym && bank() { pasmo --equ CALLS_OTHERS=%d --equ OWN=%d --equ PADDING=%d "
                "--equ BANK=$1 "
                "banked.asm $1.bin $2; } && bank 2 check.sym && bank 1 && bank 0 game.sym && "
                "cat 0.bin 1.bin 2.bin 1.bin 1.bin 1.bin 1.bin 1.bin > game.rom",
                source, how.calls_others, how.own_routine, how.padding);
}
