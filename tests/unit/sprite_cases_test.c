/* Where the two video chips show a sprite, in the cases that most often part a picture from its box. */
#include "tests/support/nes_cartridge.h"
#include "tests/support/z80_rig.h"

#include <hitkit/collide.h>

TestSuite(sprite_cases, .timeout = 120);

enum { SMALL = 0xE0, LARGE = 0xE2, TMS_ROWS = 192, NES_ROWS = 240, TMS_WHITE = 15, NES_WHITE = 0x30 };

/* Solid sprites, from an attribute table that is written with the picture off. */
static HkMachine *msx_showing(int size, const char *table)
{
    g_autofree char *code = g_strdup_printf("put macro first, second\n"
                                            " ld a,first\n out ($99),a\n ld a,second\n out ($99),a\n endm\n"
                                            " di\n put $80,$81\n put $36,$85\n put 7,$86\n put 1,$87\n"
                                            " put 0,$78\n ld b,32\n ld a,$FF\n out ($98),a\n djnz $-2\n"
                                            " put 0,$5B\n ld hl,table\n ld bc,12*256+$98\n otir\n"
                                            " put %d,$81\n jr $\n"
                                            "table: db %s, 208",
                                            size, table);
    g_autoptr(GBytes) rom = test_cartridge(code);
    return test_msx_new(rom, TEST_NO_BIOS, 60);
}

static HkRect bounds_of(const uint8_t *pixels, int rows, int colour)
{
    HkRect found = {HK_PICTURE_WIDTH, rows, -1, -1};
    for (int y = 0; y < rows; y++) {
        for (int x = 0; x < HK_PICTURE_WIDTH; x++) {
            if (pixels[y * HK_PICTURE_WIDTH + x] == colour)
                found = (HkRect){MIN(found.left, x), MIN(found.top, y), MAX(found.right, x), y};
        }
    }
    return found;
}

static HkRect white_on_msx(int size, const char *table)
{
    g_autoptr(TestMachine) msx = msx_showing(size, table);
    return bounds_of(test_run_frames(msx, 3, "").pixels, TMS_ROWS, TMS_WHITE);
}

/* One solid sprite at X=40. */
static HkRect white_on_nes(int y)
{
    g_autofree char *code = g_strdup_printf("jsr wait_vblank\n jsr wait_vblank\n"
                                            "lda #0\n sta $2006\n sta $2006\n ldx #16\n lda #$FF\n"
                                            ": sta $2007\n dex\n bne :-\n"
                                            ": sta $0200,x\n inx\n bne :-\n"
                                            "lda #%d\n sta $0200\n stx $0201\n stx $0202\n lda #40\n sta $0203\n"
                                            "lda #$3F\n sta $2006\n lda #$13\n sta $2006\n lda #%d\n sta $2007\n"
                                            "jsr wait_vblank\n lda #2\n sta $4014\n lda #$14\n sta $2001\n",
                                            y, NES_WHITE);
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){.code = code});
    return bounds_of(test_run_frames(nes, 8, "").pixels, NES_ROWS, NES_WHITE);
}

static void assert_covers(HkRect got, HkRect right)
{
    cr_assert_arr_eq(&got, &right, sizeof got, "columns %d..%d, rows %d..%d", got.left, got.right, got.top, got.bottom);
}

Test(sprite_cases, a_tms_sprite_can_be_partly_off_the_left_and_the_top)
{
    /* Columns -12..3 and rows -5..10. */
    assert_covers(white_on_msx(LARGE, "250, 20, 0, $8F"), (HkRect){0, 0, 3, 10});
}

Test(sprite_cases, y_99_starts_on_row_100_on_both_chips)
{
    assert_covers(white_on_msx(SMALL, "99, 40, 0, 15"), (HkRect){40, 100, 47, 107});
    assert_covers(white_on_nes(99), (HkRect){40, 100, 47, 107});
}

Test(sprite_cases, y_255_is_row_0_on_the_tms_and_hidden_on_the_nes)
{
    assert_covers(white_on_msx(SMALL, "255, 40, 0, 15"), (HkRect){40, 0, 47, 7});
    cr_assert(hk_rect_is_empty(white_on_nes(255)));
}

Test(sprite_cases, y_208_hides_every_later_sprite_and_y_209_does_not)
{
    cr_assert(hk_rect_is_empty(white_on_msx(SMALL, "208, 0, 0, 15, 99, 40, 0, 15")));
    assert_covers(white_on_msx(SMALL, "209, 0, 0, 15, 99, 40, 0, 15"), (HkRect){40, 100, 47, 107});
}

Test(sprite_cases, the_tms_flags_one_shared_column_whatever_the_colour)
{
    for (int colour = 0; colour < 16; colour += 5) {
        for (int x = 57; x <= 58; x++) {
            g_autofree char *table = g_strdup_printf("49, 50, 0, %d, 53, %d, 0, %d", colour, x, colour);
            g_autoptr(TestMachine) msx = msx_showing(SMALL, table);
            cr_assert_eq(test_run_frames(msx, 3, "").hardware_hit, x == 57, "x %d, colour %d", x, colour);
        }
    }
}
