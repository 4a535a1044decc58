#include "editor/debugger/game/probe.h"

#include "editor/debugger/game/banks.h"
#include "sdk/project/binding.h"
#include "sdk/text/text.h"

const HkFrameView *hk_probe_view(const HkProbeGroup *group, int frame)
{
    if (frame == hk_group_empty_state(group->group) || frame < 0 || (guint)frame >= group->frames->len)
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
    group->arenas = g_new(HkArena, names);
    for (guint name = 0; name < names; name++)
        group->arenas[name] = (HkArena){.last = hk_group_last(group->group)};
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

/* Whether boxes depend on the array. Export leaves the others out unless a routine uses them. */
static bool places_boxes(HkBinding array)
{
    return array <= HK_BIND_Y_HI || array >= HK_BIND_LIVE;
}

static int find_array(const HkLookup *lookup, const HkGroup *group, HkBinding array)
{
    g_autofree char *user = places_boxes(array) ? hk_lookup_user("group", group->name) : NULL;
    if (group->bind[array])
        return hk_lookup_variable(lookup, group->bind[array], user);
    g_auto(HkSlotArray) own = hk_group_array(group, array);
    int address = hk_lookup_exported(lookup, own.label, "");
    if (address == HK_UNSET && user)
        hk_lookup_complain(lookup,
                           "the symbol file has no \"%s%s\" for %s; name the game's own arrays under its \"bind\"",
                           lookup->prefix, own.label, user);
    return address;
}

static void find_group(const HkLookup *lookup, HkProbeGroup *found)
{
    const HkGroup *group = found->group;
    bool lone_frame = group->empty == HK_NEVER_EMPTY && found->frames->len == 1 && !group->values->len;
    found->found = true;
    for (HkBinding array = 0; array < HK_BIND_COUNT; array++) {
        bool has = hk_group_has(group, array) && !(array == HK_BIND_FRAME && lone_frame);
        found->arrays[array] = has ? find_array(lookup, group, array) : HK_UNSET;
        found->strides[array] = hk_group_stride(group, array);
        found->found &= !has || found->arrays[array] != HK_UNSET || !places_boxes(array);
    }
}

static void add_routine(HkProbe *probe, const HkSymbol *entry, HkProbeRoutine role)
{
    if (!entry)
        return;
    role.entry = *entry;
    g_array_append_val(probe->routines, role);
}

void hk_probe_add_exported(HkProbe *probe, const HkLookup *lookup, const char *name, const char *suffix,
                           HkProbeRoutine role)
{
    g_autofree char *label = g_strconcat(name, suffix, NULL);
    const HkSymbol *entry = hk_lookup_symbol(lookup, "", label, ""),
                   *wrapper = hk_lookup_symbol(lookup, "_", label, "");
    HkProbeRoutine plain = role;
    /* A symbol file may have only the wrapper, whose arguments are elsewhere. */
    if (entry == wrapper)
        plain.mover = NULL;
    add_routine(probe, entry, plain);
    add_routine(probe, wrapper, (HkProbeRoutine){0});
    role.by_address = true;
    add_routine(probe, hk_lookup_symbol(lookup, "", label, "_ix"), role);
    add_routine(probe, hk_lookup_symbol(lookup, "", label, "_at"), (HkProbeRoutine){0});
}

static void add_box_routines(HkProbe *probe, const HkLookup *lookup, const HkGroup *group, const GPtrArray *boxes,
                             const char *suffix, bool reads_map)
{
    g_autofree char *group_label = hk_label(group->name);
    for (guint i = 0; i < boxes->len; i++) {
        g_autofree char *box_label = hk_label(boxes->pdata[i]);
        g_autofree char *name = g_strconcat(group_label, "_", box_label, NULL);
        hk_probe_add_exported(probe, lookup, name, suffix, (HkProbeRoutine){.reads_map = reads_map});
    }
}

static void add_group_routines(HkProbe *probe, const HkLookup *lookup, const HkGroup *group)
{
    static const char *const queries[] = {"_map_flags", "_map_find", "_contacts", "_fits", "_ladder"};
    add_box_routines(probe, lookup, group, group->point_boxes, "_point", false);
    for (size_t i = 0; i < G_N_ELEMENTS(queries); i++) {
        add_box_routines(probe, lookup, group, group->map_boxes, queries[i], true);
        add_box_routines(probe, lookup, group, group->step_boxes, queries[i], true);
    }
}

const HkProbeGroup *hk_probe_group(const HkProbe *probe, const HkGroup *group)
{
    for (int i = 0; i < probe->group_count; i++)
        if (probe->groups[i].group == group && probe->groups[i].found)
            return &probe->groups[i];
    return NULL;
}

bool hk_probe_find_box(const HkProbe *probe, const char *group_name, const char *box_name, int *group, int *box)
{
    for (*group = 0; *group < probe->group_count; ++*group) {
        const HkProbeGroup *candidate = &probe->groups[*group];
        guint index;
        if (g_str_equal(candidate->group->name, group_name) &&
            g_ptr_array_find_with_equal_func(candidate->box_names, box_name, g_str_equal, &index)) {
            *box = (int)index;
            return candidate->found;
        }
    }
    return false;
}

static void find_report(const HkLookup *lookup, HkProbeCheck *found)
{
    static const char *const suffixes[HK_REPORT_COUNT] = {"_frame", "_count", "_a", "_b", "_full"};
    char *const *report = found->check->report;
    g_autofree char *user = g_strconcat("the check ", found->label, NULL);
    for (int i = 0; i < HK_REPORT_COUNT; i++)
        found->report[i] = !report[HK_REPORT_ROUTINE] ? hk_lookup_exported(lookup, found->label, suffixes[i])
                           : i == HK_REPORT_ROUTINE   ? hk_lookup_code(lookup, report[i], user)
                                                      : hk_lookup_variable(lookup, report[i], user);
}

static void find_check(HkProbe *probe, const HkLookup *lookup, HkProbeCheck *found, uint64_t bit)
{
    static const char *const other_routines[] = {"_frame", "_pair", "_scan", "_test", "_swept", "_pixel"};
    const HkCheck *check = found->check;
    const char *own = check->report[HK_REPORT_ROUTINE];

    found->label = hk_check_label(probe->project, check);
    found->found = hk_probe_find_box(probe, check->a.group, check->a.box, &found->groups[0], &found->boxes[0]) &&
                   hk_probe_find_box(probe, check->b.group, check->b.box, &found->groups[1], &found->boxes[1]);
    found->capacity = own && !check->max_hits ? HK_MAX_HITS : hk_check_capacity(probe->project, check);
    found->arena = hk_check_arena(probe->project, check);
    find_report(lookup, found);
    if (!found->found)
        return;
    for (int side = 0; side < 2; side++) {
        HkArena *arena = &probe->groups[found->groups[side]].arenas[found->boxes[side]];
        arena->period_x |= found->arena.period_x;
        arena->period_y |= found->arena.period_y;
    }

    const HkSymbol *entry =
        own ? hk_symbols_get(lookup->symbols, own) : hk_lookup_symbol(lookup, "", found->label, "_frame");
    const HkSymbol sum = {.address = (uint16_t)found->report[HK_REPORT_ROUTINE]};
    if (!entry && found->report[HK_REPORT_ROUTINE] != HK_UNSET)
        entry = &sum;
    uint64_t answers = found->report[HK_REPORT_HITS] == HK_UNSET ? 0 : bit;
    add_routine(probe, entry, (HkProbeRoutine){.own = own, .reads = bit, .answers = answers});
    /* hk_frame does the work of every check's own routine, without calling it. */
    if (!own && (check->use & HK_USE_FRAME))
        add_routine(probe, hk_lookup_symbol(lookup, "", "hk_frame", ""),
                    (HkProbeRoutine){.reads = bit, .answers = answers});
    hk_probe_add_exported(probe, lookup, found->label, "_place", (HkProbeRoutine){.reads = bit});
    for (size_t i = 0; i < G_N_ELEMENTS(other_routines); i++)
        hk_probe_add_exported(probe, lookup, found->label, other_routines[i], (HkProbeRoutine){0});
}

/* A coordinate is 16 bits, low byte first, unless its high byte is named apart. */
static void find_camera(HkProbe *probe, const HkLookup *lookup)
{
    static const char *const usual[HK_CAMERA_COUNT] = {"camera_x", "camera_y", "camera_x_hi", "camera_y_hi"};
    char *const *named = probe->project->play.camera;
    bool exported =
        !named[HK_CAMERA_X] && !named[HK_CAMERA_Y] && hk_lookup_exported(lookup, "hk_camera_x", "") != HK_UNSET;
    for (int i = 0; i < HK_CAMERA_COUNT; i++)
        probe->camera[i] = named[i]   ? hk_lookup_variable(lookup, named[i], "the camera")
                           : exported ? hk_lookup_exported(lookup, "hk_", usual[i])
                                      : hk_lookup_variable(lookup, usual[i], NULL);
    for (int low = HK_CAMERA_X, high = HK_CAMERA_X_HI; low <= HK_CAMERA_Y; low++, high++)
        if (probe->camera[high] == HK_UNSET && probe->camera[low] != HK_UNSET)
            probe->camera[high] = probe->camera[low] + 1;
}

static const char *what_is_missing(const HkProject *project)
{
    if (!project)
        return "there is no project beside the ROM; name one with --project";
    return project->groups->len ? NULL : "the project has no groups, which say where the game keeps its sprites";
}

HkProbe *hk_probe_new(const HkGame *game)
{
    const HkProject *project = game->project;
    HkProbe *probe = g_new0(HkProbe, 1);
    probe->game = game;
    probe->project = project;
    probe->routines = g_array_new(false, false, sizeof(HkProbeRoutine));
    probe->problem = g_strdup(what_is_missing(project));
    if (!project || probe->problem)
        return probe;

    const char *prefix = project->export_options.prefix;
    HkLookup lookup = {game->symbols, prefix ? prefix : "", &probe->problem};
    probe->group_count = (int)project->groups->len;
    probe->groups = g_new0(HkProbeGroup, project->groups->len);
    for (int i = 0; i < probe->group_count; i++) {
        const HkGroup *group = probe->groups[i].group = project->groups->pdata[i];
        tabulate_frames(project, &probe->groups[i]);
        find_group(&lookup, &probe->groups[i]);
        probe->found |= probe->groups[i].found;
        add_group_routines(probe, &lookup, group);
    }
    probe->check_count = (int)project->checks->len;
    probe->checks = g_new0(HkProbeCheck, project->checks->len);
    for (int i = 0; i < probe->check_count; i++) {
        probe->checks[i].check = project->checks->pdata[i];
        find_check(probe, &lookup, &probe->checks[i], UINT64_C(1) << i);
    }
    hk_probe_add_exported(probe, &lookup, "hk_frame", "", (HkProbeRoutine){0});
    hk_probe_add_exported(probe, &lookup, "hk_map_at", "", (HkProbeRoutine){.reads_map = true});
    find_camera(probe, &lookup);
    hk_probe_terrain_find(&probe->terrain, game, &lookup);
    hk_probe_find_movers(probe, &lookup);
    hk_probe_find_banks(probe, game);
    for (guint i = 0; i < probe->routines->len; i++)
        probe->terrain.watched |= g_array_index(probe->routines, HkProbeRoutine, i).reads_map;
    return probe;
}

void hk_probe_free(HkProbe *probe)
{
    for (int i = 0; i < probe->group_count; i++) {
        g_array_unref(probe->groups[i].frames);
        g_ptr_array_unref(probe->groups[i].box_names);
        g_free(probe->groups[i].boxes);
        g_free(probe->groups[i].arenas);
        g_free(probe->groups[i].extremes);
    }
    for (int i = 0; i < probe->check_count; i++)
        g_free(probe->checks[i].label);
    g_free(probe->groups);
    g_free(probe->checks);
    g_array_unref(probe->routines);
    g_clear_pointer(&probe->plans, g_ptr_array_unref);
    g_free(probe->movers);
    hk_probe_terrain_clear(&probe->terrain);
    g_free(probe->problem);
    g_free(probe);
}
