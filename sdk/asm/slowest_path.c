/* Without the jumps that are marked as loops, the code is a graph with no cycles, and the slowest path is a longest
 * path. A loop's further passes are charged at its label: each costs the slowest way round. */
#include "sdk/asm/listing.h"

/* A sum stops at MAX_CYCLES, which is minutes, and so more than any routine takes. */
enum { NO_PATH = -1, NOT_VISITED = -2, VISITING = -3, MAX_CYCLES = 1 << 30 };

/* Code is known by its offset. */
typedef struct {
    HkListing *listing;
    const HkListed **instructions;
    int *passes;       /* of the loop that starts here, or 0 */
    gint64 *loop_cost; /* of its further passes */
    gint64 *call_cost;
    GError **error;
    bool failed;
} Graph;

typedef struct {
    Graph *graph;
    int from;
    int to;        /* or HK_UNSET for a return */
    gint64 *costs; /* from each offset to the goal */
} Search;

static gint64 search_from(Graph *graph, int from, int to);
static gint64 visit(Search *search, int offset);

static gint64 fail(Graph *graph, const HkListed *listed, const char *why)
{
    if (!graph->failed)
        hk_fail(graph->error, "cannot count cycles at line %d of %s, \"%s %s\": %s", listed->line.number,
                listed->line.file, listed->line.word, listed->line.rest, why);
    graph->failed = true;
    return NO_PATH;
}

static gint64 *new_costs(const Graph *graph)
{
    gint64 *costs = g_new(gint64, (gsize)graph->listing->size + 1);
    for (int i = 0; i <= graph->listing->size; i++)
        costs[i] = NOT_VISITED;
    return costs;
}

static gint64 add(gint64 a, gint64 b)
{
    return a == NO_PATH || b == NO_PATH ? NO_PATH : MIN(a + b, MAX_CYCLES);
}

/* Where a jump or call leads, or HK_UNSET if that is outside the code. */
static int target_of(const Graph *graph, const HkListed *listed)
{
    HkResult target = hk_listing_evaluate(graph->listing, listed, listed->encoding.fills[0].expr);
    bool inside = target.known && target.place.section == HK_SECTION_CODE && target.place.offset >= 0 &&
                  target.place.offset <= graph->listing->size;
    return inside ? target.place.offset : HK_UNSET;
}

static gint64 cost_of_call(Graph *graph, const HkListed *listed, int target)
{
    if (graph->call_cost[target] == VISITING)
        return fail(graph, listed, "the routine calls itself, or enters nested loops past their labels");
    if (graph->call_cost[target] == NOT_VISITED) {
        graph->call_cost[target] = VISITING;
        graph->call_cost[target] = search_from(graph, target, HK_UNSET);
    }
    return graph->call_cost[target];
}

static gint64 cost_of_further_passes(Graph *graph, int start)
{
    /* A path that leaves a loop and comes back through an outer one's label is not a pass of the inner loop. */
    if (graph->loop_cost[start] == VISITING)
        return NO_PATH;
    if (graph->loop_cost[start] == NOT_VISITED) {
        graph->loop_cost[start] = VISITING;
        gint64 pass = search_from(graph, start, start);
        graph->loop_cost[start] = MIN(MAX(pass, 0) * (graph->passes[start] - 1), MAX_CYCLES);
    }
    return graph->loop_cost[start];
}

static gint64 go_to(Search *search, const HkListed *listed, int offset)
{
    if (offset == search->to)
        return 0;
    if (search->costs[offset] == VISITING)
        return fail(search->graph, listed, "this closes a loop that has no [[loop N]]");
    /* The end of the code, or data, follows only a branch that is always taken. */
    return search->graph->instructions[offset] ? visit(search, offset) : NO_PATH;
}

static bool can_reach(const Graph *graph, int offset, const HkListed *goal, bool *closed)
{
    for (; !closed[offset] && graph->instructions[offset]; offset += graph->instructions[offset]->size) {
        const HkListed *listed = graph->instructions[offset];
        HkFlow flow = listed->encoding.flow;
        int target = flow == HK_FLOW_JUMP && !listed->passes ? target_of(graph, listed) : HK_UNSET;
        closed[offset] = true;
        if (listed == goal || (target != HK_UNSET && can_reach(graph, target, goal, closed)))
            return true;
        if (flow != HK_FLOW_NEXT && flow != HK_FLOW_CALL && !listed->encoding.skip_cycles)
            break;
    }
    return false;
}

static gint64 follow_jump(Search *search, const HkListed *listed, int target)
{
    if (!listed->passes || target == search->to)
        return go_to(search, listed, target);
    if (search->to != HK_UNSET || listed->passes == 1)
        return NO_PATH;
    /* A loop that was entered past its label has not been charged yet. */
    g_autofree bool *closed = g_new0(bool, (gsize)search->graph->listing->size + 1);
    closed[target] = true;
    return can_reach(search->graph, search->from, listed, closed) ? cost_of_call(search->graph, listed, target)
                                                                  : NO_PATH;
}

static gint64 follow(Search *search, const HkListed *listed)
{
    Graph *graph = search->graph;
    const HkEncoding *encoding = &listed->encoding;
    int next = listed->offset + listed->size;
    int target = encoding->flow == HK_FLOW_JUMP || encoding->flow == HK_FLOW_CALL ? target_of(graph, listed) : 0;
    /* A routine of the game's own is the game's to count. */
    if (target == HK_UNSET && encoding->flow == HK_FLOW_CALL)
        return go_to(search, listed, next);
    if (target == HK_UNSET || encoding->flow == HK_FLOW_UNKNOWN)
        return search->to == HK_UNSET ? fail(graph, listed, "it leaves the unit's code") : NO_PATH;

    switch (encoding->flow) {
    case HK_FLOW_RETURN: return search->to == HK_UNSET ? 0 : NO_PATH;
    case HK_FLOW_CALL: {
        /* A call on a path that never reaches the goal need not be countable. */
        gint64 rest = go_to(search, listed, next);
        return rest == NO_PATH ? NO_PATH : add(cost_of_call(graph, listed, target), rest);
    }
    case HK_FLOW_JUMP: return follow_jump(search, listed, target);
    case HK_FLOW_REPEAT:
        if (!listed->passes)
            return fail(graph, listed, "it has no [[loop N]]");
        return add((gint64)encoding->cycles * (listed->passes - 1) + encoding->skip_cycles,
                   go_to(search, listed, next));
    default: return add(encoding->may_cross_page, go_to(search, listed, next));
    }
}

static gint64 visit(Search *search, int offset)
{
    if (search->costs[offset] != NOT_VISITED)
        return search->costs[offset];
    Graph *graph = search->graph;
    const HkListed *listed = graph->instructions[offset];
    const HkEncoding *encoding = &listed->encoding;
    search->costs[offset] = VISITING;
    gint64 cost = add(encoding->flow == HK_FLOW_REPEAT ? 0 : encoding->cycles, follow(search, listed));
    if (encoding->skip_cycles) {
        gint64 skipped = add(encoding->skip_cycles, go_to(search, listed, offset + listed->size));
        cost = MAX(cost, skipped);
    }
    if (graph->passes[offset] && cost != NO_PATH && offset != search->to)
        cost = add(cost, cost_of_further_passes(graph, offset));
    search->costs[offset] = cost;
    return cost;
}

static gint64 search_from(Graph *graph, int from, int to)
{
    if (from < 0 || from >= graph->listing->size || !graph->instructions[from])
        return NO_PATH;
    g_autofree gint64 *costs = new_costs(graph);
    Search search = {graph, from, to, costs};
    return visit(&search, from);
}

bool hk_listing_slowest_path(HkListing *listing, int from, int to, const GArray *avoided, int *cycles, GError **error)
{
    gsize count = (gsize)listing->size + 1;
    g_autofree const HkListed **instructions = g_new0(const HkListed *, count);
    g_autofree int *passes = g_new0(int, count);
    Graph graph = {listing, instructions, passes, .error = error};
    g_autofree gint64 *loop_cost = graph.loop_cost = new_costs(&graph);
    g_autofree gint64 *call_cost = graph.call_cost = new_costs(&graph);

    for (guint i = 0; i < listing->lines->len; i++) {
        const HkListed *listed = hk_listing_line(listing, i);
        if (listed->kind != HK_LISTED_INSTRUCTION)
            continue;
        instructions[listed->offset] = listed;
        int target = listed->passes && listed->encoding.flow == HK_FLOW_JUMP ? target_of(&graph, listed) : HK_UNSET;
        if (target != HK_UNSET)
            passes[target] = MAX(passes[target], listed->passes);
    }

    for (guint i = 0; i < avoided->len; i++)
        instructions[g_array_index(avoided, int, i)] = NULL;

    gint64 cost = search_from(&graph, from, to);
    *cycles = (int)cost;
    if (graph.failed)
        return false;
    return cost != NO_PATH || hk_fail(error, "cannot count cycles: no path leads there");
}
