/* Edits of several frames at once. */
#include "editor/edit/box_text.h"
#include "editor/edit/picks.h"
#include "editor/edit/tools.h"
#include "tests/unit/edit/editing.h"

/* The dart, with three frames in each of its two poses. */
static HkDocument *three_frames(void)
{
    HkDocument *document = test_document();
    APPLY(document, hk_edit_duplicate_frames(edit); hk_edit_duplicate_frames(edit));
    return document;
}

static HkBox hit_box(const HkDocument *document, int number)
{
    g_autoptr(GArray) views = hk_sprite_frames(hk_document_project(document)->sprites->pdata[0]);
    return hk_view_box(&g_array_index(views, HkFrameView, number), "hit");
}

Test(frames, a_drag_on_chosen_frames_of_a_mirror_starts_afresh_at_each_move_and_is_checked_in_each)
{
    g_autoptr(HkDocument) document = three_frames();
    APPLY(document, edit->cursor.frame = 1; hk_edit_set_box(edit, "hit", (HkBox){0, -120, 1, 1}));
    hk_document_set_cursor(document, (HkCursor){.pose = 1});
    g_autoptr(GArray) chosen = hk_numbers_between(0, 1);
    hk_document_begin_drag(document);
    for (int dx = -3; dx <= 1; dx++) {
        HkEdit *edit = hk_document_edit_frames(document, "Test", chosen);
        hk_edit_drag_box(edit, "hit", HK_GRIP_RIGHT, dx, 0);
        test_accept(document, edit);
    }
    HkEdit *edit = hk_document_edit_frames(document, "Test", chosen);
    hk_edit_drag_box(edit, "hit", HK_GRIP_WHOLE, 0, -9);
    test_refuse(document, edit, "frame 1");
    hk_document_end_drag(document);
    test_assert_box(hit_box(document, 3), 0, 0, 4, 2);
    test_assert_box(hit_box(document, 4), 3, -120, 2, 1);
    test_assert_box(hit_box(document, 5), 0, 0, 3, 2);
    hk_document_undo(document);
    test_assert_box(hit_box(document, 4), 3, -120, 1, 1);
}

Test(frames, a_split_keeps_the_mirror_and_the_checks_and_takes_an_emptied_sprite_away)
{
    g_autoptr(HkDocument) document = three_frames();
    APPLY(document, edit->chosen = hk_numbers_between(1, 2);
          hk_edit_split_frames(edit, "bolt", "fly", HK_DIRECTION_RIGHT));
    const HkSprite *bolt = hk_project_find_sprite(hk_document_project(document), "bolt");
    cr_assert_eq(hk_sprite_find_pose(bolt, "fly", HK_DIRECTION_RIGHT)->frames->len, 2);
    cr_assert(hk_sprite_find_pose(bolt, "fly", HK_DIRECTION_LEFT)->mirrored);
    REFUSE(document, "another size", hk_edit_split_frames(edit, "rock", "fly", HK_DIRECTION_UP));
    REFUSE(document, "there already", hk_edit_split_frames(edit, "dart", "", HK_DIRECTION_RIGHT));
    REFUSE(document, "is a mirror", hk_edit_split_frames(edit, "bolt", "fly", HK_DIRECTION_LEFT));
    APPLY(document, hk_edit_split_frames(edit, "bolt", "fly", HK_DIRECTION_UP));
    const HkProject *project = hk_document_project(document);
    cr_assert_null(hk_project_find_sprite(project, "dart"));
    cr_assert_eq(project->checks->len, 1);
    cr_assert_eq(hk_cursor_pose(project, hk_document_cursor(document))->direction, HK_DIRECTION_UP);
}

Test(frames, swapping_two_digits_keeps_the_look)
{
    g_autoptr(HkDocument) document = test_document();
    APPLY(document, hk_edit_swap_digits(edit, 1, 4));
    const HkSprite *dart = hk_document_project(document)->sprites->pdata[0];
    HkFrameView view = hk_pose_view(dart, dart->poses->pdata[0], 0);
    g_autoptr(HkRaster) pixels = hk_view_raster(&view);
    test_assert_raster(pixels, "4... 423. .... ....");
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
        cr_assert_eq(dart->palette[id][4], hk_target(id)->default_palette[1]);
}

Test(frames, the_clipboard_holds_a_line_for_each_frame_and_other_text_is_no_box)
{
    const char *text = "{\"a \\\"b\\\"\": {\"x\": -1, \"y\": 2, \"w\": 3, \"h\": 4}}\n{\"a \\\"b\\\"\": null}\n";
    g_autofree char *name = NULL;
    g_autoptr(GArray) boxes = hk_boxes_from_text(text, &name);
    cr_assert_str_eq(name, "a \"b\"");
    test_assert_box(g_array_index(boxes, HkBox, 0), -1, 2, 3, 4);
    g_autofree char *again = hk_boxes_to_text(name, boxes);
    cr_assert_str_eq(again, text);
    static const char *const others[] = {"", "1234\n", "{}", "{\"a\": null}\n{\"b\": null}",
                                         "{\"a\": {\"x\": 2147483647, \"y\": 0, \"w\": 1, \"h\": 1}}"};
    for (size_t i = 0; i < G_N_ELEMENTS(others); i++)
        cr_assert_null(hk_boxes_from_text(others[i], &name), "%s", others[i]);
}

static void assert_file_has(const HkDocument *document, const char *json)
{
    g_autofree char *text = hk_project_to_text(hk_document_project(document));
    g_autofree char *wanted = g_strdelimit(g_strdup(json), "'", '"');
    test_assert_contains(text, wanted);
}

Test(frames, the_games_own_values_keep_their_frames)
{
    g_autoptr(HkDocument) document = three_frames();
    APPLY(document, hk_group_add_values(edit->project->groups->pdata[0], 0x10, 0x15, "dart")->last_frame = 2);
    APPLY(document, edit->cursor.frame = 0; hk_edit_add_frame(edit));
    assert_file_has(document, "{ '10-11': 'dart', '12-15': 'dart:2-3' }");
    APPLY(document, edit->cursor.frame = 3; hk_edit_split_frames(edit, "bolt", NULL, HK_DIRECTION_NONE));
    APPLY(document, hk_edit_rename_sprite(edit, "spear"));
    assert_file_has(document, "{ '10-11': 'spear', '12-13': 'spear:2', '14-15': 'bolt' }");
    APPLY(document, edit->cursor.frame = 0; hk_edit_remove_frames(edit));
    assert_file_has(document, "{ '12-13': 'spear:1', '14-15': 'bolt' }");
    APPLY(document, hk_edit_remove_sprite(edit));
    assert_file_has(document, "'values': { '14-15': 'bolt' }");
}

Test(frames, step_boxes_and_solid_actors_follow_renaming_and_removing)
{
    g_autoptr(HkDocument) document = test_document();
    APPLY(document, HkGroup *shots = edit->project->groups->pdata[0]; hk_names_set(shots->step_boxes, "hit", true);
          hk_names_set(shots->platforms, "rocks.hurt", true); hk_edit_remove_check(edit));
    APPLY(document, hk_edit_rename_box(edit, "hit", "body", true); hk_edit_rename_box(edit, "hurt", "top", true));
    APPLY(document, edit->cursor.group = 1; hk_edit_rename_group(edit, "lifts"); hk_edit_set_world(edit, true));
    const HkGroup *shots = hk_document_project(document)->groups->pdata[0];
    cr_assert(hk_names_have(shots->step_boxes, "body") && hk_names_have(shots->platforms, "lifts.top") && shots->world);
    APPLY(document, hk_edit_remove_box(edit, "body", HK_SCOPE_SPRITE));
    hk_document_undo(document);
    APPLY(document, hk_edit_remove_group(edit));
    cr_assert_eq(((const HkGroup *)hk_document_project(document)->groups->pdata[0])->platforms->len, 0);
}
