/* The Z80's CB and ED instructions. Private to z80.c. */
#pragma once

#include "cores/cpu/z80_alu.h"

INLINE bool is_bit_test(unsigned opcode)
{
    return opcode >> 6 == 1;
}

/* A shift, BIT, RES or SET. BIT takes flags 3 and 5 from `leaked`. */
INLINE uint8_t bit_operation(Run *run, unsigned opcode, unsigned value, unsigned leaked)
{
    unsigned mask = 1U << (opcode >> 3 & 7);
    switch (opcode >> 6) {
    case 0:
        value = shift(run, opcode, value);
        set_flags(run, logic_flags(value) | value >> 8);
        return (uint8_t)value;
    case 1:
        set_flags(run, (flags(run) & CARRY) | HALF | (leaked & COPIED) |
                           (value & mask ? value & mask & SIGN : (unsigned)(ZERO | PARITY)));
        return (uint8_t)value;
    case 2: return (uint8_t)(value & ~mask);
    default: return (uint8_t)(value | mask);
    }
}

INLINE uint8_t bit_operation_in_memory(Run *run, unsigned opcode, unsigned address)
{
    uint8_t result = bit_operation(run, opcode, read_byte(run, address), run->cpu->wz >> 8);
    run->cycles++;
    if (!is_bit_test(opcode))
        write_byte(run, address, result);
    return result;
}

INLINE void execute_cb(Run *run)
{
    unsigned opcode = fetch_opcode(run);
    uint8_t *operand = &run->cpu->registers[opcode & 7];
    if ((opcode & 7) == AT_HL)
        bit_operation_in_memory(run, opcode, hk_z80_pair(run->cpu, H));
    else
        *operand = bit_operation(run, opcode, *operand, *operand);
}

/* The displacement comes before the opcode, which is not an M1 cycle. A register named in it gets a copy. */
INLINE void execute_indexed_cb(Run *run, unsigned index)
{
    run->cpu->wz = (uint16_t)(hk_z80_pair(run->cpu, index) + (int8_t)fetch_byte(run));
    unsigned opcode = fetch_byte(run);
    run->cycles += 2;
    uint8_t result = bit_operation_in_memory(run, opcode, run->cpu->wz);
    if (!is_bit_test(opcode) && (opcode & 7) != AT_HL)
        run->cpu->registers[opcode & 7] = result;
}

/* Adds `step` to a pair and returns what it held before. */
INLINE uint16_t step_pair(Run *run, unsigned high, int step)
{
    uint16_t before = hk_z80_pair(run->cpu, high);
    hk_z80_set_pair(run->cpu, high, (unsigned)(before + step));
    return before;
}

/* Counts BC down for LDI and CPI. Returns the parity flag, and flags 3 and 5 from bits 3 and 1 of `leaked`. */
INLINE unsigned count_block(Run *run, unsigned leaked)
{
    return (step_pair(run, B, -1) != 1 ? PARITY : 0U) | (leaked & HK_Z80_BIT3) | (leaked << 4 & HK_Z80_BIT5);
}

/* Each block step returns whether a repeating form would go round again. */
INLINE bool block_load(Run *run, int step)
{
    unsigned value = read_byte(run, step_pair(run, H, step));
    write_byte(run, step_pair(run, D, step), value);
    run->cycles += 2;
    set_flags(run, (flags(run) & (SIGN | ZERO | CARRY)) | count_block(run, value + run->cpu->registers[A]));
    return flags(run) & PARITY;
}

INLINE bool block_compare(Run *run, int step)
{
    unsigned carry = flags(run) & CARRY;
    unsigned result = subtract(run, run->cpu->registers[A], read_byte(run, step_pair(run, H, step)), 0);
    unsigned kept = flags(run) & (SIGN | ZERO | HALF | SUBTRACT);
    run->cycles += 5;
    run->cpu->wz = (uint16_t)(run->cpu->wz + step);
    set_flags(run, kept | carry | count_block(run, result - (kept & HALF ? 1U : 0U)));
    return (flags(run) & (PARITY | ZERO)) == PARITY;
}

INLINE bool block_transfer(Run *run, int step, bool output)
{
    uint8_t *registers = run->cpu->registers;
    unsigned value, sum;
    run->cycles++;
    if (output) {
        value = read_byte(run, step_pair(run, H, step));
        registers[B]--;
        write_port(run, hk_z80_pair(run->cpu, B), value);
        run->cpu->wz = (uint16_t)(hk_z80_pair(run->cpu, B) + step);
        sum = value + registers[L];
    } else {
        value = read_port(run, hk_z80_pair(run->cpu, B));
        run->cpu->wz = (uint16_t)(hk_z80_pair(run->cpu, B) + step);
        registers[B]--;
        write_byte(run, step_pair(run, H, step), value);
        sum = value + (uint8_t)run->cpu->wz;
    }
    set_flags(run, result_flags(registers[B]) | (value >> 6 & SUBTRACT) | (sum > 0xFF ? HALF | CARRY : 0U) |
                       parity_flag((sum & 7) ^ registers[B]));
    return registers[B];
}

/* While INIR or OTIR winds the program counter back, B passes through the adder once more. */
INLINE unsigned repeated_transfer_flags(unsigned f, unsigned b)
{
    unsigned next = b;
    if (f & CARRY) {
        next = f & SUBTRACT ? b - 1 : b + 1;
        f = (f & ~(unsigned)HALF) | ((b ^ next) & HALF);
    }
    return f ^ parity_flag(next & 7) ^ PARITY;
}

/* Bits 0-1 of the opcode choose LD, CP, IN or OUT; bit 3 counts down; bit 4 repeats. */
INLINE void execute_block(Run *run, unsigned opcode)
{
    int step = opcode & 0x08 ? -1 : 1;
    bool transfer = opcode & 2;
    bool again;
    if (transfer)
        again = block_transfer(run, step, opcode & 1);
    else
        again = opcode & 1 ? block_compare(run, step) : block_load(run, step);
    if (again && (opcode & 0x10)) {
        run->pc -= 2;
        run->cpu->wz = (uint16_t)(run->pc + 1);
        run->cycles += 5;
        unsigned f = (flags(run) & ~(unsigned)COPIED) | (run->pc >> 8 & COPIED);
        set_flags(run, transfer ? repeated_transfer_flags(f, run->cpu->registers[B]) : f);
    }
}

/* LD A,I and LD A,R */
INLINE void read_special_register(Run *run, uint8_t value)
{
    run->cpu->registers[A] = value;
    set_flags(run, (flags(run) & CARRY) | result_flags(value) | (run->cpu->iff2 ? PARITY : 0U));
    run->trace |= HK_Z80_TRACE_READ_IFF;
}

/* RLD and RRD */
INLINE void rotate_digits(Run *run, bool left)
{
    unsigned address = hk_z80_pair(run->cpu, H);
    unsigned value = read_byte(run, address);
    unsigned a = run->cpu->registers[A];
    run->cycles += 4;
    write_byte(run, address, left ? value << 4 | (a & 0x0F) : a << 4 | value >> 4);
    a = (a & 0xF0) | (left ? value >> 4 : value & 0x0F);
    run->cpu->registers[A] = logic(run, a, flags(run) & CARRY);
    run->cpu->wz = (uint16_t)(address + 1);
}

/* ED 47 to ED 7F, in steps of eight. */
INLINE void execute_special(Run *run, unsigned opcode)
{
    HkZ80 *cpu = run->cpu;
    settle_refresh(run);
    if (opcode < 0x60)
        run->cycles++;
    switch (opcode) {
    case 0x47: cpu->i = cpu->registers[A]; break;
    case 0x4F: cpu->r = cpu->registers[A]; break;
    case 0x57: read_special_register(run, cpu->i); break;
    case 0x5F: read_special_register(run, cpu->r); break;
    case 0x67:
    case 0x6F: rotate_digits(run, opcode & 0x08); break;
    default: break;
    }
}

/* Opcodes that mean nothing here take two fetches and do nothing. */
INLINE void execute_ed(Run *run)
{
    static const uint8_t interrupt_modes[4] = {0, 0, 1, 2};
    HkZ80 *cpu = run->cpu;
    unsigned opcode = fetch_opcode(run);
    if ((opcode & 0xE4) == 0xA0) {
        execute_block(run, opcode);
        return;
    }
    if (opcode >> 6 != 1)
        return;
    unsigned operand = opcode >> 3 & 7;
    unsigned port = hk_z80_pair(cpu, B);
    switch (opcode & 7) {
    case 0: { /* IN r,(C) */
        uint8_t value = logic(run, read_port(run, port), flags(run) & CARRY);
        if (operand != AT_HL)
            cpu->registers[operand] = value;
        cpu->wz = (uint16_t)(port + 1);
        break;
    }
    case 1: /* OUT (C),r */
        write_port(run, port, operand == AT_HL ? 0U : cpu->registers[operand]);
        cpu->wz = (uint16_t)(port + 1);
        break;
    case 2: add_pair_with_carry(run, named_pair(run, opcode, H), !(opcode & 0x08)); break;
    case 3:
        if (opcode & 0x08)
            set_named_pair(run, opcode, H, load_word(run));
        else
            store_word(run, named_pair(run, opcode, H));
        break;
    case 4: cpu->registers[A] = subtract(run, 0, cpu->registers[A], 0); break; /* NEG */
    case 5:                                                                    /* RETN and RETI */
        cpu->iff1 = cpu->iff2;
        jump(run, pop(run));
        notice_interrupt(run);
        break;
    case 6: cpu->interrupt_mode = interrupt_modes[operand & 3]; break;
    default: execute_special(run, opcode);
    }
}
