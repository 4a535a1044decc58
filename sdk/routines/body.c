#include "sdk/routines/body.h"

#include "sdk/text/text.h"

int hk_box_first(HkBox box, HkAxis axis)
{
    return axis == HK_AXIS_X ? box.x : box.y;
}

int hk_box_size(HkBox box, HkAxis axis)
{
    return axis == HK_AXIS_X ? box.w : box.h;
}

static void widen(HkRange *range, int value, bool first)
{
    range->least = first ? value : MIN(range->least, value);
    range->most = first ? value : MAX(range->most, value);
}

static void add_box(HkBodyPlan *body, HkBox box)
{
    bool first = body->axis[HK_AXIS_X].size.most == 0;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        HkPlanAxis *along = &body->axis[axis];
        int offset = hk_box_first(box, axis), size = hk_box_size(box, axis);
        widen(&along->first, offset, first);
        widen(&along->last, offset + size - 1, first);
        widen(&along->size, size, first);
        body->uniform &= along->first.least == along->first.most && along->size.least == along->size.most;
    }
}

static bool has_boxes_of(const HkFrameView *view, const HkFrameView *other)
{
    for (guint i = 0; i < other->frame->boxes->len; i++) {
        const char *name = ((const HkNamedBox *)other->frame->boxes->pdata[i])->name;
        HkBox a = hk_view_box(view, name), b = hk_view_box(other, name);
        if (memcmp(&a, &b, sizeof a) != 0)
            return false;
    }
    return true;
}

static bool is_same_shape(const HkFrameView *a, const HkFrameView *b)
{
    return a->frame->boxes->len == b->frame->boxes->len && has_boxes_of(a, b);
}

static void find_shapes(HkBodyPlan *body, const GArray *views)
{
    for (int state = 0; state < HK_STATE_COUNT; state++) {
        const HkFrameView *view = state < body->frames ? &g_array_index(views, HkFrameView, state) : NULL;
        body->shape_of[state] = HK_UNSET;
        if (!view || (body->looked_up && !view->frame))
            continue;
        int shape = body->looked_up ? 0 : state;
        while (shape < body->shape_count &&
               !is_same_shape(view, &g_array_index(views, HkFrameView, body->state_of[shape])))
            shape++;
        if (shape == body->shape_count)
            body->state_of[body->shape_count++] = state;
        body->shape_of[state] = shape;
    }
}

void hk_body_plan_init(HkBodyPlan *body, const HkProject *project, const HkGroup *group, const char *box_name)
{
    g_autofree char *group_label = hk_label(group->name), *box_label = hk_label(box_name);
    g_autoptr(GArray) views = hk_group_frames(project, group);
    body->group = group;
    body->box = box_name;
    body->label = g_strjoin("_", group_label, box_label, NULL);
    body->frames = (int)views->len;
    body->empty = hk_group_empty_state(group);
    body->uniform = true;
    body->looked_up = group->values->len > 0 || group->bind[HK_BIND_FACING];
    for (int state = 0; state < body->frames; state++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, state);
        body->boxes[state] = hk_view_box(view, box_name);
        if (body->boxes[state].w > 0)
            add_box(body, body->boxes[state]);
    }
    find_shapes(body, views);
}

void hk_body_plan_clear(HkBodyPlan *body)
{
    g_free(body->label);
}

static HkRecord *describe_axis(HkLowering *lowering, const HkBodyPlan *body, HkAxis axis)
{
    int first[HK_MOST_SHAPES], size[HK_MOST_SHAPES], from[HK_MOST_SHAPES], span[HK_MOST_SHAPES];
    for (int shape = 0; shape < body->shape_count; shape++) {
        HkBox box = body->boxes[body->state_of[shape]];
        first[shape] = hk_box_first(box, axis);
        size[shape] = hk_box_size(box, axis);
        from[shape] = first[shape] - HK_MIN_OFFSET;
        span[shape] = (size[shape] - 1) & UINT8_MAX;
    }
    const HkPlanAxis *along = &body->axis[axis];
    HkRecord *record = hk_record_new(lowering->template);
    hk_set_ints(record, "first", first, body->shape_count);
    hk_set_ints(record, "size", size, body->shape_count);
    hk_set_ints(record, "from", from, body->shape_count);
    hk_set_ints(record, "span", span, body->shape_count);
    hk_set_int(record, "first_least", along->first.least);
    hk_set_int(record, "first_most", along->first.most);
    hk_set_int(record, "last_least", along->last.least);
    hk_set_int(record, "last_most", along->last.most);
    hk_set_int(record, "size_least", along->size.least);
    hk_set_int(record, "size_most", along->size.most);
    return record;
}

static void describe_lookup(const HkBodyPlan *body, HkRecord *record, HkTemplate *template)
{
    int count = 0;
    for (int state = 0; state < HK_STATE_LEFT; state++)
        count = body->shape_of[state] == HK_UNSET ? count : state + 1;
    for (int side = 0; side < HK_STATE_DEAD; side += HK_STATE_LEFT) {
        int shapes[HK_STATE_LEFT];
        for (int value = 0; value < count; value++)
            shapes[value] = body->shape_of[side + value] & HK_NO_SHAPE;
        HkRecord *list = hk_record_new(template);
        hk_set_ints(list, "shapes", shapes, count);
        hk_append_record(record, "facing", list);
    }
}

static bool check_reach(const HkLowering *lowering, const HkBodyPlan *body, GError **error)
{
    const HkGroup *group = body->group;
    if (body->looked_up && body->shape_count > HK_NO_SHAPE)
        return hk_fail(error,
                       "group %s: its frames have %d different sets of boxes, and a byte tells %d apart. Split it.",
                       group->name, body->shape_count, HK_NO_SHAPE);
    return hk_group_check_reach(lowering, group, error);
}

HkRecord *hk_body_record(HkLowering *lowering, const HkBodyPlan *body, GError **error)
{
    if (!check_reach(lowering, body, error))
        return NULL;
    bool some_lack = false;
    for (int shape = 0; shape < body->shape_count; shape++)
        some_lack |= body->boxes[body->state_of[shape]].w == 0;
    g_autofree char *upper = g_ascii_strup(body->label, -1);
    HkRecord *record = hk_record_new(lowering->template);
    hk_set_record(record, "group", hk_group_record(lowering, body->group));
    hk_set_string(record, "name", "%s", body->label);
    hk_set_string(record, "upper", "%s", upper);
    hk_set_int(record, "shapes", body->shape_count);
    hk_set_int(record, "looked_up", body->looked_up);
    /* An empty value among the frame numbers has a row in the tables, like any frame without the box. */
    hk_set_int(record, "may_be_empty",
               body->looked_up || (body->empty >= body->frames && body->empty != HK_STATE_DEAD));
    hk_set_int(record, "some_lack", some_lack);
    hk_set_int(record, "uniform", body->uniform);
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++)
        hk_append_record(record, "along", describe_axis(lowering, body, axis));
    if (body->looked_up)
        describe_lookup(body, record, lowering->template);
    return record;
}
