#include "tests/support/kept.h"

#include "editor/proof/cpu.h"

enum { JSR = 0x20, CALL = 0xCD, LD_DE = 0x11, LD_HL = 0x21, CALL_BYTES = 3, REGISTERS = 16 };

static const char *const names[HK_CPU_COUNT][REGISTERS + 1] = {
    [HK_CPU_6502] = {"A", "X", "Y"},
    [HK_CPU_Z80] = {"A", "B", "C", "D", "E", "H", "L", "BC", "DE", "HL", "IX", "IY", "AF'", "BC'", "DE'", "HL'"},
};

static HkCpuId cpu;
static int entered[REGISTERS], left[REGISTERS];

static void note(const HkBare *bare, int *values)
{
    const int all[HK_CPU_COUNT][REGISTERS] = {
        [HK_CPU_6502] = {bare->m6502.a, bare->m6502.x, bare->m6502.y},
        [HK_CPU_Z80] = {bare->z80.af >> 8, bare->z80.bc >> 8, bare->z80.bc & 0xFF, bare->z80.de >> 8,
                        bare->z80.de & 0xFF, bare->z80.hl >> 8, bare->z80.hl & 0xFF, bare->z80.bc, bare->z80.de,
                        bare->z80.hl, bare->z80.ix, bare->z80.iy, bare->z80.af2, bare->z80.bc2, bare->z80.de2,
                        bare->z80.hl2},
    };
    memcpy(values, all[cpu], sizeof all[cpu]);
}

/* A stub loads the arguments, calls, and may then note a hit. This stops on both sides of the call. */
static long run_in_parts(HkBare *bare, uint16_t start, uint16_t stop, long limit)
{
    uint16_t call = start;
    while (bare->memory[call] != (cpu == HK_CPU_6502 ? JSR : CALL))
        call += cpu == HK_CPU_Z80 && (bare->memory[call] == LD_DE || bare->memory[call] == LD_HL) ? 3 : 2;
    const uint16_t places[] = {start, call, (uint16_t)(call + CALL_BYTES), stop};
    long cycles = 0;
    for (int part = 0; part < 3; part++) {
        long taken =
            places[part] == places[part + 1] ? 0 : hk_proof_cpu(cpu)->run(bare, places[part], places[part + 1], limit);
        if (taken < 0)
            return -1;
        cycles += taken;
        if (part < 2)
            note(bare, part ? left : entered);
    }
    return cycles;
}

void test_watch_registers(HkRig *rig)
{
    cpu = hk_rig_unit(rig)->target->cpu_id;
    hk_rig_run_with(rig, run_in_parts);
}

bool test_register_kept(const char *name)
{
    for (int i = 0; names[cpu][i]; i++)
        if (g_str_equal(names[cpu][i], name))
            return entered[i] == left[i];
    return false;
}
