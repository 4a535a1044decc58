/* `hitkit build`, held to what make gets from the real assemblers and compilers. */
#include "tests/install/template_game.h"

/* Finds hitkit, and leaves it no other program to find. */
#define BUILD_ALONE "hitkit=$(command -v hitkit) && PATH=/nowhere \"$hitkit\" build"

TestSuite(build, .init = template_need_tools);

static void start(const char *template)
{
    test_run_ok("rm -rf ours theirs && hitkit new ours -t %s", template);
}

static void assert_same_as_make(const char *command, const char *rom)
{
    test_run_ok("rm -rf theirs && cp -r ours theirs && make -C theirs clean && make -C theirs");
    test_run_ok("%s ours && cmp ours/%s theirs/%s", command, rom, rom);
}

static void assert_refused(const char *command, const char *message)
{
    g_autoptr(TestRun) run = test_run("%s ours", command);
    cr_assert_eq(run->status, 1, "%s: %s", message, run->err);
    test_assert_contains(run->err, message);
}

Test(build, a_game_in_assembly_needs_no_other_program_and_has_the_real_assemblers_bytes)
{
    static const char *const games[][3] = {{"nes-asm", "game.nes", "game.lbl"}, {"msx-asm", "game.rom", "game.sym"}};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        start(games[i][0]);
        assert_same_as_make(BUILD_ALONE, games[i][1]);
        test_run_ok("cd ours && hitkit run %s --script test.script", games[i][1]);
        /* Every symbol of theirs, but for the names that they make up for local labels. */
        test_run_ok(
            "tr '\\t' ' ' < theirs/%s | tr -s ' ' | grep -vE '@|LOCAL-MACRO|__|^0' > wanted && test -s wanted && "
            "! grep -vxFf ours/%s wanted",
            games[i][2], games[i][2]);
        test_run_ok("rm ours/%s", games[i][1]);
        assert_same_as_make("hitkit build --external", games[i][1]);
    }
}

Test(build, a_game_in_c_needs_no_shell_and_takes_in_a_new_file)
{
    test_run_ok("mkdir tools && for t in cc65 ca65 ld65; do ln -s \"$(command -v $t)\" tools; done");
    start("nes-c");
    test_write("ours/extra.c", "const char extra[] = \"more\";\n");
    assert_same_as_make("hitkit=$(command -v hitkit) && PATH=$PWD/tools \"$hitkit\" build", "game.nes");
    assert_refused(BUILD_ALONE, "cc65 is not on PATH");
    test_write("ours/extra.c", "not C\n");
    assert_refused("hitkit build", "extra.c");
    test_run_ok("cmp ours/game.nes theirs/game.nes");

    start("msx-c");
    assert_same_as_make("hitkit build", "game.rom");
    test_run_ok("cmp ours/game.noi theirs/game.noi");
}

Test(build, the_linkers_configuration_is_followed)
{
    start("nes-asm");
    test_run_ok(
        "sed -i -e 's/start = $8000, size = $8000/start = $C000 size 16384/' -e 's/$0300, size = $0480/$0400, size = "
        "$0300/'"
        " -e 's/fill = yes/&, fillval = $FF/' -e '/CODE:/s/;/, align = $100;/' -e '/RODATA:/s/;/, start = $C020;/' "
        "ours/nrom.cfg");
    assert_same_as_make(BUILD_ALONE, "game.nes");
    test_run_ok("test $(wc -c < ours/game.nes) = %d", 16 + 0x4000 + 0x2000);
}

Test(build, a_configuration_that_cannot_be_followed_is_refused_with_its_line)
{
    static const char *const changes[][2] = {
        {"/PRG: /s/, fill = yes//", "nrom.cfg:9: PRG: the built-in linker needs fill = yes"},
        {"/PRG: /s/;/, fillval = 1;/", "nrom.cfg:9: PRG: the built-in linker needs one byte"},
        {"/PRG: /s/%O/\"prg.bin\"/", "nrom.cfg:9: PRG: the built-in linker writes one file"},
        {"/PRG: /s/size = $8000/size = $8000 - 6/", "nrom.cfg:9: PRG: expected an attribute"},
        {"/PRG: /s/size = $8000/size = $8001/", "nrom.cfg:9: PRG: an area needs"},
        {"/CODE:/s/;/, offset = 4;/", "nrom.cfg:17: offset: the built-in linker has no such"},
        {"s/$FFFA/$7000/", "nrom.cfg:19: VECTORS: it starts outside"},
        {"/CODE:/s/;/, start = $FFF0;/", "segment CODE is"},
        {"$s/}/} SYMBOLS { }/", "nrom.cfg:21: the built-in linker takes only"},
        {"$d", "expected a name and a colon"},
    };
    start("nes-asm");
    test_run_ok("cp ours/nrom.cfg .");
    for (size_t i = 0; i < G_N_ELEMENTS(changes); i++) {
        test_run_ok("sed '%s' nrom.cfg > ours/nrom.cfg", changes[i][0]);
        assert_refused("hitkit build", changes[i][1]);
    }
    test_run_ok("test ! -e ours/game.nes");
}

Test(build, sources_saved_on_windows_give_the_same_rom)
{
    start("nes-asm");
    test_run_ok("printf '.byte \"\\351\" ; \\351\\n' >> ours/machine.s && sed -i 's/$/\\r/' ours/machine.s");
    assert_same_as_make(BUILD_ALONE, "game.nes");
    test_run_ok("cd ours && rm game.nes && sed -i -e 's/$/\\r/' -e '1s/^/\\xEF\\xBB\\xBF/' main.s nrom.cfg && "
                "iconv -t UTF-16 startup.inc > wide && mv wide startup.inc");
    test_run_ok("hitkit build ours && cmp ours/game.nes theirs/game.nes");
}

Test(build, a_mistake_is_reported_with_its_place_and_the_last_rom_is_kept)
{
    start("msx-asm");
    test_run_ok("hitkit build ours && cp ours/game.rom kept && sed -i '3s/^/ jp nowhere/' ours/machine.asm");
    assert_refused("hitkit build", "machine.asm:3: ");
    test_run_ok("cmp kept ours/game.rom && rm ours/main.asm");
    assert_refused("hitkit build", "ours: this is not a folder that \"hitkit new\" made");
}
