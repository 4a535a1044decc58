/* Zilog Z80 (NMOS), with its undocumented opcodes and flags.
 *
 * HkZ80 holds no pointers: copy it to take a snapshot. HkZ80Bus is the wiring, which the machine keeps apart.
 * A machine's loop offers the interrupt, deals with any trap or mark at the program counter, and calls hk_z80_run. */
#pragma once

#include <hitkit/base.h>

/* Places in HkZ80.registers. B to A have the numbers that opcodes give them; a pair goes by its high byte. */
typedef enum {
    HK_Z80_B,
    HK_Z80_C,
    HK_Z80_D,
    HK_Z80_E,
    HK_Z80_H,
    HK_Z80_L,
    HK_Z80_F,
    HK_Z80_A,
    HK_Z80_IXH,
    HK_Z80_IXL,
    HK_Z80_IYH,
    HK_Z80_IYL,
    HK_Z80_REGISTER_COUNT
} HkZ80Register;

typedef enum {
    HK_Z80_CARRY = 0x01,
    HK_Z80_SUBTRACT = 0x02,
    HK_Z80_PARITY = 0x04, /* or overflow */
    HK_Z80_BIT3 = 0x08,
    HK_Z80_HALF = 0x10,
    HK_Z80_BIT5 = 0x20,
    HK_Z80_ZERO = 0x40,
    HK_Z80_SIGN = 0x80,
} HkZ80Flag;

/* HkZ80.trace is what the last instruction left for the next one. */
enum {
    HK_Z80_TRACE_Q = 0xFF,             /* the flags, if it wrote them: SCF and CCF show this */
    HK_Z80_TRACE_NO_INTERRUPT = 0x100, /* it was EI, or a prefix before another prefix */
    HK_Z80_TRACE_READ_IFF = 0x200,     /* it was LD A,I or LD A,R */
};

typedef struct {
    uint64_t cycles; /* T-states, with waits */
    uint8_t registers[HK_Z80_REGISTER_COUNT];
    uint8_t alternates[HK_Z80_A + 1];
    uint16_t pc, sp;
    uint16_t wz; /* the internal address latch, which BIT n,(HL) shows */
    uint16_t trace;
    uint8_t i, r;
    uint8_t interrupt_mode;
    bool iff1, iff2;
    bool halted; /* pc is already past the HALT */
} HkZ80;

enum { HK_Z80_PAGE_BITS = 13, HK_Z80_PAGE_SIZE = 1 << HK_Z80_PAGE_BITS, HK_Z80_PAGES = 8 };

typedef struct {
    /* Memory, in pages. A write to a page whose pointer is NULL goes to `write_device`. */
    const uint8_t *read[HK_Z80_PAGES];
    uint8_t *write[HK_Z80_PAGES];
    /* These may change the pages, `interrupt` and the trap. In `in` and `out`, the CPU's `cycles` is one T-state into
     * the I/O cycle, and its `pc` is two bytes past the instruction. */
    void (*write_device)(void *user, uint16_t address, uint8_t value);
    uint8_t (*in)(void *user, uint16_t port);
    void (*out)(void *user, uint16_t port, uint8_t value);
    void *user;
    unsigned m1_waits; /* wait states on each opcode fetch */
    bool interrupt;    /* the INT pin */
    /* A run stops before an instruction in this range, or at an address whose byte in `marks` is not zero. */
    uint16_t trap_start, trap_size;
    const uint8_t *marks; /* 65,536 bytes, or NULL */
} HkZ80Bus;

/* Keeps the cycle count. */
void hk_z80_reset(HkZ80 *cpu);

/* Runs at least one instruction. Returns once `cycles` reaches `until`, at a trap or a mark, or when an interrupt
 * may be due. */
void hk_z80_run(HkZ80 *cpu, const HkZ80Bus *bus, uint64_t until);

/* Takes the interrupt if the pin is active and the CPU accepts it, with $FF on the data bus. */
void hk_z80_poll_interrupt(HkZ80 *cpu, const HkZ80Bus *bus);

/* Wires 64 KB of RAM to every page, and leaves the ports unconnected. */
HkZ80Bus hk_z80_flat_bus(uint8_t memory[65536]);

static inline uint16_t hk_z80_pair(const HkZ80 *cpu, unsigned high)
{
    return (uint16_t)(cpu->registers[high] << 8 | cpu->registers[high + 1]);
}

static inline void hk_z80_set_pair(HkZ80 *cpu, unsigned high, unsigned value)
{
    cpu->registers[high] = (uint8_t)(value >> 8);
    cpu->registers[high + 1] = (uint8_t)value;
}

static inline uint8_t hk_z80_peek(const HkZ80Bus *bus, uint16_t address)
{
    return bus->read[address >> HK_Z80_PAGE_BITS][address % HK_Z80_PAGE_SIZE];
}

/* Where mode 2 finds the handler's address, with $FF on the data bus. */
static inline uint16_t hk_z80_interrupt_vector(const HkZ80 *cpu)
{
    return (uint16_t)(cpu->i << 8 | 0xFF);
}

/* The word that a RET would pop. */
static inline uint16_t hk_z80_stack_top(const HkZ80 *cpu, const HkZ80Bus *bus)
{
    return (uint16_t)(hk_z80_peek(bus, (uint16_t)(cpu->sp + 1)) << 8 | hk_z80_peek(bus, cpu->sp));
}

static inline bool hk_z80_in_trap(const HkZ80Bus *bus, uint16_t address)
{
    return (uint16_t)(address - bus->trap_start) < bus->trap_size;
}
