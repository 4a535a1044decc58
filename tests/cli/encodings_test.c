/* Bytes that are not UTF-8 never matter in a comment, and in a name they are refused. */
#include "tests/support/support.h"

/* Shift-JIS whose last byte is a backslash's, CP437 lines, and a byte that Windows-1252 lacks. */
#define STRAY "\xC4\xCD\xB3\x81 \x93\x8C\x95\x5C"

static void assert_refused(const char *command, const char *place)
{
    g_autoptr(TestRun) run = test_run("%s", command);
    cr_assert_eq(run->status, 1, "%s", command);
    test_assert_contains(run->err, place);
    test_assert_contains(run->err, "Save the file as UTF-8");
}

Test(encodings, a_listing_reads_the_same_whatever_its_comments_hold)
{
    test_write("a.asm", "ship:\n db 1,2,3,4\n db 5,6,7,8\n");
    test_run_ok("hitkit import a.asm -o clean.hitkit && hitkit export clean.hitkit -f chr -o clean.chr");
    static const char *const listings[] = {
        "; " STRAY "\nship: ; " STRAY "\n db 1,2,3,4 ; " STRAY "\n db 5,6,7,8\n",
        "\xEF\xBB\xBF; " STRAY "\r\nship:\r\n db 1,2,3,4 ;" STRAY "\r\n db 5,6,7,8 ;\x93",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(listings); i++) {
        test_write("a.asm", listings[i]);
        test_run_ok("hitkit import a.asm -o %zu.hitkit && hitkit export %zu.hitkit -f chr | cmp - clean.chr", i, i);
    }
}

Test(encodings, a_name_in_an_imported_file_or_a_project_is_refused)
{
    test_write("a.asm", "\xE9p\xE9"
                        "e:\n db 1,2,3,4,5,6,7,8\n");
    assert_refused("hitkit import a.asm -o a.hitkit", "a.asm");
    test_write_json("a.json", "{'frames': [{'frame': {'x': 0, 'y': 0, 'w': 2, 'h': 1}}], "
                              "'meta': {'frameTags': [{'name': 'caf\xE9', 'from': 0, 'to': 0}]}}");
    assert_refused("hitkit import a.json -o a.hitkit", "a.json: the name \"caf");
#define PROJECT(name) "{'hitkit': 1,\n'sprites': [{'name': '" name "', 'size': [1, 1], 'poses': [{'frames': [{}]}]}]}"
    test_write_json("b.hitkit", PROJECT("caf\xE9"));
    assert_refused("hitkit check b.hitkit", "b.hitkit:2:26: ");
    /* The replacement character itself is good UTF-8. */
    test_write_json("b.hitkit", PROJECT("caf\xEF\xBF\xBD"));
    test_run_ok("hitkit check b.hitkit");
}

Test(encodings, scripts_and_symbol_files_follow_the_same_rule)
{
    static const char rom[16 + 0x4000] = {'N', 'E', 'S', 0x1A, 1, [16] = 0x4C, 0x00, '\xC0', [16 + 0x3FFD] = '\xC0'};
    test_write_bytes("game.nes", rom, sizeof rom);
    test_write("game.sym", "; " STRAY "\nlives = $10 ; " STRAY "\n");
    test_write("good", "# " STRAY "\npoke lives 3 # " STRAY "\nexpect $10 == 3\n");
    test_run_ok("hitkit run game.nes --script good");
    test_write("bad", "wait 1\nscreenshot caf\xE9.png\n");
    assert_refused("hitkit run game.nes --script bad", "bad:2:12: ");
    test_write("bad.sym", "lives = $10\ncaf\xE9 = $11\n");
    assert_refused("hitkit run game.nes --script good --symbols bad.sym", "bad.sym:2:1: ");
}
