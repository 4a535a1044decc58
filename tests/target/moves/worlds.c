#include "tests/target/moves/worlds.h"

#include "tests/support/storage.h"
#include "tests/target/moves/games.h"

enum { LADDER = 4, LADDER_TOP, FIRST_SHAPED, LADDER_FLAG = 8 };

static int between(uint32_t *random, int least, int most)
{
    return least + hk_random_below(random, most - least + 1);
}

static bool chance(uint32_t *random, int one_in)
{
    return hk_random_below(random, one_in) == 0;
}

typedef enum { CONSTANT, VARYING, APART } Frames;

static HkGroup *add_group(HkProject *project, const char *name, int slots, Frames frames, uint32_t *random)
{
    int side = chance(random, 12) ? 128 : chance(random, 3) ? 40 : 18;
    HkSprite *sprite = hk_project_add_sprite(project, name, side, side);
    sprite->origin_x = between(random, 0, 2) * side / 2;
    sprite->origin_y = between(random, 0, 2) * side / 2;
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_RIGHT);
    HkBox box = {0};
    bool level_feet = chance(random, 2);
    for (int i = 0; i < 4; i++) {
        if (i == 0 || frames != CONSTANT) {
            box.x = between(random, 0, frames == APART ? side - 2 : side / 2);
            box.y = between(random, 0, frames == APART ? side - 2 : side / 2);
            box.w = between(random, frames == APART ? 1 : side / 2 + 1 - box.x, side - box.x);
            box.h =
                level_feet ? side - box.y : between(random, frames == APART ? 1 : side / 2 + 1 - box.y, side - box.y);
        }
        HkFrame *frame = hk_pose_add_frame(pose);
        if (i < 3 || chance(random, 2))
            hk_frame_set_box(frame, "body", box);
    }
    HkGroup *group = hk_project_add_group(project, name, slots);
    g_ptr_array_add(group->sprites, g_strdup(name));
    group->empty = chance(random, 4) ? HK_NEVER_EMPTY : chance(random, 3) ? 0 : HK_DEFAULT_EMPTY;
    group->map_use |= chance(random, 2) ? HK_MAP_USE_FIND : 0;
    return group;
}

/* Slopes of 45 and 22 degrees both ways, slopes that cross from cell to cell, and what feet cannot follow. */
static int floor_height(int kind, int x, int cell)
{
    const int heights[] = {x + 1,        cell - x,     x,        x / 2 + 1, (x + cell) / 2 + 1, (cell - x) / 2,
                           x - cell / 2, x + cell / 2, cell / 2, 2 * x,     x % 3 + 2};
    return CLAMP(heights[kind], 0, cell);
}

static void add_shapes(HkMap *map, bool slopes, uint32_t *random)
{
    enum { SLOPES = 8, FLOORS = 11, KINDS = 14 };
    for (int kind = slopes ? 0 : SLOPES; kind < KINDS; kind++) {
        HkTileShape shape = {0};
        for (int x = 0; x < map->cell; x++) {
            bool in_rect = x >= 2 && x < 5;
            shape.top[x] = (uint8_t)(kind < FLOORS    ? map->cell - floor_height(kind, x, map->cell)
                                     : kind == FLOORS ? 0
                                                      : 3);
            shape.bottom[x] = (uint8_t)(kind < FLOORS ? map->cell : kind == FLOORS ? x : in_rect ? kind - 7 : 0);
        }
        map->tile_flags[FIRST_SHAPED + kind] = kind == KINDS - 1   ? SPIKES_FLAG
                                               : chance(random, 4) ? HK_TILE_ONE_WAY
                                                                   : HK_TILE_SOLID;
        hk_map_set_shape(map, FIRST_SHAPED + kind, &shape);
    }
}

static void store_map(HkMap *map, int storage, uint32_t *random)
{
    if (storage == 4 && MAX(map->width, map->height) <= 256)
        map->bound_routine = g_strdup(chance(random, 2) ? "tile_at" : "Room::tile");
    else if (storage > 0)
        map->bound_cells = g_strdup(chance(random, 2) ? "room" : "ram.rooms+ROOM+3");
    if (storage == 2 || storage == 3) {
        map->down = storage == 2 ? 1 : 2 * map->width + 3;
        map->across = storage == 3 ? 2 : chance(random, 2) ? map->height : 1 << g_bit_storage((gulong)map->height);
    }
}

static void add_maps(HkProject *project, bool plain, uint32_t *random)
{
    static const int sizes[][2] = {{16, 12}, {16, 12}, {32, 24}, {20, 15}, {6, 140},
                                   {256, 8}, {300, 7}, {5, 300}, {64, 40}};
    static const uint8_t masks[HK_TILE_FLAG_COUNT] = {0x80, 0x40, 0x03, 0x10};
    int count = chance(random, 2) ? 1 : between(random, 2, 3), shapes = between(random, 0, 3);
    bool alike = !chance(random, 3), ladders = chance(random, 2), masked = !plain && chance(random, 4);
    int cell = 0, storage = 0, origin = 0;
    for (int i = 0; i < count; i++) {
        if (i == 0 || !alike) {
            cell = 8 << between(random, 0, 1);
            storage = plain || chance(random, 2) ? 0 : between(random, 1, 4);
            origin = chance(random, 3) ? between(random, -20, 40) : 0;
        }
        const int *size = sizes[hk_random_below(random, G_N_ELEMENTS(sizes))];
        HkMap *map = game_add_map(project, (const char *[]){"first", "second", "third"}[i], cell, size[0], size[1]);
        map->origin_x = -origin / 3;
        map->origin_y = origin;
        map->outside = (uint8_t)(between(random, 0, 3) * between(random, 0, 1));
        map->tile_flags[UINT8_MAX] = chance(random, 3) ? SPIKES_FLAG : 0;
        if (ladders) {
            map->flag_names[3] = g_strdup("ladder");
            map->tile_flags[LADDER] = LADDER_FLAG;
            map->tile_flags[LADDER_TOP] = LADDER_FLAG | HK_TILE_ONE_WAY;
        }
        if (shapes > 1 || (shapes == 1 && chance(random, 2)))
            add_shapes(map, shapes > 1, random);
        if (masked && (alike || chance(random, 2))) {
            memcpy(map->flag_bits, masks, sizeof masks);
            map->bound_flags = chance(random, 2) ? g_strdup("attributes") : NULL;
        }
        store_map(map, storage, random);
        game_paint(map, (HkRect){0, map->height - 1, map->width - 1, map->height - 1}, WALL);
        for (int k = 0; k < map->width * map->height / 8; k++) {
            int column = hk_random_below(random, map->width), row = hk_random_below(random, map->height);
            game_paint(map, (HkRect){column, row, column, row},
                       between(random, WALL, map->shapes ? FIRST_SHAPED + 13 : LADDER_TOP));
        }
    }
}

HkProject *world_random(uint32_t seed, bool plain)
{
    uint32_t random = seed * 2654435761U | 1;
    HkProject *project = hk_project_new();
    project->export_options.build = seed % 5 == 4 ? HK_BUILD_SMALL : HK_BUILD_FAST;
    add_maps(project, plain, &random);
    HkGroup *hero = add_group(project, "hero", chance(&random, 2) ? 1 : 3, (Frames)(seed % 7 / 3), &random);
    g_ptr_array_add(hero->step_boxes, g_strdup("body"));
    hero->fraction = chance(&random, 5) ? 0 : 8;
    hero->ease = chance(&random, 6) ? between(&random, 1, HK_MAX_EASE) : 0;
    if (chance(&random, 2)) {
        HkGroup *bats =
            add_group(project, "bats", between(&random, 1, 9), (Frames)between(&random, CONSTANT, APART), &random);
        g_ptr_array_add(bats->map_boxes, g_strdup("body"));
    }
    if (chance(&random, 2)) {
        add_group(project, "lifts", between(&random, 1, 4), (Frames)between(&random, CONSTANT, VARYING), &random);
        g_ptr_array_add(chance(&random, 2) ? hero->solids : hero->platforms, g_strdup("lifts.body"));
        if (chance(&random, 3))
            g_ptr_array_add(chance(&random, 2) ? hero->solids : hero->platforms, g_strdup("hero.body"));
        if (hk_project_find_group(project, "bats"))
            hk_project_add_check(project, "bats", "body", chance(&random, 3) ? "bats" : "lifts", "body")->use =
                HK_USE_SLIDE;
    }
    bool world = chance(&random, 2);
    for (guint i = 0; i < project->groups->len; i++)
        ((HkGroup *)project->groups->pdata[i])->world = world;
    if (!plain && !chance(&random, 3))
        test_store_at_random(project, seed);
    return project;
}
