#include "editor/edit/destination.h"

#include "sdk/text/text.h"

#include <glib/gstdio.h>
#include <hitkit/export.h>

char *hk_document_destination(const HkDocument *document)
{
    const char *output = hk_document_project(document)->export_options.output;
    const char *project = hk_document_path(document);
    if (!output || (!project && !g_path_is_absolute(output)))
        return NULL;
    g_autofree char *path = project ? hk_path_beside(project, output) : g_strdup(output);
    return g_canonicalize_filename(path, NULL);
}

char *hk_document_name_destination(const HkDocument *document, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    if (!hk_document_path(document))
        return g_steal_pointer(&absolute);
    g_auto(GStrv) from = g_strsplit(hk_document_path(document), G_DIR_SEPARATOR_S, -1);
    g_auto(GStrv) to = g_strsplit(absolute, G_DIR_SEPARATOR_S, -1);
    int shared = 0;
    while (from[shared + 1] && to[shared + 1] && g_str_equal(from[shared], to[shared]))
        shared++;
    GString *relative = g_string_new(NULL);
    for (int i = shared; from[i + 1]; i++)
        g_string_append(relative, "../");
    g_autofree char *rest = g_strjoinv("/", to + shared);
    return g_string_free(g_string_append(relative, rest), FALSE);
}

static bool same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    return g_stat(a, &first) == 0 && g_stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool hk_document_export(const HkDocument *document, const char *path, GPtrArray *warnings, GError **error)
{
    if (hk_document_path(document) && same_file(path, hk_document_path(document)))
        return hk_fail(error, "%s: that is the project's own file. Export to another.", path);
    const HkProject *project = hk_document_project(document);
    g_autoptr(GBytes) bytes = hk_export(project, &project->export_options, warnings, error);
    return bytes && hk_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

bool hk_export_would_replace_other_work(const char *path)
{
    enum { HEADING_BYTES = 256 };
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return g_file_test(path, G_FILE_TEST_EXISTS);
    g_autoptr(GBytes) bytes = hk_read_file(path, NULL);
    size_t size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    return !bytes || (size > 0 && !g_strstr_len(text, (gssize)MIN(size, HEADING_BYTES), "Exported by hitkit"));
}

const char *hk_format_usual_suffix(HkFormat format)
{
    static const char *const suffixes[] = {
        [HK_FORMAT_CA65] = ".s",    [HK_FORMAT_NESASM] = ".asm",    [HK_FORMAT_ASM6] = ".asm",
        [HK_FORMAT_PASMO] = ".asm", [HK_FORMAT_SJASMPLUS] = ".asm", [HK_FORMAT_SDAS] = ".s",
        [HK_FORMAT_C] = ".h",       [HK_FORMAT_BIN] = ".bin",       [HK_FORMAT_JSON] = ".json",
        [HK_FORMAT_HEADER] = ".h",  [HK_FORMAT_PNG] = ".png",       [HK_FORMAT_CHR] = ".chr",
    };
    return suffixes[format];
}
