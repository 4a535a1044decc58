/* Random programs on every board: they cannot hurt the host, and how they are run makes no difference. */
#include "cores/machines/nes/console.h"
#include "tests/support/nes_cartridge.h"

#include <string.h>

TestSuite(nes_wild, .timeout = 300);

enum { BANK = 8192, FRAMES = 8, PROGRAMS = 56 };

static const int mappers[] = {0, 1, 2, 3, 4, 7, 30, 4};

/* The handlers leave the main program's X in RAM, so an interrupt that is a cycle late soon shows. */
static const char handlers[] = "jmp $E200\n"
                               "irq: sta $E000\n sta $E001\n bit $4015\n"
                               "nmi: pha\n txa\n adc 1\n sta 1\n pla\n rti";

static uint16_t random_register(GRand *random)
{
    static const uint16_t favourites[] = {0x2000, 0x2001, 0x2002, 0x2002, 0x2007,
                                          0x4014, 0x4015, 0xC000, 0xC001, 0xE001};
    switch (g_rand_int_range(random, 0, 4)) {
    case 0: return 0x2000 + g_rand_int_range(random, 0, 8);
    case 1: return 0x4000 + g_rand_int_range(random, 0, 0x18);
    case 2: return g_rand_int_range(random, 0x6000, 0x10000);
    default: return favourites[g_rand_int_range(random, 0, G_N_ELEMENTS(favourites))];
    }
}

/* One write, read, delay or wait on $2002. What is read is summed into RAM. */
static void add_action(GByteArray *code, GRand *random)
{
    uint16_t address = random_register(random);
    uint8_t low = address & 0xFF, high = address >> 8, value = g_rand_int(random);
    if (address == 0xC000)
        value %= 32;
    const uint8_t actions[][14] = {
        {5, 0xA9, value, 0x8D, low, high},
        {5, 0xA9, value, 0x8D, low, high},
        {7, 0xAD, low, high, 0x65, 0, 0x85, 0},
        {7, 0x58, 0xA2, value, 0xCA, 0xD0, 0xFD, 0x78},
        {12, 0xA2, value, 0xAD, 0x02, 0x20, 0x65, 0, 0x85, 0, 0xCA, 0xD0, 0xF6},
    };
    const uint8_t *action = actions[g_rand_int_range(random, 0, G_N_ELEMENTS(actions))];
    g_byte_array_append(code, action + 1, action[0]);
}

/* Random bytes throughout, but for a program that works the registers, unless `pure_noise`. */
static GByteArray *wild_rom(const GByteArray *model, unsigned seed, bool pure_noise)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    GByteArray *rom = g_byte_array_append(g_byte_array_new(), model->data, model->len);
    int mapper = mappers[seed % G_N_ELEMENTS(mappers)];
    rom->data[5] = seed % 3 != 0;
    rom->data[6] = mapper << 4 | (g_rand_int(random) & 0x0B);
    rom->data[7] = mapper & 0xF0;
    rom->data[9] = seed % 5 == 0;
    for (guint i = TEST_NES_HEADER; i < rom->len; i++) {
        uint8_t byte = g_rand_int(random);
        /* Most programs are spared the jams, or they would not get far. */
        if (pure_noise || i >= TEST_NES_HEADER + 4 * BANK || (i - TEST_NES_HEADER) % BANK < 0x100)
            rom->data[i] = byte % 16 == 2 && seed % 4 ? 0xEA : byte;
    }
    if (pure_noise)
        return rom;

    g_autoptr(GByteArray) code = g_byte_array_new();
    while (code->len < 0x1000)
        add_action(code, random);
    g_byte_array_append(code, (uint8_t[]){0x4C, 0x00, 0xE2}, 3);
    for (int bank = 0; bank < 4; bank++)
        memcpy(rom->data + TEST_NES_HEADER + bank * BANK + 0x200, code->data, code->len);
    return rom;
}

/* A digest of all that the frames produce. */
static char *run_digest(HkMachine *nes, int frames, HkWatch *watch)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    for (int i = 0; i < frames; i++) {
        nes->ops->run_frame(nes, &(HkInput){.pads = {i * 37, i * 59}}, watch);
        HkMachineFrame frame = nes->ops->frame(nes);
        double expected_samples = HK_SAMPLE_RATE / frame.frames_per_second;
        cr_assert(frame.sample_count > expected_samples * 0.7 && frame.sample_count < expected_samples * 1.1);
        uint64_t facts[] = {nes->ops->cpu(nes).cycles, nes->ops->cpu(nes).pc, test_nes_peek(nes, 0),
                            test_nes_peek(nes, 1),     frame.hardware_hit,    frame.sprite_overflow};
        g_checksum_update(sum, (const guchar *)facts, sizeof facts);
        g_checksum_update(sum, frame.pixels, HK_PICTURE_WIDTH * frame.height);
        g_checksum_update(sum, (const guchar *)frame.samples, (gssize)(frame.sample_count * sizeof *frame.samples));
    }
    return g_strdup(g_checksum_get_string(sum));
}

static void for_each_program(void (*check)(const GByteArray *rom, unsigned seed))
{
    g_autoptr(GByteArray) model = test_nes_rom((TestCartridge){.chr_kb = 8, .code = handlers});
    for (unsigned seed = 0; seed < PROGRAMS; seed++) {
        g_autoptr(GByteArray) rom = wild_rom(model, seed, seed >= PROGRAMS - 16);
        check(rom, seed);
    }
}

static void check_resuming(const GByteArray *rom, unsigned seed)
{
    g_autoptr(TestNes) first = test_nes_new(rom->data, rom->len, 0);
    g_autoptr(TestNes) second = test_nes_new(rom->data, rom->len, 0);
    g_autofree char *start = run_digest(first, 3, NULL);
    g_autofree char *same_start = run_digest(second, 3, NULL);
    cr_assert_str_eq(start, same_start, "program %u", seed);

    if (seed % 7 == 0)
        first->ops->reset(first);
    g_autofree void *snapshot = g_malloc(first->state_size);
    first->ops->save(first, snapshot);
    g_autofree char *went_on = run_digest(first, 3, NULL);
    test_nes_run(second, 2, 0xFF);
    second->ops->load(second, snapshot);
    g_autofree char *resumed = run_digest(second, 3, NULL);
    cr_assert_str_eq(went_on, resumed, "program %u", seed);
    cr_assert_str_neq(went_on, start);
}

Test(nes_wild, a_second_run_and_a_run_from_a_snapshot_give_the_same_pictures_and_sound)
{
    for_each_program(check_resuming);
}

static void catch_up(void *user, const HkMachine *machine, HkCpuState cpu)
{
    hk_nes_catch_up(user);
    machine->ops->peek(machine, 0x2000 + cpu.cycles % 8);
    machine->ops->peek(machine, 0x4015 + cpu.cycles % 3);
}

static void check_catching_up(const GByteArray *rom, unsigned seed)
{
    g_autoptr(TestNes) lazy = test_nes_new(rom->data, rom->len, 0);
    g_autoptr(TestNes) eager = test_nes_new(rom->data, rom->len, 0);
    g_autofree HkWatch *watch = g_new(HkWatch, 1);
    memset(watch->marks, 1, sizeof watch->marks);
    watch->reached = catch_up;
    watch->user = eager;
    g_autofree char *left_behind = run_digest(lazy, FRAMES, NULL);
    g_autofree char *kept_up = run_digest(eager, FRAMES, watch);
    cr_expect_str_eq(left_behind, kept_up, "program %u", seed);
}

Test(nes_wild, catching_up_and_peeking_at_every_instruction_changes_nothing)
{
    for_each_program(check_catching_up);
}

Test(nes_wild, a_random_header_is_refused_with_a_reason_or_runs)
{
    g_autoptr(GByteArray) rom =
        test_nes_rom((TestCartridge){.prg_kb = 64, .chr_kb = 32, .code = "sta $8000\n sta $6000"});
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    int ran = 0, refused = 0;
    for (int i = 0; i < 4000; i++) {
        for (int at = 4; at < TEST_NES_HEADER; at++)
            rom->data[at] = g_rand_int_range(random, 0, g_rand_boolean(random) ? 256 : at < 6 ? 3 : 1);
        if (i % 2)
            rom->data[7] = 0x08;
        char message[HK_MESSAGE_SIZE] = "";
        HkMachine *nes = hk_machine_new(&(HkMachineConfig){.rom = rom->data, .rom_size = rom->len}, message);
        refused += !nes && message[0];
        ran += nes != NULL;
        if (nes) {
            test_nes_poke(nes, 0x2001, 0x1E);
            test_nes_run(nes, 1, 0);
            test_nes_free(nes);
        }
    }
    cr_assert(ran > 100 && refused > 100 && ran + refused == 4000, "%d ran, %d refused", ran, refused);
}
