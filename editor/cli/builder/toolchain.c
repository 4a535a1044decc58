/* Builds a game by running its compiler, assembler and linker. */
#include "editor/cli/builder/starter.h"

#include "sdk/text/text.h"

#include <gio/gio.h>
#include <stdio.h>

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* The C files' names without ".c", in the order that make gives them. */
static GPtrArray *find_c_files(void)
{
    GPtrArray *stems = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GDir) folder = g_dir_open(".", 0, NULL);
    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (*name != '.' && g_str_has_suffix(name, ".c"))
            g_ptr_array_add(stems, g_strdup(name));
    }
    g_ptr_array_sort(stems, compare_names);
    for (guint i = 0; i < stems->len; i++)
        *strrchr(stems->pdata[i], '.') = '\0';
    return stems;
}

static char *with_stem(const char *word, const char *stem)
{
    GString *text = g_string_new(word);
    g_string_replace(text, "%", stem, 1);
    return g_string_free(text, false);
}

static bool run_program(const HkStarter *starter, GPtrArray *line, GError **error)
{
    g_autofree char *name = line->pdata[0];
    line->pdata[0] = g_find_program_in_path(name);
    if (!line->pdata[0])
        return hk_fail(error, "%s is not on PATH. Install %s, and add the folder of its programs to PATH.", name,
                       starter->toolchain);
    g_autofree char *arguments = g_strjoinv(" ", (char **)line->pdata + 1), *shown = hk_printable(arguments);
    g_print("%s %s\n", name, shown);
    fflush(stdout);
    g_autoptr(GSubprocess) process =
        g_subprocess_newv((const char *const *)line->pdata, G_SUBPROCESS_FLAGS_STDIN_INHERIT, error);
    return (process && g_subprocess_wait_check(process, NULL, error)) || hk_fail_in(error, "%s: ", name);
}

static bool run_commands(const HkStarter *starter, const char *commands, const char *stem, const GPtrArray *stems,
                         GError **error)
{
    g_auto(GStrv) texts = g_strsplit(commands, "\n", -1);
    for (char **text = texts; *text; text++) {
        g_autoptr(GPtrArray) line = g_ptr_array_new_null_terminated(0, g_free, true);
        g_auto(GStrv) words = g_strsplit(*text, " ", -1);
        for (char **word = words; *word; word++) {
            bool objects = g_str_equal(*word, "*");
            for (guint i = 0; objects && i < stems->len; i++)
                g_ptr_array_add(line, with_stem(starter->object, stems->pdata[i]));
            if (!objects)
                g_ptr_array_add(line, with_stem(*word, stem));
        }
        if (!run_program(starter, line, error))
            return false;
    }
    return true;
}

bool hk_starter_run_toolchain(const HkStarter *starter, HkBuilt *built, GError **error)
{
    g_autoptr(GPtrArray) stems = find_c_files();
    for (guint i = 0; starter->compile && i < stems->len; i++) {
        if (!run_commands(starter, starter->compile, stems->pdata[i], stems, error))
            return false;
    }
    if (!run_commands(starter, starter->link, "", stems, error))
        return false;
    g_autoptr(GBytes) linked = hk_read_file("build/game.bin", error);
    if (!linked)
        return false;
    size_t size = g_bytes_get_size(linked), skipped = MIN(starter->skipped, size);
    built->rom = g_bytes_new_from_bytes(linked, skipped, size - skipped);
    built->symbols = hk_read_file(starter->linked_symbols, error);
    return built->symbols != NULL;
}
