/* The groups' arrays, and the entry points that serve the whole project. */
#include "sdk/export/lower.h"

#include "sdk/asm/template.h"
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

static void lower_group(HkUnit *unit, const HkGroup *group)
{
    g_autofree char *origin = g_strdup_printf("group %s", group->name);
    hk_unit_heading(unit, "Group %s: a position and a frame for each of its %d slots", group->name, group->slots);
    for (HkBinding array = 0; array < (group->world ? HK_BIND_COUNT : HK_BIND_X_HI); array++) {
        g_autofree char *label = hk_group_array_label(group, array);
        if (!group->bind[array])
            hk_unit_variable(unit, origin, group->slots, "%s", label)->flags = HK_ITEM_INDEXED;
        else if (group->bound_in_zero_page && unit->target->id == HK_TARGET_NES)
            hk_unit_external(unit, origin, label)->flags = HK_ITEM_ZERO_PAGE;
        else
            hk_unit_external(unit, origin, label);
    }
    if (group->world)
        declare_accessors(unit, group);
}

void hk_lower_slots(HkUnit *unit)
{
    for (guint i = 0; i < unit->project->groups->len; i++)
        lower_group(unit, unit->project->groups->pdata[i]);
}

bool hk_lower_entry_points(HkUnit *unit, GError **error)
{
    const HkProject *project = unit->project;
    g_autoptr(HkTemplate) template = hk_template_new();
    hk_template_set_int(template, "wrappers", (unit->options.parts & HK_PART_WRAPPERS) != 0);
    hk_template_set_list(template, "groups", NULL, 0);
    hk_template_set_list(template, "frame_arrays", NULL, 0);
    hk_template_set_list(template, "checks", NULL, 0);

    int slots[HK_MAX_GROUPS], count = 0;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (group->empty == HK_NEVER_EMPTY)
            continue;
        g_autofree char *name = hk_label(group->name);
        g_autofree char *frames = hk_group_array_label(group, HK_BIND_FRAME);
        hk_template_append_string(template, "groups", "%s", name);
        hk_template_append_string(template, "frame_arrays", "%s", frames);
        slots[count++] = group->slots;
    }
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
