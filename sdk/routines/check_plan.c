#include "sdk/routines/check_plan.h"

#include "sdk/text/text.h"

static bool has_body_called(const HkProject *project, const HkGroup *group, const char *label)
{
    g_autofree char *start = hk_label(group->name);
    for (guint i = 0; g_ascii_strncasecmp(start, label, strlen(start)) == 0 && i < group->sprites->len; i++) {
        g_autoptr(GPtrArray) boxes = hk_sprite_box_names(hk_project_find_sprite(project, group->sprites->pdata[i]));
        for (guint box = 0; box < boxes->len; box++) {
            g_autofree char *name = g_strjoin("_", group->name, boxes->pdata[box], NULL), *own = hk_label(name);
            if (g_ascii_strcasecmp(own, label) == 0)
                return true;
        }
    }
    return false;
}

/* A body's tables and routines are known by its label, and "a_b" with "c" has the same one as "a" with "b_c". */
static void init_body(HkBodyPlan *body, const HkProject *project, const char *group_name, const char *box)
{
    HkGroup *group = hk_project_find_group(project, group_name);
    hk_body_plan_init(body, project, group, box);
    guint place = 0;
    bool is_shared = false;
    for (guint i = 0; i < project->groups->len; i++) {
        if (project->groups->pdata[i] == group)
            place = i;
        else
            is_shared |= has_body_called(project, project->groups->pdata[i], body->label);
    }
    if (is_shared) {
        g_autofree char *shared = body->label;
        body->label = g_strdup_printf("%s_of_group%u", shared, place);
    }
}

HkCheckPlan *hk_check_plan_new(const HkProject *project, const HkCheck *check)
{
    HkCheckPlan *plan = g_new0(HkCheckPlan, 1);
    plan->label = hk_check_label(project, check);
    plan->upper = g_ascii_strup(plan->label, -1);
    plan->origin =
        g_strdup_printf("check %s.%s against %s.%s", check->a.group, check->a.box, check->b.group, check->b.box);
    plan->use = check->use;
    init_body(&plan->a, project, check->a.group, check->a.box);
    init_body(&plan->b, project, check->b.group, check->b.box);
    plan->same_group = plan->a.group == plan->b.group;
    plan->same_box = plan->same_group && g_str_equal(plan->a.box, plan->b.box);
    plan->wraps[HK_AXIS_X] = check->wrap & HK_WRAP_X;
    plan->wraps[HK_AXIS_Y] = check->wrap & HK_WRAP_Y;
    plan->pairs = hk_check_pairs(project, check);
    plan->capacity = check->use & (HK_USE_FRAME | HK_USE_SCAN) ? hk_check_capacity(project, check) : 0;
    plan->covers = check->use & HK_USE_FRAME && !check->max_hits && plan->pairs > plan->capacity;
    return plan;
}

void hk_check_plan_free(HkCheckPlan *plan)
{
    if (!plan)
        return;
    hk_body_plan_clear(&plan->a);
    hk_body_plan_clear(&plan->b);
    g_free(plan->label);
    g_free(plan->upper);
    g_free(plan->origin);
    g_free(plan);
}

HkRange hk_bodies_apart(const HkBodyPlan *from, const HkBodyPlan *to, HkAxis axis)
{
    const HkPlanAxis *a = &from->axis[axis], *b = &to->axis[axis];
    return (HkRange){a->first.least - b->last.most, a->last.most - b->first.least};
}

bool hk_check_plan_has_edges(const HkCheckPlan *plan)
{
    return !plan->a.group->world && !plan->wraps[HK_AXIS_X] && !plan->wraps[HK_AXIS_Y];
}

int hk_check_plan_list_bytes(const HkCheckPlan *plan, HkCpuId cpu)
{
    enum { COUNT_AND_FULL = 2, SLOTS_OF_A_HIT = 2, ADDRESS = 2 };
    int addresses = cpu == HK_CPU_Z80 ? plan->a.group->by_address + plan->b.group->by_address : 0;
    int cover = plan->covers ? 1 + plan->a.group->slots + (plan->same_box ? 0 : plan->b.group->slots) : 0;
    return plan->capacity ? COUNT_AND_FULL + plan->capacity * (SLOTS_OF_A_HIT + ADDRESS * addresses) + cover : 0;
}
