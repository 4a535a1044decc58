/* Calls the functions that release 2.0 added to the host library, on every-key.hitkit. */
#include <hitkit/hitkit.h>

#define CHECK(condition) g_assert_true(condition)
#define IS(text, expected) g_assert_cmpstr(text, ==, expected)

static const HkBox block = {0, 0, 7, 8};

static void wrap(const HkProject *project)
{
    const HkCheck *bite = project->checks->pdata[0];
    HkArena arena = hk_check_arena(project, bite);
    CHECK(bite->wrap == HK_WRAP_X && arena.last == 255 && arena.period_x == 256 && arena.period_y == 0);
    HkRect a = hk_place_in(arena, block, 252, 0),
           b[] = {hk_place_in(arena, block, 3, 0), hk_place_in(arena, block, 2, 0)};
    CHECK(!hk_hit_in(arena, a, b[0]) && hk_hit_in(arena, a, b[1]));
    HkHit hit;
    CHECK(hk_find_hits_in(arena, &a, 1, b, 2, false, &hit, 1) == 1 && hit.b == 1);
}

static void move(const HkMap *cave)
{
    HkTiles tiles = hk_map_tiles(cave);
    HkScenery scenery = {.tiles = &tiles, .floors = HK_TILE_SOLID | HK_TILE_ONE_WAY, .ladder = 4};
    HkMover hero = {.body = {block, 0, 16, HK_SCREEN_LAST}, .gait = hk_gait(&block, 1)};
    CHECK(hk_step(&scenery, &hero, (HkStep){384, 256}) == HK_TOUCH_BOTTOM);
    CHECK(hero.body.x == 1 && hero.x_sub == 128 && hero.solid == HK_NO_SOLID);
    CHECK(hk_move(&scenery, &hero, (HkStep){2, 0}) == 0 && hero.body.x == 3);
    CHECK(hk_contacts(&scenery, &hero) == HK_TOUCH_BOTTOM && hk_fits(&scenery, &hero));

    hero.body.x = 48;
    HkFoundCell cell;
    CHECK(hk_find_cell(&tiles, hero.body, HK_TOUCH_BOTTOM, HK_TILE_SOLID, &cell) && cell.column == 6 && cell.row == 3);
    CHECK(hk_ladder(&scenery, hero.body) == HK_TOUCH_TOP);
    CHECK(hk_climb(&scenery, &hero, (HkStep){0, -512}) == 0 && hero.body.y == 14);
}

static void read_maps(HkProject *project)
{
    HkMap *cave = hk_project_find_map(project, "cave"), *room = hk_project_find_map(project, "room");
    const HkTileShape *slope = hk_map_shape(cave, 2);
    CHECK(slope->top[0] == 7 && slope->bottom[0] == 8 && hk_shape_is_ground(slope, 8) && hk_shape_is_slope(slope, 8));
    hk_map_set_shape(cave, 0x11, NULL);
    CHECK(!hk_map_shape(cave, 0x11) && cave->tile_flags[0x1F] == HK_TILE_SOLID);
    CHECK(hk_map_is_bound(room) && hk_map_stride(room, false) == 2 && hk_map_stride(room, true) == 1);
    CHECK(room->origin_y == 16 && hk_map_game_flags(room, HK_TILE_ONE_WAY) == 2);
    IS(room->bound_flags, "kinds");
    IS(hk_project_find_map(project, "packed")->bound_routine, "tile_at");

    hk_object_set_value(hk_map_add_object(cave, "ant", 1, 2), "age", 3);
    CHECK(hk_object_value(cave->objects->pdata[0], "speed") == 2 &&
          hk_object_value(cave->objects->pdata[1], "age") == 3);
    g_autoptr(GPtrArray) kinds = hk_project_object_kinds(project);
    g_autoptr(GPtrArray) values = hk_project_object_values(project);
    IS(kinds->pdata[1], "bat");
    IS(values->pdata[0], "age");
}

static void read_groups(HkProject *project)
{
    HkGroup *bats = hk_project_find_group(project, "bats");
    const HkGroup *hero = hk_project_find_group(project, "hero"), *far = hk_project_find_group(project, "far");
    CHECK(bats->frame_mask == 31 && bats->live_mask == 1 && bats->facing_mask == 2 && bats->by_address);
    CHECK(hk_group_add_values(bats, 0x14, 0x15, "block")->last == 0x15 && bats->values->len == 2);
    CHECK(hero->fraction == 8 && hero->map_use & HK_MAP_USE_FIND && far->fraction == 4 && far->ease == 2);
    CHECK(hk_project_find_group(project, "lifts")->flicker);
    IS(hero->step_boxes->pdata[0], "body");
    IS(hero->solids->pdata[0], "crates.body");
    IS(hero->platforms->pdata[0], "lifts.body");
    IS(far->bind[HK_BIND_VY_SUB], "walker+9");
}

int main(void)
{
    g_autoptr(HkProject) project = hk_project_load("every-key.hitkit", NULL);
    CHECK(project);
    const HkExportOptions *options = &project->export_options;
    CHECK(options->bank_size == 8 && options->zero_page_bytes == 32 && options->scratch_bytes == 4);
    IS(options->segments, "maps=RODATA");
    IS(options->cells, "buffer");
    IS(options->scratch, "temp");
    wrap(project);
    move(hk_project_find_map(project, "cave"));
    read_maps(project);
    read_groups(project);
    return 0;
}
