/* Turns steps in a sound level into samples, for chips whose output is flat between changes.
 *
 * Each step is spread over three samples by where it falls between them, which damps aliasing, and the result passes
 * a coupling capacitor. The struct holds no pointers. */
#pragma once

#include <hitkit/base.h>

/* The most samples that can build up between two calls to hk_step_mixer_take. Later steps fall on the last. */
enum { HK_STEP_MIXER_CAPACITY = 1024, HK_STEP_MIXER_SPREAD = 3 };

typedef struct {
    uint64_t origin; /* the tick of the last take */
    uint64_t phase;  /* how far into a sample that was; this and the next have 32 fraction bits */
    uint64_t samples_per_tick;
    int64_t level;
    int32_t steps[HK_STEP_MIXER_CAPACITY + HK_STEP_MIXER_SPREAD];
} HkStepMixer;

void hk_step_mixer_init(HkStepMixer *mixer, double ticks_per_second, int sample_rate);

/* Changes the level at `tick`, which must not be before the last take. Levels have the scale of samples. */
void hk_step_mixer_add(HkStepMixer *mixer, uint64_t tick, int change);

/* Writes the samples that are complete at `tick`, and returns how many. */
size_t hk_step_mixer_take(HkStepMixer *mixer, uint64_t tick, int16_t samples[HK_STEP_MIXER_CAPACITY]);
