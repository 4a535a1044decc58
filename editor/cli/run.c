#include "editor/cli/run.h"

#include "editor/cli/command.h"
#include "editor/debugger/script/script.h"
#include "sdk/text/text.h"

static HkScript *load_script(const char *path, const HkSymbols *symbols, GError **error)
{
    g_autoptr(GBytes) text = hk_read_file(path, error);
    const char *name = g_str_equal(path, "-") ? "<stdin>" : path;
    return text ? hk_script_parse(g_bytes_get_data(text, NULL), g_bytes_get_size(text), name, symbols, error) : NULL;
}

bool hk_command_play_script(const HkScriptedRun *run, HkGameOptions *options, GError **error)
{
    const char *rom = run->rom;
    g_autoptr(HkGame) game = hk_game_load(rom, options, error);
    if (!game)
        return false;
    hk_command_print_warnings(rom, game->warnings);
    g_autoptr(HkScript) script = load_script(run->script, game->symbols, error);
    if (!script)
        return false;

    /* A script for another machine may name settings that this one cannot take: running it says so. */
    g_autoptr(HkGame) as_recorded =
        hk_script_suggest_options(script, options) ? hk_game_load(rom, options, NULL) : NULL;
    g_autoptr(HkSession) session = hk_session_new(as_recorded ? as_recorded : game, error);
    if (!session || !hk_script_check(script, game, run->force, error))
        return false;
    session->observer = run->observer;

    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    bool passed = hk_script_run(script, session, run->force, run->out, warnings, error);
    fflush(run->out);
    hk_command_print_warnings(rom, session->warnings);
    hk_command_print_warnings(rom, warnings);
    return passed;
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(HkGameOptions) options = {0};
    g_autofree char *script = NULL;
    gboolean force = false;
    const GOptionEntry own[] = {
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &script, "The commands to run; - is standard input", "FILE"},
        HK_FORCE_OPTION(&force),
        G_OPTION_ENTRY_NULL,
    };
    g_autofree GOptionEntry *entries = hk_game_options_entries(&options, own);
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    if (!arguments)
        return false;
    if (!script)
        return hk_fail_usage(error, "name a script with --script FILE, or --script - for standard input");
    if (g_str_equal(arguments[0], "-"))
        return hk_fail_usage(error, "the ROM must be a file");
    return hk_command_play_script(&(HkScriptedRun){arguments[0], script, force, .out = stdout}, &options, error);
}

const HkCommand hk_command_run = {
    .name = "run",
    .arguments = "ROM --script FILE",
    .summary = "Run a ROM by a script, without a window",
    .details = "A script has one command on each line:\n"
               "  wait N                         Run N frames\n"
               "  hold KEY..., release KEY...    up down left right a b start select pad2:a key:SPACE\n"
               "  poke ADDR BYTE...              Write memory; an address may be symbol+offset\n"
               "  print ADDR [LEN]               Print memory in hex\n"
               "  expect ADDR OP VALUE           Fail unless it holds; OP is == != < <= > >=\n"
               "  expect hit|miss GROUP GROUP    The same for a hit in the last frame\n"
               "  expect touch|clear GROUP SIDE  The same for a side that its last move touched\n"
               "  expect agreement               Fail if the game has disagreed with the rule\n"
               "  until ADDR OP VALUE MAX        Run until it holds, and fail after MAX frames\n"
               "  until hit|miss GROUP GROUP MAX\n"
               "  until touch|clear GROUP SIDE MAX\n"
               "  reset                          Press reset\n"
               "  battery OFFSET BYTE...         Write the cartridge's saved game\n"
               "  screenshot FILE                Write a PNG\n"
               "  sound FILE, sound off          Write the sound from here on as a WAV\n"
               "  overlay LAYER..., overlay off  Choose what screenshots draw: boxes sprites map\n"
               "  cycles                         Print the cost of collision routines since it was last printed\n"
               "  log hits [FILE], log off       Write each hit as a line of JSON",
    .example = "printf 'wait 60\\nscreenshot title.png\\n' | hitkit run game.nes --script -",
    .run = run,
};
