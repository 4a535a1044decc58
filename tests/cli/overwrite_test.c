/* No command or script line destroys a file of the user's, and each can write its own outputs again. */
#include "tests/support/support.h"

TestSuite(overwrite, .timeout = 120);

#define RUN "hitkit run game.nes --script -"

/* A project whose sprite was imported from art/hero.chr, and a NES game that only loops. */
static void make_game(void)
{
    static const char rom[16 + 0x4000] = {'N', 'E', 'S', 0x1A, 1, [16] = 0x4C, 0x00, '\xC0', [16 + 0x3FFD] = '\xC0'};
    test_write_bytes("game.nes", rom, sizeof rom);
    test_write_json("game.hitkit",
                    "{'hitkit': 1, 'sprites': [{'name': 'hero', 'size': [1, 1], 'source': 'art/hero.chr|all', 'poses': "
                    "[{'frames': [{'pixels': ['1'], 'boxes': {'hit': {'x': 65, 'y': 66, 'w': 2, 'h': 3}}}]}]}],"
                    "'export': {'format': 'asm6', 'output': '../notes.txt'}}");
    test_run_ok("mkdir art && head -c 16 /dev/zero > art/hero.chr");
}

static void assert_kept(const char *file, const char *command, const char *cause)
{
    test_run_ok("cp '%s' kept", file);
    g_autoptr(TestRun) run = test_run("%s", command);
    cr_assert_eq(run->status, 1, "%s", command);
    test_assert_contains(run->err, cause);
    test_run_ok("cmp '%s' kept", file);
}

Test(overwrite, inputs_sources_and_roms_are_kept_even_by_force_and_through_links)
{
    make_game();
    test_run_ok("ln -s art/hero.chr link && ln game.hitkit twin && cp game.nes other && echo 'al 10 .x' > game.lbl && "
                "{ printf AB; head -c 16382 /dev/zero; } > cart && echo 'sound t.script' > t.script && "
                "cp game.hitkit copy.hitkit");
    static const char *const cases[][3] = {
        {"art/hero.chr", "hitkit export game.hitkit -f chr -o link --force", "the sprite hero was imported"},
        {"art/hero.chr", "cd art && hitkit export ../game.hitkit -f png -o hero.chr", "the sprite hero was imported"},
        {"twin", "hitkit export game.hitkit -f json -o twin --force", "the project's own file"},
        {"copy.hitkit", "hitkit export game.hitkit -f json -o copy.hitkit --force", "is a project"},
        {"other", "hitkit export game.hitkit -f bin -o other --force", "is a ROM"},
        {"cart", "hitkit export game.hitkit -f bin -o cart", "is a ROM"},
        {"game.nes", "echo screenshot game.nes | " RUN " --force", "<stdin>:1:1: game.nes: "},
        {"game.lbl", "echo sound ./game.lbl | " RUN " --force", "being read"},
        {"game.hitkit", "echo sound game.hitkit | " RUN " --force", "the project's own file"},
        {"art/hero.chr", "echo screenshot art/hero.chr | " RUN, "the sprite hero was imported"},
        {"t.script", "hitkit run game.nes --script t.script --force", "the script itself"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_kept(cases[i][0], cases[i][1], cases[i][2]);
}

Test(overwrite, the_tiles_that_metasprites_were_imported_with_are_a_source_too)
{
    make_game();
    test_run_ok(
        "sed 's/hero.chr|all/hero.msb/' game.hitkit > beside.hitkit && "
        "sed 's/hero.chr|all\"/walk.msb\", \"source_options\": \"--art hero.chr\"/' game.hitkit > named.hitkit");
    assert_kept("art/hero.chr", "hitkit export beside.hitkit -f chr -o art/hero.chr", "the sprite hero was imported");
    assert_kept("art/hero.chr", "hitkit export named.hitkit -f chr -o art/hero.chr", "the sprite hero was imported");
}

Test(overwrite, other_peoples_work_is_replaced_only_by_force)
{
    make_game();
    static const char *const makers[] = {
        "printf 'reset: rts'",
        "echo '; The tables are Exported by hitkit, see the Makefile'",
        "printf '; \\223\\214\\213\\236\\r\\nreset: rts\\r\\n\\032'; head -c 100 /dev/zero",
        "echo 'reset: rts' | iconv -t UTF-16",
        "printf '{\\n  \"lives_left\": [3],\\n  \"title\": \"Diver\"\\n}\\n'",
        "cat game.hitkit",
        "printf '\\211PNG\\r\\n\\032\\n'; head -c 99 /dev/zero",
        "printf '\\0\\1\\0\\0\\340\\245\\1\\0\\10\\0\\10\\0\\10\\0'; head -c 242 /dev/zero",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(makers); i++) {
        test_run_ok("{ %s; } > mine", makers[i]);
        assert_kept("mine", "hitkit export game.hitkit -f ca65 -o mine", "mine: hitkit did not write this file");
        assert_kept("mine", "hitkit export game.hitkit -f json -o mine", "--force");
        assert_kept("mine", "hitkit export game.hitkit -f bin -o mine", "--force");
        assert_kept("mine", "echo screenshot mine | " RUN, "--force");
        test_run_ok("hitkit export game.hitkit -f ca65 -o mine --force && grep -q hero_hit_top mine");
    }
    test_run_ok("mkdir sub && cp game.hitkit sub && echo 'Buy milk' > notes.txt");
    assert_kept("notes.txt", "hitkit export sub/game.hitkit --saved", "--force");
    test_run_ok("echo screenshot notes.txt | " RUN " --force && grep -q PNG notes.txt");
}

/* This box's binary table is the letters BDAB. */
Test(overwrite, every_output_can_be_written_again_after_a_change)
{
    make_game();
    test_run_ok("sed 's/\"x\": 65/\"x\": 70/; s/\\[\"1\"\\]/[\"2\"]/' game.hitkit > art/changed.hitkit");
    test_run_ok("for f in ca65 nesasm asm6 pasmo sjasmplus sdas c header json bin png chr; do : > out.$f.x && "
                "hitkit export game.hitkit -f $f -o out.$f.x && hitkit export art/changed.hitkit -f $f -o out.$f.x && "
                "hitkit export art/changed.hitkit -f $f | cmp - out.$f.x || exit 1; done");
    test_run_ok("for n in 1 2; do printf 'sound s\\nwait %%d\\nscreenshot p\\n' $n | " RUN " || exit 1; done");
    test_run_ok("! ls *.bak");
    test_run_ok("sed -i 's/$/\\r/' out.json.x out.c.x && hitkit export game.hitkit -f json -o out.json.x && "
                "hitkit export game.hitkit -f c -o out.c.x");
}

Test(overwrite, a_file_that_cannot_be_told_from_an_output_is_copied_first)
{
    make_game();
    /* The picture and the sound are hitkit's own, under other names. */
    test_run_ok("printf 'sound s\\nwait 2\\nscreenshot p' | " RUN " && echo >> p && "
                "hitkit export game.hitkit -f png -o sheet && echo >> sheet");
    static const char *const cases[][3] = {
        {"level.dat", "printf '\\1\\2\\3'", "hitkit export game.hitkit -f ca65 -o level.dat"},
        {"music.bin", "printf 'CDEFG'", "hitkit export game.hitkit -f bin -o music.bin"},
        {"font.chr", "head -c 4096 /dev/zero", "hitkit export game.hitkit -f chr -o font.chr"},
        {"own.json", "printf '{\\n  \"lives_left\": [3]\\n}\\n'", "hitkit export game.hitkit -f json -o own.json"},
        {"retouched.png", "cat sheet", "hitkit export game.hitkit -f png -o retouched.png"},
        {"title.png", "cat p", "echo screenshot title.png | " RUN},
        {"voice.wav", "cat s", "echo sound voice.wav | " RUN},
        {"scores", "printf '\\1\\2'", "echo sound scores | " RUN},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *file = cases[i][0], *command = cases[i][2];
        test_run_ok("%s > mine && cp mine %s && echo older > %s.1.bak", cases[i][1], file, file);
        g_autoptr(TestRun) run = test_run("%s", command);
        cr_assert_eq(run->status, 0, "%s: %s", command, run->err);
        test_assert_contains(run->err, ".2.bak");
        test_run_ok("f=%s; %s && cmp mine $f.2.bak && ! cmp mine $f && grep older $f.1.bak && test ! -e $f.3.bak", file,
                    command);
        test_run_ok("f=%s; rm $f.*.bak && cp mine $f && %s --force && ! ls $f.*.bak", file, command);
    }
}

Test(overwrite, an_output_that_was_changed_since_is_copied_and_one_from_another_computer_is_replaced)
{
    make_game();
    test_run_ok("sed 's/\"x\": 65/\"x\": 70/' game.hitkit > changed.hitkit");
    test_run_ok("hitkit export game.hitkit -f chr -o a.chr && printf '\\1' >> a.chr && cp a.chr mine && "
                "hitkit export game.hitkit -f chr -o a.chr && cmp mine a.chr.1.bak");
    test_run_ok("for n in same old; do hitkit export game.hitkit -f bin > $n.bin; done; "
                "hitkit export game.hitkit -f bin -o same.bin && test ! -e same.bin.1.bak && "
                "XDG_STATE_HOME=/dev/null hitkit export changed.hitkit -f bin -o old.bin && "
                "test $(cat old.bin) = BDFG && test $(cat old.bin.1.bak) = BDAB");
}

Test(overwrite, a_script_is_refused_before_it_writes_anything)
{
    make_game();
    assert_kept("game.nes", "printf 'screenshot first.png\\nsound game.nes' | " RUN, "<stdin>:2:1: ");
    test_run_ok("test ! -e first.png");
}

Test(overwrite, imports_into_one_project_at_the_same_time_all_take_effect)
{
    test_run_ok("for n in 1 2 3 4 5 6 7 8; do yes $n | head -c 8192 > art$n.chr; done");
    test_run_ok("for n in 1 2 3 4 5 6 7 8; do hitkit import art$n.chr -o all.hitkit & done; wait; "
                "for n in 1 2 3 4 5 6 7 8; do grep -q \"\\\"name\\\": \\\"art$n\\\"\" all.hitkit || exit 1; done; "
                "test $(ls -A | wc -l) = 9");
}

Test(overwrite, a_script_with_no_commands_does_not_pass)
{
    make_game();
    assert_kept("game.nes", RUN " < /dev/null", "no commands");
    assert_kept("game.nes", "printf '# wait 1\\n\\n' | " RUN, "no commands");
}
