#include "editor/debugger/session/sound_buffer.h"

#include "tests/support/support.h"

#include <math.h>

enum { AMPLITUDE = 10000, PERIOD = 120, FRAME_SAMPLES = 800, DEVICE_SAMPLES = 512 };

/* A sine's steepest step, with room for the buffer's bending and sliding. A click is several times more. */
static const double steepest = 1.25 * AMPLITUDE * 2 * G_PI / PERIOD;

typedef struct {
    HkSoundBuffer buffer;
    long made;
    int last;
    long heard, silent_after_start;
} Rig;

static void make_frame(Rig *rig)
{
    int16_t samples[FRAME_SAMPLES];
    for (int i = 0; i < FRAME_SAMPLES; i++)
        samples[i] = (int16_t)(AMPLITUDE * cos(2 * G_PI * (double)rig->made++ / PERIOD));
    hk_sound_buffer_write(&rig->buffer, samples, FRAME_SAMPLES);
}

static void listen(Rig *rig)
{
    int16_t samples[DEVICE_SAMPLES];
    hk_sound_buffer_read(&rig->buffer, samples, DEVICE_SAMPLES);
    int loudest = 0, largest_step = 0;
    for (int i = 0; i < DEVICE_SAMPLES; i++) {
        largest_step = MAX(largest_step, abs(samples[i] - rig->last));
        loudest = MAX(loudest, abs(samples[i]));
        rig->last = samples[i];
    }
    cr_assert_leq(largest_step, steepest);
    rig->silent_after_start += rig->heard > 0 && loudest < AMPLITUDE / 2;
    rig->heard += loudest > AMPLITUDE * 9 / 10;
}

Test(sound_buffer, two_clocks_that_drift_and_jitter_give_no_gap_and_no_growing_delay)
{
    for (int drift = -3; drift <= 3; drift += 3) {
        g_autofree Rig *rig = g_new0(Rig, 1);
        g_autoptr(GRand) random = g_rand_new_with_seed(1);
        for (long block = 0; block < 60 * HK_SAMPLE_RATE / DEVICE_SAMPLES; block++) {
            long due = block * DEVICE_SAMPLES * (1000 + drift) / 1000 - g_rand_int_range(random, 0, FRAME_SAMPLES);
            while (rig->made < due)
                make_frame(rig);
            listen(rig);
            cr_assert_lt(rig->buffer.written - rig->buffer.read, 2 * HK_SOUND_DELAY);
        }
        cr_assert_gt(rig->heard, 59 * HK_SAMPLE_RATE / DEVICE_SAMPLES);
        cr_assert_eq(rig->silent_after_start, 0, "drift %d", drift);
    }
}

Test(sound_buffer, stopping_starting_and_skipping_do_not_click)
{
    g_autofree Rig *rig = g_new0(Rig, 1);
    for (int burst = 4; burst < 40; burst += 5) {
        for (int part = 0; part < 2; part++) {
            for (int i = 0; i < burst; i++)
                make_frame(rig);
            listen(rig);
        }
        for (int i = 0; i < 30; i++)
            listen(rig);
        cr_assert_eq(rig->last, 0, "a pause ends in silence");
    }
    cr_assert_gt(rig->heard, 0);
}
