/* The commands that open a window. Each hands over to hitkit-editor, so that hitkit itself needs no GTK. */
#include "editor/cli/command.h"

#include "editor/debugger/game/game_options.h"
#include "sdk/text/system.h"

#include <hitkit/export_options.h>

static const char editor_name[] = "hitkit-editor";

static char *find_editor(void)
{
    g_autofree char *self = hk_program_path();
    if (self) {
        g_autofree char *folder = g_path_get_dirname(self);
        g_autofree char *beside = g_build_filename(folder, editor_name, NULL);
        /* On Windows this adds ".exe". */
        char *found = g_find_program_in_path(beside);
        if (found)
            return found;
    }
    return g_find_program_in_path(editor_name);
}

static GPtrArray *new_command_line(void)
{
    GPtrArray *line = g_ptr_array_new_null_terminated(4, g_free, true);
    g_ptr_array_add(line, g_strdup(editor_name));
    return line;
}

static void add_file(GPtrArray *line, const char *path)
{
    g_ptr_array_add(line, g_strconcat(path[0] == '-' ? "./" : "", path, NULL));
}

/* Returns only if it fails. */
static bool become_editor(GPtrArray *line, GError **error)
{
    g_autofree char *editor = find_editor();
    if (!editor)
        return hk_fail(error,
                       "%s: %s is neither beside hitkit nor on PATH; build it with -Dgui=true, or use \"hitkit run\", "
                       "which needs no window",
                       g_get_prgname(), editor_name);
    g_free(line->pdata[0]);
    line->pdata[0] = g_strdup(editor);
    hk_become_program((char **)line->pdata, error);
    return hk_fail_in(error, "%s: cannot start it: ", editor);
}

static bool play(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(HkGameOptions) options = {0};
    g_autofree char *target = NULL;
    const GOptionEntry own = {"target", 't', 0, G_OPTION_ARG_STRING, &target, "What a project runs on: nes or msx",
                              "T"};
    g_autofree GOptionEntry *entries = hk_game_options_entries(&options, (GOptionEntry[]){own, G_OPTION_ENTRY_NULL});
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    int choice;
    if (!arguments || !hk_command_choose("target", target, hk_target_words, &choice, error))
        return false;

    g_autoptr(GPtrArray) line = new_command_line();
    g_ptr_array_add(line, g_strdup("--play"));
    hk_game_options_append(&options, line);
    if (target)
        g_ptr_array_add(line, g_strconcat("--target=", hk_target_words[choice], NULL));
    add_file(line, arguments[0]);
    return become_editor(line, error);
}

static bool demo(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(GStrv) arguments = hk_command_parse(command, NULL, argc, argv, 1, 1, error);
    int choice;
    if (!arguments || !hk_command_choose("demo", arguments[0], hk_target_words, &choice, error))
        return false;
    g_autoptr(GPtrArray) line = new_command_line();
    g_ptr_array_add(line, g_strdup("--play"));
    g_ptr_array_add(line, g_strconcat("--demo=", hk_target_words[choice], NULL));
    return become_editor(line, error);
}

static bool edit(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(GStrv) arguments = hk_command_parse(command, NULL, argc, argv, 0, 1, error);
    if (!arguments)
        return false;
    g_autoptr(GPtrArray) line = new_command_line();
    if (arguments[0])
        add_file(line, arguments[0]);
    return become_editor(line, error);
}

const HkCommand hk_command_play = {
    .name = "play",
    .arguments = "ROM|PROJECT",
    .summary = "Play a ROM or a project in a window, with its boxes shown",
    .details = "A ROM's project and symbol file are looked for beside it. The game is loaded again when they change.\n"
               "A project runs as its demo, or in the playground.",
    .example = "hitkit play game.nes\nhitkit play game.hitkit --target msx",
    .run = play,
};

const HkCommand hk_command_demo = {
    .name = "demo",
    .arguments = "nes|msx",
    .summary = "Play the NES or the MSX demo in a window",
    .example = "hitkit demo nes",
    .run = demo,
};

const HkCommand hk_command_edit = {
    .name = "edit",
    .arguments = "[PROJECT]",
    .summary = "Open the editor",
    .example = "hitkit edit game.hitkit",
    .run = edit,
};
