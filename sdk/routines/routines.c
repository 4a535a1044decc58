#include "sdk/routines/routines.h"

#include "sdk/routines/6502/boxes/boxes.h"
#include "sdk/routines/extras/extras.h"
#include "sdk/routines/z80/boxes/lower.h"

static void declare_nes_draw_state(HkUnit *unit, const char *origin)
{
    hk_unit_constant(unit, origin, unit->options.oam, "hk_oam")->comment = g_strdup("Send this page to $4014");
    hk_unit_variable(unit, origin, 2, "hk_draw_pieces")->flags = HK_ITEM_PRIVATE | HK_ITEM_ZERO_PAGE;
    hk_unit_variable(unit, origin, 2, "hk_draw_x")->flags = HK_ITEM_PRIVATE;
    hk_unit_variable(unit, origin, 2, "hk_draw_y")->flags = HK_ITEM_PRIVATE;
    hk_unit_variable(unit, origin, 1, "hk_draw_slot")->flags = HK_ITEM_PRIVATE;
}

static void declare_msx_draw_state(HkUnit *unit, const char *origin)
{
    hk_unit_variable(unit, origin, 4 * unit->target->hardware_sprites, "hk_sprites")->comment =
        g_strdup("Copy this to the sprite attribute table");
    hk_unit_variable(unit, origin, 2, "hk_draw_x")->flags = HK_ITEM_PRIVATE;
    hk_unit_variable(unit, origin, 2, "hk_draw_y")->flags = HK_ITEM_PRIVATE;
}

const HkRoutines *hk_routines(HkTargetId target)
{
    static const HkRoutines routines[] = {
        [HK_TARGET_NES] =
            {
                .lower_check = hk_lower_boxes_6502,
                .draw = "/org/hitkit/slots/nes/draw.s",
                .draw_group = "/org/hitkit/slots/nes/draw_group.s",
                .declare_draw_state = declare_nes_draw_state,
            },
        [HK_TARGET_MSX] =
            {
                .lower_check = hk_z80_lower_check,
                .draw = "/org/hitkit/slots/msx/draw.asm",
                .draw_group = "/org/hitkit/slots/msx/draw_group.asm",
                .declare_draw_state = declare_msx_draw_state,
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
    return lower_checks(lowering, error);
}
