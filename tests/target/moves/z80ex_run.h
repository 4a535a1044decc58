/* Running a program on libz80ex, a Z80 that is not ours. */
#pragma once

#include <stdint.h>

typedef struct {
    long cycles; /* with the MSX's wait on every M1 cycle, and the halt */
    int accumulator;
} OutsideRun;

/* Runs in 64 KB of `memory` until a halt. The stack starts at the top. */
OutsideRun run_on_z80ex(uint8_t *memory, int start);
