/* `hitkit new`: writes one of the games that editor/cli/starters/meson.build embeds. */
#include "editor/cli/command.h"

#include "sdk/text/system.h"
#include "sdk/text/text.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

static const char *const starter_words[] = {"nes-asm",        "nes-c",          "msx-asm", "msx-c",
                                            "nes-platformer", "msx-platformer", NULL};
#define STARTERS "nes-asm, nes-c, nes-platformer, msx-asm, msx-c or msx-platformer"

/* The starter's hitkit.mk reads it. */
static const char program_note[] = ".hitkit-path";

/* A folder that has just been made a repository may have these already. The user's own are kept. */
static const char *const optional_files[] = {"README.md", ".gitignore", program_note, NULL};

static int compare_names(const void *a, const void *b, void *unused G_GNUC_UNUSED)
{
    return strcmp(a, b);
}

/* This program's path, unless PATH leads to it. */
static char *path_for_make(void)
{
    g_autofree char *self = hk_program_path();
    g_autofree char *found = g_find_program_in_path("hitkit");
    return g_strcmp0(self, found) == 0 ? NULL : g_steal_pointer(&self);
}

/* Each file's name, to its GBytes. */
static GTree *gather_files(const char *starter)
{
    GTree *files = g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_bytes_unref);
    g_autofree char *folder = g_strconcat("/org/hitkit/starters/", starter, "/", NULL);
    g_auto(GStrv) names = g_resources_enumerate_children(folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
    g_assert(names);
    for (char **name = names; *name; name++) {
        g_autofree char *path = g_strconcat(folder, *name, NULL);
        g_tree_insert(files, g_strdup(*name), g_resources_lookup_data(path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL));
    }
    char *program = path_for_make();
    if (program)
        g_tree_insert(files, g_strdup(program_note), g_bytes_new_take(program, strlen(program)));
    return files;
}

/* A link to nowhere counts too. */
static bool is_taken(const char *path)
{
    GStatBuf status;
    return g_lstat(path, &status) == 0;
}

static bool check_room(const char *folder, GTree *files, GError **error)
{
    if (is_taken(folder) && !g_file_test(folder, G_FILE_TEST_IS_DIR))
        return hk_fail(error, "%s: it is not a folder. Name a new or an empty one.", folder);
    g_autoptr(GString) taken = g_string_new(NULL);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        const char *name = g_tree_node_key(file);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (is_taken(path) && !g_strv_contains(optional_files, name))
            g_string_append_printf(taken, "%s, ", name);
    }
    /* `make` would replace these, and `make clean` remove them. */
    static const char *const built[] = {"build", "game.nes", "game.rom", "game.lbl", "game.sym", "game.noi"};
    for (size_t i = 0; i < G_N_ELEMENTS(built); i++) {
        g_autofree char *path = g_build_filename(folder, built[i], NULL);
        if (is_taken(path))
            g_string_append_printf(taken, "%s, ", built[i]);
    }
    return taken->len == 0 ||
           hk_fail(error, "%s: it already has %sso nothing was written. Name a new or an empty folder.", folder,
                   taken->str);
}

/* All of the files, or none. */
static bool write_files(const char *folder, GTree *files, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return hk_fail(error, "%s: cannot make the folder: %s", folder, g_strerror(errno));
    g_autoptr(GPtrArray) written = g_ptr_array_new_with_free_func(g_free);
    for (GTreeNode *file = g_tree_node_first(files); file; file = g_tree_node_next(file)) {
        g_autofree char *path = g_build_filename(folder, g_tree_node_key(file), NULL);
        if (is_taken(path)) {
            g_autofree char *shown = hk_printable(path);
            g_printerr("%s: kept as it is\n", shown);
            continue;
        }
        GBytes *bytes = g_tree_node_value(file);
        if (!hk_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error)) {
            for (guint i = 0; i < written->len; i++)
                g_remove(written->pdata[i]);
            return false;
        }
        g_ptr_array_add(written, g_steal_pointer(&path));
    }
    return true;
}

static void print_next_steps(const char *folder, const char *starter)
{
    const char *rom = g_str_has_prefix(starter, "nes") ? "game.nes" : "game.rom";
    g_autofree char *shown = hk_printable(folder);
    g_print("Wrote the %s game in %s. In that folder:\n"
            "  To build the ROM:  hitkit build\n"
            "  To play it:        hitkit play %s\n"
            "  With make:         make, make play and make test\n",
            starter, shown, rom);
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_autofree char *word = NULL;
    const GOptionEntry entries[] = {
        {"template", 't', 0, G_OPTION_ARG_STRING, &word, STARTERS, "NAME"},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 1, 1, error);
    int choice = 0;
    if (!arguments || !hk_command_choose("template", word, starter_words, &choice, error))
        return false;
    if (!word)
        return hk_fail_usage(error, "give a --template: " STARTERS);
    if (!*arguments[0])
        return hk_fail_usage(error, "the folder's name is empty");

    g_autoptr(GTree) files = gather_files(starter_words[choice]);
    if (!check_room(arguments[0], files, error) || !write_files(arguments[0], files, error))
        return false;
    print_next_steps(arguments[0], starter_words[choice]);
    return true;
}

const HkCommand hk_command_new = {
    .name = "new",
    .arguments = "DIR",
    .summary = "Start a game",
    .details =
        "The platformers are in C. The other four are one game, in which a submarine gathers pearls.\n"
        "With \"hitkit build\", nes-asm and msx-asm need nothing else. A game in C needs cc65 or SDCC.\n"
        "Each has a Makefile too, for which nes-asm needs cc65 and msx-asm needs pasmo. No file is ever replaced.",
    .example = "hitkit new diver --template nes-asm\nhitkit build diver",
    .run = run,
};
