#include "editor/proof/cost.h"

#include "editor/proof/claim.h"
#include "editor/proof/lineup.h"
#include "editor/proof/random.h"
#include "sdk/routines/checks/frame_plan.h"
#include "sdk/text/error.h"

/* Larger groups get fewer scenes, each of which says more. */
enum { PAIRS_TO_RUN = 32000, FEWEST_SCENES = 12, MOST_SCENES = 250 };

enum { FRAME, PLACE, SCAN, PAIR, TEST, ROUTINES };
static const char *const routine_names[ROUTINES] = {"frame", "place", "scan", "pair", "test"};
static const unsigned routine_uses[ROUTINES] = {HK_USE_FRAME, 0, HK_USE_SCAN, HK_USE_PAIR,
                                                HK_USE_PAIR}; /* by their arguments */

typedef struct {
    HkRig *rig;
    const char *source; /* for the routines' headers */
    HkLineup lineup;
    uint32_t random;
    HkRoutineCost *costs[ROUTINES];
} Measure;

static long run_routine(Measure *measure, int routine)
{
    HkHitList hits;
    bool hit;
    int check = measure->lineup.check;
    int a = hk_random_below(&measure->random, measure->lineup.side[0].group->slots);
    int b = hk_random_below(&measure->random, measure->lineup.side[1].group->slots);
    switch (routine) {
    case FRAME: return hk_rig_frame(measure->rig, check, &hits);
    case PLACE: return hk_rig_place(measure->rig, check);
    case SCAN: return hk_rig_scan(measure->rig, check, a, &hits);
    case TEST: return hk_rig_test(measure->rig, check, a, b, &hit);
    default: return hk_rig_pair(measure->rig, check, a, b, &hit);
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

static void read_bounds(Measure *measure, const char *label)
{
    for (int routine = 0; routine < ROUTINES; routine++) {
        g_autofree char *name = g_strdup_printf("%s_%s", label, routine_names[routine]);
        HkRoutineCost *cost = measure->costs[routine];
        HkClaim claim;
        cost->exported = hk_rig_symbol(measure->rig, "%s", name) >= 0 && hk_claim_parse(measure->source, name, &claim);
        if (cost->exported)
            cost->worst = claim.worst + hk_rig_overhead(measure->rig, routine_uses[routine]);
    }
}

static int scenes_for(int pairs)
{
    return CLAMP(PAIRS_TO_RUN / MAX(pairs, 1), FEWEST_SCENES, MOST_SCENES);
}

static bool measure_check(HkRig *rig, const char *source, int index, uint32_t seed, HkCheckCost *cost, GError **error)
{
    const HkProject *project = hk_rig_unit(rig)->project;
    g_autofree Measure *measure = g_new(Measure, 1);
    *measure = (Measure){.rig = rig,
                         .source = source,
                         .random = seed,
                         .costs = {&cost->frame, &cost->place, &cost->scan, &cost->pair, &cost->test}};
    hk_lineup_init(&measure->lineup, project, index);
    read_bounds(measure, cost->label);

    int scenes = scenes_for(hk_check_pairs(project, project->checks->pdata[index]));
    long totals[ROUTINES] = {0};
    if (!run_scenes(measure, HK_LINEUP_SCATTERED, scenes, totals, error))
        return false;
    for (int routine = 0; routine < ROUTINES; routine++)
        measure->costs[routine]->typical = (totals[routine] + scenes / 2) / scenes;
    return run_scenes(measure, HK_LINEUP_CROWD, scenes / 12, totals, error) &&
           run_scenes(measure, HK_LINEUP_PART_HEAP, scenes / 6, totals, error) &&
           run_scenes(measure, HK_LINEUP_HEAP, 1, totals, error);
}

static bool measure_whole_frame(HkRig *rig, const char *source, uint32_t seed, HkCost *cost, GError **error)
{
    const HkProject *project = hk_rig_unit(rig)->project;
    int pairs = 0;
    for (int i = 0; i < cost->check_count; i++)
        pairs += cost->checks[i].frame.exported ? hk_check_pairs(project, project->checks->pdata[i]) : 0;
    HkClaim claim;
    if (pairs == 0 || !hk_claim_parse(source, "hk_frame", &claim))
        return true;
    cost->worst = claim.worst;

    g_autofree HkLineup *lineups = hk_lineups_new(project);
    int scenes = scenes_for(pairs);
    int64_t total = 0;
    for (int scene = 0; scene < scenes; scene++) {
        for (int i = 0; i < cost->check_count; i++) {
            hk_lineup_arrange(&lineups[i], HK_LINEUP_SCATTERED, cost->target, &seed);
            hk_lineup_load(&lineups[i], rig);
        }
        long cycles = hk_rig_whole_frame(rig);
        if (cycles < 0)
            return hk_fail(error, "%s: hk_frame does not return", cost->target->title);
        total += cycles;
    }
    cost->typical = (long)((total + scenes / 2) / scenes);
    return true;
}

static bool measure_footprint(const HkProject *project, HkTargetId target, HkFootprint *bytes, GError **error)
{
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (rig)
        *bytes = hk_rig_footprint(rig);
    return rig != NULL;
}

static bool measure_each_checks_bytes(const HkProject *project, HkTargetId target, HkCost *cost, GError **error)
{
    g_autoptr(GPtrArray) checks = g_ptr_array_new();
    HkProject alone = *project; /* borrows all but the list of checks */
    alone.checks = checks;
    HkFootprint without;
    if (!measure_footprint(&alone, target, &without, error))
        return false;
    g_ptr_array_set_size(checks, 1);
    for (int i = 0; i < cost->check_count; i++) {
        HkFootprint *bytes = &cost->checks[i].bytes;
        checks->pdata[0] = project->checks->pdata[i];
        if (!measure_footprint(&alone, target, bytes, error))
            return false;
        bytes->rom -= without.rom;
        bytes->code -= without.code;
        bytes->ram -= without.ram;
        bytes->zero_page -= without.zero_page;
    }
    return true;
}

static bool measure_routines(const HkProject *project, HkTargetId target, uint32_t seed, HkCost *cost, GError **error)
{
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    g_autofree char *source = rig ? hk_claim_source(hk_rig_unit(rig), error) : NULL;
    if (!source)
        return false;
    g_autoptr(HkFramePlan) plan = hk_frame_plan_new(project, cost->target->cpu_id, project->export_options.build);
    for (int i = 0; i < cost->check_count; i++) {
        HkCheckCost *check = &cost->checks[i];
        const HkCheckPlan *planned = plan->checks->pdata[i];
        check->label = g_strdup(planned->label);
        const HkMeeting *meeting = hk_frame_plan_meeting(plan, planned);
        check->method = meeting ? hk_method_words[meeting->method] : NULL;
        check->list_hits = planned->capacity;
        check->list_ram = hk_check_plan_list_bytes(planned, cost->target->cpu_id);
        if (!measure_check(rig, source, i, seed, check, error))
            return hk_fail_in(error, "%s, check %s: ", cost->target->title, check->label);
    }
    return measure_whole_frame(rig, source, seed, cost, error);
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
    bool measured = (measure_footprint(project, target, &cost->bytes, NULL) ||
                     measure_footprint(undrawn, target, &cost->bytes, error)) &&
                    measure_each_checks_bytes(undrawn, target, cost, error) &&
                    measure_routines(undrawn, target, seed, cost, error);
    return measured ? g_steal_pointer(&cost) : NULL;
}

char *hk_cost_methods(const HkProject *project, HkTargetId target)
{
    g_autoptr(HkFramePlan) plan = hk_frame_plan_new(project, hk_target(target)->cpu_id, project->export_options.build);
    GString *words = g_string_new("");
    for (guint i = 0; i < plan->meetings->len; i++) {
        const char *word = hk_method_words[((const HkMeeting *)plan->meetings->pdata[i])->method];
        if (!strstr(words->str, word))
            g_string_append_printf(words, "%s%s", words->len ? ", " : "", word);
    }
    return g_string_free(words, FALSE);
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
