#include "sdk/targets/routines.h"

#include "sdk/targets/msx/boxes/lower.h"
#include "sdk/targets/nes/boxes/boxes.h"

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
    static const HkRoutines routines[HK_TARGET_COUNT] = {
        [HK_TARGET_NES] =
            {
                .format = HK_FORMAT_CA65,
                .suffix = ".s",
                .lower_check = hk_lower_boxes_6502,
                .entry_points = "/org/hitkit/slots/nes/entry_points.s",
                .draw = "/org/hitkit/slots/nes/draw.s",
                .draw_group = "/org/hitkit/slots/nes/draw_group.s",
                .declare_draw_state = declare_nes_draw_state,
            },
        [HK_TARGET_MSX] =
            {
                .format = HK_FORMAT_PASMO,
                .suffix = ".asm",
                .lower_check = hk_z80_lower_check,
                .entry_points = "/org/hitkit/slots/msx/entry_points.asm",
                .draw = "/org/hitkit/slots/msx/draw.asm",
                .draw_group = "/org/hitkit/slots/msx/draw_group.asm",
                .declare_draw_state = declare_msx_draw_state,
            },
    };
    return &routines[target];
}
