#include "editor/gtk/play/game_source.h"

#include "editor/playground/launch.h"

typedef struct {
    HkGameSource source;
    HkTargetId target;
    char *path;
    HkProject *edit; /* waiting to be built */
    HkLaunch *running, *built;
} ProjectSource;

static bool swap_rom(HkMachine *machine, void *user)
{
    const ProjectSource *project = user;
    return hk_launch_swap(project->running, project->built, machine);
}

static HkGame *game_of(const HkLaunch *launch)
{
    static const HkMachineKind machines[] = {
        [HK_TARGET_NES] = HK_MACHINE_NES,
        [HK_TARGET_MSX] = HK_MACHINE_MSX,
    };
    G_STATIC_ASSERT(G_N_ELEMENTS(machines) == HK_TARGET_COUNT);
    g_autofree char *name = g_strconcat(launch->name, hk_target(launch->target)->rom_suffix, NULL);
    HkGame *game = hk_game_new(name, machines[launch->target], launch->rom, launch->symbols, launch->project);
    hk_warn_all(game->warnings, launch->warnings);
    return game;
}

static bool refresh(HkGameSource *source, GError **error)
{
    ProjectSource *project = (ProjectSource *)source;
    g_autoptr(HkProject) edit = project->edit ? g_steal_pointer(&project->edit) : hk_project_load(project->path, error);
    g_autoptr(HkLaunch) built = edit ? hk_launch_build(edit, project->target, error) : NULL;
    if (!built)
        return false;
    g_autoptr(HkGame) game = game_of(built);
    project->built = built;
    if (!hk_game_source_play(source, game, built->key_map, swap_rom, project, error))
        return false;
    g_clear_pointer(&project->running, hk_launch_free);
    project->running = g_steal_pointer(&built);
    return true;
}

static void clear(HkGameSource *source)
{
    ProjectSource *project = (ProjectSource *)source;
    g_free(project->path);
    g_clear_pointer(&project->edit, hk_project_free);
    g_clear_pointer(&project->running, hk_launch_free);
}

HkGameSource *hk_project_source_new(const HkProject *project, HkTargetId target, const char *path, GError **error)
{
    ProjectSource *made = g_new(ProjectSource, 1);
    *made = (ProjectSource){
        .source = {.refresh = refresh, .clear = clear},
        .target = target,
        .path = g_strdup(path),
        .edit = hk_project_copy(project),
    };
    g_autoptr(HkGameSource) source = &made->source;
    if (path)
        hk_game_source_follow(source, &path, 1);
    return refresh(source, error) ? g_steal_pointer(&source) : NULL;
}

void hk_project_source_edit(HkGameSource *source, const HkProject *project)
{
    if (source->refresh != refresh)
        return;
    ProjectSource *edited = (ProjectSource *)source;
    g_clear_pointer(&edited->edit, hk_project_free);
    edited->edit = hk_project_copy(project);
    hk_game_source_refresh_soon(source);
}
