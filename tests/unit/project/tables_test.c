#include "tests/unit/project/lowered.h"

#include "sdk/project/fields.h"

#define HIT(x, y, w, h) "{'boxes': {'hit': {'x': " #x ", 'y': " #y ", 'w': " #w ", 'h': " #h "}}}"
#define ONE_SPRITE(keys, poses, more)                                                                                  \
    "{'hitkit': 1, 'sprites': [{'name': 's', 'size': [16, 16], " keys "'poses': [" poses "]}]" more "}"
#define RIGHT_AND_LEFT(frames)                                                                                         \
    "{'direction': 'right', 'frames': [" frames "]}, {'direction': 'left', 'mirror': 'right'}"

Test(tables, columns_1_to_5_in_each_edge_convention)
{
    static const char *const expected[][4] = {{"s_hit_left", "1", "s_hit_right", "5"},
                                              {"s_hit_left", "1", "s_hit_right", "6"},
                                              {"s_hit_x", "1", "s_hit_w", "5"},
                                              {"s_hit_x", "1", "s_hit_w", "4"}};
    g_autoptr(HkProject) project = test_project(ONE_SPRITE("", "{'frames': [" HIT(1, 2, 5, 3) "]}", ""));
    for (HkEdges edges = 0; edges <= HK_EDGES_SIZE_MINUS_1; edges++) {
        project->export_options.edges = edges;
        g_autoptr(HkUnit) unit = lowered(project);
        assert_item(unit, expected[edges][0], expected[edges][1]);
        assert_item(unit, expected[edges][2], expected[edges][3]);
        cr_assert_null(hk_unit_find(unit, "s_hit_present"));
    }
}

Test(tables, typing_an_edge_moves_only_that_edge)
{
    HkBox box = {1, 2, 5, 3};
    HkBox left = hk_field_set(box, HK_FIELD_LEFT, HK_EDGES_INCLUSIVE, 3),
          x = hk_field_set(box, HK_FIELD_LEFT, HK_EDGES_SIZE, 3);
    cr_assert(left.x == 3 && left.w == 3 && x.x == 3 && x.w == 5);
    cr_assert_eq(hk_field_set(box, HK_FIELD_BOTTOM, HK_EDGES_EXCLUSIVE, 8).h, 6);
    cr_assert_eq(hk_field_set(box, HK_FIELD_BOTTOM, HK_EDGES_SIZE_MINUS_1, 8).h, 9);
}

Test(tables, a_mirrored_pose_flips_its_box_inside_the_canvas)
{
    g_autoptr(HkProject) project = test_project(ONE_SPRITE("", RIGHT_AND_LEFT(HIT(10, 1, 6, 2)), ""));
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "s_hit_left", "10,0");
    assert_item(unit, "s_hit_right", "15,5");
    assert_item(unit, "s_hit_top", "1,1");
}

Test(tables, the_origin_stays_put_unless_the_sprite_asks_for_it_to_flip)
{
    g_autoptr(HkProject) project =
        test_project(ONE_SPRITE("'origin': [4, 16], ", RIGHT_AND_LEFT(HIT(10, 1, 6, 2)), ""));
    g_autoptr(HkUnit) fixed = lowered(project);
    assert_item(fixed, "s_hit_left", "6,-4");
    assert_item(fixed, "s_hit_top", "-15,-15");
    ((HkSprite *)project->sprites->pdata[0])->flip_origin = true;
    g_autoptr(HkUnit) flipped = lowered(project);
    assert_item(flipped, "s_hit_left", "6,-12");
    assert_item(flipped, "s_hit_right", "11,-7");
}

Test(tables, frames_are_numbered_by_pose_and_those_without_the_box_are_marked)
{
    g_autoptr(HkProject) project = test_project(ONE_SPRITE("", RIGHT_AND_LEFT("{}, " HIT(0, 0, 4, 4) ", {}"), ""));
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "s_hit_present", "0,1,0,0,1,0");
    assert_item(unit, "S_LEFT", "3");
    assert_item(unit, "S_LEFT_COUNT", "3");
    project->export_options.index = HK_INDEX_DIRECTION;
    assert_refused(project, "s, right, frame 1: box \"hit\" differs from frame 0's");
}

Test(tables, by_direction_has_one_entry_a_pose_in_any_order_and_as_records)
{
    g_autoptr(HkProject) project = test_project(ONE_SPRITE(
        "", RIGHT_AND_LEFT(HIT(10, 1, 6, 2) "," HIT(10, 1, 6, 2)),
        ", 'export': {'index': 'direction', 'directions': ['left', 'right'], 'layout': 'records', 'edges': 'size-1',"
        "'fields': ['h', 'x', 'w', 'y']}"));
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "s_hit_records", "1,0,5,1,1,10,5,1");
    assert_item(unit, "S_RIGHT_INDEX", "1");
    assert_item(unit, "S_LEFT", "2");
}

Test(tables, by_direction_has_an_entry_at_each_index_that_is_asked_for)
{
#define ORDER ", 'export': {'index': 'direction', 'directions': ['up', 'right', 'down', 'left']}"
    g_autoptr(HkProject) sideways = test_project(ONE_SPRITE("", RIGHT_AND_LEFT(HIT(10, 1, 6, 2)), ORDER));
    g_autoptr(HkUnit) gaps = lowered(sideways);
    assert_item(gaps, "s_hit_right", "0,15,0,5");
    assert_item(gaps, "s_hit_present", "0,1,0,1");
    assert_item(gaps, "S_LEFT_INDEX", "3");

    g_autoptr(HkProject) round = test_project(ONE_SPRITE(
        "",
        "{'animation': 'roll', 'frames': [" HIT(2, 0, 1, 1) "]}, {'animation': 'hop', 'frames': [" HIT(7, 0, 1, 1) "]}",
        ORDER));
    g_autoptr(HkUnit) repeats = lowered(round);
    assert_item(repeats, "s_hit_left", "2,2,2,2,7,7,7,7");
    assert_item(repeats, "S_HOP_INDEX", "4");
}

Test(tables, a_record_keeps_a_negative_field_beside_one_over_127)
{
    g_autoptr(HkProject) project =
        test_project(ONE_SPRITE("", "{'frames': [" HIT(-3, 0, 140, 8) "]}", ", 'export': {'layout': 'records'}"));
    static const struct {
        HkFormat format;
        const char *text;
    } cases[] = {
        {HK_FORMAT_JSON, "[0, 7, -3, 136]"},
        {HK_FORMAT_CA65, ".byte 0, 7, <-3, 136"},
        {HK_FORMAT_PASMO, "db 0, 7, -3, 136"},
        {HK_FORMAT_C, "uint8_t s_hit_records[4] = {0, 7, (uint8_t)-3, 136}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        project->export_options.format = cases[i].format;
        g_autoptr(GBytes) bytes = hk_export(project, &project->export_options, NULL, NULL);
        g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        test_assert_contains(text, cases[i].text);
    }
}

Test(tables, an_array_is_signed_or_unsigned_and_never_both)
{
    g_autoptr(HkProject) high = test_project(ONE_SPRITE("", "{'frames': [" HIT(200, 0, 56, 1) "]}", ""));
    g_autoptr(HkUnit) unit = lowered(high);
    assert_item(unit, "s_hit_right", "255");
    high->export_options.edges = HK_EDGES_EXCLUSIVE;
    assert_refused(high, "s, frame 0: box \"hit\" has right 256");
    g_autoptr(HkProject) mixed =
        test_project(ONE_SPRITE("", "{'frames': [" HIT(-1, 0, 1, 1) "," HIT(128, 0, 1, 1) "]}", ""));
    assert_refused(mixed, "s, frame 1: box \"hit\" has left 128, and another frame has -1");
}

Test(tables, a_groups_frames_start_after_an_empty_value_of_zero)
{
    g_autoptr(HkProject) project = test_project(ONE_SPRITE(
        "", RIGHT_AND_LEFT("{}, {}"), ", 'groups': [{'name': 'g', 'slots': 2, 'sprites': ['s'], 'empty': 0}]"));
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "G_EMPTY", "0");
    assert_item(unit, "G_S_RIGHT", "1");
    assert_item(unit, "G_S_LEFT", "3");
}

Test(tables, a_groups_constants_are_the_first_values_of_the_games_own_frame_byte)
{
    g_autoptr(HkProject) project = test_project(
        ONE_SPRITE("", RIGHT_AND_LEFT("{}"),
                   ", 'groups': [{'name': 'g', 'slots': 2, 'sprites': ['s'], 'values': {'10-17': 's:0-1'}, "
                   "'bind': {'frame': 'kind', 'facing': 'way'}}]"));
    g_autoptr(HkUnit) unit = lowered(project);
    assert_item(unit, "G_S", "16");
    assert_item(unit, "G_FRAMES", "24");
    cr_assert_eq(unit->warnings->len, 0);

    g_clear_pointer(&hk_project_find_group(project, "g")->bind[HK_BIND_FACING], g_free);
    g_autoptr(HkUnit) both_ways = lowered(project);
    assert_item(both_ways, "G_S_LEFT", "20");
}
