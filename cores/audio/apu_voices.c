#include "cores/audio/apu_voices.h"

enum { FULL_SCALE = 28000, NOISE_BITS = 15 };
enum { CONSTANT_VOLUME = 0x10, SWEEP_ON = 0x80, SWEEP_DOWN = 0x08, NOISE_SHORT = 0x80, LINEAR_HOLD = 0x80 };

/* In CPU cycles, NTSC then PAL. */
static const uint16_t noise_periods[2][16] = {
    {4, 8, 16, 32, 64, 96, 128, 160, 202, 254, 380, 508, 762, 1016, 2034, 4068},
    {4, 8, 14, 30, 60, 88, 118, 148, 188, 236, 354, 472, 708, 944, 1890, 3778},
};
static const uint16_t dmc_periods[2][16] = {
    {428, 380, 340, 320, 286, 254, 226, 214, 190, 160, 142, 128, 106, 84, 72, 54},
    {398, 354, 316, 298, 276, 236, 210, 198, 176, 148, 132, 118, 98, 78, 66, 50},
};

/* Bit n is the output at step n. */
static const uint8_t duties[4] = {0x02, 0x06, 0x1E, 0xF9};

static int volume(const HkApuVoice *voice)
{
    if (!voice->length)
        return 0;
    return voice->registers[0] & CONSTANT_VOLUME ? voice->registers[0] & 15 : voice->envelope;
}

/* The first pulse subtracts in ones' complement. */
static int sweep_target(const HkApuVoice *pulse, int number)
{
    int change = pulse->period >> (pulse->registers[1] & 7);
    return pulse->period + (pulse->registers[1] & SWEEP_DOWN ? -change - (number == HK_APU_PULSE_1) : change);
}

/* The sweep mutes its pulse even while it is switched off. */
static bool sweep_mutes(const HkApuVoice *pulse, int number)
{
    return pulse->period < 8 || sweep_target(pulse, number) > 0x7FF;
}

void hk_apu_voices_quarter_frame(HkApu *apu)
{
    for (int i = 0; i < HK_APU_VOICES; i++) {
        HkApuVoice *voice = &apu->voices[i];
        if (i == HK_APU_TRIANGLE) {
            voice->linear = voice->restart ? voice->registers[0] & 0x7F : (uint8_t)(voice->linear - !!voice->linear);
            voice->restart = voice->restart && (voice->registers[0] & LINEAR_HOLD);
        } else if (voice->restart || voice->envelope_divider-- == 0) {
            if (voice->restart || voice->envelope || voice->halted)
                voice->envelope = voice->restart ? 15 : (voice->envelope - 1) & 15;
            voice->envelope_divider = voice->registers[0] & 15;
            voice->restart = false;
        }
    }
}

static void clock_sweep(HkApuVoice *pulse, int number)
{
    uint8_t sweep = pulse->registers[1];
    if (pulse->sweep_divider == 0 && (sweep & SWEEP_ON) && (sweep & 7) && !sweep_mutes(pulse, number))
        pulse->period = (uint16_t)sweep_target(pulse, number);
    if (pulse->sweep_divider-- == 0 || pulse->sweep_restart)
        pulse->sweep_divider = sweep >> 4 & 7;
    pulse->sweep_restart = false;
}

void hk_apu_voices_half_frame(HkApu *apu)
{
    for (int i = 0; i < HK_APU_VOICES; i++) {
        HkApuVoice *voice = &apu->voices[i];
        /* A reload is lost if the counter is counting down in the same cycle. */
        if (voice->length && !voice->halted) {
            voice->length--;
            voice->next_length = 0;
        }
        if (i <= HK_APU_PULSE_2)
            clock_sweep(voice, i);
    }
}

/* Moves a timer past `cycle`, and returns the ticks on the way. */
static uint64_t skip_ticks(HkApuVoice *voice, unsigned period, uint64_t cycle)
{
    uint64_t ticks = voice->next_tick > cycle ? 0 : (cycle - voice->next_tick) / period + 1;
    voice->next_tick += ticks * period;
    return ticks;
}

static uint64_t earliest(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static void put_level(HkStepSynth *synth, uint64_t cycle, int *output, int level)
{
    if (level != *output)
        hk_step_synth_add(synth, cycle, level - *output);
    *output = level;
}

/* The chip has two output pins, and the voices that share one squash each other. */
static int mix_pulses(int sum)
{
    return (int)(FULL_SCALE * 95.52) * sum / (8128 + 100 * sum);
}

static int mix_others(const HkApu *apu, int noise_volume)
{
    int step = apu->voices[HK_APU_TRIANGLE].step;
    int triangle = step < 16 ? 15 - step : step - 16;
    int noise = apu->voices[HK_APU_NOISE].step & 1 ? 0 : noise_volume;
    int sum = 3 * triangle + 2 * noise + apu->dmc.level;
    return (int)(FULL_SCALE * 163.67) * sum / (24329 + 100 * sum);
}

static void run_pulses(HkApu *apu, HkStepSynth *synth, uint64_t cycle)
{
    HkApuVoice *pulses = apu->voices;
    int volumes[2];
    unsigned periods[2];
    for (int i = 0; i < 2; i++) {
        volumes[i] = sweep_mutes(&pulses[i], i) ? 0 : volume(&pulses[i]);
        periods[i] = (pulses[i].period + 1U) * 2;
        if (!volumes[i])
            pulses[i].step = (pulses[i].step + skip_ticks(&pulses[i], periods[i], cycle)) & 7;
    }
    for (uint64_t now = apu->cycle; now <= cycle; now = earliest(pulses[0].next_tick, pulses[1].next_tick)) {
        int sum = 0;
        for (int i = 0; i < 2; i++) {
            if (pulses[i].next_tick == now) {
                pulses[i].next_tick += periods[i];
                pulses[i].step = (pulses[i].step + 1) & 7;
            }
            sum += (duties[pulses[i].registers[0] >> 6] >> pulses[i].step & 1) * volumes[i];
        }
        put_level(synth, now, &apu->pulse_output, mix_pulses(sum));
    }
}

/* Bits below the tap have all their feedback in the register already, so several shifts can be done at once. */
static void shift_noise(HkApuVoice *noise, uint64_t shifts)
{
    unsigned tap = noise->registers[2] & NOISE_SHORT ? 6 : 1;
    unsigned bits = noise->step;
    while (shifts) {
        unsigned count = (unsigned)earliest(shifts, NOISE_BITS - tap);
        bits = (bits >> count | (bits ^ bits >> tap) << (NOISE_BITS - count)) & 0x7FFF;
        shifts -= count;
    }
    noise->step = (uint16_t)bits;
}

static unsigned dmc_period(const HkApu *apu)
{
    return dmc_periods[apu->pal][apu->dmc.registers[0] & 15];
}

uint64_t hk_apu_dmc_next_empty(const HkApu *apu)
{
    return apu->dmc.next_tick + (apu->dmc.bits_left - 1U) * dmc_period(apu);
}

static void tick_dmc(HkApuDmc *dmc)
{
    int level = dmc->level + (dmc->bits & 1 ? 2 : -2);
    if (dmc->playing && level >= 0 && level <= 127)
        dmc->level = (uint8_t)level;
    dmc->bits >>= 1;
    if (--dmc->bits_left == 0) {
        dmc->bits_left = 8;
        dmc->bits = dmc->buffer;
        dmc->playing = dmc->buffer_full;
        dmc->buffer_full = false;
    }
}

static void run_others(HkApu *apu, HkStepSynth *synth, uint64_t cycle)
{
    HkApuVoice *triangle = &apu->voices[HK_APU_TRIANGLE], *noise = &apu->voices[HK_APU_NOISE];
    HkApuDmc *dmc = &apu->dmc;
    unsigned triangle_period = triangle->period + 1U;
    unsigned noise_period = noise_periods[apu->pal][noise->registers[2] & 15];
    int noise_volume = volume(noise);

    /* A triangle above hearing is held where it is, which spares the click of jumping to its mean. */
    if (!triangle->length || !triangle->linear || triangle->period < 2)
        skip_ticks(triangle, triangle_period, cycle);
    if (!noise_volume)
        shift_noise(noise, skip_ticks(noise, noise_period, cycle));

    for (uint64_t now = apu->cycle; now <= cycle;
         now = earliest(earliest(triangle->next_tick, noise->next_tick), dmc->next_tick)) {
        if (triangle->next_tick == now) {
            triangle->next_tick += triangle_period;
            triangle->step = (triangle->step + 1) & 31;
        }
        if (noise->next_tick == now) {
            noise->next_tick += noise_period;
            shift_noise(noise, 1);
        }
        if (dmc->next_tick == now) {
            dmc->next_tick += dmc_period(apu);
            tick_dmc(dmc);
        }
        put_level(synth, now, &apu->other_output, mix_others(apu, noise_volume));
    }
}

void hk_apu_voices_run(HkApu *apu, HkStepSynth *synth, uint64_t cycle)
{
    run_pulses(apu, synth, cycle);
    run_others(apu, synth, cycle);
}

void hk_apu_voices_power_on(HkApu *apu)
{
    for (int i = 0; i < HK_APU_VOICES; i++)
        apu->voices[i].next_tick = 1;
    apu->voices[HK_APU_NOISE].step = 1;
    apu->dmc.next_tick = 1 + dmc_period(apu);
    apu->dmc.bits_left = 8;
    apu->other_output = mix_others(apu, 0);
}
