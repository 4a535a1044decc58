/* Konami's sound chip: alone by its formulas, and in a cartridge beside openMSX's. */
#include "cores/audio/scc.h"
#include "tests/support/openmsx.h"
#include "tests/support/z80_rig.h"

enum { CLOCK = 3579545, PERIODS = 0x80, VOLUMES = 0x8A, ENABLES = 0x8F, TEST = 0xE0, HIGH = 100, LOW = -3 };

static HkScc scc;
static HkStepSynth synth;
static uint64_t now;

static void set(int address, int value)
{
    hk_scc_write(&scc, &synth, now, address, value);
}

/* Wave n is HIGH for its first n + 1 bytes, and LOW for the rest. */
static void power_on(void)
{
    hk_step_synth_init(&synth, (double)CLOCK / HK_SCC_CLOCKS_PER_CYCLE, HK_SAMPLE_RATE);
    hk_scc_reset(&scc, &synth, 0);
    for (int i = 0; i < HK_SCC_WAVES * HK_SCC_WAVE_SIZE; i++)
        set(i, i % HK_SCC_WAVE_SIZE <= i / HK_SCC_WAVE_SIZE ? HIGH : LOW);
    set(ENABLES, 0x1F);
}

TestSuite(scc, .init = power_on, .timeout = 300);

static void set_period(int channel, int period)
{
    set(PERIODS + 2 * channel, period & 0xFF);
    set(PERIODS + 2 * channel + 1, period >> 8);
}

/* Runs until the channel's output changes, and returns the clocks that took, or 0 if it stays. */
static int clocks_to_change(int channel)
{
    int before = scc.channels[channel].level;
    for (int clocks = 1; clocks < 20000; clocks++) {
        hk_scc_catch_up(&scc, &synth, ++now);
        if (scc.channels[channel].level != before)
            return clocks;
    }
    return 0;
}

Test(scc, a_byte_lasts_the_period_plus_one_and_the_fifth_channel_has_the_fourth_wave)
{
    static const int high_bytes[HK_SCC_CHANNELS] = {1, 2, 3, 4, 4};
    for (int channel = 0; channel < HK_SCC_CHANNELS; channel++) {
        int period = 9 + 70 * channel;
        set_period(channel, period);
        cr_assert_eq(clocks_to_change(channel), high_bytes[channel] * (period + 1));
        cr_assert_eq(clocks_to_change(channel), (32 - high_bytes[channel]) * (period + 1));
    }
    set_period(0, 8);
    cr_assert_eq(clocks_to_change(0), 0);
}

Test(scc, the_volume_scales_a_byte_and_rounds_down_and_a_channel_can_be_switched_off)
{
    set(VOLUMES, 7);
    set_period(0, 99);
    cr_assert_eq(scc.channels[0].output, HIGH * 7 / 16);
    clocks_to_change(0);
    cr_assert_eq(scc.channels[0].output, -2);
    set(ENABLES + 0x10, 0x1E);
    cr_assert_eq(scc.channels[0].level, 0);
    cr_assert_eq(clocks_to_change(0), 0);
}

Test(scc, the_test_register_narrows_a_period_and_restarts_the_wave)
{
    static const int cases[][2] = {{0x20, 0xA34}, {0x21, 0xA}, {0x22, 0x34}, {0x23, 0x34}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        set(TEST, cases[i][0]);
        set_period(0, 0xA34);
        cr_assert_eq(clocks_to_change(0), cases[i][1] + 1);
    }
}

/* Notes what it reads with the chip hidden, shown and hidden again, and leaves a square wave of period 253 playing. */
static GBytes *probe_cartridge(void)
{
    return test_pasmo("put macro address,value\n ld a,value\n ld (address),a\n endm\n"
                      "note macro address\n ld a,(address)\n ld (de),a\n inc de\n endm\n"
                      " org $4000\n db 'AB'\n dw start\n ds 12\n db 'ROM_KON5'\n"
                      "start: di\n ld a,$D4\n out ($A8),a\n ld de,$C000\n"
                      " put $9800,1\n note $9800\n put $9000,$3F\n"
                      " ld hl,$9800\nfill: ld a,l\n and 16\n sub 1\n sbc a,a\n xor $7F\n ld (hl),a\n inc l\n"
                      " jp p,fill\n put $9F7F,$12\n"
                      " put $9880,253\n put $9881,0\n put $988A,15\n put $988F,1\n"
                      " note $9800\n note $9A10\n note $987F\n note $9880\n note $98A0\n note $97FF\n"
                      " put $9000,$BF\n note $9810\n put $9000,2\n note $9810\n jr $\n"
                      " ds $8000-$\n ds $2000,$22\n ds $2000,$33\n");
}

#define PROBE_READS "22 80 7F 12 FF FF 33 7F 22"

static int rises_in_a_second(HkMachine *msx)
{
    int rises = 0, last = 0;
    for (int samples = 0; samples < HK_SAMPLE_RATE;) {
        HkMachineFrame frame = test_run_frames(msx, 1, "");
        for (size_t i = 0; i < frame.sample_count && samples++ < HK_SAMPLE_RATE; last = frame.samples[i++])
            rises += last < 0 && frame.samples[i] >= 0;
    }
    return rises;
}

Test(scc, a_cartridge_reads_it_in_bank_63_and_plays_on_after_a_snapshot)
{
    g_autoptr(GBytes) rom = probe_cartridge();
    g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_NO_BIOS, 60);
    test_run_frames(msx, 10, "");
    test_assert_memory(msx, 0xC000, PROBE_READS);

    g_autofree void *state = g_malloc(msx->state_size);
    msx->ops->save(msx, state);
    HkMachineFrame frame = test_run_frames(msx, 1, "");
    g_autoptr(GBytes) sound = g_bytes_new(frame.samples, frame.sample_count * sizeof *frame.samples);
    cr_assert_float_eq(rises_in_a_second(msx), CLOCK / (32.0 * 254), 1.0);
    msx->ops->load(msx, state);
    frame = test_run_frames(msx, 1, "");
    cr_assert_arr_eq(frame.samples, g_bytes_get_data(sound, NULL), g_bytes_get_size(sound));
}

Test(scc, openmsx_reads_the_same)
{
    g_autoptr(GBytes) rom = probe_cartridge();
    test_write_bytes("scc.rom", g_bytes_get_data(rom, NULL), g_bytes_get_size(rom));
    g_autofree char *read = openmsx_run((OpenMsx){.rom = "scc.rom", .mapper = "KonamiSCC"}, "wait 2; print 0xC000 9");
    cr_assert_str_eq(read, PROBE_READS "\n");
}
