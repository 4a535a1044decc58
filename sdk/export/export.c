#include "sdk/export/print.h"

GBytes *hk_export(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error)
{
    g_autoptr(HkUnit) unit = hk_unit_lower(project, options, error);
    if (!unit)
        return NULL;
    GBytes *bytes = hk_unit_print(unit, options->format, error);
    for (guint i = 0; warnings && i < unit->warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(unit->warnings->pdata[i]));
    return bytes;
}
