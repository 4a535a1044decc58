#include "tests/install/template_game.h"

#include "cores/machines/machine.h"
#include "editor/debugger/game/symbols.h"
#include "tests/support/nestopia.h"
#include "tests/support/openmsx.h"

/* The submarine starts at x=40 and moves 2 a frame. Its box ends at column 14 and the pearl's starts at x=128, so they
 * meet after 37 frames. The next pearl is at x=219, which takes 83. */
enum { START_UP_FRAMES = 40, TOO_FEW_FRAMES = 34, ENOUGH_FRAMES = 42 };

static int steer_in_nestopia(const char *rom, int frames, int address)
{
    if (!nestopia_installed())
        test_skip_or_fail("Nestopia");
    g_autoptr(Nestopia) nestopia = nestopia_open(rom);
    cr_assert_not_null(nestopia, "Nestopia refuses %s", rom);
    cr_assert_lt(address, NESTOPIA_RAM_SIZE);
    nestopia_run(nestopia, START_UP_FRAMES);
    nestopia_set_pad(nestopia, 0, HK_PAD_RIGHT);
    nestopia_run(nestopia, frames);
    return nestopia_ram(nestopia)[address];
}

static int steer_in_openmsx(const char *rom, int frames, int address)
{
    g_autofree char *script =
        g_strdup_printf("wait %d; hold RIGHT; wait %d; print %d", START_UP_FRAMES, frames, address);
    g_autofree char *output = openmsx_run((OpenMsx){.rom = rom}, script);
    cr_assert(g_ascii_isxdigit(*output), "openMSX printed \"%s\"", output);
    return (int)g_ascii_strtoll(output, NULL, 16);
}

const TemplateGame template_games[TEMPLATE_COUNT] = {
    {"nes-asm", "game.nes", "game.lbl", steer_in_nestopia},
    {"nes-c", "game.nes", "game.lbl", steer_in_nestopia},
    {"msx-asm", "game.rom", "game.sym", steer_in_openmsx},
    {"msx-c", "game.rom", "game.noi", steer_in_openmsx},
};

const TemplateGame template_platformers[PLATFORMER_COUNT] = {
    {"nes-platformer", "game.nes", "game.lbl", steer_in_nestopia},
    {"msx-platformer", "game.rom", "game.noi", steer_in_openmsx},
};

void template_need_tools(void)
{
    static const char *const tools[] = {"make", "cl65", "pasmo", "sdcc"};
    for (size_t i = 0; i < G_N_ELEMENTS(tools); i++)
        test_need_program(tools[i]);
}

static void assert_scores_between(const TemplateGame *game, const char *folder, int too_few, int enough)
{
    g_autofree char *rom = g_build_filename(test_scratch(), folder, game->rom, NULL);
    g_autofree char *path = g_build_filename(test_scratch(), folder, game->symbols, NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(HkSymbols) symbols = hk_symbols_load(path, &error);
    cr_assert_not_null(symbols, "%s", error->message);
    uint16_t score = 0;
    cr_assert(hk_symbols_find(symbols, "score", &score), "%s lacks the score", path);
    cr_assert_eq(game->steer_right(rom, too_few, score), 0, "%s scores too soon", game->name);
    cr_assert_eq(game->steer_right(rom, enough, score), 1, "%s does not score", game->name);
}

void template_assert_hit_elsewhere(const TemplateGame *game, const char *folder)
{
    assert_scores_between(game, folder, TOO_FEW_FRAMES, ENOUGH_FRAMES);
}

/* The robot's box ends at column 19 and the coin's starts at 96. That is 77 pixels, which take 54 frames. */
void template_assert_coin_elsewhere(const TemplateGame *game, const char *folder)
{
    assert_scores_between(game, folder, 51, 58);
}
