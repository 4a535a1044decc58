#include "cores/audio/step_mixer.h"

#include <string.h>

enum {
    UNIT = 1 << 10, /* the sum of one step's weights */
    LEAK_BITS = 9,  /* the capacitor loses 1/512 a sample: a corner at 15 Hz */
};

void hk_step_mixer_init(HkStepMixer *mixer, double ticks_per_second, int sample_rate)
{
    memset(mixer, 0, sizeof *mixer);
    mixer->samples_per_tick = (uint64_t)(sample_rate * 0x1p32 / ticks_per_second + 0.5);
}

static uint64_t position_of(const HkStepMixer *mixer, uint64_t tick)
{
    const uint64_t last = (uint64_t)HK_STEP_MIXER_CAPACITY << 32;
    uint64_t position = mixer->phase + (tick - mixer->origin) * mixer->samples_per_tick;
    return position < last ? position : last;
}

void hk_step_mixer_add(HkStepMixer *mixer, uint64_t tick, int change)
{
    uint64_t position = position_of(mixer, tick);
    int32_t *steps = &mixer->steps[position >> 32];
    /* The weights are those of a quadratic B-spline. */
    int late = (int)((position & UINT32_MAX) * UNIT >> 32);
    int first = (UNIT - late) * (UNIT - late) / (2 * UNIT);
    int third = late * late / (2 * UNIT);
    steps[0] += change * first;
    steps[1] += change * (UNIT - first - third);
    steps[2] += change * third;
}

size_t hk_step_mixer_take(HkStepMixer *mixer, uint64_t tick, int16_t samples[HK_STEP_MIXER_CAPACITY])
{
    uint64_t position = position_of(mixer, tick);
    size_t count = (size_t)(position >> 32);
    int64_t level = mixer->level;
    for (size_t i = 0; i < count; i++) {
        level = level + mixer->steps[i] - (level >> LEAK_BITS);
        int64_t sample = level / UNIT;
        samples[i] = (int16_t)(sample > INT16_MAX ? INT16_MAX : sample < INT16_MIN ? INT16_MIN : sample);
    }
    memmove(mixer->steps, mixer->steps + count, HK_STEP_MIXER_SPREAD * sizeof *mixer->steps);
    memset(mixer->steps + HK_STEP_MIXER_SPREAD, 0, count * sizeof *mixer->steps);
    mixer->level = level;
    mixer->origin = tick;
    mixer->phase = position & UINT32_MAX;
    return count;
}
