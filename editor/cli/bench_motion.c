#include "editor/cli/bench.h"

#include "editor/proof/motion_cost.h"

bool hk_bench_motion(const HkBench *bench, const HkProject *project, HkTargetId target, GError **error)
{
    g_autoptr(GArray) costs = hk_motion_costs(project, target, bench->seed, error);
    if (!costs || costs->len == 0)
        return costs != NULL;
    if (bench->json)
        hk_json_open(bench->json, "moving", '{', HK_JSON_LINES);
    else
        g_print("  %-29s %8s %8s\n", "moving", "mean", "slowest");
    for (guint i = 0; i < costs->len; i++) {
        const HkMotionCost *cost = &g_array_index(costs, HkMotionCost, i);
        if (!bench->json) {
            g_print("  %-29s %8ld %8ld\n", cost->label, cost->mean, cost->slowest);
            continue;
        }
        hk_json_open(bench->json, cost->label, '{', HK_JSON_INLINE);
        hk_json_put(bench->json, "mean", "%ld", cost->mean);
        hk_json_put(bench->json, "slowest", "%ld", cost->slowest);
        hk_json_close(bench->json, '}');
    }
    if (bench->json)
        hk_json_close(bench->json, '}');
    return true;
}
