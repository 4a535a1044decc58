/* The sound chip, by the data sheet's formulas. */
#include "cores/audio/ay38910.h"
#include "tests/support/support.h"

enum { CLOCK = 2000000, TICKS_PER_SECOND = CLOCK / 8, RATE = 48000, BATCHES = 50 };
enum { NOISE_PERIOD = 6, MIXER = 7, VOLUME = 8, ENVELOPE_PERIOD = 11, SHAPE = 13 };

static HkAy38910 psg;
static HkStepSynth synth;
static int16_t second[RATE + HK_STEP_MAX_SAMPLES];

static void power_on(void)
{
    hk_step_synth_init(&synth, TICKS_PER_SECOND, RATE);
    hk_ay38910_reset(&psg, &synth, 0);
}

TestSuite(ay38910, .init = power_on, .timeout = 60);

static void set(int number, int value)
{
    hk_ay38910_select(&psg, number);
    hk_ay38910_write(&psg, &synth, psg.now, value);
}

static void run(int ticks)
{
    hk_ay38910_catch_up(&psg, &synth, psg.now + ticks);
}

static void record_a_second(void)
{
    size_t count = 0;
    for (int i = 0; i < BATCHES; i++) {
        run(TICKS_PER_SECOND / BATCHES);
        count += hk_step_synth_take(&synth, psg.now, second + count);
    }
    cr_assert(count >= RATE - 1 && count <= RATE + 1);
}

static int rises(void)
{
    int count = 0;
    for (int i = 1; i < RATE - 1; i++)
        count += second[i - 1] < 0 && second[i] >= 0;
    return count;
}

Test(ay38910, each_tone_is_the_clock_over_16_times_its_period)
{
    for (int channel = 0; channel < 3; channel++) {
        int period = 284 + 300 * channel;
        set(channel * 2, period & 0xFF);
        set(channel * 2 + 1, period >> 8);
        set(MIXER, 0x3F & ~(1 << channel));
        set(VOLUME + channel, 15);
        record_a_second();
        record_a_second();
        cr_expect_float_eq(rises(), CLOCK / 16.0 / period, 1.0, "channel %d: %d Hz", channel, rises());
        set(VOLUME + channel, 0);
    }
}

Test(ay38910, two_steps_of_volume_halve_the_level_and_0_is_silent)
{
    set(MIXER, 0x3F);
    int levels[16];
    for (int volume = 0; volume < 16; volume++) {
        set(VOLUME, volume);
        levels[volume] = psg.level;
    }
    cr_expect(levels[0] == 0 && levels[1] > 0);
    for (int volume = 3; volume < 16; volume++)
        cr_expect_float_eq((double)levels[volume] / levels[volume - 2], 2, 0.02);
}

Test(ay38910, the_noise_is_a_17_bit_sequence_of_full_length)
{
    enum { LENGTH = (1 << 17) - 1, PERIOD = 3 };
    set(NOISE_PERIOD, PERIOD);
    set(MIXER, 0x37);
    set(VOLUME, 15);
    int high = 0;
    for (int step = 0; step < LENGTH; step++) {
        run(2 * PERIOD);
        hk_step_synth_take(&synth, psg.now, second);
        high += psg.level > 0;
    }
    cr_assert_eq(high, (LENGTH + 1) / 2);
}

Test(ay38910, the_envelope_has_the_sixteen_shapes)
{
    /* Three ramps of each: down, up, low or high. */
    static const char *const shapes[16] = {"dll", "dll", "dll", "dll", "ull", "ull", "ull", "ull",
                                           "ddd", "dll", "dud", "dhh", "uuu", "uhh", "udu", "ull"};
    enum { PERIOD = 5 };
    int levels[16];
    set(MIXER, 0x3F);
    for (int volume = 0; volume < 16; volume++) {
        set(VOLUME, volume);
        levels[volume] = psg.level;
    }
    set(ENVELOPE_PERIOD, PERIOD);
    set(VOLUME, 0x10);
    for (int shape = 0; shape < 16; shape++) {
        set(SHAPE, shape);
        for (int step = 0; step < 48; step++) {
            char ramp = shapes[shape][step / 16];
            int volume = ramp == 'd' ? 15 - step % 16 : ramp == 'u' ? step % 16 : ramp == 'h' ? 15 : 0;
            cr_assert_eq(psg.level, levels[volume], "shape %d, step %d", shape, step);
            run(2 * PERIOD);
        }
    }
}

Test(ay38910, a_silent_tone_keeps_its_phase)
{
    set(0, 100);
    set(MIXER, 0x3E);
    run(7 * 100 + 99);
    set(VOLUME, 15);
    cr_assert_gt(psg.level, 0);
    run(1);
    cr_assert_eq(psg.level, 0);
}

Test(ay38910, registers_read_back_only_the_bits_that_they_have)
{
    static const uint8_t kept[14] = {0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F,
                                     0xFF, 0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F};
    for (int number = 0; number < 14; number++) {
        set(number, 0xFF);
        cr_expect_eq(hk_ay38910_read(&psg, 0, 0), kept[number], "register %d", number);
    }
}
