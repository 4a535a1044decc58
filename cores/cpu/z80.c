/* The Z80's main opcode table and its run loop. */
#include "cores/cpu/z80.h"

#include "cores/cpu/z80_prefixed.h"

#include <string.h>

/* After a DD or FD prefix `hl` is IX or IY, and that register's halves stand in for H and L. */
INLINE uint8_t *named_register(const Run *run, unsigned number, unsigned hl)
{
    return &run->cpu->registers[(number & 6) == H ? hl + (number & 1) : number];
}

/* The address of (HL), or of (IX+d), whose sum takes `delay` T-states. */
INLINE uint16_t operand_address(Run *run, unsigned hl, unsigned delay)
{
    if (hl == H)
        return hk_z80_pair(run->cpu, H);
    run->cpu->wz = (uint16_t)(hk_z80_pair(run->cpu, hl) + (int8_t)fetch_byte(run));
    run->cycles += delay;
    return run->cpu->wz;
}

/* $40 to $7F. Beside (IX+d), H and L are themselves. */
INLINE void load_register(Run *run, unsigned opcode, unsigned hl)
{
    unsigned to = opcode >> 3 & 7;
    unsigned from = opcode & 7;
    if (to == AT_HL && from == AT_HL) {
        run->cpu->halted = true;
        run->until = 0;
    } else if (from == AT_HL) {
        run->cpu->registers[to] = read_byte(run, operand_address(run, hl, 5));
    } else if (to == AT_HL) {
        write_byte(run, operand_address(run, hl, 5), run->cpu->registers[from]);
    } else {
        *named_register(run, to, hl) = *named_register(run, from, hl);
    }
}

/* The operand in bits 0-2 of an opcode. */
INLINE uint8_t read_operand(Run *run, unsigned opcode, unsigned hl)
{
    if ((opcode & 7) == AT_HL)
        return read_byte(run, operand_address(run, hl, 5));
    return *named_register(run, opcode & 7, hl);
}

/* INC and DEC of a byte */
INLINE void count_operand(Run *run, unsigned opcode, unsigned hl)
{
    if (opcode >> 3 == AT_HL) {
        uint16_t address = operand_address(run, hl, 5);
        run->cycles++;
        write_byte(run, address, count(run, opcode, read_byte(run, address)));
    } else {
        uint8_t *operand = named_register(run, opcode >> 3, hl);
        *operand = count(run, opcode, *operand);
    }
}

/* INC and DEC of a pair */
INLINE void count_pair(Run *run, unsigned opcode, unsigned hl)
{
    set_named_pair(run, opcode, hl, named_pair(run, opcode, hl) + (opcode & 0x08 ? 0xFFFFU : 1U));
    run->cycles += 2;
}

INLINE void load_immediate(Run *run, unsigned opcode, unsigned hl)
{
    if (opcode >> 3 == AT_HL) {
        uint16_t address = operand_address(run, hl, 2);
        write_byte(run, address, fetch_byte(run));
    } else {
        *named_register(run, opcode >> 3, hl) = fetch_byte(run);
    }
}

INLINE void load_accumulator(Run *run, unsigned address)
{
    run->cpu->registers[A] = read_byte(run, address);
    run->cpu->wz = (uint16_t)(address + 1);
}

INLINE void store_accumulator(Run *run, unsigned address)
{
    write_byte(run, address, run->cpu->registers[A]);
    run->cpu->wz = (uint16_t)(run->cpu->registers[A] << 8 | (uint8_t)(address + 1));
}

INLINE void jump_relative(Run *run, bool taken)
{
    int8_t distance = (int8_t)fetch_byte(run);
    if (taken) {
        jump(run, (unsigned)(run->pc + distance));
        run->cycles += 5;
    }
}

INLINE void jump_if(Run *run, bool taken)
{
    run->cpu->wz = fetch_word(run);
    if (taken)
        run->pc = run->cpu->wz;
}

INLINE void call_if(Run *run, bool taken)
{
    run->cpu->wz = fetch_word(run);
    if (taken)
        call(run, run->cpu->wz);
}

INLINE void return_if(Run *run, bool taken)
{
    run->cycles++;
    if (taken)
        jump(run, pop(run));
}

INLINE void exchange(uint8_t *a, uint8_t *b, int count)
{
    for (int i = 0; i < count; i++) {
        uint8_t held = a[i];
        a[i] = b[i];
        b[i] = held;
    }
}

INLINE void exchange_with_stack(Run *run, unsigned hl)
{
    uint16_t value = pop(run);
    push(run, hk_z80_pair(run->cpu, hl));
    hk_z80_set_pair(run->cpu, hl, value);
    run->cpu->wz = value;
    run->cycles += 2;
}

/* IN A,(n) and OUT (n),A put A on the top half of the address bus. */
INLINE void transfer_accumulator(Run *run, bool input)
{
    uint8_t *a = &run->cpu->registers[A];
    unsigned port = (unsigned)*a << 8 | fetch_byte(run);
    if (input) {
        *a = read_port(run, port);
        run->cpu->wz = (uint16_t)(port + 1);
    } else {
        write_port(run, port, *a);
        run->cpu->wz = (uint16_t)((port & 0xFF00) | (uint8_t)(port + 1));
    }
}

/* A family of opcodes shares one line, but each gets a case of its own in which `opcode` is a constant. The compiler
 * then folds away the decoding of its fields. */
#define ONE(first, action)                                                                                             \
    case (first): {                                                                                                    \
        const unsigned opcode = (first);                                                                               \
        action;                                                                                                        \
        break;                                                                                                         \
    }
#define TWO(first, step, action) ONE(first, action) ONE((first) + (step), action)
#define FOUR(first, step, action) TWO(first, step, action) TWO((first) + 2 * (step), step, action)
#define EIGHT(first, step, action) FOUR(first, step, action) FOUR((first) + 4 * (step), step, action)
#define SIXTEEN(first, action) EIGHT(first, 1, action) EIGHT((first) + 8, 1, action)
#define SIXTY_FOUR(first, action)                                                                                      \
    SIXTEEN(first, action) SIXTEEN((first) + 16, action) SIXTEEN((first) + 32, action) SIXTEEN((first) + 48, action)

/* The opcodes that a DD or FD prefix can change. False for any other. */
INLINE bool execute_indexed(Run *run, unsigned opcode, unsigned index)
{
    if (opcode >> 6 == 1)
        load_register(run, opcode, index);
    else if (opcode >> 6 == 2)
        accumulate(run, opcode, read_operand(run, opcode, index));
    else if ((opcode & 0xC6) == 0x04)
        count_operand(run, opcode, index);
    else if ((opcode & 0xC7) == 0x06)
        load_immediate(run, opcode, index);
    else if ((opcode & 0xC7) == 0x03)
        count_pair(run, opcode, index);
    else if ((opcode & 0xCF) == 0x09)
        add_pair(run, index, named_pair(run, opcode, index));
    else {
        switch (opcode) {
        case 0x21: hk_z80_set_pair(run->cpu, index, fetch_word(run)); break;
        case 0x22: store_word(run, hk_z80_pair(run->cpu, index)); break;
        case 0x2A: hk_z80_set_pair(run->cpu, index, load_word(run)); break;
        case 0xCB: execute_indexed_cb(run, index); break;
        case 0xE1: hk_z80_set_pair(run->cpu, index, pop(run)); break;
        case 0xE3: exchange_with_stack(run, index); break;
        case 0xE5: push(run, hk_z80_pair(run->cpu, index)); break;
        case 0xE9: run->pc = hk_z80_pair(run->cpu, index); break;
        case 0xF9:
            run->cpu->sp = hk_z80_pair(run->cpu, index);
            run->cycles += 2;
            break;
        default: return false;
        }
    }
    return true;
}

enum { FINISHED = -1 };

/* Returns FINISHED, or the opcode after the prefix if the prefix makes no difference to it. */
INLINE int execute_index_prefix(Run *run, unsigned index)
{
    /* A prefix before another counts as an instruction, so that memory full of them cannot hold the run up. */
    uint8_t next = hk_z80_peek(run->bus, run->pc);
    if (next == 0xDD || next == 0xFD) {
        run->trace = HK_Z80_TRACE_NO_INTERRUPT;
        return FINISHED;
    }
    return execute_indexed(run, fetch_opcode(run), index) ? FINISHED : next;
}

/* Returns FINISHED, or an opcode that has been fetched and is still to be executed. */
INLINE int execute(Run *run, uint8_t fetched)
{
    HkZ80 *cpu = run->cpu;
    uint8_t *registers = cpu->registers;
    /* clang-format off */
    switch (fetched) {
    SIXTY_FOUR(0x40, load_register(run, opcode, H))
    SIXTY_FOUR(0x80, accumulate(run, opcode, read_operand(run, opcode, H)))
    EIGHT(0xC6, 0x08, accumulate(run, opcode, fetch_byte(run)))
    EIGHT(0x04, 0x08, count_operand(run, opcode, H))
    EIGHT(0x05, 0x08, count_operand(run, opcode, H))
    EIGHT(0x06, 0x08, load_immediate(run, opcode, H))
    EIGHT(0x03, 0x08, count_pair(run, opcode, H))
    FOUR(0x01, 0x10, set_named_pair(run, opcode, H, fetch_word(run)))
    FOUR(0x09, 0x10, add_pair(run, H, named_pair(run, opcode, H)))
    FOUR(0x07, 0x08, rotate_accumulator(run, opcode))
    TWO(0x02, 0x10, store_accumulator(run, named_pair(run, opcode, H)))
    TWO(0x0A, 0x10, load_accumulator(run, named_pair(run, opcode, H)))
    FOUR(0x20, 0x08, jump_relative(run, condition_holds(run, opcode - 0x20)))
    EIGHT(0xC0, 0x08, return_if(run, condition_holds(run, opcode)))
    EIGHT(0xC2, 0x08, jump_if(run, condition_holds(run, opcode)))
    EIGHT(0xC4, 0x08, call_if(run, condition_holds(run, opcode)))
    EIGHT(0xC7, 0x08, call(run, opcode & 0x38))
    TWO(0xC1, 0x10, set_named_pair(run, opcode, H, pop(run)))
    TWO(0xC5, 0x10, push(run, named_pair(run, opcode, H)))
    TWO(0xD3, 0x08, transfer_accumulator(run, opcode & 0x08))
    /* clang-format on */
    case 0x00: break;                                                      /* NOP */
    case 0x08: exchange(&registers[F], &cpu->alternates[F], 2); break;     /* EX AF,AF' */
    case 0x18: jump_relative(run, true); break;                            /* JR */
    case 0x22: store_word(run, hk_z80_pair(cpu, H)); break;                /* LD (nn),HL */
    case 0x27: decimal_adjust(run); break;                                 /* DAA */
    case 0x2A: hk_z80_set_pair(cpu, H, load_word(run)); break;             /* LD HL,(nn) */
    case 0x32: store_accumulator(run, fetch_word(run)); break;             /* LD (nn),A */
    case 0x37: set_carry(run, CARRY); break;                               /* SCF */
    case 0x3A: load_accumulator(run, fetch_word(run)); break;              /* LD A,(nn) */
    case 0x3F: set_carry(run, flags(run) & CARRY ? HALF : CARRY); break;   /* CCF */
    case 0xC3: jump_if(run, true); break;                                  /* JP */
    case 0xC9: jump(run, pop(run)); break;                                 /* RET */
    case 0xCD: call_if(run, true); break;                                  /* CALL */
    case 0xD9: exchange(registers, cpu->alternates, 6); break;             /* EXX */
    case 0xE1: hk_z80_set_pair(cpu, H, pop(run)); break;                   /* POP HL */
    case 0xE3: exchange_with_stack(run, H); break;                         /* EX (SP),HL */
    case 0xE5: push(run, hk_z80_pair(cpu, H)); break;                      /* PUSH HL */
    case 0xE9: run->pc = hk_z80_pair(cpu, H); break;                       /* JP (HL) */
    case 0xEB: exchange(&registers[D], &registers[H], 2); break;           /* EX DE,HL */
    case 0xF3: cpu->iff1 = cpu->iff2 = false; break;                       /* DI */
    case 0xF5: push(run, (unsigned)registers[A] << 8 | flags(run)); break; /* PUSH AF */
    case 0x10:                                                             /* DJNZ */
        run->cycles++;
        jump_relative(run, --registers[B]);
        break;
    case 0x2F: /* CPL */
        registers[A] ^= 0xFF;
        set_flags(run, (flags(run) & (SIGN_ZERO_PARITY | CARRY)) | HALF | SUBTRACT | (registers[A] & COPIED));
        break;
    case 0xF1: { /* POP AF */
        uint16_t value = pop(run);
        registers[A] = (uint8_t)(value >> 8);
        registers[F] = (uint8_t)value;
        break;
    }
    case 0xF9: /* LD SP,HL */
        cpu->sp = hk_z80_pair(cpu, H);
        run->cycles += 2;
        break;
    case 0xFB: /* EI */
        cpu->iff1 = cpu->iff2 = true;
        run->trace = HK_Z80_TRACE_NO_INTERRUPT;
        notice_interrupt(run);
        break;
    case 0xCB: execute_cb(run); break;
    case 0xED: execute_ed(run); break;
    case 0xDD:
    case 0xFD: return execute_index_prefix(run, fetched == 0xDD ? IX : IY);
    }
    return FINISHED;
}

/* A halted CPU fetches NOPs. */
INLINE void idle(Run *run)
{
    unsigned each = 4 + run->bus->m1_waits;
    uint64_t fetches = run->until > run->cycles ? (run->until - run->cycles + each - 1) / each : 1;
    run->cycles += fetches * each;
    run->fetches += (unsigned)fetches;
    run->trace = 0;
}

void hk_z80_run(HkZ80 *cpu, const HkZ80Bus *bus, uint64_t until)
{
    const uint8_t *marks = bus->marks;
    Run run = begin_run(cpu, bus, until);
    notice_interrupt(&run);
    if (cpu->halted) {
        idle(&run);
    } else {
        do {
            run.last_trace = run.trace;
            run.trace = 0;
            int opcode = fetch_opcode(&run);
            do
                opcode = execute(&run, (uint8_t)opcode);
            while (opcode != FINISHED);
        } while (run.cycles < run.until && !hk_z80_in_trap(bus, run.pc) && !(marks && marks[run.pc]));
    }
    end_run(&run);
}

void hk_z80_poll_interrupt(HkZ80 *cpu, const HkZ80Bus *bus)
{
    if (!bus->interrupt || !cpu->iff1 || (cpu->trace & HK_Z80_TRACE_NO_INTERRUPT))
        return;
    /* The NMOS part clears IFF2 before LD A,I has copied it. */
    if (cpu->trace & HK_Z80_TRACE_READ_IFF)
        cpu->registers[F] &= (uint8_t)~PARITY;
    cpu->iff1 = cpu->iff2 = cpu->halted = false;

    Run run = begin_run(cpu, bus, 0);
    run.trace = 0;
    run.fetches++;
    /* The acknowledge has two waits of its own, which hide the machine's. */
    run.cycles += 6;
    /* In mode 0 the $FF on the bus is RST $38, which is what mode 1 does. */
    call(&run, 0x38);
    if (cpu->interrupt_mode == 2)
        jump(&run, read_word(&run, hk_z80_interrupt_vector(cpu)));
    end_run(&run);
}

void hk_z80_reset(HkZ80 *cpu)
{
    uint64_t cycles = cpu->cycles;
    memset(cpu, 0, sizeof *cpu);
    cpu->cycles = cycles;
    cpu->sp = 0xFFFF;
    cpu->registers[A] = cpu->registers[F] = 0xFF;
}

static uint8_t read_open_port(void *user, uint16_t port)
{
    (void)user;
    (void)port;
    return 0xFF;
}

static void write_open_port(void *user, uint16_t port, uint8_t value)
{
    (void)user;
    (void)port;
    (void)value;
}

HkZ80Bus hk_z80_flat_bus(uint8_t memory[65536])
{
    HkZ80Bus bus = {.in = read_open_port, .out = write_open_port};
    for (int page = 0; page < HK_Z80_PAGES; page++)
        bus.read[page] = bus.write[page] = memory + page * HK_Z80_PAGE_SIZE;
    return bus;
}
