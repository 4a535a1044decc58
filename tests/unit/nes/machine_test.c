/* The machine's operations: the watch, faults, reset and swapping the ROM. */
#include "tests/support/nes_cartridge.h"

TestSuite(nes_machine, .timeout = 60);

enum { MARKED = 0xE200 };

static void note_visit(void *user, const HkMachine *machine, HkCpuState cpu)
{
    (void)machine;
    g_array_append_val((GArray *)user, cpu);
}

/* The CPU's state each time it comes to $E200, over some frames. */
static GArray *visits_to_mark(HkMachine *nes, int frames)
{
    g_autofree HkWatch *watch = g_new0(HkWatch, 1);
    watch->marks[MARKED] = 1;
    watch->reached = note_visit;
    watch->user = g_array_new(FALSE, FALSE, sizeof(HkCpuState));
    for (int i = 0; i < frames; i++)
        nes->ops->run_frame(nes, &(HkInput){0}, watch);
    return watch->user;
}

static int cycles_between(const GArray *visits, guint first)
{
    return (int)(g_array_index(visits, HkCpuState, first + 1).cycles - g_array_index(visits, HkCpuState, first).cycles);
}

Test(nes_machine, the_watch_sees_each_call_with_its_stack_and_cycle)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "jsr marked\n jsr marked\n jmp idle\n.res $E200 - *\nmarked: rts",
    });
    g_autoptr(GArray) visits = visits_to_mark(nes, 1);
    cr_assert_eq(visits->len, 2);
    HkCpuState first = g_array_index(visits, HkCpuState, 0);
    cr_assert(first.pc == MARKED && first.sp == 0x1FD);
    cr_assert_eq(first.cycles, 7 + (2 + 2 + 2 + 4) + 6); /* reset, the cartridge's set-up, JSR */
    cr_assert_eq(cycles_between(visits, 0), 6 + 6);
}

Test(nes_machine, an_instruction_put_off_by_an_interrupt_is_seen_once)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "lda #$80\n sta $2000\n jmp marked\n.res $E200 - *\nmarked: jmp marked",
    });
    g_autoptr(GArray) visits = visits_to_mark(nes, 3);
    int interrupted = 0;
    for (guint i = 0; i + 1 < visits->len; i++) {
        int cycles = cycles_between(visits, i);
        if (cycles != 3)
            cr_assert_eq(cycles, 3 + 7 + 6);
        interrupted += cycles != 3;
    }
    cr_assert_geq(interrupted, 2);
}

Test(nes_machine, sprite_dma_takes_513_or_514_cycles_by_alignment)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "lda #2\n sta $4014\n jsr marked\n sta $4014\n jsr marked\n bit 0\n sta $4014\n jsr marked\n"
                "jmp idle\n.res $E200 - *\nmarked: rts",
    });
    test_nes_poke(nes, 0x0200, 77);
    g_autoptr(GArray) visits = visits_to_mark(nes, 1);
    /* DMA ends on the same half of the APU's clock every time, so each lap is an even number of cycles. */
    cr_assert_eq(cycles_between(visits, 0), 6 + 4 + 514 + 6);
    cr_assert_eq(cycles_between(visits, 1), 6 + 3 + 4 + 513 + 6);
    cr_assert_eq(test_nes_peek(nes, 0x2004), 77);
}

Test(nes_machine, each_byte_of_a_sample_halts_the_cpu_for_4_cycles)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "lda #$4F\n sta $4010\n lda #$10\n sta $4015\n jmp marked\n.res $E200 - *\nmarked: jmp marked",
    });
    test_nes_run(nes, 1, 0);
    g_autoptr(GArray) visits = visits_to_mark(nes, 1);
    int halts = 0;
    for (guint i = 0; i + 1 < visits->len; i++) {
        int cycles = cycles_between(visits, i);
        if (cycles != 3)
            cr_assert_eq(cycles, 3 + 4);
        halts += cycles != 3;
    }
    cr_assert(halts == 29781 / (54 * 8) || halts == 29781 / (54 * 8) + 1, "%d halts", halts);
}

Test(nes_machine, a_jam_is_a_fault_that_frames_outlive_and_reset_clears)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "inc 0\n lda #$80\n sta $2000\n jmp marked\nnmi: inc 1\n rti\n.res $E200 - *\nmarked: .byte $12",
    });
    g_autoptr(GArray) visits = visits_to_mark(nes, 2);
    test_nes_run(nes, 2, 0);
    HkMachineFrame frame = nes->ops->frame(nes);
    test_assert_contains(frame.fault, "jammed on opcode $12 at $E200");
    cr_assert(visits->len == 1 && test_nes_peek(nes, 1) == 0);
    cr_assert(frame.sample_count == 798 || frame.sample_count == 799);

    nes->ops->reset(nes);
    cr_assert_null(nes->ops->frame(nes).fault);
    cr_assert_eq(nes->ops->cpu(nes).pc, TEST_NES_CODE);
    test_nes_run(nes, 1, 0);
    cr_assert_eq(test_nes_peek(nes, 0), 2);
}

Test(nes_machine, a_swapped_rom_takes_over_without_touching_the_state)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){.code = "inc 1\n: lda $8001\n sta 0\n jmp :-"});
    g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, 0);
    test_nes_run(nes, 1, 0);
    rom->data[TEST_NES_HEADER + 1] = 42;
    cr_assert(nes->ops->swap_rom(nes, rom->data, rom->len));

    rom->data[TEST_NES_HEADER + 1] = 43;
    cr_assert_not(nes->ops->swap_rom(nes, rom->data, rom->len - 1));
    rom->data[6] = 0x20;
    cr_assert_not(nes->ops->swap_rom(nes, rom->data, rom->len));
    test_nes_run(nes, 1, 0);
    cr_assert(test_nes_peek(nes, 0) == 42 && test_nes_peek(nes, 1) == 1);
}
