#include "sdk/routines/checks/lower.h"

#include "sdk/routines/checks/describe.h"
#include "sdk/text/text.h"

/* The template gets `c` and `m`; either may be NULL. */
static bool emit(HkLowering *lowering, const char *name, HkRecord *check, HkRecord *meeting, GError **error)
{
    g_autofree char *path = g_strconcat("checks/", name, NULL);
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_record(arguments, "c", check);
    hk_set_record(arguments, "m", meeting);
    return hk_emit(lowering, path, arguments, error);
}

static HkRecord *describe_single(HkLowering *lowering, const HkCheckPlan *check, bool probe_is_a, const char *suffix,
                                 GError **error)
{
    g_autofree char *name = g_strjoin("_", check->label, suffix, NULL);
    g_autoptr(HkMeeting) meeting = hk_meeting_new_single(
        (HkTest){check, probe_is_a ? &check->a : &check->b, probe_is_a ? &check->b : &check->a, probe_is_a});
    return hk_describe_meeting(lowering, meeting, name, error);
}

static bool lower_test(HkLowering *lowering, const HkCheckPlan *check, HkRecord *record, GError **error)
{
    HkRecord *meeting = describe_single(lowering, check, false, "test", error);
    if (!meeting || !emit(lowering, "test", record, meeting, error))
        return false;
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_record(arguments, "c", record);
    hk_set_record(arguments, "m", meeting);
    g_autofree char *path =
        g_strconcat("/org/hitkit/routines/", lowering->cpu->folder, "/checks/test_inline", lowering->cpu->suffix, NULL);
    g_autofree char *text = hk_template_run(lowering->template, hk_templates_get_resource(), path, arguments, error);
    if (text)
        hk_unit_macro(lowering->unit, lowering->origin, text, "%s_test_inline", check->label);
    return text != NULL;
}

/* A group whose arrays are a check's own, and hold the same bytes as another group's. */
typedef struct {
    HkGroup group;
    GPtrArray *strings;
} Copy;

static char *keep(Copy *copy, char *string)
{
    g_ptr_array_add(copy->strings, string);
    return string;
}

static void clear_copy(Copy *copy)
{
    g_clear_pointer(&copy->strings, g_ptr_array_unref);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Copy, clear_copy)

static void move_to_copy(HkBodyPlan *body, Copy *copy, const char *label, const char *side)
{
    if (!copy->strings) {
        *copy = (Copy){*body->group, g_ptr_array_new_with_free_func(g_free)};
        copy->group.name = keep(copy, g_strjoin("_", label, side, NULL));
        copy->group.by_address = false;
        for (HkBinding array = 0; array < HK_BIND_COUNT; array++)
            if (copy->group.bind[array])
                copy->group.bind[array] = keep(copy, g_strjoin("_", copy->group.name, hk_bind_words[array], NULL));
    }
    body->group = &copy->group;
    body->label = keep(copy, g_strjoin("_", label, side, "box", NULL));
}

/* Where a box has no four edges of a byte, placing copies the slots, and pair and scan test the copies. */
static bool lower_copied(HkLowering *lowering, const HkCheckPlan *check, HkRecord *record, GError **error)
{
    g_autofree HkCheckPlan *copied = g_memdup2(check, sizeof *check);
    g_auto(Copy) a = {0};
    g_auto(Copy) b = {0};
    move_to_copy(&copied->a, &a, check->label, "placed_a");
    move_to_copy(&copied->b, check->same_group ? &a : &b, check->label, "placed_b");
    HkRecord *pair = describe_single(lowering, copied, false, "pair", error);
    HkRecord *scan = pair ? describe_single(lowering, copied, true, "scan", error) : NULL;
    if (!scan)
        return false;
    /* A scan meets every slot, not only those below its probe. */
    hk_set_int(scan, "one_group", false);
    hk_set_record(record, "pair", pair);
    return emit(lowering, "copied", record, scan, error);
}

static bool lower_placed(HkLowering *lowering, const HkCheckPlan *check, HkRecord *record, GError **error)
{
    enum { STUBS_IN_REACH = 8 };
    hk_describe_layout(lowering, record, check->b.group->slots, STUBS_IN_REACH, STUBS_IN_REACH);
    return emit(lowering, "placed", record, NULL, error);
}

static bool lower_check(HkLowering *lowering, const HkFramePlan *plan, const HkCheckPlan *check, GError **error)
{
    hk_lowering_set_origin(lowering, "%s", check->origin);
    hk_unit_heading(lowering->unit, "Check %s: %s.%s against %s.%s", check->label, check->a.group->name, check->a.box,
                    check->b.group->name, check->b.box);
    HkRecord *record = hk_check_record(lowering, check, hk_frame_plan_meeting(plan, check), error);
    return record && (!check->capacity || emit(lowering, "list", record, NULL, error)) &&
           (!(check->use & HK_USE_TEST) || lower_test(lowering, check, record, error)) &&
           (!(check->use & (HK_USE_PAIR | HK_USE_SCAN)) ||
            (hk_check_plan_has_edges(check) ? lower_placed : lower_copied)(lowering, check, record, error));
}

static char *name_meeting(HkLowering *lowering, const HkCheckPlan *check)
{
    g_autofree char *a = hk_label(check->a.group->name), *b = hk_label(check->b.group->name);
    unsigned earlier = 0;
    while (!hk_first_time(lowering, "%s_meet%.0u_%s", a, earlier, b))
        earlier++;
    return g_strdup_printf("%s_meet%.0u_%s", a, earlier, b);
}

static HkRecord *lower_meeting(HkLowering *lowering, const GPtrArray *meetings, guint index, GError **error)
{
    const HkMeeting *meeting = meetings->pdata[index];
    const HkCheckPlan *first = meeting->checks->pdata[0];
    hk_lowering_set_origin(lowering, "%s", first->origin);
    hk_unit_heading(lowering->unit, "A frame of %s against %s, by the method \"%s\"", first->a.group->name,
                    first->b.group->name, hk_method_words[meeting->method]);
    g_autofree char *name = name_meeting(lowering, first);
    HkRecord *record = hk_describe_meeting(lowering, meeting, name, error);
    if (!record)
        return NULL;
    hk_set_int(record, "leads", index + 1 < meetings->len && ((const HkMeeting *)meetings->pdata[index + 1])->follows);
    bool good = emit(lowering, hk_method_words[meeting->method], NULL, record, error) &&
                (!meeting->ration || emit(lowering, "edges", NULL, record, error));
    return good ? record : NULL;
}

bool hk_lower_checks(HkLowering *lowering, GError **error)
{
    HkUnit *unit = lowering->unit;
    g_autoptr(HkFramePlan) plan = hk_frame_plan_new(unit->project, unit->target->cpu_id, unit->options.build);
    for (guint i = 0; i < plan->checks->len; i++) {
        const HkCheckPlan *check = plan->checks->pdata[i];
        if (check->use & HK_USE_BOXES && !lower_check(lowering, plan, check, error))
            return false;
    }
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_ints(arguments, "meetings", NULL, 0);
    for (guint i = 0; i < plan->meetings->len; i++) {
        HkRecord *meeting = lower_meeting(lowering, plan->meetings, i, error);
        if (!meeting)
            return false;
        hk_append_record(arguments, "meetings", meeting);
    }
    hk_lowering_set_origin(lowering, "the project");
    hk_unit_heading(unit, "The whole project");
    return hk_emit(lowering, "checks/frame", arguments, error);
}
