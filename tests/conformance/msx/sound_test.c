/* The two sound chips, played at random by sound_probe.asm, against openMSX's recording of the same. */
#include "tests/support/loudness.h"
#include "tests/support/openmsx.h"
#include "tests/support/z80_rig.h"

TestSuite(msx_sound, .timeout = 1000);

enum { FRAMES = 600, WAVE_HEADER = 44, OPENMSX_RATE = 44100 };

/* Returns our loudness over openMSX's. */
static double compare_chip(bool scc)
{
    g_autofree char *path = test_source_path("tests/conformance/msx/sound_probe.asm");
    g_autofree char *source = g_strdup_printf("SCC equ %d\n include \"%s\"\n", scc, path);
    g_autoptr(GBytes) rom = test_pasmo(source);
    g_autofree char *script = g_strdup_printf(
        "wait 1; record start -audioonly -mono [file join [pwd] sound.wav]; wait %d; record stop", FRAMES + 2);
    g_free(openmsx_run((OpenMsx){.rom = "pasmo.bin", .mapper = "KonamiSCC"}, script));
    size_t size = 0;
    g_autofree int16_t *wave = (void *)test_read("sound.wav", &size);

    g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_CBIOS_WITH_LOGO, 60);
    double frame_size = OPENMSX_RATE / test_run_frames(msx, 1, "").frames_per_second;
    cr_assert_geq(size, WAVE_HEADER + FRAMES * frame_size * sizeof *wave);
    double ours[FRAMES], theirs[FRAMES], our_sum = 0, their_sum = 0;
    for (int i = 0; i < FRAMES; i++) {
        HkMachineFrame frame = test_run_frames(msx, 1, "");
        our_sum += ours[i] = test_loudness(frame.samples, frame.sample_count);
        their_sum += theirs[i] =
            test_loudness(wave + WAVE_HEADER / sizeof *wave + (size_t)(i * frame_size), (size_t)frame_size);
    }
    double likeness = test_correlation(ours, theirs, FRAMES);
    cr_log_info("%s: loudness correlates at %.3f; ratio %.3f", scc ? "SCC" : "PSG", likeness, our_sum / their_sum);
    cr_assert_gt(likeness, 0.95, "loudness correlates at %.3f", likeness);
    return our_sum / their_sum;
}

Test(msx_sound, both_chips_rise_and_fall_as_in_openmsx_and_are_balanced_alike)
{
    double psg = compare_chip(false), scc = compare_chip(true);
    cr_assert_float_eq(scc / psg, 1, 0.1, "the SCC is %.2f times as loud as it should be", scc / psg);
}
