#include "sdk/routines/extras/lowering.h"

static const HkExtrasCpu cpus[] = {
    [HK_TARGET_NES] = {.walks_records = false},
    [HK_TARGET_MSX] = {.walks_records = true},
};

static bool add_point(HkOldLowering *lowering, const HkGroup *group, const char *box, GError **error)
{
    g_auto(HkBodyPlan) body = {0};
    hk_body_plan_init(&body, lowering->unit->project, group, box);
    g_autofree char *label = hk_body_label(&body);
    g_autofree char *origin = g_strdup_printf("group %s, point box %s", group->name, box);
    lowering->origin = origin;
    hk_unit_heading(lowering->unit, "A point in %s.%s", group->name, box);
    if (hk_unit_wants_prototypes(lowering->unit))
        hk_unit_c(lowering->unit,
                  "/* 1 if the pixel is in the slot's box, or else 0. */\n"
                  "uint8_t HK_CALL @%s_point(uint8_t slot, uint16_t x, uint16_t y) HK_ABI;",
                  label);
    bool good = hk_body_emit_fetch(lowering, &body, "a", error) && hk_extras_share(lowering, "point", error) &&
                hk_extras_emit(lowering, "point_body", error);
    lowering->origin = NULL;
    return good;
}

static bool lower_points(HkOldLowering *lowering, GError **error)
{
    const GPtrArray *groups = lowering->unit->project->groups;
    for (guint i = 0; i < groups->len; i++) {
        const HkGroup *group = groups->pdata[i];
        for (guint k = 0; k < group->point_boxes->len; k++)
            if (!add_point(lowering, group, group->point_boxes->pdata[k], error))
                return false;
    }
    return true;
}

bool hk_lower_extras(HkUnit *unit, GError **error)
{
    g_autoptr(HkTemplate) template = hk_template_new();
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    HkOldLowering lowering = {.unit = unit, .cpu = &cpus[unit->target->id], .template = template, .done = done};
    hk_template_append_string(template, "axes", "x");
    hk_template_append_string(template, "axes", "y");
    hk_template_set_int(template, "small", unit->options.build == HK_BUILD_SMALL);
    hk_template_set_int(template, "wrappers", (unit->options.parts & HK_PART_WRAPPERS) != 0);
    return hk_lower_map_routines(&lowering, error) && hk_lower_check_extras(&lowering, error) &&
           lower_points(&lowering, error);
}
