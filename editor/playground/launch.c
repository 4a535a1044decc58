#include "editor/playground/launch.h"

#include "editor/playground/cast.h"
#include "sdk/asm/assemble.h"
#include "sdk/export/print.h"
#include "sdk/routines/lowering.h"
#include "sdk/targets/video.h"
#include "sdk/text/text.h"

GResource *hk_launch_get_resource(void);

#define RESOURCES "/org/hitkit/launch/"

enum { INES_HEADER = 16, CHR_SIZE = 0x2000, SCENERY_START = 0x1000 };

/* The map gets what the rest leaves of the cartridge, which is found by trying less until it all fits. */
enum { MOST_CELLS = 20480, FEWEST_CELLS = 1024 };

typedef struct {
    const char *name;
    const char *folder; /* in the resources */
    int program_start;  /* the NES's: where its program ROM begins */
    const char *key_map;
} Program;

static const Program demos[] = {
    {"arrow-mace", "examples/nes-arrow-mace/", 0xC000, "Arrow keys\tWalk\nX\tFire an arrow\nZ\tSwing the mace"},
    {"rocket", "examples/msx-rocket/", 0, "W A S D or arrow keys\tFly\nSpace or X\tFire"},
};
G_STATIC_ASSERT(G_N_ELEMENTS(demos) == HK_TARGET_COUNT);

static const Program playgrounds[] = {
    {"playground", "editor/playground/nes/", 0x8000, "Arrow keys\tMove\nX\tFire\nZ\tNext animation"},
    {"playground", "editor/playground/msx/", 0, "Arrow keys\tMove\nX or Space\tFire\nZ\tNext animation"},
};
G_STATIC_ASSERT(G_N_ELEMENTS(playgrounds) == HK_TARGET_COUNT);

#define PLATFORM_KEYS                                                                                                  \
    "Left and right\tRun\nUp and down\tClimb a ladder\nX\tJump; with down, drop through a floor\nZ\tFire"

/* A program's own files, and those made from the project. */
typedef struct {
    const Program *program;
    GHashTable *made; /* a name to its GBytes */
} Sources;

static GBytes *read_source(const char *name, void *data, GError **error)
{
    const Sources *sources = data;
    GBytes *made = g_hash_table_lookup(sources->made, name);
    if (made)
        return g_bytes_ref(made);
    g_autofree char *path = g_strconcat(RESOURCES, sources->program->folder, name, NULL);
    return g_resource_lookup_data(hk_launch_get_resource(), path, 0, error);
}

static bool assemble(HkLaunch *launch, Sources *sources, GError **error)
{
    /* As examples/nes-arrow-mace/nrom.cfg. */
    int start = sources->program->program_start, chr = INES_HEADER + 0x10000 - start;
    const HkSegment segments[] = {
        {"ZEROPAGE", 0, 0x100, HK_UNSET, 0, true}, {"BSS", 0x300, 0x800, HK_UNSET, 0x100, false},
        {"HEADER", 0, INES_HEADER, 0, 0, false},   {"CODE", start, 0xFFFA, INES_HEADER, 0, false},
        {"RODATA", HK_UNSET, 0, 0, 0x100, false},  {"VECTORS", 0xFFFA, 0x10000, chr - 6, 0, false},
        {"CHR", 0, CHR_SIZE, chr, 0, false},       {"SCENERY", SCENERY_START, CHR_SIZE, chr + SCENERY_START, 0, false},
    };
    g_autofree char *name = g_strconcat("main", hk_routines_cpu(hk_target(launch->target)->cpu_id)->suffix, NULL);
    g_autoptr(GBytes) main_file = read_source(name, sources, error);
    if (!main_file)
        return false;
    HkProgram program = {.cpu = hk_target(launch->target)->cpu_id,
                         .name = name,
                         .text = g_bytes_get_data(main_file, NULL),
                         .include = read_source,
                         .include_data = sources};
    if (start) {
        program.segments = segments;
        program.segment_count = G_N_ELEMENTS(segments);
        program.file_size = chr + CHR_SIZE;
    }
    g_autoptr(HkAssembly) assembly = hk_assemble(&program, error);
    if (!assembly)
        return false;
    launch->rom = g_bytes_new(assembly->bytes->data, assembly->bytes->len);
    GHashTableIter each;
    void *symbol, *value;
    for (g_hash_table_iter_init(&each, assembly->symbols); g_hash_table_iter_next(&each, &symbol, &value);)
        hk_symbols_add(launch->symbols, symbol, (uint16_t)GPOINTER_TO_INT(value));
    return true;
}

/* Sums up what the program copies to video memory. */
static guint digest_scenery(const HkUnit *unit)
{
    guint digest = 0;
    for (guint i = 0; i < unit->items->len; i++) {
        const HkItem *item = unit->items->pdata[i];
        bool copied = item->kind == HK_ITEM_ARRAY &&
                      (g_str_has_suffix(item->name, "_cells") || g_str_has_suffix(item->name, "_flags") ||
                       g_str_has_suffix(item->name, "_bg_colours") ||
                       (item->flags & HK_ITEM_PATTERNS && !hk_video(unit->target->id)->patterns_in_rom));
        for (guint j = 0; copied && j < item->values->len; j++)
            digest = digest * 16777619 ^ (guint)g_array_index(item->values, int, j) ^ j;
    }
    return digest;
}

static void add_binary(HkLaunch *launch, Sources *sources, const char *name, const void *data, size_t size)
{
    GBytes *bytes = g_bytes_new(data, size);
    launch->scenery_digest = launch->scenery_digest * 16777619 ^ g_bytes_hash(bytes);
    g_hash_table_insert(sources->made, g_strdup(name), bytes);
}

static bool add_cast(HkLaunch *launch, const HkCast *cast, Sources *sources, GError **error)
{
    g_autoptr(HkCastScenery) scenery = hk_cast_scenery_new(cast);
    size_t tables = G_N_ELEMENTS(scenery->tables) - !hk_video(cast->target->id)->sub_palettes;
    add_binary(launch, sources, "tables.bin", scenery->tables, tables * sizeof *scenery->tables);
    add_binary(launch, sources, "patterns.bin", scenery->patterns->data, scenery->patterns->len);
    add_binary(launch, sources, "colours.bin", scenery->colours->data, scenery->colours->len);
    launch->scenery_digest += (guint)cast->map->width;
    g_autoptr(HkTemplate) template = hk_template_new();
    HkRecord *arguments = hk_cast_describe(cast, scenery, template);
    g_autofree char *name = g_strconcat("cast", hk_routines_cpu(cast->target->cpu_id)->suffix, NULL);
    g_autofree char *path = g_strconcat(RESOURCES, sources->program->folder, name, NULL);
    char *text = hk_template_run(template, hk_launch_get_resource(), path, arguments, error);
    if (!text)
        return false;
    g_hash_table_insert(sources->made, g_steal_pointer(&name), g_bytes_new_take(text, strlen(text)));
    return true;
}

/* `cast` is NULL for a demo. */
static HkLaunch *build(const Program *program, const HkProject *project, const HkCast *cast, HkTargetId target,
                       GError **error)
{
    g_autoptr(HkLaunch) launch = g_new(HkLaunch, 1);
    *launch = (HkLaunch){.target = target,
                         .symbols = hk_symbols_new(),
                         .project = hk_project_copy(project),
                         .name = g_strdup(program->name),
                         .key_map = g_strdup(cast && cast->platform ? PLATFORM_KEYS : program->key_map),
                         .warnings = g_ptr_array_new_with_free_func(g_free)};
    HkExportOptions *options = &launch->project->export_options;
    hk_export_options_clear(options);
    hk_export_options_init(options);
    options->format = hk_routines_cpu(hk_target(target)->cpu_id)->format;
    options->parts = (cast ? 0 : HK_PART_TABLES) | HK_PART_GRAPHICS | HK_PART_ROUTINES;
    options->build = project->export_options.build;
    options->sprite_size[target] = project->export_options.sprite_size[target];

    g_autoptr(HkUnit) unit = hk_project_validate(project, error) ? hk_unit_lower(project, options, error) : NULL;
    GBytes *exported = unit ? hk_unit_print(unit, options->format, error) : NULL;
    if (!exported)
        return NULL;
    g_autoptr(GHashTable) made = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    g_hash_table_insert(made, g_strconcat("hitboxes", hk_routines_cpu(hk_target(target)->cpu_id)->suffix, NULL),
                        exported);
    Sources sources = {program, made};
    launch->scenery_digest = digest_scenery(unit);
    if ((cast && !add_cast(launch, cast, &sources, error)) || !assemble(launch, &sources, error))
        return NULL;
    hk_warn_all(launch->warnings, unit->warnings);
    return g_steal_pointer(&launch);
}

static HkLaunch *build_playground(const HkProject *project, HkTargetId target, GError **error)
{
    for (int cells = MOST_CELLS;;) {
        g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
        g_autoptr(HkCast) cast = hk_cast_new(project, target, cells, warnings);
        cells = MIN(cells, cast->map->width * cast->map->height) * 3 / 4;
        HkLaunch *launch =
            build(&playgrounds[target], cast->project, cast, target, cells < FEWEST_CELLS ? error : NULL);
        if (launch)
            hk_warn_all(launch->warnings, warnings);
        if (launch || cells < FEWEST_CELLS)
            return launch;
    }
}

HkLaunch *hk_launch_build(const HkProject *project, HkTargetId target, GError **error)
{
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    if (g_strcmp0(project->play.demo, demos[target].name) == 0) {
        g_autoptr(GError) cause = NULL;
        HkLaunch *demo = build(&demos[target], project, NULL, target, &cause);
        if (demo)
            return demo;
        hk_warn(warnings, "The project no longer fits its demo, so this is the playground (%s)", cause->message);
    }
    HkLaunch *launch = build_playground(project, target, error);
    if (launch)
        g_ptr_array_extend_and_steal(launch->warnings, g_steal_pointer(&warnings));
    return launch;
}

void hk_launch_free(HkLaunch *launch)
{
    if (!launch)
        return;
    g_bytes_unref(launch->rom);
    hk_symbols_unref(launch->symbols);
    hk_project_free(launch->project);
    g_free(launch->name);
    g_free(launch->key_map);
    g_ptr_array_unref(launch->warnings);
    g_free(launch);
}

HkProject *hk_launch_demo_project(const char *name, HkTargetId *target, GError **error)
{
    const char *const words[] = {hk_target_words[0], hk_target_words[1], demos[0].name, demos[1].name, NULL};
    int choice = hk_choose_word("demo", name, words, error);
    if (choice < 0)
        return NULL;
    const Program *demo = &demos[choice % HK_TARGET_COUNT];
    if (target)
        *target = (HkTargetId)(choice % HK_TARGET_COUNT);
    g_autofree char *path = g_strconcat(RESOURCES, demo->folder, demo->name, ".hitkit", NULL);
    g_autoptr(GBytes) file = g_resource_lookup_data(hk_launch_get_resource(), path, 0, error);
    return file ? hk_project_parse(g_bytes_get_data(file, NULL), g_bytes_get_size(file), demo->name, error) : NULL;
}
