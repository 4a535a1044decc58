#include "editor/edit/tools.h"
#include "tests/unit/edit/editing.h"

/* A drag through these points, the first being the press. */
static void assert_stroke(const char *before, HkTool tool, const HkPoint *points, int count, const char *after)
{
    g_autoptr(HkStroke) stroke = hk_stroke_new(test_raster(before), tool, 5, points[0]);
    for (int i = 0; i < count - 1; i++)
        hk_stroke_move(stroke, points[i]);
    test_assert_raster(hk_stroke_move(stroke, points[count - 1]), after);
}

Test(tools, a_pencil_joins_its_points_and_an_eraser_clears_them)
{
    const HkPoint path[] = {{0, 0}, {3, 0}, {1, 2}};
    assert_stroke(".... .... ....", HK_TOOL_PENCIL, path, 3, "5555 ..5. .5..");
    assert_stroke("1111 1111 1111", HK_TOOL_ERASER, path, 3, ".... 11.1 1.11");
}

Test(tools, a_shape_leaves_nothing_where_the_pointer_has_been)
{
    const HkPoint path[] = {{2, 2}, {3, 3}, {0, 0}};
    const char *before = "...1 .... .... ....";
    assert_stroke(before, HK_TOOL_LINE, path, 3, "5..1 .5.. ..5. ....");
    assert_stroke(before, HK_TOOL_RECTANGLE, path, 3, "5551 5.5. 555. ....");
    assert_stroke(before, HK_TOOL_BLOCK, path, 3, "5551 555. 555. ....");
}

Test(tools, a_shallow_line_takes_the_nearest_pixel_of_each_column)
{
    assert_stroke("...... ......", HK_TOOL_LINE, (HkPoint[]){{0, 0}, {5, 1}}, 2, "555... ...555");
}

Test(tools, strokes_are_cut_off_at_the_edge)
{
    assert_stroke("... ...", HK_TOOL_PENCIL, (HkPoint[]){{-9, 1}, {9, 1}}, 2, "... 555");
    assert_stroke("... ...", HK_TOOL_RECTANGLE, (HkPoint[]){{-1, -1}, {1, 1}}, 2, ".5. 55.");
    assert_stroke("... ...", HK_TOOL_FILL, (HkPoint[]){{3, 0}}, 1, "... ...");
}

Test(tools, a_fill_does_not_leak_between_corners)
{
    assert_stroke("..1. .1.. 1...", HK_TOOL_FILL, (HkPoint[]){{0, 0}}, 1, "551. 51.. 1...");
    assert_stroke("55 5.", HK_TOOL_FILL, (HkPoint[]){{0, 0}}, 1, "55 5.");
}

Test(tools, flips_turns_and_shifts_move_every_pixel)
{
    static const char *const expected[] = {
        [HK_TRANSFORM_FLIP_X] = "321 654",
        [HK_TRANSFORM_FLIP_Y] = "456 123",
        [HK_TRANSFORM_ROTATE_RIGHT] = "41 52 63",
        [HK_TRANSFORM_ROTATE_LEFT] = "36 25 14",
    };
    g_autoptr(HkRaster) raster = test_raster("123 456");
    for (HkTransform how = 0; how < G_N_ELEMENTS(expected); how++) {
        g_autoptr(HkRaster) result = hk_raster_transformed(raster, how);
        test_assert_raster(result, expected[how]);
    }
    g_autoptr(HkRaster) shifted = hk_raster_shifted(raster, -1, 1);
    test_assert_raster(shifted, "564 231");
}

static void assert_picture(const HkSelection *selection, const char *rows)
{
    g_autoptr(HkRaster) picture = hk_selection_picture(selection);
    test_assert_raster(picture, rows);
}

Test(tools, a_selection_harms_nothing_that_it_passes_over)
{
    g_autoptr(HkRaster) picture = test_raster("1.33 2244");
    g_autoptr(HkSelection) selection = hk_selection_lift(picture, (HkBox){-3, -3, 5, 9});
    test_assert_box(hk_selection_box(selection), 0, 0, 2, 2);
    selection->at.x = 2;
    assert_picture(selection, "..13 ..22");
    selection->at.x = 7;
    assert_picture(selection, "..33 ..44");
    selection->at.x = 0;
    hk_selection_transform(selection, HK_TRANSFORM_FLIP_X);
    assert_picture(selection, ".133 2244");
    cr_assert_null(hk_selection_lift(picture, (HkBox){4, 0, 2, 2}));
}

Test(tools, rows_copied_from_a_project_file_can_be_pasted)
{
    g_autoptr(HkRaster) raster = hk_raster_from_text("  \".1F\",\r\n  \"a..\"\r\n", NULL);
    test_assert_raster(raster, ".1f a..");
    static const char *const bad[][2] = {
        {"..\n...", "line 2 has 3 pixels"}, {"..\n.x", "line 2 is not a row"}, {"", "0 by 0"}};
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++) {
        g_autoptr(GError) error = NULL;
        cr_assert_null(hk_raster_from_text(bad[i][0], &error));
        test_assert_contains(error->message, bad[i][1]);
    }
}

Test(tools, a_box_is_held_by_an_edge_a_corner_or_its_middle)
{
    HkBox box = {2, 2, 6, 1};
    cr_assert_eq(hk_box_grip(box, 1.6, 2.5, 0.5), HK_GRIP_LEFT);
    cr_assert_eq(hk_box_grip(box, 8.2, 3.2, 0.5), HK_GRIP_RIGHT | HK_GRIP_BOTTOM);
    cr_assert_eq(hk_box_grip(box, 5, 2.5, 0.5), HK_GRIP_WHOLE);
    cr_assert_eq(hk_box_grip(box, 5, 3.6, 0.5), 0);
    cr_assert_eq(hk_box_grip((HkBox){0}, 0, 0, 0.5), 0);
}

Test(tools, a_dragged_edge_stops_short_of_its_opposite)
{
    HkBox box = {2, 2, 4, 4};
    test_assert_box(hk_box_dragged(box, HK_GRIP_LEFT, 9, 9), 5, 2, 1, 4);
    test_assert_box(hk_box_dragged(box, HK_GRIP_RIGHT | HK_GRIP_TOP, -9, -1), 2, 1, 1, 5);
    test_assert_box(hk_box_dragged(box, HK_GRIP_WHOLE, -3, 1), -1, 3, 4, 4);
}

Test(tools, an_inset_keeps_the_middle_of_a_thin_box)
{
    test_assert_box(hk_box_inset((HkBox){0, 0, 8, 3}, 2), 2, 1, 4, 1);
    test_assert_box(hk_box_inset((HkBox){0, 0, 2, 1}, 5), 0, 0, 2, 1);
    test_assert_box(hk_box_inset((HkBox){0, 0, 2, 1}, -1), -1, -1, 4, 3);
}
