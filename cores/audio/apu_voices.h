/* The APU's waveforms and their mixing. Only apu.c calls these. */
#pragma once

#include "cores/audio/apu.h"

void hk_apu_voices_power_on(HkApu *apu);

/* Plays up to the end of `cycle`. No register or counter may change on the way. */
void hk_apu_voices_run(HkApu *apu, HkStepSynth *synth, uint64_t cycle);

/* The frame counter's two clocks: envelopes and the linear counter; lengths and sweeps. */
void hk_apu_voices_quarter_frame(HkApu *apu);
void hk_apu_voices_half_frame(HkApu *apu);

/* The cycle in which the DMC will take the byte from its buffer. */
uint64_t hk_apu_dmc_next_empty(const HkApu *apu);
