#include "editor/cli/describe/describe.h"

static const char opening[] =
    ".TH HITKIT 1 \"\" \"hitkit " HK_VERSION "\" \"User Commands\"\n"
    ".nh\n.ad l\n"
    ".SH NAME\n"
    "hitkit \\- hitbox tables and exact collision routines for NES and MSX games\n"
    ".SH SYNOPSIS\n"
    ".B hitkit\n.I COMMAND\n.RI [ OPTION ...]\n.br\n"
    ".B hitkit\\-editor\n.RI [ PROJECT ]\n"
    ".SH DESCRIPTION\n"
    "A project, a JSON file whose name ends in\n.BR .hitkit ,\n"
    "holds sprites, the boxes on them, groups of slots, and checks between groups.\n"
    "hitkit turns it into tables, graphics and routines for your assembler or C compiler, and plays the game with its\n"
    "boxes shown. Two boxes hit when they share a pixel.\n"
    ".B hitkit\\-editor\nis the window in which projects are drawn.\n"
    ".PP\nEvery command takes\n.BR \\-\\-help ,\nand\n.B hitkit \\-\\-version\nprints the version.\n"
    ".SH COMMANDS\n";

static const char closing[] = ".SH EXIT STATUS\n"
                              "0 for success, 1 for bad input or a failed check, and 2 for a wrong call.\n"
                              ".SH FILES\n"
                              "These are under the prefix that hitkit was installed in.\n"
                              ".TP\n.I share/doc/hitkit\nThe tutorials and the reference.\n"
                              ".TP\n.I share/hitkit/demos\nThe demos' ROMs and projects.\n"
                              ".TP\n.I share/hitkit/templates\nCopies of the games that\n.B hitkit new\nwrites.\n";

/* Help as troff text: nothing in it is taken as a request or an escape, and what is copied from the page is ASCII. */
static void append_text(GString *out, const char *text)
{
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        if (*at == '.' && out->str[out->len - 1] == '\n')
            g_string_append(out, "\\&");
        if (*at == '-')
            g_string_append(out, "\\-");
        else if (*at == '\\')
            g_string_append(out, "\\e");
        else if (*at == '\'')
            g_string_append(out, "\\(aq");
        else if (*at & 0x80)
            g_string_append_printf(out, "\\[u%04X]", g_utf8_get_char(at));
        else
            g_string_append_c(out, *at);
    }
}

static void append_between(GString *out, const char *before, const char *text, const char *after)
{
    g_string_append(out, before);
    append_text(out, text);
    g_string_append(out, after);
}

/* Prose is filled. An indented line belongs to a table, and keeps its columns. */
static void append_details(GString *out, const char *details)
{
    g_auto(GStrv) lines = g_strsplit(details, "\n", -1);
    g_string_append(out, ".PP\n");
    for (char **line = lines; *line; line++) {
        if (**line == ' ')
            append_between(out, ".nf\n", *line, "\n.fi\n");
        else
            append_between(out, **line ? "" : ".PP", *line, "\n");
    }
}

static void append_option(GString *out, const GOptionEntry *option)
{
    g_string_append(out, ".TP\n");
    if (option->short_name)
        g_string_append_printf(out, "\\fB\\-%c\\fR, ", option->short_name);
    append_between(out, "\\fB\\-\\-", option->long_name, "\\fR");
    if (option->arg_description)
        append_between(out, "=\\fI", option->arg_description, "\\fR");
    append_between(out, "\n", option->description, "\n");
}

static void append_command(GString *out, const HkCommand *command)
{
    append_between(out, ".SS hitkit ", command->name, " ");
    append_between(out, "\\fI", command->arguments, "\\fR\n");
    append_between(out, "", command->summary, ".\n");
    if (command->details)
        append_details(out, command->details);
    g_autoptr(GArray) options = hk_command_options(command);
    for (guint i = 0; i < options->len; i++)
        append_option(out, &g_array_index(options, GOptionEntry, i));
    g_string_append(out, ".PP\nExample:\n.RS\n.EX\n");
    g_auto(GStrv) lines = g_strsplit(command->example, "\n", -1);
    for (char **line = lines; *line; line++)
        append_between(out, "", g_strchug(*line), "\n");
    g_string_append(out, ".EE\n.RE\n");
}

void hk_describe_man(GString *out)
{
    g_string_append(out, opening);
    for (const HkCommand *const *command = hk_commands; *command; command++)
        append_command(out, *command);
    g_string_append(out, closing);
}
