/* Many frames at once, and sheets. */
#include "editor/gtk/import/dialog.h"
#include "editor/gtk/sprites/box_tracks.h"
#include "editor/gtk/sprites/frame_strip.h"
#include "tests/gui/editing.h"

TestSuite(editor_frames, .fini = gui_stop, .timeout = 900);

enum { FRAMES = 20 };

/* A bar that is two pixels wide, and lies one further right in each of four frames. */
static HkEditor *start_with_fighter(void)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "fighter", 8, 8), NULL, HK_DIRECTION_NONE);
    for (int i = 0; i < FRAMES; i++) {
        g_autoptr(HkRaster) pixels = hk_raster_new(8, 8, NULL);
        hk_raster_fill_box(pixels, (HkBox){i % 4, 1, 2, 6}, 1);
        hk_pose_add_frame(pose)->pixels = hk_raster_bytes(pixels);
    }
    g_autofree char *text = hk_project_to_text(project);
    return editor_start_with(text);
}

/* For each frame, the digit of the box's x, or a dot. */
static void assert_columns(const HkEditor *editor, const char *name, const char *expected)
{
    g_autoptr(GString) columns = g_string_new(NULL);
    const GPtrArray *frames = hk_editor_pose(editor)->frames;
    for (guint i = 0; i < frames->len; i++) {
        const HkNamedBox *named = hk_frame_find_box(frames->pdata[i], name);
        g_string_append_c(columns, named ? (char)('0' + named->box.x) : '.');
    }
    cr_assert_str_eq(columns->str, expected, "%s is at %s, not %s", name, columns->str, expected);
}

static void drag_track(int row, double from, double to)
{
    GtkWidget *tracks = gui_find("tracks");
    int pitch = hk_frame_pitch(HK_ZOOM_VIEW(tracks));
    gui_point(tracks, from * pitch, (row + 0.5) * HK_TRACK_HEIGHT);
    gui_press(1);
    gui_point(tracks, to * pitch, (row + 0.5) * HK_TRACK_HEIGHT);
    gui_release(1);
}

static void box_the_attack_in_seven_actions(HkEditor *editor)
{
    gui_key("ctrl+shift+a");
    editor_menu(editor, "add_box_button", "hurt");
    editor_click_frame(8, NULL);
    editor_click_frame(12, "shift");
    editor_menu(editor, "add_box_button", "hit");
    assert_columns(editor, "hurt", "01230123012301230123");
    assert_columns(editor, "hit", "........01230.......");
}

Test(editor_frames, a_box_is_drawn_moved_copied_and_timed_on_a_range_and_its_ends_are_dragged)
{
    HkEditor *editor = start_with_fighter();
    box_the_attack_in_seven_actions(editor);
    editor_drag(0, 1, 4, 3, 4);
    assert_columns(editor, "hit", "........23452.......");
    editor_click_frame(10, "ctrl");
    gui_key("Right");
    assert_columns(editor, "hit", "........34463.......");
    gui_enter(gui_find("duration"), "3");
    for (int i = 0; i < FRAMES; i++)
        cr_assert_eq(((HkFrame *)hk_editor_pose(editor)->frames->pdata[i])->duration,
                     i >= 8 && i <= 12 && i != 10 ? 3 : 8);
    gui_click(gui_find("Every Frame"));
    gui_wait(gui_shows("      1      6      6      7"));
    gui_screenshot("editor-frames");

    gui_key("ctrl+c");
    editor_click_frame(0, NULL);
    gui_key("ctrl+v");
    gui_wait(hk_frame_find_box(hk_editor_view(editor).frame, "hit"));
    assert_columns(editor, "hit", "3463....34463.......");
    gui_key("greater greater greater BackSpace");
    editor_drag(0, 5.5, 2.5, 7.5, 3.5);
    assert_columns(editor, "hit", "5555....34463.......");
    gui_key("f");
    assert_columns(editor, "hit", "0123....34463.......");

    drag_track(1, 12.9, 15.9);
    drag_track(1, 8.1, 10.1);
    drag_track(1, 18.5, 19.5);
    assert_columns(editor, "hit", "0123......463333..33");
    gui_key("ctrl+z ctrl+z");
    assert_columns(editor, "hit", "0123....34463333....");

    editor_click_frame(0, NULL);
    gui_click(gui_find("Lock “hit”"));
    gui_key("Right BackSpace");
    drag_track(1, 3.9, 5.9);
    cr_assert(gui_shows("“hit” is locked"));
    assert_columns(editor, "hit", "0123....34463333....");
    editor_click_frame(8, NULL);
    uint32_t tinted = editor_colour_of_pixel(4, 3);
    gui_click(gui_find("Hide “hit”"));
    cr_assert_neq(tinted, editor_colour_of_pixel(4, 3));
    cr_assert_eq(editor_colour_of_pixel(4, 3), editor_colour_of_pixel(6, 3));
}

static void write_sheet(const char *third)
{
    g_autofree char *text = g_strdup_printf("art: db 128,0,0,0,0,0,0,0\n db 64,0,0,0,0,0,0,0\n db %s,0,0,0,0,0,0,0\n"
                                            " db 0,0,0,0,0,0,0,0\n db 16,0,0,0,0,0,0,0\n",
                                            third);
    test_write("sheet.asm", text);
}

static void assert_top_rows(const HkSprite *sprite, const char *expected)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    g_autoptr(GString) rows = g_string_new(NULL);
    for (guint i = 0; i < views->len; i++)
        for (int x = 0; x < 4; x++)
            g_string_append_printf(rows, "%s%d", i && !x ? " " : "",
                                   hk_view_pixel(&g_array_index(views, HkFrameView, i), x, 0));
    cr_assert_str_eq(rows->str, expected, "%s has %s, not %s", sprite->name, rows->str, expected);
}

static void import_sheet(HkEditor *editor)
{
    g_autofree char *path = test_scratch_path("sheet.asm");
    gui_key("ctrl+i");
    gui_choose_file(path);
    gui_await_window(HK_TYPE_IMPORT_DIALOG);
    gui_enter(gui_find("label"), "art");
    gui_wait(gui_count_windows(HK_TYPE_IMPORT_DIALOG) == 0);
    gui_focus(editor->window);
}

static void save_as(const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    gui_key("ctrl+shift+s");
    gui_choose_file(path);
}

Test(editor_frames, a_sheet_is_split_and_recoloured_keeps_its_paths_and_is_offered_again_when_it_changes)
{
    write_sheet("32");
    test_run_ok("mkdir -p a/b");
    HkEditor *editor = editor_start(NULL);
    gui_key("ctrl+n");
    import_sheet(editor);
    cr_assert_eq(hk_editor_project(editor)->sprites->len, 1, "the blank first sprite is gone");
    save_as("game.hitkit");
    cr_assert(g_str_has_prefix(hk_editor_sprite(editor)->source, "sheet.asm"));
    save_as("a/b/game.hitkit");
    cr_assert(g_str_has_prefix(hk_editor_sprite(editor)->source, "../../sheet.asm"));

    write_sheet("48");
    gui_wait(gui_shows("“sheet.asm” has changed"));
    gui_screenshot("editor-source");
    gui_click(gui_find("import_again_button"));
    assert_top_rows(hk_editor_sprite(editor), "1000 0100 0011 0000 0001");

    editor_menu(editor, "Frame, Direction and Animation Menu", "Remove Blank Frames");
    editor_click_frame(1, NULL);
    editor_click_frame(2, "shift");
    gui_key("shift+s");
    editor_prompt(editor, "walk");
    assert_top_rows(hk_editor_sprite(editor), "1000 0001 0100 0011");
    cr_assert_eq(hk_sprite_find_pose(hk_editor_sprite(editor), "walk", HK_DIRECTION_NONE)->frames->len, 2);
    gui_key("shift+s");
    editor_prompt(editor, "\t\tcoin");
    assert_top_rows(hk_project_find_sprite(hk_editor_project(editor), "coin"), "0001");

    gui_key("shift+p");
    gui_await_window(ADW_TYPE_MESSAGE_DIALOG);
    g_autofree char *third =
        g_strdup_printf("3: NES colour $%02X", hk_editor_sprite(editor)->palette[HK_TARGET_NES][3]);
    gui_choose(gui_find("To"), third);
    gui_answer("Remap Colours", "Remap");
    assert_top_rows(hk_editor_sprite(editor), "3000 0300 0033");
}
