#include "cores/audio/step_synth.h"

#include <math.h>
#include <string.h>

/* The leak puts the high-pass corner near 30 Hz at 48 kHz. */
enum { UNITY = 1 << 14, LEAK = 256 };

static const double pi = 3.14159265358979323846;
static const double cutoff = 0.36; /* of the sample rate */

/* A sinc in a Blackman window, `t` samples from its centre. */
static double impulse(double t)
{
    double angle = 2 * pi * t / HK_STEP_TAPS;
    double window = 0.42 + 0.5 * cos(angle) + 0.08 * cos(2 * angle);
    return window * sin(2 * pi * cutoff * t) / (pi * t);
}

void hk_step_synth_init(HkStepSynth *synth, double clock_rate, int sample_rate)
{
    memset(synth, 0, sizeof *synth);
    synth->samples_per_cycle = (uint64_t)llround(ldexp(sample_rate / clock_rate, 32));
    const int centre = HK_STEP_TAPS / 2 - 1;
    for (int phase = 0; phase < HK_STEP_PHASES; phase++) {
        int16_t *taps = synth->kernel[phase];
        int sum = 0;
        for (int i = 0; i < HK_STEP_TAPS; i++) {
            taps[i] = (int16_t)lround(UNITY * impulse(i - centre - (phase + 0.5) / HK_STEP_PHASES));
            sum += taps[i];
        }
        /* Every phase must reach the same height, or a steady tone would drift. */
        taps[centre] = (int16_t)(taps[centre] + UNITY - sum);
    }
}

/* In samples from the start of the batch, 32.32. A batch that runs too long is squeezed into its last sample. */
static uint64_t position(const HkStepSynth *synth, uint64_t cycle)
{
    const uint64_t most = (uint64_t)HK_STEP_MAX_SAMPLES << 32;
    uint64_t at = (cycle - synth->carry.cycle) * synth->samples_per_cycle + synth->carry.fraction;
    return at < most ? at : most;
}

void hk_step_synth_add(HkStepSynth *synth, uint64_t cycle, int jump)
{
    uint64_t at = position(synth, cycle);
    const int16_t *restrict taps = synth->kernel[(at & UINT32_MAX) * HK_STEP_PHASES >> 32];
    int32_t *restrict slopes = &synth->slopes[at >> 32];
    for (int i = 0; i < HK_STEP_TAPS; i++)
        slopes[i] += taps[i] * (int16_t)jump;
}

size_t hk_step_synth_take(HkStepSynth *synth, uint64_t cycle, int16_t samples[HK_STEP_MAX_SAMPLES])
{
    HkStepCarry *carry = &synth->carry;
    uint64_t end = position(synth, cycle);
    size_t count = end >> 32;

    for (int i = 0; i < HK_STEP_TAPS; i++)
        synth->slopes[i] += carry->tail[i];
    for (size_t i = 0; i < count; i++) {
        carry->level += synth->slopes[i];
        int32_t sample = carry->level / UNITY;
        samples[i] = (int16_t)(sample > INT16_MAX ? INT16_MAX : sample < INT16_MIN ? INT16_MIN : sample);
        carry->level -= carry->level / LEAK;
    }
    memcpy(carry->tail, &synth->slopes[count], sizeof carry->tail);
    memset(synth->slopes, 0, (count + HK_STEP_TAPS) * sizeof synth->slopes[0]);
    carry->cycle = cycle;
    carry->fraction = (uint32_t)end;
    return count;
}
