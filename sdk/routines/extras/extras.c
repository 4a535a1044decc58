#include "sdk/routines/extras/lowering.h"

static const HkExtrasCpu cpus[] = {
    [HK_TARGET_NES] = {.walks_records = false},
    [HK_TARGET_MSX] = {.walks_records = true},
};

bool hk_lower_extras(HkUnit *unit, GError **error)
{
    g_autoptr(HkTemplate) template = hk_template_new();
    g_autoptr(GHashTable) done = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    HkOldLowering lowering = {.unit = unit, .cpu = &cpus[unit->target->id], .template = template, .done = done};
    hk_template_append_string(template, "axes", "x");
    hk_template_append_string(template, "axes", "y");
    hk_template_set_int(template, "small", unit->options.build == HK_BUILD_SMALL);
    hk_template_set_int(template, "wrappers", (unit->options.parts & HK_PART_WRAPPERS) != 0);
    return hk_lower_map_routines(&lowering, error) && hk_lower_check_extras(&lowering, error);
}
