/* Other people's cartridges, played with the same keys here and in openMSX. They come from HITKIT_TEST_ROMS. */
#include "tests/support/nes_rig.h"
#include "tests/support/openmsx.h"
#include "tests/support/z80_rig.h"

TestSuite(msx_games, .timeout = 1000);

typedef struct {
    int frames;
    const char *keys;
} Step;

/* Compares the picture after each step. */
static void play(const char *relative, const char *openmsx_mapper, const Step *steps, int count)
{
    g_autofree char *path = test_outside_path(relative);
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, NULL);
    cr_assert_not_null(file, "cannot read %s", path);
    g_autoptr(GBytes) rom = g_mapped_file_get_bytes(file);

    g_autoptr(GString) script = g_string_new(NULL);
    for (int i = 0; i < count; i++) {
        g_string_append_printf(script, "hold %s; wait %d; shot step%d; release %s\n", steps[i].keys, steps[i].frames, i,
                               steps[i].keys);
    }
    g_free(openmsx_run((OpenMsx){.rom = path, .mapper = openmsx_mapper, .pictures = true}, script->str));

    g_autoptr(TestMachine) msx = test_msx_new(rom, TEST_CBIOS_WITH_LOGO, 60);
    g_autofree uint8_t *first = openmsx_picture("step0");
    bool changed = false;
    for (int i = 0; i < count; i++) {
        HkMachineFrame frame = test_run_frames(msx, steps[i].frames, steps[i].keys);
        cr_assert_null(frame.fault, "%s: %s", relative, frame.fault);
        g_autofree char *name = g_strdup_printf("step%d", i);
        openmsx_assert_picture(name, frame.pixels);
        g_autofree uint8_t *picture = openmsx_picture(name);
        changed |= memcmp(first, picture, OPENMSX_WIDTH * OPENMSX_HEIGHT) != 0;
    }
    cr_assert(changed, "%s showed one picture throughout", relative);
}

Test(msx_games, corridor_runner_plays_as_in_openmsx)
{
    static const Step steps[] = {{200, ""},     {10, "SPACE"}, {120, ""},     {10, "SPACE"}, {300, ""},
                                 {20, "RIGHT"}, {40, "SPACE"}, {30, ""},      {25, "LEFT"},  {60, "SPACE"},
                                 {45, ""},      {300, ""},     {30, "SPACE"}, {600, ""}};
    play("msx-CorridorRunner/dist/c-runner.rom", NULL, steps, G_N_ELEMENTS(steps));
}

Test(msx_games, snake_plays_as_in_openmsx)
{
    static const Step steps[] = {{100, ""},    {10, "SPACE"}, {100, ""},     {10, "SPACE"}, {60, ""}, {30, "UP"},
                                 {30, "LEFT"}, {30, "DOWN"},  {30, "RIGHT"}, {200, ""},     {200, ""}};
    play("msx-msxlib/games/examples/02snake/snake.rom", NULL, steps, G_N_ELEMENTS(steps));
}

Test(msx_games, games_of_16_48_and_128_kb_play_as_in_openmsx)
{
    static const char *const games[] = {
        "pacific/pacific.rom",
        "msx-digitalinvader/dist/dgtl-inv.rom",
        "msx-stevedore/dist/main/Stevedore (2020) (theNestruo & Wonder) [v1.2].rom",
        "scroll_8_ways/rom/Scrll8way.rom",
        "scroll_8_ways/rom/Scrll8way128.rom",
    };
    static const Step steps[] = {{120, ""}, {10, "SPACE"}, {150, ""},    {10, "SPACE"},
                                 {150, ""}, {40, "RIGHT"}, {30, "DOWN"}, {90, ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(games); i++)
        play(games[i], NULL, steps, G_N_ELEMENTS(steps));
}

/* We guess each mapper; openMSX is told. The sample shows a bank's bytes, and the cursor keys change the bank. */
Test(msx_games, the_msxgl_samples_switch_banks_as_in_openmsx)
{
    static const char *const samples[][2] = {
        {"ASCII8_128K", "ASCII8"},
        {"ASCII16_128K", "ASCII16"},
        {"KONAMI_128K", "Konami"},
        {"KONAMI_SCC_128K", "KonamiSCC"},
        {"8K", NULL},
        {"16K_P2", NULL},
        {"32K", NULL},
        {"48K_ISR", NULL},
    };
    static const Step steps[] = {{60, ""}, {6, "DOWN"}, {30, ""}, {6, "DOWN"}, {30, ""}, {6, "RIGHT"}, {31, ""}};
    for (size_t i = 0; i < G_N_ELEMENTS(samples); i++) {
        g_autofree char *path = g_strdup_printf("MSXgl/projects/targets/emul/rom/s_target_ROM_%s.rom", samples[i][0]);
        play(path, samples[i][1], steps, G_N_ELEMENTS(steps));
    }
}
