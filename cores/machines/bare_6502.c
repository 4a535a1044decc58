#include "cores/cpu/m6502.h"
#include "cores/machines/bare.h"

long hk_bare_run_6502(HkBare *bare, uint16_t start, uint16_t stop, long limit)
{
    /* Every page is mapped and nothing interrupts, so the CPU never calls back. */
    HkM6502Bus bus;
    for (size_t page = 0; page < HK_M6502_PAGES; page++)
        bus.readable[page] = bus.writable[page] = bare->memory + page * HK_M6502_PAGE_SIZE;
    HkM6502 cpu = {
        .quiet_until = UINT64_MAX,
        .pc = start,
        .a = bare->m6502.a,
        .x = bare->m6502.x,
        .y = bare->m6502.y,
        .s = bare->m6502.s,
        .p = (uint8_t)((bare->m6502.p & ~HK_M6502_BREAK) | HK_M6502_ALWAYS),
        .lxa_noise = 0xFF,
    };
    if (start != stop && limit > 0)
        hk_m6502_run(&cpu, &bus, (uint64_t)limit, stop);

    bare->m6502.a = cpu.a;
    bare->m6502.x = cpu.x;
    bare->m6502.y = cpu.y;
    bare->m6502.s = cpu.s;
    bare->m6502.p = cpu.p;
    return cpu.pc == stop && !cpu.jammed && (long)cpu.cycles <= limit ? (long)cpu.cycles : -1;
}
