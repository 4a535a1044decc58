#include "editor/cli/command.h"

#include "sdk/text/text.h"

static char *describe(const HkCommand *command)
{
    GString *text = g_string_new(command->details);
    g_string_append(text, command->details ? "\n\nExample:\n" : "Example:\n");
    g_auto(GStrv) lines = g_strsplit(command->example, "\n", -1);
    for (char **line = lines; *line; line++)
        g_string_append_printf(text, "  %s\n", *line + strspn(*line, " "));
    return g_string_free(text, FALSE);
}

/* A command may have built its help at run time, and frees it on return. */
static void note_option(GArray *options, GOptionEntry entry)
{
    entry.long_name = g_intern_string(entry.long_name);
    entry.description = g_intern_string(entry.description);
    entry.arg_description = g_intern_string(entry.arg_description);
    entry.arg_data = NULL;
    g_array_append_val(options, entry);
}

GStrv hk_command_parse(const HkCommand *command, const GOptionEntry *entries, int argc, char **argv, int least,
                       int most, GError **error)
{
    if (command->options_wanted) {
        for (const GOptionEntry *entry = entries; entry && entry->long_name; entry++)
            note_option(command->options_wanted, *entry);
        hk_fail(error, "only its options were asked for");
        return NULL;
    }
    g_auto(GStrv) arguments = NULL;
    const GOptionEntry rest[] = {
        {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &arguments, NULL, command->arguments},
        G_OPTION_ENTRY_NULL,
    };
    g_autofree char *description = describe(command);
    g_autoptr(GOptionContext) context = g_option_context_new(NULL);
    g_option_context_set_summary(context, command->summary);
    g_option_context_set_description(context, description);
    if (entries)
        g_option_context_add_main_entries(context, entries, NULL);
    g_option_context_add_main_entries(context, rest, NULL);

    g_autoptr(GError) cause = NULL;
    /* Only this form takes the arguments as UTF-8 on Windows. */
    g_auto(GStrv) words = g_new0(char *, (size_t)argc + 1);
    for (int i = 0; i < argc; i++)
        words[i] = g_strdup(argv[i]);
    if (!g_option_context_parse_strv(context, &words, &cause)) {
        hk_fail_usage(error, "%s", cause->message);
        return NULL;
    }
    if (!arguments)
        arguments = g_new0(char *, 1);
    int count = (int)g_strv_length(arguments);
    if (count < least)
        hk_fail_usage(error, "expected %s", command->arguments);
    else if (count > most)
        hk_fail_usage(error, "unexpected argument \"%s\"", arguments[most]);
    else
        return g_steal_pointer(&arguments);
    return NULL;
}

GArray *hk_command_options(const HkCommand *command)
{
    HkCommand asking = *command;
    asking.options_wanted = g_array_new(FALSE, FALSE, sizeof(GOptionEntry));
    g_autoptr(GError) error = NULL;
    asking.run(&asking, 1, (char *[]){(char *)command->name, NULL}, &error);
    return asking.options_wanted;
}

bool hk_command_blame_option(const char *option, GError **error)
{
    if (error && *error)
        (*error)->code = HK_ERROR_USAGE;
    return hk_fail_in(error, "--%s: ", option);
}

bool hk_command_blame_file(const char *file, GError **error)
{
    return !(error && g_error_matches(*error, HK_ERROR, HK_ERROR_USAGE)) && hk_fail_in(error, "%s: ", file);
}

bool hk_command_choose(const char *option, const char *word, const char *const *words, int *choice, GError **error)
{
    if (!word)
        return true;
    int index = hk_choose_word(option, word, words, error);
    if (index < 0)
        return hk_command_blame_option(option, error);
    *choice = index;
    return true;
}

void hk_command_print_warnings(const char *file, const GPtrArray *warnings)
{
    for (guint i = 0; i < warnings->len; i++) {
        g_autofree char *line = g_strdup_printf("%s: warning: %s", file, (const char *)warnings->pdata[i]);
        g_autofree char *shown = hk_printable(line);
        g_printerr("%s\n", shown);
    }
}
