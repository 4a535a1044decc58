/* The NES against the public test programs. They are not ours, so they come from HITKIT_TEST_ROMS. */
#include "cores/machines/nes/console.h"
#include "tests/support/nes_rig.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

TestSuite(nes_suites, .timeout = 600);

enum { MOST_FRAMES = 3600, LINE_DOTS = 341 };

/* NULL if the program passed, or else what it said. */
typedef char *Judge(HkMachine *nes);

static char *judge_by_6000(HkMachine *nes)
{
    enum { RUNNING = 0x80, WANTS_RESET = 0x81, RESET_DELAY = 10 };
    for (int frame = 0; frame < MOST_FRAMES; frame++) {
        test_nes_run(nes, 1, 0);
        int status = test_nes_peek(nes, 0x6000);
        if (test_nes_peek(nes, 0x6001) != 0xDE || test_nes_peek(nes, 0x6002) != 0xB0 ||
            test_nes_peek(nes, 0x6003) != 0x61 || status == RUNNING)
            continue;
        if (status == 0)
            return NULL;
        if (status != WANTS_RESET) {
            char text[1024] = "";
            for (size_t i = 0; i + 1 < sizeof text; i++)
                text[i] = (char)test_nes_peek(nes, 0x6004 + i);
            return g_strdup_printf("code %d: %s", status, text);
        }
        test_nes_run(nes, RESET_DELAY, 0);
        nes->ops->reset(nes);
        test_nes_run(nes, RESET_DELAY, 0);
    }
    return g_strdup("it did not finish");
}

/* The older programs leave a code in the zero page, which is 1 for a pass, and then jump to themselves. */
static char *judge_by_code(HkMachine *nes, uint16_t address)
{
    for (int frame = 0; frame < MOST_FRAMES; frame++) {
        test_nes_run(nes, 1, 0);
        uint16_t pc = nes->ops->cpu(nes).pc;
        if (test_nes_peek(nes, pc) == 0x4C && (test_nes_peek(nes, pc + 1) | test_nes_peek(nes, pc + 2) << 8) == pc)
            return test_nes_peek(nes, address) == 1 ? NULL : g_strdup_printf("code %d", test_nes_peek(nes, address));
    }
    return g_strdup("it did not finish");
}

static char *judge_by_f8(HkMachine *nes)
{
    return judge_by_code(nes, 0xF8);
}

static char *judge_by_f0(HkMachine *nes)
{
    return judge_by_code(nes, 0xF0);
}

/* It names the mapper that it found, and a code for each part that is 0 if that works. Its font has 64 letters. */
static char *judge_holy_mapperel(HkMachine *machine)
{
    const HkNes *nes = (const HkNes *)machine;
    g_autofree char *mapper = g_strdup_printf(" %03d ", nes->board.mapper);
    char screen[32 * 30 + 1] = "";
    for (int frame = 0; frame < MOST_FRAMES; frame += 10) {
        test_nes_run(machine, 10, 0);
        for (size_t i = 0; i + 1 < sizeof screen; i++)
            screen[i] = (char)(' ' + (nes->ppu_bus.pages[0x2000 / HK_PPU_PAGE_SIZE][i] + 64 - ' ') % 64);
        if (strstr(screen, mapper) && strstr(screen, "TEST RESULT: 0000") && !strstr(screen, "PROBLEM"))
            return NULL;
    }
    return g_strdup(screen);
}

static void run_folder(const char *folder, const char *pattern, size_t count, Judge *judge, int hertz)
{
    g_autofree char *full = g_strdup_printf("%s/%s.nes", folder, pattern);
    glob_t found;
    glob(full, 0, NULL, &found);
    cr_expect_eq(found.gl_pathc, count, "%s: %zu programs, not %zu", full, found.gl_pathc, count);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        g_autoptr(TestNes) nes = test_nes_open(found.gl_pathv[i], hertz);
        g_autofree char *failure = judge(nes);
        cr_expect_null(failure, "%s: %s", found.gl_pathv[i], failure);
    }
    globfree(&found);
}

static void run_suite(const char *pattern, size_t count, Judge *judge, int hertz)
{
    g_autofree char *folder = test_outside_path("nes-test-roms");
    run_folder(folder, pattern, count, judge, hertz);
}

Test(nes_suites, holy_mapperel_passes_on_its_24_boards_that_we_have)
{
    g_autofree char *folder = test_outside_path("plastic/test_roms/holy-mapperel-bin-0.02/testroms");
    run_folder(folder, "M[012347]_*", 24, judge_holy_mapperel, 0);
}

Test(nes_suites, the_31_cpu_programs_pass)
{
    run_suite("instr_test-v5/rom_singles/*", 16, judge_by_6000, 0);
    run_suite("instr_timing/rom_singles/*", 2, judge_by_6000, 0);
    run_suite("instr_misc/rom_singles/*", 4, judge_by_6000, 0);
    run_suite("cpu_interrupts_v2/rom_singles/*", 5, judge_by_6000, 0);
    run_suite("cpu_reset/*", 2, judge_by_6000, 0);
    run_suite("cpu_dummy_writes/*", 2, judge_by_6000, 0);
}

Test(nes_suites, the_14_ppu_programs_pass)
{
    run_suite("ppu_vbl_nmi/rom_singles/*", 10, judge_by_6000, 0);
    run_suite("ppu_open_bus/*", 1, judge_by_6000, 0);
    run_suite("ppu_read_buffer/*", 1, judge_by_6000, 0);
    run_suite("oam_*/*", 2, judge_by_6000, 0);
}

Test(nes_suites, the_16_apu_and_dma_programs_pass)
{
    run_suite("apu_test/rom_singles/*", 8, judge_by_6000, 0);
    run_suite("apu_reset/*", 6, judge_by_6000, 0);
    run_suite("sprdma_and_dmc_dma/*", 2, judge_by_6000, 0);
}

Test(nes_suites, the_7_programs_that_combine_those_on_an_mmc1_pass)
{
    run_suite("instr_test-v5/*", 2, judge_by_6000, 0);
    run_suite("instr_[tm]i*/*", 2, judge_by_6000, 0);
    run_suite("cpu_interrupts_v2/*", 1, judge_by_6000, 0);
    run_suite("ppu_vbl_nmi/*", 1, judge_by_6000, 0);
    run_suite("apu_test/*", 1, judge_by_6000, 0);
}

Test(nes_suites, programs_run_from_registers_pass)
{
    run_suite("cpu_exec_space/*", 2, judge_by_6000, 0);
}

Test(nes_suites, sprite_0_hit_and_overflow_pass)
{
    run_suite("sprite_hit_tests_2005.10.05/*", 11, judge_by_f8, 0);
    run_suite("sprite_overflow_tests/*", 5, judge_by_f8, 0);
}

Test(nes_suites, the_older_timing_programs_pass)
{
    run_suite("vbl_nmi_timing/*", 7, judge_by_f8, 0);
    run_suite("branch_timing_tests/*", 3, judge_by_f8, 0);
    run_suite("blargg_apu_2005.07.30/*", 11, judge_by_f0, 0);
}

Test(nes_suites, the_pal_apu_programs_pass)
{
    run_suite("pal_apu_tests/*", 10, judge_by_f8, 50);
}

Test(nes_suites, the_common_mmc3_passes)
{
    run_suite("mmc3_test_2/rom_singles/[1-5]*", 5, judge_by_6000, 0);
}

Test(nes_suites, the_other_mmc3_passes_when_the_header_names_it)
{
    g_autofree char *path = test_outside_path("nes-test-roms/mmc3_test_2/rom_singles/6-MMC3_alt.nes");
    g_autofree char *rom = NULL;
    size_t size = 0;
    cr_assert(g_file_get_contents(path, &rom, &size, NULL));
    rom[7] = 0x08; /* NES 2.0, submapper 4, 8 KB of RAM */
    rom[8] = 0x40;
    rom[10] = 7;
    g_autoptr(TestNes) nes = test_nes_new(rom, size, 0);
    g_autofree char *failure = judge_by_6000(nes);
    cr_assert_null(failure, "%s", failure);
}

Test(nes_suites, nestest_follows_its_log)
{
    g_autofree char *path = test_outside_path("nes-test-roms/other/nestest.nes");
    g_autofree char *log_path = test_outside_path("nes-test-roms/other/nestest.log");
    g_autofree char *log = NULL;
    cr_assert(g_file_get_contents(log_path, &log, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(log), "\n", -1);
    cr_assert_eq(g_strv_length(lines), 8991);

    g_autoptr(TestNes) machine = test_nes_open(path, 0);
    HkNes *nes = (HkNes *)machine;
    HkM6502 *cpu = &nes->state.cpu;
    cpu->pc = 0xC000;
    for (int i = 0; lines[i]; i++) {
        hk_nes_catch_up(nes);
        /* The log's console starts both chips together. */
        int dots = nes->state.ppu.line * LINE_DOTS + nes->state.ppu.dot - HK_NES_PPU_HEAD_START;
        char ours[100], theirs[100];
        snprintf(ours, sizeof ours, "%04X A:%02X X:%02X Y:%02X P:%02X SP:%02X PPU:%3d,%3d CYC:%d", cpu->pc, cpu->a,
                 cpu->x, cpu->y, cpu->p, cpu->s, dots / LINE_DOTS, dots % LINE_DOTS, (int)cpu->cycles);
        snprintf(theirs, sizeof theirs, "%.4s%s", lines[i], strstr(g_strchomp(lines[i]), " A:"));
        cr_assert_str_eq(ours, theirs, "line %d is %s, not %s", i + 1, ours, theirs);
        hk_m6502_run(cpu, &nes->cpu_bus, 0, HK_M6502_NO_STOP);
    }
}
