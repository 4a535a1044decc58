/* The video chip's status, ports and timing, seen by port_probe.asm, against the rules and against openMSX. */
#include "tests/support/openmsx.h"
#include "tests/support/z80_rig.h"

TestSuite(msx_ports, .timeout = 1000);

enum { RESULTS = 0xC000, TO_TOP = RESULTS + 12, WHOLE_FRAME = RESULTS + 14, BURSTS = RESULTS + 16, SIZE = 25 };
enum { FRAMES = 40 };

static HkMachine *run_probe(TestBios bios, int hertz)
{
    g_autofree char *path = test_source_path("tests/conformance/msx/port_probe.asm");
    g_autoptr(GBytes) rom = test_pasmo_file(path);
    HkMachine *msx = test_msx_new(rom, bios, hertz);
    test_run_frames(msx, FRAMES, "");
    test_assert_memory(msx, RESULTS + SIZE - 1, "A5");
    return msx;
}

static int word_at(const HkMachine *msx, uint16_t address)
{
    return msx->ops->peek(msx, address) | msx->ops->peek(msx, address + 1) << 8;
}

Test(msx_ports, the_status_and_the_ports_follow_the_rules)
{
    g_autoptr(TestMachine) msx = run_probe(TEST_NO_BIOS, 60);
    /* F and terminator 0, then cleared; F, 5S, C and sprite 4, then cleared; F, C and terminator 5. */
    test_assert_memory(msx, RESULTS, "80 00 E4 04 A5");
    /* Quiet after a read, pending without one, quiet when disabled. */
    test_assert_memory(msx, RESULTS + 5, "04 00 04");
    test_assert_memory(msx, RESULTS + 8, "11 22 44 66");
}

Test(msx_ports, a_frame_and_its_blank_last_as_long_as_the_chip_has_lines)
{
    /* Each count is short by the interrupt and the code before its loop, which take less than a line. */
    enum { LINE = 228 };
    for (int hertz = 50; hertz <= 60; hertz += 10) {
        g_autoptr(TestMachine) msx = run_probe(TEST_NO_BIOS, hertz);
        int lines = hertz == 50 ? 313 : 262;
        cr_expect_eq(word_at(msx, WHOLE_FRAME) * 18 / LINE + 1, lines);
        cr_expect_eq(word_at(msx, TO_TOP) * 38 / LINE + 1, lines - 192);
        uint64_t before = msx->ops->cpu(msx).cycles;
        HkMachineFrame frame = test_run_frames(msx, 1000, "");
        cr_expect_eq((msx->ops->cpu(msx).cycles - before + 500) / 1000, hertz == 50 ? 71364 : 59736);
        cr_expect_float_eq(frame.frames_per_second, hertz == 50 ? 50.16 : 59.92, 0.005);
    }
}

Test(msx_ports, writes_are_lost_only_when_they_come_fast_during_a_graphics_picture)
{
    g_autoptr(TestMachine) msx = run_probe(TEST_NO_BIOS, 60);
    for (int i = 0; i < 3; i++)
        cr_expect_lt(msx->ops->peek(msx, BURSTS + i), msx->ops->peek(msx, BURSTS + i + 1));
    cr_expect_lt(msx->ops->peek(msx, BURSTS + 3), 200);
    test_assert_memory(msx, BURSTS + 4, "C8 C8 C8 C8");
}

Test(msx_ports, openmsx_sees_the_same_to_the_byte)
{
    for (int hertz = 50; hertz <= 60; hertz += 10) {
        g_autoptr(TestMachine) msx = run_probe(TEST_CBIOS_WITH_LOGO, hertz);
        g_autofree char *ours = test_print_memory(msx, RESULTS, SIZE);
        g_autofree char *script = g_strdup_printf("wait %d; print %d %d", FRAMES, RESULTS, SIZE);
        g_autofree char *theirs = openmsx_run((OpenMsx){.rom = "pasmo.bin", .hertz = hertz}, script);
        cr_expect_str_eq(ours, theirs, "at %d Hz:\nours    %sopenMSX %s", hertz, ours, theirs);
    }
}
