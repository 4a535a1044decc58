/* Programs that run wild, on the MSX and the Einstein: each frame must end, and a run must be repeatable. */
#include "tests/support/z80_rig.h"

TestSuite(wild_z80, .timeout = 600);

enum { PROGRAMS = 60, FRAMES = 12, LONGEST_INSTRUCTION = 30 };

static const char *const mappers[] = {"plain", "ascii8", "ascii16", "konami", "konami-scc"};

/* Random bytes seldom touch a port, so most of these are writes to the chips. Every fourth program is left raw. */
static GBytes *wild_program(int seed, HkMachineKind kind)
{
    static const uint8_t ports[2][5] = {{0x98, 0x99, 0xA0, 0xA1, 0xAA}, {0x08, 0x09, 0x02, 0x03, 0x38}};
    enum { SIZE = 0x6000, LOOP = 0x1000 };
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    bool msx = kind == HK_MACHINE_MSX;
    uint8_t *code = g_malloc(SIZE);
    for (int i = 0; i < SIZE; i++)
        code[i] = g_rand_int(random);
    for (int i = 16; seed % 4 && i < LOOP; i += 4) {
        uint8_t port = ports[!msx][code[i] % 5];
        /* Keep clear of what would stop the program as one for the MSX2. */
        uint8_t value = port == 0x99 && (code[i + 1] == 0x80 || code[i + 1] == 0xAE) ? 0x81 : code[i + 1];
        memcpy(code + i, (uint8_t[]){0x3E, value, code[i + 2] < 32 ? 0xDB : 0xD3, port}, 4);
    }
    const uint8_t jump_to_start[] = {0xC3, 0x10, msx ? 0x40 : 0x01};
    memcpy(code + LOOP, jump_to_start, sizeof jump_to_start);
    if (msx)
        memcpy(code, (uint8_t[]){'A', 'B', 0x10, 0x40}, 4);
    else
        memcpy(code, jump_to_start, sizeof jump_to_start);
    return g_bytes_new_take(code, SIZE);
}

static HkMachine *start(GBytes *program, int seed, HkMachineKind kind)
{
    if (kind == HK_MACHINE_EINSTEIN)
        return test_einstein_new(program);
    if (seed % 8 < 2)
        return test_msx_new(program, TEST_CBIOS, 60);
    char message[HK_MESSAGE_SIZE];
    HkMachineConfig config = {kind, .hertz = seed % 2 ? 50 : 60, .mapper = mappers[seed % G_N_ELEMENTS(mappers)]};
    HkMachine *msx = test_machine_try(program, config, message);
    cr_assert_not_null(msx, "%s", message);
    return msx;
}

/* Runs a frame on each, and compares all that they make. Returns whether there was any sound. */
static bool run_alike(HkMachine *first, HkMachine *second, int seed)
{
    uint64_t before = first->ops->cpu(first).cycles;
    HkMachineFrame a = test_run_frames(first, 1, "W");
    HkMachineFrame b = test_run_frames(second, 1, "W");
    HkHardwareSprite sprites[HK_MAX_HARDWARE_SPRITES];
    bool same = memcmp(a.pixels, b.pixels, HK_PICTURE_WIDTH * a.height) == 0 && a.sample_count == b.sample_count &&
                memcmp(a.samples, b.samples, a.sample_count * sizeof *a.samples) == 0 && a.border == b.border &&
                a.hardware_hit == b.hardware_hit && g_strcmp0(a.warning, b.warning) == 0 &&
                g_strcmp0(a.fault, b.fault) == 0 &&
                first->ops->sprites(first, sprites) == second->ops->sprites(second, sprites);
    cr_assert(same, "program %d", seed);
    cr_assert_leq(first->ops->cpu(first).cycles - before, 79747 + LONGEST_INSTRUCTION, "program %d", seed);
    return a.sample_count && a.samples[a.sample_count / 2] != 0;
}

static void check_programs(HkMachineKind kind)
{
    int sounding = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
        g_autoptr(GBytes) program = wild_program(seed, kind);
        g_autoptr(TestMachine) first = start(program, seed, kind);
        g_autoptr(TestMachine) second = start(program, seed, kind);
        g_autofree void *state = g_malloc(first->state_size);
        for (int frame = 0; frame < FRAMES; frame++) {
            if (frame == FRAMES / 2)
                first->ops->reset(first);
            /* The second goes off on its own, and then resumes from the first's snapshot. */
            if (frame % 3 == 0 && (frame > 0 || seed % 2)) {
                test_run_frames(second, 2, "SPACE");
                first->ops->save(first, state);
                second->ops->load(second, state);
            }
            sounding += run_alike(first, second, seed);
        }
    }
    cr_assert_gt(sounding, PROGRAMS * FRAMES / 4, "too few frames had sound for this to prove much");
}

Test(wild_z80, the_msx_repeats_itself_from_the_start_and_from_any_snapshot)
{
    check_programs(HK_MACHINE_MSX);
}

Test(wild_z80, the_einstein_repeats_itself_from_the_start_and_from_any_snapshot)
{
    check_programs(HK_MACHINE_EINSTEIN);
}
