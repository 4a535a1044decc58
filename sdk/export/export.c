#include "sdk/export/art.h"
#include "sdk/export/pieces.h"
#include "sdk/export/print.h"

#include "sdk/text/error.h"

static GBytes *export_parts(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings,
                            GError **error)
{
    g_autoptr(HkUnit) unit = hk_unit_lower(project, options, error);
    g_autoptr(HkPieces) pieces = unit ? hk_pieces_new(unit, error) : NULL;
    if (!pieces)
        return NULL;
    hk_pieces_leave_out_cells(pieces, unit);
    GBytes *bytes = hk_unit_print(unit, options->format, error);
    if (bytes)
        hk_warn_all(warnings, unit->warnings);
    return bytes;
}

GBytes *hk_export(const HkProject *project, const HkExportOptions *options, GPtrArray *warnings, GError **error)
{
    if (options->format >= HK_FORMAT_PNG)
        return hk_export_art(project, options, warnings, error);
    if (options->parts != 0 || options->only || options->without || !hk_format_holds_code(options->format))
        return export_parts(project, options, warnings, error);

    /* Routines that nobody asked for must not stand between a project and its tables, unless all
     * that they lack is room. */
    g_autoptr(GError) cause = NULL;
    GBytes *bytes = export_parts(project, options, warnings, &cause);
    if (bytes)
        return bytes;
    if (cause->code == HK_ERROR_NO_ROOM) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    HkExportOptions tables = *options;
    tables.parts = HK_PART_TABLES;
    bytes = export_parts(project, &tables, warnings, error);
    if (bytes)
        hk_warn(warnings, "the routines are left out: %s", cause->message);
    return bytes;
}
