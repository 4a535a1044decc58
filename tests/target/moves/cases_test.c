/* Worked cases, whose answers come from the rule, run on both CPUs. */
#include "editor/proof/scrolling_workload.h"
#include "tests/target/moves/games.h"

TestSuite(moves_cases, .timeout = 300);

/* From (x, y) by `step`: where slot 0 of the first group ends, and what it touches. */
typedef struct {
    int x, y;
    HkStep step;
    int end_x, end_y;
    int touched;
} Move;

static void expect_move(HkRig *rig, const char *label, const char *routine, Move move)
{
    const HkUnit *unit = hk_rig_unit(rig);
    const HkGroup *group = unit->project->groups->pdata[0];
    hk_rig_set_slot(rig, group, 0, (HkSlot){move.x, move.y, .frame = 0});
    HkAnswer answer = hk_rig_ask(rig, label, routine, (HkArguments){.step = move.step});
    HkSlot end = hk_rig_get_slot(rig, group, 0);
    cr_expect(end.x == move.end_x && end.y == move.end_y && answer.value == move.touched,
              "%s: from (%d, %d) it ends at (%d, %d) touching %d", unit->target->title, move.x, move.y, end.x, end.y,
              answer.value);
}

static void expect_map_move(const HkProject *project, Move move)
{
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        expect_move(rig, "hero_body", "map_move", move);
    }
}

/* A 16x16 hero, and 16x12 cells of 16 pixels with a floor of `tile` at rows 160..175. */
static HkProject *room(int tile, bool world)
{
    HkProject *project = hk_project_new();
    g_ptr_array_add(game_add_group(project, "hero", 1, (HkBox){0, 0, 16, 16}, world)->map_boxes, g_strdup("body"));
    game_paint(game_add_map(project, "room", 16, 16, 12), (HkRect){0, 10, 15, 10}, tile);
    return project;
}

static int flags_at(HkRig *rig, int x, int y)
{
    return hk_rig_ask(rig, "hk_map", "at", (HkArguments){.has_point = true, .x = x, .y = y}).value;
}

Test(moves_cases, a_fast_fall_lands_on_the_floor)
{
    g_autoptr(HkProject) project = room(WALL, false);
    expect_map_move(project, (Move){40, 157 - 15, {0, 6}, 40, 159 - 15, HK_TOUCH_BOTTOM});
    expect_map_move(project, (Move){40, 60, {0, 127}, 40, 144, HK_TOUCH_BOTTOM});
    expect_map_move(project, (Move){40, 230, {0, -128}, 40, 176, HK_TOUCH_TOP});
}

Test(moves_cases, a_move_that_ends_flush_touches_nothing)
{
    g_autoptr(HkProject) project = room(WALL, true);
    expect_map_move(project, (Move){40, 142, {0, 2}, 40, 144, 0});
}

Test(moves_cases, a_box_slides_along_a_floor_and_into_a_corner)
{
    g_autoptr(HkProject) project = room(WALL, true);
    game_paint(project->maps->pdata[0], (HkRect){6, 0, 6, 9}, WALL);
    expect_map_move(project, (Move){40, 144, {3, 2}, 43, 144, HK_TOUCH_BOTTOM});
    expect_map_move(project, (Move){79, 143, {4, 4}, 80, 144, HK_TOUCH_RIGHT | HK_TOUCH_BOTTOM});
    expect_map_move(project, (Move){113, 50, {-4, -4}, 112, 46, HK_TOUCH_LEFT});
}

Test(moves_cases, a_one_way_floor_holds_only_from_above_and_only_until_the_game_lets_go)
{
    g_autoptr(HkProject) project = room(LEDGE, false);
    expect_map_move(project, (Move){40, 142, {0, 6}, 40, 144, HK_TOUCH_BOTTOM});
    expect_map_move(project, (Move){40, 177, {0, -6}, 40, 171, 0});
    expect_map_move(project, (Move){40, 145, {20, 6}, 60, 151, 0});
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        hk_rig_bare(rig)->memory[hk_rig_symbol(rig, "hk_map_floors")] = (uint8_t)hk_rig_symbol(rig, "ROOM_SOLID");
        expect_move(rig, "hero_body", "map_move", (Move){40, 144, {0, 1}, 40, 145, 0});
    }
}

Test(moves_cases, beyond_the_map_is_its_stated_value_and_never_the_next_byte)
{
    g_autoptr(HkProject) project = room(WALL, false);
    HkMap *map = project->maps->pdata[0];
    game_paint(map, (HkRect){0, 0, 15, 11}, WALL);
    map->outside = SPIKES_FLAG;
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        cr_expect_eq(flags_at(rig, 0, 191), HK_TILE_SOLID);
        cr_expect_eq(flags_at(rig, 0, 192), SPIKES_FLAG);
        cr_expect_eq(flags_at(rig, 256, 0), SPIKES_FLAG);
        cr_expect_eq(flags_at(rig, 65535, 65535), SPIKES_FLAG);
    }
}

Test(moves_cases, a_solid_outside_is_a_wall_and_an_open_one_ends_at_the_last_position)
{
    g_autoptr(HkProject) project = room(AIR, false);
    expect_map_move(project, (Move){2, 253, {-4, 4}, 0, 255, HK_TOUCH_LIMIT});
    ((HkMap *)project->maps->pdata[0])->outside = HK_TILE_SOLID;
    expect_map_move(project, (Move){2, 174, {-4, 4}, 0, 176, HK_TOUCH_LEFT | HK_TOUCH_BOTTOM});
    expect_map_move(project, (Move){238, 1, {4, -4}, 240, 0, HK_TOUCH_RIGHT | HK_TOUCH_TOP});
}

Test(moves_cases, a_world_position_stops_at_65535)
{
    g_autoptr(HkProject) project = room(WALL, true);
    expect_map_move(project, (Move){65533, 255, {4, 4}, 65535, 259, HK_TOUCH_LIMIT});
}

Test(moves_cases, a_game_can_choose_a_map_and_change_a_copy_of_it)
{
    enum { COPY = 0x700 };
    g_autoptr(HkProject) project = room(WALL, true);
    game_paint(game_add_map(project, "cave", 8, 2, 2), (HkRect){1, 1, 1, 1}, SPIKES);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        cr_expect_eq(flags_at(rig, 8, 8), 0);
        hk_rig_ask(rig, "hk_map", "select", (HkArguments){.a = hk_rig_symbol(rig, "CAVE_MAP")});
        cr_expect_eq(flags_at(rig, 8, 8), hk_rig_symbol(rig, "CAVE_SPIKES"));
        uint8_t *memory = hk_rig_bare(rig)->memory;
        memcpy(memory + COPY, (uint8_t[]){AIR, AIR, AIR, LEDGE}, 4);
        memcpy(memory + hk_rig_symbol(rig, "hk_map_cells"), (uint8_t[]){COPY & 0xFF, COPY >> 8}, 2);
        cr_expect_eq(flags_at(rig, 8, 8), HK_TILE_ONE_WAY);
    }
}

static HkProject *duel(HkBox a, HkBox b, bool world, unsigned use)
{
    HkProject *project = hk_project_new();
    game_add_group(project, "p", 1, a, world);
    game_add_group(project, "q", 1, b, world);
    hk_project_add_check(project, "p", "body", "q", "body")->use = use;
    return project;
}

static void place_both(HkRig *rig, int p_x, int q_x, int y)
{
    const GPtrArray *groups = hk_rig_unit(rig)->project->groups;
    hk_rig_set_slot(rig, groups->pdata[0], 0, (HkSlot){p_x, y, .frame = 0});
    hk_rig_set_slot(rig, groups->pdata[1], 0, (HkSlot){q_x, y, .frame = 0});
}

Test(moves_cases, a_player_does_not_stick_to_a_solid_sprite)
{
    g_autoptr(HkProject) project = duel((HkBox){0, 0, 8, 8}, (HkBox){0, 0, 16, 16}, false, HK_USE_SLIDE);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        place_both(rig, 0, 8, 0);
        expect_move(rig, "p_vs_q", "slide", (Move){0, 0, {1, 1}, 0, 1, HK_TOUCH_RIGHT});
        expect_move(rig, "p_vs_q", "slide", (Move){4, 0, {-1, 1}, 3, 1, 0});
    }
}

Test(moves_cases, world_boxes_hit_across_a_page_and_never_across_the_ends)
{
    static const int cases[][3] = {{250, 257, 1}, {250, 258, 0},     {10, 266, 0}, {2, 65534, 0},
                                   {65535, 0, 0}, {65535, 65528, 1}, {0, 7, 1}};
    g_autoptr(HkProject) project = duel((HkBox){-4, -4, 8, 8}, (HkBox){-4, -4, 8, 8}, true, HK_USE_DEFAULT);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
            place_both(rig, cases[i][0], cases[i][1], 1000);
            HkHitList list;
            bool hit;
            hk_rig_frame(rig, 0, &list);
            hk_rig_place(rig, 0);
            hk_rig_pair(rig, 0, 0, 0, &hit);
            cr_expect(list.count == cases[i][2] && hit == cases[i][2], "%d and %d", cases[i][0], cases[i][1]);
        }
    }
}

Test(moves_cases, world_pairs_and_map_moves_are_within_their_budgets)
{
    static const int pair[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 70, [HK_TARGET_MSX] = 300};
    static const int move[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 600, [HK_TARGET_MSX] = 2500};
    static const int walk[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 350, [HK_TARGET_MSX] = 1300};
    static const int step[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 480, [HK_TARGET_MSX] = 1700};
    static const int slopes[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 800, [HK_TARGET_MSX] = 2900};
    static const int frame[HK_TARGET_COUNT] = {[HK_TARGET_NES] = 29780, [HK_TARGET_MSX] = 59736};
    FOR_EACH_TARGET(target)
    {
        HkFigure figures[HK_FIGURE_COUNT];
        cr_assert(hk_scrolling_workload_run(target, HK_BUILD_FAST, HK_DEFAULT_SEED, figures, NULL));
        cr_expect_leq(figures[HK_FIGURE_WORLD_PAIR].mean, pair[target]);
        cr_expect_leq(figures[HK_FIGURE_WORLD_FRAME].mean, 8 * 16 * pair[target] / 2.0);
        cr_expect_leq(figures[HK_FIGURE_WORLD_CROWD].mean, 8 * 16 * pair[target]);
        cr_expect_leq(figures[HK_FIGURE_MAP_MOVE].mean, move[target]);
        cr_expect_leq(figures[HK_FIGURE_MAP_MOVE_8].mean, move[target]);
        cr_expect_leq(figures[HK_FIGURE_MAP_WALK].mean, walk[target]);
        cr_expect_leq(figures[HK_FIGURE_STEP].mean, step[target]);
        cr_expect_leq(figures[HK_FIGURE_STEP_SLOPES].mean, slopes[target]);
        cr_expect_leq(figures[HK_FIGURE_STEP_SLOPES].worst, frame[target] / 4);
        cr_expect_eq(figures[HK_FIGURE_STEP_SLOPES].hits, figures[HK_FIGURE_STEP_SLOPES].calls);

        /* The scenes are the standard workload's, moved as a whole, so they have its hits. */
        static const int hits[] = {6, 101, 882, 11642};
        for (size_t i = 0; i < G_N_ELEMENTS(hits); i++)
            cr_expect_eq(figures[HK_FIGURE_WORLD_PAIR + i].hits, hits[i]);
    }
}

Test(moves_cases, a_6502_walks_in_sixteenths_the_quick_way)
{
    enum { STEPS = 100, SPEED = 0x140, BUDGET = 300 };
    g_autoptr(HkProject) project = room(WALL, true);
    HkGroup *hero = project->groups->pdata[0];
    hero->fraction = 4;
    g_ptr_array_add(hero->step_boxes, g_ptr_array_steal_index(hero->map_boxes, 0));
    g_autoptr(HkRig) rig = game_rig(project, HK_TARGET_NES);
    hk_rig_set_slot(rig, hero, 0, (HkSlot){20, 100, .vx = SPEED});
    long cycles = 0;
    for (int step = 0; step < STEPS; step++) {
        hk_rig_pass(rig, (HkArguments){0});
        cycles += hk_rig_call(rig, hk_rig_symbol(rig, "hero_body_step"));
    }
    cr_expect_eq(hk_rig_get_slot(rig, hero, 0).x, 20 + STEPS * SPEED / 256);
    cr_expect_leq(cycles, STEPS * BUDGET);
}
