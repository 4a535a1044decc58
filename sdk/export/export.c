#include "sdk/export/art.h"
#include "sdk/export/print.h"

#include "sdk/text/error.h"

static GBytes *export_parts(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings,
                            GError **error)
{
    g_autoptr(HkUnit) unit = hk_unit_lower(project, options, error);
    if (!unit)
        return NULL;
    GBytes *bytes = hk_unit_print(unit, options->format, error);
    if (bytes)
        hk_warn_all(warnings, unit->warnings);
    return bytes;
}

GBytes *hk_export(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error)
{
    if (options->format >= HK_FORMAT_PNG)
        return hk_export_art(project, options, warnings, error);
    if (options->parts != 0 || !hk_format_holds_code(options->format))
        return export_parts(project, options, warnings, error);

    /* Routines that nobody asked for must not stand between a project and its tables. */
    g_autoptr(GError) cause = NULL;
    GBytes *bytes = export_parts(project, options, warnings, &cause);
    if (bytes)
        return bytes;
    HkExportOptions tables = *options;
    tables.parts = HK_PART_TABLES;
    bytes = export_parts(project, &tables, warnings, error);
    if (bytes)
        hk_warn(warnings, "the routines are left out: %s", cause->message);
    return bytes;
}
