/* The PPU's registers and the frame's timing, as a program sees them. */
#include "tests/support/nes_cartridge.h"

#include <stdlib.h>

TestSuite(nes_registers, .timeout = 60);

static long cycles_in(HkMachine *nes, int frames)
{
    uint64_t start = nes->ops->cpu(nes).cycles;
    test_nes_run(nes, frames, 0);
    return (long)(nes->ops->cpu(nes).cycles - start);
}

/* A frame ends with an instruction, so its length is out by up to two cycles of the idle loop. */
Test(nes_registers, frames_have_the_length_of_their_television_standard)
{
    static const struct {
        int hertz;
        uint8_t mask;
        long cycles_in_60;
    } cases[] = {
        {60, 0x00, 60L * 341 * 262 / 3},
        {60, 0x08, (60L * 341 * 262 - 30) / 3},
        {50, 0x08, 60L * 341 * 312 * 5 / 16},
    };
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){0});
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, cases[i].hertz);
        test_nes_run(nes, 1, 0);
        test_nes_poke(nes, 0x2001, cases[i].mask);
        cr_assert_leq(labs(cycles_in(nes, 60) - cases[i].cycles_in_60), 2, "case %zu", i);
        cr_assert_float_eq(nes->ops->frame(nes).frames_per_second, cases[i].hertz == 60 ? 60.099 : 50.007, 0.001);
    }
}

Test(nes_registers, the_nmi_comes_once_a_frame_and_again_when_it_is_switched_on_in_the_blank)
{
    g_autoptr(TestNes) nes =
        test_nes_start((TestCartridge){.code = "lda #$80\n sta $2000\n jmp idle\nnmi: inc 0\n rti"});
    test_nes_run(nes, 11, 0);
    test_nes_poke(nes, 0x2000, 0);
    test_nes_run(nes, 3, 0);
    cr_assert_eq(test_nes_peek(nes, 0), 11);
    test_nes_poke(nes, 0x2000, 0x80);
    test_nes_run(nes, 1, 0);
    cr_assert_eq(test_nes_peek(nes, 0), 12);
}

Test(nes_registers, reading_the_status_clears_its_flag_and_peeking_does_not)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = ": lda 2\n beq :-\n lda $2002\n sta 0\n lda $2002\n sta 1",
    });
    test_nes_run(nes, 1, 0);
    cr_assert_eq(test_nes_peek(nes, 0x2002), 0x80);
    test_nes_poke(nes, 2, 1);
    test_nes_run(nes, 1, 0);
    cr_assert_eq(test_nes_peek(nes, 0), 0x80);
    cr_assert_eq(test_nes_peek(nes, 1), 0x00);
}

Test(nes_registers, video_reads_lag_by_one_except_in_the_palette)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "lda #4\n sta $2000\n lda #$20\n sta $2006\n lda #0\n sta $2006\n"
                ".repeat 3, i\n lda $2007\n sta i\n.endrepeat\n"
                "lda #$3F\n sta $2006\n lda #0\n sta $2006\n lda $2007\n sta 3",
    });
    test_nes_poke_video(nes, 0x2000, 11);
    test_nes_poke_video(nes, 0x2020, 22);
    test_nes_poke_video(nes, 0x3F10, 33);
    test_nes_run(nes, 1, 0);
    const uint8_t expected[] = {0, 11, 22, 33};
    for (size_t i = 0; i < sizeof expected; i++)
        cr_assert_eq(test_nes_peek(nes, i), expected[i], "read %zu", i);
}

Test(nes_registers, with_both_layers_off_the_picture_is_the_backdrop_or_the_addressed_colour)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){0});
    test_nes_poke(nes, 0x2001, 0xA0);
    test_nes_poke_video(nes, 0x3F01, 0x16);
    test_nes_poke_video(nes, 0x3F00, 0x21);
    test_nes_run(nes, 1, 0);
    cr_assert_eq(nes->ops->frame(nes).pixels[256 * 240 - 1], 0x16);
    test_nes_poke_video(nes, 0x2000, 0);
    test_nes_run(nes, 1, 0);
    HkMachineFrame frame = nes->ops->frame(nes);
    cr_assert(frame.pixels[0] == 0x21 && frame.border == 0x21 && frame.emphasis == 5);
}

Test(nes_registers, a_video_write_during_the_picture_is_warned_about)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "lda #8\n sta $2001\n jmp late\n.res $E200 - *\nlate: sta $2007",
    });
    test_nes_run(nes, 1, 0);
    test_assert_contains(nes->ops->frame(nes).warning, "before $E203 wrote to video memory on line 0");
    test_nes_run(nes, 1, 0);
    cr_assert_null(nes->ops->frame(nes).warning);
}

Test(nes_registers, each_pad_shifts_out_its_eight_buttons_and_then_ones)
{
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .code = "lda #1\n sta $4016\n lda #0\n sta $4016\n"
                ".repeat 9, i\n lda $4016\n sta i\n lda $4017\n sta 16 + i\n.endrepeat",
    });
    const HkInput input = {.pads = {HK_PAD_A | HK_PAD_START | HK_PAD_LEFT, HK_PAD_B | HK_PAD_RIGHT}};
    nes->ops->run_frame(nes, &input, NULL);
    for (int port = 0; port < 2; port++)
        for (int i = 0; i < 9; i++)
            cr_assert_eq(test_nes_peek(nes, port * 16 + i), 0x40 | (i == 8 || (input.pads[port] >> i & 1)));
}
