/* The sound that a script saves, and the demos' effects in it. */
#include "tests/target/debugger/games.h"

#include <stdlib.h>
#include <string.h>

TestSuite(saved_sound, .timeout = 120);

enum { HEADER_SIZE = 44, AUDIBLE = 500 };

static void play_built(const char *rom, const char *script)
{
    g_autofree char *path = test_build_path(rom);
    g_autofree char *quoted = g_shell_quote(path);
    g_autoptr(TestRun) run = run_script(quoted, script);
    cr_assert_eq(run->status, 0, "%s", run->err);
}

static uint32_t number_at(const char *bytes)
{
    uint32_t number;
    memcpy(&number, bytes, sizeof number);
    return GUINT32_FROM_LE(number);
}

static int peak_of(const char *name)
{
    size_t size = 0;
    g_autofree char *wave = test_read(name, &size);
    cr_assert_gt(size, HEADER_SIZE);
    int peak = 0;
    for (size_t at = HEADER_SIZE; at + 1 < size; at += 2)
        peak = MAX(peak, abs((int8_t)wave[at + 1] * 256 + (uint8_t)wave[at]));
    return peak;
}

Test(saved_sound, the_file_is_a_whole_wav_even_when_the_script_fails)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(TestRun) run = run_script("game.nes", "wait 5\nsound my game.wav\nwait 60\nexpect hero_x == 1");
    cr_assert_eq(run->status, 1);
    size_t size = 0;
    g_autofree char *wave = test_read("my game.wav", &size);
    cr_assert_arr_eq(wave, "RIFF", 4);
    cr_assert_eq(number_at(wave + 4), size - 8);
    /* PCM, one channel, 48,000 samples and 96,000 bytes a second, 2 bytes and 16 bits a sample. */
    cr_assert_arr_eq(wave + 8, "WAVEfmt \x10\0\0\0\1\0\1\0\x80\xBB\0\0\0\x77\1\0\2\0\x10\0data", 32);
    cr_assert_eq(number_at(wave + 40), size - HEADER_SIZE);
    cr_assert_float_eq(number_at(wave + 40) / 2.0, 48000 * 60 / 60.0988, 2);
}

Test(saved_sound, a_file_that_cannot_be_written_fails_the_script)
{
    build_nes_game(FAULT_NONE, 1);
    g_autoptr(TestRun) missing = run_script("game.nes", "wait 1\nsound nowhere/a.wav");
    cr_assert_eq(missing->status, 1);
    test_assert_contains(missing->err, "test.txt:2:1: nowhere/a.wav: cannot write it");
    g_autoptr(TestRun) full = run_script("game.nes", "sound /dev/full\nwait 10");
    cr_assert_eq(full->status, 1);
    test_assert_contains(full->err, "/dev/full: cannot write it: No space left");
}

/* Each cause is a name and the commands that set its effect off. `calm` keeps the game from making others. */
static void assert_effects(const char *rom, const char *calm, const char *const causes[][2], size_t count)
{
    g_autoptr(GString) script = g_string_new("wait 30\n");
    for (size_t i = 0; i < count; i++) {
        g_string_append_printf(script, "%s\nwait 90\n%s\nsound quiet%zu.wav\nwait 2\n", calm, calm, i);
        g_string_append_printf(script, "sound effect%zu.wav\n%s\nwait 6\nsound off\n", i, causes[i][1]);
    }
    play_built(rom, script->str);
    test_run_ok("mkdir first && mv ./*.wav first");
    play_built(rom, script->str);
    test_run_ok("for wave in ./*.wav; do cmp \"$wave\" \"first/$wave\" || exit; done");
    for (size_t i = 0; i < count; i++) {
        g_autofree char *quiet = g_strdup_printf("quiet%zu.wav", i), *effect = g_strdup_printf("effect%zu.wav", i);
        cr_assert_lt(peak_of(quiet), AUDIBLE / 50, "before the %s, the peak is %d", causes[i][0], peak_of(quiet));
        cr_assert_gt(peak_of(effect), AUDIBLE, "the %s peaks at %d", causes[i][0], peak_of(effect));
    }
}

Test(saved_sound, the_nes_demo_has_its_four_effects_and_the_same_samples_each_time)
{
    static const char *const causes[][2] = {
        {"twang", "hold a\nwait 1\nrelease a"},
        {"swish", "hold b\nwait 1\nrelease b"},
        {"crunch", "poke arrows_x 60\npoke arrows_y 100\npoke arrows_frame 0\npoke enemies_x 56\npoke enemies_y 96"},
        {"bump", "poke enemies_x+1 120\npoke enemies_y+1 200"},
    };
    assert_effects("arrow-mace.nes",
                   "poke player_x 120\npoke player_y 200\npoke enemies_x 16 16 16 16\npoke enemies_y 24 24 24 24",
                   causes, G_N_ELEMENTS(causes));
}

Test(saved_sound, the_msx_demo_has_its_two_effects_and_the_same_samples_each_time)
{
    static const char *const causes[][2] = {
        {"shot", "hold a\nwait 1\nrelease a"},
        {"crash", "poke bullets_x 156\npoke bullets_y 96\npoke bullets_frame BULLETS_BULLET"},
    };
    assert_effects("rocket.rom", "poke ship_x 20", causes, G_N_ELEMENTS(causes));
}
