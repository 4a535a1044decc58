/* How the rig lays out memory and calls routines on each CPU. */
#pragma once

#include "cores/machines/bare.h"

#include <hitkit/export_options.h>

/* A stub is machine code in which these stand for bytes that are known only at the call. */
enum {
    HK_STUB_END = -1,
    HK_STUB_ROUTINE_LOW = -2,
    HK_STUB_ROUTINE_HIGH = -3,
    HK_STUB_SLOT_A = -4,
    HK_STUB_SLOT_B = -5,
    HK_STUB_HIT_LOW = -6, /* the address of a byte that starts as 0, and that a pair's stub makes non-zero on a hit */
    HK_STUB_HIT_HIGH = -7,
    HK_STUB_A_HIGH = -8, /* where a routine takes addresses, HK_STUB_SLOT_A and HK_STUB_SLOT_B are their low bytes */
    HK_STUB_B_HIGH = -9,
};

typedef struct {
    HkBareRun *run;
    int code, code_end; /* where ROM goes; the end is exclusive */
    int ram, ram_end;
    int stub;                   /* 64 free bytes */
    int (*stack)(HkBare *bare); /* the stack pointer */
    /* Sets the stack pointer and the flags as a game would have them, and the waits as the machine has them. */
    void (*reset)(HkBare *bare, const HkTarget *target);
    const short *call, *pair, *scan;                /* stubs */
    const short *pair_at;                           /* NULL if the CPU has no such routine */
    uint8_t always_hits[2];                         /* a routine that sets the carry and returns */
    void (*scramble)(HkBare *bare, uint32_t noise); /* fills the registers that a routine may not rely on */
} HkProofCpu;

extern const HkProofCpu hk_proof_6502, hk_proof_z80;

const HkProofCpu *hk_proof_cpu(HkCpuId cpu);
