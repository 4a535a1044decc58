#include "tests/unit/edit/editing.h"

enum { DART, ROCK };
enum { RIGHT, LEFT };

static HkDocument *document;

static void open_document(void)
{
    document = test_document();
}

static void close_document(void)
{
    hk_document_free(document);
}

TestSuite(edits, .init = open_document, .fini = close_document);

static const HkProject *project(void)
{
    return hk_document_project(document);
}

static void go_to(int sprite, int pose, int frame)
{
    hk_document_set_cursor(document, (HkCursor){.sprite = sprite, .pose = pose, .frame = frame});
}

/* By the model's own numbering, not the editor's. */
static HkFrameView frame_of(int sprite, int number)
{
    g_autoptr(GArray) views = hk_sprite_frames(project()->sprites->pdata[sprite]);
    cr_assert_lt(number, (int)views->len);
    return g_array_index(views, HkFrameView, number);
}

static void assert_pixels(int sprite, int number, const char *rows)
{
    HkFrameView view = frame_of(sprite, number);
    g_autoptr(HkRaster) raster = hk_raster_new(view.sprite->width, view.sprite->height, NULL);
    for (int i = 0; i < raster->width * raster->height; i++)
        raster->values[i] = (uint8_t)hk_view_pixel(&view, i % raster->width, i / raster->width);
    test_assert_raster(raster, rows);
}

static HkBox box_of(int sprite, int number, const char *name)
{
    HkFrameView view = frame_of(sprite, number);
    return hk_view_box(&view, name);
}

Test(edits, four_directions_from_the_arrow_give_the_known_table)
{
    APPLY(document, hk_edit_add_sprite(edit, "arrow", 8, 8); hk_edit_set_box(edit, "hit", (HkBox){1, 0, 5, 8}));
    APPLY(document, hk_edit_make_four_directions(edit));
    for (int i = 0; i < 4; i++) {
        cr_assert_eq((int)frame_of(2, i).pose->direction, HK_DIRECTION_UP + i);
        cr_assert_eq(frame_of(2, i).pose->mirrored, i % 2 == 1);
        if (i < 2)
            test_assert_box(box_of(2, i, "hit"), 1, 0, 5, 8);
        else
            test_assert_box(box_of(2, i, "hit"), 0, 1, 8, 5);
    }
}

Test(edits, four_directions_point_their_own_way_whichever_was_drawn)
{
    static const char *const tips[] = {".1. ... ...", "... ... .1.", "... ..1 ...", "... 1.. ..."};
    for (int from = 0; from < 4; from++) {
        g_autoptr(HkRaster) tip = test_raster(tips[from]);
        APPLY(document, hk_edit_add_sprite(edit, "tip", 3, 3); hk_edit_set_pixels(edit, tip));
        APPLY(document, hk_edit_add_direction(edit, HK_DIRECTION_UP + from); hk_edit_make_four_directions(edit));
        cr_assert_eq(hk_document_cursor(document).pose, from);
        for (int to = 0; to < 4; to++)
            assert_pixels(2 + from, to, tips[to]);
    }
}

Test(edits, four_directions_grow_a_tall_canvas_instead_of_cutting_the_art)
{
    g_autoptr(HkRaster) spear = test_raster("1 2 3");
    APPLY(document, hk_edit_add_sprite(edit, "spear", 1, 3); hk_edit_set_pixels(edit, spear);
          hk_edit_make_four_directions(edit));
    assert_pixels(2, 0, ".1. .2. .3.");
    assert_pixels(2, 2, "... 321 ...");
}

Test(edits, an_edit_of_a_mirror_shows_as_given_and_flips_its_source)
{
    go_to(DART, LEFT, 0);
    g_autoptr(HkRaster) pixels = test_raster("45.. .... .... ....");
    APPLY(document, hk_edit_set_pixels(edit, pixels); hk_edit_set_box(edit, "hit", (HkBox){0, 1, 1, 2}));
    assert_pixels(DART, LEFT, "45.. .... .... ....");
    assert_pixels(DART, RIGHT, "..54 .... .... ....");
    test_assert_box(box_of(DART, RIGHT, "hit"), 3, 1, 1, 2);
    APPLY(document, hk_edit_transform(edit, HK_TRANSFORM_ROTATE_RIGHT));
    assert_pixels(DART, LEFT, "...4 ...5 .... ....");
    test_assert_box(box_of(DART, LEFT, "hit"), 1, 0, 2, 1);
    APPLY(document, hk_edit_shift(edit, 1, 0));
    assert_pixels(DART, LEFT, "4... 5... .... ....");
}

Test(edits, a_mirror_keeps_its_picture_when_its_source_is_removed)
{
    APPLY(document, hk_edit_remove_pose(edit));
    cr_assert_eq(frame_of(DART, 0).pose->direction, HK_DIRECTION_LEFT);
    assert_pixels(DART, 0, "...1 .321 .... ....");
    test_assert_box(box_of(DART, 0, "hit"), 0, 0, 3, 2);
    REFUSE(document, "only pose", hk_edit_remove_pose(edit));
}

Test(edits, a_new_direction_copies_the_pose_and_its_opposite_mirrors_it)
{
    APPLY(document, hk_edit_add_direction(edit, HK_DIRECTION_DOWN));
    APPLY(document, hk_edit_add_direction(edit, HK_DIRECTION_UP));
    assert_pixels(DART, 1, "1... 123. .... ....");
    assert_pixels(DART, 0, ".... .... 123. 1...");
    go_to(ROCK, 0, 0);
    REFUSE(document, "needs a direction", hk_edit_mirror_to_opposite(edit));
}

Test(edits, saying_that_the_art_faces_the_other_way_swaps_the_two)
{
    APPLY(document, hk_edit_set_direction(edit, HK_DIRECTION_LEFT));
    cr_assert(frame_of(DART, 0).pose->direction == HK_DIRECTION_LEFT &&
              frame_of(DART, 1).pose->direction == HK_DIRECTION_RIGHT);
    assert_pixels(DART, 0, "1... 123. .... ....");
    assert_pixels(DART, 1, "...1 .321 .... ....");
}

Test(edits, resizing_moves_boxes_and_a_pivot_with_the_art)
{
    APPLY(document, hk_edit_set_origin(edit, (HkPoint){2, 2}));
    test_assert_box(box_of(DART, RIGHT, "hit"), -1, -2, 3, 2);
    APPLY(document, hk_edit_resize_sprite(edit, 5, 3, (HkPoint){2, 1}));
    assert_pixels(DART, RIGHT, "..... ..1.. ..123");
    test_assert_box(box_of(DART, RIGHT, "hit"), -1, -2, 3, 2);
    REFUSE(document, "1 to 256", hk_edit_resize_sprite(edit, 257, 3, (HkPoint){0}));
    REFUSE(document, "square", hk_edit_transform(edit, HK_TRANSFORM_ROTATE_LEFT));
}

Test(edits, frames_are_added_after_the_cursor_moved_and_timed)
{
    APPLY(document, hk_edit_add_frame(edit); hk_edit_set_duration(edit, 3));
    assert_pixels(DART, 1, ".... .... .... ....");
    test_assert_box(box_of(DART, 1, "hit"), 1, 0, 3, 2);
    APPLY(document, hk_edit_move_frame(edit, -5));
    assert_pixels(DART, 1, "1... 123. .... ....");
    HkFrameView mirror = frame_of(DART, 2);
    for (int tick = 0; tick < 30; tick++)
        cr_assert_eq(hk_pose_frame_at(mirror.sprite, mirror.pose, tick), tick % (3 + HK_DEFAULT_DURATION) >= 3);
    APPLY(document, hk_edit_remove_frames(edit));
    REFUSE(document, "only frame", hk_edit_remove_frames(edit));
}

Test(edits, an_animation_starts_with_the_same_directions)
{
    APPLY(document, hk_edit_add_animation(edit, "spin"));
    cr_assert_str_eq(frame_of(DART, 3).pose->animation, "spin");
    assert_pixels(DART, 3, "...1 .321 .... ....");
    REFUSE(document, "already", hk_edit_add_animation(edit, "spin"));
    REFUSE(document, "without a name", hk_edit_rename_animation(edit, ""));
    APPLY(document, hk_edit_rename_animation(edit, "roll"));
    cr_assert_str_eq(frame_of(DART, 3).pose->animation, "roll");
    APPLY(document, hk_edit_remove_animation(edit));
    REFUSE(document, "only animation", hk_edit_remove_animation(edit));
}

Test(edits, boxes_are_fitted_and_copied_as_far_as_asked)
{
    g_autoptr(HkRaster) pixels = test_raster(".111 .111 .111 .111");
    APPLY(document, hk_edit_add_frame(edit); hk_edit_set_pixels(edit, pixels);
          hk_edit_fit_boxes(edit, "hit", 1, HK_SCOPE_CHOSEN));
    test_assert_box(box_of(DART, 1, "hit"), 2, 1, 1, 2);
    test_assert_box(box_of(DART, 0, "hit"), 1, 0, 3, 2);
    APPLY(document, hk_edit_add_animation(edit, "other"); hk_edit_set_box(edit, "hit", (HkBox){0, 0, 1, 1}));
    go_to(DART, RIGHT, 1);
    APPLY(document, hk_edit_copy_box(edit, "hit", HK_SCOPE_POSE));
    test_assert_box(box_of(DART, 0, "hit"), 2, 1, 1, 2);
    test_assert_box(box_of(DART, 4, "hit"), 0, 0, 1, 1);
    APPLY(document, hk_edit_fit_boxes(edit, "hit", 0, HK_SCOPE_SPRITE));
    test_assert_box(box_of(DART, 0, "hit"), 0, 0, 3, 2);
    test_assert_box(box_of(DART, 4, "hit"), 1, 0, 3, 4);
    REFUSE(document, "no box \"hurt\"", hk_edit_copy_box(edit, "hurt", HK_SCOPE_POSE));
    REFUSE(document, "at least -128", hk_edit_set_box(edit, "hit", (HkBox){-129, 0, 4, 4}));
}

Test(edits, a_changed_box_is_no_longer_the_imports)
{
    APPLY(document, hk_frame_find_box(hk_edit_view(edit).frame, "hit")->imported = true);
    APPLY(document, hk_edit_set_box(edit, "hit", (HkBox){1, 0, 3, 2}));
    cr_assert(hk_frame_find_box(frame_of(DART, 0).frame, "hit")->imported);
    APPLY(document, hk_edit_set_box(edit, "hit", (HkBox){1, 0, 3, 3}));
    cr_assert_not(hk_frame_find_box(frame_of(DART, 0).frame, "hit")->imported);
}

Test(edits, renames_reach_all_that_refers_to_the_name)
{
    go_to(ROCK, 0, 0);
    APPLY(document, hk_project_set_box_colour(edit->project, "hurt", 0x123456));
    APPLY(document, edit->project->export_options.segments = g_strdup("map:cave=A,code=cave,cells:cave=B"));
    APPLY(document, hk_edit_rename_sprite(edit, "boulder"); hk_edit_rename_box(edit, "hurt", "body", false);
          hk_edit_rename_group(edit, "darts"); hk_edit_rename_map(edit, "pit"));
    const HkCheck *check = project()->checks->pdata[0];
    const HkGroup *rocks = hk_project_find_group(project(), "rocks");
    cr_assert_str_eq(check->a.group, "darts");
    cr_assert_str_eq(check->b.box, "body");
    cr_assert_str_eq(rocks->sprites->pdata[0], "boulder");
    cr_assert_str_eq(rocks->map_boxes->pdata[0], "body");
    cr_assert_str_eq(hk_project_find_map(project(), "pit")->tileset, "boulder");
    cr_assert_str_eq(project()->play.player, "boulder");
    cr_assert_str_eq(project()->play.map, "pit");
    cr_assert_eq(hk_project_box_colour(project(), "body"), 0x123456);
    REFUSE(document, "already a sprite", hk_edit_rename_sprite(edit, "dart"));
    REFUSE(document, "empty", hk_edit_rename_sprite(edit, ""));
    cr_assert_str_eq(project()->export_options.segments, "map:pit=A,code=cave,cells:pit=B");
    APPLY(document, hk_edit_remove_map(edit));
    cr_assert_str_eq(project()->export_options.segments, "code=cave");
}

Test(edits, a_check_keeps_a_box_name_that_another_sprite_of_its_group_still_has)
{
    APPLY(document, hk_edit_duplicate_sprite(edit); hk_edit_set_member(edit, "dart 2", true));
    APPLY(document, hk_edit_rename_box(edit, "hit", "tip", false));
    cr_assert_str_eq(((HkCheck *)project()->checks->pdata[0])->a.box, "hit");
    APPLY(document, hk_edit_rename_box(edit, "hit", "tip", true));
    cr_assert_str_eq(((HkCheck *)project()->checks->pdata[0])->a.box, "tip");
    APPLY(document, hk_edit_fit_boxes(edit, "tail", 0, HK_SCOPE_CHOSEN));
    REFUSE(document, "already", hk_edit_rename_box(edit, "tail", "tip", false));
}

Test(edits, removals_take_what_depended_on_them_and_say_so)
{
    go_to(ROCK, 0, 0);
    APPLY(document, hk_edit_remove_box(edit, "hurt", HK_SCOPE_CHOSEN); cr_assert_eq(edit->dropped_checks, 1));
    cr_assert_eq(project()->checks->len, 0);
    cr_assert_eq(hk_project_find_group(project(), "rocks")->map_boxes->len, 0);
    APPLY(document, hk_edit_remove_sprite(edit); hk_edit_remove_map(edit));
    cr_assert(project()->groups->len == 1 && hk_project_find_group(project(), "shots"));
    cr_assert(!project()->play.player && !project()->play.map && project()->play.shot);
    REFUSE(document, "needs a sprite", hk_edit_set_member(edit, "dart", false));
}

Test(edits, new_checks_take_each_pair_of_boxes_once)
{
    APPLY(document, hk_edit_add_check(edit));
    APPLY(document, hk_edit_add_check(edit));
    for (guint i = 1; i < 3; i++) {
        const HkCheck *check = project()->checks->pdata[i];
        cr_assert_str_eq(check->a.group, i == 1 ? "shots" : "rocks");
        cr_assert_str_eq(check->b.group, check->a.group);
    }
    REFUSE(document, "No pair", hk_edit_add_check(edit));
}

Test(edits, world_positions_spread_along_checks_and_no_further)
{
    APPLY(document, hk_edit_add_group(edit, "SHOTS"); edit->cursor.group = 0; hk_edit_set_world(edit, true));
    cr_assert(hk_project_find_group(project(), "rocks")->world);
    cr_assert_not(hk_project_find_group(project(), "SHOTS 2")->world);
}

Test(edits, a_pixel_beyond_the_palette_is_refused_wherever_it_is)
{
    APPLY(document, hk_edit_add_sprite(edit, "odd", 5, 3));
    for (int i = 0; i < 5 * 3; i++) {
        g_autoptr(HkRaster) pixels = hk_raster_new(5, 3, NULL);
        pixels->values[i] = HK_PALETTE_SIZE;
        REFUSE(document, "palette", hk_edit_set_pixels(edit, pixels));
    }
}

Test(edits, a_resized_map_keeps_its_top_left)
{
    g_autoptr(HkRaster) cells = test_raster("123 456");
    APPLY(document, hk_edit_set_cells(edit, cells); hk_edit_resize_map(edit, 2, 3));
    g_autoptr(HkRaster) resized = hk_map_raster(project()->maps->pdata[0]);
    test_assert_raster(resized, "12 45 ..");
    REFUSE(document, "at most", hk_edit_resize_map(edit, 4096, 4096));
    REFUSE(document, "1 to 4096", hk_edit_add_map(edit, "huge", 8, 1000000, 1000000));
}
