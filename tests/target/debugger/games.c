#include "tests/target/debugger/games.h"

void build_nes_game(Fault fault, int lag)
{
    test_need_program("ca65");
    g_autofree char *from = test_source_path("tests/target/debugger");
    test_run_ok("from='%s' && ca65 -g -D FAULT=%d -D LAG=%d \"$from/own_routine.s\" -o game.o && "
                "ld65 -C \"$from/nes.cfg\" game.o -o game.nes --dbgfile game.dbg && "
                "cp \"$from/own_routine.hitkit\" game.hitkit",
                from, fault, lag);
}

void build_msx_game(void)
{
    test_need_program("pasmo");
    g_autofree char *from = test_source_path("tests/target/debugger");
    test_run_ok("from='%s' && pasmo \"$from/own_flag.asm\" game.rom game.sym && "
                "cp \"$from/own_flag.hitkit\" game.hitkit",
                from);
}

HkGame *load_game(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = test_scratch_path(name);
    HkGame *game = hk_game_load(path, NULL, &error);
    cr_assert(game, "%s", error ? error->message : "");
    return game;
}

HkSession *open_game(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkGame) game = load_game(name);
    HkSession *session = hk_session_new(game, &error);
    cr_assert(session, "%s", error ? error->message : "");
    cr_assert_null(session->probe->problem, "%s", session->probe->problem);
    return session;
}

TestRun *run_script(const char *arguments, const char *script)
{
    test_write("test.txt", script);
    return test_run("hitkit run %s --script test.txt", arguments);
}
