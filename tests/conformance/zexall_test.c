/* Frank Cringle's instruction exerciser, with the undocumented flags. It comes from HITKIT_TEST_ROMS, and runs only
 * if HITKIT_TEST_SLOW is set too: it is 46 thousand million T-states long. */
#include "cores/cpu/z80.h"
#include "tests/support/nes_rig.h"

enum { LOAD = 0x100, BDOS = 5, PRINT_CHARACTER = 2, GROUPS = 67 };

Test(zexall, every_group_has_the_checksum_of_a_real_z80, .timeout = 1000)
{
    if (!g_getenv("HITKIT_TEST_SLOW"))
        cr_skip_test("HITKIT_TEST_SLOW is not set");
    g_autofree char *path = test_outside_path("chips-test/tests/roms/zexall.com");
    g_autofree char *program = NULL;
    size_t size = 0;
    cr_assert(g_file_get_contents(path, &program, &size, NULL) && size < 0x8000, "cannot read %s", path);

    /* CP/M's entry is a RET here, and the word after it is the top of memory. */
    static uint8_t memory[65536] = {[BDOS] = 0xC9, [BDOS + 2] = 0xF0};
    memcpy(memory + LOAD, program, size);
    HkZ80Bus bus = hk_z80_flat_bus(memory);
    bus.trap_size = BDOS + 1;
    HkZ80 cpu = {.pc = LOAD};
    g_autoptr(GString) output = g_string_new(NULL);
    for (hk_z80_run(&cpu, &bus, UINT64_MAX); cpu.pc == BDOS; hk_z80_run(&cpu, &bus, UINT64_MAX)) {
        const char *text = (const char *)memory + hk_z80_pair(&cpu, HK_Z80_D);
        if (cpu.registers[HK_Z80_C] == PRINT_CHARACTER)
            g_string_append_c(output, (char)cpu.registers[HK_Z80_E]);
        else
            g_string_append_len(output, text, strchr(text, '$') - text);
    }
    test_assert_contains(output->str, "Tests complete");
    g_auto(GStrv) passes = g_strsplit(output->str, "  OK", -1);
    cr_assert_eq(g_strv_length(passes) - 1, GROUPS, "%s", output->str);
}
