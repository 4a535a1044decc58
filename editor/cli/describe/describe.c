#include "editor/cli/describe/describe.h"

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    static const char *const readers[] = {"man", "bash", "zsh", "fish", NULL};
    static void (*const writers[])(GString *) = {hk_describe_man, hk_describe_bash, hk_describe_zsh, hk_describe_fish};
    g_auto(GStrv) arguments = hk_command_parse(command, NULL, argc, argv, 1, 1, error);
    if (!arguments)
        return false;
    for (int i = 0; readers[i]; i++) {
        if (g_str_equal(arguments[0], readers[i])) {
            g_autoptr(GString) out = g_string_new(NULL);
            writers[i](out);
            g_print("%s", out->str);
            return true;
        }
    }
    return hk_fail_usage(error, "expected %s, not \"%s\"", command->arguments, arguments[0]);
}

const HkCommand hk_command_describe = {
    .name = "describe",
    .arguments = "man|bash|zsh|fish",
    .summary = "Print the man page, or a shell's completion script",
    .details = "Installing hitkit puts all four in place. This is for running it from its build folder.",
    .example = "hitkit describe man | man -l -\nsource <(hitkit describe bash)",
    .run = run,
};
