#include "tests/target/moves/games.h"

HkGroup *game_add_group(HkProject *project, const char *name, int slots, HkBox box, bool world)
{
    HkSprite *sprite = hk_project_add_sprite(project, name, HK_MAX_GROUP_BOX_SIDE, HK_MAX_GROUP_BOX_SIDE);
    sprite->origin_x = MAX(-box.x, 0);
    sprite->origin_y = MAX(-box.y, 0);
    HkFrame *frame = hk_pose_add_frame(hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_NONE));
    hk_frame_set_box(frame, "body", (HkBox){box.x + sprite->origin_x, box.y + sprite->origin_y, box.w, box.h});
    HkGroup *group = hk_project_add_group(project, name, slots);
    group->world = world;
    g_ptr_array_add(group->sprites, g_strdup(name));
    return group;
}

HkMap *game_add_map(HkProject *project, const char *name, int cell, int width, int height)
{
    HkMap *map = hk_project_add_map(project, name, cell, width, height);
    map->tile_flags[WALL] = HK_TILE_SOLID;
    map->tile_flags[LEDGE] = HK_TILE_ONE_WAY;
    map->tile_flags[SPIKES] = SPIKES_FLAG;
    map->flag_names[2] = g_strdup("spikes");
    return map;
}

void game_paint(HkMap *map, HkRect cells, int tile)
{
    size_t size;
    uint8_t *tiles = g_bytes_unref_to_data(map->cells, &size);
    for (int row = cells.top; row <= cells.bottom; row++)
        memset(tiles + row * map->width + cells.left, tile, (size_t)(cells.right - cells.left) + 1);
    map->cells = g_bytes_new_take(tiles, size);
}

static int pick(uint32_t *random, const int *choices, size_t count)
{
    return choices[hk_random_below(random, (int)count)];
}
#define PICK(random, ...) pick(random, (const int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}) / sizeof(int))

static GBytes *random_art(uint32_t *random, int side)
{
    int sparseness = PICK(random, 2, 8, side, 4 * side);
    uint8_t *pixels = g_malloc((size_t)side * side);
    for (int i = 0; i < side * side; i++)
        pixels[i] = hk_random_below(random, sparseness) == 0;
    return g_bytes_new_take(pixels, (size_t)side * side);
}

/* Its start and size along one axis, often the least or the most that is allowed. */
static void random_extent(uint32_t *random, int side, int origin, int *start, int *size)
{
    int first = MAX(origin + HK_MIN_OFFSET, 0), last = MIN(origin + HK_MAX_GROUP_BOX_OFFSET, side - 1);
    int any = first + hk_random_below(random, last - first + 1);
    *start = PICK(random, first, last, any, any, any);
    int most = MIN(side - *start, HK_MAX_GROUP_BOX_SIDE);
    any = 1 + hk_random_below(random, most);
    *size = PICK(random, 1, most, any, any, any);
}

static void add_random_sprite(HkProject *project, const char *name, uint32_t *random)
{
    static const char *const boxes[] = {"body", "head"};
    int side = PICK(random, 8, 16, 16, 24, 40, 256);
    HkSprite *sprite = hk_project_add_sprite(project, name, side, side);
    sprite->origin_x = PICK(random, 0, side / 2, side);
    sprite->origin_y = PICK(random, 0, side / 2, side);
    HkPose *pose = hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_RIGHT);
    int frames = side <= 16 ? PICK(random, 1, 5, 40, 100) : side < HK_MAX_SPRITE_SIDE ? PICK(random, 1, 3) : 1;
    bool some_lack = hk_random_below(random, 2);
    for (int i = 0; i < frames; i++) {
        HkFrame *frame = hk_pose_add_frame(pose);
        frame->pixels = hk_random_below(random, 8) ? random_art(random, side) : NULL;
        for (size_t k = 0; k < G_N_ELEMENTS(boxes); k++) {
            HkBox box;
            random_extent(random, side, sprite->origin_x, &box.x, &box.w);
            random_extent(random, side, sprite->origin_y, &box.y, &box.h);
            if (i == 0 || !some_lack || hk_random_below(random, 5))
                hk_frame_set_box(frame, boxes[k], box);
        }
    }
    if (side < HK_MAX_SPRITE_SIDE && hk_random_below(random, 2))
        hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
}

static void add_random_group(HkProject *project, const char *name, bool world, uint32_t *random)
{
    add_random_sprite(project, name, random);
    HkGroup *group = hk_project_add_group(project, name, PICK(random, 1, 2, 3, 8, 8, 16, 32, 42, 43, 64));
    g_ptr_array_add(group->sprites, g_strdup(name));
    group->world = world;
    group->empty = PICK(random, 255, 255, 0, 2, HK_NEVER_EMPTY);
    bool binds = hk_random_below(random, 3) == 0;
    for (int array = 0; binds && array < (world ? HK_BIND_X_SUB : HK_BIND_X_HI); array++)
        if (hk_random_below(random, 3))
            group->bind[array] = g_strdup_printf("own_%s%d+%d", name, array, array * 3);
    group->bound_in_zero_page = binds && group->slots <= 8 && group->bind[HK_BIND_X] && hk_random_below(random, 2);
    g_ptr_array_add(group->map_boxes, g_strdup("body"));
    g_ptr_array_add(group->point_boxes, g_strdup("head"));
}

static void add_random_map(HkProject *project, const char *name, int cell, uint32_t *random)
{
    static const int sizes[][2] = {{1, 1},   {16, 12}, {32, 30},  {5, 128}, {3, 129},
                                   {256, 4}, {300, 7}, {4096, 1}, {1, 1000}};
    const int *size = sizes[hk_random_below(random, G_N_ELEMENTS(sizes))];
    HkMap *map = game_add_map(project, name, cell, size[0], size[1]);
    map->outside = (uint8_t)PICK(random, 0, HK_TILE_SOLID, HK_TILE_ONE_WAY, 0x80);
    map->tile_flags[UINT8_MAX] = 0x48;
    int sparseness = PICK(random, 3, 10, 60);
    for (int row = 0; row < map->height; row++)
        for (int column = 0; column < map->width; column++)
            if (hk_random_below(random, sparseness) == 0)
                game_paint(map, (HkRect){column, row, column, row}, PICK(random, WALL, LEDGE, SPIKES, UINT8_MAX));
}

HkProject *game_random(uint32_t seed)
{
    uint32_t random = seed * 2654435761U | 1;
    HkProject *project = hk_project_new();
    bool world = seed % 3 != 0;
    project->export_options.build = seed % 4 == 1 ? HK_BUILD_SMALL : HK_BUILD_FAST;
    add_random_group(project, "p", world, &random);
    add_random_group(project, "q", world, &random);
    int cell = PICK(&random, 8, 16);
    add_random_map(project, "first", cell, &random);
    if (hk_random_below(&random, 2))
        add_random_map(project, "second", PICK(&random, cell, 8, 16), &random);

    hk_project_add_check(project, "p", "body", "q", "head");
    const HkGroup *q = project->groups->pdata[1];
    if (q->slots > 1)
        hk_project_add_check(project, "q", "head", "q", hk_random_below(&random, 2) ? "head" : "body");
    for (guint i = 0; i < project->checks->len; i++) {
        HkCheck *check = project->checks->pdata[i];
        check->use = USE_MOTION | (world ? HK_USE_DEFAULT : 0);
        check->max_hits = PICK(&random, 0, 1, HK_MAX_HITS);
    }
    return project;
}

HkRig *game_rig(const HkProject *project, HkTargetId target)
{
    g_autoptr(GError) error = NULL;
    HkRig *rig = hk_project_validate(project, &error) ? hk_rig_new(project, target, &error) : NULL;
    cr_assert_not_null(rig, "%s", error ? error->message : "");
    if (project->maps->len > 0)
        cr_assert_gt(hk_rig_ask(rig, "hk_map", "select", (HkArguments){.a = 0}).cycles, 0);
    return rig;
}
