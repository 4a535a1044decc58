#include "sdk/routines/checks/describe.h"

enum { NUMBERS_OF_A_BOX = 4, PAGE = 256 };

static HkBox box_of(const HkBodyPlan *body, int shape)
{
    return body->boxes[body->state_of[shape]];
}

static const char *add_table(HkLowering *lowering, const HkBodyPlan *body, const char *suffix, const int *values,
                             int count, const char *comment)
{
    g_autofree char *label = g_strjoin("_", body->label, suffix, NULL);
    return hk_add_table(lowering, label, values, count, comment);
}

static void add_arrays(HkLowering *lowering, const HkBodyPlan *body, HkRecord *side)
{
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        int firsts[HK_MOST_SHAPES], spans[HK_MOST_SHAPES];
        for (int shape = 0; shape < body->shape_count; shape++) {
            firsts[shape] = hk_box_first(box_of(body, shape), axis);
            spans[shape] = (hk_box_size(box_of(body, shape), axis) - 1) & UINT8_MAX;
        }
        hk_append_string(side, "firsts", "%s",
                         add_table(lowering, body, axis ? "tops" : "lefts", firsts, body->shape_count,
                                   "by shape: where the box starts, from the origin"));
        hk_append_string(side, "spans", "%s",
                         add_table(lowering, body, axis ? "heights" : "widths", spans, body->shape_count,
                                   "by shape: the size less one, or 255 for no box"));
    }
}

static void add_run(HkLowering *lowering, const HkBodyPlan *body, HkRecord *side)
{
    int start = 0, end = body->shape_count;
    while (start < end - 1 && box_of(body, start).w == 0)
        start++;
    while (end > start + 1 && box_of(body, end - 1).w == 0)
        end--;
    int numbers[NUMBERS_OF_A_BOX * HK_MOST_SHAPES], count = 0;
    bool gaps = false;
    for (int shape = start; shape < end; shape++) {
        HkBox box = box_of(body, shape);
        gaps |= box.w == 0;
        for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
            numbers[count++] = hk_box_first(box, axis) & UINT8_MAX;
            numbers[count++] = (hk_box_size(box, axis) - 1) & UINT8_MAX;
        }
    }
    hk_set_int(side, "run_start", start);
    hk_set_int(side, "run", end - start);
    hk_set_int(side, "run_has_gaps", gaps);
    hk_set_string(side, "boxes", "%s",
                  add_table(lowering, body, "shapes", numbers, count,
                            "by shape: left offset, width less one (255: no box), top offset, height less one"));
}

static const char *emptiness(const HkBodyPlan *body)
{
    const HkGroup *group = body->group;
    bool live = group->bind[HK_BIND_LIVE];
    int empty = group->empty & (live ? group->live_mask : group->frame_mask);
    bool low_frames = true;
    for (int state = INT8_MAX + 1; state < HK_STATE_LEFT; state++)
        low_frames &= body->shape_of[state] == HK_UNSET;
    return empty == 0 ? "zero" : !live && empty > INT8_MAX && low_frames ? "sign" : "value";
}

static bool may_hide(const HkBodyPlan *body, const HkCheckPlan *check, HkAxis axis)
{
    return !check->wraps[axis] && (body->axis[axis].first.most > 0 || body->axis[axis].last.least < 0);
}

static bool emit_once(HkLowering *lowering, const char *template, const char *key, HkRecord *side, GError **error)
{
    HkRecord *arguments = hk_record_new(lowering->template);
    hk_set_record(arguments, "side", side);
    return !hk_first_time(lowering, "%s %s", template, key) || hk_emit(lowering, template, arguments, error);
}

static HkRecord *describe_side(HkLowering *lowering, const HkBodyPlan *body, const HkCheckPlan *check, GError **error)
{
    HkRecord *side = hk_body_record(lowering, body, error);
    if (!side)
        return NULL;
    hk_set_int(side, "plain", hk_body_is_plain(body));
    hk_set_string(side, "emptiness", "%s", emptiness(body));
    (lowering->unit->target->cpu_id == HK_CPU_6502 ? add_arrays : add_run)(lowering, body, side);

    int hides[] = {may_hide(body, check, HK_AXIS_X), may_hide(body, check, HK_AXIS_Y)};
    hk_set_ints(side, "may_hide", hides, HK_AXIS_COUNT);
    g_autofree char *shows =
        g_strconcat(body->label, "_shows_", hides[HK_AXIS_X] ? "x" : "", hides[HK_AXIS_Y] ? "y" : "", NULL);
    bool hidden = hides[HK_AXIS_X] || hides[HK_AXIS_Y];
    hk_set_string(side, "shows", "%s", hidden ? shows : "");
    bool placed = lowering->unit->target->cpu_id == HK_CPU_Z80 && hk_check_plan_has_edges(check);
    bool good = (!hidden || emit_once(lowering, "checks/shows", shows, side, error)) &&
                (!placed || emit_once(lowering, "checks/place", body->label, side, error));
    return good ? side : NULL;
}

static bool needs_init(const HkProject *project)
{
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        if (group->empty != HK_NEVER_EMPTY && !group->bind[HK_BIND_FRAME] && !group->bind[HK_BIND_LIVE])
            return true;
    }
    return false;
}

HkRecord *hk_check_record(HkLowering *lowering, const HkCheckPlan *check, const HkMeeting *meeting, GError **error)
{
    HkRecord *a = describe_side(lowering, &check->a, check, error);
    HkRecord *b = a ? describe_side(lowering, &check->b, check, error) : NULL;
    if (!b)
        return NULL;
    guint place = 0;
    bool merged = meeting && meeting->checks->len > 1 && g_ptr_array_find(meeting->checks, check, &place);
    HkRecord *record = hk_record_new(lowering->template);
    hk_set_string(record, "name", "%s", check->label);
    hk_set_string(record, "upper", "%s", check->upper);
    hk_set_record(record, "a", a);
    hk_set_record(record, "b", b);
    hk_set_int(record, "same_group", check->same_group);
    hk_set_int(record, "same_box", check->same_box);
    hk_set_int(record, "pairs", check->pairs);
    hk_set_int(record, "capacity", check->capacity);
    hk_set_int(record, "covers", check->covers);
    hk_set_ints(record, "wraps", (int[]){check->wraps[HK_AXIS_X], check->wraps[HK_AXIS_Y]}, HK_AXIS_COUNT);
    hk_set_int(record, "has_frame", (check->use & HK_USE_FRAME) != 0);
    hk_set_int(record, "has_pair", (check->use & HK_USE_PAIR) != 0);
    hk_set_int(record, "has_scan", (check->use & HK_USE_SCAN) != 0);
    bool overflows = check->use & HK_USE_FRAME && check->pairs > check->capacity;
    bool scan_overflows = check->use & HK_USE_SCAN && check->b.group->slots - check->same_group > check->capacity;
    hk_set_int(record, "overflows", overflows);
    hk_set_int(record, "scan_overflows", scan_overflows);
    hk_set_int(record, "clears_full", overflows || scan_overflows || !needs_init(lowering->unit->project));
    hk_set_int(record, "bit", merged ? 1 << place : 0);
    return record;
}

/* There, the probe's box is whole, so a row that overlaps it is in the field too. On the screen, every position that a
 * candidate can stand for is also within a byte, and so is the row's own. */
static HkRecord *describe_inland(HkLowering *lowering, const HkTest *test, HkAxis axis, bool tells_pages)
{
    const HkGroup *group = test->probe->group;
    const HkPlanAxis *along = &test->probe->axis[axis];
    int last = hk_group_last(group);
    HkRange range = {0, last};
    if (may_hide(test->probe, test->check, axis) || may_hide(test->row, test->check, axis))
        range = (HkRange){MAX(0, -along->first.least), MIN(last, last - along->last.most)};
    if (tells_pages && !group->world && !test->check->wraps[axis]) {
        HkRange apart = hk_bodies_apart(test->probe, test->row, axis);
        range = (HkRange){MAX(range.least, -apart.least), MIN(range.most, last - apart.most)};
    }
    int unit = (last + 1) / PAGE;
    int least = (range.least + unit - 1) / unit;
    HkRecord *record = hk_record_new(lowering->template);
    hk_set_int(record, "least", least);
    hk_set_int(record, "count", MAX((range.most + 1) / unit - least, 0));
    return record;
}

static bool is_wide(const HkTest *test)
{
    bool wide = false;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        HkRange apart = hk_bodies_apart(test->probe, test->row, axis);
        wide |= apart.least < -INT8_MAX || apart.most > INT8_MAX;
    }
    return wide;
}

static HkRecord *describe_test(HkLowering *lowering, const HkMeeting *meeting, guint index, const char *name,
                               GError **error)
{
    const HkTest *test = &g_array_index(meeting->tests, HkTest, index);
    const bool *wraps = test->check->wraps;
    HkRecord *check = hk_check_record(lowering, test->check, meeting, error);
    HkRecord *probe = check ? describe_side(lowering, test->probe, test->check, error) : NULL;
    HkRecord *row = probe ? describe_side(lowering, test->row, test->check, error) : NULL;
    if (!row)
        return NULL;
    HkRecord *record = hk_record_new(lowering->template);
    g_autofree char *upper = g_ascii_strup(name, -1);
    hk_set_string(record, "upper", "%s%s%.0u", upper, meeting->tests->len > 1 ? "_TEST" : "",
                  meeting->tests->len > 1 ? index + 1 : 0);
    hk_set_record(record, "check", check);
    hk_set_record(record, "probe", probe);
    hk_set_record(record, "row", row);
    hk_set_int(record, "probe_is_a", test->probe_is_a);
    hk_set_int(record, "wide", is_wide(test));
    /* The bands do not wrap, so their candidates are never pages apart. */
    bool needed = meeting->method != HK_METHOD_BANDS && (meeting->row->world || !wraps[HK_AXIS_X] || !wraps[HK_AXIS_Y]);
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++)
        hk_append_record(record, "inland", describe_inland(lowering, test, axis, needed));

    /* Only a wide test's depends on its boxes. */
    guint kind = is_wide(test) ? 4 + index : (guint)(wraps[HK_AXIS_X] + 2 * wraps[HK_AXIS_Y]);
    g_autofree char *same_page = g_strdup_printf("%s_same_page%.0u", name, kind);
    hk_set_string(record, "same_page", "%s", needed ? same_page : "");
    hk_set_int(record, "defines_same_page", needed && hk_first_time(lowering, "%s", same_page));
    return record;
}

static void describe_filters(const HkMeeting *meeting, HkRecord *record)
{
    const HkFilter *x = &meeting->filter[HK_AXIS_X], *y = &meeting->filter[HK_AXIS_Y];
    hk_set_ints(record, "least", (int[]){x->apart.least, y->apart.least}, HK_AXIS_COUNT);
    hk_set_ints(record, "most", (int[]){x->apart.most, y->apart.most}, HK_AXIS_COUNT);
    hk_set_ints(record, "pixel_most", (int[]){x->pixels.most, y->pixels.most}, HK_AXIS_COUNT);
    hk_set_ints(record, "pixel_window",
                (int[]){x->pixels.most - x->pixels.least + 1, y->pixels.most - y->pixels.least + 1}, HK_AXIS_COUNT);
    hk_set_ints(record, "window", (int[]){x->window, y->window}, HK_AXIS_COUNT);
}

HkRecord *hk_describe_meeting(HkLowering *lowering, const HkMeeting *meeting, const char *name, GError **error)
{
    HkRecord *record = hk_record_new(lowering->template);
    const HkTest *last = &g_array_index(meeting->tests, HkTest, meeting->tests->len - 1);
    bool one_probe = true;
    for (guint i = 0; i < meeting->tests->len; i++) {
        HkRecord *test = describe_test(lowering, meeting, i, name, error);
        if (!test)
            return NULL;
        hk_append_record(record, "tests", test);
        one_probe &= g_str_equal(g_array_index(meeting->tests, HkTest, i).probe->box, last->probe->box);
    }
    /* The tests have described each of these, so they cannot fail. */
    for (guint i = 0; i < meeting->checks->len; i++)
        hk_append_record(record, "checks", hk_check_record(lowering, meeting->checks->pdata[i], meeting, NULL));
    hk_set_record(record, "probe", describe_side(lowering, last->probe, last->check, NULL));
    hk_set_record(record, "row", describe_side(lowering, last->row, last->check, NULL));

    g_autofree char *upper = g_ascii_strup(name, -1);
    hk_set_string(record, "name", "%s", name);
    hk_set_string(record, "upper", "%s", upper);
    hk_set_string(record, "method", "%s", hk_method_words[meeting->method]);
    hk_set_int(record, "one_group", meeting->probe == meeting->row);
    hk_set_int(record, "one_probe", one_probe);
    hk_set_int(record, "ration", meeting->ration);
    hk_set_int(record, "resumes", meeting->resumes);
    hk_set_int(record, "looped", meeting->looped);
    hk_set_int(record, "twin", meeting->twin);
    hk_set_int(record, "paired", meeting->paired);
    hk_set_int(record, "skips", meeting->skips);
    hk_set_int(record, "follows", meeting->follows);
    hk_set_int(record, "leads", false);
    describe_filters(meeting, record);
    hk_describe_method(lowering, meeting, record);
    return record;
}
