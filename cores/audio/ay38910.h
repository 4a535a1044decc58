/* AY-3-8910 sound generator: three tones, noise, an envelope and two ports.
 *
 * Time is in ticks of eight clocks, and never runs backwards. The chip jumps from one audible change to the next and
 * hands each to a synthesizer. The struct holds no pointers: copy it to take a snapshot. */
#pragma once

#include "cores/audio/step_synth.h"

enum { HK_AY_PORT_A = 14, HK_AY_PORT_B = 15, HK_AY_GENERATORS = 5 };

typedef struct {
    uint64_t now;
    uint32_t elapsed[HK_AY_GENERATORS]; /* ticks into each period: tones A to C, noise, envelope */
    uint32_t noise;                     /* a 17-bit shift register */
    uint32_t envelope_step;             /* counts through two ramps of 16 */
    int level;                          /* as last told to the synthesizer */
    uint8_t tones;                      /* a bit for each that is high */
    uint8_t selected;
    uint8_t registers[16];
} HkAy38910;

/* Also powers on a struct that is all zero. */
void hk_ay38910_reset(HkAy38910 *psg, HkStepSynth *synth, uint64_t now);

void hk_ay38910_catch_up(HkAy38910 *psg, HkStepSynth *synth, uint64_t now);

static inline void hk_ay38910_select(HkAy38910 *psg, uint8_t number)
{
    psg->selected = number & 0x0F;
}

void hk_ay38910_write(HkAy38910 *psg, HkStepSynth *synth, uint64_t now, uint8_t value);

/* `port_a` and `port_b` are what the outside puts on the pins. */
uint8_t hk_ay38910_read(const HkAy38910 *psg, uint8_t port_a, uint8_t port_b);
