/* Saved games. The cartridge counts, in its battery RAM, the times that it has been switched on. */
#include "editor/debugger/session/battery.h"
#include "editor/debugger/session/playback.h"
#include "tests/support/nes_cartridge.h"
#include "tests/target/debugger/games.h"

TestSuite(battery, .timeout = 120);

enum { BATTERY = 2 };

static void write_rom(TestCartridge cartridge)
{
    g_autoptr(GByteArray) rom = test_nes_rom(cartridge);
    test_write_bytes("game.nes", rom->data, rom->len);
}

/* Returns the byte at `address` after a frame of play. */
static int play_once(uint16_t address)
{
    g_autoptr(HkGame) game = load_game("game.nes");
    g_auto(HkSaveFile) file;
    cr_assert(hk_save_file_open(&file, game, NULL));
    g_autoptr(HkPlayback) playback = hk_playback_resume(game, file.latest, NULL);
    hk_playback_play(playback, (HkInput){0});
    hk_save_file_update(&file, hk_playback_session(playback)->machine);
    cr_assert(hk_save_file_flush(&file, NULL, NULL));
    g_autofree char *script = hk_playback_to_script(playback, NULL);
    test_write("recording", script);
    return hk_session_peek(hk_playback_session(playback), address);
}

Test(battery, ram_lasts_from_one_play_to_the_next_and_a_recording_holds_it)
{
    write_rom((TestCartridge){.flags = BATTERY, .code = "inc $7FFF"});
    for (int times = 1; times <= 3; times++)
        cr_assert_eq(play_once(0x7FFF), times);
    test_run_ok("{ head -c 8191 /dev/zero; printf '\\3'; } | cmp - game.sav && cp game.sav kept");
    test_run_ok("echo 'expect $7FFF == 3' >> recording && hitkit run game.nes --script recording");
    test_run_ok("printf 'wait 2\\nexpect $7FFF == 1' | hitkit run game.nes --script - && cmp game.sav kept");
    g_autoptr(TestRun) run = run_script("game.nes", "battery $1FFF 1 2");
    test_assert_contains(run->err, "keeps 8192 bytes with the power off, not 8193");
}

Test(battery, a_cartridge_without_one_keeps_nothing_and_a_file_of_another_size_is_copied)
{
    write_rom((TestCartridge){.code = "inc $7FFF"});
    cr_assert_eq(play_once(0x7FFF) + play_once(0x7FFF), 2);
    test_run_ok("test ! -e game.sav && echo theirs > game.sav");
    write_rom((TestCartridge){.flags = BATTERY, .code = "inc $7FFF"});
    cr_assert_eq(play_once(0x7FFF), 1);
    cr_assert_eq(play_once(0x7FFF), 2);
    test_run_ok("grep theirs game.sav.1.bak");
}

Test(battery, flash_lasts_too)
{
    /* It copies a byte of the first sector to RAM, and then erases that sector. */
    write_rom((TestCartridge){
        30, 512, .flags = BATTERY,
        .code = ".macro put bank, place, value\n lda #bank\n sta $C000\n lda #value\n sta place\n.endmacro\n"
                " lda $8001\n sta $10\n put 1, $9555, $AA\n put 0, $AAAA, $55\n put 1, $9555, $80\n"
                " put 1, $9555, $AA\n put 0, $AAAA, $55\n put 0, $8000, $30\n"});
    cr_assert_eq(play_once(0x10), 0);
    cr_assert_eq(play_once(0x10), 0xFF);
    test_run_ok("echo 'expect $10 == 255' >> recording && hitkit run game.nes --script recording");
}

Test(battery, a_rebuilt_game_goes_on_from_the_latest_and_plays_again_from_the_first)
{
    write_rom((TestCartridge){.flags = BATTERY, .code = "inc $7FFF"});
    g_autoptr(HkGame) game = load_game("game.nes");
    g_autoptr(HkPlayback) first = hk_playback_new(game, NULL);
    g_autoptr(GBytes) latest = hk_battery_read(hk_playback_session(first)->machine);
    g_autoptr(HkPlayback) second = hk_playback_restarted(first, game, latest, NULL), again = hk_playback_again(second);
    cr_assert_eq(hk_session_peek(hk_playback_session(second), 0x7FFF), 2);
    cr_assert_eq(hk_session_peek(hk_playback_session(again), 0x7FFF), 1);
}
