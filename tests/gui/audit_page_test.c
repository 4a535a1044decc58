/* The Audit page, on sprites small enough to count by hand. */
#include "editor/gtk/audit/pair_view.h"
#include "tests/gui/editing.h"

TestSuite(audit_page, .fini = gui_stop, .timeout = 900);

/* Against one pixel, a sprite touches at as many positions as it has pixels, and its box hits at as many as it covers.
 * The wedge has 10 pixels, in rows of 4, 3, 2 and 1, and its box covers 5 of them and one empty place. */
#define WEDGE_AND_DOT                                                                                                  \
    "{'hitkit': 1, 'sprites': ["                                                                                       \
    "{'name': '<b>wedge', 'size': [6, 4], 'origin': [1, 1], 'poses': [{'direction': 'right', 'frames': ["              \
    "{'pixels': ['1111..', '111...', '11....', '1.....'], 'boxes': {'hit': {'x': 1, 'y': 0, 'w': 3, 'h': 2}}}]},"      \
    "{'direction': 'left', 'mirror': 'right'}]},"                                                                      \
    "{'name': 'dot', 'size': [1, 1], 'poses': [{'frames': ["                                                           \
    "{'pixels': ['1'], 'boxes': {'hit': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}}]}]}]}"

static HkEditor *open_audit(const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    test_write("a.hitkit", text);
    HkEditor *editor = editor_start("a.hitkit");
    gui_key("alt+5");
    return editor;
}

static void await_counts(const char *true_hits, const char *false_hits, const char *missed)
{
    gui_wait(gui_lookup(true_hits) && gui_lookup(false_hits) && gui_lookup(missed));
    gui_settle();
}

static HkBox locate(const char *view, int x, int y)
{
    return hk_pair_view_locate(HK_PAIR_VIEW(gui_find(view)), (HkPoint){x, y});
}

static void point_at(const char *view, int x, int y)
{
    HkBox place = locate(view, x, y);
    gui_point(gui_find(view), place.x + place.w / 2.0, place.y + place.h / 2.0);
}

static void assert_verdict(const char *expected)
{
    cr_assert_str_eq(gtk_label_get_text(GTK_LABEL(gui_find("verdict"))), expected);
}

/* Which of a few pixels inside a position of the map differ from the first: the pattern, without its colours. */
static unsigned pattern_at(int x, int y)
{
    enum { PERIOD = 6 };
    HkBox cell = locate("map", x, y);
    int left = cell.x + PERIOD, top = cell.y + PERIOD, different = 0;
    uint32_t first = gui_colour_at(gui_find("map"), left, top);
    for (int i = 0; i < PERIOD * PERIOD; i++)
        different += gui_colour_at(gui_find("map"), left + i % PERIOD, top + i / PERIOD) != first;
    return (unsigned)MIN(different, PERIOD * PERIOD - different);
}

/* With its origin at (x, y), the wedge has the place (1 - x, 1 - y) of its canvas on the dot. */
Test(audit_page, the_sprite_is_slid_by_keys_by_dragging_and_by_pointing_at_the_map)
{
    open_audit(WEDGE_AND_DOT);
    await_counts("5 true hits", "1 false hit", "5 missed contacts");
    point_at("map", 0, 0);
    gui_press(1);
    gui_release(1);
    assert_verdict("True hit at 0, 0");
    point_at("map", -2, 0);
    assert_verdict("False hit at -2, 0");
    point_at("stage", 0, 0);
    assert_verdict("True hit at 0, 0");

    gui_key("Right");
    assert_verdict("Missed contact at 1, 0");
    gui_press(1);
    point_at("stage", 1, -1);
    gui_release(1);
    assert_verdict("Clear at 2, -1");
    gui_key("shift+Down");
    assert_verdict("Clear at 2, 3");

    unsigned plain = pattern_at(0, 1), false_hit = pattern_at(-2, 0), missed = pattern_at(1, -2);
    cr_assert(plain != false_hit && plain != missed && missed != false_hit, "%u, %u, %u", plain, false_hit, missed);

    gui_key("alt+w");
    gui_wait(gui_lookup("1 × 1 at 0, 0: 1 false hit, 5 missed"));
}

static HkBox drawn_box(const HkEditor *editor)
{
    const HkSprite *wedge = hk_editor_project(editor)->sprites->pdata[0];
    return hk_frame_find_box(hk_sprite_find_pose(wedge, NULL, HK_DIRECTION_RIGHT)->frames->pdata[0], "hit")->box;
}

static void assert_drawn_box(const HkEditor *editor, HkBox expected)
{
    HkBox box = drawn_box(editor);
    cr_assert_arr_eq(&box, &expected, sizeof box, "it is %d,%d %dx%d", box.x, box.y, box.w, box.h);
}

Test(audit_page, the_suggestion_leans_either_way_and_is_applied_through_a_mirror_as_one_step)
{
    HkEditor *editor = open_audit(WEDGE_AND_DOT);
    await_counts("5 true hits", "1 false hit", "5 missed contacts");
    gui_choose(gui_find("moving-frame"), "left, frame 0");

    /* No box holds more than 6 of the wedge's pixels without an empty place, and only the whole 4x4 holds all. */
    gtk_widget_grab_focus(gui_find("lean"));
    gui_key("End");
    gui_wait(gui_shows(": 0 false hits, 4 missed"));
    gui_click(gui_find("larger"));
    gui_wait(gui_shows(": 6 false hits, 0 missed") && gtk_widget_get_sensitive(gui_find("apply")));
    cr_assert(gui_shows("“<b>wedge, right”, changes with it"));

    gui_key("alt+a");
    await_counts("10 true hits", "6 false hits", "0 missed contacts");
    assert_drawn_box(editor, (HkBox){0, 0, 4, 4});
    cr_assert_not(gtk_widget_get_sensitive(gui_find("apply")));

    gui_key("ctrl+z");
    await_counts("5 true hits", "1 false hit", "5 missed contacts");
    assert_drawn_box(editor, (HkBox){1, 0, 3, 2});
}

Test(audit_page, frames_without_pixels_or_boxes_are_explained_and_so_is_a_project_without_sprites)
{
    HkEditor *editor = open_audit("{'hitkit': 1, 'sprites': [{'name': 'bare', 'size': [2, 2], 'poses': [{'frames': "
                                  "[{}, {'pixels': ['11', '11']}]}]}]}");
    gui_wait(gui_shows("The moving frame has no pixels"));
    gui_choose(gui_find("moving-frame"), "frame 1");
    gui_choose(gui_find("still-frame"), "frame 1");
    await_counts("0 true hits", "0 false hits", "9 missed contacts");
    cr_assert(gui_shows("The moving frame lacks the box"));
    cr_assert_not(gtk_widget_get_sensitive(gui_find("apply")));

    hk_editor_apply(editor, "Remove Sprite", hk_edit_remove_sprite);
    gui_wait(gui_shows("No Sprites"));
}

Test(audit_page, it_starts_on_the_first_check_and_counts_as_the_command_does)
{
    g_autofree char *project = test_source_path("examples/platformer/platformer.hitkit");
    test_run_ok("cp '%s' a.hitkit", project);
    editor_start("a.hitkit");
    gui_key("alt+5");
    g_autoptr(TestRun) run = test_run("hitkit audit a.hitkit knight.body beetle.body | head -n 3 | tr -cs 0-9 ' '");
    g_auto(GStrv) counts = g_strsplit(g_strstrip(run->out), " ", -1);
    cr_assert_eq(g_strv_length(counts), 3, "%s", run->err);
    g_autofree char *errors = g_strdup_printf(": %s false hits, %s missed", counts[1], counts[2]);
    gui_wait(*gtk_label_get_text(GTK_LABEL(gui_find("present"))));
    test_assert_contains(gtk_label_get_text(GTK_LABEL(gui_find("present"))), errors);
    gui_key("Down Down");
    gui_screenshot("audit-light");
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(), ADW_COLOR_SCHEME_FORCE_DARK);
    gui_settle();
    gui_screenshot("audit-dark");
}

/* Against one pixel, the box of 2 by 2 has one error for each empty place in it, and for each pixel outside it. */
Test(audit_page, a_whole_animation_is_audited_and_mended_in_one_step)
{
    HkEditor *editor = open_audit("{'hitkit': 1, 'sprites': [{'name': 'bar', 'size': [3, 2], 'poses': [{'frames': ["
                                  "{'pixels': ['11.', '11.'], 'boxes': {'hit': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}},"
                                  "{'pixels': ['111', '...'], 'boxes': {'hit': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}},"
                                  "{'pixels': ['111', '111']},"
                                  "{'pixels': ['..1', '..1'], 'boxes': {'hit': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}}]}]},"
                                  "{'name': 'dot', 'size': [1, 1], 'poses': [{'frames': ["
                                  "{'pixels': ['1'], 'boxes': {'hit': {'x': 0, 'y': 0, 'w': 1, 'h': 1}}}]}]}]}");
    gui_click(gui_find("whole_animation"));
    gui_wait(gui_shows("9 errors in 3 frames, and 0 after Apply") && gui_shows("frame 1: 2 false, 1 missed"));
    gui_click(gui_find("frame 3: 4 false, 2 missed"));
    await_counts("0 true hits", "4 false hits", "2 missed contacts");
    gui_screenshot("audit-animation");
    gui_click(gui_find("apply"));
    gui_wait(gui_shows("0 errors in 3 frames"));
    editor_assert_box(editor, "hit", (HkBox){2, 0, 1, 2});
    gui_key("ctrl+z");
    gui_wait(gui_shows("9 errors in 3 frames"));
}
