/* The Import dialog. */
#include "editor/gtk/import/dialog.h"
#include "tests/gui/editing.h"

TestSuite(import_dialog, .fini = gui_stop, .timeout = 600);

static void open_dialog(const char *path)
{
    gui_key("ctrl+i");
    gui_choose_file(path);
    gui_await_window(HK_TYPE_IMPORT_DIALOG);
}

static void await_closing(HkEditor *editor)
{
    gui_wait(gui_count_windows(HK_TYPE_IMPORT_DIALOG) == 0);
    gui_focus(editor->window);
}

Test(import_dialog, the_preview_follows_the_options_and_importing_is_one_step_of_undo)
{
    test_write(
        "game.hitkit",
        "{\"hitkit\": 1, \"sprites\": [{\"name\": \"own\", \"size\": [8, 8], \"poses\": [{\"frames\": [{}]}]}]}");
    test_write("<b>&.asm", " ret\nfull: db 255,255,255,255,255,255,255,255\n"
                           "bars: db 255,0,255,0,255,0,255,0, 1,1,1,1,1,1,1,1\n");
    HkEditor *editor = editor_start("game.hitkit");
    g_autofree char *path = test_scratch_path("<b>&.asm");
    gui_key("alt+3");
    open_dialog(path);
    gui_wait(gui_shows("name the patterns with “Pattern Labels”"));
    cr_assert(gui_shows("<b>&.asm"));
    cr_assert_not(gtk_widget_get_sensitive(gui_find("accept")));
    cr_assert_null(gui_lookup("slice-keys"));
    gui_screenshot("import-question");

    gui_click(gui_find("label"));
    gui_type("full");
    gui_wait(gui_shows("full: 1 frame of 8 × 8"));
    gui_settle();
    cr_assert_eq(gui_colour_at(gui_find("preview"), 40, 40), 0xFFFFFF);
    gui_type(",bars");
    gui_wait(gui_shows("3 frames of 8 × 8 in 2 poses"));
    gui_screenshot("import-listing");
    cr_assert_eq(hk_editor_project(editor)->sprites->len, 1);

    gui_enter(gui_find("label"), "bars");
    await_closing(editor);
    cr_assert_str_eq(hk_editor_sprite(editor)->name, "bars");
    cr_assert(gui_lookup("canvas"), "what was imported is on show");
    editor_assert_pixels(editor, "11111111 ........ 11111111 ........ 11111111 ........ 11111111 ........");

    open_dialog(path);
    gui_wait(gui_shows("Refreshes bars: 2 frames"));
    gui_key("Escape");
    await_closing(editor);
    gui_key("ctrl+z");
    cr_assert_eq(hk_editor_project(editor)->sprites->len, 1);
}

Test(import_dialog, a_sheet_with_a_background_starts_a_project_from_the_welcome_page)
{
    g_autofree char *sheet = test_data_path("samples/theNestruo+msx-msxlib/sprites.png");
    g_autofree char *map = test_data_path("samples/reidrac+ubox-msx-lib/map.json");
    HkEditor *editor = editor_start(NULL);
    open_dialog(sheet);
    gui_click(gui_find("frame"));
    gui_type("16x16");
    gui_wait(gui_shows("64 frames of 16 × 16") && gui_shows("#202020 surrounds the frames"));
    cr_assert_not(gui_shows("'#"), "a colour is typed without quotes");
    gui_click(gui_find("transparent"));
    gui_type("#202020");
    gui_wait(!gui_shows("surrounds the frames"));
    gui_screenshot("import-sheet");
    gui_click(gui_find("accept"));
    await_closing(editor);
    cr_assert(editor->open);
    cr_assert_eq(hk_editor_pose(editor)->frames->len, 64);

    open_dialog(map);
    gui_wait(gui_shows("1 map of 32 × 21 cells"));
    gui_choose(gui_find("target"), "msx");
    gui_wait(!gui_shows("nearest NES colours"));
    gui_screenshot("import-map");
    gui_click(gui_find("accept"));
    await_closing(editor);
    cr_assert_eq(hk_editor_map(editor)->width, 32);
    cr_assert(gui_lookup("map_canvas"), "what was imported is on show");
}

Test(import_dialog, art_that_has_no_record_of_its_import_is_copied_before_the_file_replaces_it)
{
    test_write_json("game.hitkit",
                    "{'hitkit': 1, 'sprites': [{'name': 'dot', 'size': [8, 1], 'source': 'dot.asm|dot', "
                    "'poses': [{'source': '', 'frames': [{'source_frame': 0, 'pixels': ['2.2.2.2.']}]}]}]}");
    HkEditor *editor = editor_start("game.hitkit");
    test_write("dot.asm", "dot: db 255,0,0,0,0,0,0,0\n");
    g_autofree char *path = test_scratch_path("dot.asm");
    open_dialog(path);
    gui_wait(gui_shows("there is no record of which changed"));
    gui_click(gui_find("accept"));
    await_closing(editor);
    cr_assert_eq(hk_editor_sprite(editor)->height, 8);
    test_run_ok("grep -F '2.2.2.2.' game.hitkit.1.bak && hitkit check game.hitkit.1.bak");
}
