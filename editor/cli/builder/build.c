/* `hitkit build`: makes the ROM of a game that `hitkit new` began. */
#include "editor/cli/command.h"

#include "editor/cli/builder/starter.h"
#include "sdk/text/text.h"

#include <errno.h>
#include <glib/gstdio.h>

extern const HkCommand hk_command_export;

static void clear_built(HkBuilt *built)
{
    g_clear_pointer(&built->rom, g_bytes_unref);
    g_clear_pointer(&built->symbols, g_bytes_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkBuilt, clear_built)

static bool export_all(const HkStarter *starter, GError **error)
{
    if (g_mkdir_with_parents("build", 0777) != 0)
        return hk_fail(error, "build: cannot make the folder: %s", g_strerror(errno));
    g_auto(GStrv) exports = g_strsplit(starter->exports, "\n", -1);
    for (char **options = exports; *options; options++) {
        g_autofree char *line = g_strconcat("export game.hitkit ", *options, NULL);
        g_auto(GStrv) words = g_strsplit(line, " ", -1);
        if (!hk_command_export.run(&hk_command_export, (int)g_strv_length(words), words, error))
            return false;
    }
    return true;
}

static bool write_bytes(const char *path, GBytes *bytes, GError **error)
{
    return hk_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    gboolean external = false;
    const GOptionEntry entries[] = {
        {"external", 0, 0, G_OPTION_ARG_NONE, &external, "Assemble with ca65 and ld65, or with pasmo", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 0, 1, error);
    if (!arguments)
        return false;
    const char *folder = arguments[0] ? arguments[0] : ".";
    if (g_chdir(folder) != 0)
        return hk_fail(error, "%s: cannot enter the folder: %s", folder, g_strerror(errno));
    const HkStarter *starter = hk_starter_here();
    if (!starter)
        return hk_fail(error,
                       "%s: this is not a folder that \"hitkit new\" made. It needs game.hitkit with main.asm, "
                       "main.s and nrom.cfg, main.c and nrom.cfg, or main.c and bios.h.",
                       folder);

    g_auto(HkBuilt) built = {0};
    bool (*make)(const HkStarter *, HkBuilt *, GError **) =
        external || starter->compile ? hk_starter_run_toolchain : hk_starter_assemble;
    /* The symbols go first, since a play window loads both again when it sees the ROM change. */
    if (!export_all(starter, error) || !make(starter, &built, error) ||
        !write_bytes(starter->symbols, built.symbols, error) || !write_bytes(starter->rom, built.rom, error))
        return false;
    g_autofree char *rom = g_build_filename(arguments[0] ? folder : "", starter->rom, NULL), *shown = hk_printable(rom);
    g_print("Wrote %s\n", shown);
    return true;
}

const HkCommand hk_command_build = {
    .name = "build",
    .arguments = "[DIR]",
    .summary = "Make the ROM of a game that \"hitkit new\" began",
    .details =
        "A game in assembly needs nothing else. hitkit's own assemblers have no .proc, .scope, .enum or .struct,\n"
        "and no segment that is copied to RAM: for those, install cc65 or pasmo and give --external.\n"
        "A game in C needs cc65 or SDCC on PATH. The Makefile is not read.",
    .example = "hitkit build diver\nhitkit play diver/game.nes",
    .run = run,
};
