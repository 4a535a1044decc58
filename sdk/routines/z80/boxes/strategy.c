#include "sdk/routines/z80/boxes/strategy.h"

/* A check's code may take 2.5 KB. This leaves room for the error of the estimates. */
enum { CODE_BUDGET = 2530 };

enum {
    FIELD_LAST = HK_SCREEN_LAST,
    HALF_FIELD = 128,
    PICTURE_WIDTH = 256,
    PICTURE_HEIGHT = 192,
    FEW_PAIRS = 8, /* which the sieve settles however crowded they are */
    FEW_PROBES = 4,
    FEW_ROWS = 8,
    PAIRS_PER_CANDIDATE = 10,
    SAMPLES = 4,
    PAIRS_WORTH_SAMPLING = 48,
    WIDEST_BUNCH = 52, /* about 0.1% of frames spread over the picture have all the samples this close */
};

/* The sizes and T-states below are rounded from the templates. They only rank the choices: headers state what the
 * assembler counts. */
typedef struct {
    int bytes;
    double typical, crowded;
} Estimate;

const HkBodyPlan *hk_z80_side(const HkCheckPlan *plan, int side)
{
    return side == HK_SIDE_A ? &plan->a : &plan->b;
}

HkRange hk_z80_visible_positions(const HkPlanAxis *axis)
{
    return (HkRange){MAX(0, -axis->last.least), MIN(FIELD_LAST, FIELD_LAST - axis->first.most)};
}

static bool aim_sieve(HkZ80Strategy *strategy, const HkCheckPlan *plan, HkAxis axis)
{
    HkZ80Sieve *sieve = &strategy->sieve;
    int probe_side = sieve->probe_side;
    const HkPlanAxis *probe = &hk_z80_side(plan, probe_side)->axis[axis];
    const HkPlanAxis *row = &hk_z80_side(plan, !probe_side)->axis[axis];
    int lead = row->last.most - probe->first.least;
    int window = lead + probe->last.most - row->first.least + 1;

    sieve->lead[axis] = lead;
    sieve->window[axis] = window;

    for (int side = 0; side < HK_CHECK_SIDES; side++) {
        HkRange visible = sieve->visible[side][axis] = hk_z80_visible_positions(&hk_z80_side(plan, side)->axis[axis]);
        sieve->unsure |= strategy->shapes[side].tabled && visible.most - visible.least < FIELD_LAST;
    }
    HkRange probes = sieve->visible[probe_side][axis];
    HkRange rows = sieve->visible[!probe_side][axis];
    sieve->inland[axis] =
        (HkRange){MAX(probes.least, rows.least + lead), MIN(probes.most, rows.most + lead - window + 1)};

    /* Distances must fit a signed byte. */
    return window <= HALF_FIELD && lead <= HALF_FIELD && window - lead <= HALF_FIELD;
}

/* The share of pairs that are candidates when slots are spread over the picture. */
static double candidate_share(const HkZ80Sieve *sieve)
{
    return (double)sieve->window[HK_AXIS_X] / PICTURE_WIDTH * sieve->window[HK_AXIS_Y] / PICTURE_HEIGHT;
}

/* The ration bounds the slowest frame, and is large enough that an ordinary frame stays well within it. */
static bool ration_sieve(HkZ80Sieve *sieve, const HkCheckPlan *plan)
{
    if (hk_z80_side(plan, sieve->probe_side)->slots == 1 || plan->pairs <= FEW_PAIRS)
        return true;
    int expected_twice = (int)(2 * candidate_share(sieve) * plan->pairs);
    sieve->ration = MAX(plan->pairs / PAIRS_PER_CANDIDATE + 1, expected_twice + 6);
    if (plan->pairs >= PAIRS_WORTH_SAMPLING &&
        MIN(plan->a.slots, plan->b.slots) >= SAMPLES * (plan->same_group ? 2 : 1))
        sieve->bunch_radius = MIN(MAX(sieve->window[HK_AXIS_X], sieve->window[HK_AXIS_Y]) * 3 / 2, WIDEST_BUNCH);
    return sieve->ration <= UINT8_MAX;
}

static bool plan_sieve(HkZ80Strategy *strategy, const HkCheckPlan *plan, int probe_side)
{
    int probes = hk_z80_side(plan, probe_side)->slots;
    HkZ80Shapes *shapes = &strategy->shapes[probe_side];
    strategy->sieves = true;
    strategy->sieve.probe_side = probe_side;
    if (plan->pairs == 0)
        return false;

    /* The last of an odd number is twinned with a slot that must look empty. */
    if (probes > 1 && probes % 2 == 1) {
        if (shapes->idle == HK_UNSET)
            return false;
        if (shapes->test == HK_Z80_TEST_NONE)
            shapes->test = HK_Z80_TEST_RANGE;
    }
    return aim_sieve(strategy, plan, HK_AXIS_X) && aim_sieve(strategy, plan, HK_AXIS_Y) &&
           ration_sieve(&strategy->sieve, plan);
}

static Estimate estimate_sieve(const HkZ80Sieve *sieve, const HkCheckPlan *plan)
{
    int probes = hk_z80_side(plan, sieve->probe_side)->slots;
    int rows = hk_z80_side(plan, !sieve->probe_side)->slots;
    int passes = (probes + 1) / 2;
    double steps = plan->same_box ? passes * passes : passes * rows;
    double near_in_x = (probes == 1 ? steps : 2 * steps) * sieve->window[HK_AXIS_X] / PICTURE_WIDTH;
    double candidates = near_in_x * sieve->window[HK_AXIS_Y] / PICTURE_HEIGHT;
    return (Estimate){
        .bytes = 295 + (sieve->bunch_radius ? 105 : 0) + passes * (plan->same_box ? 21 : 16) +
                 rows * (probes == 1 ? 26 : 51),
        .typical = 100 + 200 * passes + (probes == 1 ? 32 : 50) * steps + 50 * near_in_x + 450 * candidates,
    };
}

static Estimate estimate_scan(const HkCheckPlan *plan, bool unrolled)
{
    int rows = plan->b.slots;
    if (!unrolled)
        return (Estimate){100, 300 + 68 * rows, 300 + 95 * rows};
    double near_in_x = (double)(plan->a.axis[HK_AXIS_X].size.most + plan->b.axis[HK_AXIS_X].size.most) / PICTURE_WIDTH;
    double near_in_y = (double)(plan->a.axis[HK_AXIS_Y].size.most + plan->b.axis[HK_AXIS_Y].size.most) / PICTURE_HEIGHT;
    return (Estimate){95 + 21 * rows, 240 + (32 + near_in_x * (42 + 240 * near_in_y)) * rows, 240 + 105 * rows};
}

static Estimate estimate_crowd(const HkZ80Strategy *strategy, const HkCheckPlan *plan)
{
    double placing = 250 * (plan->a.slots + (plan->same_box ? 0 : plan->b.slots));
    if (strategy->crowd == HK_Z80_CROWD_EDGES) {
        int inner = hk_z80_side(plan, strategy->inner)->slots;
        return (Estimate){110 + (plan->frame_may_overflow || plan->same_group ? 28 : 36) * inner,
                          placing + 50 * plan->pairs, placing + 70 * plan->pairs};
    }
    if (strategy->crowd == HK_Z80_CROWD_NONE)
        return (Estimate){0};
    Estimate scan = estimate_scan(plan, strategy->scan_unrolled && !plan->same_box);
    double scans = plan->same_box ? plan->a.slots / 2.0 : plan->a.slots;
    return (Estimate){40, placing + scans * scan.typical, placing + scans * scan.crowded};
}

/* What finding a frame's shape takes beyond the plainest case. */
static int extra_lookup_bytes(const HkZ80Shapes *shapes)
{
    int bytes = shapes->test == HK_Z80_TEST_RANGE ? 8 : 0;
    bytes += shapes->gaps ? 7 : 0;
    return bytes + (shapes->tabled && shapes->run > HK_Z80_SHAPES_PER_PAGE ? 12 : 0);
}

/* Lower is better. A frame counts most, a crowd and a scan a little, and ten bytes of ROM as one T-state. */
static double score(const HkZ80Strategy *strategy, const HkCheckPlan *plan)
{
    Estimate crowd = estimate_crowd(strategy, plan);
    Estimate sieve = strategy->sieves ? estimate_sieve(&strategy->sieve, plan) : (Estimate){0};
    int bytes = 30 + sieve.bytes + crowd.bytes + (plan->use & HK_USE_PAIR ? 70 : 0);
    for (int side = 0; side < HK_CHECK_SIDES; side++) {
        bool outer = strategy->crowd == HK_Z80_CROWD_EDGES && side != strategy->inner;
        int boxes = strategy->placed[side] + outer;
        int sieved = strategy->sieves * (side == strategy->sieve.probe_side ? 1 : 2);
        bytes += 100 * strategy->placed[side] + (plan->a.negative_offsets || plan->b.negative_offsets ? 32 * boxes : 0);
        bytes += extra_lookup_bytes(&strategy->shapes[side]) * (boxes + sieved);
    }
    bytes += strategy->scan_unrolled ? estimate_scan(plan, true).bytes : 0;
    bytes += strategy->scan_looped ? estimate_scan(plan, false).bytes : 0;
    if (bytes > CODE_BUDGET)
        return G_MAXDOUBLE;
    double scan = plan->use & HK_USE_SCAN ? estimate_scan(plan, strategy->scan_unrolled).typical : 0;
    return (strategy->sieves ? sieve.typical : crowd.typical) + crowd.crowded / 10 + scan / 2 + bytes / 10.0;
}

/* Fills in what follows from `crowd`. */
static void add_needs(HkZ80Strategy *strategy, const HkCheckPlan *plan, bool unrolled)
{
    bool scans = strategy->crowd == HK_Z80_CROWD_SCANS;
    bool any_scan = scans || plan->use & HK_USE_SCAN;
    strategy->scan_unrolled = unrolled && (plan->use & HK_USE_SCAN || (scans && !plan->same_box));
    strategy->scan_looped = (any_scan && !strategy->scan_unrolled) || (scans && plan->same_box);
    strategy->inner = plan->a.slots <= plan->b.slots ? HK_SIDE_A : HK_SIDE_B;
    for (int side = 0; side < HK_CHECK_SIDES; side++) {
        strategy->placed[side] =
            any_scan || plan->use & HK_USE_PAIR || (strategy->crowd == HK_Z80_CROWD_EDGES && side == strategy->inner);
    }
    strategy->placed[HK_SIDE_B] &= !plan->same_box;
}

static bool serves(const HkZ80Strategy *strategy, const HkCheckPlan *plan)
{
    bool builds_boxes =
        plan->use & HK_USE_FRAME && (!strategy->sieves || strategy->sieve.ration || strategy->sieve.unsure);
    /* The edges tell a slot by the address of its frame. */
    if (strategy->crowd == HK_Z80_CROWD_EDGES &&
        (plan->same_box || hk_z80_side(plan, !strategy->inner)->frame_stride > 1))
        return false;
    return builds_boxes == (strategy->crowd != HK_Z80_CROWD_NONE);
}

static bool plan_few(HkZ80Strategy *strategy, const HkCheckPlan *plan)
{
    int probe_side = strategy->sieve.probe_side = plan->a.slots <= plan->b.slots ? HK_SIDE_A : HK_SIDE_B;
    const HkBodyPlan *rows = hk_z80_side(plan, !probe_side);
    if (!(plan->use & HK_USE_FRAME) || plan->same_group || strategy->shapes[HK_SIDE_A].tabled ||
        strategy->shapes[HK_SIDE_B].tabled || hk_z80_side(plan, probe_side)->slots > FEW_PROBES ||
        rows->slots > FEW_ROWS || (rows->slots - 1) * rows->frame_stride > UINT8_MAX)
        return false;
    strategy->few = true;
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++)
        strategy->few &= aim_sieve(strategy, plan, axis) && strategy->sieve.lead[axis] < HALF_FIELD;
    return strategy->few;
}

bool hk_z80_shares_placing(const HkCheckPlan *plan, HkBuild build)
{
    return build == HK_BUILD_SMALL && !plan->a.in_records && !plan->b.in_records && !(plan->use & HK_USE_TEST);
}

HkZ80Strategy hk_z80_choose(const HkCheckPlan *plan, HkBuild build)
{
    HkZ80Strategy plain = {.shapes = {hk_z80_shapes(&plan->a), hk_z80_shapes(&plan->b)}};
    HkZ80Strategy best = plain;
    /* Beside `place`, the small build's frame takes fewer bytes still. */
    if ((build == HK_BUILD_FAST || !(plan->use & (HK_USE_PAIR | HK_USE_SCAN))) && plan_few(&best, plan)) {
        add_needs(&best, plan, true);
        return best;
    }

    best = plain;
    best.crowd = plan->use & HK_USE_FRAME ? HK_Z80_CROWD_SCANS : HK_Z80_CROWD_NONE;
    add_needs(&best, plan, false);
    if (hk_z80_shares_placing(plan, build)) {
        best.shapes[HK_SIDE_A] = hk_z80_small_shapes(&plan->a);
        best.shapes[HK_SIDE_B] = hk_z80_small_shapes(&plan->b);
    }
    if (build == HK_BUILD_SMALL)
        return best;

    for (int probe_side = HK_UNSET; probe_side < (plan->use & HK_USE_FRAME ? HK_CHECK_SIDES : 0); probe_side++) {
        HkZ80Strategy trial = plain;
        if (probe_side != HK_UNSET && !plan_sieve(&trial, plan, probe_side))
            continue;
        for (trial.crowd = HK_Z80_CROWD_NONE; trial.crowd <= HK_Z80_CROWD_SCANS; trial.crowd++) {
            for (int unrolled = 0; unrolled < 2; unrolled++) {
                add_needs(&trial, plan, unrolled);
                if (serves(&trial, plan) && score(&trial, plan) < score(&best, plan))
                    best = trial;
            }
        }
    }
    return best;
}
