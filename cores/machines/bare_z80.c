#include "cores/cpu/z80.h"
#include "cores/machines/bare.h"

typedef struct {
    uint16_t *value;
    uint8_t *high, *low;
} Pair;

long hk_bare_run_z80(HkBare *bare, uint16_t start, uint16_t stop, long limit)
{
    HkZ80 cpu = {.pc = start, .sp = bare->z80.sp, .interrupt_mode = 1};
    cpu.iff1 = cpu.iff2 = bare->z80.interrupts_enabled;
    uint8_t *front = cpu.registers;
    uint8_t *back = cpu.alternates;
    const Pair pairs[] = {
        {&bare->z80.af, front + HK_Z80_A, front + HK_Z80_F},
        {&bare->z80.bc, front + HK_Z80_B, front + HK_Z80_C},
        {&bare->z80.de, front + HK_Z80_D, front + HK_Z80_E},
        {&bare->z80.hl, front + HK_Z80_H, front + HK_Z80_L},
        {&bare->z80.ix, front + HK_Z80_IXH, front + HK_Z80_IXL},
        {&bare->z80.iy, front + HK_Z80_IYH, front + HK_Z80_IYL},
        {&bare->z80.af2, back + HK_Z80_A, back + HK_Z80_F},
        {&bare->z80.bc2, back + HK_Z80_B, back + HK_Z80_C},
        {&bare->z80.de2, back + HK_Z80_D, back + HK_Z80_E},
        {&bare->z80.hl2, back + HK_Z80_H, back + HK_Z80_L},
    };
    const Pair *end = pairs + sizeof pairs / sizeof *pairs;
    for (const Pair *pair = pairs; pair < end; pair++) {
        *pair->high = (uint8_t)(*pair->value >> 8);
        *pair->low = (uint8_t)*pair->value;
    }

    HkZ80Bus bus = hk_z80_flat_bus(bare->memory);
    bus.m1_waits = bare->z80.m1_waits;
    bus.trap_start = stop;
    bus.trap_size = 1;
    if (start != stop && limit > 0)
        hk_z80_run(&cpu, &bus, (uint64_t)limit);

    for (const Pair *pair = pairs; pair < end; pair++)
        *pair->value = (uint16_t)(*pair->high << 8 | *pair->low);
    bare->z80.sp = cpu.sp;
    bare->z80.interrupts_enabled = cpu.iff1;
    return cpu.pc == stop && !cpu.halted && (long)cpu.cycles <= limit ? (long)cpu.cycles : -1;
}
