#include "sdk/text/text.h"

#include "sdk/text/system.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <hitkit/limits.h>

static void close_file(FILE *file)
{
    if (file != stdin)
        fclose(file);
}
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FILE, close_file)

GBytes *hk_read_file(const char *path, GError **error)
{
    g_autoptr(FILE) file = strcmp(path, "-") == 0 ? stdin : g_fopen(path, "rb");
    if (!file) {
        hk_fail(error, "%s: cannot open it: %s", path, g_strerror(errno));
        return NULL;
    }
    /* A pipe has no size, so the limit is also held while reading. */
    GStatBuf status = {0};
    bool too_large = fstat(fileno(file), &status) == 0 && status.st_size > HK_MAX_FILE_BYTES;
    g_autoptr(GByteArray) bytes = g_byte_array_sized_new(too_large ? 0 : (guint)status.st_size);
    guint8 block[65536];
    for (size_t count; !too_large && (count = fread(block, 1, sizeof block, file)) > 0;) {
        too_large = bytes->len + count > HK_MAX_FILE_BYTES;
        if (!too_large)
            g_byte_array_append(bytes, block, (guint)count);
    }
    if (too_large) {
        hk_fail(error, "%s: the file is larger than the limit of %d MB", path, HK_MAX_FILE_BYTES >> 20);
        return NULL;
    }
    if (ferror(file)) {
        hk_fail(error, "%s: cannot read it: %s", path, g_strerror(errno));
        return NULL;
    }
    return g_byte_array_free_to_bytes(g_steal_pointer(&bytes));
}

bool hk_file_holds(const char *path, const void *data, size_t size)
{
    GStatBuf status;
    g_autofree char *old = NULL;
    size_t old_size = 0;
    return g_stat(path, &status) == 0 && S_ISREG(status.st_mode) && (size_t)status.st_size == size &&
           g_file_get_contents(path, &old, &old_size, NULL) && old_size == size &&
           (size == 0 || memcmp(old, data, size) == 0);
}

/* A device or a pipe cannot be replaced. */
static bool write_in_place(const char *path, const void *data, size_t size, GError **error)
{
    g_autoptr(FILE) file = g_fopen(path, "wb");
    if (!file || (size > 0 && fwrite(data, 1, size, file) != size) || fflush(file) != 0)
        return hk_fail(error, "%s: cannot write it: %s", path, g_strerror(errno));
    return true;
}

char *hk_follow_links(const char *path)
{
    enum { MOST_LINKS = 40 };
    char *real = g_strdup(path);
    for (int i = 0; i < MOST_LINKS; i++) {
        g_autofree char *link = g_file_read_link(real, NULL);
        if (!link)
            break;
        g_autofree char *folder = g_path_get_dirname(real);
        g_free(real);
        real = g_path_is_absolute(link) ? g_steal_pointer(&link) : g_build_filename(folder, link, NULL);
    }
    return real;
}

bool hk_write_file(const char *path, const void *data, size_t size, GError **error)
{
    GStatBuf old;
    bool exists = g_stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode))
        return write_in_place(path, data, size, error);
    if (hk_file_holds(path, data, size))
        return true;
    if (exists && g_access(path, W_OK) != 0)
        return hk_fail(error, "%s: cannot write it: %s", path, g_strerror(errno));

    /* Renaming over a link would replace the link, and leave the user's real file stale. */
    g_autofree char *real = hk_follow_links(path);
    g_autoptr(GError) cause = NULL;
    if (!hk_replace_file(real, data ? data : "", size, exists ? (int)(old.st_mode & 0777) : 0666, &cause)) {
        /* GLib names its temporary file first, and gives the system's reason last. */
        const char *reason = g_strrstr(cause->message, ": ");
        return hk_fail(error, "%s: cannot write it: %s", path, reason ? reason + 2 : cause->message);
    }
    return true;
}

char *hk_path_beside(const char *file, const char *named)
{
    g_autofree char *path = g_strdelimit(g_strdup(named), "\\", '/');
    if (g_path_is_absolute(path))
        return g_steal_pointer(&path);
    g_autofree char *folder = g_path_get_dirname(file);
    return strcmp(folder, ".") == 0 ? g_steal_pointer(&path) : g_build_filename(folder, path, NULL);
}

/* Its root, such as "/" or "C:/", and then each name. */
static GStrv split_path(const char *path)
{
    g_autofree char *absolute = g_strdelimit(g_canonicalize_filename(path, NULL), G_DIR_SEPARATOR_S, '/');
    const char *rest = g_path_skip_root(absolute);
    g_autofree char *root = g_strndup(absolute, (size_t)(rest - absolute)), *marked = g_strconcat("/", rest, NULL);
    GStrv parts = g_strsplit(marked, "/", -1);
    g_free(parts[0]);
    parts[0] = g_steal_pointer(&root);
    return parts;
}

char *hk_path_named_in(const char *file, const char *path)
{
    g_auto(GStrv) from = file ? split_path(file) : NULL;
    g_auto(GStrv) to = split_path(path);
    int shared = 0;
    while (from && from[shared + 1] && to[shared + 1] && hk_same_name(from[shared], to[shared]))
        shared++;
    GString *named = g_string_new(shared ? "" : to[0]);
    for (int i = shared; shared && from[i + 1]; i++)
        g_string_append(named, "../");
    g_autofree char *rest = g_strjoinv("/", to + MAX(shared, 1));
    return g_string_free(g_string_append(named, rest), false);
}
