#include "sdk/routines/moves/mover.h"

#include "sdk/routines/maps/maps.h"

static void free_body(gpointer body)
{
    hk_body_plan_clear(body);
    g_free(body);
}

static void free_mover(gpointer data)
{
    HkMoverPlan *mover = data;
    g_free(mover->label);
    g_free(mover->origin);
    hk_body_plan_clear(&mover->body);
    g_ptr_array_unref(mover->solids);
    g_free(mover);
}

static HkMoverPlan *add_mover(GPtrArray *movers, const HkProject *project, HkMoverKind kind, const HkGroup *group,
                              const char *box)
{
    HkMoverPlan *mover = g_new0(HkMoverPlan, 1);
    g_ptr_array_add(movers, mover);
    mover->kind = kind;
    mover->solids = g_ptr_array_new_with_free_func(free_body);
    hk_body_plan_init(&mover->body, project, group, box);
    mover->gait = hk_gait(mover->body.boxes, G_N_ELEMENTS(mover->body.boxes));
    const HkPlanAxis *x = &mover->body.axis[HK_AXIS_X], *y = &mover->body.axis[HK_AXIS_Y];
    mover->hull =
        (HkBox){x->first.least, y->first.least, x->last.most - x->first.least + 1, y->last.most - y->first.least + 1};
    return mover;
}

static int add_solid(HkMoverPlan *mover, const HkProject *project, const HkGroup *group, const char *box)
{
    HkBodyPlan *body = g_new0(HkBodyPlan, 1);
    hk_body_plan_init(body, project, group, box);
    g_ptr_array_add(mover->solids, body);
    mover->gait.settles = true;
    mover->solid_count += group->slots;
    return group->slots;
}

static int add_solids(HkMoverPlan *mover, const HkProject *project, const GPtrArray *names)
{
    int count = 0;
    for (guint i = 0; i < names->len; i++) {
        const char *box;
        const HkGroup *group = hk_find_group_box(project, names->pdata[i], &box);
        count += add_solid(mover, project, group, box);
    }
    return count;
}

static void add_group(GPtrArray *movers, const HkProject *project, const HkGroup *group, bool slopes)
{
    for (guint i = 0; i < group->map_boxes->len; i++) {
        const char *box = group->map_boxes->pdata[i];
        HkMoverPlan *mover = add_mover(movers, project, HK_MOVER_MAP_MOVE, group, box);
        mover->label = g_strconcat(mover->body.label, "_map_move", NULL);
        mover->origin = g_strdup_printf("group %s, map box %s", group->name, box);
        bool steps = g_ptr_array_find_with_equal_func(group->step_boxes, box, g_str_equal, NULL);
        mover->use = group->map_use & (steps ? HK_MAP_USE_MOVE : ~(unsigned)HK_MAP_USE_CLIMB);
    }
    for (guint i = 0; i < group->step_boxes->len; i++) {
        const char *box = group->step_boxes->pdata[i];
        HkMoverPlan *mover = add_mover(movers, project, HK_MOVER_STEP, group, box);
        mover->label = g_strconcat(mover->body.label, "_step", NULL);
        mover->origin = g_strdup_printf("group %s, step box %s", group->name, box);
        mover->use = group->map_use;
        mover->gait.ease = group->ease;
        mover->gait.slopes = slopes && !group->ease;
        mover->gait.drops = mover->gait.slopes && hk_project_has_one_ways(project);
        if (mover->gait.slopes && mover->gait.sways) {
            mover->gait.remembers = true;
            mover->gait.anchored = false;
        }
        add_solids(mover, project, group->solids);
        mover->platform_count = add_solids(mover, project, group->platforms);
    }
}

GPtrArray *hk_plan_movers(const HkProject *project)
{
    GPtrArray *movers = g_ptr_array_new_with_free_func(free_mover);
    bool slopes = hk_project_has_slopes(project);
    for (guint i = 0; i < project->groups->len; i++)
        add_group(movers, project, project->groups->pdata[i], slopes);
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        if (!(check->use & HK_USE_SLIDE))
            continue;
        HkMoverPlan *mover =
            add_mover(movers, project, HK_MOVER_SLIDE, hk_project_find_group(project, check->a.group), check->a.box);
        g_autofree char *label = hk_check_label(project, check);
        mover->label = g_strconcat(label, "_slide", NULL);
        mover->origin =
            g_strdup_printf("check %s.%s against %s.%s", check->a.group, check->a.box, check->b.group, check->b.box);
        mover->use = HK_MAP_USE_MOVE;
        add_solid(mover, project, hk_project_find_group(project, check->b.group), check->b.box);
    }
    return movers;
}
