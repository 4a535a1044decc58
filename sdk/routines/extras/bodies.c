/* A body's tables and masks, and what templates know of it. */
#include "sdk/routines/extras/lowering.h"

#include "sdk/text/text.h"

enum { OFFSET_BIAS = -HK_MIN_OFFSET, NO_BOX = 255, RECORD_FIELDS = 4 };

char *hk_body_label(const HkBodyPlan *body)
{
    g_autofree char *group = hk_label(body->group->name);
    g_autofree char *box = hk_label(body->box);
    return g_strjoin("_", group, box, NULL);
}

void hk_body_measure(const HkBodyPlan *body, int largest[HK_AXIS_COUNT])
{
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++)
        largest[axis] = MAX(largest[axis], body->axis[axis].size.most);
}

static HkItem *add_private_array(HkOldLowering *lowering, const char *label, const char *suffix, const char *comment)
{
    HkItem *array = hk_unit_array(lowering->unit, lowering->origin, "%s_%s", label, suffix);
    array->flags = HK_ITEM_PRIVATE;
    array->comment = g_strdup(comment);
    return array;
}

static void add_tables(HkOldLowering *lowering, const HkBodyPlan *body, const char *label)
{
    HkItem *fields[RECORD_FIELDS];
    if (lowering->cpu->walks_records) {
        fields[0] = fields[1] = fields[2] = fields[3] = add_private_array(
            lowering, label, "boxes", "by frame: left offset plus 128, width less one (255: no box), the same for y");
        fields[0]->per_line = RECORD_FIELDS;
    } else {
        fields[0] = add_private_array(lowering, label, "from_x", "by frame: the left offset plus 128");
        fields[1] = add_private_array(lowering, label, "span_x", "the width less one; 255 for no box");
        fields[2] = add_private_array(lowering, label, "from_y", NULL);
        fields[3] = add_private_array(lowering, label, "span_y", NULL);
    }
    for (int frame = 0; frame < MAX(body->frames, 1); frame++) {
        for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
            int size = hk_box_size(body->boxes[frame], axis);
            hk_item_append(fields[2 * axis], hk_box_first(body->boxes[frame], axis) + OFFSET_BIAS);
            hk_item_append(fields[2 * axis + 1], size > 0 ? size - 1 : NO_BOX);
        }
    }
}

static void set_arrays(HkTemplate *template, const char *role, const char *name, const HkGroup *group, HkBinding x,
                       HkBinding y)
{
    g_autofree char *variable = g_strjoin("_", role, name, NULL);
    hk_template_set_list(template, variable, NULL, 0);
    const HkBinding arrays[] = {x, y};
    for (size_t i = 0; i < G_N_ELEMENTS(arrays); i++) {
        g_autofree char *label = hk_group_array_label(group, arrays[i]);
        hk_template_append_string(template, variable, "%s", label);
    }
}

void hk_body_use(HkOldLowering *lowering, const HkBodyPlan *body, const char *role)
{
    g_autofree char *label = hk_body_label(body);
    if (hk_extras_first_time(lowering, "tables of %s.%s", body->group->name, body->box))
        add_tables(lowering, body, label);

    HkTemplate *template = lowering->template;
    char name[32];
#define NAMED(suffix) (g_snprintf(name, sizeof name, "%s_%s", role, suffix), name)
    hk_template_set_string(template, role, "%s", label);
    hk_template_set_string(template, NAMED("frame"), "%s", body->frame);
    hk_template_set_int(template, NAMED("slots"), body->slots);
    hk_template_set_int(template, NAMED("frames"), body->frames);
    /* An empty value among the frame numbers has a row in the tables, like any frame without the box. */
    hk_template_set_int(template, NAMED("empty"), body->empty >= body->frames ? body->empty : -1);
    hk_template_set_int(template, NAMED("some_lack"), body->boxed_frames < MAX(body->frames, 1));
    const HkPlanAxis *axis = body->axis;
    hk_extras_set_pair(lowering, NAMED("first_least"), axis[0].first.least, axis[1].first.least);
    hk_extras_set_pair(lowering, NAMED("last_most"), axis[0].last.most, axis[1].last.most);
    hk_extras_set_pair(lowering, NAMED("size_most"), MAX(axis[0].size.most, 1), MAX(axis[1].size.most, 1));
#undef NAMED
    set_arrays(template, role, "low", body->group, HK_BIND_X, HK_BIND_Y);
    set_arrays(template, role, "high", body->group, HK_BIND_X_HI, HK_BIND_Y_HI);
    hk_template_set_int(template, "world", body->group->world);
}

bool hk_body_emit_fetch(HkOldLowering *lowering, const HkBodyPlan *body, const char *work, GError **error)
{
    hk_body_use(lowering, body, "a");
    hk_template_set_string(lowering->template, "work", "%s", work);
    return !hk_extras_first_time(lowering, "fetch %s.%s to %s", body->group->name, body->box, work) ||
           hk_extras_emit(lowering, "fetch", error);
}
