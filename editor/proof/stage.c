#include "editor/proof/stage.h"

#include "sdk/export/graphics.h"
#include "sdk/text/text.h"

static void clear_drawn(void *data)
{
    HkDrawnGroup *drawn = data;
    g_free(drawn->label);
    g_array_unref(drawn->views);
    g_ptr_array_unref(drawn->pieces);
}

static HkDrawnGroup cut_group(HkGraphics *graphics, const HkGroup *group)
{
    HkDrawnGroup drawn = {group, hk_label(group->name), hk_group_frames(graphics->project, group),
                          g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref)};
    for (guint state = 0; state < drawn.views->len; state++) {
        const HkFrameView *view = &g_array_index(drawn.views, HkFrameView, state);
        g_ptr_array_add(drawn.pieces, view->frame ? hk_graphics_cut(graphics, view, NULL)
                                                  : g_array_new(FALSE, FALSE, sizeof(HkPiece)));
    }
    return drawn;
}

HkStage *hk_stage_new(HkRig *rig)
{
    const HkUnit *unit = hk_rig_unit(rig);
    HkStage *stage = g_new(HkStage, 1);
    *stage = (HkStage){.rig = rig, .groups = g_array_new(FALSE, FALSE, sizeof(HkDrawnGroup))};
    g_array_set_clear_func(stage->groups, clear_drawn);
    int count = hk_rig_symbol(rig, "hk_sprite_count");
    if (count < 0)
        return stage;
    g_autoptr(HkGraphics) graphics = hk_graphics_new(unit->project, &unit->options, unit->target->id);
    hk_graphics_cut_all(graphics, unit->project);
    for (guint i = 0; i < unit->project->groups->len; i++) {
        const HkGroup *group = unit->project->groups->pdata[i];
        if (!group->draw)
            continue;
        HkDrawnGroup drawn = cut_group(graphics, group);
        g_array_append_val(stage->groups, drawn);
    }
    uint8_t *memory = hk_rig_bare(rig)->memory;
    stage->side = graphics->width;
    stage->count = memory + count;
    stage->list = memory + hk_rig_symbol(rig, graphics->video->copies_sprite_page ? "HK_OAM" : "hk_sprites");
    return stage;
}

void hk_stage_free(HkStage *stage)
{
    g_array_unref(stage->groups);
    g_free(stage);
}

void hk_stage_set_camera(HkStage *stage, int x, int y)
{
    stage->camera[0] = x;
    stage->camera[1] = y;
    for (int i = 0; i < 4; i++) {
        int address = hk_rig_symbol(stage->rig, "hk_camera_%c", "xy"[i / 2]);
        if (address >= 0)
            hk_rig_bare(stage->rig)->memory[address + i % 2] = (uint8_t)(stage->camera[i / 2] >> 8 * (i % 2));
    }
}

int hk_stage_expect(const HkStage *stage, const HkDrawnGroup *drawn, int slot, uint8_t *entries, int room)
{
    HkSlot at = hk_rig_get_slot(stage->rig, drawn->group, slot);
    if (at.frame >= (int)drawn->pieces->len)
        return 0;
    const GArray *pieces = drawn->pieces->pdata[at.frame];
    int x = at.x - (drawn->group->world ? stage->camera[0] : 0),
        y = at.y - (drawn->group->world ? stage->camera[1] : 0);
    bool nes = hk_rig_unit(stage->rig)->target->video->copies_sprite_page;
    int count = 0;
    for (guint i = 0; i < pieces->len && count < room; i++) {
        HkPiece piece = g_array_index(pieces, HkPiece, i);
        uint8_t *entry = entries + HK_PIECE_BYTES * count;
        count += nes ? hk_draw_nes_piece(piece, x, y, entry) : hk_draw_tms_piece(piece, x, y, stage->side, entry);
    }
    return count;
}

HkRig *hk_rig_new_drawing_if_able(HkProject *project, HkTargetId target, GError **left_out, GError **error)
{
    HkUnit *unit = hk_rig_lower(project, target, left_out);
    if (unit)
        return hk_rig_load(unit, error);
    hk_rig_leave_out_drawing(project);
    return hk_rig_new(project, target, error);
}
