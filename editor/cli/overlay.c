#include "editor/cli/command.h"

#include "editor/debugger/emulators/emulators.h"
#include "editor/edit/overwrite.h"
#include "sdk/text/text.h"

#include <stdio.h>
#include <string.h>

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(HkGameOptions) options = {0};
    g_autofree char *word = NULL, *output = NULL;
    gboolean force = false;
    const GOptionEntry entries[] = {
        {"emulator", 0, 0, G_OPTION_ARG_STRING, &word, "fceux, mesen or openmsx", "NAME"},
        {"project", 0, 0, G_OPTION_ARG_FILENAME, &options.project, "The project (default: beside the ROM)", "FILE"},
        {"symbols", 0, 0, G_OPTION_ARG_FILENAME, &options.symbols, "The symbol file (default: beside the ROM)", "FILE"},
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "Write here, not to standard output", "FILE"},
        HK_FORCE_OPTION(&force),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    int emulator = HK_UNSET;
    if (!arguments || !hk_command_choose("emulator", word, hk_emulator_words, &emulator, error))
        return false;
    if (emulator == HK_UNSET)
        return hk_fail_usage(error, "choose --emulator fceux, mesen or openmsx");

    options.bios = g_strdup("none");
    g_autoptr(HkGame) game = hk_game_load(arguments[0], &options, error);
    if (!game)
        return false;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *script = hk_emulator_script(game, (HkEmulator)emulator, warnings, error);
    g_autoptr(GBytes) bytes = script ? g_bytes_new(script, strlen(script)) : NULL;
    bool done =
        script && (!output || g_str_equal(output, "-") ? fputs(script, stdout) >= 0
                                                       : hk_game_may_write(game, output, force, error) &&
                                                             hk_write_output(output, bytes, force, warnings, error));
    hk_command_print_warnings(arguments[0], game->warnings);
    hk_command_print_warnings(arguments[0], warnings);
    return done;
}

const HkCommand hk_command_overlay = {
    .name = "overlay",
    .arguments = "ROM --emulator NAME",
    .summary = "Write a script that draws a game's boxes in FCEUX, Mesen 2 or openMSX",
    .details = "The script holds the addresses of this build, so write it again when the ROM or the project changes.",
    .example = "hitkit overlay game.nes --emulator fceux -o boxes.lua",
    .run = run,
};
