/* A project file: loaded, saved, checked and exported. */
#include "tests/fuzz/targets.h"

#include <hitkit/export.h>

bool fuzz_project(const uint8_t *data, size_t size)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = hk_project_parse(data, size, "input", &error);
    if (!fuzz_check_outcome(project, error, "input"))
        return false;
    fuzz_check_round_trip(project);
    g_ptr_array_unref(hk_project_warnings(project));

    /* One export is slow enough. The input's length chooses which. */
    HkExportOptions options = project->export_options;
    size_t formats = g_strv_length((char **)hk_format_words);
    options.format = (HkFormat)(size % formats);
    options.target = hk_format_target(options.format, (HkTargetId)(size / formats % HK_TARGET_COUNT));
    g_autoptr(GBytes) exported = hk_export(project, &options, NULL, &error);
    fuzz_check_outcome(exported, error, "");
    return true;
}
