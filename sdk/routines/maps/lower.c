/* What the templates know of the maps, and how a cell's address is best found. */
#include "sdk/routines/maps/maps.h"

#include "sdk/routines/body.h"
#include "sdk/routines/setting.h"
#include "sdk/text/text.h"

enum {
    MOST_CELLS = 32768,                       /* a cartridge has no more in view */
    MOST_TABLED = 32,                         /* lines; with more, shifting saves too much ROM to pass up */
    MOST_LISTED = 128,                        /* lines; an index into their words is a byte */
    QUICK_POINTERS = 4,                       /* bytes of zero page, to read cells and flags by turns */
    MOST_QUICK_PIXELS = HK_WORLD_LAST - 1024, /* so that a pixel before the map never seems to be in it */
};

typedef enum {
    MASK,
    WIDTH,
    HEIGHT,
    ACROSS,
    DOWN,
    SHIFT_X,
    SHIFT_Y,
    OUTSIDE,
    SOLID,
    FLOORS,
    LADDER,
    FIGURE_COUNT
} Figure;

static const char *const meanings[FIGURE_COUNT] = {
    "a cell's side less one",
    "in cells",
    "in cells",
    "the bytes from a cell to the next across",
    "the bytes from a cell to the next down",
    "minus the x of the map's origin",
    "minus the y of the map's origin",
    "the flags beyond the map",
    "the flag of solid tiles",
    "the flags of solid and one-way tiles",
    "the flag of ladders",
};

typedef struct {
    HkLowering *lowering;
    HkRecord *record;
    const GPtrArray *maps;
    int count; /* at least 1: a project without maps is described as if it had an empty one */
    int figures[FIGURE_COUNT][HK_MAX_MAPS];
    bool same_flags;
} Plan;

static void measure(Plan *plan)
{
    static const HkMap none = {.cell = HK_MAX_CELL, .width = 1, .height = 1};
    for (int i = 0; i < plan->count; i++) {
        const HkMap *map = plan->maps->len ? plan->maps->pdata[i] : &none;
        const int figures[FIGURE_COUNT] = {
            map->cell - 1,
            map->width,
            map->height,
            hk_map_stride(map, false),
            hk_map_stride(map, true),
            -map->origin_x,
            -map->origin_y,
            hk_map_game_flags(map, map->outside),
            hk_map_game_flags(map, HK_TILE_SOLID),
            hk_map_game_flags(map, HK_TILE_FLOORS),
            hk_map_game_flags(map, hk_map_ladder(map)),
        };
        for (Figure figure = 0; figure < FIGURE_COUNT; figure++)
            plan->figures[figure][i] = figures[figure];
    }
}

static HkRange range_of(const Plan *plan, Figure figure)
{
    HkRange range = {INT_MAX, INT_MIN};
    for (int i = 0; i < plan->count; i++)
        range = (HkRange){MIN(range.least, plan->figures[figure][i]), MAX(range.most, plan->figures[figure][i])};
    return range;
}

static bool is_same(const Plan *plan, Figure figure)
{
    return range_of(plan, figure).least == range_of(plan, figure).most;
}

/* A size of 256 fits a byte only where no byte has to hold it. */
static bool is_wide(const Plan *plan, HkAxis axis)
{
    return range_of(plan, WIDTH + axis).most > UINT8_MAX + is_same(plan, WIDTH + axis);
}

static HkRecord *setting(const Plan *plan, Figure figure, const char *name, int size)
{
    return hk_add_setting(plan->lowering, plan->record, name, meanings[figure], size, plan->figures[figure],
                          plan->count);
}

static const char *add_lines(const Plan *plan, int map, int major)
{
    int words[2 * MOST_LISTED], count = plan->figures[WIDTH + major][map], stride = plan->figures[ACROSS + major][map];
    for (int line = 0; line < count; line++) {
        words[2 * line] = line * stride & UINT8_MAX;
        words[2 * line + 1] = line * stride >> 8 & UINT8_MAX;
    }
    g_autofree char *label = g_strdup_printf("hk_%d_lines_of_%d", count, stride);
    return hk_add_table(plan->lowering, label, words, 2 * count, "where each line of cells starts, as words");
}

static int choose_method(const Plan *plan)
{
    int major = range_of(plan, ACROSS).most == 1 ? HK_AXIS_Y : range_of(plan, DOWN).most == 1 ? HK_AXIS_X : HK_UNSET;
    const char *method = "multiply";
    if (major != HK_UNSET) {
        int lines = range_of(plan, (Figure)(WIDTH + major)).most, stride = plan->figures[ACROSS + major][0];
        bool same = is_same(plan, (Figure)(ACROSS + major)), shifts = same && (stride & (stride - 1)) == 0;
        method = shifts && lines > MOST_TABLED           ? "shift"
                 : same && !is_wide(plan, (HkAxis)major) ? "table"
                 : lines <= MOST_LISTED                  ? "listed"
                                                         : method;
        hk_set_int(plan->record, "line_shift", g_bit_nth_lsf((gulong)stride, -1));
    }
    if (g_str_equal(method, "listed")) {
        g_autoptr(GPtrArray) labels = g_ptr_array_new();
        for (int i = 0; i < plan->count; i++)
            g_ptr_array_add(labels, (gpointer)add_lines(plan, i, major));
        hk_set_record(plan->record, "lines",
                      hk_add_address_setting(plan->lowering, plan->record, "hk_map_lines", labels));
    }
    hk_set_int(plan->record, "major", major);
    hk_set_string(plan->record, "method", "%s", method);
    return major;
}

static void describe_figures(const Plan *plan)
{
    HkRecord *record = plan->record;
    hk_set_record(record, "mask", setting(plan, MASK, "hk_map_mask", 1));
    hk_set_record(record, "outside", setting(plan, OUTSIDE, "hk_map_outside", 1));
    hk_set_record(record, "solid", setting(plan, SOLID, "hk_map_solid", 1));
    hk_set_record(record, "floors", setting(plan, FLOORS, "hk_map_usual_floors", 1));
    hk_set_record(record, "ladder", setting(plan, LADDER, "hk_map_ladder", 1));
    for (HkAxis axis = HK_AXIS_X; axis < HK_AXIS_COUNT; axis++) {
        hk_append_record(record, "size",
                         setting(plan, WIDTH + axis, axis ? "hk_map_height" : "hk_map_width", 1 + is_wide(plan, axis)));
        hk_append_record(record, "stride", setting(plan, ACROSS + axis, axis ? "hk_map_down" : "hk_map_across", 2));
        hk_append_record(record, "shift", setting(plan, SHIFT_X + axis, axis ? "hk_map_shift_y" : "hk_map_shift_x", 2));
    }
    hk_set_ints(record, "wide", (const int[]){is_wide(plan, HK_AXIS_X), is_wide(plan, HK_AXIS_Y)}, HK_AXIS_COUNT);
}

static char *own_label(const HkMap *map, const char *suffix)
{
    g_autofree char *label = hk_label(map->name);
    return g_strjoin("_", label, suffix, NULL);
}

static char *find_flags(const Plan *plan, const HkMap *map)
{
    HkUnit *unit = plan->lowering->unit;
    if (map->bound_flags)
        return hk_add_external(unit, plan->lowering->origin, map->bound_flags, HK_TILE_COUNT, false);
    const HkMap *first = hk_map_sharing_flags(unit->project, map);
    char *label = own_label(first, "flags");
    if (first != map) {
        g_autofree char *name = own_label(map, "flags");
        HkRecord *alias = hk_record_new(plan->lowering->template);
        hk_set_string(alias, "name", "%s", name);
        hk_set_string(alias, "target", "%s", label);
        hk_append_record(plan->record, "aliases", alias);
    }
    return label;
}

/* Returns its index from 1. */
static int find_routine(const Plan *plan, const HkMap *map, GPtrArray *routines)
{
    g_autofree char *label =
        hk_add_external(plan->lowering->unit, plan->lowering->origin, map->bound_routine, 1, false);
    guint index = routines->len;
    if (!g_ptr_array_find_with_equal_func(routines, label, g_str_equal, &index)) {
        hk_append_string(plan->record, "routines", "%s", label);
        g_ptr_array_add(routines, g_steal_pointer(&label));
    }
    return (int)index + 1;
}

static bool describe_storage(Plan *plan, GError **error)
{
    HkLowering *lowering = plan->lowering;
    g_autoptr(GPtrArray) flags = g_ptr_array_new_with_free_func(g_free),
                         routines = g_ptr_array_new_with_free_func(g_free);
    int routine[HK_MAX_MAPS] = {0};
    plan->same_flags = true;
    for (guint i = 0; i < plan->maps->len; i++) {
        const HkMap *map = plan->maps->pdata[i];
        int bytes = (map->width - 1) * hk_map_stride(map, false) + (map->height - 1) * hk_map_stride(map, true) + 1;
        hk_lowering_set_origin(lowering, "map %s", map->name);
        if (map->bound_routine && MAX(map->width, map->height) > UINT8_MAX + 1)
            return hk_fail(error,
                           "map %s: a \"routine\" is given a column and a row in a byte each, so it can have at most "
                           "256 of either",
                           map->name);
        if (!map->bound_routine && bytes > MOST_CELLS)
            return hk_fail(
                error,
                "map %s: it has %d cells, and the routines can reach %d. Split it into several maps, or export "
                "only the tables.",
                map->name, bytes, MOST_CELLS);
        g_autofree char *cells = map->bound_routine ? g_strdup("0")
                                 : map->bound_cells
                                     ? hk_add_external(lowering->unit, lowering->origin, map->bound_cells, bytes, false)
                                     : own_label(map, "cells");
        hk_append_string(plan->record, "cells", "%s", cells);
        routine[i] = map->bound_routine ? find_routine(plan, map, routines) : 0;
        g_ptr_array_add(flags, find_flags(plan, map));
        plan->same_flags &= g_str_equal(flags->pdata[i], flags->pdata[0]);
    }
    hk_set_record(plan->record, "routine",
                  hk_add_setting(lowering, plan->record, "hk_map_routine", "which routine gives its tiles, or 0", 1,
                                 routine, plan->count));
    if (flags->len > 0)
        hk_set_record(plan->record, "flags", hk_add_address_setting(lowering, plan->record, "hk_map_flags", flags));
    return true;
}

bool hk_project_has_one_ways(const HkProject *project)
{
    for (guint i = 0; i < project->maps->len; i++) {
        const HkMap *map = project->maps->pdata[i];
        uint8_t all = map->bound_flags ? UINT8_MAX : map->outside;
        for (int tile = 0; tile < HK_TILE_COUNT; tile++)
            all |= map->tile_flags[tile];
        if (hk_map_game_flags(map, all & HK_TILE_ONE_WAY))
            return true;
    }
    return false;
}

static void describe_uses(const Plan *plan)
{
    const HkProject *project = plan->lowering->unit->project;
    bool ladders = false, finds = false;
    for (guint i = 0; i < plan->maps->len; i++)
        ladders |= hk_map_game_flags(plan->maps->pdata[i], hk_map_ladder(plan->maps->pdata[i])) != 0;
    for (guint i = 0; i < project->groups->len; i++)
        finds |= (((const HkGroup *)project->groups->pdata[i])->map_use & HK_MAP_USE_FIND) != 0;
    hk_set_int(plan->record, "one_ways", hk_project_has_one_ways(project));
    hk_set_int(plan->record, "ladders", ladders);
    hk_set_int(plan->record, "finds", finds);
}

static bool can_be_quick(const Plan *plan)
{
    const HkExportOptions *options = &plan->lowering->unit->options;
    bool pointers = plan->same_flags || !plan->lowering->unit->target->has_zero_page ||
                    options->zero_page_bytes == HK_UNSET ||
                    options->zero_page_bytes / 2 + options->scratch_bytes / 2 >= QUICK_POINTERS / 2;
    int longest = MAX(range_of(plan, WIDTH).most, range_of(plan, HEIGHT).most) * (plan->figures[MASK][0] + 1);
    return options->build == HK_BUILD_FAST && pointers && is_same(plan, MASK) && is_same(plan, SHIFT_X) &&
           is_same(plan, SHIFT_Y) && longest <= MOST_QUICK_PIXELS;
}

bool hk_lower_maps(HkLowering *lowering, GError **error)
{
    const GPtrArray *maps = lowering->unit->project->maps;
    g_autofree Plan *plan = g_new(Plan, 1);
    *plan = (Plan){lowering, hk_record_new(lowering->template), maps, .count = MAX((int)maps->len, 1)};
    hk_set_record(hk_template_globals(lowering->template), "map", plan->record);
    hk_set_int(plan->record, "count", (int)maps->len);
    hk_set_ints(plan->record, "settings", NULL, 0);
    hk_set_ints(plan->record, "aliases", NULL, 0);
    hk_set_ints(plan->record, "routines", NULL, 0);
    if (maps->len > 0)
        hk_unit_heading(lowering->unit, "Reading the maps");
    measure(plan);
    describe_figures(plan);
    describe_uses(plan);
    if (!describe_storage(plan, error))
        return false;
    hk_lowering_set_origin(lowering, "the maps");
    hk_set_int(plan->record, "quick", choose_method(plan) != HK_UNSET && can_be_quick(plan));
    return hk_lower_shapes(lowering, plan->record, error) &&
           (maps->len == 0 || hk_emit(lowering, "maps/select", NULL, error));
}
