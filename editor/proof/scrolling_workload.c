#include "editor/proof/scrolling_workload.h"

#include "editor/proof/ask.h"
#include "editor/proof/random.h"
#include "editor/proof/workload.h"
#include "sdk/text/error.h"

#include <hitkit/step.h>

const char *const hk_figure_words[] = {
    "world_pair", "world_scan", "world_frame", "world_crowd", "world_place", "swept", "slide",       "point", "pixel",
    "map_at",     "map_move",   "map_walk",    "map_move_8",  "map_walk_8",  "step",  "step_slopes", NULL};

/* Both fields lie across a change of the high byte on both axes. */
enum { WORLD_X = 4000, WORLD_Y = 160 };

enum { MAP_WIDTH = 2048, MAP_HEIGHT = 256, BOX = 16, SPEED = 4, BULLET = 8, MOVES = 4000, PIXEL = 256 };
enum { AIR, WALL, UPHILL, DOWNHILL };

static bool add(HkFigure *figure, long cycles, int hits, GError **error)
{
    figure->mean += ((double)cycles - figure->mean) / ++figure->calls;
    figure->worst = MAX(figure->worst, cycles);
    figure->hits += hits;
    return cycles >= 0 || hk_fail(error, "a routine of the scrolling workload does not return");
}

/* 1 to 4 pixels either way on each axis. */
static HkStep random_step(uint32_t *random)
{
    int dx = hk_random_below(random, 2 * SPEED) - SPEED;
    int dy = hk_random_below(random, 2 * SPEED) - SPEED;
    return (HkStep){dx < 0 ? dx : dx + 1, dy < 0 ? dy : dy + 1};
}

static void next_world_scene(HkWorkload *workload, HkLineup *lineup, HkRig *rig)
{
    hk_workload_next(workload, lineup);
    for (int side = 0; side < HK_LINEUP_SIDES; side++) {
        for (int slot = 0; slot < lineup->side[side].group->slots; slot++) {
            hk_lineup_slot(lineup, side, slot)->x += WORLD_X;
            hk_lineup_slot(lineup, side, slot)->y += WORLD_Y;
        }
    }
    hk_lineup_load(lineup, rig);
}

static bool run_placed(HkRig *rig, HkFigure *figures, GError **error)
{
    HkHitList list;
    bool hit;
    long place = hk_rig_place(rig, 0);
    long pair = hk_rig_pair(rig, 0, 0, 0, &hit);
    long scan = hk_rig_scan(rig, 0, 0, &list);
    return add(&figures[HK_FIGURE_WORLD_PLACE], place, 0, error) &&
           add(&figures[HK_FIGURE_WORLD_PAIR], pair, hit, error) &&
           add(&figures[HK_FIGURE_WORLD_SCAN], scan, list.count, error);
}

static bool ask(HkRig *rig, const char *label, const char *name, HkArguments arguments, HkFigure *figure,
                GError **error)
{
    HkAnswer answer = hk_rig_ask(rig, label, name, arguments);
    return add(figure, answer.cycles, g_str_equal(name, "slide") ? answer.value != 0 : answer.carry, error);
}

/* The pixel test on every hit, then shot 0 against enemy 0, or against all of them for the slide. */
static bool run_motion(HkRig *rig, const HkHitList *list, uint32_t *random, HkFigure *figures, GError **error)
{
    static const char check[] = "shots_vs_enemies";
    for (int i = 0; i < list->count; i++)
        if (!ask(rig, check, "pixel", (HkArguments){.a = list->hits[i].a, .b = list->hits[i].b},
                 &figures[HK_FIGURE_PIXEL], error))
            return false;
    HkSlot enemy = hk_rig_get_slot(rig, hk_rig_unit(rig)->project->groups->pdata[1], 0);
    HkStep step = random_step(random);
    return ask(rig, "shots_hit", "point", (HkArguments){.has_point = true, .x = enemy.x, .y = enemy.y},
               &figures[HK_FIGURE_POINT], error) &&
           ask(rig, check, "swept", (HkArguments){.step = {BULLET * step.dx, BULLET * step.dy}},
               &figures[HK_FIGURE_SWEPT], error) &&
           ask(rig, check, "slide", (HkArguments){.b = HK_ALL_SLOTS, .step = step}, &figures[HK_FIGURE_SLIDE], error);
}

/* The ellipse that fills the box. */
static GBytes *draw_ellipse(const HkSprite *sprite, HkBox box)
{
    size_t size = (size_t)sprite->width * (size_t)sprite->height;
    uint8_t *pixels = g_malloc0(size);
    for (int y = 0; y < box.h; y++) {
        for (int x = 0; x < box.w; x++) {
            int across = (2 * x + 1 - box.w) * box.h, down = (2 * y + 1 - box.h) * box.w;
            pixels[(box.y + y) * sprite->width + box.x + x] =
                across * across + down * down <= box.w * box.w * box.h * box.h;
        }
    }
    return g_bytes_new_take(pixels, size);
}

static HkProject *world_project(uint32_t seed, HkBuild build)
{
    HkProject *project = hk_workload_project(seed, build, HK_USE_DEFAULT | HK_USE_SWEPT | HK_USE_SLIDE | HK_USE_PIXEL);
    for (guint i = 0; i < project->groups->len; i++)
        ((HkGroup *)project->groups->pdata[i])->world = true;
    g_ptr_array_add(hk_project_find_group(project, "shots")->point_boxes, g_strdup("hit"));
    const HkSprite *sprite = project->sprites->pdata[0];
    const GPtrArray *frames = ((const HkPose *)sprite->poses->pdata[0])->frames;
    for (guint i = 0; i < frames->len; i++) {
        HkFrame *frame = frames->pdata[i];
        frame->pixels = draw_ellipse(sprite, hk_frame_find_box(frame, "hit")->box);
    }
    return project;
}

static bool run_world(HkTargetId target, HkBuild build, uint32_t seed, HkFigure *figures, GError **error)
{
    g_autoptr(HkProject) project = world_project(seed, build);
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return false;
    g_autofree HkLineup *lineup = g_new(HkLineup, 1);
    hk_lineup_init(lineup, project, 0);
    uint32_t speeds = seed;
    for (HkCase which = HK_CASE_FRAME; which <= HK_CASE_CROWD; which++) {
        HkFigure *figure = &figures[which == HK_CASE_FRAME ? HK_FIGURE_WORLD_FRAME : HK_FIGURE_WORLD_CROWD];
        HkWorkload workload;
        hk_workload_start(&workload, which, seed);
        for (int scene = 0; scene < HK_WORKLOAD_SCENES; scene++) {
            next_world_scene(&workload, lineup, rig);
            HkHitList list;
            long cycles = hk_rig_frame(rig, 0, &list);
            if (!add(figure, cycles, list.count, error) ||
                (which == HK_CASE_FRAME &&
                 !(run_placed(rig, figures, error) && run_motion(rig, &list, &speeds, figures, error))))
                return false;
        }
    }
    return true;
}

static HkProject *map_project(int cell, HkBuild build, uint32_t *random)
{
    HkProject *project = hk_project_new();
    project->export_options.build = build;
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "block", BOX, BOX), NULL, HK_DIRECTION_NONE);
    hk_frame_set_box(hk_pose_add_frame(pose), "body", (HkBox){0, 0, BOX, BOX});
    HkGroup *group = hk_project_add_group(project, "walkers", 1);
    group->world = true;
    g_ptr_array_add(group->sprites, g_strdup("block"));
    g_ptr_array_add(group->map_boxes, g_strdup("body"));

    HkMap *map = hk_project_add_map(project, "level", cell, MAP_WIDTH / cell, MAP_HEIGHT / cell);
    size_t count = g_bytes_get_size(map->cells);
    uint8_t *cells = g_malloc(count);
    for (size_t i = 0; i < count; i++)
        cells[i] = hk_random_below(random, 8) == 0 || i >= count - (size_t)map->width ? WALL : 0;
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, count);
    map->tile_flags[WALL] = map->outside = HK_TILE_SOLID;
    return project;
}

/* A place where the box is in no wall: anywhere, or where it has fallen to from there. */
static HkSlot free_place(const HkTiles *tiles, bool on_floor, uint32_t *random)
{
    HkBody body = {.box = {0, 0, BOX, BOX}, .last = HK_WORLD_LAST};
    do {
        body.x = hk_random_below(random, MAP_WIDTH);
        body.y = hk_random_below(random, MAP_HEIGHT);
    } while (hk_tiles_under(tiles, body));
    if (on_floor)
        hk_tiles_move(tiles, &body, (HkStep){0, MAP_HEIGHT}, HK_TILE_FLOORS);
    return (HkSlot){body.x, body.y, .frame = 0};
}

/* Moves from anywhere, then moves along a floor with gravity pulling: `moves` and the figure after it. */
static bool run_map(HkTargetId target, HkBuild build, uint32_t seed, int cell, HkFigure *moves, HkFigure *probes,
                    GError **error)
{
    g_autoptr(HkProject) project = map_project(cell, build, &seed);
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return false;
    HkTiles tiles = hk_map_tiles(project->maps->pdata[0]);
    hk_rig_ask(rig, "hk_map", "select", (HkArguments){.a = 0});
    for (int i = 0; i < MOVES; i++) {
        HkArguments at = {.has_point = true, .x = hk_random_below(&seed, MAP_WIDTH)};
        at.y = hk_random_below(&seed, MAP_HEIGHT);
        HkAnswer answer = hk_rig_ask(rig, "hk_map", "at", at);
        if (!add(probes, answer.cycles, answer.value != 0, error))
            return false;
    }
    for (int on_floor = 0; on_floor <= 1; on_floor++) {
        for (int i = 0; i < MOVES; i++) {
            hk_rig_set_slot(rig, project->groups->pdata[0], 0, free_place(&tiles, on_floor, &seed));
            HkArguments move = {.step = random_step(&seed)};
            if (on_floor)
                move.step.dy = ABS(move.step.dy);
            HkAnswer answer = hk_rig_ask(rig, "walkers_body", "map_move", move);
            long cycles = answer.cycles < 0 ? -1 : answer.cycles + hk_rig_move_setup_cycles(rig);
            if (!add(&moves[on_floor], cycles, answer.value != 0, error))
                return false;
        }
    }
    return true;
}

/* Level ground for two cells, and then a hill of two: half of the way is on slopes of 45 degrees. */
static void raise_hills(HkMap *map)
{
    uint8_t *cells = g_malloc0(g_bytes_get_size(map->cells));
    for (int column = 0; column < map->width; column++) {
        cells[(map->height - 1) * map->width + column] = WALL;
        cells[(map->height - 2) * map->width + column] = (uint8_t[]){AIR, UPHILL, DOWNHILL, AIR}[column % 4];
    }
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, (size_t)map->width * (size_t)map->height);
    for (int tile = UPHILL; tile <= DOWNHILL; tile++) {
        HkTileShape shape = {0};
        for (int x = 0; x < map->cell; x++) {
            shape.top[x] = (uint8_t)(tile == UPHILL ? map->cell - 1 - x : x);
            shape.bottom[x] = (uint8_t)map->cell;
        }
        map->tile_flags[tile] = HK_TILE_SOLID;
        hk_map_set_shape(map, tile, &shape);
    }
}

/* A body on the ground walks at up to 4 pixels, with a quarter pixel of gravity pulling. */
static bool run_steps(HkTargetId target, HkBuild build, uint32_t seed, bool hills, HkFigure *figure, GError **error)
{
    g_autoptr(HkProject) project = map_project(BOX, build, &seed);
    HkGroup *group = project->groups->pdata[0];
    group->fraction = 8;
    g_ptr_array_add(group->step_boxes, g_ptr_array_steal_index(group->map_boxes, 0));
    if (hills)
        raise_hills(project->maps->pdata[0]);
    g_autoptr(HkRig) rig = hk_rig_new(project, target, error);
    if (!rig)
        return false;
    HkTiles tiles = hk_map_tiles(project->maps->pdata[0]);
    HkScenery scenery = {.tiles = &tiles, .floors = HK_TILE_FLOORS};
    hk_rig_ask(rig, "hk_map", "select", (HkArguments){.a = 0});
    for (int i = 0; i < MOVES; i++) {
        HkSlot slot = free_place(&tiles, true, &seed);
        HkMover mover = {{{0, 0, BOX, BOX}, slot.x, slot.y, HK_WORLD_LAST},
                         .gait = hk_gait(&(HkBox){0, 0, BOX, BOX}, 1)};
        mover.gait.slopes = hills;
        hk_move(&scenery, &mover, (HkStep){0, BOX});
        slot.y = mover.body.y;
        slot.x_sub = hk_random_below(&seed, PIXEL);
        slot.vx = hk_random_below(&seed, 2 * SPEED * PIXEL + 1) - SPEED * PIXEL;
        slot.vy = PIXEL / 4;
        hk_rig_set_slot(rig, group, 0, slot);
        HkAnswer answer = hk_rig_ask(rig, "walkers_body", "step", (HkArguments){.a = 0});
        if (!add(figure, answer.cycles, (answer.value & HK_TOUCH_BOTTOM) != 0, error))
            return false;
    }
    return true;
}

bool hk_scrolling_workload_run(HkTargetId target, HkBuild build, uint32_t seed, HkFigure figures[HK_FIGURE_COUNT],
                               GError **error)
{
    memset(figures, 0, HK_FIGURE_COUNT * sizeof *figures);
    return run_world(target, build, seed, figures, error) &&
           run_map(target, build, seed, 16, &figures[HK_FIGURE_MAP_MOVE], &figures[HK_FIGURE_MAP_AT], error) &&
           run_map(target, build, seed, 8, &figures[HK_FIGURE_MAP_MOVE_8], &figures[HK_FIGURE_MAP_AT], error) &&
           run_steps(target, build, seed, false, &figures[HK_FIGURE_STEP], error) &&
           run_steps(target, build, seed, true, &figures[HK_FIGURE_STEP_SLOPES], error);
}
