#include "editor/gtk/preferences.h"

#define GROUP "editor"

enum { MOST_RECENT = 8 };

static char *state_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "hitkit", name, NULL);
}

/* Read afresh each time, since several editors may be running. */
static GKeyFile *load(void)
{
    GKeyFile *file = g_key_file_new();
    g_autofree char *path = state_path("editor.ini");
    g_key_file_load_from_file(file, path, G_KEY_FILE_NONE, NULL);
    return file;
}

static void store(GKeyFile *file)
{
    g_autofree char *folder = state_path(NULL);
    g_autofree char *path = state_path("editor.ini");
    g_mkdir_with_parents(folder, 0700);
    g_key_file_save_to_file(file, path, NULL);
}

static const char *const theme_words[] = {
    [ADW_COLOR_SCHEME_DEFAULT] = "system",
    [ADW_COLOR_SCHEME_FORCE_LIGHT] = "light",
    [ADW_COLOR_SCHEME_FORCE_DARK] = "dark",
};

AdwColorScheme hk_preferences_theme(void)
{
    g_autoptr(GKeyFile) file = load();
    g_autofree char *word = g_key_file_get_string(file, GROUP, "theme", NULL);
    for (unsigned i = 0; word && i < G_N_ELEMENTS(theme_words); i++)
        if (g_strcmp0(theme_words[i], word) == 0)
            return i;
    return ADW_COLOR_SCHEME_DEFAULT;
}

void hk_preferences_set_theme(AdwColorScheme theme)
{
    g_autoptr(GKeyFile) file = load();
    g_key_file_set_string(file, GROUP, "theme", theme_words[theme]);
    store(file);
}

GStrv hk_preferences_recent(void)
{
    g_autoptr(GKeyFile) file = load();
    /* As URIs, since a path need not be UTF-8. */
    g_auto(GStrv) uris = g_key_file_get_string_list(file, GROUP, "recent", NULL, NULL);
    g_autoptr(GStrvBuilder) paths = g_strv_builder_new();
    for (int i = 0; uris && uris[i]; i++) {
        g_autofree char *path = g_filename_from_uri(uris[i], NULL, NULL);
        if (path && g_file_test(path, G_FILE_TEST_IS_REGULAR))
            g_strv_builder_add(paths, path);
    }
    return g_strv_builder_end(paths);
}

void hk_preferences_add_recent(const char *path)
{
    g_auto(GStrv) old = hk_preferences_recent();
    g_autoptr(GPtrArray) uris = g_ptr_array_new_with_free_func(g_free);
    g_ptr_array_add(uris, g_filename_to_uri(path, NULL, NULL));
    for (int i = 0; old[i] && uris->len < MOST_RECENT; i++)
        if (!g_str_equal(old[i], path))
            g_ptr_array_add(uris, g_filename_to_uri(old[i], NULL, NULL));
    g_autoptr(GKeyFile) file = load();
    g_key_file_set_string_list(file, GROUP, "recent", (const char *const *)uris->pdata, uris->len);
    store(file);
}

char *hk_preferences_drafts_folder(void)
{
    return state_path("drafts");
}
