#include "sdk/routines/pairs/pairs.h"

#include "sdk/routines/check_plan.h"

enum { STRIP_WIDTH = 8 };

/* Adds the routine that copies a slot to work box `side`, and returns the body's record. */
static HkRecord *add_fetch(HkLowering *lowering, const HkBodyPlan *body, const char *side, GError **error)
{
    HkRecord *record = hk_body_record(lowering, body, error);
    if (!record || !hk_first_time(lowering, "fetch %s.%s as %s", body->group->name, body->box, side))
        return record;
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_record(arguments, "body", record);
    hk_set_string(arguments, "side", "%s", side);
    return hk_emit(lowering, "pairs/fetch", arguments, error) ? record : NULL;
}

static bool add_point(HkLowering *lowering, const HkGroup *group, const char *box, GError **error)
{
    g_auto(HkBodyPlan) body = {0};
    hk_body_plan_init(&body, lowering->unit->project, group, box);
    hk_lowering_set_origin(lowering, "group %s, point box %s", group->name, box);
    hk_unit_heading(lowering->unit, "A point in %s.%s", group->name, box);
    HkRecord *record = add_fetch(lowering, &body, "a", error), *arguments = hk_record_new(lowering->template);
    hk_set_record(arguments, "body", record);
    return record && hk_emit(lowering, "pairs/point", arguments, error);
}

/* `largest` grows to the largest box that has masks. */
static bool add_check(HkLowering *lowering, const HkCheck *check, int largest[HK_AXIS_COUNT], GError **error)
{
    g_autoptr(HkCheckPlan) plan = hk_check_plan_new(lowering->unit->project, check);
    bool pixels = plan->use & HK_USE_PIXEL;
    hk_lowering_set_origin(lowering, "%s", plan->origin);
    hk_unit_heading(lowering->unit, "One pair of the %s", plan->origin);
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_string(arguments, "check", "%s", plan->label);
    for (int side = 0; side < 2; side++) {
        const HkBodyPlan *body = side ? &plan->b : &plan->a;
        HkRecord *record = add_fetch(lowering, body, side ? "b" : "a", error);
        HkRecord *masks = record && pixels ? hk_add_masks(lowering, body, error) : NULL;
        if (!record || (pixels && !masks))
            return false;
        hk_append_record(arguments, "bodies", record);
        hk_append_record(arguments, "masks", masks);
        for (HkAxis axis = HK_AXIS_X; pixels && axis < HK_AXIS_COUNT; axis++)
            largest[axis] = MAX(largest[axis], body->axis[axis].size.most);
    }
    return (!(plan->use & HK_USE_SWEPT) || hk_emit(lowering, "motion/swept", arguments, error)) &&
           (!pixels || hk_emit(lowering, "pairs/pixel", arguments, error));
}

static bool add_mask_test(HkLowering *lowering, const int largest[HK_AXIS_COUNT], GError **error)
{
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_int(arguments, "strips", (largest[HK_AXIS_X] + STRIP_WIDTH - 1) / STRIP_WIDTH);
    hk_set_int(arguments, "rows", largest[HK_AXIS_Y]);
    hk_lowering_set_origin(lowering, "the pixel test");
    return hk_emit(lowering, "pairs/masks", arguments, error);
}

bool hk_lower_pairs(HkLowering *lowering, GError **error)
{
    const HkProject *project = lowering->unit->project;
    int largest[HK_AXIS_COUNT] = {0};
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        if (check->use & (HK_USE_SWEPT | HK_USE_PIXEL) && !add_check(lowering, check, largest, error))
            return false;
    }
    if (largest[HK_AXIS_X] && !add_mask_test(lowering, largest, error))
        return false;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        for (guint k = 0; k < group->point_boxes->len; k++)
            if (!add_point(lowering, group, group->point_boxes->pdata[k], error))
                return false;
    }
    return true;
}
