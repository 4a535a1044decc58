#include "sdk/routines/z80/boxes/lower.h"

#include "sdk/asm/template.h"
#include "sdk/routines/z80/boxes/strategy.h"

enum { BOX_BYTES = 4 };

GResource *hk_z80_boxes_get_resource(void);

typedef struct {
    HkUnit *unit;
    const HkCheckPlan *plan;
    HkTemplate *template;
    HkZ80Strategy strategy;
    bool small;
    bool is_signed[HK_AXIS_COUNT];
    int box_offset[HK_CHECK_SIDES]; /* in C_boxes */
} Lowering;

static const char *const side_names[HK_CHECK_SIDES] = {"a", "b"};

static HkItem *add_variable(const Lowering *lowering, const char *suffix, int size, const char *comment)
{
    HkItem *item =
        hk_unit_variable(lowering->unit, lowering->plan->origin, size, "%s_%s", lowering->plan->label, suffix);
    item->flags = HK_ITEM_PRIVATE;
    item->comment = g_strdup(comment);
    return item;
}

static void declare_boxes(Lowering *lowering)
{
    const HkCheckPlan *plan = lowering->plan;
    const HkZ80Strategy *strategy = &lowering->strategy;
    int size = 0;
    for (int side = 0; side < HK_CHECK_SIDES; side++) {
        lowering->box_offset[side] = plan->same_box ? 0 : size;
        size += strategy->placed[side] ? BOX_BYTES * hk_z80_side(plan, side)->slots : 0;
    }
    if (size == 0)
        return;
    size += strategy->scan_looped ? BOX_BYTES : 0;
    HkItem *boxes = add_variable(lowering, "boxes", size, "placed boxes: right, left, bottom, top");
    if (!(plan->use & HK_USE_PAIR))
        return;
    boxes->flags = HK_ITEM_INDEXED;
    hk_unit_constant(lowering->unit, plan->origin, lowering->box_offset[HK_SIDE_A] + 1, "%s_AT_A", plan->label);
    hk_unit_constant(lowering->unit, plan->origin, lowering->box_offset[HK_SIDE_B], "%s_AT_B", plan->label);
}

static bool may_overflow(const HkCheckPlan *plan)
{
    return (plan->use & HK_USE_FRAME && plan->frame_may_overflow) ||
           (plan->use & HK_USE_SCAN && plan->scan_may_overflow);
}

static void declare_ram(Lowering *lowering)
{
    const HkZ80Strategy *strategy = &lowering->strategy;
    bool twins = strategy->sieves && hk_z80_side(lowering->plan, strategy->sieve.probe_side)->slots > 1;
    hk_check_plan_declare_hits(lowering->unit, lowering->plan);
    declare_boxes(lowering);
    if (twins || strategy->scan_unrolled || strategy->scan_looped)
        add_variable(lowering, "probe", 1, "the slot whose box is in registers");
    if (twins)
        add_variable(lowering, "frames", 2, "that slot's frame, and the next one's");
    if (may_overflow(lowering->plan) && !lowering->small)
        add_variable(lowering, "stack", 2, "the stack pointer as the routine was entered");
}

/* Sets a list from one member of each side. */
#define SET_BY_SIDE(template, name, sides, member)                                                                     \
    hk_template_set_list(template, name, (const int[]){(int)(sides)[0].member, (int)(sides)[1].member}, HK_CHECK_SIDES)

static void set_labels(const Lowering *lowering, int side)
{
    const HkCheckPlan *plan = lowering->plan;
    const HkBodyPlan *group = hk_z80_side(plan, side);
    const HkZ80Shapes *shapes = &lowering->strategy.shapes[side];
    HkTemplate *template = lowering->template;
    g_autofree char *name = g_strdup_printf("%s_%s_shapes", plan->label, side_names[side]);
    const char *table = shapes->tabled
                            ? hk_z80_shape_table(lowering->unit, plan->origin, name, group, shapes, lowering->is_signed)
                            : "";
    hk_template_append_string(template, "sides", "%s", side_names[side]);
    hk_template_append_string(template, "shapes", "%s", table);
    hk_template_append_string(template, "frames", "%s", group->frame);
    hk_template_append_string(template, "position", "%s", group->position[HK_AXIS_X]);
    hk_template_append_string(template, "position", "%s", group->position[HK_AXIS_Y]);
    if (lowering->box_offset[side])
        hk_template_append_string(template, "boxes", "%s_boxes+%d", plan->label, lowering->box_offset[side]);
    else
        hk_template_append_string(template, "boxes", "%s_boxes", plan->label);
}

static void set_sides(const Lowering *lowering)
{
    enum { COUNT = HK_CHECK_SIDES * HK_AXIS_COUNT };
    HkTemplate *template = lowering->template;
    int stride[COUNT], only_edge[COUNT], only_first[COUNT], only_size[COUNT], most_size[COUNT];
    for (int i = 0; i < COUNT; i++) {
        const HkPlanAxis *axis = &hk_z80_side(lowering->plan, i / HK_AXIS_COUNT)->axis[i % HK_AXIS_COUNT];
        stride[i] = hk_z80_side(lowering->plan, i / HK_AXIS_COUNT)->stride[i % HK_AXIS_COUNT];
        only_first[i] = axis->first.least;
        only_edge[i] = (lowering->is_signed[i % HK_AXIS_COUNT] ? axis->first.least : axis->last.least) & UINT8_MAX;
        most_size[i] = MAX(axis->size.most, 1);
        only_size[i] = most_size[i] - 1;
    }
    hk_template_set_list(template, "stride", stride, COUNT);
    hk_template_set_list(template, "frame_stride",
                         (const int[]){lowering->plan->a.frame_stride, lowering->plan->b.frame_stride}, 2);
    hk_template_set_list(template, "only_edge", only_edge, COUNT);
    hk_template_set_list(template, "only_first", only_first, COUNT);
    hk_template_set_list(template, "only_size", only_size, COUNT);
    hk_template_set_list(template, "most_size", most_size, COUNT);

    const HkZ80Strategy *strategy = &lowering->strategy;
    SET_BY_SIDE(template, "first_frame", strategy->shapes, first);
    SET_BY_SIDE(template, "frame_run", strategy->shapes, run);
    SET_BY_SIDE(template, "frame_test", strategy->shapes, test);
    SET_BY_SIDE(template, "gaps", strategy->shapes, gaps);
    SET_BY_SIDE(template, "tabled", strategy->shapes, tabled);
    hk_template_set_list(template, "slots", (const int[]){lowering->plan->a.slots, lowering->plan->b.slots}, 2);
    hk_template_set_list(template, "placed", (const int[]){strategy->placed[0], strategy->placed[1]}, 2);
    hk_template_set_list(template, "signed", (const int[]){lowering->is_signed[0], lowering->is_signed[1]}, 2);
    hk_template_append_string(template, "axes", "x");
    hk_template_append_string(template, "axes", "y");
    set_labels(lowering, HK_SIDE_A);
    set_labels(lowering, HK_SIDE_B);
}

static void set_ranges(HkTemplate *template, const char *name, const HkRange *ranges, int count)
{
    int ends[2 * HK_CHECK_SIDES * HK_AXIS_COUNT];
    for (int i = 0; i < 2 * count; i++)
        ends[i] = i % 2 ? ranges[i / 2].most : ranges[i / 2].least;
    hk_template_set_list(template, name, ends, 2 * count);
}

/* C_test needs to build no box if neither varies, and their distances fit a signed byte. */
static void aim_test(const Lowering *lowering)
{
    const HkZ80Shapes *shapes = lowering->strategy.shapes;
    int lead[HK_AXIS_COUNT], window[HK_AXIS_COUNT];
    bool builds = shapes[HK_SIDE_A].tabled || shapes[HK_SIDE_B].tabled;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        HkRange apart = hk_check_plan_apart(lowering->plan, axis);
        lead[axis] = -apart.least;
        window[axis] = apart.most - apart.least + 1;
        builds |= apart.least <= INT8_MIN || apart.most > INT8_MAX;
    }
    hk_template_set_list(lowering->template, "test_lead", lead, HK_AXIS_COUNT);
    hk_template_set_list(lowering->template, "test_window", window, HK_AXIS_COUNT);
    hk_template_set_int(lowering->template, "test_builds", builds);
}

static void set_visible(const Lowering *lowering, int side, const char *name)
{
    const HkPlanAxis *axis = hk_z80_side(lowering->plan, side)->axis;
    const HkRange visible[] = {hk_z80_visible_positions(&axis[HK_AXIS_X]), hk_z80_visible_positions(&axis[HK_AXIS_Y])};
    set_ranges(lowering->template, name, visible, HK_AXIS_COUNT);
}

static void set_choices(const Lowering *lowering)
{
    const HkCheckPlan *plan = lowering->plan;
    const HkZ80Strategy *strategy = &lowering->strategy;
    const HkZ80Sieve *sieve = &strategy->sieve;
    const struct {
        const char *name;
        int value;
    } numbers[] = {
        {"TEST_NONE", HK_Z80_TEST_NONE},
        {"TEST_SIGN", HK_Z80_TEST_SIGN},
        {"TEST_RANGE", HK_Z80_TEST_RANGE},
        {"wrappers", (lowering->unit->options.parts & HK_PART_WRAPPERS) != 0},
        {"small", lowering->small},
        {"use_pair", (plan->use & HK_USE_PAIR) != 0},
        {"use_test", (plan->use & HK_USE_TEST) != 0},
        {"use_scan", (plan->use & HK_USE_SCAN) != 0},
        {"use_place", (plan->use & (HK_USE_PAIR | HK_USE_SCAN)) != 0},
        {"same_group", plan->same_group},
        {"same_box", plan->same_box},
        {"in_records", plan->a.in_records || plan->b.in_records},
        {"pairs", plan->pairs},
        {"capacity", plan->capacity},
        {"frame_may_overflow", plan->use & HK_USE_FRAME && plan->frame_may_overflow},
        {"scan_may_overflow", plan->scan_may_overflow},
        {"may_overflow", may_overflow(plan)},
        {"scan_unrolled", strategy->scan_unrolled},
        {"inner", strategy->inner},
        {"falls_back", strategy->crowd != HK_Z80_CROWD_NONE},
        {"probe_side", sieve->probe_side},
        {"row_side", !sieve->probe_side},
        {"idle_frame", strategy->shapes[sieve->probe_side].idle},
        {"ration", sieve->ration},
        {"bunch_radius", sieve->bunch_radius},
    };
    HkTemplate *template = lowering->template;
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        hk_template_set_int(template, numbers[i].name, numbers[i].value);
    hk_template_set_list(template, "lead", sieve->lead, HK_AXIS_COUNT);
    hk_template_set_list(template, "window", sieve->window, HK_AXIS_COUNT);
    set_ranges(template, "inland", sieve->inland, HK_AXIS_COUNT);
    set_visible(lowering, HK_SIDE_A, "a_visible");
    set_visible(lowering, HK_SIDE_B, "b_visible");
    aim_test(lowering);
    hk_template_set_string(template, "C", "%s", plan->label);
    hk_template_set_string(template, "routine", "%s_%s", plan->label, strategy->sieves ? "crowd" : "frame");
}

static bool emit_routines(const Lowering *lowering, GError **error)
{
    const HkCheckPlan *plan = lowering->plan;
    const HkZ80Strategy *strategy = &lowering->strategy;
    bool places = strategy->placed[HK_SIDE_A] || strategy->placed[HK_SIDE_B];
    bool scans = strategy->scan_unrolled || strategy->scan_looped;
    bool edges = strategy->crowd == HK_Z80_CROWD_EDGES;
    const struct {
        const char *file;
        bool wanted;
    } parts[] = {
        {"macros", true},
        {lowering->small ? "place_small" : "place", places},
        {"pair", plan->use & HK_USE_PAIR},
        {"scan", scans},
        {"scan_unrolled", strategy->scan_unrolled},
        {"scan_looped", strategy->scan_looped},
        {"frame_scans", strategy->crowd == HK_Z80_CROWD_SCANS},
        {"frame_edges", edges},
        {"frame_few", strategy->few},
        {"frame_sieve", strategy->sieves},
        {"record", scans || strategy->sieves || (edges && (plan->frame_may_overflow || plan->same_group))},
        {"test", plan->use & HK_USE_TEST},
        {"wrappers", lowering->unit->options.parts & HK_PART_WRAPPERS},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++) {
        if (!parts[i].wanted)
            continue;
        g_autofree char *path = g_strdup_printf("/org/hitkit/z80-boxes/%s.asm", parts[i].file);
        g_autofree char *text = hk_template_expand(lowering->template, hk_z80_boxes_get_resource(), path, error);
        if (!text)
            return false;
        if (*text)
            hk_unit_code(lowering->unit, plan->origin, text);
    }
    return true;
}

bool hk_z80_lower_check(HkUnit *unit, const HkCheck *check, GError **error)
{
    if (!(check->use & HK_USE_BOXES))
        return true;
    g_autoptr(HkCheckPlan) plan = hk_check_plan_new(unit->project, check);
    g_autoptr(HkTemplate) template = hk_template_new();
    Lowering lowering = {
        .unit = unit,
        .plan = plan,
        .template = template,
        .strategy = hk_z80_choose(plan, unit->options.build),
        .small = hk_z80_shares_placing(plan, unit->options.build),
    };
    /* The small build has one piece of code for both axes. */
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        lowering.is_signed[axis] = lowering.small
                                       ? plan->a.negative_offsets || plan->b.negative_offsets
                                       : MIN(plan->a.axis[axis].first.least, plan->b.axis[axis].first.least) < 0;
    }

    hk_unit_heading(unit, "Check %s: box %s of %s (a) against box %s of %s (b)", plan->label, check->a.box,
                    check->a.group, check->b.box, check->b.group);
    declare_ram(&lowering);
    set_sides(&lowering);
    set_choices(&lowering);
    hk_check_plan_declare_prototypes(unit, plan);
    return emit_routines(&lowering, error);
}
