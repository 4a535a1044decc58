/* The groups' arrays, and the entry points that serve the whole project. */
#include "sdk/export/lower.h"

#include "sdk/asm/template.h"
#include "sdk/project/binding.h"
#include "sdk/targets/routines.h"
#include "sdk/text/text.h"

/* A world position's two bytes lie in two arrays, which suits the routines and not C. */
static void declare_accessors(HkUnit *unit, const HkGroup *group)
{
    if (group->bind[HK_BIND_X] || group->bind[HK_BIND_Y] || group->bind[HK_BIND_X_HI] || group->bind[HK_BIND_Y_HI])
        return;
    g_autofree char *name = hk_label(group->name);
    hk_unit_c(unit, "/* A slot's whole position. These use `slot` twice. */");
    for (const char *axis = "xy"; *axis; axis++) {
        g_autofree char *low = g_strdup_printf("@%s_%c", name, *axis);
        hk_unit_c(unit, "#define @%s_get_%c(slot) ((uint16_t)((uint16_t)%s_hi[slot] << 8 | %s[slot]))", name, *axis,
                  low, low);
        /* `to` may well read the position, so it is worked out before either byte changes. */
        hk_unit_c(unit,
                  "#define @%s_set_%c(slot, to) \\\n"
                  "    do { uint16_t hk_to = (uint16_t)(to); %s[slot] = (uint8_t)hk_to; "
                  "%s_hi[slot] = (uint8_t)(hk_to >> 8); } while (0)",
                  name, *axis, low, low);
    }
}

/* A game that wants the wrappers is in C, and names its arrays as C does, unless it has put the underscore itself. */
static unsigned bound_flags(const HkUnit *unit, const HkGroup *group, const char *label)
{
    bool zero_page = group->bound_in_zero_page && unit->target->has_zero_page;
    bool c_name = unit->options.parts & HK_PART_WRAPPERS && label[0] != '_';
    return (zero_page ? HK_ITEM_ZERO_PAGE : 0u) | (c_name ? HK_ITEM_C_NAME : 0u);
}

static void lower_group(HkUnit *unit, const HkGroup *group)
{
    g_autofree char *origin = g_strdup_printf("group %s", group->name);
    hk_unit_heading(unit, "Group %s: each slot's position and frame", group->name);
    for (HkBinding array = 0; array < (group->world ? HK_BIND_COUNT : HK_BIND_X_HI); array++) {
        g_auto(HkSlotArray) found = hk_group_array(group, array);
        if (!group->bind[array]) {
            hk_unit_variable(unit, origin, group->slots, "%s", found.label)->flags = HK_ITEM_INDEXED;
            continue;
        }
        HkItem *external = hk_unit_external(unit, origin, found.label);
        external->value = MAX(external->value, found.offset + (group->slots - 1) * found.stride + 1);
        external->flags |= bound_flags(unit, group, found.label);
    }
    if (group->world)
        declare_accessors(unit, group);
}

/* The first thing that the project asks of a group which the screen's box routines do not do, or NULL. */
static const char *other_use(const HkProject *project, const HkGroup *group)
{
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        if (check->use & ~(unsigned)HK_USE_BOXES &&
            (g_str_equal(check->a.group, group->name) || g_str_equal(check->b.group, group->name)))
            return "a check's swept, slide or pixel";
    }
    if (group->world || group->draw)
        return group->world ? "\"world\"" : "\"draw\"";
    return group->point_boxes->len ? "\"point_boxes\"" : group->map_boxes->len ? "\"map_boxes\"" : NULL;
}

bool hk_lower_slots(HkUnit *unit, GError **error)
{
    for (guint i = 0; i < unit->project->groups->len; i++) {
        const HkGroup *group = unit->project->groups->pdata[i];
        const char *use = hk_group_is_in_records(group) ? other_use(unit->project, group) : NULL;
        if (use)
            return hk_fail(error,
                           "group %s: bind: a stride serves the box routines of screen groups, but not %s. "
                           "Keep each byte of the slots in an array of its own.",
                           group->name, use);
        lower_group(unit, group);
    }
    return true;
}

bool hk_lower_entry_points(HkUnit *unit, GError **error)
{
    const HkProject *project = unit->project;
    g_autoptr(HkTemplate) template = hk_template_new();
    hk_template_set_int(template, "wrappers", (unit->options.parts & HK_PART_WRAPPERS) != 0);
    hk_template_set_list(template, "groups", NULL, 0);
    hk_template_set_list(template, "frame_arrays", NULL, 0);
    hk_template_set_list(template, "checks", NULL, 0);

    int slots[HK_MAX_GROUPS], strides[HK_MAX_GROUPS], count = 0;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (group->empty == HK_NEVER_EMPTY)
            continue;
        g_autofree char *name = hk_label(group->name);
        g_autofree char *frames = hk_group_array_label(group, HK_BIND_FRAME);
        hk_template_append_string(template, "groups", "%s", name);
        hk_template_append_string(template, "frame_arrays", "%s", frames);
        strides[count] = hk_group_stride(group, HK_BIND_FRAME);
        slots[count++] = group->slots;
    }
    hk_template_set_list(template, "strides", strides, count);
    hk_template_set_list(template, "slots", slots, count);
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        g_autofree char *label = hk_check_label(project, check);
        if (check->use & HK_USE_FRAME)
            hk_template_append_string(template, "checks", "%s", label);
    }

    hk_unit_heading(unit, "The whole project");
    hk_unit_c(unit,
              "/* Empties every slot. Call it once before anything else. */\nvoid HK_CALL @hk_init(void) HK_ABI;");
    hk_unit_c(unit, "/* Runs every check's _frame. */\nvoid HK_CALL @hk_frame(void) HK_ABI;");
    return hk_template_emit(template, hk_slots_get_resource(), hk_routines(unit->target->id)->entry_points, unit,
                            "the project", error);
}
