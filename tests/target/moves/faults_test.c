/* What goes wrong in a real game: frames that change beside a wall, RAM that nobody set, and many levels. */
#include "editor/proof/rig_maps.h"
#include "tests/target/moves/games.h"

TestSuite(moves_faults, .timeout = 300);

enum { WALL_X = 48, FLOOR_Y = 96, TALL = 16 };

static HkGroup *add_hero(HkProject *project, HkBox box)
{
    HkGroup *hero = game_add_group(project, "hero", 1, box, false);
    g_ptr_array_add(hero->map_boxes, g_strdup("body"));
    return hero;
}

/* A floor at FLOOR_Y, and on it a wall one cell thick at WALL_X. */
static HkProject *walled_room(HkBox box)
{
    HkProject *project = hk_project_new();
    add_hero(project, box);
    HkMap *map = game_add_map(project, "room", 16, 6, 7);
    game_paint(map, (HkRect){WALL_X / 16, 0, WALL_X / 16, 6}, WALL);
    game_paint(map, (HkRect){0, FLOOR_Y / 16, 5, FLOOR_Y / 16}, WALL);
    return project;
}

static const HkGroup *group_of(const HkRig *rig, const char *name)
{
    return hk_project_find_group(hk_rig_unit(rig)->project, name);
}

static void put(HkRig *rig, const char *group, int x, int y)
{
    hk_rig_set_slot(rig, group_of(rig, group), 0, (HkSlot){x, y, .frame = 0});
}

static uint8_t *hero_byte(HkRig *rig, HkBinding array)
{
    return hk_rig_byte(rig, group_of(rig, "hero"), array, 0);
}

static int ask(HkRig *rig, const char *label, const char *name, HkArguments arguments)
{
    HkAnswer answer = hk_rig_ask(rig, label, name, arguments);
    cr_assert_gt(answer.cycles, 0, "%s_%s does not return", label, name);
    return answer.value;
}

static int move(HkRig *rig, int dx, int dy)
{
    return ask(rig, "hero_body", "map_move", (HkArguments){.step = {dx, dy}});
}

static int flags_at(HkRig *rig, int x, int y)
{
    return ask(rig, "hk_map", "at", (HkArguments){.has_point = true, .x = x, .y = y});
}

static void call(HkRig *rig, const char *routine)
{
    int address = hk_rig_symbol(rig, "%s", routine);
    cr_assert(address >= 0 && hk_rig_call(rig, address) > 0, "%s", routine);
}

static void expect_hero_at(HkRig *rig, int x, int y)
{
    HkSlot hero = hk_rig_get_slot(rig, group_of(rig, "hero"), 0);
    cr_expect(hero.x == x && hero.y == y, "%s: it is at (%d, %d), not (%d, %d)", hk_rig_unit(rig)->target->title,
              hero.x, hero.y, x, y);
}

Test(moves_faults, a_walk_cycle_whose_box_widens_stays_against_a_wall)
{
    enum { INSET = 2, NARROW = 10 };
    g_autoptr(HkProject) project = walled_room((HkBox){INSET, 0, NARROW, TALL});
    HkPose *pose = hk_project_find_sprite(project, "hero")->poses->pdata[0];
    hk_frame_set_box(hk_pose_add_frame(pose), "body", (HkBox){INSET, 0, NARROW + 1, TALL});
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        put(rig, "hero", 20, FLOOR_Y - TALL);
        for (int tick = 0; tick < 48; tick++) {
            int frame = tick / 4 % 2;
            *hero_byte(rig, HK_BIND_FRAME) = (uint8_t)frame;
            move(rig, 1, 1);
            expect_hero_at(rig, MIN(21 + tick, WALL_X - INSET - NARROW - frame), FLOOR_Y - TALL);
        }
    }
}

Test(moves_faults, a_box_that_mirrors_into_a_wall_falls_past_its_seams)
{
    /* On a canvas of 16, columns 2..11 mirror to 4..13. */
    g_autoptr(HkProject) project = walled_room((HkBox){2, 0, 10, TALL});
    HkSprite *sprite = hk_project_find_sprite(project, "hero");
    sprite->width = sprite->height = 16;
    ((HkPose *)sprite->poses->pdata[0])->direction = HK_DIRECTION_RIGHT;
    hk_sprite_add_pose(sprite, NULL, HK_DIRECTION_LEFT)->mirrored = true;
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        put(rig, "hero", 20, 0);
        cr_expect_eq(move(rig, 30, 0), HK_TOUCH_RIGHT);
        expect_hero_at(rig, WALL_X - 12, 0);
        *hero_byte(rig, HK_BIND_FRAME) = 1;
        for (int y = 0; y < FLOOR_Y - TALL; y += 2)
            cr_assert_eq(move(rig, 0, 2), 0, "it is stopped at y = %d", y);
        cr_expect_eq(move(rig, 0, 2), HK_TOUCH_BOTTOM);
        expect_hero_at(rig, WALL_X - 14, FLOOR_Y - TALL);
    }
}

Test(moves_faults, a_slot_that_is_never_empty_moves_and_draws_before_its_frame_is_set)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkGroup *hero = add_hero(project, (HkBox){0, 0, TALL, TALL});
    hero->empty = HK_NEVER_EMPTY;
    hero->draw = true;
    game_paint(game_add_map(project, "room", 8, 4, 4), (HkRect){0, 3, 3, 3}, WALL);

    /* One drawn pixel takes one hardware sprite. */
    HkSprite *sprite = hk_project_find_sprite(project, "hero");
    sprite->width = sprite->height = TALL;
    const uint8_t pixels[TALL * TALL] = {1};
    HkPose *pose = sprite->poses->pdata[0];
    ((HkFrame *)pose->frames->pdata[0])->pixels = g_bytes_new(pixels, sizeof pixels);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        *hero_byte(rig, HK_BIND_FRAME) = UINT8_MAX;
        call(rig, "hk_init");
        *hero_byte(rig, HK_BIND_X) = *hero_byte(rig, HK_BIND_Y) = 0;
        cr_expect_eq(move(rig, 0, 20), HK_TOUCH_BOTTOM);
        expect_hero_at(rig, 0, 3 * 8 - TALL);
        call(rig, "hk_draw_begin");
        call(rig, "hero_draw");
        call(rig, "hk_draw_end");
        cr_expect_eq(hk_rig_bare(rig)->memory[hk_rig_symbol(rig, "hk_sprite_count")], 1);
    }
}

Test(moves_faults, hk_init_chooses_the_first_map)
{
    g_autoptr(HkProject) project = walled_room((HkBox){0, 0, TALL, TALL});
    game_add_map(project, "sky", 8, 20, 20);
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        const uint8_t *number = &hk_rig_bare(rig)->memory[hk_rig_symbol(rig, "hk_map_number")];
        ask(rig, "hk_map", "select", (HkArguments){.a = 1});
        cr_expect_eq(*number, 1);
        cr_expect_eq(flags_at(rig, WALL_X, 0), 0);
        call(rig, "hk_init");
        cr_expect_eq(*number, 0);
        put(rig, "hero", 0, 0);
        cr_expect_eq(move(rig, 100, 100), HK_TOUCH_RIGHT | HK_TOUCH_BOTTOM);
        expect_hero_at(rig, WALL_X - TALL, FLOOR_Y - TALL);
    }
}

Test(moves_faults, a_tile_that_only_a_copy_in_ram_holds_has_no_flags)
{
    enum { COPY = 0x700 };
    static const int flags[HK_TILE_COUNT] = {[WALL] = HK_TILE_SOLID, [LEDGE] = HK_TILE_ONE_WAY, [SPIKES] = SPIKES_FLAG};
    g_autoptr(HkProject) project = walled_room((HkBox){0, 0, 8, 8});
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        uint8_t *memory = hk_rig_bare(rig)->memory;
        memcpy(memory + hk_rig_symbol(rig, "hk_map_cells"), (uint8_t[]){COPY & 0xFF, COPY >> 8}, 2);
        put(rig, "hero", 0, 0);
        for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
            memory[COPY] = (uint8_t)tile;
            cr_assert_eq(flags_at(rig, 0, 0), flags[tile], "tile %d", tile);
            cr_assert_eq(ask(rig, "hero_body", "map_flags", (HkArguments){0}), flags[tile], "tile %d", tile);
        }
    }
}

Test(moves_faults, a_rising_lift_carries_a_rider_that_slides_or_steps)
{
    static const char *const calls[][2] = {{"hero_vs_lift", "slide"}, {"hero_body", "step"}};
    g_autoptr(HkProject) project = hk_project_new();
    HkGroup *hero = game_add_group(project, "hero", 1, (HkBox){0, 0, TALL, TALL}, false);
    game_add_group(project, "lift", 1, (HkBox){0, 0, 32, 8}, false);
    game_add_map(project, "sky", 16, 16, 12);
    hk_project_add_check(project, "hero", "body", "lift", "body")->use = HK_USE_SLIDE;
    g_ptr_array_add(hero->step_boxes, g_strdup("body"));
    g_ptr_array_add(hero->platforms, g_strdup("lift.body"));
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        for (size_t i = 0; i < G_N_ELEMENTS(calls); i++) {
            call(rig, "hk_init");
            put(rig, "hero", 104, 100 - TALL);
            *hero_byte(rig, HK_BIND_VY) = 2;
            for (int top = 100; top >= 90; top--) {
                put(rig, "lift", 100, top);
                cr_expect_eq(ask(rig, calls[i][0], calls[i][1], (HkArguments){.step = {0, 2}}), HK_TOUCH_BOTTOM);
                expect_hero_at(rig, 104, top - TALL);
            }
        }
    }
}

Test(moves_faults, contact_is_told_without_moving)
{
    static const int cases[][3] = {
        {WALL_X - TALL, 40, HK_TOUCH_RIGHT}, {WALL_X - TALL - 1, 40, 0},
        {WALL_X + 16, 40, HK_TOUCH_LEFT},    {WALL_X - TALL, FLOOR_Y - TALL, HK_TOUCH_RIGHT | HK_TOUCH_BOTTOM},
        {10, FLOOR_Y + 16, HK_TOUCH_TOP},
    };
    g_autoptr(HkProject) project = walled_room((HkBox){0, 0, TALL, TALL});
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
            put(rig, "hero", cases[i][0], cases[i][1]);
            cr_expect_eq(ask(rig, "hero_body", "contacts", (HkArguments){0}), cases[i][2], "case %zu", i);
            expect_hero_at(rig, cases[i][0], cases[i][1]);
        }
    }
}

enum { LEVELS = 9 };

/* Their 34,560 cells are more than a CPU has in view. Level n has its floor in row n + 1. */
static HkProject *nine_levels(void)
{
    HkProject *project = hk_project_new();
    add_hero(project, (HkBox){0, 0, TALL, TALL});
    game_add_group(project, "bats", 2, (HkBox){0, 0, 8, 8}, false);
    hk_project_add_check(project, "hero", "body", "bats", "body");
    for (int level = 0; level < LEVELS; level++) {
        g_autofree char *name = g_strdup_printf("level%d", level);
        game_paint(game_add_map(project, name, 16, 256, 15), (HkRect){0, level + 1, 255, level + 1}, WALL);
    }
    return project;
}

Test(moves_faults, levels_that_do_not_fit_together_are_run_in_turn)
{
    g_autoptr(HkProject) project = nine_levels();
    FOR_EACH_TARGET(target)
    {
        g_autoptr(HkRig) rig = game_rig(project, target);
        cr_expect_gt(hk_rig_footprint(rig).rom, LEVELS * 256 * 15, "the export's size counts every level");
        for (int level = 0; level < LEVELS; level++) {
            hk_rig_load_map(rig, project->maps->pdata[level], NULL);
            ask(rig, "hk_map", "select", (HkArguments){.a = level});
            put(rig, "hero", 200, 0);
            move(rig, 0, 100);
            move(rig, 0, 100);
            expect_hero_at(rig, 200, 16 * (level + 1) - TALL);
        }
    }
}

Test(moves_faults, verify_and_bench_take_levels_that_do_not_fit_together)
{
    g_autoptr(HkProject) project = nine_levels();
    g_autofree char *path = test_scratch_path("nine.hitkit");
    cr_assert(hk_project_save(project, path, NULL));
    g_autoptr(TestRun) verify = test_run("hitkit verify nine.hitkit");
    cr_assert_eq(verify->status, 0, "%s", verify->err);
    test_assert_contains(verify->out, "NES (6502): ok");
    test_assert_contains(verify->out, "MSX (Z80): ok");
    g_autoptr(TestRun) bench = test_run("hitkit bench nine.hitkit");
    cr_assert_eq(bench->status, 0, "%s", bench->err);
    test_assert_contains(bench->out, "hero_body_map_move");
}
