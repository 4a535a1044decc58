/* Where ROMs appear, how their banks switch, and which files are refused. */
#include "tests/support/z80_rig.h"

TestSuite(msx_cartridge, .timeout = 120);

enum { KB = 1024, BANK = 8 * KB, TAG = 0x1000, RESULTS = 0xC000 };

/* Each 8 KB of the file has its own number at TAG. The header and `code` are `header` bytes in. */
static GBytes *tagged_rom(size_t size, size_t header, uint16_t init, const char *code)
{
    g_autoptr(GBytes) assembled = test_pasmo(code);
    uint8_t *rom = g_malloc0(size);
    for (size_t bank = 0; bank < size / BANK; bank++)
        rom[bank * BANK + TAG] = bank;
    memcpy(rom + header, (uint8_t[]){'A', 'B', init & 0xFF, init >> 8}, 4);
    memcpy(rom + header + 16, g_bytes_get_data(assembled, NULL), g_bytes_get_size(assembled));
    return g_bytes_new_take(rom, size);
}

/* Selects the cartridge in the three low pages. */
#define SHOW_CARTRIDGE " di\n ld a,$D5\n out ($A8),a\n"
#define STOP " jr $\n"

static void assert_banks(const HkMachine *msx, uint16_t from, const char *expected)
{
    for (size_t i = 0; expected[i]; i++) {
        int found = msx->ops->peek(msx, from + i * BANK + TAG);
        cr_assert_eq(found, g_ascii_xdigit_value(expected[i]), "$%04zX shows bank %d; expected banks %s",
                     from + i * BANK, found, expected);
    }
}

Test(msx_cartridge, plain_roms_sit_where_their_headers_say)
{
    static const struct {
        int kilobytes, header, init, from;
        const char *banks;
    } roms[] = {
        {8, 0, 0x4010, 0x4000, "0"},     {8, 0, 0x8010, 0x8000, "0"},      {16, 0, 0x4010, 0x4000, "01"},
        {16, 0, 0x8010, 0x8000, "01"},   {24, 0, 0x4010, 0x4000, "012"},   {32, 0, 0x4010, 0x4000, "0123"},
        {32, 0x4000, 0x4010, 0, "0123"}, {40, 0x4000, 0x4010, 0, "01234"}, {48, 0x4000, 0x4010, 0, "012345"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(roms); i++) {
        g_autoptr(GBytes) rom = tagged_rom(roms[i].kilobytes * KB, roms[i].header, roms[i].init, SHOW_CARTRIDGE STOP);
        for (TestBios bios = TEST_NO_BIOS; bios <= TEST_CBIOS; bios++) {
            g_autoptr(TestMachine) msx = test_msx_new(rom, bios, 60);
            cr_assert_eq(msx->ops->cpu(msx).pc, roms[i].init);
            test_run_frames(msx, 1, "");
            assert_banks(msx, roms[i].from, roms[i].banks);
        }
    }
}

#define UNPADDED_START " org $4000\n db 'AB'\n dw $4010\n ds 12\n"

Test(msx_cartridge, an_unpadded_rom_runs_with_a_warning_and_ff_after_its_end)
{
    g_autoptr(GBytes) rom =
        test_pasmo(UNPADDED_START " ld hl,(last)\n ld ($C000),hl\nwait: ei\n halt\n jr wait\nlast: db $5A\n");
    g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_CBIOS, 60);
    test_assert_contains(msx->ops->frame(msx).warning, "has 27 bytes");
    test_assert_contains(msx->ops->frame(msx).warning, "pad it to 8192 bytes");
    HkMachineFrame frame = test_run_frames(msx, 5, "");
    cr_assert(!frame.fault && !frame.warning);
    test_assert_memory(msx, RESULTS, "5A FF");
}

Test(msx_cartridge, a_program_that_goes_past_the_end_of_its_file_is_cut_off)
{
    static const char *const cases[][2] = {
        {UNPADDED_START " nop\n nop\n", "cut off: it ends at $4011, but the program has gone to $4012"},
        {UNPADDED_START " call $5000\n", "cut off: it ends at $4012, but the program has gone to $5000"},
        {UNPADDED_START " jp $6010\n", "cut off: it ends at $4012, but the program has gone to $6010"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) rom = test_pasmo(cases[i][0]);
        for (TestBios bios = TEST_NO_BIOS; bios <= TEST_CBIOS; bios++) {
            g_autoptr(TestMachine) msx = test_msx_new(rom, bios, 60);
            const char *fault = test_run_frames(msx, 1, "").fault;
            cr_assert_not_null(fault, "%s", cases[i][0]);
            test_assert_contains(fault, cases[i][1]);
        }
    }
}

/* The code moves itself to RAM, so that it can switch the window it came from. */
static GBytes *switching_rom(const char *stores)
{
    g_autofree char *code =
        g_strconcat(" org $4010\n" SHOW_CARTRIDGE " ld hl,body\n ld de,$C100\n ld bc,99\n ldir\n"
                    " jp $C100\nput macro address,bank\n ld a,bank\n ld (address),a\n endm\nbody:\n",
                    stores, STOP, NULL);
    return tagged_rom(128 * KB, 0, 0x4010, code);
}

static const struct {
    const char *name, *at_reset, *usual_stores, *after, *edge_stores, *after_edges;
} mappers[] = {
    {"ascii8", "0000", "put $6000,4\nput $6800,5\nput $7000,6\nput $7800,7\n", "4567",
     "put $67FF,9\nput $6FFF,10\nput $77FF,11\nput $7FFF,28\nput $5FFF,1\nput $8000,1\n", "9ABC"},
    {"ascii16", "0101", "put $6000,2\nput $7000,3\n", "4567", "put $67FF,5\nput $77FF,14\nput $6800,1\nput $7800,1\n",
     "ABCD"},
    {"konami", "0123", "put $6000,5\nput $8000,6\nput $A000,7\n", "0567",
     "put $5000,9\nput $7FFF,10\nput $9FFF,11\nput $BFFF,28\n", "0ABC"},
    {"konami-scc", "0123", "put $5000,4\nput $7000,5\nput $9000,6\nput $B000,7\n", "4567",
     "put $57FF,9\nput $77FF,10\nput $97FF,11\nput $B7FF,28\nput $5800,1\nput $6000,1\n", "9ABC"},
};

static void check_switching(const char *stores, const char *chosen, const char *expected)
{
    char message[HK_MESSAGE_SIZE];
    g_autoptr(GBytes) rom = switching_rom(stores);
    g_autoptr(TestMachine) msx = test_machine_try(rom, (HkMachineConfig){HK_MACHINE_MSX, .mapper = chosen}, message);
    cr_assert_not_null(msx, "%s", message);
    test_run_frames(msx, 1, "");
    assert_banks(msx, 0x4000, expected);
}

Test(msx_cartridge, a_mapper_is_guessed_from_the_stores_in_the_code)
{
    for (size_t i = 0; i < G_N_ELEMENTS(mappers); i++)
        check_switching(mappers[i].usual_stores, NULL, mappers[i].after);
}

Test(msx_cartridge, a_chosen_mapper_starts_and_switches_as_its_board_does)
{
    for (size_t i = 0; i < G_N_ELEMENTS(mappers); i++) {
        check_switching("", mappers[i].name, mappers[i].at_reset);
        check_switching(mappers[i].edge_stores, mappers[i].name, mappers[i].after_edges);
    }
}

Test(msx_cartridge, snapshots_and_reset_restore_the_banks_and_a_poke_switches_none)
{
    g_autoptr(GBytes) rom = switching_rom(mappers[0].usual_stores);
    g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_NO_BIOS, 60);
    test_run_frames(msx, 1, "");
    g_autofree void *state = g_malloc(msx->state_size);
    msx->ops->save(msx, state);
    msx->ops->reset(msx);
    assert_banks(msx, 0x4000, "00");
    msx->ops->load(msx, state);
    msx->ops->poke(msx, 0x7000, 1);
    assert_banks(msx, 0x4000, "4567");
}

Test(msx_cartridge, what_cannot_run_is_refused_by_name)
{
#define START(text) text, sizeof(text) - 1
#define HEADER "AB\x10\x40\0\0\0\0\0\0\0\0\0\0\0\0"
    static const struct {
        const char *start;
        size_t start_size, size;
        const char *mapper, *expected;
    } files[] = {
        {START(""), 0, NULL, "empty"},
        {START("A"), 1, NULL, "not an MSX cartridge"},
        {START("AB"), 2, NULL, "cut off: it has 2 bytes"},
        {START(HEADER), 16, NULL, "cut off: it ends at $400F"},
        {START(HEADER), 100000, NULL, "cut off: it has 100000 bytes"},
        {START(HEADER), 10000, "ascii8", "pad it to 16384 bytes"},
        {START(HEADER "ROM_KON4"), 10000, NULL, "pad it to 16384 bytes"},
        {START("AB\x10\x60"), 8 * KB, NULL, "cut off: it ends at $5FFF"},
        {START("AB\x10\xC0"), 16 * KB, NULL, "$C010, is in RAM"},
        {START("AB\0\0\0\0\0\0\x10\x80"), 16 * KB, NULL, "BASIC program"},
        {START("hello"), 16 * KB, NULL, "no \"AB\" header"},
        {START("\xEB\xFE\x90"), 720 * KB, NULL, "disk image"},
        {START("\x1F\xA6\xDE\xBA\xCC\x13\x7D\x74"), 5000, NULL, "tape image"},
        {START("\xFE\x00\x90"), 5000, NULL, "BLOAD"},
        {START("NES\x1A"), 24592, NULL, "NES ROM"},
        {START(HEADER "ROM_NEO8"), 256 * KB, NULL, "NEO-8 mapper is not supported"},
        {START(HEADER "ASCII16X"), 256 * KB, NULL, "ASCII16-X mapper is not supported"},
        {START(HEADER), 128 * KB, NULL, "cannot tell which mapper"},
        {START(HEADER), 128 * KB, "r-type", "r-type mapper is not supported"},
        {START(HEADER), 128 * KB, "plain", "reaches only 64 KB"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        char *data = g_malloc0(MAX(files[i].size, 1));
        memcpy(data, files[i].start, files[i].start_size);
        g_autoptr(GBytes) rom = g_bytes_new_take(data, files[i].size);
        char message[HK_MESSAGE_SIZE];
        cr_assert_null(test_machine_try(rom, (HkMachineConfig){HK_MACHINE_MSX, .mapper = files[i].mapper}, message));
        test_assert_contains(message, files[i].expected);
    }
}

Test(msx_cartridge, a_file_that_is_no_msx1_bios_is_refused)
{
    static uint8_t bios[32 * KB];
    static const struct {
        size_t size;
        uint8_t generation;
        const char *expected;
    } cases[] = {
        {1000, 0, "has 1000 bytes"}, {sizeof bios, 1, "MSX2"}, {sizeof bios, 0, "did not start the cartridge"}};
    g_autoptr(GBytes) rom = test_cartridge(STOP);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        char message[HK_MESSAGE_SIZE];
        bios[0] = 0x76;
        bios[0x2D] = cases[i].generation;
        HkMachineConfig config = {HK_MACHINE_MSX, .bios = bios, .bios_size = cases[i].size};
        cr_assert_null(test_machine_try(rom, config, message));
        test_assert_contains(message, cases[i].expected);
    }
}
