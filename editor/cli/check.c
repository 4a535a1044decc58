#include "editor/cli/command.h"

#include <hitkit/project.h>

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    gboolean strict = FALSE;
    const GOptionEntry entries[] = {
        {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, "Fail on a warning too", NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    g_autoptr(HkProject) project = arguments ? hk_project_load(arguments[0], error) : NULL;
    if (!project)
        return false;

    g_autoptr(GPtrArray) warnings = hk_project_warnings(project);
    hk_command_print_warnings(arguments[0], warnings);
    if (warnings->len == 0)
        g_print("%s: ok\n", arguments[0]);
    return !strict || warnings->len == 0;
}

const HkCommand hk_command_check = {
    .name = "check",
    .arguments = "PROJECT",
    .summary = "Report a project's errors and likely mistakes",
    .example = "hitkit check game.hitkit",
    .run = run,
};
