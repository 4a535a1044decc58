#include "sdk/routines/routines.h"

#include "sdk/routines/6502/boxes/boxes.h"
#include "sdk/routines/extras/extras.h"
#include "sdk/routines/pairs/pairs.h"
#include "sdk/routines/z80/boxes/lower.h"

const HkRoutines *hk_routines(HkTargetId target)
{
    static const HkRoutines routines[] = {
        [HK_TARGET_NES] =
            {
                .lower_check = hk_lower_boxes_6502,
            },
        [HK_TARGET_MSX] =
            {
                .lower_check = hk_z80_lower_check,
            },
    };
    return &routines[target];
}

static bool lower_checks(HkLowering *lowering, GError **error)
{
    HkUnit *unit = lowering->unit;
    const HkProject *project = unit->project;
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_ints(arguments, "checks", NULL, 0);
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        g_autofree char *label = hk_check_label(project, check);
        if (check->use & HK_USE_FRAME)
            hk_append_string(arguments, "checks", "%s", label);
        if (check->use & HK_USE_BOXES && !hk_project_find_group(project, check->a.group)->world &&
            !hk_routines(unit->target->id)->lower_check(unit, check, error))
            return false;
    }
    if (!hk_lower_extras(unit, error))
        return false;
    hk_unit_heading(unit, "The whole project");
    hk_unit_c(unit, "/* Runs every check's _frame. */\nvoid HK_CALL @hk_frame(void) HK_ABI;");
    return hk_emit(lowering, "frame", arguments, error);
}

bool hk_lower_routines(HkLowering *lowering, GError **error)
{
    hk_lower_slots(lowering);
    return hk_lower_pairs(lowering, error) && lower_checks(lowering, error);
}
