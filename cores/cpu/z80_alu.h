/* The Z80's arithmetic and its flags. Private to z80.c. */
#pragma once

#include "cores/cpu/z80_cycles.h"

enum {
    CARRY = HK_Z80_CARRY,
    SUBTRACT = HK_Z80_SUBTRACT,
    PARITY = HK_Z80_PARITY,
    HALF = HK_Z80_HALF,
    ZERO = HK_Z80_ZERO,
    SIGN = HK_Z80_SIGN,
    COPIED = HK_Z80_BIT3 | HK_Z80_BIT5, /* undocumented: mostly copies of the result's bits */
    SIGN_ZERO_PARITY = SIGN | ZERO | PARITY,
};

INLINE unsigned flags(const Run *run)
{
    return run->cpu->registers[F];
}

INLINE void set_flags(Run *run, unsigned value)
{
    run->trace = run->cpu->registers[F] = (uint8_t)value;
}

INLINE unsigned result_flags(unsigned result)
{
    return (result & (SIGN | COPIED)) | ((uint8_t)result ? 0U : ZERO);
}

INLINE unsigned parity_flag(unsigned value)
{
    return __builtin_parity(value & 0xFF) ? 0U : PARITY;
}

INLINE unsigned logic_flags(unsigned result)
{
    return result_flags(result) | parity_flag(result);
}

/* The condition in bits 3-5 of an opcode: NZ, Z, NC, C, PO, PE, P or M. */
INLINE bool condition_holds(const Run *run, unsigned opcode)
{
    static const uint8_t tested[4] = {ZERO, CARRY, PARITY, SIGN};
    return ((flags(run) & tested[opcode >> 4 & 3]) != 0) == (opcode >> 3 & 1);
}

/* Half carry, overflow and carry, from `a ^ b ^ result`, whose bit n is the carry into bit n. */
INLINE unsigned carry_flags(unsigned carries)
{
    return (carries & HALF) | ((carries >> 5 ^ carries >> 6) & PARITY) | (carries >> 8 & CARRY);
}

INLINE uint8_t add(Run *run, unsigned a, unsigned b, unsigned carry)
{
    unsigned result = a + b + carry;
    set_flags(run, result_flags(result) | carry_flags(a ^ b ^ result));
    return (uint8_t)result;
}

INLINE uint8_t subtract(Run *run, unsigned a, unsigned b, unsigned carry)
{
    unsigned result = a - b - carry;
    set_flags(run, result_flags(result) | carry_flags(a ^ b ^ result) | SUBTRACT);
    return (uint8_t)result;
}

INLINE uint8_t logic(Run *run, unsigned result, unsigned half)
{
    set_flags(run, logic_flags(result) | half);
    return (uint8_t)result;
}

/* The operation in bits 3-5 of an opcode: ADD, ADC, SUB, SBC, AND, XOR, OR or CP. */
INLINE void accumulate(Run *run, unsigned opcode, unsigned value)
{
    uint8_t *a = &run->cpu->registers[A];
    switch (opcode >> 3 & 7) {
    case 0: *a = add(run, *a, value, 0); break;
    case 1: *a = add(run, *a, value, flags(run) & CARRY); break;
    case 2: *a = subtract(run, *a, value, 0); break;
    case 3: *a = subtract(run, *a, value, flags(run) & CARRY); break;
    case 4: *a = logic(run, *a & value, HALF); break;
    case 5: *a = logic(run, *a ^ value, 0); break;
    case 6: *a = logic(run, *a | value, 0); break;
    default: subtract(run, *a, value, 0); set_flags(run, (flags(run) & ~(unsigned)COPIED) | (value & COPIED));
    }
}

/* INC, or DEC if the opcode is odd. */
INLINE uint8_t count(Run *run, unsigned opcode, unsigned value)
{
    unsigned result = opcode & 1 ? value - 1 : value + 1;
    unsigned carries = carry_flags(value ^ result) & ~(unsigned)CARRY;
    set_flags(run, (flags(run) & CARRY) | result_flags(result) | carries | (opcode & 1) * SUBTRACT);
    return (uint8_t)result;
}

/* The shift in bits 3-5 of an opcode: RLC, RRC, RL, RR, SLA, SRA, SLL or SRL. Bit 8 of the result is the carry. */
INLINE unsigned shift(const Run *run, unsigned opcode, unsigned value)
{
    unsigned left = value << 1;
    unsigned right = value >> 1 | (value & 1) << 8;
    switch (opcode >> 3 & 7) {
    case 0: return left | value >> 7;
    case 1: return right | (value & 1) << 7;
    case 2: return left | (flags(run) & CARRY);
    case 3: return right | (flags(run) & CARRY) << 7;
    case 4: return left;
    case 5: return right | (value & 0x80);
    case 6: return left | 1;
    default: return right;
    }
}

/* RLCA, RRCA, RLA and RRA */
INLINE void rotate_accumulator(Run *run, unsigned opcode)
{
    unsigned result = shift(run, opcode, run->cpu->registers[A]);
    run->cpu->registers[A] = (uint8_t)result;
    set_flags(run, (flags(run) & SIGN_ZERO_PARITY) | (result & COPIED) | result >> 8);
}

INLINE void add_pair(Run *run, unsigned hl, unsigned value)
{
    unsigned before = hk_z80_pair(run->cpu, hl);
    unsigned result = before + value;
    unsigned carries = carry_flags((before ^ value ^ result) >> 8) & (HALF | CARRY);
    set_flags(run, (flags(run) & SIGN_ZERO_PARITY) | (result >> 8 & COPIED) | carries);
    hk_z80_set_pair(run->cpu, hl, result);
    run->cpu->wz = (uint16_t)(before + 1);
    run->cycles += 7;
}

/* ADC HL,rr and SBC HL,rr */
INLINE void add_pair_with_carry(Run *run, unsigned value, bool negative)
{
    unsigned before = hk_z80_pair(run->cpu, H);
    unsigned carry = flags(run) & CARRY;
    unsigned result = negative ? before - value - carry : before + value + carry;
    set_flags(run, (result >> 8 & (SIGN | COPIED)) | ((uint16_t)result ? 0U : ZERO) |
                       carry_flags((before ^ value ^ result) >> 8) | (negative ? SUBTRACT : 0U));
    hk_z80_set_pair(run->cpu, H, result);
    run->cpu->wz = (uint16_t)(before + 1);
    run->cycles += 7;
}

INLINE void decimal_adjust(Run *run)
{
    unsigned a = run->cpu->registers[A];
    unsigned f = flags(run);
    bool carry = (f & CARRY) || a > 0x99;
    unsigned correction = (carry ? 0x60U : 0U) | ((f & HALF) || (a & 0x0F) > 9 ? 0x06U : 0U);
    unsigned result = f & SUBTRACT ? a - correction : a + correction;
    run->cpu->registers[A] = (uint8_t)result;
    set_flags(run, logic_flags(result) | (f & SUBTRACT) | ((a ^ result) & HALF) | carry);
}

/* SCF and CCF. Bits 3 and 5 come from A, and also from F unless the last instruction wrote it. */
INLINE void set_carry(Run *run, unsigned carry_and_half)
{
    unsigned copied = ((run->last_trace ^ flags(run)) | run->cpu->registers[A]) & COPIED;
    set_flags(run, (flags(run) & SIGN_ZERO_PARITY) | copied | carry_and_half);
}
