/* What files are taken, and what is said about the rest. */
#include "tests/support/nes_cartridge.h"

#include <string.h>

TestSuite(nes_header, .timeout = 60);

static void assert_refused(const void *file, size_t size, int hertz, const char *reason)
{
    /* An exact copy lets the sanitizers see a read past the end. */
    g_autofree uint8_t *copy = g_memdup2(file, size);
    char message[HK_MESSAGE_SIZE] = "";
    HkMachineConfig config = {.kind = HK_MACHINE_NES, .rom = copy, .rom_size = size, .hertz = hertz};
    cr_assert_null(hk_machine_new(&config, message), "taken, but expected: %s", reason);
    test_assert_contains(message, reason);
}

Test(nes_header, other_formats_are_refused_by_name)
{
    static const char *const cases[][2] = {
        {"FDS\x1A\x01", "Famicom Disk System"},
        {"\x01*NINTENDO-HVC*", "Famicom Disk System"},
        {"NESM\x1A\x01", "NSF music"},
        {"NSFE", "NSFe"},
        {"UNIF\x07", "UNIF"},
        {"PK\x03\x04", "ZIP"},
        {"AB\x10\x40", "not a NES cartridge"},
        {"", "not a NES cartridge"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], strlen(cases[i][0]), 0, cases[i][1]);
}

Test(nes_header, hardware_that_is_not_modelled_is_refused_by_name)
{
    static const struct {
        uint8_t from_byte_4[12];
        const char *reason;
    } cases[] = {
        {{2, 1, 0x50}, "mapper 5 (MMC5) is not supported; mappers 0, 1, 2, 3, 4, 7 and 30 are"},
        {{2, 1, 0x50, 0x40}, "mapper 69 (Sunsoft FME-7)"},
        {{2, 1, 0x00, 0x08, 0x01}, "mapper 256 is not"},
        {{2, 1, 0x40, 0x08, 0x10}, "MMC6"},
        {{2, 1, 0x00, 0x01}, "Vs. System"},
        {{2, 1, 0x00, 0x0B}, "extended console"},
        {{2, 1, 0x00, 0x08, 0, 0, 0, 0, 3}, "Dendy"},
        {{2, 1, 0x00, 0x08, 0, 0, 0x0F}, "2048 KB of PRG RAM"},
        {{4, 1}, "64 KB of PRG ROM, but mapper 0 (NROM) reaches only 32 KB"},
        {{0, 1}, "0 bytes of PRG ROM"},
        {{2, 0xFF, 0x00, 0x08, 0, 0xF0}, "cut off in its CHR ROM"},
    };
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){.chr_kb = 16});
    assert_refused(rom->data, rom->len, 55, "50 or 60 Hz, not 55");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        memcpy(rom->data + 4, cases[i].from_byte_4, sizeof cases[i].from_byte_4);
        assert_refused(rom->data, rom->len, 0, cases[i].reason);
    }
}

Test(nes_header, a_cut_off_file_says_where_it_ends)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){.chr_kb = 8});
    assert_refused(rom->data, 15, 0, "cut off inside its header");
    assert_refused(rom->data, 20000, 0, "cut off in its PRG ROM: the header promises 40976 bytes, and there are 20000");
    assert_refused(rom->data, rom->len - 1, 0, "cut off in its CHR ROM");
}

Test(nes_header, junk_in_an_old_header_is_ignored)
{
    /* The second looks like the mark of NES 2.0, and the third like a plain header until byte 12. */
    static const char *const junk[] = {"DiskDude!", "hello you", "Paul 1997"};
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){.mapper = 2, .prg_kb = 128});
    for (size_t i = 0; i < G_N_ELEMENTS(junk); i++) {
        memcpy(rom->data + 7, junk[i], 9);
        g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, 0);
        test_nes_poke(nes, 0x8000, 3);
        cr_assert(test_nes_peek(nes, 0x8000) == 6 && nes->hertz == 60, "%s", junk[i]);
    }
}

Test(nes_header, either_header_can_ask_for_pal_and_the_caller_can_overrule_it)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){0});
    rom->data[9] = 1;
    g_autoptr(TestNes) old = test_nes_new(rom->data, rom->len, 0);
    rom->data[9] = 0;
    rom->data[7] = 0x08;
    rom->data[12] = 1;
    g_autoptr(TestNes) new = test_nes_new(rom->data, rom->len, 0);
    g_autoptr(TestNes) overruled = test_nes_new(rom->data, rom->len, 60);
    cr_assert(old->hertz == 50 && new->hertz == 50 && overruled->hertz == 60);
}

Test(nes_header, nes_2_gives_exact_sizes)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){0});
    rom->data[7] = 0x08;
    rom->data[4] = 13 << 2; /* 2^13 bytes of PRG ROM */
    rom->data[9] = 0x0F;
    g_autoptr(TestNes) bare = test_nes_new(rom->data, TEST_NES_HEADER + 8192, 0);
    cr_assert_eq(test_nes_peek(bare, 0xE000), 0);
    test_nes_poke(bare, 0x6000, 1);
    cr_assert_eq(test_nes_peek(bare, 0x6000), 0x60);

    rom->data[10] = 5; /* 2 KB of RAM */
    g_autoptr(TestNes) with_ram = test_nes_new(rom->data, rom->len, 0);
    test_nes_poke(with_ram, 0x6000, 1);
    cr_assert_eq(test_nes_peek(with_ram, 0x6800), 1);
    cr_assert_eq(with_ram->state_size, bare->state_size + 2048);
}

Test(nes_header, a_trainer_is_loaded_at_7000)
{
    g_autoptr(GByteArray) plain = test_nes_rom((TestCartridge){.flags = 4});
    const uint8_t trainer[512] = {[0] = 11, [511] = 22};
    g_autoptr(GByteArray) rom = g_byte_array_new();
    g_byte_array_append(rom, plain->data, TEST_NES_HEADER);
    g_byte_array_append(rom, trainer, sizeof trainer);
    g_byte_array_append(rom, plain->data + TEST_NES_HEADER, plain->len - TEST_NES_HEADER);
    g_autoptr(TestNes) nes = test_nes_new(rom->data, rom->len, 0);
    cr_assert(test_nes_peek(nes, 0x7000) == 11 && test_nes_peek(nes, 0x71FF) == 22);
    cr_assert_eq(nes->ops->cpu(nes).pc, TEST_NES_CODE);
}
