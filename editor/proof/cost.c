#include "editor/proof/cost.h"

#include "editor/proof/claim.h"
#include "editor/proof/lineup.h"
#include "editor/proof/random.h"
#include "sdk/text/error.h"

/* Larger groups get fewer scenes, each of which says more. */
enum { PAIRS_TO_RUN = 32000, FEWEST_SCENES = 12, MOST_SCENES = 250 };

enum { FRAME, PLACE, SCAN, PAIR, TEST, ROUTINES };
static const char *const routine_names[ROUTINES] = {"frame", "place", "scan", "pair", "test"};
static const unsigned routine_uses[ROUTINES] = {HK_USE_FRAME, 0, HK_USE_SCAN, HK_USE_PAIR,
                                                HK_USE_PAIR}; /* by their arguments */

typedef struct {
    HkRig *rig;
    HkLineup lineup;
    uint32_t random;
    HkRoutineCost *costs[ROUTINES];
} Measure;

static long run_routine(Measure *measure, int routine)
{
    HkHitList hits;
    bool hit;
    int a = hk_random_below(&measure->random, measure->lineup.side[0].group->slots);
    int b = hk_random_below(&measure->random, measure->lineup.side[1].group->slots);
    switch (routine) {
    case FRAME: return hk_rig_frame(measure->rig, 0, &hits);
    case PLACE: return hk_rig_place(measure->rig, 0);
    case SCAN: return hk_rig_scan(measure->rig, 0, a, &hits);
    case TEST: return hk_rig_test(measure->rig, 0, a, b, &hit);
    default: return hk_rig_pair(measure->rig, 0, a, b, &hit);
    }
}

/* Adds each routine's cycles to its total, and notes the slowest. */
static bool run_scenes(Measure *measure, HkLineupKind kind, int scenes, long *totals, GError **error)
{
    for (int i = 0; i < scenes; i++) {
        hk_lineup_arrange(&measure->lineup, kind, hk_rig_unit(measure->rig)->target, &measure->random);
        hk_lineup_load(&measure->lineup, measure->rig);
        for (int routine = 0; routine < ROUTINES; routine++) {
            HkRoutineCost *cost = measure->costs[routine];
            long cycles = cost->exported ? run_routine(measure, routine) : 0;
            if (cycles < 0)
                return hk_fail(error, "its %s routine does not return", routine_names[routine]);
            totals[routine] += cycles;
            cost->slowest = MAX(cost->slowest, cycles);
        }
    }
    return true;
}

static bool read_bounds(Measure *measure, const char *label, GError **error)
{
    g_autofree char *source = hk_claim_source(hk_rig_unit(measure->rig), error);
    for (int routine = 0; source && routine < ROUTINES; routine++) {
        g_autofree char *name = g_strdup_printf("%s_%s", label, routine_names[routine]);
        HkRoutineCost *cost = measure->costs[routine];
        HkClaim claim;
        cost->exported = hk_rig_symbol(measure->rig, "%s", name) >= 0 && hk_claim_parse(source, name, &claim);
        if (cost->exported)
            cost->worst = claim.worst + hk_rig_overhead(measure->rig, routine_uses[routine]);
    }
    return source != NULL;
}

/* `alone` has this one check, so that the work grows only with the number of checks. */
static bool measure_check(const HkProject *alone, HkTargetId target, uint32_t seed, HkCheckCost *cost, GError **error)
{
    g_autoptr(HkRig) rig = hk_rig_new(alone, target, error);
    if (!rig)
        return false;
    const HkCheck *check = g_ptr_array_index(alone->checks, 0);
    g_autofree char *label = hk_check_label(alone, check);
    g_autofree Measure *measure = g_new(Measure, 1);
    *measure = (Measure){
        .rig = rig, .random = seed, .costs = {&cost->frame, &cost->place, &cost->scan, &cost->pair, &cost->test}};
    hk_lineup_init(&measure->lineup, alone, 0);
    cost->bytes = hk_rig_footprint(rig);

    int scenes = CLAMP(PAIRS_TO_RUN / MAX(hk_check_pairs(alone, check), 1), FEWEST_SCENES, MOST_SCENES);
    long totals[ROUTINES] = {0};
    if (!read_bounds(measure, label, error) || !run_scenes(measure, HK_LINEUP_SCATTERED, scenes, totals, error))
        return false;
    for (int routine = 0; routine < ROUTINES; routine++)
        measure->costs[routine]->typical = (totals[routine] + scenes / 2) / scenes;
    return run_scenes(measure, HK_LINEUP_CROWD, scenes / 12, totals, error) &&
           run_scenes(measure, HK_LINEUP_PART_HEAP, scenes / 6, totals, error) &&
           run_scenes(measure, HK_LINEUP_HEAP, 1, totals, error);
}

static bool measure_footprint(const HkProject *project, HkTargetId target, HkFootprint *bytes, GError **error)
{
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (rig)
        *bytes = hk_rig_footprint(rig);
    return rig != NULL;
}

HkCost *hk_cost_measure(const HkProject *project, HkTargetId target, uint32_t seed, GError **error)
{
    g_autoptr(HkCost) cost = g_new0(HkCost, 1);
    cost->target = hk_target(target);
    cost->checks = g_new0(HkCheckCost, project->checks->len);
    cost->check_count = (int)project->checks->len;

    /* Art that only the other machine can draw does not keep the checks from being measured. */
    g_autoptr(HkProject) undrawn = hk_project_copy(project);
    hk_rig_leave_out_drawing(undrawn);
    if (!measure_footprint(project, target, &cost->bytes, NULL) &&
        !measure_footprint(undrawn, target, &cost->bytes, error))
        return NULL;

    g_autoptr(GPtrArray) checks = g_ptr_array_new();
    HkProject alone = *undrawn; /* borrows all but the list of checks */
    alone.checks = checks;
    HkFootprint without;
    if (!measure_footprint(&alone, target, &without, error))
        return NULL;

    g_ptr_array_set_size(checks, 1);
    for (int i = 0; i < cost->check_count; i++) {
        HkCheckCost *check = &cost->checks[i];
        checks->pdata[0] = g_ptr_array_index(undrawn->checks, i);
        check->label = hk_check_label(undrawn, checks->pdata[0]);
        if (!measure_check(&alone, target, seed, check, error)) {
            g_prefix_error(error, "%s, check %s: ", cost->target->title, check->label);
            return NULL;
        }
        check->bytes.rom -= without.rom;
        check->bytes.code -= without.code;
        check->bytes.ram -= without.ram;
        check->bytes.zero_page -= without.zero_page;
        cost->typical += check->frame.typical;
        cost->worst += check->frame.worst;
    }
    return g_steal_pointer(&cost);
}

void hk_cost_free(HkCost *cost)
{
    if (!cost)
        return;
    for (int i = 0; i < cost->check_count; i++)
        g_free(cost->checks[i].label);
    g_free(cost->checks);
    g_free(cost);
}

double hk_frame_share(const HkTarget *target, long cycles)
{
    return 100.0 * (double)cycles / target->frame_cycles;
}
