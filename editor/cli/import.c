#include "editor/cli/command.h"

#include "editor/edit/copies.h"
#include "sdk/import/merge.h"
#include "sdk/text/system.h"
#include "sdk/text/text.h"

#include <glib/gstdio.h>
#include <hitkit/import.h>

/* A file that is there but empty, as mktemp leaves one, holds nothing to keep. */
static HkProject *open_or_make(const char *path, GError **error)
{
    GStatBuf status;
    bool exists = g_stat(path, &status) == 0 && (S_ISDIR(status.st_mode) || status.st_size > 0);
    return exists ? hk_project_load(path, error) : hk_project_new();
}

static bool import(const char *path, const char *output, HkImportOptions *options, GError **error)
{
    g_autoptr(HkLock) lock G_GNUC_UNUSED = hk_lock(output);
    g_autoptr(HkProject) project = open_or_make(output, error);
    if (!project)
        return false;
    hk_import_options_recall(options, project, output, path);
    g_autoptr(HkImport) file = hk_import_load(path, options, error);
    bool unsure = false;
    g_autoptr(HkProject) merged = file ? hk_import_merge(project, output, file, file->warnings, &unsure, error) : NULL;
    if (!merged || (unsure && !hk_keep_copy_of_file(output, file->warnings, error)) ||
        !hk_project_save(merged, output, error))
        return false;
    hk_command_print_warnings(path, file->warnings);
    return true;
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(HkImportOptions) options = {0};
    g_autofree char *output = NULL;
    GOptionEntry entries[HK_IMPORT_OPTION_COUNT + 2] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, "The project to make, or to add to", "PROJECT"},
    };
    /* As file names the values are taken byte for byte, so that a name with accents arrives in any locale. */
    for (HkImportOption i = 0; i < HK_IMPORT_OPTION_COUNT; i++) {
        const HkImportOptionInfo *info = hk_import_option_info(i);
        entries[i + 1] =
            (GOptionEntry){info->word, 0, 0, G_OPTION_ARG_FILENAME, &options.values[i], info->help, info->value};
    }
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    if (!arguments)
        return false;
    if (!output)
        return hk_fail_usage(error, "name the project with -o");
    /* Like any path on a command line it starts from here, and not from the imported file. */
    char **art = &options.values[HK_IMPORT_OPTION_ART];
    if (*art && g_file_test(*art, G_FILE_TEST_EXISTS)) {
        g_autofree char *absolute = hk_path_named_in(NULL, *art);
        hk_import_options_set(&options, HK_IMPORT_OPTION_ART, absolute);
    }
    return import(arguments[0], output, &options, error);
}

const HkCommand hk_command_import = {
    .name = "import",
    .arguments = "FILE -o PROJECT",
    .summary = "Bring in art, boxes or a map from another tool",
    .details = "Formats: png, aseprite, aseprite-json, chr, nss, msb, tinysprite, sc2, asm, tiled and ldtk.\n"
               "Importing a file again refreshes what came from it, with the options used last time. What you changed\n"
               "in hitkit stays, unless the file changed the same thing.",
    .example = "hitkit import hero.aseprite -o game.hitkit\n"
               "hitkit import bats.png -o game.hitkit --frame 16x16 --transparent '#ff00ff'\n"
               "hitkit import game.asm -o game.hitkit --label rocket\n"
               "hitkit import game.asm -o game.hitkit --tables arrow_a,arrow_b,arrow_c,arrow_d \\\n"
               "    --edges exclusive --directions up,down,right,left",
    .run = run,
};
