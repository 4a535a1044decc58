/* Imports, loads and exports 2,000 and 20,000 frames. Fails if the larger costs over 12 times the smaller. */
#include "tests/bench/measure.h"
#include "tests/unit/import/fixture.h"

#include <hitkit/export.h>
#include <png.h>
#include <sys/resource.h>

TestSuite(scaling, .fini = fixture_clear, .timeout = 900);

enum { SMALL = 2000, LARGE = 20000, MOST_RATIO = 12, SIDE = 16, COLUMNS = 100, TAG_FRAMES = 4, ROUNDS = 3 };
enum { IMPORT, LOAD, AGAIN, TABLES, ART, STEP_COUNT };

static const char *const step_names[] = {"import and save", "load", "import again", "export ca65", "export CHR"};

static GBytes *make_sheet(int frames)
{
    static const uint32_t palette[] = {0x000000, 0xB83011, 0xEBA00D, 0xFFFFFF};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autofree uint8_t *rows = g_malloc((size_t)frames * SIDE * SIDE / 4);
    for (int i = 0; i < frames * SIDE * SIDE / 4; i++)
        rows[i] = g_rand_int(random);
    return fixture_png(
        (FixturePng){COLUMNS * SIDE, frames / COLUMNS * SIDE, 2, PNG_COLOR_TYPE_PALETTE, rows, palette, .colours = 4});
}

/* Aseprite's JSON for that sheet, with a tag for every four frames and a slice key on each. */
static GBytes *make_json(int frames)
{
    g_autoptr(GString) text = g_string_new("{\"frames\": [");
    for (int i = 0; i < frames; i++)
        g_string_append_printf(text, "%s{\"frame\": {\"x\": %d, \"y\": %d, \"w\": %d, \"h\": %d}, \"duration\": 100}",
                               i ? "," : "", i % COLUMNS * SIDE, i / COLUMNS * SIDE, SIDE, SIDE);
    g_string_append(text, "], \"meta\": {\"frameTags\": [");
    for (int i = 0; i < frames; i += TAG_FRAMES)
        g_string_append_printf(text, "%s{\"name\": \"move%d left\", \"from\": %d, \"to\": %d}", i ? "," : "", i, i,
                               i + TAG_FRAMES - 1);
    g_string_append(text, "], \"slices\": [{\"name\": \"hit\", \"keys\": [");
    for (int i = 0; i < frames; i++)
        g_string_append_printf(text, "%s{\"frame\": %d, \"bounds\": {\"x\": %d, \"y\": 1, \"w\": 4, \"h\": 9}}",
                               i ? "," : "", i, i % 12);
    return fixture_text(g_string_append(text, "]}]}}")->str);
}

typedef struct {
    double seconds[STEP_COUNT], total, since;
} Cost;

static void lap(Cost *cost, int step)
{
    double now = bench_cpu_seconds();
    cost->seconds[step] = now - cost->since;
    cost->total += now - cost->since;
    cost->since = now;
}

static Cost measure(int frames)
{
    fixture_add_file("a.png", make_sheet(frames));
    GBytes *json = make_json(frames);
    Cost cost = {.since = bench_cpu_seconds()};
    g_autoptr(HkProject) empty = hk_project_new();
    const HkImport *import = fixture_import("a.json", json, NULL);
    g_autoptr(HkProject) merged = hk_import_into(empty, NULL, import, NULL, NULL);
    g_autofree char *text = hk_project_to_text(merged);
    lap(&cost, IMPORT);
    g_autoptr(HkProject) loaded = hk_project_parse(text, strlen(text), "saved", NULL);
    lap(&cost, LOAD);
    cr_assert_not_null(loaded);
    g_autoptr(HkProject) again = hk_import_into(loaded, NULL, import, NULL, NULL);
    lap(&cost, AGAIN);
    g_autoptr(GBytes) tables = hk_export(loaded, &loaded->export_options, NULL, NULL);
    lap(&cost, TABLES);
    g_autoptr(GBytes) art = hk_export(loaded, &(HkExportOptions){.format = HK_FORMAT_CHR}, NULL, NULL);
    lap(&cost, ART);
    cr_assert(again && tables && art && g_bytes_get_size(art) == (size_t)frames * SIDE * SIDE / 4);
    fixture_clear();
    return cost;
}

static double peak_megabytes(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

Test(scaling, ten_times_the_frames_cost_at_most_twelve_times_as_much)
{
    double idle = peak_megabytes();
    Cost small = measure(SMALL);
    double small_peak = peak_megabytes() - idle;
    Cost large = measure(LARGE);
    double large_peak = peak_megabytes() - idle;
    for (int round = 1; round < ROUNDS; round++) {
        Cost a = measure(SMALL), b = measure(LARGE);
        small = a.total < small.total ? a : small;
        large = b.total < large.total ? b : large;
    }
    printf("CPU ms, best of %d    %6d %8d frames\n", ROUNDS, SMALL, LARGE);
    for (int step = 0; step <= STEP_COUNT; step++) {
        double a = step < STEP_COUNT ? small.seconds[step] : small.total,
               b = step < STEP_COUNT ? large.seconds[step] : large.total;
        printf("%-18s %8.1f %8.1f %6.1fx\n", step < STEP_COUNT ? step_names[step] : "all", a * 1e3, b * 1e3, b / a);
    }
    printf("%-18s %8.1f %8.1f %6.1fx\n", "peak MB", small_peak, large_peak, large_peak / small_peak);
    fflush(stdout);
    cr_assert_leq(large.total, MOST_RATIO * small.total);
    cr_assert_leq(large_peak, MOST_RATIO * small_peak);
}
