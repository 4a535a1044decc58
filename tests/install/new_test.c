/* `hitkit new`, and the games that it writes. */
#include "tests/install/template_game.h"

#include <criterion/parameterized.h>

#define TEST_EACH_TEMPLATE(name)                                                                                       \
    ParameterizedTestParameters(templates, name)                                                                       \
    {                                                                                                                  \
        static int numbers[TEMPLATE_COUNT] = {0, 1, 2, 3};                                                             \
        return cr_make_param_array(int, numbers, TEMPLATE_COUNT);                                                      \
    }                                                                                                                  \
    ParameterizedTest(const int *number, templates, name)

TestSuite(templates, .init = template_need_tools);

/* The compilers' and assemblers' warnings go to standard error. */
static const TemplateGame *build(int number)
{
    const TemplateGame *game = &template_games[number];
    g_autoptr(TestRun) run = test_run("hitkit new game --template %s && make -C game", game->name);
    cr_assert(run->status == 0 && !*run->err, "%s:\n%s%s", game->name, run->out, run->err);
    return game;
}

static void play(const TemplateGame *game, const char *script)
{
    test_write("script", script);
    g_autoptr(TestRun) run = test_run("hitkit run game/%s --script script", game->rom);
    cr_assert(run->status == 0 && !*run->err, "%s: %s", game->name, run->err);
}

/* Makes every file equally old, so that what is written next is newer however coarse the clock. */
static void age_files(void)
{
    test_run_ok("find game -type f -exec touch -t 200101010000 {} + && touch -t 200101010001 then");
}

static void assert_newer_files(const char *expected)
{
    g_autoptr(TestRun) run = test_run("make -s -C game && cd game && find . -type f -newer ../then | sort | xargs");
    cr_assert_eq(run->status, 0, "%s", run->err);
    cr_assert_str_eq(g_strchomp(run->out), expected);
}

TEST_EACH_TEMPLATE(the_game_keeps_its_rules_at_the_full_frame_rate)
{
    const TemplateGame *game = build(*number);
    test_run_ok("make -C game test && test -s game/build/hit.png");
    template_assert_hit_elsewhere(game, "game");
    /* With the sharks' slots emptied, 30 frames at 2 pixels each; then each limit, and a score that stops at 99. */
    play(game, "wait 30\npoke sharks_frame 255 255 255 255\nhold right\nuntil player_x == 42 3\nwait 30\n"
               "expect player_x == 102\npoke score 98\nuntil score == 99 20\nwait 200\nexpect score == 99\n"
               "expect digits_frame == 9\nexpect digits_frame+1 == 9\nexpect player_x == 232\nrelease right\n"
               "hold up left\nwait 200\nexpect player_x == 8\nexpect player_y == 16\n"
               "expect player_frame >= PLAYER_SUB_LEFT\nexpect sharks_frame == 255\nexpect agreement\n");
    play(game, "wait 30\nuntil sharks_x == 8 250\nuntil sharks_x == 232 250\nuntil sharks_x == 200 40\n");
}

TEST_EACH_TEMPLATE(make_does_only_what_a_change_needs)
{
    const TemplateGame *game = build(*number);
    test_run_ok("make -q -C game");
    age_files();
    assert_newer_files("");
    test_run_ok("touch game/game.hitkit");
    assert_newer_files("./build/exported ./game.hitkit");

    /* A hull that reaches 100 pixels further meets the pearl from the start. */
    age_files();
    test_run_ok("sed -i 's/\"w\": 13, \"h\": 8/\"w\": 113, \"h\": 8/' game/game.hitkit && make -C game");
    play(game, "wait 30\nexpect score > 0\n");

    test_run_ok("rm game/build/hitboxes.* && make -C game && ls game/build/hitboxes.*");
    test_run_ok("make -C game clean && hitkit new fresh -t %s && ls -A fresh > a && ls -A game | diff a -", game->name);
}

Test(templates, a_broken_project_stops_make_with_its_place)
{
    build(2);
    age_files();
    test_run_ok("sed -i 's/\"pearls.body\"/\"pearls.bodi\"/' game/game.hitkit");
    for (int attempt = 0; attempt < 2; attempt++) {
        g_autoptr(TestRun) run = test_run("make -C game");
        cr_assert_neq(run->status, 0);
        test_assert_contains(run->err, "game.hitkit");
        test_assert_contains(run->err, "bodi");
    }
}

Test(templates, make_finds_a_hitkit_that_is_not_on_path_and_outlives_it)
{
    const char *folder = "'odd $(name) #1 %;*'";
    test_run_ok("mkdir %s && cp \"$(command -v hitkit)\" %s && %s/hitkit new game -t msx-asm", folder, folder, folder);
    test_run_ok("mkdir tools && for t in make pasmo cat mkdir touch mv; do ln -s \"$(command -v $t)\" tools; done");
    test_run_ok("PATH=$PWD/tools make -C game test");
    test_run_ok("rm -r %s && make -C game clean && make -C game test", folder);
}

Test(new, a_hitkit_on_path_writes_no_path_into_the_game)
{
    test_run_ok("hitkit new game -t nes-c && ! grep -rF \"$(dirname \"$(command -v hitkit)\")\" game");
}

Test(new, it_writes_nothing_where_it_would_replace_a_file)
{
    static const char *const ways[] = {"echo mine > game/main.c", "ln -s nowhere game/Makefile", "mkdir game/build",
                                       "echo mine > game/game.nes"};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        test_run_ok("rm -rf game && mkdir game && %s && ls -lA game > before", ways[i]);
        g_autoptr(TestRun) run = test_run("hitkit new game --template nes-c");
        cr_assert_eq(run->status, 1);
        test_assert_contains(run->err, strrchr(ways[i], '/') + 1);
        test_run_ok("ls -lA game | diff before -");
    }
}

Test(new, it_fills_a_new_repository_and_keeps_its_readme)
{
    test_run_ok("mkdir -p game/.git && echo mine > game/README.md && cd game && hitkit new . --template msx-c");
    test_run_ok("test \"$(cat game/README.md)\" = mine && test -s game/main.c && test -s game/.gitignore");
}

Test(new, a_wrong_call_is_explained)
{
    static const struct {
        const char *arguments, *message;
        int status;
    } calls[] = {
        {"game", "give a --template", 2},
        {"game -t nes-assm", "did you mean \"nes-asm\"?", 2},
        {"-t nes-c", "expected DIR", 2},
        {"'' -t nes-c", "name is empty", 2},
        {"file -t nes-c", "file: it is not a folder", 1},
        {"file/game -t nes-c", "file/game: cannot make the folder", 1},
    };
    test_write("file", "mine");
    for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
        g_autoptr(TestRun) run = test_run("hitkit new %s", calls[i].arguments);
        cr_assert_eq(run->status, calls[i].status, "%s", calls[i].arguments);
        test_assert_contains(run->err, calls[i].message);
    }
    test_run_ok("test \"$(ls -A)\" = file");
}

/* The robot starts at x=16, and gains a quarter pixel of speed a frame up to 1.5: 5.25 pixels in 6 frames, and then 45
 * in any 30. */
Test(templates, each_platformer_keeps_its_rules_at_the_full_frame_rate)
{
    for (const TemplateGame *game = template_platformers; game < template_platformers + PLATFORMER_COUNT; game++) {
        g_autoptr(TestRun) run = test_run("rm -rf game && hitkit new game -t %s && make -C game test", game->name);
        cr_assert(run->status == 0 && !*run->err, "%s:\n%s%s", game->name, run->out, run->err);
        test_run_ok("mv game/%s made && hitkit build game && cmp made game/%s", game->rom, game->rom);
        play(game, "wait 30\nhold right\nwait 6\nexpect player_x == 21\nexpect player_x_sub == 64\nwait 60\n"
                   "expect player_x == 111\nexpect player_x_sub == 64\nexpect agreement\n");
        template_assert_coin_elsewhere(game, "game");
    }
}
