/* A CPU with 64 KB of RAM and nothing else, for calling one routine and counting what it costs. */
#pragma once

#include <hitkit/base.h>

typedef struct {
    uint8_t memory[65536];
    struct {
        uint8_t a, x, y, p, s;
    } m6502;
    struct {
        uint16_t af, bc, de, hl, ix, iy, sp;
        uint16_t af2, bc2, de2, hl2;
        bool interrupts_enabled;
        uint8_t m1_waits; /* that the machine adds to every M1 cycle */
    } z80;
} HkBare;

/* Runs from `start` until the program counter is `stop`, and returns the cycles taken. Returns -1 if that has not
 * happened after `limit` cycles, or the CPU jams. To cost a routine, run a stub that sets up and calls it. */
typedef long HkBareRun(HkBare *bare, uint16_t start, uint16_t stop, long limit);

HkBareRun hk_bare_run_6502, hk_bare_run_z80;
