#include "editor/cli/bench.h"

#include "editor/proof/cost.h"
#include "editor/proof/drawing_cost.h"
#include "editor/proof/scrolling_workload.h"
#include "editor/proof/workload.h"

static void put_workload(HkJsonWriter *json, const HkWorkloadResult *result)
{
    for (HkCase which = HK_CASE_PAIR; which < HK_CASE_COUNT; which++) {
        const HkCaseResult *of = &result->cases[which];
        hk_json_open(json, hk_case_words[which], '{', HK_JSON_INLINE);
        hk_bench_put_decimal(json, "mean", "%.3f", of->mean);
        hk_json_put(json, "worst", "%ld", of->worst);
        hk_json_put(json, "hits", "%d", of->hits);
        hk_json_put(json, "bytes", "%d", of->bytes);
        hk_json_close(json, '}');
    }
}

static void print_workload(const HkWorkloadResult *result)
{
    g_print("  %-6s %9s %7s %7s %6s\n", "", "mean", "worst", "hits", "bytes");
    for (HkCase which = HK_CASE_PAIR; which < HK_CASE_COUNT; which++) {
        const HkCaseResult *of = &result->cases[which];
        g_print("  %-6s %9.1f %7ld %7d %6d\n", hk_case_words[which], of->mean, of->worst, of->hits, of->bytes);
    }
    g_print("  slowest frame found %ld; none can take more than %ld\n", result->slowest, result->bound);
    hk_bench_print_footprint("  all routines", result->bytes);
}

static bool bench_scrolling(const HkBench *bench, HkTargetId id, GError **error)
{
    HkFigure figures[HK_FIGURE_COUNT];
    if (!hk_scrolling_workload_run(id, bench->build, bench->seed, figures, error))
        return false;
    if (!bench->json)
        g_print("  %-12s %9s %7s %7s\n", "scrolling", "mean", "worst", "hits");
    for (int i = 0; i < HK_FIGURE_COUNT; i++) {
        const HkFigure *of = &figures[i];
        if (!bench->json) {
            g_print("  %-12s %9.1f %7ld %7d\n", hk_figure_words[i], of->mean, of->worst, of->hits);
            continue;
        }
        hk_json_open(bench->json, hk_figure_words[i], '{', HK_JSON_INLINE);
        hk_bench_put_decimal(bench->json, "mean", "%.3f", of->mean);
        hk_json_put(bench->json, "worst", "%ld", of->worst);
        hk_json_put(bench->json, "hits", "%d", of->hits);
        hk_json_close(bench->json, '}');
    }
    return true;
}

static bool bench_standard(const HkBench *bench, HkTargetId id, GError **error)
{
    HkWorkloadResult result;
    if (!hk_workload_run(id, bench->build, bench->seed, &result, error))
        return false;
    if (bench->json)
        put_workload(bench->json, &result);
    else
        print_workload(&result);
    return true;
}

static bool bench_game(const HkBench *bench, HkGameWorkload which, HkTargetId id, GError **error)
{
    g_autoptr(HkReplay) replay = hk_replay_new();
    g_autoptr(HkProject) project = hk_game_workload(which, bench->seed, bench->fill, replay);
    project->export_options.build = bench->build;
    HkReplayCost ours, plain;
    if (!hk_replay_run(project, id, replay, &ours, error) || !hk_replay_run_plain(project, id, replay, &plain, error))
        return false;

    g_autofree char *methods = hk_cost_methods(project, id);
    if (!bench->json) {
        g_print("  %-12s %9.1f %7ld %7ld %6d %9.1f %6.1f  %s\n", hk_game_workload_words[which], ours.mean, ours.slowest,
                ours.hits, ours.rom, plain.mean, plain.mean / ours.mean, methods);
        return true;
    }
    hk_json_open(bench->json, hk_game_workload_words[which], '{', HK_JSON_LINES);
    hk_json_put_string(bench->json, "method", methods);
    hk_bench_put_replay(bench->json, "hitkit", &ours);
    hk_bench_put_replay(bench->json, "plain", &plain);
    hk_json_close(bench->json, '}');
    return true;
}

static bool wants(const HkBench *bench, int workload)
{
    return bench->workload == HK_UNSET || bench->workload == workload;
}

bool hk_bench_workloads(const HkBench *bench, HkTargetId id, GError **error)
{
    const HkTarget *target = hk_target(id);
    if (!bench->json)
        g_print("%s (%s), in %s\n", target->title, target->cpu, target->cycle_unit);
    if (wants(bench, HK_BENCH_STANDARD) && !bench_standard(bench, id, error))
        return false;
    if (!bench->json && bench->workload < HK_GAME_COUNT)
        g_print("  %-12s %9s %7s %7s %6s %9s %6s  %s\n", "hk_frame", "mean", "worst", "hits", "ROM", "plain", "ratio",
                "method");
    for (int game = 0; game < HK_GAME_COUNT; game++)
        if (wants(bench, game) && !bench_game(bench, (HkGameWorkload)game, id, error))
            return false;
    g_autoptr(HkProject) drawn = hk_drawing_workload_project(bench->build);
    return (!wants(bench, HK_BENCH_SCROLLING) || bench_scrolling(bench, id, error)) &&
           (!wants(bench, HK_BENCH_DRAWING) || hk_bench_drawing(bench, drawn, id, error));
}
