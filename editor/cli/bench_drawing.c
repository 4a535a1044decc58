#include "editor/cli/bench.h"

#include "editor/proof/drawing_cost.h"

bool hk_bench_drawing(const HkBench *bench, const HkProject *project, HkTargetId target, GError **error)
{
    g_autoptr(GArray) costs = hk_drawing_costs(project, target, bench->seed, error);
    if (!costs || costs->len == 0)
        return costs != NULL;
    if (bench->json)
        hk_json_open(bench->json, "drawing", '{', HK_JSON_LINES);
    else
        g_print("  %-20s %8s %8s %8s %8s\n", "drawing", "inside", "anywhere", "worst", "sprites");
    for (guint i = 0; i < costs->len; i++) {
        const HkDrawingCost *cost = &g_array_index(costs, HkDrawingCost, i);
        if (!bench->json) {
            g_print("  %-20s %8ld %8ld %8ld %8d\n", cost->label, cost->inside, cost->anywhere, cost->worst,
                    cost->sprites);
            continue;
        }
        hk_json_open(bench->json, cost->label, '{', HK_JSON_INLINE);
        hk_json_put(bench->json, "inside", "%ld", cost->inside);
        hk_json_put(bench->json, "anywhere", "%ld", cost->anywhere);
        hk_json_put(bench->json, "worst", "%ld", cost->worst);
        hk_json_put(bench->json, "sprites", "%d", cost->sprites);
        hk_json_close(bench->json, '}');
    }
    if (bench->json)
        hk_json_close(bench->json, '}');
    return true;
}
