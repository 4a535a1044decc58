/* Each board's banks, mirroring and RAM. Every bank of the test cartridge starts with its own number. */
#include "tests/support/nes_cartridge.h"

#include <stdio.h>
#include <string.h>

TestSuite(nes_cartridge, .timeout = 60);

enum { VERTICAL = 1, BATTERY = 2, FOUR_SCREENS = 8, ASK = 0x10, ANSWERS = 0x20, OPEN_BUS = 0x60 };

/* When asked, it reads the first byte of each KB of video memory. */
static const char video_reader[] = "wait: lda $10\n beq wait\n"
                                   ".repeat 12, i\n lda #i * 4\n sta $2006\n lda #0\n sta $2006\n"
                                   " lda $2007\n lda $2007\n sta $20 + i\n.endrepeat\n"
                                   "dec $10\n jmp wait";

static HkMachine *board(int mapper, int prg_kb, int chr_kb, uint8_t flags)
{
    return test_nes_start((TestCartridge){mapper, prg_kb, chr_kb, flags, video_reader});
}

static void assert_bytes(const HkMachine *nes, uint16_t first, int count, int step, const char *expected)
{
    g_autoptr(GString) found = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(found, i ? " %d" : "%d", test_nes_peek(nes, first + i * step));
    cr_assert_str_eq(found->str, expected, "found %s, not %s", found->str, expected);
}

static void assert_prg(const HkMachine *nes, const char *expected)
{
    assert_bytes(nes, 0x8000, 4, 0x2000, expected);
}

static void assert_video(HkMachine *nes, int first_kb, int count, const char *expected)
{
    test_nes_poke(nes, ASK, 1);
    test_nes_run(nes, 1, 0);
    assert_bytes(nes, ANSWERS + first_kb, count, 1, expected);
}

static void assert_chr(HkMachine *nes, const char *expected)
{
    assert_video(nes, 0, 8, expected);
}

/* Writes 1 to 4 into the four name tables, so each shows the last that shares its memory. */
static void assert_mirroring(HkMachine *nes, const char *expected)
{
    for (int i = 0; i < 4; i++)
        test_nes_poke_video(nes, 0x2000 + i * 0x400, i + 1);
    assert_video(nes, 8, 4, expected);
}

Test(nes_cartridge, nrom_mirrors_a_small_rom_and_takes_its_screens_from_the_header)
{
    g_autoptr(TestNes) small = board(0, 16, 8, 0);
    assert_prg(small, "0 1 0 1");
    assert_mirroring(small, "2 2 4 4");
    g_autoptr(TestNes) large = board(0, 32, 8, VERTICAL);
    assert_prg(large, "0 1 2 3");
    assert_mirroring(large, "3 4 3 4");
    g_autoptr(TestNes) four = board(0, 32, 8, FOUR_SCREENS);
    assert_mirroring(four, "1 2 3 4");
}

Test(nes_cartridge, only_chr_ram_can_be_written)
{
    g_autoptr(TestNes) rom = board(0, 32, 8, 0);
    g_autoptr(TestNes) ram = board(0, 32, 0, 0);
    test_nes_poke_video(rom, 0x0400, 99);
    test_nes_poke_video(ram, 0x0400, 99);
    assert_chr(rom, "0 1 2 3 4 5 6 7");
    assert_chr(ram, "0 99 0 0 0 0 0 0");
}

Test(nes_cartridge, uxrom_switches_the_low_half_and_wraps_at_the_end)
{
    g_autoptr(TestNes) nes = board(2, 128, 0, 0);
    test_nes_poke(nes, 0x8000, 5);
    assert_prg(nes, "10 11 14 15");
    test_nes_poke(nes, 0xFFFF, 9);
    assert_prg(nes, "2 3 14 15");
}

Test(nes_cartridge, a_board_with_bus_conflicts_latches_the_and_of_the_value_and_the_rom)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){.mapper = 2, .prg_kb = 128});
    rom->data[7] = 0x08;
    rom->data[8] = 0x20;
    g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, 0);
    test_nes_poke(nes, 0xC000, 3); /* the ROM has 14 there */
    assert_prg(nes, "4 5 14 15");
}

Test(nes_cartridge, cnrom_switches_chr)
{
    g_autoptr(TestNes) nes = board(3, 32, 32, 0);
    test_nes_poke(nes, 0x8000, 2);
    assert_chr(nes, "16 17 18 19 20 21 22 23");
}

Test(nes_cartridge, axrom_switches_all_prg_and_one_of_two_screens)
{
    g_autoptr(TestNes) nes = board(7, 128, 0, 0);
    test_nes_poke(nes, 0x8000, 0x02);
    assert_prg(nes, "8 9 10 11");
    assert_mirroring(nes, "4 4 4 4");
    test_nes_poke(nes, 0x8000, 0x12);
    assert_video(nes, 8, 4, "0 0 0 0");
}

static void write_mmc1(HkMachine *nes, uint16_t address, int value)
{
    for (int bit = 0; bit < 5; bit++)
        test_nes_poke(nes, address, value >> bit & 1);
}

Test(nes_cartridge, mmc1_has_three_prg_modes_and_resets_to_a_fixed_last_bank)
{
    g_autoptr(TestNes) nes = board(1, 128, 0, 0);
    write_mmc1(nes, 0xE000, 3);
    assert_prg(nes, "6 7 14 15");
    write_mmc1(nes, 0x8000, 0x08);
    assert_prg(nes, "0 1 6 7");
    write_mmc1(nes, 0x8000, 0x00);
    assert_prg(nes, "4 5 6 7");
    test_nes_poke(nes, 0x8000, 1);
    test_nes_poke(nes, 0x8000, 0x80);
    write_mmc1(nes, 0xE000, 2);
    assert_prg(nes, "4 5 14 15");
}

Test(nes_cartridge, mmc1_switches_chr_mirroring_and_ram)
{
    g_autoptr(TestNes) nes = board(1, 128, 128, 0);
    write_mmc1(nes, 0xA000, 5);
    write_mmc1(nes, 0xC000, 9);
    write_mmc1(nes, 0x8000, 0x0E);
    assert_chr(nes, "16 17 18 19 20 21 22 23");
    assert_mirroring(nes, "3 4 3 4");
    write_mmc1(nes, 0x8000, 0x1F);
    assert_chr(nes, "20 21 22 23 36 37 38 39");
    assert_mirroring(nes, "2 2 4 4");
    test_nes_poke(nes, 0x6000, 7);
    cr_assert_eq(test_nes_peek(nes, 0x6000), 7);
    write_mmc1(nes, 0xE000, 0x10);
    cr_assert_eq(test_nes_peek(nes, 0x6000), OPEN_BUS);
}

Test(nes_cartridge, a_large_mmc1_board_takes_its_upper_prg_and_ram_bits_from_the_chr_register)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){.mapper = 1, .prg_kb = 512});
    rom->data[8] = 4; /* 32 KB of RAM */
    g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, 0);
    assert_prg(nes, "0 1 30 31");
    test_nes_poke(nes, 0x6000, 7);
    write_mmc1(nes, 0xA000, 0x14);
    assert_prg(nes, "32 33 62 63");
    cr_assert_eq(test_nes_peek(nes, 0x6000), 0);
    write_mmc1(nes, 0xA000, 0x10);
    cr_assert_eq(test_nes_peek(nes, 0x6000), 7);
}

Test(nes_cartridge, mmc1_takes_only_the_first_write_of_an_inc)
{
    /* $E000 holds 15, so INC writes a 1 bit and then a 0 bit. */
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .mapper = 1,
        .prg_kb = 128,
        .code = "inc $E000\n inc $E000\n lda #0\n sta $E000\n sta $E000\n sta $E000",
    });
    test_nes_run(nes, 1, 0);
    assert_prg(nes, "6 7 14 15");
}

Test(nes_cartridge, mmc3_switches_banks_in_both_layouts)
{
    g_autoptr(TestNes) nes = board(4, 128, 128, 0);
    const uint8_t banks[8] = {11, 20, 30, 31, 40, 50, 5, 9};
    for (int i = 0; i < 8; i++) {
        test_nes_poke(nes, 0x8000, i);
        test_nes_poke(nes, 0x8001, banks[i]);
    }
    assert_prg(nes, "5 9 14 15");
    assert_chr(nes, "10 11 20 21 30 31 40 50");
    test_nes_poke(nes, 0x8000, 0xC0);
    assert_prg(nes, "14 9 5 15");
    assert_chr(nes, "30 31 40 50 10 11 20 21");
}

Test(nes_cartridge, mmc3_switches_mirroring_and_guards_its_ram)
{
    g_autoptr(TestNes) nes = board(4, 128, 128, 0);
    test_nes_poke(nes, 0xA000, 0);
    assert_mirroring(nes, "3 4 3 4");
    test_nes_poke(nes, 0xA000, 1);
    assert_mirroring(nes, "2 2 4 4");
    test_nes_poke(nes, 0x6000, 7);
    test_nes_poke(nes, 0xA001, 0xC0);
    test_nes_poke(nes, 0x6000, 8);
    cr_assert_eq(test_nes_peek(nes, 0x6000), 7);
    test_nes_poke(nes, 0xA001, 0);
    cr_assert_eq(test_nes_peek(nes, 0x6000), OPEN_BUS);
}

Test(nes_cartridge, mmc3_interrupts_on_the_line_it_was_asked_for)
{
    /* The handler turns the picture grey. The line before the first loads the counter, and each after it counts. */
    g_autoptr(TestNes) nes = test_nes_start((TestCartridge){
        .mapper = 4,
        .code = "cli\n jmp idle\nirq: sta $E000\n lda #$1B\n sta $2001\n rti",
    });
    test_nes_poke_video(nes, 0x3F00, 0x21);
    test_nes_run(nes, 1, 0);
    test_nes_poke(nes, 0x2000, 0x08);
    test_nes_poke(nes, 0x2001, 0x1A);
    test_nes_poke(nes, 0xC000, 100);
    test_nes_poke(nes, 0xC001, 0);
    test_nes_poke(nes, 0xE001, 0);
    test_nes_run(nes, 1, 0);
    const uint8_t *pixels = nes->ops->frame(nes).pixels;
    cr_assert_eq(pixels[99 * 256 + 255], 0x21);
    cr_assert_eq(pixels[100 * 256 + 8], 0x20);
}

Test(nes_cartridge, unrom_512_switches_prg_chr_ram_and_its_one_screen)
{
    g_autoptr(TestNes) nes = board(30, 512, 0, BATTERY | FOUR_SCREENS);
    test_nes_poke(nes, 0xC000, 0x40 | 21);
    assert_prg(nes, "42 43 62 63");
    test_nes_poke_video(nes, 0, 99);
    assert_mirroring(nes, "4 4 4 4");
    test_nes_poke(nes, 0xC000, 0x80);
    assert_video(nes, 0, 9, "0 0 0 0 0 0 0 0 0");
    test_nes_poke(nes, 0xC000, 0x40);
    assert_video(nes, 0, 9, "99 0 0 0 0 0 0 0 4");
}

static void write_flash(HkMachine *nes, int offset, uint8_t value)
{
    test_nes_poke(nes, 0xC000, offset / 0x4000);
    test_nes_poke(nes, 0x8000 + offset % 0x4000, value);
}

static void unlock_flash(HkMachine *nes, int offset, uint8_t command)
{
    write_flash(nes, 0x5555, 0xAA);
    write_flash(nes, 0x2AAA, 0x55);
    write_flash(nes, offset, command);
}

static void erase_sector(HkMachine *nes, int offset)
{
    unlock_flash(nes, 0x5555, 0x80);
    unlock_flash(nes, offset, 0x30);
}

Test(nes_cartridge, unrom_512_saves_into_flash_and_a_snapshot_holds_it)
{
    g_autoptr(TestNes) nes = board(30, 512, 0, BATTERY);
    g_autofree void *before = g_malloc(nes->state_size);
    test_nes_poke(nes, 0xC000, 5);
    nes->ops->save(nes, before);

    erase_sector(nes, 5 * 0x4000);
    unlock_flash(nes, 0x5555, 0xA0);
    write_flash(nes, 5 * 0x4000 + 1, 42);
    write_flash(nes, 5 * 0x4000 + 2, 43); /* without the command */
    assert_bytes(nes, 0x8000, 3, 1, "255 42 255");
    nes->ops->load(nes, before);
    assert_bytes(nes, 0x8000, 3, 1, "10 0 0");

    for (int bank = 0; bank < 5; bank++) {
        cr_assert_null(nes->ops->frame(nes).warning);
        erase_sector(nes, bank * 0x4000);
    }
    test_assert_contains(nes->ops->frame(nes).warning, "only 4 sectors");
}
