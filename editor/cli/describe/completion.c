#include "editor/cli/describe/describe.h"

static const char banner[] = "# Written by `hitkit describe`.\n";

static bool takes_a_file(const GOptionEntry *option)
{
    static const char *const placeholders[] = {"FILE", "PROJECT", NULL};
    return option->arg_description && g_strv_contains(placeholders, option->arg_description);
}

/* The words that an option's help lists as "a, b or c", at its start or after a colon. Spaces part them. */
static char *option_words(const GOptionEntry *option)
{
    g_autoptr(GRegex) list =
        g_regex_new("(^|(?<=: ))[a-z][a-z0-9-]*(, [a-z][a-z0-9-]*)* or [a-z][a-z0-9-]*", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    if (takes_a_file(option) || !g_regex_match(list, option->description, 0, &match))
        return g_strdup("");
    g_autofree char *text = g_match_info_fetch(match, 0);
    GString *words = g_string_new(text);
    g_string_replace(words, ",", "", 0);
    g_string_replace(words, " or ", " ", 0);
    return g_string_free(words, FALSE);
}

/* The words of a command whose first argument is written "a|b"; empty if it takes files. */
static char *argument_words(const HkCommand *command)
{
    size_t length = g_ascii_islower(command->arguments[0]) ? strcspn(command->arguments, " ") : 0;
    return g_strdelimit(g_strndup(command->arguments, length), "|", ' ');
}

/* Text for the inside of single quotes. `special` are the characters that the reader wants a backslash before. */
static char *quotable(const char *text, const char *special)
{
    GString *out = g_string_new(NULL);
    for (; *text; text++) {
        if (*text == '\'')
            g_string_append(out, "'\\''");
        else
            g_string_append_printf(out, "%s%c", strchr(special, *text) ? "\\" : "", *text);
    }
    return g_string_free(out, FALSE);
}

static void append_bash_command(GString *out, const HkCommand *command)
{
    g_autoptr(GArray) options = hk_command_options(command);
    g_autoptr(GString) names = g_string_new("--help");
    g_string_append_printf(out, "    %s)\n        case $previous in\n", command->name);
    for (guint i = 0; i < options->len; i++) {
        const GOptionEntry *option = &g_array_index(options, GOptionEntry, i);
        g_string_append_printf(names, " --%s", option->long_name);
        if (option->arg == G_OPTION_ARG_NONE)
            continue;
        g_autofree char *words = option_words(option);
        g_string_append_printf(out, "        --%s", option->long_name);
        if (option->short_name)
            g_string_append_printf(out, " | -%c", option->short_name);
        g_string_append_printf(out, ") words='%s' ;;\n", words);
    }
    g_autofree char *arguments = argument_words(command);
    g_string_append_printf(out,
                           "        *) if [[ $current == -* ]]; then words='%s'; else words='%s'; fi ;;\n"
                           "        esac\n        ;;\n",
                           names->str, arguments);
}

void hk_describe_bash(GString *out)
{
    g_string_append_printf(out, "# shellcheck shell=bash\n%s_hitkit() {\n    local commands='help", banner);
    for (const HkCommand *const *command = hk_commands; *command; command++)
        g_string_append_printf(out, " %s", (*command)->name);
    g_string_append(out, "'\n"
                         "    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=''\n"
                         "    # bash cuts --format=ca into three words.\n"
                         "    if [[ $current == = ]]; then\n"
                         "        current=''\n"
                         "    elif [[ $previous == = ]]; then\n"
                         "        previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                         "    fi\n"
                         "    ((COMP_CWORD > 1)) && case ${COMP_WORDS[1]} in\n"
                         "    help) words=$commands ;;\n");
    for (const HkCommand *const *command = hk_commands; *command; command++)
        append_bash_command(out, *command);
    g_string_append(out, "    esac\n"
                         "    ((COMP_CWORD > 1)) || words=\"$commands --help --version\"\n"
                         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                         "}\n"
                         "# Where no word fits, bash offers files.\n"
                         "complete -o default -F _hitkit hitkit\n");
}

static void append_zsh_command(GString *out, const HkCommand *command)
{
    g_autoptr(GArray) options = hk_command_options(command);
    g_string_append_printf(out, "%s)\n    _arguments '--help[Show the help]' \\\n", command->name);
    for (guint i = 0; i < options->len; i++) {
        const GOptionEntry *option = &g_array_index(options, GOptionEntry, i);
        g_autofree char *help = quotable(option->description, "[]:\\");
        g_autofree char *words = option_words(option);
        bool has_value = option->arg != G_OPTION_ARG_NONE;
        g_string_append(out, "        ");
        if (option->short_name)
            g_string_append_printf(out, "{-%c%s,", option->short_name, has_value ? "+" : "");
        g_string_append_printf(out, "--%s%s%s'[%s]", option->long_name, has_value ? "=" : "",
                               option->short_name ? "}" : "", help);
        if (has_value && *words)
            g_string_append_printf(out, ":value:(%s)", words);
        else if (has_value)
            g_string_append(out, takes_a_file(option) ? ":file:_files" : ":value: ");
        g_string_append(out, "' \\\n");
    }
    g_autofree char *arguments = argument_words(command);
    if (*arguments)
        g_string_append_printf(out, "        '1:choice:(%s)' \\\n", arguments);
    g_string_append(out, "        '*:file:_files'\n    ;;\n");
}

void hk_describe_zsh(GString *out)
{
    g_string_append_printf(out, "#compdef hitkit\n%slocal -a choices=(\n", banner);
    for (const HkCommand *const *command = hk_commands; *command; command++) {
        g_autofree char *summary = quotable((*command)->summary, "");
        g_string_append_printf(out, "    '%s:%s'\n", (*command)->name, summary);
    }
    g_string_append(out, ")\n"
                         "if ((CURRENT == 2)); then\n    _describe command choices\n    return\nfi\n"
                         "shift words\n((CURRENT--))\n"
                         "case $words[1] in\n");
    for (const HkCommand *const *command = hk_commands; *command; command++)
        append_zsh_command(out, *command);
    g_string_append(out, "esac\n");
}

static void append_fish_command(GString *out, const HkCommand *command)
{
    g_autofree char *summary = quotable(command->summary, "\\");
    g_autofree char *start = g_strdup_printf("complete -c hitkit -n '__fish_seen_subcommand_from %s'", command->name);
    g_autofree char *arguments = argument_words(command);
    g_string_append_printf(out, "\ncomplete -c hitkit -n __fish_use_subcommand -f -a %s -d '%s'\n", command->name,
                           summary);
    if (*arguments)
        g_string_append_printf(out, "%s -a '%s'\n", start, arguments);
    g_autoptr(GArray) options = hk_command_options(command);
    for (guint i = 0; i < options->len; i++) {
        const GOptionEntry *option = &g_array_index(options, GOptionEntry, i);
        g_autofree char *help = quotable(option->description, "\\");
        g_autofree char *words = option_words(option);
        g_string_append_printf(out, "%s -l %s", start, option->long_name);
        if (option->short_name)
            g_string_append_printf(out, " -s %c", option->short_name);
        if (option->arg != G_OPTION_ARG_NONE)
            g_string_append(out, takes_a_file(option) ? " -r" : " -x");
        if (option->arg != G_OPTION_ARG_NONE && *words)
            g_string_append_printf(out, " -a '%s'", words);
        g_string_append_printf(out, " -d '%s'\n", help);
    }
}

void hk_describe_fish(GString *out)
{
    g_string_append_printf(out, "%scomplete -c hitkit -l help -d 'Show the help'\n", banner);
    for (const HkCommand *const *command = hk_commands; *command; command++)
        append_fish_command(out, *command);
}
