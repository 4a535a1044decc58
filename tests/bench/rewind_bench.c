/* What the debugger's past costs: memory after ten minutes of play, and the time to step back. */
#include "editor/debugger/session/playback.h"
#include "tests/bench/measure.h"
#include "tests/target/debugger/games.h"

enum { FRAMES = 10 * 60 * 60, STEPS = 120, MOST_BYTES = 64 << 20 };

static void measure(const char *rom)
{
    g_autoptr(HkGame) game = load_game(rom);
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    size_t before = bench_heap_bytes(), peak = 0;
    g_autoptr(HkPlayback) playback = hk_playback_new(game, NULL);
    HkInput input = {0};

    double start = bench_cpu_seconds();
    for (int frame = 1; frame < FRAMES; frame++) {
        if (frame % 10 == 0) {
            input.pads[0] = input.keys[3] = (uint8_t)g_rand_int(random);
            peak = MAX(peak, bench_heap_bytes() - before);
        }
        hk_playback_play(playback, input);
    }
    double played = bench_cpu_seconds();
    for (int step = 1; step <= STEPS; step++)
        hk_playback_seek(playback, FRAMES - step);
    double stepped = bench_cpu_seconds();

    double seconds = (double)(FRAMES - hk_playback_first(playback)) / 60;
    printf("%s: %.0f s can be rewound, in at most %.1f MB; %.0f frames a CPU second; %.1f ms a step back\n",
           hk_machine_info(game->kind)->title, seconds, (double)peak / (1 << 20), FRAMES / (played - start),
           1000 * (stepped - played) / STEPS);
    cr_assert_geq(seconds, 60);
    cr_assert_leq(peak, MOST_BYTES);
}

Test(rewind, nes)
{
    build_nes_game(FAULT_NONE, 1);
    measure("game.nes");
}

Test(rewind, msx)
{
    build_msx_game();
    measure("game.rom");
}
