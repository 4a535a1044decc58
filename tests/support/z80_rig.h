/* Assembling Z80 programs and running them on our MSX and Einstein in a test. */
#pragma once

#include "cores/machines/machine.h"
#include "tests/support/support.h"

/* Assembles with pasmo. Includes are looked for beside the file. */
GBytes *test_pasmo_file(const char *path);
GBytes *test_pasmo(const char *source);

/* A 16 KB cartridge whose first instruction, at $4010, is the start of `code`. */
GBytes *test_cartridge(const char *code);

typedef enum {
    TEST_NO_BIOS,
    TEST_CBIOS,           /* the main ROM alone */
    TEST_CBIOS_WITH_LOGO, /* as hitkit and openMSX use it, so that both start a cartridge on the same cycle */
} TestBios;

/* `hertz` is 50 or 60. A ROM that the machine refuses fails the test. */
HkMachine *test_msx_new(GBytes *rom, TestBios bios, int hertz);
HkMachine *test_einstein_new(GBytes *program);

/* The machine for this ROM and configuration, or NULL with `message`. */
HkMachine *test_machine_try(GBytes *rom, HkMachineConfig config, char message[HK_MESSAGE_SIZE]);

/* The named keys, held: "W SPACE", or "" for none. */
HkInput test_keys(const char *keys);

/* Runs frames with those keys held, and returns the last. */
HkMachineFrame test_run_frames(HkMachine *machine, int frames, const char *keys);

/* Bytes as the harness for openMSX prints them, with the newline. Free it. */
char *test_print_memory(const HkMachine *machine, uint16_t address, int count);

/* Fails the test unless memory holds these bytes, written as "01 FF". */
void test_assert_memory(const HkMachine *machine, uint16_t address, const char *bytes);

void test_machine_free(HkMachine *machine);

typedef HkMachine TestMachine;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TestMachine, test_machine_free)
