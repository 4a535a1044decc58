#include "cores/audio/ay38910.h"

#include <string.h>

enum { CHANNELS = 3, NOISE = 3, ENVELOPE = 4 };
enum { R_NOISE_PERIOD = 6, R_MIXER = 7, R_VOLUME = 8, R_ENVELOPE_PERIOD = 11, R_ENVELOPE_SHAPE = 13 };
enum { USE_ENVELOPE = 0x10, PORT_B_OUTPUT = 0x80 };
enum { HOLD = 1, ALTERNATE = 2, ATTACK = 4, CONTINUE = 8, RAMP = 16 };

/* 3 dB a step. Three channels at full volume leave room in a sample for a machine's other sounds. */
static const int amplitudes[16] = {0, 64, 91, 128, 181, 256, 362, 512, 724, 1024, 1448, 2048, 2896, 4096, 5793, 8192};

/* The ticks between two changes of a generator. A period of 0 acts as 1. */
static uint32_t period_of(const HkAy38910 *psg, int generator)
{
    const uint8_t *low = &psg->registers[generator == ENVELOPE ? R_ENVELOPE_PERIOD : generator * 2];
    uint32_t period = generator == NOISE ? psg->registers[R_NOISE_PERIOD] : (uint32_t)low[1] << 8 | low[0];
    return (period ? period : 1) * (generator < CHANNELS ? 1 : 2);
}

static bool envelope_repeats(const HkAy38910 *psg)
{
    return (psg->registers[R_ENVELOPE_SHAPE] & (CONTINUE | HOLD)) == CONTINUE;
}

static unsigned envelope_volume(const HkAy38910 *psg)
{
    unsigned shape = psg->registers[R_ENVELOPE_SHAPE];
    bool second_ramp = psg->envelope_step >= RAMP;
    bool rising = ((shape & ATTACK) != 0) != (second_ramp && (shape & ALTERNATE));
    if (second_ramp && !envelope_repeats(psg))
        return (shape & CONTINUE) && rising ? 15 : 0;
    return rising ? psg->envelope_step % RAMP : 15 - psg->envelope_step % RAMP;
}

static void step_generator(HkAy38910 *psg, int generator, uint32_t steps)
{
    if (generator < CHANNELS) {
        psg->tones ^= (uint8_t)((steps & 1) << generator);
    } else if (generator == NOISE) {
        /* Many steps come at once only while nobody hears the noise, and then one does as well. */
        psg->noise = psg->noise >> 1 | ((psg->noise ^ psg->noise >> 3) & 1) << 16;
    } else if (envelope_repeats(psg)) {
        psg->envelope_step = (psg->envelope_step + steps) % (2 * RAMP);
    } else {
        psg->envelope_step = psg->envelope_step + steps < RAMP ? psg->envelope_step + steps : RAMP;
    }
}

/* A channel is high while every source that is switched into it is high. */
static void sound(HkAy38910 *psg, HkStepSynth *synth)
{
    unsigned off = psg->registers[R_MIXER];
    unsigned high = (psg->tones | off) & ((psg->noise & 1) * 7 | off >> CHANNELS);
    int level = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        unsigned volume = psg->registers[R_VOLUME + channel];
        level += (int)(high >> channel & 1) * amplitudes[volume & USE_ENVELOPE ? envelope_volume(psg) : volume];
    }
    if (level != psg->level)
        hk_step_synth_add(synth, psg->now, level - psg->level);
    psg->level = level;
}

/* A bit for each generator whose changes can reach the output. */
static unsigned audible_generators(const HkAy38910 *psg)
{
    unsigned on = ~(unsigned)psg->registers[R_MIXER];
    unsigned audible = 0;
    for (int channel = 0; channel < CHANNELS; channel++) {
        unsigned volume = psg->registers[R_VOLUME + channel];
        if (volume)
            audible |= (on & 1U << channel) | (on >> (CHANNELS + channel) & 1) << NOISE;
        if ((volume & USE_ENVELOPE) && (envelope_repeats(psg) || psg->envelope_step < RAMP))
            audible |= 1U << ENVELOPE;
    }
    return audible;
}

void hk_ay38910_catch_up(HkAy38910 *psg, HkStepSynth *synth, uint64_t now)
{
    uint64_t start = psg->now;
    if (now <= start)
        return;
    unsigned audible = audible_generators(psg);
    uint32_t periods[HK_AY_GENERATORS];
    uint64_t due[HK_AY_GENERATORS];
    int heard[HK_AY_GENERATORS];
    int heard_count = 0;
    for (int i = 0; i < HK_AY_GENERATORS; i++) {
        periods[i] = period_of(psg, i);
        /* A counter that is already past a newly shortened period turns over on the next tick. */
        due[i] = start + (psg->elapsed[i] < periods[i] ? periods[i] - psg->elapsed[i] : 1);
        if (audible >> i & 1) {
            heard[heard_count++] = i;
        } else if (due[i] <= now) {
            uint32_t steps = (uint32_t)(now - due[i]) / periods[i] + 1;
            step_generator(psg, i, steps);
            due[i] += (uint64_t)steps * periods[i];
        }
    }
    for (;;) {
        uint64_t next = UINT64_MAX;
        for (int i = 0; i < heard_count; i++)
            next = due[heard[i]] < next ? due[heard[i]] : next;
        if (next > now)
            break;
        for (int i = 0; i < heard_count; i++) {
            if (due[heard[i]] == next) {
                step_generator(psg, heard[i], 1);
                due[heard[i]] += periods[heard[i]];
            }
        }
        psg->now = next;
        sound(psg, synth);
    }
    for (int i = 0; i < HK_AY_GENERATORS; i++)
        psg->elapsed[i] = periods[i] - (uint32_t)(due[i] - now);
    psg->now = now;
}

void hk_ay38910_reset(HkAy38910 *psg, HkStepSynth *synth, uint64_t now)
{
    hk_step_synth_add(synth, now, -psg->level);
    memset(psg, 0, sizeof *psg);
    psg->now = now;
    psg->noise = 1;
}

void hk_ay38910_write(HkAy38910 *psg, HkStepSynth *synth, uint64_t now, uint8_t value)
{
    static const uint8_t register_bits[16] = {0xFF, 0x0F, 0xFF, 0x0F, 0xFF, 0x0F, 0x1F, 0xFF,
                                              0x1F, 0x1F, 0x1F, 0xFF, 0xFF, 0x0F, 0xFF, 0xFF};
    value &= register_bits[psg->selected];
    if (psg->selected >= HK_AY_PORT_A ||
        (psg->selected != R_ENVELOPE_SHAPE && psg->registers[psg->selected] == value)) {
        psg->registers[psg->selected] = value;
        return;
    }
    hk_ay38910_catch_up(psg, synth, now);
    psg->registers[psg->selected] = value;
    if (psg->selected == R_ENVELOPE_SHAPE)
        psg->envelope_step = psg->elapsed[ENVELOPE] = 0;
    sound(psg, synth);
}

uint8_t hk_ay38910_read(const HkAy38910 *psg, uint8_t port_a, uint8_t port_b)
{
    if (psg->selected < HK_AY_PORT_A)
        return psg->registers[psg->selected];
    bool is_b = psg->selected == HK_AY_PORT_B;
    uint8_t pins = is_b ? port_b : port_a;
    /* An output pin has only a weak pull-up, so the outside can still hold it low. */
    bool output = psg->registers[R_MIXER] & (is_b ? PORT_B_OUTPUT : PORT_B_OUTPUT >> 1);
    return output ? pins & psg->registers[psg->selected] : pins;
}
