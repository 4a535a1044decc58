/* Konami's SCC: five channels that each play a wave of 32 signed bytes. The fourth and fifth share a wave.
 *
 * Time is in the chip's clocks, and never runs backwards. The synthesizer's own cycle is HK_SCC_CLOCKS_PER_CYCLE of
 * them. The struct holds no pointers: copy it to take a snapshot. */
#pragma once

#include "cores/audio/step_synth.h"

enum { HK_SCC_CHANNELS = 5, HK_SCC_WAVES = 4, HK_SCC_WAVE_SIZE = 32, HK_SCC_CLOCKS_PER_CYCLE = 16 };

typedef struct {
    uint64_t step_began;
    int level;     /* as last told to the synthesizer */
    int8_t output; /* the wave's byte times the volume, as the step began */
    uint8_t position, volume;
    uint16_t written_period; /* the register */
    uint16_t period;         /* the bits of it that the test register let through */
} HkSccChannel;

typedef struct {
    HkSccChannel channels[HK_SCC_CHANNELS];
    uint8_t waves[HK_SCC_WAVES * HK_SCC_WAVE_SIZE];
    uint8_t enabled; /* a bit for each channel */
    uint8_t test;
} HkScc;

/* Also powers on a struct that is all zero. */
void hk_scc_reset(HkScc *scc, HkStepSynth *synth, uint64_t now);

void hk_scc_catch_up(HkScc *scc, HkStepSynth *synth, uint64_t now);

void hk_scc_write(HkScc *scc, HkStepSynth *synth, uint64_t now, uint8_t address, uint8_t value);

/* Only the waves can be read. */
uint8_t hk_scc_read(const HkScc *scc, uint8_t address);
