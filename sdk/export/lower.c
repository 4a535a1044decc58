#include "sdk/export/lower.h"

#include "sdk/export/print.h"
#include "sdk/project/validate.h"
#include "sdk/routines/checks/lower.h"
#include "sdk/routines/drawing/drawing.h"
#include "sdk/routines/maps/maps.h"
#include "sdk/routines/moves/mover.h"
#include "sdk/routines/pairs/pairs.h"

/* It comes before all other code. */
static void add_guide(HkUnit *unit)
{
    hk_unit_code(
        unit, "the project",
        "; The routines. Those that a game calls have a `cost` line, and it calls hk_init first. The others are "
        "private.\n"
        ";   slot    one actor of a group. Its bytes are entries of the group's arrays, or lie in its record.\n"
        ";   shape   a slot's row in the tables of boxes. It is the frame byte, unless a table looks it up.\n"
        ";   span    a size less one, so a box's last pixel is its first plus its span.\n"
        ";   field   the positions that a group can have. A box is cut off at its ends.\n");
    g_ptr_array_insert(unit->items, 0, g_ptr_array_steal_index(unit->items, unit->items->len - 1));
}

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
    bool good = hk_lower_checks(lowering, error) && hk_lower_pairs(lowering, error) && hk_lower_maps(lowering, error) &&
                hk_lower_movers(lowering, error) &&
                (!draws || hk_lower_drawing(lowering, starts, graphics->height, error)) &&
                hk_lowering_finish(lowering, error);
    add_guide(unit);
    return good;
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
