#include "editor/debugger/game/probe.h"

#include "editor/debugger/game/banks.h"
#include "sdk/project/binding.h"
#include "sdk/text/text.h"
#include "sdk/unit/unit.h"

typedef struct {
    HkProbe *probe;
    const HkSymbols *symbols;
    const char *prefix;
} Search;

/* asm6f lists a label inside an .enum in its .mlb file as if it were in the ROM. */
static bool is_misplaced(const Search *search, const char *label)
{
    g_autofree char *name = g_strstrip(g_strndup(label, strcspn(label, "+-")));
    const HkSymbol *symbol = hk_symbols_get(search->symbols, name);
    if (!symbol || !symbol->any_window)
        return false;
    if (!search->probe->problem)
        search->probe->problem = g_strdup_printf(
            "the .mlb file puts \"%s\" in the ROM, as asm6f does with all in an .enum; use the .nl files of asm6f -n",
            name);
    return true;
}

/* A label of the game's own, which may be a sum. */
static int own_address(const Search *search, const char *label)
{
    long value;
    bool found = label && hk_symbols_evaluate(search->symbols, label, &value, NULL);
    return found && value >= 0 && value <= UINT16_MAX ? (int)value : HK_UNSET;
}

static int own_variable(const Search *search, const char *label)
{
    return label && is_misplaced(search, label) ? HK_UNSET : own_address(search, label);
}

static const HkSymbol *exported_symbol(const Search *search, const char *before, const char *name, const char *after)
{
    g_autofree char *label = g_strconcat(before, search->prefix, name, after, NULL);
    return hk_symbols_get(search->symbols, label);
}

static int exported_address(const Search *search, const char *before, const char *name, const char *after)
{
    const HkSymbol *symbol = exported_symbol(search, before, name, after);
    return symbol ? symbol->address : HK_UNSET;
}

const HkFrameView *hk_probe_view(const HkProbeGroup *group, int frame)
{
    if (frame == group->group->empty || frame < 0 || (guint)frame >= group->frames->len)
        return NULL;
    const HkFrameView *view = &g_array_index(group->frames, HkFrameView, frame);
    return view->frame ? view : NULL;
}

static HkExtremes find_extremes(const HkFrameView *view)
{
    HkExtremes extremes = {0};
    HkOffset *found = extremes.pixels;
    for (int y = 0; view->frame->pixels && y < view->sprite->height; y++) {
        for (int x = 0; x < view->sprite->width; x++) {
            if (!hk_view_pixel(view, x, y))
                continue;
            HkOffset pixel = {x - view->origin_x, y - view->origin_y};
            if (!extremes.drawn)
                extremes = (HkExtremes){true, {pixel, pixel, pixel, pixel}};
            found[1] = pixel;
            if (pixel.x < found[2].x)
                found[2] = pixel;
            if (pixel.x > found[3].x)
                found[3] = pixel;
        }
    }
    return extremes;
}

static void tabulate_frames(const HkProject *project, HkProbeGroup *group)
{
    group->frames = hk_group_frames(project, group->group);
    group->box_names = g_ptr_array_new();
    for (guint i = 0; i < group->group->sprites->len; i++) {
        g_autoptr(GPtrArray) names =
            hk_sprite_box_names(hk_project_find_sprite(project, group->group->sprites->pdata[i]));
        for (guint j = 0; j < names->len; j++)
            if (!g_ptr_array_find_with_equal_func(group->box_names, names->pdata[j], g_str_equal, NULL))
                g_ptr_array_add(group->box_names, names->pdata[j]);
    }

    guint names = group->box_names->len;
    group->boxes = g_new0(HkBox, group->frames->len * names);
    group->extremes = g_new0(HkExtremes, group->frames->len);
    for (guint frame = 0; frame < group->frames->len; frame++) {
        const HkFrameView *view = hk_probe_view(group, (int)frame);
        if (!view)
            continue;
        group->extremes[frame] = find_extremes(view);
        for (guint name = 0; name < names; name++)
            group->boxes[frame * names + name] = hk_view_box(view, group->box_names->pdata[name]);
    }
}

static void find_group(const Search *search, HkProbeGroup *found)
{
    const HkGroup *group = found->group;
    found->found = true;
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        found->arrays[array] = HK_UNSET;
        found->strides[array] = hk_group_stride(group, array);
        if (!hk_group_has(group, array))
            continue;
        if (array == HK_BIND_FRAME && group->empty == HK_NEVER_EMPTY && found->frames->len == 1)
            continue;
        g_autofree char *label = hk_group_array_label(group, array);
        bool bound = group->bind[array] != NULL;
        found->arrays[array] = bound ? own_variable(search, label) : exported_address(search, "", label, "");
        if (found->arrays[array] != HK_UNSET)
            continue;
        found->found = false;
        if (!search->probe->problem) {
            g_autofree char *name = hk_printable(group->name);
            search->probe->problem = g_strdup_printf(
                "the symbol file has no \"%s%s\" for the group \"%s\"; %s", bound ? "" : search->prefix, label, name,
                bound ? "export that label, or assemble with -g" : "name the game's own arrays under its \"bind\"");
        }
    }
    search->probe->found |= found->found;
}

static void add_routine(HkProbe *probe, const HkSymbol *entry, const char *own, uint64_t reads, uint64_t answers)
{
    if (entry)
        g_array_append_vals(probe->routines, &(HkProbeRoutine){*entry, own, .reads = reads, .answers = answers}, 1);
}

/* Adds an exported routine and its wrapper for C. */
static void add_exported(const Search *search, const char *name, const char *suffix, uint64_t reads, uint64_t answers)
{
    add_routine(search->probe, exported_symbol(search, "", name, suffix), NULL, reads, answers);
    add_routine(search->probe, exported_symbol(search, "_", name, suffix), NULL, 0, 0);
}

static void add_box_routines(const Search *search, const HkGroup *group, const GPtrArray *boxes, const char *suffix)
{
    g_autofree char *group_label = hk_label(group->name);
    for (guint i = 0; i < boxes->len; i++) {
        g_autofree char *box_label = hk_label(boxes->pdata[i]);
        g_autofree char *name = g_strconcat(group_label, "_", box_label, NULL);
        add_exported(search, name, suffix, 0, 0);
    }
}

static bool find_side(const HkProbe *probe, const HkCheckSide *side, int *group, int *box)
{
    for (*group = 0; *group < probe->group_count; ++*group) {
        const HkProbeGroup *candidate = &probe->groups[*group];
        guint index;
        if (g_str_equal(candidate->group->name, side->group) &&
            g_ptr_array_find_with_equal_func(candidate->box_names, side->box, g_str_equal, &index)) {
            *box = (int)index;
            return candidate->found;
        }
    }
    return false;
}

static void find_check(const Search *search, HkProbeCheck *found, uint64_t bit)
{
    static const char *const report_suffixes[HK_REPORT_COUNT] = {"_frame", "_count", "_a", "_b", "_full"};
    static const char *const other_routines[] = {"_pair", "_scan", "_test", "_swept", "_slide", "_pixel"};
    HkProbe *probe = search->probe;
    const HkCheck *check = found->check;

    found->label = hk_check_label(probe->project, check);
    found->found = find_side(probe, &check->a, &found->groups[0], &found->boxes[0]) &&
                   find_side(probe, &check->b, &found->groups[1], &found->boxes[1]);
    bool own = check->report[HK_REPORT_ROUTINE] != NULL;
    found->capacity = own && !check->max_hits ? HK_MAX_HITS : hk_check_capacity(probe->project, check);
    for (int i = 0; i < HK_REPORT_COUNT; i++) {
        found->report[i] = own ? (i == HK_REPORT_ROUTINE ? own_address : own_variable)(search, check->report[i])
                               : exported_address(search, "", found->label, report_suffixes[i]);
        if (check->report[i] && found->report[i] == HK_UNSET && !probe->problem)
            probe->problem =
                g_strdup_printf("the symbol file has no \"%s\" for the check %s", check->report[i], found->label);
    }
    if (!found->found)
        return;

    const char *label = check->report[HK_REPORT_ROUTINE];
    const HkSymbol *entry =
        own ? hk_symbols_get(search->symbols, label) : exported_symbol(search, "", found->label, "_frame");
    const HkSymbol sum = {.address = (uint16_t)found->report[HK_REPORT_ROUTINE]};
    if (!entry && found->report[HK_REPORT_ROUTINE] != HK_UNSET)
        entry = &sum;
    uint64_t answers = found->report[HK_REPORT_HITS] == HK_UNSET ? 0 : bit;
    add_routine(probe, entry, label, bit, answers);
    /* hk_frame does the work of every check's own routine, without calling it. */
    if (!own && (check->use & HK_USE_FRAME))
        add_exported(search, "hk_frame", "", bit, answers);
    add_exported(search, found->label, "_frame", 0, 0);
    add_exported(search, found->label, "_place", bit, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(other_routines); i++)
        add_exported(search, found->label, other_routines[i], 0, 0);
}

/* A coordinate is 16 bits, low byte first, unless its high byte is named apart. */
static void find_camera(const Search *search)
{
    static const char *const usual[HK_CAMERA_COUNT] = {"camera_x", "camera_y", "camera_x_hi", "camera_y_hi"};
    HkProbe *probe = search->probe;
    char *const *named = probe->project->play.camera;
    bool exported =
        !named[HK_CAMERA_X] && !named[HK_CAMERA_Y] && exported_address(search, "", "hk_camera_x", "") != HK_UNSET;
    for (int i = 0; i < HK_CAMERA_COUNT; i++) {
        probe->camera[i] = named[i]   ? own_variable(search, named[i])
                           : exported ? exported_address(search, "", "hk_", usual[i])
                                      : own_variable(search, usual[i]);
        if (named[i] && probe->camera[i] == HK_UNSET && !probe->problem)
            probe->problem = g_strdup_printf("the symbol file has no \"%s\" for the camera", named[i]);
    }
    for (int low = HK_CAMERA_X, high = HK_CAMERA_X_HI; low <= HK_CAMERA_Y; low++, high++)
        if (probe->camera[high] == HK_UNSET && probe->camera[low] != HK_UNSET)
            probe->camera[high] = probe->camera[low] + 1;
}

static const char *what_is_missing(const HkProject *project, const HkSymbols *symbols)
{
    if (!project)
        return "there is no project beside the ROM; name one with --project";
    if (project->groups->len == 0)
        return "the project has no groups, which say where the game keeps its sprites";
    return symbols ? NULL : "there is no symbol file beside the ROM; name one with --symbols";
}

HkProbe *hk_probe_new(const HkGame *game)
{
    const HkProject *project = game->project;
    const HkSymbols *symbols = game->symbols;
    HkProbe *probe = g_new0(HkProbe, 1);
    probe->project = project;
    probe->routines = g_array_new(false, false, sizeof(HkProbeRoutine));
    probe->problem = g_strdup(what_is_missing(project, symbols));
    if (!project || probe->problem)
        return probe;

    const char *prefix = project->export_options.prefix;
    Search search = {probe, symbols, prefix ? prefix : ""};
    probe->group_count = (int)project->groups->len;
    probe->groups = g_new0(HkProbeGroup, project->groups->len);
    for (int i = 0; i < probe->group_count; i++) {
        const HkGroup *group = probe->groups[i].group = project->groups->pdata[i];
        tabulate_frames(project, &probe->groups[i]);
        find_group(&search, &probe->groups[i]);
        add_box_routines(&search, group, group->point_boxes, "_point");
        add_box_routines(&search, group, group->map_boxes, "_map_flags");
        add_box_routines(&search, group, group->map_boxes, "_map_move");
    }
    probe->check_count = (int)project->checks->len;
    probe->checks = g_new0(HkProbeCheck, project->checks->len);
    for (int i = 0; i < probe->check_count; i++) {
        probe->checks[i].check = project->checks->pdata[i];
        find_check(&search, &probe->checks[i], UINT64_C(1) << i);
    }
    add_exported(&search, "hk_frame", "", 0, 0);
    add_exported(&search, "hk_map_at", "", 0, 0);
    find_camera(&search);
    hk_probe_find_banks(probe, game);
    return probe;
}

void hk_probe_free(HkProbe *probe)
{
    for (int i = 0; i < probe->group_count; i++) {
        g_array_unref(probe->groups[i].frames);
        g_ptr_array_unref(probe->groups[i].box_names);
        g_free(probe->groups[i].boxes);
        g_free(probe->groups[i].extremes);
    }
    for (int i = 0; i < probe->check_count; i++)
        g_free(probe->checks[i].label);
    g_free(probe->groups);
    g_free(probe->checks);
    g_array_unref(probe->routines);
    g_free(probe->problem);
    g_free(probe);
}
