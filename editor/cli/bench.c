#include "editor/cli/command.h"
#include "editor/cli/seed.h"
#include "editor/proof/cost.h"
#include "editor/proof/scrolling_workload.h"
#include "editor/proof/workload.h"
#include "sdk/text/json_writer.h"

typedef struct {
    uint32_t seed;
    HkBuild build;
    HkJsonWriter *json; /* NULL for a table */
} Bench;

static void put_decimal(HkJsonWriter *json, const char *key, const char *format, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    hk_json_put(json, key, "%s", g_ascii_formatd(text, sizeof text, format, value));
}

static void put_footprint(HkJsonWriter *json, HkFootprint bytes)
{
    hk_json_put(json, "rom", "%d", bytes.rom);
    hk_json_put(json, "code", "%d", bytes.code);
    hk_json_put(json, "ram", "%d", bytes.ram);
    hk_json_put(json, "zero_page", "%d", bytes.zero_page);
}

static void print_footprint(const char *title, HkFootprint bytes)
{
    g_print("%s: ROM %d bytes (%d of code), RAM %d", title, bytes.rom, bytes.code, bytes.ram);
    if (bytes.zero_page > 0)
        g_print(", zero page %d", bytes.zero_page);
    g_print("\n");
}

static void put_workload(HkJsonWriter *json, const HkWorkloadResult *result)
{
    for (HkCase which = HK_CASE_PAIR; which < HK_CASE_COUNT; which++) {
        const HkCaseResult *of = &result->cases[which];
        hk_json_open(json, hk_case_words[which], '{', HK_JSON_INLINE);
        put_decimal(json, "mean", "%.3f", of->mean);
        hk_json_put(json, "worst", "%ld", of->worst);
        hk_json_put(json, "hits", "%d", of->hits);
        hk_json_put(json, "bytes", "%d", of->bytes);
        hk_json_close(json, '}');
    }
}

static void print_workload(const HkTarget *target, const HkWorkloadResult *result)
{
    g_print("%s (%s), in %s\n  %-6s %9s %7s %7s %6s\n", target->title, target->cpu, target->cycle_unit, "", "mean",
            "worst", "hits", "bytes");
    for (HkCase which = HK_CASE_PAIR; which < HK_CASE_COUNT; which++) {
        const HkCaseResult *of = &result->cases[which];
        g_print("  %-6s %9.1f %7ld %7d %6d\n", hk_case_words[which], of->mean, of->worst, of->hits, of->bytes);
    }
    g_print("  slowest frame found %ld; none can take more than %ld\n", result->slowest, result->bound);
    print_footprint("  all routines", result->bytes);
}

static bool bench_scrolling(const Bench *bench, HkTargetId id, GError **error)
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
        put_decimal(bench->json, "mean", "%.3f", of->mean);
        hk_json_put(bench->json, "worst", "%ld", of->worst);
        hk_json_put(bench->json, "hits", "%d", of->hits);
        hk_json_close(bench->json, '}');
    }
    return true;
}

static bool bench_workload(const Bench *bench, HkTargetId id, GError **error)
{
    HkWorkloadResult result;
    if (!hk_workload_run(id, bench->build, bench->seed, &result, error))
        return false;
    if (bench->json)
        put_workload(bench->json, &result);
    else
        print_workload(hk_target(id), &result);
    return bench_scrolling(bench, id, error);
}

static void report_routine(const Bench *bench, const HkTarget *target, const char *name, HkRoutineCost cost)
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
    put_decimal(bench->json, "mean_percent", "%.2f", hk_frame_share(target, cost.typical));
    hk_json_put(bench->json, "slowest_seen", "%ld", cost.slowest);
    hk_json_put(bench->json, "worst", "%ld", cost.worst);
    put_decimal(bench->json, "worst_percent", "%.2f", hk_frame_share(target, cost.worst));
    hk_json_close(bench->json, '}');
}

static void report_routines(const Bench *bench, const HkTarget *target, const HkCheckCost *check)
{
    report_routine(bench, target, "frame", check->frame);
    report_routine(bench, target, "place", check->place);
    report_routine(bench, target, "scan", check->scan);
    report_routine(bench, target, "pair", check->pair);
    report_routine(bench, target, "test", check->test);
}

static void put_cost(const Bench *bench, const HkCost *cost)
{
    HkJsonWriter *json = bench->json;
    hk_json_open(json, "checks", '{', HK_JSON_LINES);
    for (int i = 0; i < cost->check_count; i++) {
        hk_json_open(json, cost->checks[i].label, '{', HK_JSON_LINES);
        report_routines(bench, cost->target, &cost->checks[i]);
        put_footprint(json, cost->checks[i].bytes);
        hk_json_close(json, '}');
    }
    hk_json_close(json, '}');
    hk_json_open(json, "total", '{', HK_JSON_LINES);
    hk_json_put(json, "mean", "%ld", cost->typical);
    put_decimal(json, "mean_percent", "%.2f", hk_frame_share(cost->target, cost->typical));
    hk_json_put(json, "worst", "%ld", cost->worst);
    put_decimal(json, "worst_percent", "%.2f", hk_frame_share(cost->target, cost->worst));
    put_footprint(json, cost->bytes);
    hk_json_close(json, '}');
}

static void print_cost(const Bench *bench, const HkCost *cost)
{
    const HkTarget *target = cost->target;
    g_print("%s (%s), in %s and as a share of a frame of %d\n", target->title, target->cpu, target->cycle_unit,
            target->frame_cycles);
    if (cost->check_count == 0)
        g_print("  the project has no checks\n");
    for (int i = 0; i < cost->check_count; i++) {
        g_autofree char *title = g_strconcat("  ", cost->checks[i].label, NULL);
        print_footprint(title, cost->checks[i].bytes);
        g_print("    %-6s %8s %7s %8s %8s\n", "", "typical", "", "slowest", "worst");
        report_routines(bench, target, &cost->checks[i]);
    }
    if (cost->worst > 0)
        g_print("  all frame routines: typically %ld (%.1f%%), at worst %ld (%.1f%%)\n", cost->typical,
                hk_frame_share(target, cost->typical), cost->worst, hk_frame_share(target, cost->worst));
    print_footprint("  all routines, tables and slots", cost->bytes);
}

static bool bench_project(const Bench *bench, const HkProject *project, HkTargetId id, GError **error)
{
    g_autoptr(HkCost) cost = hk_cost_measure(project, id, bench->seed, error);
    if (cost)
        (bench->json ? put_cost : print_cost)(bench, cost);
    return cost != NULL;
}

static bool bench_target(const Bench *bench, const HkProject *project, HkTargetId id, GError **error)
{
    if (bench->json)
        hk_json_open(bench->json, hk_target(id)->name, '{', HK_JSON_LINES);
    if (!(project ? bench_project(bench, project, id, error) : bench_workload(bench, id, error)))
        return false;
    if (bench->json)
        hk_json_close(bench->json, '}');
    return true;
}

static bool print_workload_project(const Bench *bench)
{
    g_autoptr(HkProject) project = hk_workload_project(bench->seed, bench->build, HK_USE_DEFAULT);
    g_autofree char *text = hk_project_to_text(project);
    g_print("%s", text);
    return true;
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_autofree char *seed_text = NULL;
    g_autofree char *target_word = NULL;
    g_autofree char *build_word = NULL;
    gboolean as_json = FALSE, as_project = FALSE;
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, "Draw other shapes and scenes", "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &as_json, "Print JSON", NULL},
        {"target", 't', 0, G_OPTION_ARG_STRING, &target_word, "Only this machine: nes or msx", "T"},
        {"build", 0, 0, G_OPTION_ARG_STRING, &build_word, "fast or small", "B"},
        {"print-project", 0, 0, G_OPTION_ARG_NONE, &as_project, "Print the standard workload's project instead", NULL},
        G_OPTION_ENTRY_NULL,
    };
    int only = HK_UNSET, build = HK_BUILD_FAST;
    Bench bench = {0};
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 0, 1, error);
    if (!arguments || !hk_command_choose("target", target_word, hk_target_words, &only, error) ||
        !hk_command_choose("build", build_word, hk_build_words, &build, error) ||
        !hk_command_read_seed(seed_text, &bench.seed, error))
        return false;
    bench.build = (HkBuild)build;
    if (as_project)
        return arguments[0] ? hk_fail_usage(error, "--print-project takes no PROJECT") : print_workload_project(&bench);
    g_autoptr(HkProject) project = arguments[0] ? hk_project_load(arguments[0], error) : NULL;
    if (arguments[0] && !project)
        return false;
    if (project && build_word)
        project->export_options.build = bench.build;

    g_autoptr(GString) text = g_string_new("");
    HkJsonWriter json = {.text = text};
    bench.json = as_json ? &json : NULL;
    hk_json_open(&json, NULL, '{', HK_JSON_LINES);
    for (int target = 0; target < HK_TARGET_COUNT; target++) {
        if ((only == HK_UNSET || only == target) && !bench_target(&bench, project, (HkTargetId)target, error))
            return project && hk_fail_in(error, "%s: ", arguments[0]);
    }
    hk_json_close(&json, '}');
    if (as_json)
        g_print("%s\n", g_strchomp(text->str));
    return true;
}

const HkCommand hk_command_bench = {
    .name = "bench",
    .arguments = "[PROJECT]",
    .summary = "Count the cycles and bytes that the routines take",
    .details = "Without a project it runs the standard workload: 8 shots against 16 enemies, in 1000 scenes.\n"
               "With one, \"typical\" has every slot in use at a random place, \"slowest\" is the most seen\n"
               "in crowds and heaps, and \"worst\" is a bound that no frame can pass.",
    .example = "hitkit bench\nhitkit bench game.hitkit --json",
    .run = run,
};
