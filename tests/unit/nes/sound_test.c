/* The APU, judged by the samples that come out and the interrupts that a program gets. */
#include "cores/audio/apu.h"
#include "tests/support/nes_cartridge.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

TestSuite(nes_sound, .timeout = 60);

static const double ntsc_clock = 1789773, pal_clock = 1662607;

/* Writes a voice's four registers, with every tone voice enabled. */
static void play(HkMachine *nes, uint16_t base, const uint8_t values[4])
{
    test_nes_poke(nes, 0x4015, 0x0F);
    for (int i = 0; i < 4; i++)
        test_nes_poke(nes, base + i, values[i]);
}

static GArray *record(HkMachine *nes, int frames)
{
    GArray *sound = g_array_new(FALSE, FALSE, sizeof(int16_t));
    for (int i = 0; i < frames; i++) {
        test_nes_run(nes, 1, 0);
        HkMachineFrame frame = nes->ops->frame(nes);
        g_array_append_vals(sound, frame.samples, frame.sample_count);
    }
    return sound;
}

/* The amplitude at one frequency, through a Hann window. */
static double strength(const GArray *sound, double hertz)
{
    double real = 0, imaginary = 0;
    for (guint i = 0; i < sound->len; i++) {
        double sample = g_array_index(sound, int16_t, i) * (1 - cos(2 * G_PI * i / sound->len));
        real += sample * cos(2 * G_PI * hertz * i / HK_SAMPLE_RATE);
        imaginary += sample * sin(2 * G_PI * hertz * i / HK_SAMPLE_RATE);
    }
    return 2 * hypot(real, imaginary) / sound->len;
}

static void assert_pitch(const GArray *sound, double hertz)
{
    double at = strength(sound, hertz);
    cr_assert_gt(at, 200, "%.1f Hz has strength %.0f", hertz, at);
    cr_assert(at > strength(sound, hertz - 1) && at > strength(sound, hertz + 1), "the peak is not at %.1f Hz", hertz);
}

/* The largest jump between samples in the next frame, which a decaying offset does not count towards. */
static int activity(HkMachine *nes)
{
    g_autoptr(GArray) sound = record(nes, 1);
    int most = 0;
    for (guint i = 1; i < sound->len; i++)
        most = MAX(most, abs(g_array_index(sound, int16_t, i) - g_array_index(sound, int16_t, i - 1)));
    return most;
}

static int frames_until_silent(HkMachine *nes)
{
    int frames = 0;
    while (frames < 200 && activity(nes) > 50)
        frames++;
    return frames;
}

static HkMachine *quiet_machine(void)
{
    HkMachine *nes = test_nes_start((TestCartridge){0});
    test_nes_run(nes, 1, 0);
    return nes;
}

Test(nes_sound, an_idle_machine_makes_48000_silent_samples_a_second)
{
    g_autoptr(TestNes) nes = quiet_machine();
    uint64_t start = nes->ops->cpu(nes).cycles;
    g_autoptr(GArray) sound = record(nes, 60);
    cr_assert_float_eq(sound->len, (nes->ops->cpu(nes).cycles - start) / ntsc_clock * HK_SAMPLE_RATE, 1);
    g_autofree int16_t *silence = g_new0(int16_t, sound->len);
    cr_assert(memcmp(sound->data, silence, sound->len * sizeof *silence) == 0);
}

Test(nes_sound, each_voice_has_the_pitch_of_its_period)
{
    static const struct {
        int hertz;
        uint16_t base;
        uint8_t values[4];
        double cycles;
    } cases[] = {
        {60, 0x4000, {0xBF, 0, 253, 0}, 16 * 254},
        {60, 0x4004, {0xBF, 0, 0, 1}, 16 * 257},
        {60, 0x4008, {0xFF, 0, 126, 0}, 32 * 127},
        {50, 0x4000, {0xBF, 0, 253, 0}, 16 * 254},
    };
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){0});
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, cases[i].hertz);
        play(nes, cases[i].base, cases[i].values);
        g_autoptr(GArray) sound = record(nes, 20);
        assert_pitch(sound, (cases[i].hertz == 60 ? ntsc_clock : pal_clock) / cases[i].cycles);
    }
}

Test(nes_sound, a_pulse_has_the_second_harmonic_of_its_duty)
{
    const double duties[4] = {0.125, 0.25, 0.5, 0.75}, pitch = ntsc_clock / (16 * 254);
    for (int i = 0; i < 4; i++) {
        g_autoptr(TestNes) nes = quiet_machine();
        play(nes, 0x4000, (uint8_t[]){i << 6 | 0x3F, 0, 253, 0});
        g_autoptr(GArray) sound = record(nes, 10);
        cr_assert_float_eq(strength(sound, 2 * pitch) / strength(sound, pitch), fabs(cos(G_PI * duties[i])), 0.01);
    }
}

Test(nes_sound, harmonics_above_hearing_fold_back_60_db_down)
{
    g_autoptr(TestNes) nes = quiet_machine();
    play(nes, 0x4000, (uint8_t[]){0xBF, 0, 12, 0});
    g_autoptr(GArray) sound = record(nes, 10);
    double pitch = ntsc_clock / (16 * 13);
    assert_pitch(sound, pitch);
    for (int harmonic = 5; harmonic <= 15; harmonic += 2) {
        double alias = fabs(remainder(harmonic * pitch, HK_SAMPLE_RATE));
        cr_assert_lt(strength(sound, alias), strength(sound, pitch) / 1000, "harmonic %d", harmonic);
    }
}

Test(nes_sound, short_noise_repeats_every_93_steps_and_long_noise_does_not)
{
    double tone[2];
    for (int mode = 0; mode < 2; mode++) {
        g_autoptr(TestNes) nes = test_nes_start((TestCartridge){0});
        play(nes, 0x400C, (uint8_t[]){0x3F, 0, mode << 7 | 3, 0});
        g_autoptr(GArray) sound = record(nes, 30);
        cr_assert_gt(activity(nes), 1000);
        tone[mode] = 0;
        for (int harmonic = 1; harmonic <= 8; harmonic++)
            tone[mode] += strength(sound, harmonic * ntsc_clock / (32 * 93));
    }
    cr_assert_gt(tone[1], 4 * tone[0]);
}

/* Lengths count twice a frame, and envelopes and the linear counter four times. */
Test(nes_sound, counters_end_a_note_on_time)
{
    static const struct {
        uint16_t base;
        uint8_t values[4];
        int frames;
    } cases[] = {
        {0x4000, {0x9F, 0x00, 100, 4 << 3}, 40 / 2},
        {0x400C, {0x1F, 0x00, 3, 2 << 3}, 20 / 2},
        {0x4004, {0x83, 0x00, 100, 1 << 3}, 15 * 4 / 4},
        {0x4008, {48, 0x00, 40, 1 << 3}, 48 / 4},
        /* Period 256 grows by half every 4 frames, and mutes at 1,944, the fifth step, whose target passes $7FF. */
        {0x4000, {0xBF, 0xF1, 0, 1}, 4 * 4},
        {0x4000, {0xBF, 0x00, 7, 0}, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestNes) nes = quiet_machine();
        play(nes, cases[i].base, cases[i].values);
        int frames = frames_until_silent(nes);
        cr_assert(frames >= cases[i].frames && frames <= cases[i].frames + 1, "case %zu: %d frames", i, frames);
    }
}

Test(nes_sound, a_looping_sample_plays_at_its_rate)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){0});
    rom->data[TEST_NES_HEADER + 0x4040] = 0x0F; /* at $C040: four steps up and four down */
    g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, 0);
    play(nes, 0x4010, (uint8_t[]){0x48, 0, 1, 0});
    test_nes_poke(nes, 0x4015, 0x10);
    g_autoptr(GArray) sound = record(nes, 20);
    assert_pitch(sound, ntsc_clock / (190 * 8));
}

Test(nes_sound, the_frame_interrupt_comes_only_in_four_step_mode)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){.code = "cli\n jmp idle\nirq: inc 0\n bit $4015\n rti"});
    test_nes_run(nes, 3, 0);
    test_nes_poke(nes, 0x4017, 0x80);
    test_nes_run(nes, 3, 0);
    cr_assert_eq(test_nes_peek(nes, 0), 0);
    test_nes_poke(nes, 0x4017, 0);
    test_nes_run(nes, 21, 0);
    cr_assert_eq(test_nes_peek(nes, 0), 21 * 29781 / 29830);
}

/* In five-step mode the restart clocks the length counters, so the second one ends a note of length 2. It comes 3 or 4
 * cycles after the write, on the APU's next clock. */
Test(nes_sound, a_write_to_4017_acts_after_three_or_four_cycles)
{
    for (int odd = 0; odd < 2; odd++) {
        HkApu apu;
        HkStepSynth synth;
        hk_step_synth_init(&synth, ntsc_clock, HK_SAMPLE_RATE);
        hk_apu_power_on(&apu, false);
        hk_apu_write(&apu, 0x4015, 1);
        hk_apu_write(&apu, 0x4003, 3 << 3);
        hk_apu_run(&apu, &synth, 100);
        hk_apu_write(&apu, 0x4017, 0x80);
        uint64_t written = 200 + odd;
        hk_apu_run(&apu, &synth, written);
        hk_apu_write(&apu, 0x4017, 0x80);
        for (int later = 1; later <= 5; later++) {
            hk_apu_run(&apu, &synth, written + later);
            cr_assert_eq(hk_apu_peek_status(&apu), later < 3 + odd, "%d cycles after cycle %d", later, (int)written);
        }
    }
}

Test(nes_sound, a_sample_interrupts_when_its_last_byte_is_fetched)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "cli\n jmp idle\nirq: inc 0\n lda $4015\n sta 1\n lda #0\n sta $4015\n rti",
    });
    play(nes, 0x4010, (uint8_t[]){0x80, 0, 0, 3});
    test_nes_poke(nes, 0x4015, 0x10);
    /* The last of 49 bytes is fetched after 47 to 48 bytes of 8 x 428 cycles: five and a half frames. */
    test_nes_run(nes, 5, 0);
    cr_assert(test_nes_peek(nes, 0) == 0 && test_nes_peek(nes, 0x4015) == 0x10);
    test_nes_run(nes, 1, 0);
    cr_assert(test_nes_peek(nes, 0) == 1 && test_nes_peek(nes, 1) == 0x80);
}
