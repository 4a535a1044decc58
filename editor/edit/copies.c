#include "editor/edit/copies.h"

#include "sdk/text/text.h"

/* Mapped, since a sound can be larger than memory. */
static GBytes *map_file(const char *path, GError **error)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(path, FALSE, error);
    return file ? g_mapped_file_get_bytes(file) : NULL;
}

bool hk_keep_copy(const char *path, GBytes *bytes, GPtrArray *warnings, GError **error)
{
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    for (int number = 1;; number++) {
        g_autofree char *copy = g_strdup_printf("%s.%d.bak", path, number);
        if (g_file_test(copy, G_FILE_TEST_EXISTS) && !hk_file_holds(copy, data, size))
            continue;
        hk_warn(warnings, "what %s held is kept in %s", path, copy);
        return hk_write_file(copy, data, size, error);
    }
}

bool hk_keep_copy_of_file(const char *path, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = map_file(path, error);
    return bytes && hk_keep_copy(path, bytes, warnings, error);
}

/* NULL unless it is a regular file that can be read. */
static char *checksum_of(const char *path)
{
    g_autoptr(GBytes) bytes = g_file_test(path, G_FILE_TEST_IS_REGULAR) ? map_file(path, NULL) : NULL;
    return bytes ? g_compute_checksum_for_bytes(G_CHECKSUM_SHA256, bytes) : NULL;
}

/* A note to a file, so that exports under `make -j` need no lock. */
static char *note_path(const char *path)
{
    g_autofree char *real = hk_follow_links(path), *absolute = g_canonicalize_filename(real, NULL);
    g_autofree char *name = g_compute_checksum_for_string(G_CHECKSUM_SHA256, absolute, -1);
    return g_build_filename(g_get_user_state_dir(), "hitkit", "outputs", name, NULL);
}

bool hk_is_noted_output(const char *path)
{
    g_autofree char *note = note_path(path), *checksum = checksum_of(path);
    return checksum && hk_file_holds(note, checksum, strlen(checksum));
}

void hk_note_output(const char *path)
{
    g_autofree char *note = note_path(path), *folder = g_path_get_dirname(note), *checksum = checksum_of(path);
    if (checksum && g_mkdir_with_parents(folder, 0700) == 0)
        g_file_set_contents_full(note, checksum, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
}
