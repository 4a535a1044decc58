#include "sdk/export/lower.h"

#include "sdk/export/print.h"
#include "sdk/project/validate.h"
#include "sdk/routines/checks/lower.h"
#include "sdk/routines/drawing/drawing.h"
#include "sdk/routines/maps/maps.h"
#include "sdk/routines/moves/mover.h"
#include "sdk/routines/pairs/pairs.h"

static bool lower(HkUnit *unit, GError **error)
{
    const HkProject *project = unit->project;
    unsigned parts = unit->options.parts;
    bool routines = parts & HK_PART_ROUTINES && project->groups->len > 0;
    bool draws = routines && hk_project_draws(project);

    if (parts & (HK_PART_TABLES | HK_PART_ROUTINES))
        hk_lower_frame_constants(unit);
    if (parts & HK_PART_TABLES && !hk_lower_tables(unit, error))
        return false;
    if (parts & (HK_PART_TABLES | HK_PART_ROUTINES))
        hk_lower_map_tables(unit);
    if (parts & HK_PART_TABLES)
        hk_lower_objects(unit);

    g_autoptr(HkGraphics) graphics = hk_graphics_new(project, &unit->options, unit->target->id);
    g_autoptr(GHashTable) starts = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    if ((parts & HK_PART_GRAPHICS || draws) && !hk_lower_graphics(unit, graphics, starts, error))
        return false;

    if (!(parts & HK_PART_ROUTINES) || project->groups->len + project->maps->len == 0)
        return true;
    g_autoptr(HkLowering) lowering = hk_lowering_new(unit, error);
    if (!lowering)
        return false;
    hk_lower_slots(lowering);
    return hk_lower_checks(lowering, error) && hk_lower_pairs(lowering, error) && hk_lower_maps(lowering, error) &&
           hk_lower_movers(lowering, error) &&
           (!draws || hk_lower_drawing(lowering, starts, graphics->height, error)) &&
           hk_lowering_finish(lowering, error);
}

HkUnit *hk_unit_lower(const HkProject *project, const HkExportOptions *options, GError **error)
{
    if (!hk_validate_export_options(options, error))
        return NULL;
    g_autoptr(HkUnit) unit = hk_unit_for_format(project, options);
    if (!lower(unit, error))
        return NULL;
    hk_unit_fit_format(unit);
    return g_steal_pointer(&unit);
}
