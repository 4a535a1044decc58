/* The NES's speed beside Nestopia's, and its memory over an hour of play.
 *
 *   bench-nes speed|memory [ROM...]
 *
 * The public games under HITKIT_TEST_ROMS are added to the list. A ROM that does not exist is left out. The exit
 * status is 1 if ours is the slower on any ROM or its memory grows, and 77 if there was nothing to measure. */
#include "tests/bench/measure.h"
#include "tests/support/nestopia.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 30, ROUND_FRAMES = 100, SKIPPED = 77 };

static const char *const public_games[] = {
    "26_Full_Game/BUILD/full_game.nes",
    "nes-test-roms/nes15-1.0.0/nes15-NTSC.nes",
    "nes-test-roms/other/BladeBuster.nes",
};

/* Start now and then, to get past titles and endings, and otherwise a walk with both buttons. */
static uint8_t pad_at(int frame)
{
    static const uint8_t moves[] = {HK_PAD_RIGHT, HK_PAD_UP | HK_PAD_A, HK_PAD_LEFT, HK_PAD_DOWN | HK_PAD_B, HK_PAD_A};
    return frame % 300 / 5 == 12 ? HK_PAD_START : moves[frame / 20 % sizeof moves];
}

static HkMachine *open_ours(const char *path)
{
    g_autofree char *rom = NULL;
    size_t size = 0;
    char message[HK_MESSAGE_SIZE] = "cannot be read";
    HkMachine *nes = NULL;
    if (g_file_get_contents(path, &rom, &size, NULL))
        nes = hk_machine_new(&(HkMachineConfig){.kind = HK_MACHINE_NES, .rom = (uint8_t *)rom, .rom_size = size},
                             message);
    if (!nes) {
        fprintf(stderr, "%s: %s\n", path, message);
        exit(1);
    }
    return nes;
}

static void run_ours(HkMachine *nes, int first, int count)
{
    for (int frame = first; frame < first + count; frame++)
        nes->ops->run_frame(nes, &(HkInput){.pads = {pad_at(frame)}}, NULL);
}

/* The two take turns, so that both meet the same state of the host. */
static bool compare_speed(const char *path)
{
    g_autoptr(Nestopia) nestopia = nestopia_open(path);
    if (!nestopia) {
        fprintf(stderr, "%s: Nestopia's libretro core is missing, or will not run it\n", path);
        return false;
    }
    HkMachine *nes = open_ours(path);
    double ours = 0, theirs = 0;
    for (int first = 0; first < ROUNDS * ROUND_FRAMES; first += ROUND_FRAMES) {
        double start = bench_cpu_seconds();
        run_ours(nes, first, ROUND_FRAMES);
        double middle = bench_cpu_seconds();
        for (int frame = first; frame < first + ROUND_FRAMES; frame++) {
            nestopia_set_pad(nestopia, 0, pad_at(frame));
            nestopia_run(nestopia, 1);
        }
        ours += middle - start;
        theirs += bench_cpu_seconds() - middle;
    }
    nes->ops->destroy(nes);

    g_autofree char *name = g_path_get_basename(path);
    printf("%-18s hitkit %6.0f, Nestopia %6.0f frames per CPU second: %.2f times\n", name, ROUNDS * ROUND_FRAMES / ours,
           ROUNDS * ROUND_FRAMES / theirs, theirs / ours);
    return ours <= theirs;
}

static bool watch_memory(const char *path)
{
    HkMachine *nes = open_ours(path);
    g_autofree char *name = g_path_get_basename(path);
    bool holds = bench_memory_holds(nes, name, run_ours);
    nes->ops->destroy(nes);
    return holds;
}

int main(int argc, char **argv)
{
    if (argc < 2 || !(g_str_equal(argv[1], "speed") || g_str_equal(argv[1], "memory"))) {
        fprintf(stderr, "usage: bench-nes speed|memory [ROM...]\n");
        return 2;
    }
    g_autoptr(GPtrArray) roms = g_ptr_array_new_with_free_func(g_free);
    for (int i = 2; i < argc; i++)
        g_ptr_array_add(roms, g_strdup(argv[i]));
    const char *folder = g_getenv("HITKIT_TEST_ROMS");
    for (size_t i = 0; folder && i < G_N_ELEMENTS(public_games); i++)
        g_ptr_array_add(roms, g_build_filename(folder, public_games[i], NULL));

    bool measured = false, good = true;
    for (guint i = 0; i < roms->len; i++) {
        const char *path = roms->pdata[i];
        if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
            printf("%s is missing\n", path);
        } else if (g_str_equal(argv[1], "memory")) {
            return !watch_memory(path);
        } else {
            good &= compare_speed(path);
            measured = true;
        }
    }
    return measured ? !good : SKIPPED;
}
