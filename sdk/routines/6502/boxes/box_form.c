#include "sdk/routines/6502/boxes/box_form.h"

#include <math.h>

enum {
    FIELD_WIDTH = 256,
    FIELD_HEIGHT = 208, /* about what games use, above or below a status bar */
    MOST_UNROLLED = 16,
    MOST_UNROLLED_ALONE = 32, /* a sweep with no bands beside it to pay for */
    MOST_SIEVED_PAIRS = 48,
    MOST_SIEVED_IN_ONE_GROUP = 66, /* the pairs among twelve slots */
    HALF_FIELD = 128,
    /* The bands' exact test works on differences of one byte, which holds only for candidates this near. */
    WIDEST_BAND_WINDOW = 100,
    MOST_CELLS_TOUCHED = 4,
};

/* Above these shares of pairs that pass the first test, comparing every pair is quicker. */
static const double MOST_SIEVED = 0.15, MOST_SIEVED_BY_ONE = 0.3;
static const double MOST_BANDED = 0.12;

/* Mean cycles, and the cycles that a byte of ROM is thought to be worth. */
static const double CLEAR_CYCLES = 4, MARK_CYCLES = 10, READ_CYCLES = 4, CANDIDATE_CYCLES = 64, BYTE_CYCLES = 0.25;

static int window(HkRange range)
{
    return range.most - range.least + 1;
}

static double share_of_field(int width, int height)
{
    return MIN(1.0, (double)width / FIELD_WIDTH) * MIN(1.0, (double)height / FIELD_HEIGHT);
}

/* `apart` is the asking position less the marked one. With `by_reads` a slot marks one cell and several are read. */
static HkBandAxis lay_out_axis(HkRange apart, int width, bool by_reads)
{
    int whole = (int)floor((double)apart.least / width);
    int touched = (window(apart) + width - 2) / width + 1;
    HkBandAxis axis = {.shift = apart.least - whole * width};
    axis.marks = by_reads ? (HkRange){0, 0} : (HkRange){whole, whole + touched - 1};
    axis.reads = by_reads ? (HkRange){-whole - touched + 1, -whole} : (HkRange){0, 0};

    int lowest = MIN(axis.marks.least, axis.reads.least);
    axis.marks = (HkRange){axis.marks.least - lowest, axis.marks.most - lowest};
    axis.reads = (HkRange){axis.reads.least - lowest, axis.reads.most - lowest};
    axis.cells = MAX(axis.marks.most + (HK_SCREEN_LAST + axis.shift) / width, axis.reads.most + HK_SCREEN_LAST / width);
    axis.cells++;
    return axis;
}

static int cells_touched(const HkBandAxis *axis)
{
    return window(axis->marks) * window(axis->reads);
}

static double candidate_share(const HkBands *bands)
{
    return share_of_field(cells_touched(&bands->axis[HK_AXIS_X]) * bands->width,
                          cells_touched(&bands->axis[HK_AXIS_Y]) * bands->width);
}

/* The part of a frame's cost that depends on the layout. */
static double layout_cost(const HkBands *bands, int marked, int asking)
{
    double cost = candidate_share(bands) * marked * asking * CANDIDATE_CYCLES;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        const HkBandAxis *along = &bands->axis[axis];
        if (cells_touched(along) > MOST_CELLS_TOUCHED)
            return INFINITY;
        int cleared = HK_SCREEN_LAST / bands->width + window(along->reads);
        int marks = window(along->marks);
        int reads = window(along->reads);
        cost += bands->passes * (cleared * CLEAR_CYCLES + asking * reads * READ_CYCLES) + marked * marks * MARK_CYCLES;
        int bytes = along->shift + cleared * 3 + (bands->passes > 1 ? 1 : marked) * marks * 8 +
                    (bands->asks_unrolled ? asking : 1) * reads * 3;
        cost += bytes * BYTE_CYCLES;
    }
    return cost;
}

/* A sliver at the far edge is not worth clearing. Joining it to its neighbour brings two slots' bands closer, which
 * loses no candidate as long as slots in the same band are candidates. */
static int last_band(const HkBands *bands)
{
    bool joins = HK_SCREEN_LAST % bands->width < bands->width / 2;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        const HkBandAxis *along = &bands->axis[axis];
        joins &= along->marks.least <= along->reads.most && along->reads.least <= along->marks.most;
    }
    return joins ? HK_SCREEN_LAST / bands->width - 1 : INT_MAX;
}

static bool choose_bands(const HkCheckPlan *plan, const HkRange *apart, HkBands *best)
{
    if (plan->pairs <= MOST_SIEVED_PAIRS || window(apart[HK_AXIS_X]) > WIDEST_BAND_WINDOW ||
        window(apart[HK_AXIS_Y]) > WIDEST_BAND_WINDOW)
        return false;

    int marked = MIN(plan->a.slots, plan->b.slots);
    int asking = MAX(plan->a.slots, plan->b.slots);
    HkBands bands = {.marked = plan->a.slots > plan->b.slots, .passes = (marked + 7) / 8};
    bands.asks_unrolled = asking <= MOST_UNROLLED;
    double least = INFINITY;
    for (bands.width = 8; bands.width <= WIDEST_BAND_WINDOW; bands.width++) {
        for (int by_reads = 0; by_reads < 2; by_reads++) {
            for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
                HkRange range = bands.marked ? (HkRange){-apart[axis].most, -apart[axis].least} : apart[axis];
                bands.axis[axis] = lay_out_axis(range, bands.width, by_reads && axis == HK_AXIS_X);
            }
            double cost = layout_cost(&bands, marked, asking);
            if (cost < least) {
                least = cost;
                *best = bands;
            }
        }
    }
    if (least == INFINITY)
        return false;
    best->last = last_band(best);
    /* Giving up after several passes throws their work away, so it has to be rarer. */
    best->budget = 3 + asking * (best->passes > 1 ? 2 : 1) / 4;
    return candidate_share(best) <= MOST_BANDED;
}

static HkFrameForm choose_fast(const HkCheckPlan *plan, HkBoxForm *form)
{
    int fewer = MIN(plan->a.slots, plan->b.slots);
    double share = share_of_field(window(form->apart[HK_AXIS_X]), window(form->apart[HK_AXIS_Y]));
    bool sparse = share <= (fewer == 1 ? MOST_SIEVED_BY_ONE : MOST_SIEVED);
    if (plan->same_group)
        return sparse && plan->pairs > 0 && plan->pairs <= MOST_SIEVED_IN_ONE_GROUP ? HK_FORM_SIEVE : HK_FORM_SWEEPS;
    /* The bands cannot read records. */
    bool in_records = plan->a.in_records || plan->b.in_records;
    if (plan->pairs == 1 || (sparse && (fewer <= 2 || in_records || plan->pairs <= MOST_SIEVED_PAIRS)))
        return HK_FORM_SIEVE;
    if (in_records)
        return HK_FORM_SWEEPS;
    return fewer > 2 && choose_bands(plan, form->apart, &form->bands) ? HK_FORM_BANDS : HK_FORM_SWEEPS;
}

static bool never_varies(const HkPlanAxis *axis)
{
    return window(axis->first) == 1 && window(axis->last) == 1;
}

/* A loop has no register to spare for a stride. */
static bool unrolls_rows(const HkCheckPlan *plan, HkBuild build)
{
    const HkBodyPlan *rows = plan->a.slots > plan->b.slots ? &plan->a : &plan->b;
    return rows->stride[HK_AXIS_X] > 1 || (build == HK_BUILD_FAST && !plan->same_box && rows->slots <= MOST_UNROLLED);
}

HkBoxForm hk_box_form_choose(const HkCheckPlan *plan, HkBuild build)
{
    HkBoxForm form = {.frame = HK_FORM_SWEEPS};
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        const HkPlanAxis *a = &plan->a.axis[axis];
        const HkPlanAxis *b = &plan->b.axis[axis];
        form.apart[axis] = hk_check_plan_apart(plan, axis);
        form.fixed[axis] = never_varies(a) && never_varies(b) && form.apart[axis].least > -HALF_FIELD &&
                           form.apart[axis].most < HALF_FIELD;
    }
    form.rows_unrolled = unrolls_rows(plan, build);

    if (build == HK_BUILD_FAST)
        form.frame = choose_fast(plan, &form);
    else if (plan->use & HK_USE_SCAN)
        form.frame = HK_FORM_SCANS;
    else if (!(plan->use & HK_USE_PAIR) && form.fixed[HK_AXIS_X] && form.fixed[HK_AXIS_Y] && plan->pairs > 0 &&
             !form.rows_unrolled)
        form.frame = HK_FORM_SIEVE;
    if (form.frame == HK_FORM_SWEEPS && plan->same_box && plan->pairs > 0)
        form.frame = HK_FORM_TRIANGLE;

    bool has_bands = (plan->use & HK_USE_FRAME) && form.frame == HK_FORM_BANDS;
    form.unrolled = build == HK_BUILD_FAST && plan->b.slots <= (has_bands ? MOST_UNROLLED : MOST_UNROLLED_ALONE);
    return form;
}
