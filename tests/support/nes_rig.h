/* Running ROMs on our NES in a test. */
#pragma once

#include "cores/machines/machine.h"
#include "tests/support/support.h"

/* A ROM that the machine refuses fails the test. `hertz` is 0 for the header's. */
HkMachine *test_nes_new(const void *rom, size_t size, int hertz);

/* A file under HITKIT_TEST_ROMS, which holds other people's repositories. The test is skipped without the one named. */
char *test_outside_path(const char *relative);
HkMachine *test_nes_open(const char *path, int hertz);

/* Skips the test if Nestopia's core is not installed, or fails it when CI=true. */
void test_need_nestopia(void);

/* Runs frames with `pad` held on the first controller. */
void test_nes_run(HkMachine *nes, int frames, uint8_t pad);

uint8_t test_nes_peek(const HkMachine *nes, uint16_t address);

void test_nes_free(HkMachine *nes);

typedef HkMachine TestNes;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestNes, test_nes_free)
