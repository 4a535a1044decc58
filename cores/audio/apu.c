/* The APU's registers, its frame counter, and the DMC's reading of memory. */
#include "cores/audio/apu_voices.h"

#include <string.h>

enum { DMC_REGISTERS = 0x4010, STATUS = 0x4015, FRAME_COUNTER = 0x4017 };
enum { FIVE_STEPS = 0x80, FRAME_IRQ_OFF = 0x40, DMC_IRQ_ON = 0x80, DMC_LOOP = 0x40, DMC_ENABLE = 0x10 };

/* The last three steps are successive cycles, and in four-step mode each raises the interrupt. */
enum { FRAME_STEPS = 6, FIRST_IRQ_STEP = 3 };
static const uint16_t frame_step_cycles[2][2][FRAME_STEPS] = {
    {{7457, 14913, 22371, 29828, 29829, 29830}, {7457, 14913, 22371, 29829, 37281, 37282}},
    {{8313, 16627, 24939, 33252, 33253, 33254}, {8313, 16627, 24939, 33253, 41565, 41566}},
};
static const enum { NONE, QUARTER, HALF } frame_step_clocks[FRAME_STEPS] = {QUARTER, HALF, QUARTER, NONE, HALF, NONE};

static const uint8_t lengths[32] = {10, 254, 20, 2,  40, 4,  80, 6,  160, 8,  60, 10, 14, 12, 26, 14,
                                    12, 16,  24, 18, 48, 20, 96, 22, 192, 24, 72, 26, 16, 28, 32, 30};

/* The APU's first clock that is at least `delay` cycles away. */
static uint64_t next_clock(const HkApu *apu, unsigned delay)
{
    return (apu->cycle + delay) | 1;
}

void hk_apu_power_on(HkApu *apu, bool pal)
{
    memset(apu, 0, sizeof *apu);
    apu->pal = pal;
    hk_apu_voices_power_on(apu);
    hk_apu_reset(apu);
}

void hk_apu_reset(HkApu *apu)
{
    hk_apu_write(apu, STATUS, 0);
    apu->frame_flag = apu->frame_irq = false;
    apu->frame_register &= FIVE_STEPS;
    apu->frame_restart_due = next_clock(apu, 1);
    apu->dmc.level &= 1;
}

/* The frame counter */

static uint64_t next_frame_step(const HkApu *apu)
{
    return apu->frame_start + frame_step_cycles[apu->pal][apu->five_steps][apu->frame_step];
}

/* Two clocks inside one tick of the APU are one pulse. */
static void clock_voices(HkApu *apu, bool half)
{
    if (apu->last_frame_clock && apu->cycle - apu->last_frame_clock < 2)
        return;
    apu->last_frame_clock = apu->cycle;
    hk_apu_voices_quarter_frame(apu);
    if (half)
        hk_apu_voices_half_frame(apu);
}

static void run_frame_step(HkApu *apu)
{
    bool last = apu->frame_step == FRAME_STEPS - 1;
    if (!apu->five_steps && apu->frame_step >= FIRST_IRQ_STEP) {
        /* With the interrupt off, the flag still shows for two cycles. */
        apu->frame_irq = !(apu->frame_register & FRAME_IRQ_OFF);
        apu->frame_flag = apu->frame_irq || !last;
    }
    if (frame_step_clocks[apu->frame_step] != NONE)
        clock_voices(apu, frame_step_clocks[apu->frame_step] == HALF);
    apu->frame_step = last ? 0 : apu->frame_step + 1;
    if (last)
        apu->frame_start = apu->cycle;
}

static void restart_frame(HkApu *apu)
{
    apu->frame_start = apu->cycle;
    apu->frame_step = 0;
    apu->five_steps = apu->frame_register & FIVE_STEPS;
    if (apu->five_steps)
        clock_voices(apu, true);
}

static void settle_lengths(HkApu *apu)
{
    for (int i = 0; i < HK_APU_VOICES; i++) {
        HkApuVoice *voice = &apu->voices[i];
        voice->halted = voice->registers[0] & (i == HK_APU_TRIANGLE ? 0x80 : 0x20);
        if (voice->next_length)
            voice->length = voice->next_length;
        voice->next_length = 0;
    }
}

/* Time */

static uint64_t sooner(uint64_t cycle, uint64_t due)
{
    return due && due < cycle ? due : cycle;
}

static uint64_t next_change(const HkApu *apu)
{
    uint64_t next = sooner(next_frame_step(apu), apu->frame_restart_due);
    next = sooner(sooner(next, apu->flag_clear_due), apu->lengths_due);
    return sooner(sooner(next, apu->dmc.start_due), apu->dmc.stop_due);
}

uint64_t hk_apu_next_event(const HkApu *apu)
{
    return sooner(next_change(apu), apu->dmc.bytes_left ? hk_apu_dmc_next_empty(apu) : 0);
}

static bool take_due(const HkApu *apu, uint64_t *due)
{
    if (*due != apu->cycle)
        return false;
    *due = 0;
    return true;
}

void hk_apu_run(HkApu *apu, HkStepSynth *synth, uint64_t cycle)
{
    while (apu->cycle < cycle) {
        uint64_t next = sooner(cycle, next_change(apu));
        hk_apu_voices_run(apu, synth, next);
        apu->cycle = next;

        if (take_due(apu, &apu->flag_clear_due))
            apu->frame_flag = apu->frame_irq = false;
        if (next_frame_step(apu) == next)
            run_frame_step(apu);
        if (take_due(apu, &apu->frame_restart_due))
            restart_frame(apu);
        if (take_due(apu, &apu->lengths_due))
            settle_lengths(apu);
        if (take_due(apu, &apu->dmc.stop_due))
            apu->dmc.bytes_left = 0;
        take_due(apu, &apu->dmc.start_due);
    }
}

/* The DMC */

static void rewind_sample(HkApuDmc *dmc)
{
    dmc->address = (uint16_t)(0xC000 + dmc->registers[2] * 64);
    dmc->bytes_left = (uint16_t)(dmc->registers[3] * 16 + 1);
}

void hk_apu_give_byte(HkApu *apu, uint8_t value)
{
    HkApuDmc *dmc = &apu->dmc;
    if (!dmc->bytes_left)
        return;
    dmc->buffer = value;
    dmc->buffer_full = true;
    dmc->address = (uint16_t)((dmc->address + 1) | 0x8000);
    if (--dmc->bytes_left)
        return;
    if (dmc->registers[0] & DMC_LOOP)
        rewind_sample(dmc);
    else if (dmc->registers[0] & DMC_IRQ_ON)
        dmc->irq = true;
}

/* Registers */

static void write_voice(HkApu *apu, int number, int index, uint8_t value)
{
    HkApuVoice *voice = &apu->voices[number];
    voice->registers[index] = value;
    switch (index) {
    case 0: apu->lengths_due = apu->cycle + 1; break;
    case 1: voice->sweep_restart = true; break;
    case 2: voice->period = (uint16_t)((voice->period & 0x700) | value); break;
    default:
        voice->period = (uint16_t)((voice->period & 0xFF) | (value & 7) << 8);
        voice->next_length = voice->enabled ? lengths[value >> 3] : 0;
        voice->restart = true;
        if (number <= HK_APU_PULSE_2)
            voice->step = 0;
        apu->lengths_due = apu->cycle + 1;
        break;
    }
}

static void write_dmc(HkApuDmc *dmc, int index, uint8_t value)
{
    dmc->registers[index] = value;
    if (index == 0 && !(value & DMC_IRQ_ON))
        dmc->irq = false;
    if (index == 1)
        dmc->level = value & 0x7F;
}

static void write_enables(HkApu *apu, uint8_t value)
{
    for (int i = 0; i < HK_APU_VOICES; i++) {
        HkApuVoice *voice = &apu->voices[i];
        voice->enabled = value >> i & 1;
        if (!voice->enabled)
            voice->length = voice->next_length = 0;
    }
    /* The DMC acts in an even cycle, so its first fetch halts the CPU in an odd one. */
    HkApuDmc *dmc = &apu->dmc;
    uint64_t due = next_clock(apu, 1) + 1;
    dmc->irq = false;
    if (!(value & DMC_ENABLE)) {
        dmc->stop_due = sooner(due, dmc->stop_due);
    } else if (!dmc->bytes_left || dmc->stop_due) {
        dmc->stop_due = 0;
        rewind_sample(dmc);
        dmc->start_due = due;
    }
}

void hk_apu_write(HkApu *apu, uint16_t address, uint8_t value)
{
    if (address < DMC_REGISTERS) {
        write_voice(apu, address / 4 % HK_APU_VOICES, address % 4, value);
    } else if (address < DMC_REGISTERS + 4) {
        write_dmc(&apu->dmc, address % 4, value);
    } else if (address == STATUS) {
        write_enables(apu, value);
    } else if (address == FRAME_COUNTER) {
        apu->frame_register = value;
        apu->frame_restart_due = next_clock(apu, 3);
        if (value & FRAME_IRQ_OFF)
            apu->frame_flag = apu->frame_irq = false;
    }
}

uint8_t hk_apu_peek_status(const HkApu *apu)
{
    int status = apu->dmc.irq << 7 | apu->frame_flag << 6 | (apu->dmc.bytes_left ? DMC_ENABLE : 0);
    for (int i = 0; i < HK_APU_VOICES; i++)
        status |= (apu->voices[i].length > 0) << i;
    return (uint8_t)status;
}

uint8_t hk_apu_read_status(HkApu *apu)
{
    if (apu->frame_flag)
        apu->flag_clear_due = next_clock(apu, 1);
    return hk_apu_peek_status(apu);
}
