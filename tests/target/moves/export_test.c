/* What is exported when, and what is refused. */
#include "sdk/export/print.h"
#include "tests/target/moves/games.h"

TestSuite(moves_export, .timeout = 120);

static HkUnit *lower(const HkProject *project, HkFormat format, unsigned parts, GError **error)
{
    HkExportOptions options;
    hk_export_options_init(&options);
    options.format = format;
    options.parts = parts;
    cr_assert(hk_project_validate(project, NULL));
    return hk_unit_lower(project, &options, error);
}

static void expect_array(const HkUnit *unit, const char *name, const int *values, size_t count)
{
    const HkItem *array = hk_unit_find(unit, name);
    cr_assert_not_null(array, "%s", name);
    cr_assert_eq(array->values->len, count, "%s", name);
    cr_expect_arr_eq(array->values->data, values, count * sizeof *values, "%s", name);
}

Test(moves_export, the_tables_hold_a_maps_cells_flags_and_constants_and_no_code)
{
    g_autoptr(HkProject) project = hk_project_new();
    game_add_map(project, "first", 16, 1, 1);
    HkMap *map = game_add_map(project, "ice cave", 8, 3, 2);
    map->outside = HK_TILE_SOLID;
    game_paint(map, (HkRect){1, 1, 2, 1}, LEDGE);
    g_autoptr(HkUnit) unit = lower(project, HK_FORMAT_CA65, HK_PART_TABLES, NULL);
    expect_array(unit, "ice_cave_cells", (const int[]){0, 0, 0, 0, LEDGE, LEDGE}, 6);
    expect_array(unit, "ice_cave_flags", (const int[]){0, HK_TILE_SOLID, HK_TILE_ONE_WAY, SPIKES_FLAG}, 4);

    static const char *const names[] = {"MAP", "WIDTH", "HEIGHT", "CELL", "OUTSIDE", "SOLID", "ONE_WAY", "SPIKES"};
    static const int values[] = {1, 3, 2, 8, 1, 1, 2, 4};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autofree char *name = g_strconcat("ICE_CAVE_", names[i], NULL);
        cr_expect_eq(hk_unit_find(unit, name)->value, values[i], "%s", name);
    }
    for (guint i = 0; i < unit->items->len; i++)
        cr_expect_neq(((const HkItem *)unit->items->pdata[i])->kind, HK_ITEM_CODE);
}

Test(moves_export, a_game_gets_only_the_routines_that_it_asks_for)
{
    static const struct {
        HkUse use;
        const char *routine, *helper;
    } routines[] = {
        {HK_USE_FRAME, "p_vs_q_frame", "hk_far"},       {HK_USE_SCAN, "p_vs_q_scan", NULL},
        {HK_USE_SWEPT, "p_vs_q_swept", "hk_sweep"},     {HK_USE_SLIDE, "p_vs_q_slide", "hk_advance"},
        {HK_USE_PIXEL, "p_vs_q_pixel", "p_body_masks"}, {HK_USE_PAIR, NULL, NULL},
    };
    for (size_t asked = 0; asked < G_N_ELEMENTS(routines); asked++) {
        g_autoptr(HkProject) project = hk_project_new();
        game_add_group(project, "p", 2, (HkBox){0, 0, 8, 8}, true);
        game_add_group(project, "q", 2, (HkBox){0, 0, 8, 8}, true);
        hk_project_add_check(project, "p", "body", "q", "body")->use = routines[asked].use;
        FOR_EACH_TARGET(target)
        {
            g_autoptr(HkRig) rig = game_rig(project, target);
            for (size_t i = 0; routines[i].routine; i++) {
                cr_expect_eq(hk_rig_symbol(rig, "%s", routines[i].routine) >= 0, i == asked, "%s", routines[i].routine);
                if (routines[i].helper && i != asked)
                    cr_expect_lt(hk_rig_symbol(rig, "%s", routines[i].helper), 0, "%s", routines[i].helper);
            }
            cr_expect_lt(hk_rig_symbol(rig, "hk_map_select"), 0);
            cr_expect_lt(hk_rig_symbol(rig, "p_body_point"), 0);
            HkVerification verification = {.rig = rig, .random = 1, .scenes = 50};
            cr_expect(hk_verify(&verification, NULL));
        }
    }
}

static void expect_refusal(const HkProject *project, const char *words)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkUnit) unit = lower(project, HK_FORMAT_PASMO, HK_PART_ROUTINES, &error);
    g_autoptr(GBytes) text = unit ? hk_unit_print(unit, HK_FORMAT_PASMO, &error) : NULL;
    cr_assert_null(text);
    test_assert_contains(error->message, words);
}

Test(moves_export, a_map_beyond_a_cartridges_reach_is_refused_but_its_tables_are_not)
{
    g_autoptr(HkProject) project = hk_project_new();
    game_add_map(project, "world", 8, 257, 128);
    expect_refusal(project, "map world: it has 32896 cells");
    g_autoptr(HkUnit) unit = lower(project, HK_FORMAT_BIN, HK_PART_TABLES, NULL);
    cr_assert_not_null(unit);
}

Test(moves_export, a_flag_named_like_one_of_the_maps_constants_is_refused)
{
    g_autoptr(HkProject) project = hk_project_new();
    game_add_map(project, "level", 8, 2, 2)->flag_names[5] = g_strdup("width");
    expect_refusal(project, "LEVEL_WIDTH");
}

Test(moves_export, moving_on_a_map_needs_a_map)
{
    g_autoptr(HkProject) project = hk_project_new();
    g_ptr_array_add(game_add_group(project, "hero", 1, (HkBox){0, 0, 8, 8}, false)->map_boxes, g_strdup("body"));
    expect_refusal(project, "group hero: box \"body\" is to move against a map, but the project has none");
}

Test(moves_export, two_bodies_whose_names_join_alike_are_refused)
{
    for (int steps = 0; steps <= 1; steps++) {
        g_autoptr(HkProject) project = hk_project_new();
        HkGroup *first = game_add_group(project, "big_bat", 1, (HkBox){0, 0, 8, 8}, false);
        HkGroup *second = game_add_group(project, "big", 1, (HkBox){0, 0, 16, 16}, false);
        const HkPose *pose = hk_project_find_sprite(project, "big")->poses->pdata[0];
        hk_frame_set_box(pose->frames->pdata[0], "bat_body", (HkBox){0, 0, 12, 12});
        g_ptr_array_add(first->map_boxes, g_strdup("body"));
        g_ptr_array_add(steps ? second->step_boxes : second->map_boxes, g_strdup("bat_body"));
        game_add_map(project, "room", 16, 16, 12);
        expect_refusal(project, "BIG_BAT_BODY");
    }
}

Test(moves_export, frames_spread_over_more_than_160_pixels_are_refused_by_name)
{
    enum { SIDE = 100, MOST = 160 };
    for (int down = 0; down <= 1; down++) {
        g_autoptr(HkProject) project = hk_project_new();
        HkGroup *hero = game_add_group(project, "hero", 1, (HkBox){0, 0, SIDE, SIDE}, false);
        g_ptr_array_add(hero->map_boxes, g_strdup("body"));
        game_add_map(project, "room", 16, 16, 12);
        HkSprite *sprite = hk_project_find_sprite(project, "hero");
        sprite->width = sprite->height = HK_MAX_SPRITE_SIDE;
        HkBox far = {down ? 0 : MOST - SIDE, down ? MOST - SIDE : 0, SIDE, SIDE};
        HkBox *box = &hk_frame_set_box(hk_pose_add_frame(sprite->poses->pdata[0]), "body", far)->box;
        FOR_EACH_TARGET(target)
        {
            g_autoptr(HkRig) rig = game_rig(project, target);
            cr_expect(hk_verify(&(HkVerification){.rig = rig, .random = 1, .scenes = 50}, NULL));
        }
        ++*(down ? &box->y : &box->x);
        expect_refusal(project, "group hero, map box body");
        expect_refusal(project, down ? "100x161 pixels" : "161x100 pixels");
    }
}

Test(moves_export, moving_needs_one_pointer_in_the_zero_page_and_takes_no_more_than_it_is_given)
{
    enum { POINTER = 2 };
    g_autoptr(HkProject) project = hk_project_new();
    g_ptr_array_add(game_add_group(project, "hero", 1, (HkBox){0, 0, 8, 8}, true)->step_boxes, g_strdup("body"));
    game_add_map(project, "room", 16, 16, 12);
    /* With two tables of flags, the quickest code would like a second pointer. */
    game_add_map(project, "cave", 16, 16, 12)->tile_flags[SPIKES] = HK_TILE_SOLID;
    for (int given = 0; given <= 3 * POINTER; given++) {
        project->export_options.zero_page_bytes = given;
        g_autoptr(GError) error = NULL;
        g_autoptr(HkRig) rig = hk_rig_new(project, HK_TARGET_NES, &error);
        cr_assert_eq(rig != NULL, given >= POINTER, "with %d bytes", given);
        if (rig) {
            int taken = hk_rig_footprint(rig).zero_page;
            cr_expect(taken >= POINTER && taken <= given, "it takes %d bytes of %d", taken, given);
            cr_expect(hk_verify(&(HkVerification){.rig = rig, .random = 1, .scenes = 100}, NULL));
        } else {
            g_autofree char *gives = g_strdup_printf("give %d.", given);
            test_assert_contains(error->message, "need 2 bytes of zero page");
            test_assert_contains(error->message, gives);
        }
    }
}
