/* Importing a listing's tables of boxes again. */
#include "tests/unit/import/again.h"

IMPORT_SUITE(again_tables);

/* Three frames, whose boxes have these widths. */
static HkProject *merge(const HkProject *project, const char *widths, const char *box)
{
    g_autofree char *text = g_strdup_printf("x: db 0,0,0\ny: db 0,0,0\nw: db %s\nh: db 1,1,1", widths);
    g_autofree char *flags = g_strdup_printf("--name a --edges size --box %s", box);
    return again_merge(project, fixture_import("t.asm", fixture_text(text), flags));
}

static HkFrame *frame(const HkProject *project, guint number)
{
    return fixture_frame(fixture_sprite(project, 0), number);
}

static const char *boxes(const HkProject *project)
{
    return fixture_boxes(fixture_sprite(project, 0));
}

static HkProject *art(void)
{
    return again_merge(NULL, fixture_import("a.png", fixture_sheet("1... 12.. 123."), "--frame 4x1"));
}

static void assert_merges(HkProject *project)
{
    g_ptr_array_set_size(frame(project, 0)->boxes, 0);
    hk_frame_set_box(frame(project, 1), "b", (HkBox){1, 0, 1, 1})->imported = false;
    project = merge(project, "1,2,4", "b");
    cr_assert_str_eq(boxes(project), "- | b 1,0,1,1 | b 0,0,4,1");
    cr_assert_str_empty(again_warnings);
    cr_assert(hk_project_equal(merge(project, "1,2,4", "b"), project));
    cr_assert_str_eq(boxes(merge(project, "2,3,4", "b")), "b 0,0,2,1 | b 0,0,3,1 | b 0,0,4,1");
    test_assert_contains(again_warnings, "frame 0: the box \"b\" was removed in hitkit and changed in the file");
    test_assert_contains(again_warnings, "frame 1: the box \"b\" changed in hitkit, to x 1, y 0, w 1, h 1");
}

Test(again_tables, on_another_files_art_each_sides_changes_stay)
{
    assert_merges(merge(art(), "1,2,3", "b"));
}

Test(again_tables, on_art_that_was_drawn_under_them_each_sides_changes_stay)
{
    HkProject *project = merge(NULL, "1,2,3", "b");
    frame(project, 0)->pixels = g_bytes_new((const uint8_t[64]){1}, 64);
    assert_merges(project);
}

Test(again_tables, two_tables_on_one_sprite_are_both_remembered_and_a_drawn_box_is_never_replaced)
{
    HkProject *project = art();
    hk_frame_set_box(frame(project, 2), "b", (HkBox){3, 0, 1, 1});
    project = merge(merge(project, "1,1,1", "b"), "2,2,2", "c");
    g_ptr_array_set_size(frame(project, 0)->boxes, 0);
    project = merge(merge(project, "1,3,3", "b"), "2,2,4", "c");
    cr_assert_str_eq(boxes(project), "- | b 0,0,3,1 c 0,0,2,1 | b 3,0,1,1 c 0,0,4,1");
}

static HkProject *merge_labels(const HkProject *project, const char *labels)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (const char *at = labels; *at; at++)
        g_string_append_printf(text, "%c_hit_x: db 0\n%c_hit_y: db 0\n%c_hit_w: db 1\n%c_hit_h: db 1\n", *at, *at, *at,
                               *at);
    return again_merge(project, fixture_import("t.asm", fixture_text(text->str), "--edges size"));
}

Test(again_tables, a_sprite_that_was_removed_stays_out_and_a_new_one_comes_in)
{
    HkProject *project = merge_labels(NULL, "pqr");
    cr_assert_eq(project->sprites->len, 3);
    g_ptr_array_remove_range(project->sprites, 0, 2);
    project = merge_labels(project, "pqrs");
    cr_assert_eq(project->sprites->len, 2);
    cr_assert_eq(fixture_sprite(project, 0)->name[0], 'r');
    cr_assert_eq(fixture_sprite(project, 1)->name[0], 's');
    cr_assert(hk_project_equal(merge_labels(project, "pqrs"), project));
    g_ptr_array_set_size(project->sprites, 0);
    cr_assert_eq(merge_labels(project, "pqrs")->sprites->len, 4);
}
