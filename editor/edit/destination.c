#include "editor/edit/destination.h"

#include "editor/edit/overwrite.h"
#include "sdk/text/text.h"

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
    return hk_path_named_in(hk_document_path(document), path);
}

bool hk_document_export(const HkDocument *document, const char *path, GPtrArray *warnings, GError **error)
{
    const HkProject *project = hk_document_project(document);
    if (!hk_may_write(&(HkWriter){project, hk_document_path(document), .force = true}, path, error))
        return false;
    g_autoptr(GBytes) bytes = hk_export(project, &project->export_options, warnings, error);
    return bytes && hk_write_file(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), error);
}

const char *hk_format_usual_suffix(HkFormat format)
{
    static const char *const suffixes[] = {
        [HK_FORMAT_CA65] = ".s",    [HK_FORMAT_NESASM] = ".asm",    [HK_FORMAT_ASM6] = ".asm",
        [HK_FORMAT_PASMO] = ".asm", [HK_FORMAT_SJASMPLUS] = ".asm", [HK_FORMAT_SDAS] = ".s",
        [HK_FORMAT_GLASS] = ".asm", [HK_FORMAT_C] = ".h",           [HK_FORMAT_BIN] = ".bin",
        [HK_FORMAT_JSON] = ".json", [HK_FORMAT_HEADER] = ".h",      [HK_FORMAT_PNG] = ".png",
        [HK_FORMAT_CHR] = ".chr",
    };
    return suffixes[format];
}
