/* What the commands of `hitkit` share. Each lives in its own file and is listed in commands.c. */
#pragma once

#include "sdk/text/error.h"

typedef struct HkCommand HkCommand;

struct HkCommand {
    const char *name;
    const char *arguments; /* "PROJECT A B" */
    const char *summary;   /* one line */
    const char *details;   /* more help, or NULL */
    const char *example;   /* one or more command lines */
    /* argv[0] is the command's name. False makes the exit status 2 for HK_ERROR_USAGE, and otherwise 1. The error
     * is printed; a command that has already said what failed leaves it unset. */
    bool (*run)(const HkCommand *command, int argc, char **argv, GError **error);
    /* Set only by hk_command_options. */
    GArray *options_wanted;
};

/* The option of every command that writes files. `flag` points to a gboolean. */
#define HK_FORCE_OPTION(flag)                                                                                          \
    {                                                                                                                  \
        "force", 0, 0, G_OPTION_ARG_NONE, (flag), "Replace a file that hitkit did not write, and keep no copy", NULL   \
    }

/* NULL-ended. */
extern const HkCommand *const hk_commands[];

/* Reads the options, answers --help, and returns between `least` and `most` other arguments. `entries` may be NULL. */
GStrv hk_command_parse(const HkCommand *command, const GOptionEntry *entries, int argc, char **argv, int least,
                       int most, GError **error);

/* A command's options as GOptionEntry, good only for their names and help. This relies on every command calling
 * hk_command_parse before it does anything else. */
GArray *hk_command_options(const HkCommand *command);

/* hk_choose_word for an option's value, as a usage error. Leaves `choice` alone if `word` is NULL. */
bool hk_command_choose(const char *option, const char *word, const char *const *words, int *choice, GError **error);

/* Prints each as "file: warning: ..." on standard error. */
void hk_command_print_warnings(const char *file, const GPtrArray *warnings);

/* Puts the file's name before an error that is already set, unless the call was at fault. Always false. */
bool hk_command_blame_file(const char *file, GError **error);

/* Makes an error that is already set a usage error about that option. Always false. */
bool hk_command_blame_option(const char *option, GError **error);
