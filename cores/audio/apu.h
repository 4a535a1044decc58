/* The NES's sound: two pulses, a triangle, noise, samples (the DMC) and the frame counter that paces them.
 *
 * The machine leaves it behind, and runs it up to the present before it touches a register and whenever
 * hk_apu_next_event says so. Time is in CPU cycles; the APU's own clock ticks in the odd ones.
 * The struct holds no pointers: copy it to take a snapshot. */
#pragma once

#include "cores/audio/step_synth.h"

enum { HK_APU_PULSE_1, HK_APU_PULSE_2, HK_APU_TRIANGLE, HK_APU_NOISE, HK_APU_VOICES };

/* What the four tone voices have in common. Not every voice uses every part. */
typedef struct {
    uint8_t registers[4];
    uint64_t next_tick;
    uint16_t period;
    uint16_t step; /* the place in the waveform, or the noise's shift register */
    bool enabled;

    uint8_t length;
    uint8_t next_length; /* a write takes a cycle to reach the counter; 0 if none is on its way */
    bool halted;

    uint8_t envelope, envelope_divider;
    bool restart; /* of the envelope, or of the triangle's linear counter */
    uint8_t linear;
    uint8_t sweep_divider;
    bool sweep_restart;
} HkApuVoice;

typedef struct {
    uint8_t registers[4];
    uint64_t next_tick;
    uint16_t address, bytes_left;
    uint8_t level, bits, bits_left, buffer;
    bool buffer_full, playing, irq;
    uint64_t start_due, stop_due; /* of a write to $4015; 0 for none */
} HkApuDmc;

typedef struct {
    uint64_t cycle;
    bool pal;
    HkApuVoice voices[HK_APU_VOICES];
    HkApuDmc dmc;
    int pulse_output, other_output; /* the levels that the synth was last given */

    uint8_t frame_register; /* $4017 */
    uint64_t frame_start;
    int frame_step;
    bool five_steps, frame_flag, frame_irq;
    uint64_t last_frame_clock;
    uint64_t frame_restart_due, flag_clear_due, lengths_due; /* 0 for none */
} HkApu;

void hk_apu_power_on(HkApu *apu, bool pal);
void hk_apu_reset(HkApu *apu);

/* Runs to the end of `cycle`, adding its sound to the synth. */
void hk_apu_run(HkApu *apu, HkStepSynth *synth, uint64_t cycle);

/* The next cycle in which it may raise an interrupt or want a byte. */
uint64_t hk_apu_next_event(const HkApu *apu);

/* $4000-$4013, $4015 and $4017. */
void hk_apu_write(HkApu *apu, uint16_t address, uint8_t value);

/* $4015. Bit 5 is not driven, and is 0 here. Reading clears the frame interrupt. */
uint8_t hk_apu_read_status(HkApu *apu);
uint8_t hk_apu_peek_status(const HkApu *apu);

static inline bool hk_apu_irq(const HkApu *apu)
{
    return apu->frame_irq || apu->dmc.irq;
}

/* While this holds, the machine should halt the CPU and give the DMC the byte at `dmc.address`. */
static inline bool hk_apu_wants_byte(const HkApu *apu)
{
    return apu->dmc.bytes_left && !apu->dmc.buffer_full && !apu->dmc.start_due;
}

void hk_apu_give_byte(HkApu *apu, uint8_t value);
