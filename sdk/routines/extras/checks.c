/* The routines of a check: all of them between world groups, and swept, slide and pixel between any. */
#include "sdk/routines/extras/lowering.h"

typedef struct {
    HkUse use;
    const char *file, *shared_files;
    const char *comment, *name_and_arguments;
} PairRoutine;

static const PairRoutine pair_routines[] = {
    {HK_USE_SLIDE, "slide_check", "reach advance slide",
     "Moves slot a until slot b, or any with HK_ALL_SLOTS, stops its box. Returns HK_TOUCH bits.",
     "slide(uint8_t a, uint8_t b, int8_t dx, int8_t dy)"},
};

/* Two boxes can only meet on an axis when a's position + lead - b's position is from 0 to below the window. From
 * `margin` on, a's position + lead is not negative and its box is not cut off at 0. */
static void set_windows(HkOldLowering *lowering, const HkCheckPlan *plan)
{
    int lead[HK_AXIS_COUNT], window[HK_AXIS_COUNT], margin[HK_AXIS_COUNT];
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        const HkPlanAxis *a = &plan->a.axis[axis], *b = &plan->b.axis[axis];
        lead[axis] = a->last.most - b->first.least;
        window[axis] = lead[axis] + b->last.most - a->first.least + 1;
        margin[axis] = MAX(-lead[axis], -a->first.least);
    }
    hk_template_set_list(lowering->template, "lead", lead, HK_AXIS_COUNT);
    hk_template_set_list(lowering->template, "window", window, HK_AXIS_COUNT);
    hk_template_set_list(lowering->template, "margin", margin, HK_AXIS_COUNT);
}

static bool emit_for_check(HkOldLowering *lowering, const HkCheckPlan *plan, const char *file, GError **error)
{
    hk_body_use(lowering, &plan->a, "a");
    hk_body_use(lowering, &plan->b, "b");
    hk_template_set_string(lowering->template, "check", "%s", plan->label);
    hk_template_set_int(lowering->template, "same_group", plan->same_group);
    hk_template_set_int(lowering->template, "same_box", plan->same_box);
    hk_template_set_int(lowering->template, "use_scan", (plan->use & HK_USE_SCAN) != 0);
    set_windows(lowering, plan);
    return hk_extras_emit(lowering, file, error);
}

/* What a routine needs that takes both slots into the work boxes. */
static bool add_work_boxes(HkOldLowering *lowering, const HkCheckPlan *plan, GError **error)
{
    return hk_body_emit_fetch(lowering, &plan->a, "a", error) && hk_body_emit_fetch(lowering, &plan->b, "b", error) &&
           hk_extras_share(lowering, "cut overlap", error);
}

static bool add_pair_routine(HkOldLowering *lowering, const HkCheckPlan *plan, const PairRoutine *routine,
                             GError **error)
{
    if (hk_unit_wants_prototypes(lowering->unit))
        hk_unit_c(lowering->unit, "/* %s */\nuint8_t HK_CALL @%s_%s HK_ABI;", routine->comment, plan->label,
                  routine->name_and_arguments);
    return add_work_boxes(lowering, plan, error) && hk_extras_share(lowering, routine->shared_files, error) &&
           emit_for_check(lowering, plan, routine->file, error);
}

static bool add_check(HkOldLowering *lowering, const HkCheckPlan *plan, GError **error)
{
    if (plan->use & HK_USE_SLIDE)
        hk_unit_heading(lowering->unit, "Routines of the %s%s", plan->a.group->world ? "world " : "", plan->origin);
    for (size_t i = 0; i < G_N_ELEMENTS(pair_routines); i++)
        if ((plan->use & pair_routines[i].use) && !add_pair_routine(lowering, plan, &pair_routines[i], error))
            return false;
    return true;
}

bool hk_lower_check_extras(HkOldLowering *lowering, GError **error)
{
    const HkProject *project = lowering->unit->project;
    g_autoptr(GPtrArray) plans = g_ptr_array_new_with_free_func((GDestroyNotify)hk_check_plan_free);
    int largest[HK_AXIS_COUNT] = {1, 1};
    for (guint i = 0; i < project->checks->len; i++) {
        HkCheckPlan *plan = hk_check_plan_new(project, project->checks->pdata[i]);
        g_ptr_array_add(plans, plan);
        if (plan->use & HK_USE_PIXEL) {
            hk_body_measure(&plan->a, largest);
            hk_body_measure(&plan->b, largest);
        }
    }
    hk_extras_set_pair(lowering, "largest", largest[HK_AXIS_X], largest[HK_AXIS_Y]);

    bool good = true;
    for (guint i = 0; good && i < plans->len; i++) {
        const HkCheckPlan *plan = plans->pdata[i];
        lowering->origin = plan->origin;
        good = add_check(lowering, plan, error);
    }
    lowering->origin = NULL;
    return good;
}
