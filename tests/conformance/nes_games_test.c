/* Other people's programs, played on our NES and on Nestopia at once. They come from HITKIT_TEST_ROMS. */
#include "tests/support/loudness.h"
#include "tests/support/nes_rig.h"
#include "tests/support/nestopia.h"

#include <string.h>

TestSuite(nes_games, .timeout = 600);

enum { FRAMES = 900, FIRST_COMPARED = 10, PICTURE = 256 * 240 };

/* Start, once for each screen before the game, then a walk with jumps and turns. */
static uint8_t pad_at(int frame, int screens)
{
    static const uint8_t moves[] = {HK_PAD_RIGHT, HK_PAD_RIGHT | HK_PAD_A, HK_PAD_DOWN, HK_PAD_A, HK_PAD_LEFT,
                                    HK_PAD_UP};
    if (frame < 120 * screens)
        return frame % 120 / 10 == 6 ? HK_PAD_START : 0;
    return moves[frame / 25 % sizeof moves];
}

static void play(const char *relative, int screens)
{
    g_autofree char *path = test_outside_path(relative);
    test_need_nestopia();
    g_autoptr(TestNes) nes = test_nes_open(path, 0);
    g_autoptr(Nestopia) nestopia = nestopia_open(path);
    cr_assert_not_null(nestopia);

    g_autofree uint8_t *last = g_malloc0(PICTURE);
    double ours[FRAMES], theirs[FRAMES];
    int changes = 0;
    for (int i = 0; i < FRAMES; i++) {
        test_nes_run(nes, 1, pad_at(i, screens));
        nestopia_set_pad(nestopia, 0, pad_at(i, screens));
        nestopia_run(nestopia, 1);
        HkMachineFrame frame = nes->ops->frame(nes);
        cr_assert(i < FIRST_COMPARED || memcmp(frame.pixels, nestopia_picture(nestopia), PICTURE) == 0, "%s, frame %d",
                  relative, i);
        changes += memcmp(frame.pixels, last, PICTURE) != 0;
        memcpy(last, frame.pixels, PICTURE);

        size_t count = 0;
        const int16_t *samples = nestopia_samples(nestopia, &count);
        theirs[i] = test_loudness(samples, count);
        ours[i] = test_loudness(frame.samples, frame.sample_count);
    }
    cr_assert_gt(changes, 20, "%s hardly moved", relative);
    double likeness = test_correlation(ours, theirs, FRAMES);
    cr_log_info("%s: loudness correlates at %.3f", relative, likeness);
    cr_assert_gt(likeness, 0.9, "loudness correlates at %.3f", likeness);
}

Test(nes_games, full_game_looks_and_sounds_as_in_nestopia)
{
    play("26_Full_Game/BUILD/full_game.nes", 1);
}

Test(nes_games, nes15_looks_and_sounds_as_in_nestopia)
{
    play("nes-test-roms/nes15-1.0.0/nes15-NTSC.nes", 1);
}

Test(nes_games, blade_buster_looks_and_sounds_as_in_nestopia)
{
    play("nes-test-roms/other/BladeBuster.nes", 1);
}

Test(nes_games, games_on_mappers_2_3_4_and_30_look_and_sound_as_in_nestopia)
{
    static const char *const games[] = {"cheril-the-goddess", "riseofamondus", "themadwizard", "miedow", "yun",
                                        "indivisibleonnes",   "babelblox"};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++) {
        g_autofree char *path = g_strdup_printf("nes-games/%s.nes", games[i]);
        play(path, 3);
    }
}

Test(nes_games, accuracy_coin_scores_more_than_on_nestopia)
{
    enum { PASSES = 0x38, FRAMES_TO_FINISH = 5000 };
    g_autofree char *path = test_outside_path("AccuracyCoin/AccuracyCoin.nes");
    test_need_nestopia();
    g_autoptr(TestNes) nes = test_nes_open(path, 0);
    g_autoptr(Nestopia) nestopia = nestopia_open(path);
    cr_assert_not_null(nestopia);
    for (int i = 0; i < FRAMES_TO_FINISH; i++) {
        uint8_t pad = pad_at(i, 1) & HK_PAD_START;
        test_nes_run(nes, 1, pad);
        nestopia_set_pad(nestopia, 0, pad);
        nestopia_run(nestopia, 1);
    }
    int ours = test_nes_peek(nes, PASSES), theirs = nestopia_ram(nestopia)[PASSES];
    cr_log_info("AccuracyCoin: %d passes; Nestopia has %d", ours, theirs);
    cr_assert(ours > theirs && theirs > 0, "%d passes; Nestopia has %d", ours, theirs);
}
