#include "sdk/routines/check_plan.h"

#include "sdk/project/binding.h"
#include "sdk/text/text.h"

HkCheckPlan *hk_check_plan_new(const HkProject *project, const HkCheck *check)
{
    HkCheckPlan *plan = g_new0(HkCheckPlan, 1);
    plan->label = hk_check_label(project, check);
    plan->upper = g_ascii_strup(plan->label, -1);
    plan->origin =
        g_strdup_printf("check %s.%s against %s.%s", check->a.group, check->a.box, check->b.group, check->b.box);
    plan->use = check->use;
    hk_body_plan_init(&plan->a, project, hk_project_find_group(project, check->a.group), check->a.box);
    hk_body_plan_init(&plan->b, project, hk_project_find_group(project, check->b.group), check->b.box);
    plan->same_group = plan->a.group == plan->b.group;
    plan->same_box = plan->same_group && g_str_equal(plan->a.box, plan->b.box);
    plan->pairs = hk_check_pairs(project, check);
    plan->capacity = hk_check_capacity(project, check);
    plan->frame_may_overflow = plan->pairs > plan->capacity;
    plan->scan_may_overflow = plan->b.slots - (plan->same_group ? 1 : 0) > plan->capacity;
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

HkRange hk_check_plan_apart(const HkCheckPlan *plan, HkAxis axis)
{
    const HkPlanAxis *a = &plan->a.axis[axis], *b = &plan->b.axis[axis];
    return (HkRange){a->first.least - b->last.most, a->last.most - b->first.least};
}

bool hk_check_plan_lists_hits(const HkCheckPlan *plan)
{
    return (plan->use & (HK_USE_FRAME | HK_USE_SCAN)) != 0;
}

void hk_check_plan_declare_hits(HkUnit *unit, const HkCheckPlan *plan)
{
    if (!hk_check_plan_lists_hits(plan))
        return;
    HkItem *capacity = hk_unit_constant(unit, plan->origin, plan->capacity, "%s_CAPACITY", plan->upper);
    capacity->comment = g_strdup("the most hits that the list holds");

    const struct {
        const char *suffix;
        int size;
        unsigned flags;
        const char *comment;
    } variables[] = {
        {"count", 1, 0, "hits in the list"},
        {"full", 1, 0, "not 0 if more hits were found than the list holds"},
        {"a", MAX(plan->capacity, 1), HK_ITEM_INDEXED, "each hit's slot in the first group"},
        {"b", MAX(plan->capacity, 1), HK_ITEM_INDEXED, "each hit's slot in the second group"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        g_autofree char *name = g_strdup_printf("%s_%s", plan->label, variables[i].suffix);
        HkItem *found = hk_unit_find(unit, name);
        bool declared = found && g_strcmp0(found->origin, plan->origin) == 0;
        HkItem *item = declared ? found : hk_unit_variable(unit, plan->origin, variables[i].size, "%s", name);
        item->flags |= variables[i].flags;
        if (!item->comment)
            item->comment = g_strdup(variables[i].comment);
    }
}

void hk_check_plan_declare_prototypes(HkUnit *unit, const HkCheckPlan *plan)
{
    if (!hk_unit_wants_prototypes(unit))
        return;
    if (plan->use & HK_USE_FRAME)
        hk_unit_c(unit,
                  "/* Lists every hit, from the slots' positions and frames. */\nvoid HK_CALL @%s_frame(void) HK_ABI;",
                  plan->label);
    if (plan->use & HK_USE_TEST)
        hk_unit_c(unit,
                  "/* 1 if slots a and b hit, from their positions and frames, or else 0. */\n"
                  "uint8_t HK_CALL @%s_test(uint8_t a, uint8_t b) HK_ABI;",
                  plan->label);
    if (plan->use & (HK_USE_PAIR | HK_USE_SCAN))
        hk_unit_c(unit, "/* Places both groups' boxes for the calls below. */\nvoid HK_CALL @%s_place(void) HK_ABI;",
                  plan->label);
    if (plan->use & HK_USE_PAIR)
        hk_unit_c(unit,
                  "/* 1 if placed slots a and b hit, or else 0. */\n"
                  "uint8_t HK_CALL @%s_pair(uint8_t a, uint8_t b) HK_ABI;",
                  plan->label);
    if (plan->use & HK_USE_SCAN)
        hk_unit_c(unit,
                  "/* Lists the hits of placed slot a, and returns their count. */\n"
                  "uint8_t HK_CALL @%s_scan(uint8_t a) HK_ABI;",
                  plan->label);
}
