#include "editor/proof/cpu.h"

#include <glib.h>
enum { BCC = 0x90, INC_ABSOLUTE = 0xEE, JSR = 0x20, LDX_IMMEDIATE = 0xA2, LDY_IMMEDIATE = 0xA0 };
enum { RTS = 0x60, SEC = 0x38 };
enum { CARRY_ZERO_OVERFLOW_NEGATIVE = 0xC3, INTERRUPTS_OFF = 0x24 };

#define CALL JSR, HK_STUB_ROUTINE_LOW, HK_STUB_ROUTINE_HIGH

static const short call[] = {CALL, HK_STUB_END};
static const short scan[] = {LDX_IMMEDIATE, HK_STUB_SLOT_A, CALL, HK_STUB_END};
static const short pair[] = {
    LDX_IMMEDIATE, HK_STUB_SLOT_A,  LDY_IMMEDIATE,    HK_STUB_SLOT_B, CALL, BCC, 3,
    INC_ABSOLUTE,  HK_STUB_HIT_LOW, HK_STUB_HIT_HIGH, HK_STUB_END,
};

static int stack(HkBare *bare)
{
    return bare->m6502.s;
}

static void reset(HkBare *bare, G_GNUC_UNUSED const HkTarget *target)
{
    bare->m6502.s = 0xFF;
    bare->m6502.p = INTERRUPTS_OFF;
}

static void scramble(HkBare *bare, uint32_t noise)
{
    bare->m6502.a = (uint8_t)noise;
    bare->m6502.x = (uint8_t)(noise >> 8);
    bare->m6502.y = (uint8_t)(noise >> 16);
    bare->m6502.p = (uint8_t)(INTERRUPTS_OFF | ((noise >> 24) & CARRY_ZERO_OVERFLOW_NEGATIVE));
}

/* As a NES game is linked: RAM above the sprite buffer, and ROM from $8000. */
const HkProofCpu hk_proof_6502 = {
    .run = hk_bare_run_6502,
    .code = 0x8000,
    .code_end = 0x10000,
    .ram = 0x0300,
    .ram_end = 0x8000,
    .stub = 0x0100, /* below the stack, which leaves $0200 to the sprites */
    .stack = stack,
    .reset = reset,
    .call = call,
    .pair = pair,
    .scan = scan,
    .always_hits = {SEC, RTS},
    .scramble = scramble,
};
