/* Declares a check's tables and RAM, tells the templates beside this file about them, and expands those. */
#include "sdk/routines/6502/boxes/boxes.h"

#include "sdk/asm/template.h"
#include "sdk/routines/6502/boxes/box_form.h"
#include "sdk/text/error.h"

GResource *hk_nes_boxes_get_resource(void);

enum { SIDES = 2, NO_BOX = 0x80, SEVERAL_BITS = 0x80, TABLE_BITS = 6, CROWD_SAMPLES = 3 };

typedef struct {
    HkUnit *unit;
    const HkCheckPlan *plan;
    HkBoxForm form;
    HkTemplate *template;
} Lowering;

static const char *const side_names[SIDES] = {"a", "b"};
static const char *const axis_names[HK_AXIS_COUNT] = {"x", "y"};

static const HkBodyPlan *side_of(const Lowering *lowering, int side)
{
    return side ? &lowering->plan->b : &lowering->plan->a;
}

static bool uses(const Lowering *lowering, unsigned use)
{
    return (lowering->plan->use & use) != 0;
}

static bool frame_is(const Lowering *lowering, HkFrameForm form)
{
    return uses(lowering, HK_USE_FRAME) && lowering->form.frame == form;
}

/* Returns the label of a private table that starts with these values: one that the unit has already, if possible. */
static const char *table(Lowering *lowering, const char *suffix, const int *values, int count, const char *comment)
{
    for (guint i = 0; i < lowering->unit->items->len; i++) {
        const HkItem *item = g_ptr_array_index(lowering->unit->items, i);
        if (item->kind == HK_ITEM_ARRAY && item->flags == HK_ITEM_PRIVATE && (int)item->values->len >= count &&
            memcmp(item->values->data, values, (size_t)count * sizeof(int)) == 0)
            return item->name;
    }
    HkItem *item = hk_unit_array(lowering->unit, lowering->plan->origin, "%s_%s", lowering->plan->label, suffix);
    item->flags = HK_ITEM_PRIVATE;
    item->comment = g_strdup(comment);
    g_array_append_vals(item->values, values, (guint)count);
    return item->name;
}

static const char *variable(Lowering *lowering, const char *suffix, int size, const char *comment)
{
    HkItem *item =
        hk_unit_variable(lowering->unit, lowering->plan->origin, size, "%s_%s", lowering->plan->label, suffix);
    item->flags = HK_ITEM_PRIVATE;
    item->comment = g_strdup(comment);
    return item->name;
}

static bool code_names(const HkUnit *unit, guint first_item, const char *name)
{
    for (guint i = first_item; i < unit->items->len; i++) {
        const HkItem *item = g_ptr_array_index(unit->items, i);
        if (item->kind == HK_ITEM_CODE && strstr(item->text, name))
            return true;
    }
    return false;
}

/* Every check shares these. A game pays only for those that its code turned out to use. */
static void declare_zero_page(HkUnit *unit, guint first_item)
{
    static const struct {
        const char *name, *comment;
    } bytes[] = {
        {"hk_box_slot", "the slot of the probe: the box that others are tested against"},
        {"hk_box_left", "the probe's edges"},
        {"hk_box_top", NULL},
        {"hk_box_bottom", NULL},
        {"hk_box_right", NULL},
        {"hk_box_x", "a position or a distance"},
        {"hk_box_y", "the same down the screen"},
        {"hk_box_other", "the other box's slot, or its first pixel"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(bytes); i++) {
        if (hk_unit_find(unit, bytes[i].name) || !code_names(unit, first_item, bytes[i].name))
            continue;
        HkItem *item = hk_unit_variable(unit, "the box routines", 1, "%s", bytes[i].name);
        item->flags = HK_ITEM_PRIVATE | HK_ITEM_ZERO_PAGE;
        item->comment = g_strdup(bytes[i].comment);
    }
}

/* The cheapest way to tell an empty slot. One among the frame numbers is a frame without the box. */
static const char *empty_test(const HkBodyPlan *side)
{
    if (!side->may_be_empty)
        return "";
    if (side->empty == 0)
        return "zero";
    if (side->empty < side->frames)
        return "";
    return side->empty >= 128 && side->frames <= 128 ? "negative" : "above";
}

static bool needs_missing_table(const HkBodyPlan *side)
{
    return side->some_frames_lack_box || side->boxed_frames == 0 || (side->may_be_empty && !*empty_test(side));
}

/* `offset_table` and `span_table` are "" where all frames agree. `missing_table` is negative for a frame without the
 * box, and is "" if there is none. */
static void describe_tables(Lowering *lowering, int index, HkAxis axis)
{
    const HkBodyPlan *side = side_of(lowering, index);
    const HkPlanAxis *along = &side->axis[axis];
    int offsets[HK_FRAME_BYTES], spans[HK_FRAME_BYTES];
    for (int frame = 0; frame < HK_FRAME_BYTES; frame++) {
        HkBox box = side->boxes[frame];
        offsets[frame] = hk_box_first(box, axis);
        spans[frame] = box.w > 0 ? hk_box_size(box, axis) - 1 : NO_BOX;
    }
    int count = MAX(side->frames, 1);
    bool marks_missing = axis == HK_AXIS_X && needs_missing_table(side);
    g_autofree char *offset_name = g_strdup_printf("%s_offset_%s", side_names[index], axis_names[axis]);
    g_autofree char *span_name = g_strdup_printf("%s_span_%s", side_names[index], axis_names[axis]);

    const char *offset = "", *span = "";
    if (along->first.least != along->first.most)
        offset = table(lowering, offset_name, offsets, count, "by frame: where the box starts, from the origin");
    if (along->size.least != along->size.most || marks_missing)
        span = table(lowering, span_name, spans, count, "by frame: the box's size less one, or 128 for no box");
    hk_template_append_string(lowering->template, "offset_table", "%s", offset);
    hk_template_append_string(lowering->template, "span_table", "%s",
                              along->size.least != along->size.most ? span : "");
    if (axis == HK_AXIS_X)
        hk_template_append_string(lowering->template, "missing_table", "%s", marks_missing ? span : "");
}

/* The table that turns a slot into an index, or "" if it is one already. */
static const char *steps(Lowering *lowering, int index, const char *array, int stride)
{
    int values[HK_MAX_SLOTS];
    int count = side_of(lowering, index)->slots;
    for (int slot = 0; slot < count; slot++)
        values[slot] = slot * stride;
    g_autofree char *name = g_strdup_printf("%s_steps_%s", side_names[index], array);
    return stride > 1 ? table(lowering, name, values, count, "by slot: where its record starts") : "";
}

/* `slot_position` is the operand that reads slot X's position. */
static void describe_position(Lowering *lowering, int index, HkAxis axis)
{
    const HkBodyPlan *side = side_of(lowering, index);
    HkTemplate *template = lowering->template;
    hk_template_append_string(template, "position", "%s", side->position[axis]);
    hk_template_append_string(template, "steps", "%s", steps(lowering, index, axis_names[axis], side->stride[axis]));
    if (side->stride[axis] == 1) {
        hk_template_append_string(template, "slot_position", "%s%s", side->position[axis], side->slots > 1 ? ",x" : "");
        return;
    }
    g_autofree char *suffix = g_strdup_printf("%s_at_%s", side_names[index], axis_names[axis]);
    hk_template_append_string(template, "slot_position", "%s", variable(lowering, suffix, 1, "copied from a record"));
}

static bool reaches_records(const HkBodyPlan *side, GError **error)
{
    int stride = MAX(MAX(side->stride[HK_AXIS_X], side->stride[HK_AXIS_Y]), side->frame_stride);
    return (side->slots - 1) * stride <= UINT8_MAX ||
           hk_fail(error,
                   "group %s: bind: the 6502 indexes 256 bytes, which hold %d slots at a stride of %d, not %d. Split "
                   "the group.",
                   side->group->name, UINT8_MAX / stride + 1, stride, side->slots);
}

static void describe_sides(Lowering *lowering)
{
    enum { AXES = SIDES * HK_AXIS_COUNT };
    HkTemplate *template = lowering->template;
    int slots[SIDES], empty[SIDES];
    int stride[AXES], offset_least[AXES], offset_most[AXES], last_least[AXES], last_most[AXES], span_most[AXES];
    for (int index = 0; index < SIDES; index++) {
        const HkBodyPlan *side = side_of(lowering, index);
        slots[index] = side->slots;
        empty[index] = side->empty;
        hk_template_append_string(template, "frame", "%s", side->frame);
        hk_template_append_string(template, "frame_steps", "%s", steps(lowering, index, "frame", side->frame_stride));
        hk_template_append_string(template, "empty_test", "%s", empty_test(side));
        hk_template_append_string(template, "placed", "%s_%s", lowering->plan->label,
                                  side_names[lowering->plan->same_box ? 1 : index]);
        for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
            const HkPlanAxis *along = &side->axis[axis];
            int i = index * HK_AXIS_COUNT + (int)axis;
            offset_least[i] = along->first.least;
            offset_most[i] = along->first.most;
            last_least[i] = along->last.least;
            last_most[i] = along->last.most;
            span_most[i] = MAX(along->size.most - 1, 0);
            stride[i] = side->stride[axis];
            describe_position(lowering, index, axis);
            describe_tables(lowering, index, axis);
        }
    }
    hk_template_set_list(template, "slots", slots, SIDES);
    hk_template_set_list(template, "empty", empty, SIDES);
    hk_template_set_list(template, "stride", stride, AXES);
    hk_template_set_list(template, "offset_least", offset_least, AXES);
    hk_template_set_list(template, "offset_most", offset_most, AXES);
    hk_template_set_list(template, "last_least", last_least, AXES);
    hk_template_set_list(template, "last_most", last_most, AXES);
    hk_template_set_list(template, "span_most", span_most, AXES);
}

static void set_axes(HkTemplate *template, const char *name, int x, int y)
{
    hk_template_set_list(template, name, (const int[]){x, y}, HK_AXIS_COUNT);
}

static const char *bit_table(Lowering *lowering)
{
    int values[1 << TABLE_BITS] = {0};
    int count = 1 << MIN(side_of(lowering, lowering->form.bands.marked)->slots, TABLE_BITS);
    for (int bits = 1; bits < count; bits++) {
        int rest = bits & (bits - 1);
        values[bits] = rest ? SEVERAL_BITS | rest : g_bit_nth_lsf((gulong)bits, -1);
    }
    return table(lowering, "bits", values, count, "a lone bit's number, or 128 plus the bits without the lowest");
}

static void describe_bands(Lowering *lowering)
{
    HkTemplate *template = lowering->template;
    const HkBands *bands = &lowering->form.bands;
    const HkBandAxis *x = &bands->axis[HK_AXIS_X];
    const HkBandAxis *y = &bands->axis[HK_AXIS_Y];

    int last_band = MIN(HK_SCREEN_LAST / bands->width, bands->last);
    int values[2 * HK_FRAME_BYTES];
    int count = HK_SCREEN_LAST + 1 + MAX(x->shift, y->shift);
    for (int position = 0; position < count; position++)
        values[position] = MIN(position / bands->width, bands->last);
    hk_template_set_string(template, "band_of", "%s", table(lowering, "band_of", values, count, "by position"));
    hk_template_set_string(template, "bit_table", "%s", bit_table(lowering));

    const char *comment = "by band: a bit for each marked slot that can reach it";
    hk_template_append_string(template, "bands", "%s", variable(lowering, "columns", x->cells, comment));
    hk_template_append_string(template, "bands", "%s", variable(lowering, "rows", y->cells, comment));
    variable(lowering, "rest", 1, "candidates that are still to be tested");
    variable(lowering, "budget", 1, "extra candidates to go before this counts as a crowd");
    if (bands->passes > 1)
        variable(lowering, "base", 1, "the lowest of the eight slots that are marked");

    hk_template_set_int(template, "marked", bands->marked);
    hk_template_set_int(template, "passes", bands->passes);
    hk_template_set_int(template, "budget", bands->budget);
    hk_template_set_int(template, "samples", CROWD_SAMPLES);
    hk_template_set_int(template, "asks_unrolled", bands->asks_unrolled);
    hk_template_set_int(template, "column_reads", x->reads.most - x->reads.least + 1);
    set_axes(template, "band_shift", x->shift, y->shift);
    set_axes(template, "first_mark", x->marks.least, y->marks.least);
    set_axes(template, "last_mark", x->marks.most, y->marks.most);
    set_axes(template, "first_read", x->reads.least, y->reads.least);
    set_axes(template, "last_read", x->reads.most + last_band, y->reads.most + last_band);
}

static void declare_placed(Lowering *lowering, int index)
{
    static const char *const edges[SIDES][4] = {{"inv_left", "right", "top", "bottom"},
                                                {"left", "inv_right", "top", "bottom"}};
    for (size_t i = 0; i < G_N_ELEMENTS(edges[index]); i++) {
        g_autofree char *suffix = g_strdup_printf("%s_%s", side_names[index], edges[index][i]);
        variable(lowering, suffix, side_of(lowering, index)->slots,
                 i == 0 ? "placed boxes, both ends included; inv is 255 less" : NULL);
    }
}

static void declare_ram(Lowering *lowering)
{
    const HkCheckPlan *plan = lowering->plan;
    bool has_place = uses(lowering, HK_USE_PAIR | HK_USE_SCAN);
    bool frame_places = uses(lowering, HK_USE_FRAME) && lowering->form.frame != HK_FORM_SIEVE;
    hk_check_plan_declare_hits(lowering->unit, plan);
    if (has_place && !plan->same_box)
        declare_placed(lowering, 0);
    if (has_place || frame_places)
        declare_placed(lowering, 1);
}

static void describe_check(Lowering *lowering)
{
    static const char *const form_words[] = {"sweeps", "scans", "triangle", "sieve", "bands"};
    HkTemplate *template = lowering->template;
    const HkCheckPlan *plan = lowering->plan;
    const HkBoxForm *form = &lowering->form;
    bool has_frame = uses(lowering, HK_USE_FRAME);
    bool frame_places = has_frame && form->frame != HK_FORM_SIEVE;
    bool frame_sweeps = frame_places && (form->frame != HK_FORM_TRIANGLE || form->unrolled);

    hk_template_set_string(template, "C", "%s", plan->label);
    hk_template_set_string(template, "CAPACITY", "%s_CAPACITY", plan->upper);
    hk_template_set_string(template, "form", "%s", has_frame ? form_words[form->frame] : "");
    hk_template_set_int(template, "small", lowering->unit->options.build == HK_BUILD_SMALL);
    hk_template_set_int(template, "unrolled", form->unrolled);
    hk_template_set_int(template, "same_group", plan->same_group);
    hk_template_set_int(template, "same_box", plan->same_box);
    hk_template_set_int(template, "has_frame", has_frame);
    hk_template_set_int(template, "has_place", uses(lowering, HK_USE_PAIR | HK_USE_SCAN));
    hk_template_set_int(template, "has_pair", uses(lowering, HK_USE_PAIR));
    hk_template_set_int(template, "has_test", uses(lowering, HK_USE_TEST));
    hk_template_set_int(template, "has_scan", uses(lowering, HK_USE_SCAN));
    hk_template_set_int(template, "frame_places_b", frame_places);
    hk_template_set_int(template, "frame_sweeps", frame_sweeps);
    hk_template_set_int(template, "frame_may_overflow", plan->frame_may_overflow);
    hk_template_set_int(template, "sweep_may_overflow",
                        (frame_sweeps && plan->frame_may_overflow) ||
                            (uses(lowering, HK_USE_SCAN) && plan->scan_may_overflow));
    hk_template_set_int(template, "rows_unrolled", form->rows_unrolled);
    set_axes(template, "fixed", form->fixed[HK_AXIS_X], form->fixed[HK_AXIS_Y]);
    set_axes(template, "apart_least", form->apart[HK_AXIS_X].least, form->apart[HK_AXIS_Y].least);
    set_axes(template, "apart_most", form->apart[HK_AXIS_X].most, form->apart[HK_AXIS_Y].most);
}

static bool load_macros(Lowering *lowering, const char *path, GError **error)
{
    g_autofree char *text = hk_template_expand(lowering->template, hk_nes_boxes_get_resource(), path, error);
    return text != NULL;
}

static bool emit_code(Lowering *lowering, GError **error)
{
    bool wrapped = (lowering->unit->options.parts & HK_PART_WRAPPERS) != 0;
    const struct {
        bool wanted;
        const char *path;
    } files[] = {
        {uses(lowering, HK_USE_FRAME), "/org/hitkit/nes/boxes/frame.s"},
        {uses(lowering, HK_USE_PAIR | HK_USE_SCAN), "/org/hitkit/nes/boxes/place.s"},
        {uses(lowering, HK_USE_PAIR), "/org/hitkit/nes/boxes/pair.s"},
        {uses(lowering, HK_USE_SCAN), "/org/hitkit/nes/boxes/scan.s"},
        {uses(lowering, HK_USE_TEST), "/org/hitkit/nes/boxes/test.s"},
        {wrapped, "/org/hitkit/nes/boxes/wrappers.s"},
    };
    if (wrapped && uses(lowering, HK_USE_PAIR | HK_USE_TEST) && !hk_unit_find(lowering->unit, "popa"))
        hk_unit_external(lowering->unit, "the cc65 library", "popa");
    if (!load_macros(lowering, "/org/hitkit/nes/boxes/placing.s", error) ||
        !load_macros(lowering, "/org/hitkit/nes/boxes/sweeping.s", error))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        if (files[i].wanted && !hk_template_emit(lowering->template, hk_nes_boxes_get_resource(), files[i].path,
                                                 lowering->unit, lowering->plan->origin, error))
            return false;
    }
    return true;
}

bool hk_lower_boxes_6502(HkUnit *unit, const HkCheck *check, GError **error)
{
    if (!(check->use & HK_USE_BOXES))
        return true;
    g_autoptr(HkCheckPlan) plan = hk_check_plan_new(unit->project, check);
    if (!reaches_records(&plan->a, error) || !reaches_records(&plan->b, error))
        return false;
    guint first_item = unit->items->len;
    g_autoptr(HkTemplate) template = hk_template_new();
    Lowering lowering = {unit, plan, hk_box_form_choose(plan, unit->options.build), template};

    hk_unit_heading(unit, "Check %s: %s.%s against %s.%s", plan->label, check->a.group, check->a.box, check->b.group,
                    check->b.box);
    describe_check(&lowering);
    declare_ram(&lowering);
    describe_sides(&lowering);
    if (frame_is(&lowering, HK_FORM_BANDS))
        describe_bands(&lowering);
    hk_check_plan_declare_prototypes(unit, plan);
    if (!emit_code(&lowering, error))
        return false;
    declare_zero_page(unit, first_item);
    return true;
}
