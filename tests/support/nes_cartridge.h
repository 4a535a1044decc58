/* Small NES cartridges for tests, assembled with ca65. */
#pragma once

#include "tests/support/nes_rig.h"

enum { TEST_NES_HEADER = 16, TEST_NES_CODE = 0xE100 };

typedef struct {
    int mapper;
    int prg_kb;    /* 0 for 32 */
    int chr_kb;    /* 0 for RAM */
    uint8_t flags; /* the low half of header byte 6 */
    /* It starts at its first line with the stack set and frame interrupts off, and idles after its last. It may define
     * `nmi` and `irq`, and call `wait_vblank`. NULL only idles. */
    const char *code;
} TestCartridge;

/* An iNES file. Every 8 KB of PRG and 1 KB of CHR starts with its own number and is otherwise clear, but for the code
 * and the vectors, which are in every PRG bank. */
GByteArray *test_nes_rom(TestCartridge cartridge);

/* A machine with that cartridge, about to run its first instruction. */
HkMachine *test_nes_start(TestCartridge cartridge);

void test_nes_poke(HkMachine *nes, uint16_t address, uint8_t value);

/* Video memory through $2006 and $2007, between frames. */
void test_nes_poke_video(HkMachine *nes, uint16_t address, uint8_t value);
