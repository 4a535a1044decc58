/* Routines that draw slots as hardware sprites. */
#include "sdk/export/lower.h"

#include "sdk/asm/template.h"
#include "sdk/project/binding.h"
#include "sdk/routines/routines.h"
#include "sdk/text/text.h"

static const char shared_origin[] = "drawing";

static bool draws_a_world(const HkProject *project)
{
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (group->draw && group->world)
            return true;
    }
    return false;
}

static void declare_shared(HkUnit *unit)
{
    hk_unit_heading(unit, "Drawing: hk_draw_begin, then each group's _draw, then hk_draw_end");
    hk_unit_variable(unit, shared_origin, 1, "hk_sprite_count")->comment = g_strdup("Hardware sprites used so far");
    hk_routines(unit->target->id)->declare_draw_state(unit, shared_origin);
    hk_unit_c(unit, "/* Call these before and after the groups' _draw. */\n"
                    "void HK_CALL @hk_draw_begin(void) HK_ABI;\n"
                    "void HK_CALL @hk_draw_end(void) HK_ABI;");
    if (!draws_a_world(unit->project))
        return;
    HkItem *camera_x = hk_unit_variable(unit, shared_origin, 2, "hk_camera_x");
    camera_x->flags = HK_ITEM_WORD;
    camera_x->comment = g_strdup("The world position of the picture's top left, low byte first");
    hk_unit_variable(unit, shared_origin, 2, "hk_camera_y")->flags = HK_ITEM_WORD;
    hk_unit_c(unit, "#define @hk_camera_set(x, y) (@hk_camera_x = (x), @hk_camera_y = (y))");
}

/* The address of each frame number's metasprite. A number that is no frame gets an empty one. */
static void list_metasprites(const HkUnit *unit, HkTemplate *template, const HkGroup *group, GHashTable *starts)
{
    g_autoptr(GArray) views = hk_group_frames(unit->project, group);
    hk_template_set_list(template, "metasprites", NULL, 0);
    guint first = 0;
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        if (!view->frame) {
            hk_template_append_string(template, "metasprites", "hk_draw_nothing");
            continue;
        }
        if (i > 0 && view->sprite != (view - 1)->sprite)
            first = i;
        g_autofree char *label = hk_metasprites_label(unit, view->sprite);
        const GArray *offsets = g_hash_table_lookup(starts, view->sprite);
        hk_template_append_string(template, "metasprites", "%s+%d", label, g_array_index(offsets, int, i - first));
    }
}

/* How far the group's pieces lie from the origin, so that a slot out of sight is passed over as a whole. */
static void measure_pieces(const HkUnit *unit, HkTemplate *template, const HkGroup *group)
{
    int least[2] = {0}, most[2] = {0};
    for (guint i = 0; i < group->sprites->len; i++) {
        const HkSprite *sprite = hk_project_find_sprite(unit->project, group->sprites->pdata[i]);
        g_autofree char *label = hk_metasprites_label(unit, sprite);
        const GArray *bytes = hk_unit_find(unit, label)->values;
        for (guint at = 0; at < bytes->len;) {
            const int *piece = &g_array_index(bytes, int, at);
            bool ends_frame = piece[0] == HK_END_OF_PIECES;
            for (int axis = 0; axis < 2 && !ends_frame; axis++) {
                int offset = (piece[axis] ^ 0x80) - 0x80;
                least[axis] = MIN(least[axis], offset);
                most[axis] = MAX(most[axis], offset);
            }
            at += ends_frame ? 1 : HK_PIECE_BYTES;
        }
    }
    hk_template_set_list(template, "least", least, 2);
    hk_template_set_list(template, "most", most, 2);
}

static bool lower_group(HkUnit *unit, HkTemplate *template, const HkGroup *group, GHashTable *starts, GError **error)
{
    g_autofree char *name = hk_label(group->name);
    g_autofree char *origin = g_strdup_printf("group %s", group->name);
    hk_template_set_string(template, "group", "%s", name);
    hk_template_set_int(template, "slots", group->slots);
    hk_template_set_int(template, "world", group->world);
    hk_template_set_int(template, "may_be_empty", group->empty != HK_NEVER_EMPTY);
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        g_autofree char *label = hk_group_array_label(group, array);
        hk_template_set_string(template, hk_bind_words[array], "%s", label);
    }
    list_metasprites(unit, template, group, starts);
    measure_pieces(unit, template, group);
    hk_unit_c(unit,
              "/* Draws every slot, or one. */\nvoid HK_CALL @%s_draw(void) HK_ABI;\n"
              "void HK_CALL @%s_draw_slot(uint8_t slot) HK_ABI;",
              name, name);
    return hk_template_emit(template, hk_slots_get_resource(), hk_routines(unit->target->id)->draw_group, unit, origin,
                            error);
}

bool hk_lower_drawing(HkUnit *unit, const HkGraphics *graphics, GHashTable *starts, GError **error)
{
    g_autoptr(HkTemplate) template = hk_template_new();
    hk_template_set_int(template, "wrappers", (unit->options.parts & HK_PART_WRAPPERS) != 0);
    hk_template_set_int(template, "side", graphics->height);
    hk_template_set_int(template, "most_pieces", MAX(graphics->most_pieces, 1));
    declare_shared(unit);
    if (!hk_template_emit(template, hk_slots_get_resource(), hk_routines(unit->target->id)->draw, unit, shared_origin,
                          error))
        return false;
    for (guint i = 0; i < unit->project->groups->len; i++) {
        const HkGroup *group = unit->project->groups->pdata[i];
        if (group->draw && !lower_group(unit, template, group, starts, error))
            return false;
    }
    return true;
}
