/* The NMOS 6502 as the NES has it: every opcode and every bus cycle, and no decimal mode.
 *
 * A cycle on plain memory costs a table look-up. The machine is called only for a page that it has left unmapped, or
 * once `quiet_until` has passed, so it can leave its other chips behind until they have something to say.
 * The struct holds no pointers: copy it to take a snapshot. */
#pragma once

#include <hitkit/base.h>

enum {
    HK_M6502_CARRY = 0x01,
    HK_M6502_ZERO = 0x02,
    HK_M6502_IRQ_MASK = 0x04,
    HK_M6502_DECIMAL = 0x08,
    HK_M6502_BREAK = 0x10, /* only ever on the stack */
    HK_M6502_ALWAYS = 0x20,
    HK_M6502_OVERFLOW = 0x40,
    HK_M6502_NEGATIVE = 0x80,
};

enum {
    HK_M6502_PAGE_BITS = 11,
    HK_M6502_PAGE_SIZE = 1 << HK_M6502_PAGE_BITS,
    HK_M6502_PAGES = 65536 / HK_M6502_PAGE_SIZE,
    HK_M6502_NO_STOP = -1,
};

typedef struct {
    uint64_t cycles;
    uint64_t quiet_until; /* once `cycles` gets here, every cycle goes to the machine */
    uint64_t plain_until; /* the CPU's own: the same, or 0 while it has to sample the interrupt lines */
    uint16_t pc;
    uint8_t a, x, y, s, p;
    uint8_t data;      /* the last byte on the bus, which is what an unconnected address reads as */
    uint8_t lxa_noise; /* what opcode $AB ORs into A; it differs from chip to chip */
    bool early_carry;  /* SHA, SHX, SHY and TAS see the high byte after its carry; on the NES they do not */
    bool jammed;       /* `pc` is at the opcode that did it */

    bool irq;                           /* the level of the line; the machine keeps it */
    bool nmi_pending;                   /* the machine sets it on the line's edge */
    bool interrupt_seen, interrupt_due; /* as of the last cycle, and of the one before it */
} HkM6502;

typedef struct {
    const uint8_t *readable[HK_M6502_PAGES]; /* NULL sends the cycle to `read` */
    uint8_t *writable[HK_M6502_PAGES];
    /* Each does one cycle and adds it to `cycles`, along with any that DMA takes first. */
    uint8_t (*read)(void *machine, uint16_t address);
    void (*write)(void *machine, uint16_t address, uint8_t value);
    void *machine;
} HkM6502Bus;

/* The seven cycles of the reset sequence. A, X and Y are kept. */
void hk_m6502_reset(HkM6502 *cpu, const HkM6502Bus *bus);

/* Runs one instruction, then more until `cycles` reaches `until` or `pc` is `stop`. An interrupt is entered as part of
 * the instruction before it. A jammed CPU only lets the cycles pass. */
void hk_m6502_run(HkM6502 *cpu, const HkM6502Bus *bus, uint64_t until, int stop);
