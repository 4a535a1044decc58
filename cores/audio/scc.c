#include "cores/audio/scc.h"

#include <string.h>

enum { CONTROLS = 0x80, CONTROLS_END = 0xA0, TEST_REGISTER = 0xE0 };
enum { FIRST_VOLUME = 10, ENABLES = 15 };
enum { HIGH_4_BITS = 0x01, LOW_8_BITS = 0x02, RESTART_WAVE = 0x20 };

/* With a shorter period the chip never gets to fetch the next byte. */
enum { SHORTEST_PERIOD = 9 };

/* A channel at full swing is about four fifths as strong as one of the AY-3-8910's. */
enum { GAIN = 27 };

/* The product loses its low four bits before the channels are summed. */
static void fetch(HkScc *scc, int number)
{
    HkSccChannel *channel = &scc->channels[number];
    int wave = number < HK_SCC_WAVES ? number : HK_SCC_WAVES - 1;
    int product = (int8_t)scc->waves[wave * HK_SCC_WAVE_SIZE + channel->position] * channel->volume;
    channel->output = (int8_t)((product - (product & 15)) / 16);
}

static void sound(HkScc *scc, int number, HkStepSynth *synth, uint64_t now)
{
    HkSccChannel *channel = &scc->channels[number];
    int level = scc->enabled >> number & 1 ? channel->output * GAIN : 0;
    if (level != channel->level)
        hk_step_synth_add(synth, now / HK_SCC_CLOCKS_PER_CYCLE, level - channel->level);
    channel->level = level;
}

static void run_channel(HkScc *scc, int number, HkStepSynth *synth, uint64_t now)
{
    HkSccChannel *channel = &scc->channels[number];
    uint64_t length = channel->period + 1U;
    if (channel->period < SHORTEST_PERIOD)
        return;
    bool audible = (scc->enabled >> number & 1) && (channel->volume || channel->level);
    while (now - channel->step_began >= length) {
        uint64_t steps = audible ? 1 : (now - channel->step_began) / length;
        channel->step_began += steps * length;
        channel->position = (uint8_t)((channel->position + steps) % HK_SCC_WAVE_SIZE);
        fetch(scc, number);
        sound(scc, number, synth, channel->step_began);
    }
}

void hk_scc_catch_up(HkScc *scc, HkStepSynth *synth, uint64_t now)
{
    for (int number = 0; number < HK_SCC_CHANNELS; number++)
        run_channel(scc, number, synth, now);
}

void hk_scc_reset(HkScc *scc, HkStepSynth *synth, uint64_t now)
{
    scc->enabled = 0;
    for (int number = 0; number < HK_SCC_CHANNELS; number++)
        sound(scc, number, synth, now);
    memset(scc, 0, sizeof *scc);
    memset(scc->waves, 0xFF, sizeof scc->waves);
    for (int number = 0; number < HK_SCC_CHANNELS; number++)
        scc->channels[number].volume = 15;
}

/* Either half of a period starts the present byte again. */
static void write_period(HkScc *scc, int number, bool high, uint8_t value, uint64_t now)
{
    HkSccChannel *channel = &scc->channels[number];
    unsigned old = channel->written_period;
    unsigned period = high ? (value & 0x0FU) << 8 | (old & 0xFF) : (old & 0xF00) | value;
    channel->written_period = (uint16_t)period;
    channel->period = (uint16_t)(scc->test & LOW_8_BITS    ? period & 0xFF
                                 : scc->test & HIGH_4_BITS ? period >> 8
                                                           : period);
    channel->step_began = now;
    if (scc->test & RESTART_WAVE)
        channel->position = 0;
    fetch(scc, number);
}

static void write_control(HkScc *scc, HkStepSynth *synth, uint64_t now, int index, uint8_t value)
{
    if (index < FIRST_VOLUME)
        write_period(scc, index / 2, index % 2, value, now);
    else if (index < ENABLES)
        scc->channels[index - FIRST_VOLUME].volume = value & 0x0F;
    else
        scc->enabled = value;
    for (int number = 0; number < HK_SCC_CHANNELS; number++)
        sound(scc, number, synth, now);
}

void hk_scc_write(HkScc *scc, HkStepSynth *synth, uint64_t now, uint8_t address, uint8_t value)
{
    hk_scc_catch_up(scc, synth, now);
    if (address < CONTROLS)
        scc->waves[address] = value;
    else if (address < CONTROLS_END)
        write_control(scc, synth, now, address % 16, value);
    else if (address >= TEST_REGISTER)
        scc->test = value;
}

uint8_t hk_scc_read(const HkScc *scc, uint8_t address)
{
    return address < CONTROLS ? scc->waves[address] : 0xFF;
}
