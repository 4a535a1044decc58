#include "editor/edit/destination.h"

#include "editor/edit/overwrite.h"
#include "editor/edit/paths.h"

#include <hitkit/export.h>

char *hk_document_destination(const HkDocument *document)
{
    return hk_named_file(hk_document_path(document), hk_document_project(document)->export_options.output);
}

bool hk_document_would_replace_work(const HkDocument *document, const char *path)
{
    if (!hk_may_lose_work(path, NULL))
        return false;
    const HkProject *project = hk_document_project(document);
    g_autoptr(GBytes) bytes = hk_export(project, &project->export_options, NULL, NULL);
    return hk_may_lose_work(path, bytes);
}

bool hk_document_export(const HkDocument *document, const char *path, GPtrArray *warnings, GError **error)
{
    const HkProject *project = hk_document_project(document);
    if (!hk_may_write(&(HkWriter){project, hk_document_path(document), .force = true}, path, error))
        return false;
    g_autoptr(GBytes) bytes = hk_export(project, &project->export_options, warnings, error);
    return bytes && hk_write_output(path, bytes, true, NULL, error);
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
