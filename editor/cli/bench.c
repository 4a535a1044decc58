#include "editor/cli/bench.h"

#include "editor/cli/command.h"
#include "editor/cli/seed.h"
#include "editor/proof/drawing_cost.h"
#include "editor/proof/workload.h"

void hk_bench_put_decimal(HkJsonWriter *json, const char *key, const char *format, double value)
{
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    hk_json_put(json, key, "%s", g_ascii_formatd(text, sizeof text, format, value));
}

void hk_bench_put_replay(HkJsonWriter *json, const char *key, const HkReplayCost *cost)
{
    hk_json_open(json, key, '{', HK_JSON_INLINE);
    hk_json_put(json, "frames", "%d", cost->frames);
    hk_bench_put_decimal(json, "mean", "%.3f", cost->mean);
    hk_json_put(json, "worst", "%ld", cost->slowest);
    hk_json_put(json, "hits", "%ld", cost->hits);
    hk_json_put(json, "rom", "%d", cost->rom);
    hk_json_close(json, '}');
}

void hk_bench_print_footprint(const char *title, HkFootprint bytes)
{
    g_print("%s: ROM %d bytes (%d of code), RAM %d", title, bytes.rom, bytes.code, bytes.ram);
    if (bytes.zero_page > 0)
        g_print(", zero page %d", bytes.zero_page);
    g_print("\n");
}

/* The command line. Each may be NULL. */
typedef struct {
    char *seed, *target, *build, *workload, *fill, *rom, *script;
    gboolean json, print_project;
} Options;

static void clear_options(Options *options)
{
    char *texts[] = {options->seed, options->target, options->build, options->workload,
                     options->fill, options->rom,    options->script};
    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++)
        g_free(texts[i]);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, clear_options)

static bool read_options(const Options *options, const char *project, HkBench *bench, int *target, GError **error)
{
    const char *workloads[] = {
        [HK_BENCH_STANDARD] = "standard", [HK_BENCH_SCROLLING] = "scrolling", [HK_BENCH_DRAWING] = "drawing", NULL};
    memcpy(workloads, hk_game_workload_words, HK_GAME_COUNT * sizeof *workloads);
    int build = HK_BUILD_FAST, fill = HK_FILL_LOWEST;
    if (!hk_command_choose("target", options->target, hk_target_words, target, error) ||
        !hk_command_choose("build", options->build, hk_build_words, &build, error) ||
        !hk_command_choose("workload", options->workload, workloads, &bench->workload, error) ||
        !hk_command_choose("fill", options->fill, hk_fill_order_words, &fill, error) ||
        !hk_command_read_seed(options->seed, &bench->seed, error))
        return false;
    bench->build = (HkBuild)build;
    bench->fill = (HkFillOrder)fill;
    if (project && (options->print_project || options->workload || options->fill))
        return hk_fail_usage(error, "--%s takes no PROJECT",
                             options->print_project ? "print-project"
                             : options->workload    ? "workload"
                                                    : "fill");
    if (options->print_project && bench->workload == HK_BENCH_SCROLLING)
        return hk_fail_usage(error, "the scrolling workload is several projects, and cannot be printed");
    return (!options->rom && !options->script) || (options->rom && options->script && project) ||
           hk_fail_usage(error, "a run needs a PROJECT, its --rom and a --script");
}

static bool print_workload_project(const HkBench *bench)
{
    g_autoptr(HkProject) project =
        bench->workload == HK_UNSET || bench->workload == HK_BENCH_STANDARD
            ? hk_workload_project(bench->seed, bench->build, HK_USE_DEFAULT)
        : bench->workload == HK_BENCH_DRAWING
            ? hk_drawing_workload_project(bench->build)
            : hk_game_workload((HkGameWorkload)bench->workload, bench->seed, bench->fill, NULL);
    project->export_options.build = bench->build;
    g_autofree char *text = hk_project_to_text(project);
    g_print("%s", text);
    return true;
}

/* `only` is a target, or HK_UNSET. */
static bool bench_targets(HkBench bench, bool as_json, const HkProject *project, const HkReplay *replay, int only,
                          GError **error)
{
    g_autoptr(GString) text = g_string_new("");
    HkJsonWriter json = {.text = text};
    bench.json = as_json ? &json : NULL;
    hk_json_open(&json, NULL, '{', HK_JSON_LINES);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        if (only != HK_UNSET && only != (int)target)
            continue;
        hk_json_open(&json, hk_target(target)->name, '{', HK_JSON_LINES);
        if (!(project ? hk_bench_project(&bench, project, replay, target, error)
                      : hk_bench_workloads(&bench, target, error)))
            return false;
        hk_json_close(&json, '}');
    }
    hk_json_close(&json, '}');
    if (as_json)
        g_print("%s\n", g_strchomp(text->str));
    return true;
}

static bool run(const HkCommand *command, int argc, char **argv, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"seed", 0, 0, G_OPTION_ARG_STRING, &options.seed, "Draw other shapes and scenes", "N"},
        {"json", 0, 0, G_OPTION_ARG_NONE, &options.json, "Print JSON", NULL},
        {"target", 't', 0, G_OPTION_ARG_STRING, &options.target, "Only this machine: nes or msx", "T"},
        {"build", 0, 0, G_OPTION_ARG_STRING, &options.build, "fast or small", "B"},
        {"workload", 0, 0, G_OPTION_ARG_STRING, &options.workload, "Only this workload", "W"},
        {"fill", 0, 0, G_OPTION_ARG_STRING, &options.fill, "The free slot that games take: lowest, highest or shuffled",
         "ORDER"},
        {"print-project", 0, 0, G_OPTION_ARG_NONE, &options.print_project, "Print the workload's project instead",
         NULL},
        {"rom", 0, 0, G_OPTION_ARG_FILENAME, &options.rom, "Cost the project on this game's own frames too", "ROM"},
        {"script", 0, 0, G_OPTION_ARG_FILENAME, &options.script, "The script that plays it", "FILE"},
        G_OPTION_ENTRY_NULL,
    };
    int only = HK_UNSET;
    HkBench bench = {.workload = HK_UNSET};
    g_auto(GStrv) arguments = hk_command_parse(command, entries, argc, argv, 0, 1, error);
    if (!arguments || !read_options(&options, arguments[0], &bench, &only, error))
        return false;
    if (!arguments[0])
        return options.print_project ? print_workload_project(&bench)
                                     : bench_targets(bench, options.json, NULL, NULL, only, error);

    g_autoptr(HkProject) project = hk_project_load(arguments[0], error);
    if (!project)
        return false;
    if (options.build)
        project->export_options.build = bench.build;
    HkTargetId played;
    g_autoptr(HkReplay) replay =
        options.rom ? hk_bench_record(arguments[0], options.rom, options.script, &played, error) : NULL;
    if (options.rom && !replay)
        return false;
    return bench_targets(bench, options.json, project, replay, replay && only == HK_UNSET ? (int)played : only,
                         error) ||
           hk_fail_in(error, "%s: ", arguments[0]);
}

const HkCommand hk_command_bench = {
    .name = "bench",
    .arguments = "[PROJECT]",
    .summary = "Count the cycles and bytes that the routines take",
    .details = "Without a project it runs the workloads: standard, which is 8 shots against 16 enemies; shooter,\n"
               "platformer, bullets, brawler and swarm, each beside a plain loop; scrolling; and drawing.\n"
               "With one, \"typical\" has every slot in use at a random place, \"slowest\" is the most seen\n"
               "in crowds and heaps, and \"worst\" is a bound that no frame can pass. Drawing is\n"
               "measured with every piece \"inside\" the picture, and with each origin \"anywhere\" in it.",
    .example =
        "hitkit bench\nhitkit bench game.hitkit --json\nhitkit bench game.hitkit --rom game.nes --script level1.script",
    .run = run,
};
