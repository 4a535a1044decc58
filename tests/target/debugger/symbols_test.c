/* Symbol files as the real tools write them. The addresses follow from where each source puts its labels. */
#include "tests/target/debugger/games.h"

TestSuite(symbols, .timeout = 120);

static HkSymbols *load(const char *name)
{
    g_autoptr(GError) error = NULL;
    g_autofree char *path = test_scratch_path(name);
    HkSymbols *symbols = hk_symbols_load(path, &error);
    cr_assert(symbols, "%s", error ? error->message : "");
    return symbols;
}

static long value_of(const HkSymbols *symbols, const char *text)
{
    long value;
    return hk_symbols_evaluate(symbols, text, &value, NULL) ? value : -1;
}

static void assert_has(const char *file, const char *text, long wanted)
{
    g_autoptr(HkSymbols) symbols = load(file);
    cr_assert_eq(value_of(symbols, text), wanted, "%s in %s is %ld", text, file, value_of(symbols, text));
}

Test(symbols, ld65_labels_debug_files_and_maps)
{
    test_need_program("ca65");
    test_write("a.s", ".export _score\n.bss\n.res 3\n_score: .res 2\nlives: .res 1\n.code\n"
                      ".proc one\nlives: nop\nagain: nop\nonly: rts\n.endproc\n.proc two\nagain: rts\n.endproc\n");
    test_write("b.s", ".import _score\n.code\nlda _score\n");
    test_write("a.cfg", "MEMORY { R: start=$300, size=99; P: start=$C000, size=99; }\n"
                        "SEGMENTS { BSS: load=R, type=bss; CODE: load=P; }\n");
    test_run_ok("ca65 -g a.s && ca65 -g b.s && ld65 -C a.cfg a.o b.o -o a.bin -Ln a.lbl --dbgfile a.dbg -m a.map");
    assert_has("a.map", "score+1", 0x304);
    assert_has("a.lbl", "score+1", 0x304);
    assert_has("a.dbg", "score+1", 0x304);
    assert_has("a.lbl", "two", 0xC003);
    assert_has("a.dbg", "only", 0xC002);
    assert_has("a.lbl", "again", -1);
    assert_has("a.dbg", "again", -1);
    assert_has("a.dbg", "lives", 0x305);
    assert_has("a.dbg", "one::lives", 0xC000);
    assert_has("a.dbg", "two::again", 0xC003);
}

Test(symbols, pasmo)
{
    test_need_program("pasmo");
    test_write("a.asm", " org $4000\n nop\nrockX: db 1\nrockx: db 2\nA_LONG_NAME_FOR_A_PLACE equ $E0AB\n");
    test_run_ok("pasmo a.asm a.bin a.sym");
    assert_has("a.sym", "rockX", 0x4001);
    assert_has("a.sym", "rockx", 0x4002);
    assert_has("a.sym", "ROCKX", -1);
    assert_has("a.sym", "a_long_name_for_a_place", 0xE0AB);
}

Test(symbols, sdcc_noi_and_map)
{
    test_need_program("sdcc");
    test_write("a.c", "char enemies_x[4], lives;\nvoid main(void) { lives = 3; }\n");
    test_run_ok("sdcc -mz80 --data-loc 0xC000 a.c && sdldz80 -m -b _DATA=0xC000 -i narrow.ihx a.rel");
    assert_has("a.noi", "lives", 0xC004);
    assert_has("a.map", "lives", 0xC004);
    assert_has("a.map", "_enemies_x + 2", 0xC002);
    assert_has("narrow.map", "lives", 0xC004);
}

Test(symbols, sjasmplus)
{
    test_write("a.sym", "; a comment\nmain.loop: EQU 0x0000401a\nplayer_x: equ 0xE000\nbanked: EQU 0x00038000\n");
    assert_has("a.sym", "main.loop", 0x401A);
    assert_has("a.sym", "player_x", 0xE000);
    assert_has("a.sym", "banked", 0x8000);
}

Test(symbols, a_name_inside_a_module_is_found_unless_two_modules_have_it)
{
    test_write("a.sym", "game.boxes.shots_x: EQU 0xE000\ngame.lives: EQU 0xE010\nmenu.lives: EQU 0xE020\n"
                        "game.score: EQU 0xE030\nscore: EQU 0xE040\n");
    assert_has("a.sym", "shots_x+1", 0xE001);
    assert_has("a.sym", "boxes.shots_x", 0xE000);
    assert_has("a.sym", "lives", -1);
    assert_has("a.sym", "menu.lives", 0xE020);
    assert_has("a.sym", "score", 0xE040);
}

static void assert_found_beside(const char *text, long wanted)
{
    g_autoptr(HkGame) game = load_game("game.nes");
    cr_assert_eq(value_of(game->symbols, text), wanted, "%s is %ld", text, value_of(game->symbols, text));
}

/* Each kind is preferred to the one before. The program has 64 KB, whose last 16 are at $C000. */
Test(symbols, mesens_fceuxs_and_nesasms_are_found_beside_the_rom)
{
    test_run_ok("{ printf 'NES\\032\\004\\000\\040'; head -c 65545 /dev/zero; } > game.nes");
    test_write("game.mlb", "P:0010::only a comment: with a colon\nR:0300-0307:shots_x:eight of them\nW:0002:saved\n"
                           "NesPrgRom:4123:music\nNesPrgRom:C010:reset:it starts here\nNesChrRom:0000:font\n"
                           "NesInternalRam:0010:_lives\nNesMemory:2002:PPU_STATUS\nR:0020:@score\n");
    assert_found_beside("score", 0x20);
    assert_found_beside("shots_x", 0x300);
    assert_found_beside("saved", 0x6002);
    assert_found_beside("music", 0x8123);
    assert_found_beside("reset", 0xC010);
    assert_found_beside("lives", 0x10);
    assert_found_beside("PPU_STATUS", 0x2002);
    assert_found_beside("font", -1);

    test_write("game.nes.ram.nl", "$0400/8#shots_x#eight\n\\of them\n$0011##only a comment\n$0021#@score#\n");
    test_write("game.nes.0.nl", "");
    test_write("game.nes.A.nl", "$C020#reset#\n");
    assert_found_beside("shots_x", 0x400);
    assert_found_beside("score", 0x21);
    assert_found_beside("reset", 0xC020);

    test_write("game.fns", "; game.asm\nshots_x                          = $0500\n");
    assert_found_beside("shots_x", 0x500);
}

Test(symbols, a_bound_array_that_a_mesen_file_puts_in_the_rom_is_not_read_there)
{
    build_nes_game(FAULT_NONE, 1);
    test_write("enum.mlb", "P:0000:hero_x\nP:0000:hero_y\nP:0000:hero_look\n");
    g_autoptr(TestRun) run = run_script("game.nes --symbols enum.mlb", "expect miss hero rocks");
    cr_assert_eq(run->status, 1);
    test_assert_contains(run->err, "puts \"hero_x\" in the ROM");
}

Test(symbols, a_file_that_is_cut_off_or_empty_is_refused_with_its_place)
{
    static const char *const cases[][2] = {
        {"al 000300 .x\nal 0003", "f:2:1: this line does not belong in an ld65 label file"},
        {"x EQU 0E000H\r\n\r\ny EQU", "f:3:1: this line does not belong in a list of EQU symbols"},
        {"DEF _x 0xC000\nDEF _y 0x", "f:2:1: this line does not belong in an SDCC .noi file"},
        {"version\tmajor=2,minor=0\nsym\tid=0,name=\"x\",val=0x3", "f:2:1: this line does not belong in an ld65 debug"},
        {"R:0300:x\nR:03", "f:2:1: this line does not belong in a Mesen label file"},
        {"$0300#x#\n$0301#y", "f:2:1: this line does not belong in an FCEUX .nl file"},
        {"\n", "f: there are no symbols in it"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(hk_symbols_parse(cases[i][0], strlen(cases[i][0]), "f", &error));
        test_assert_contains(error->message, cases[i][1]);
    }
}
