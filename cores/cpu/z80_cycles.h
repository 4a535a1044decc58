/* The Z80's machine cycles: fetches, memory, ports and the stack. Each adds its own T-states. Private to z80.c. */
#pragma once

#include "cores/cpu/z80.h"

/* Every function that takes a Run is inlined, so that the compiler can keep its fields in host registers. With
 * a sanitizer's checks in every copy, that would only make the build slow. */
#if defined(__OPTIMIZE__) && !defined(__SANITIZE_ADDRESS__)
#define INLINE static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif

enum { B, C, D, E, H, L, F, A, IX, IY = HK_Z80_IYH, AT_HL = 6 };

/* The busiest part of the CPU's state, for the length of one run. */
typedef struct {
    HkZ80 *cpu;
    const HkZ80Bus *bus;
    uint64_t cycles, until;
    uint16_t pc;
    unsigned fetches; /* not yet added to R */
    unsigned trace, last_trace;
} Run;

INLINE Run begin_run(HkZ80 *cpu, const HkZ80Bus *bus, uint64_t until)
{
    return (Run){.cpu = cpu, .bus = bus, .cycles = cpu->cycles, .until = until, .pc = cpu->pc, .trace = cpu->trace};
}

/* Only the low seven bits of R count. */
INLINE void settle_refresh(Run *run)
{
    run->cpu->r = (uint8_t)((run->cpu->r & 0x80) | ((run->cpu->r + run->fetches) & 0x7F));
    run->fetches = 0;
}

INLINE void end_run(Run *run)
{
    settle_refresh(run);
    run->cpu->cycles = run->cycles;
    run->cpu->pc = run->pc;
    run->cpu->trace = (uint16_t)run->trace;
}

/* Ends the run after this instruction if the interrupt could be taken. */
INLINE void notice_interrupt(Run *run)
{
    if (run->bus->interrupt && run->cpu->iff1)
        run->until = 0;
}

INLINE uint8_t fetch_opcode(Run *run)
{
    run->cycles += 4 + run->bus->m1_waits;
    run->fetches++;
    return hk_z80_peek(run->bus, run->pc++);
}

INLINE uint8_t read_byte(Run *run, unsigned address)
{
    run->cycles += 3;
    return hk_z80_peek(run->bus, (uint16_t)address);
}

INLINE void write_byte(Run *run, unsigned address, unsigned value)
{
    uint8_t *page = run->bus->write[(uint16_t)address >> HK_Z80_PAGE_BITS];
    run->cycles += 3;
    if (page)
        page[address % HK_Z80_PAGE_SIZE] = (uint8_t)value;
    else
        run->bus->write_device(run->bus->user, (uint16_t)address, (uint8_t)value);
}

INLINE uint16_t read_word(Run *run, unsigned address)
{
    uint8_t low = read_byte(run, address);
    return (uint16_t)(read_byte(run, address + 1) << 8 | low);
}

INLINE uint8_t fetch_byte(Run *run)
{
    return read_byte(run, run->pc++);
}

INLINE uint16_t fetch_word(Run *run)
{
    run->pc += 2;
    return read_word(run, run->pc - 2U);
}

/* LD rr,(nn) */
INLINE uint16_t load_word(Run *run)
{
    uint16_t address = fetch_word(run);
    run->cpu->wz = (uint16_t)(address + 1);
    return read_word(run, address);
}

/* LD (nn),rr */
INLINE void store_word(Run *run, unsigned value)
{
    uint16_t address = fetch_word(run);
    run->cpu->wz = (uint16_t)(address + 1);
    write_byte(run, address, value);
    write_byte(run, address + 1U, value >> 8);
}

INLINE void push(Run *run, unsigned value)
{
    unsigned sp = run->cpu->sp;
    run->cpu->sp = (uint16_t)(sp - 2);
    run->cycles++;
    write_byte(run, sp - 1, value >> 8);
    write_byte(run, sp - 2, value);
}

INLINE uint16_t pop(Run *run)
{
    unsigned sp = run->cpu->sp;
    run->cpu->sp = (uint16_t)(sp + 2);
    return read_word(run, sp);
}

INLINE void jump(Run *run, unsigned address)
{
    run->pc = run->cpu->wz = (uint16_t)address;
}

INLINE void call(Run *run, unsigned address)
{
    push(run, run->pc);
    jump(run, address);
}

INLINE void begin_io(Run *run)
{
    run->cpu->cycles = run->cycles + 1;
    run->cpu->pc = run->pc;
    run->cycles += 4;
}

INLINE uint8_t read_port(Run *run, unsigned port)
{
    begin_io(run);
    return run->bus->in(run->bus->user, (uint16_t)port);
}

INLINE void write_port(Run *run, unsigned port, unsigned value)
{
    begin_io(run);
    run->bus->out(run->bus->user, (uint16_t)port, (uint8_t)value);
    notice_interrupt(run);
}

/* The pair in bits 4-5 of an opcode: BC, DE, `hl` or SP. `hl` is H, IX or IY. */
INLINE uint16_t named_pair(const Run *run, unsigned opcode, unsigned hl)
{
    unsigned high = opcode >> 3 & 6;
    return high == 6 ? run->cpu->sp : hk_z80_pair(run->cpu, high == H ? hl : high);
}

INLINE void set_named_pair(Run *run, unsigned opcode, unsigned hl, unsigned value)
{
    unsigned high = opcode >> 3 & 6;
    if (high == 6)
        run->cpu->sp = (uint16_t)value;
    else
        hk_z80_set_pair(run->cpu, high == H ? hl : high, value);
}
