/* Turns a level that jumps at clock cycles into samples, without aliasing.
 *
 * Each jump is spread over a few samples by a low-pass filter, so the cost is per jump and not per cycle. Jumps may
 * be added in any order. The output is centred on zero, as behind a coupling capacitor. */
#pragma once

#include <hitkit/base.h>

enum { HK_STEP_TAPS = 16, HK_STEP_PHASES = 128, HK_STEP_MAX_SAMPLES = 2048 };

/* What one batch of samples leaves for the next. This is all that a snapshot needs. */
typedef struct {
    uint64_t cycle;    /* where the batch begins */
    uint32_t fraction; /* of a sample, at that cycle */
    int32_t level;
    int32_t tail[HK_STEP_TAPS];
} HkStepCarry;

typedef struct {
    HkStepCarry carry;
    uint64_t samples_per_cycle; /* 32.32 */
    int16_t kernel[HK_STEP_PHASES][HK_STEP_TAPS];
    int32_t slopes[HK_STEP_MAX_SAMPLES + HK_STEP_TAPS];
} HkStepSynth;

void hk_step_synth_init(HkStepSynth *synth, double clock_rate, int sample_rate);

/* The level changes by `jump` at `cycle`. A jump must be less than 32,768, and all levels span under twice that. */
void hk_step_synth_add(HkStepSynth *synth, uint64_t cycle, int jump);

/* Ends the batch at `cycle`, and returns how many samples it has. */
size_t hk_step_synth_take(HkStepSynth *synth, uint64_t cycle, int16_t samples[HK_STEP_MAX_SAMPLES]);
