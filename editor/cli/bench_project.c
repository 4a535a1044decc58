#include "editor/cli/bench.h"

#include "editor/proof/cost.h"

static void put_footprint(HkJsonWriter *json, HkFootprint bytes)
{
    hk_json_put(json, "rom", "%d", bytes.rom);
    hk_json_put(json, "code", "%d", bytes.code);
    hk_json_put(json, "ram", "%d", bytes.ram);
    hk_json_put(json, "zero_page", "%d", bytes.zero_page);
}

static void report_routine(const HkBench *bench, const HkTarget *target, const char *name, HkRoutineCost cost)
{
    if (!cost.exported)
        return;
    if (!bench->json) {
        g_print("    %-6s %8ld %6.1f%% %8ld %8ld %6.1f%%\n", name, cost.typical, hk_frame_share(target, cost.typical),
                cost.slowest, cost.worst, hk_frame_share(target, cost.worst));
        return;
    }
    hk_json_open(bench->json, name, '{', HK_JSON_INLINE);
    hk_json_put(bench->json, "mean", "%ld", cost.typical);
    hk_bench_put_decimal(bench->json, "mean_percent", "%.2f", hk_frame_share(target, cost.typical));
    hk_json_put(bench->json, "slowest_seen", "%ld", cost.slowest);
    hk_json_put(bench->json, "worst", "%ld", cost.worst);
    hk_bench_put_decimal(bench->json, "worst_percent", "%.2f", hk_frame_share(target, cost.worst));
    hk_json_close(bench->json, '}');
}

static void report_routines(const HkBench *bench, const HkTarget *target, const HkCheckCost *check)
{
    report_routine(bench, target, "frame", check->frame);
    report_routine(bench, target, "place", check->place);
    report_routine(bench, target, "scan", check->scan);
    report_routine(bench, target, "pair", check->pair);
    report_routine(bench, target, "test", check->test);
}

static void put_cost(const HkBench *bench, const HkCost *cost)
{
    HkJsonWriter *json = bench->json;
    hk_json_open(json, "checks", '{', HK_JSON_LINES);
    for (int i = 0; i < cost->check_count; i++) {
        hk_json_open(json, cost->checks[i].label, '{', HK_JSON_LINES);
        report_routines(bench, cost->target, &cost->checks[i]);
        if (cost->checks[i].method)
            hk_json_put_string(json, "method", cost->checks[i].method);
        hk_json_put(json, "list_hits", "%d", cost->checks[i].list_hits);
        hk_json_put(json, "list_ram", "%d", cost->checks[i].list_ram);
        put_footprint(json, cost->checks[i].bytes);
        hk_json_close(json, '}');
    }
    hk_json_close(json, '}');
    hk_json_open(json, "total", '{', HK_JSON_LINES);
    hk_json_put(json, "mean", "%ld", cost->typical);
    hk_bench_put_decimal(json, "mean_percent", "%.2f", hk_frame_share(cost->target, cost->typical));
    hk_json_put(json, "worst", "%ld", cost->worst);
    hk_bench_put_decimal(json, "worst_percent", "%.2f", hk_frame_share(cost->target, cost->worst));
    put_footprint(json, cost->bytes);
    hk_json_close(json, '}');
}

static void print_cost(const HkBench *bench, const HkCost *cost)
{
    const HkTarget *target = cost->target;
    g_print("%s (%s), in %s and as a share of a frame of %d\n", target->title, target->cpu, target->cycle_unit,
            target->frame_cycles);
    if (cost->check_count == 0)
        g_print("  the project has no checks\n");
    for (int i = 0; i < cost->check_count; i++) {
        g_autofree char *title = g_strconcat("  ", cost->checks[i].label, NULL);
        hk_bench_print_footprint(title, cost->checks[i].bytes);
        if (cost->checks[i].list_hits > 0)
            g_print("    its list of %d hits takes %d bytes of that RAM\n", cost->checks[i].list_hits,
                    cost->checks[i].list_ram);
        if (cost->checks[i].method)
            g_print("    its frame's method is %s\n", cost->checks[i].method);
        g_print("    %-6s %8s %7s %8s %8s\n", "", "typical", "", "slowest", "worst");
        report_routines(bench, target, &cost->checks[i]);
    }
    if (cost->worst > 0)
        g_print("  hk_frame: typically %ld (%.1f%%), at worst %ld (%.1f%%)\n", cost->typical,
                hk_frame_share(target, cost->typical), cost->worst, hk_frame_share(target, cost->worst));
    hk_bench_print_footprint("  all routines, tables and slots", cost->bytes);
}

static bool bench_replay(const HkBench *bench, const HkProject *project, const HkReplay *replay, HkTargetId id,
                         GError **error)
{
    HkReplayCost cost;
    if (!hk_replay_run(project, id, replay, &cost, error))
        return false;
    if (bench->json)
        hk_bench_put_replay(bench->json, "run", &cost);
    else
        g_print("  hk_frame on the run's %d frames: mean %.1f (%.1f%%), slowest %ld (%.1f%%), %ld hits\n", cost.frames,
                cost.mean, hk_frame_share(hk_target(id), (long)cost.mean), cost.slowest,
                hk_frame_share(hk_target(id), cost.slowest), cost.hits);
    return true;
}

bool hk_bench_project(const HkBench *bench, const HkProject *project, const HkReplay *replay, HkTargetId id,
                      GError **error)
{
    g_autoptr(HkCost) cost = hk_cost_measure(project, id, bench->seed, error);
    if (!cost)
        return false;
    (bench->json ? put_cost : print_cost)(bench, cost);
    return hk_bench_motion(bench, project, id, error) && hk_bench_drawing(bench, project, id, error) &&
           (!replay || bench_replay(bench, project, replay, id, error));
}
