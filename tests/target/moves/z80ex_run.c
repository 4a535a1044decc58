#include "tests/target/moves/z80ex_run.h"

#include <stddef.h>
#include <z80ex/z80ex.h>

enum { MOST_CYCLES = 500000000 };

static Z80EX_BYTE read_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, int m1, void *memory)
{
    if (m1)
        z80ex_w_states(cpu, 1);
    return ((const uint8_t *)memory)[address];
}

static void write_memory(Z80EX_CONTEXT *cpu, Z80EX_WORD address, Z80EX_BYTE value, void *memory)
{
    (void)cpu;
    ((uint8_t *)memory)[address] = value;
}

OutsideRun run_on_z80ex(uint8_t *memory, int start)
{
    Z80EX_CONTEXT *cpu = z80ex_create(read_memory, memory, write_memory, memory, NULL, NULL, NULL, NULL, NULL, NULL);
    z80ex_set_reg(cpu, regPC, (Z80EX_WORD)start);
    OutsideRun run = {0};
    while (run.cycles < MOST_CYCLES && !z80ex_doing_halt(cpu))
        run.cycles += z80ex_step(cpu);
    run.accumulator = z80ex_get_reg(cpu, regAF) >> 8;
    z80ex_destroy(cpu);
    return run;
}
