#include "editor/cli/command.h"

#include "sdk/text/system.h"
#include "sdk/text/text.h"

#include <errno.h>
#include <stdio.h>

enum { EXIT_OK, EXIT_BAD_INPUT, EXIT_WRONG_CALL };

static void print_help(FILE *to)
{
    fputs("Usage: hitkit COMMAND [OPTION...]\n\n"
          "Hitbox tables and exact collision routines for NES and MSX games.\n\n"
          "Commands:\n",
          to);
    for (const HkCommand *const *command = hk_commands; *command; command++)
        fprintf(to, "  %-9s %s\n", (*command)->name, (*command)->summary);
    fputs("\nExample:\n"
          "  hitkit new diver --template nes-c\n"
          "  hitkit export game.hitkit --format ca65 -o hitboxes.s\n\n"
          "\"hitkit COMMAND --help\" gives a command's options, and \"hitkit --version\" the version.\n",
          to);
}

static const HkCommand *find_command(const char *name, GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(0, NULL, TRUE);
    for (const HkCommand *const *command = hk_commands; *command; command++)
        g_ptr_array_add(names, (void *)(*command)->name);
    int index = hk_choose_word("command", name, (const char *const *)names->pdata, error);
    return index < 0 ? NULL : hk_commands[index];
}

/* GLib would turn a name's accents into question marks under the C locale. */
static void print_out(const char *text)
{
    fputs(text, stdout);
}

static void print_err(const char *text)
{
    fputs(text, stderr);
}

/* A message may quote a user's file, so it is shown without control characters. */
static void print_error(const char *message)
{
    g_auto(GStrv) lines = g_strsplit(message, "\n", -1);
    for (char **line = lines; *line; line++) {
        g_autofree char *shown = hk_printable(*line);
        fprintf(stderr, "%s\n", shown);
    }
}

static int run_command(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;
    const HkCommand *command = find_command(argv[0], &error);
    if (!command) {
        fprintf(stderr, "hitkit: %s\n", error->message);
        return EXIT_WRONG_CALL;
    }
    g_autofree char *name = g_strconcat("hitkit ", command->name, NULL);
    g_set_prgname(name);
    if (command->run(command, argc, argv, &error))
        return EXIT_OK;
    if (g_error_matches(error, HK_ERROR, HK_ERROR_USAGE)) {
        g_prefix_error(&error, "%s: ", name);
        print_error(error->message);
        fprintf(stderr, "Try \"%s --help\".\n", name);
        return EXIT_WRONG_CALL;
    }
    if (error)
        print_error(error->message);
    return EXIT_BAD_INPUT;
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return EXIT_WRONG_CALL;
    }
    if (g_str_equal(argv[1], "--version")) {
        puts("hitkit " HK_VERSION);
        return EXIT_OK;
    }
    if (!g_str_equal(argv[1], "--help") && !g_str_equal(argv[1], "-h") && !g_str_equal(argv[1], "help"))
        return run_command(argc - 1, argv + 1);
    if (argc > 2)
        return run_command(2, (char *[]){argv[2], "--help", NULL});
    print_help(stdout);
    return EXIT_OK;
}

int main(int argc G_GNUC_UNUSED, char **argv)
{
    g_auto(GStrv) arguments = hk_start_program(argv);
    g_set_print_handler(print_out);
    g_set_printerr_handler(print_err);

    int status = dispatch((int)g_strv_length(arguments), arguments);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "hitkit: cannot write the output: %s\n", g_strerror(errno));
        return EXIT_BAD_INPUT;
    }
    return status;
}
