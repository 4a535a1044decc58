/* The Z80 beside libz80ex, the MSX beside openMSX, and the MSX's memory over an hour. All by CPU time. */
#include "cores/cpu/z80.h"
#include "tests/bench/measure.h"
#include "tests/support/openmsx.h"
#include "tests/support/z80_rig.h"

#include <stdio.h>
#include <sys/resource.h>
#include <z80ex/z80ex.h>

static GBytes *assemble(const char *before, const char *name)
{
    g_autofree char *path = test_source_path("tests/bench");
    g_autofree char *quoted = g_shell_quote(path);
    g_autofree char *source = g_strdup_printf("%s\n include \"%s\"\n", before, name);
    test_run_ok("cp %s/*.asm .", quoted);
    return test_pasmo(source);
}

static Z80EX_BYTE peer_read(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *memory)
{
    (void)cpu;
    (void)m1;
    return ((uint8_t *)memory)[address];
}

static void peer_write(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *memory)
{
    (void)cpu;
    ((uint8_t *)memory)[address] = value;
}

Test(speed, z80)
{
    enum { ROUNDS = 20, ROUND_CYCLES = 50000000 };
    static uint8_t our_memory[65536], their_memory[65536];
    g_autoptr(GBytes) program = assemble(" org 0\n ld sp,0\nfor_ever: call mix\n jr for_ever", "z80_mix.asm");
    memcpy(our_memory, g_bytes_get_data(program, NULL), g_bytes_get_size(program));
    memcpy(their_memory, our_memory, sizeof their_memory);
    HkZ80 cpu = {0};
    hk_z80_reset(&cpu);
    HkZ80Bus bus = hk_z80_flat_bus(our_memory);
    Z80EX_CONTEXT *peer =
        z80ex_create(peer_read, their_memory, peer_write, their_memory, NULL, NULL, NULL, NULL, NULL, NULL);

    /* The two take turns, so that both meet the same state of the host. */
    double ours = 0, theirs = 0;
    uint64_t their_cycles = 0;
    for (int round = 0; round < ROUNDS; round++) {
        double start = bench_cpu_seconds();
        hk_z80_run(&cpu, &bus, cpu.cycles + ROUND_CYCLES);
        double middle = bench_cpu_seconds();
        while (their_cycles < cpu.cycles)
            their_cycles += z80ex_step(peer);
        ours += middle - start;
        theirs += bench_cpu_seconds() - middle;
    }
    z80ex_destroy(peer);
    printf("Z80: hitkit %.0f, libz80ex %.0f million T-states per CPU second: %.2f times\n", cpu.cycles / ours / 1e6,
           their_cycles / theirs / 1e6, theirs / ours);
    cr_assert(their_cycles == cpu.cycles && memcmp(our_memory, their_memory, sizeof our_memory) == 0,
              "the two did different work");
    cr_assert_geq(theirs / ours, 1.5);
}

static GBytes *scene(int load)
{
    g_autofree char *setting = g_strdup_printf("LOAD equ %d", load);
    return assemble(setting, "msx_scene.asm");
}

typedef struct {
    double user, system;
} Seconds;

/* Adds what ended child processes have used so far to `total`, or takes it off. */
static void count_children(Seconds *total, int sign)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    total->user += sign * (usage.ru_utime.tv_sec + usage.ru_utime.tv_usec / 1e6);
    total->system += sign * (usage.ru_stime.tv_sec + usage.ru_stime.tv_usec / 1e6);
}

/* The harness runs openMSX unthrottled and muted, with no renderer and no rewind. */
static char *time_openmsx(int frames, Seconds *total, int sign)
{
    g_autofree char *script = g_strdup_printf("wait %d; print 0xC100 128", frames);
    count_children(total, -sign);
    char *sprites = openmsx_run((OpenMsx){.rom = "pasmo.bin"}, script);
    count_children(total, sign);
    return sprites;
}

Test(speed, msx)
{
    enum { ROUNDS = 3, WARM_UP = 100, FRAMES = 10000 };
    static const char *const loads[] = {"halting at once", "a game's work", "never halting"};
    for (int load = 0; load < (int)G_N_ELEMENTS(loads); load++) {
        g_autoptr(GBytes) rom = scene(load);
        double ours = 0;
        Seconds peer = {0};
        for (int round = 0; round < ROUNDS; round++) {
            g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_CBIOS_WITH_LOGO, 60);
            test_run_frames(msx, WARM_UP, "");
            ours -= bench_cpu_seconds();
            HkMachineFrame frame = test_run_frames(msx, FRAMES, "");
            ours += bench_cpu_seconds();

            /* The short run takes openMSX's start and the boot out of its figure. */
            g_free(time_openmsx(WARM_UP, &peer, -1));
            g_autofree char *sprites = time_openmsx(WARM_UP + FRAMES, &peer, 1);
            test_assert_memory(msx, 0xC100, g_strchomp(sprites));
            cr_assert(!frame.fault && frame.sprite_overflow && frame.samples[0] != frame.samples[400]);
        }
        double theirs = peer.user + peer.system;
        printf(
            "MSX, %-16s hitkit %6.0f, openMSX %6.0f frames per CPU second: %.2f times (%.2f without its system time)\n",
            loads[load], ROUNDS * FRAMES / ours, ROUNDS * FRAMES / theirs, theirs / ours, peer.user / ours);
        cr_expect_geq(theirs / ours, 0.5, "%s", loads[load]);
    }
}

static void play(HkMachine *msx, int first, int count)
{
    for (int frame = first; frame < first + count; frame++)
        msx->ops->run_frame(msx, &(HkInput){.keys = {[8] = frame / 20}}, NULL);
}

Test(memory, msx)
{
    g_autoptr(GBytes) rom = scene(1);
    g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_CBIOS, 60);
    cr_assert(bench_memory_holds(msx, "MSX", play));
}
