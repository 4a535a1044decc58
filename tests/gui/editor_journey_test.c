/* From an empty project to a hit on both machines, by mouse and keys alone. */
#include "editor/gtk/play/play_window.h"
#include "tests/gui/editing.h"
#include "tests/install/page.h"

TestSuite(editor_journey, .fini = gui_stop, .timeout = 900);

enum { UP, DOWN, RIGHT, LEFT };

static const char arrow[] = "...1.... ..111... .11111.. ...2.... ...2.... ...2.... ...2.... ...2....";

static void draw_the_arrow(HkEditor *editor)
{
    gui_click(gui_find("New Project"));
    gui_key("F2");
    editor_prompt(editor, "arrow");
    gui_key("ctrl+r");
    editor_prompt(editor, "8\t8");
    editor_drag(UP, 3.5, 0.5, 1.5, 2.5);
    editor_drag(UP, 3.5, 0.5, 5.5, 2.5);
    gui_click(gui_find("win.tool-line"));
    editor_drag(UP, 1.5, 2.5, 5.5, 2.5);
    gui_key("g");
    editor_drag(UP, 3.5, 1.5, 3.5, 1.5);
    gui_key("bracketright l");
    editor_drag(UP, 3.5, 3.5, 3.5, 7.5);
    editor_assert_pixels(editor, arrow);
}

static void assert_the_arrows_table(void)
{
    editor_assert_row("top", "0 0 1 1");
    editor_assert_row("bottom", "8 8 6 6");
    editor_assert_row("left", "1 1 0 0");
    editor_assert_row("right", "6 6 8 8");
}

static void box_it_and_mirror_it(HkEditor *editor)
{
    gui_key("b");
    editor_drag(UP, 1.5, 0.5, 3.5, 7.5);
    editor_drag(UP, 4, 4, 6, 4);
    gui_click(gui_find("win.make-four"));
    editor_assert_row("right", "5 5 7 7");
    gui_choose(gui_find("edges"), "Exclusive edges");
    assert_the_arrows_table();
    cr_assert(((HkPose *)hk_editor_sprite(editor)->poses->pdata[LEFT])->mirrored);
}

static void drag_an_edge_and_undo(void)
{
    editor_point(LEFT, 0, 3.5);
    gui_press(1);
    editor_point(LEFT, 1, 3.5);
    editor_assert_row("left", "1 1 0 1");
    editor_point(LEFT, 3, 3.5);
    gui_release(1);
    editor_assert_row("left", "1 1 0 3");
    editor_assert_row("right", "6 6 5 8");
    gui_key("ctrl+z");
    assert_the_arrows_table();
}

static void save_and_reopen(HkEditor *editor)
{
    g_autofree char *path = test_scratch_path("arrow");
    gui_key("ctrl+s");
    gui_choose_file(path);
    cr_assert_str_eq(gtk_window_get_title(editor->window), "arrow.hitkit – hitkit");
    gui_key("ctrl+w");
    cr_assert_not(editor->open);
    gui_click(gui_find("arrow.hitkit"));
    assert_the_arrows_table();
    editor_assert_pixels(editor, arrow);
}

static void assert_exported(const uint8_t expected[16])
{
    size_t size = 0;
    g_autofree char *bytes = test_read("arrow.bin", &size);
    cr_assert_eq(size, 16);
    cr_assert_arr_eq(bytes, expected, 16);
}

static void export_it(void)
{
    g_autofree char *path = test_scratch_path("arrow.bin");
    gui_click(gui_find("Tables"));
    gui_choose(gui_find("Format"), "Binary");
    gui_key("ctrl+e");
    gui_choose_file(path);
    assert_exported((uint8_t[]){0, 0, 1, 1, 8, 8, 6, 6, 1, 1, 0, 0, 6, 6, 8, 8});
    gui_enter(gui_find("Up: top"), "2");
    gui_key("ctrl+e");
    assert_exported((uint8_t[]){2, 0, 1, 1, 8, 6, 6, 6, 1, 1, 0, 0, 6, 6, 8, 8});
    gui_key("ctrl+z alt+1");
}

/* The height of the player's box in the running game, or 0. */
static int box_height(HkPlayer *player)
{
    const HkScene *scene = hk_session_shown_scene(hk_player_session(player));
    if (!scene || scene->boxes->len == 0)
        return 0;
    HkRect rect = g_array_index(scene->boxes, HkLiveBox, 0).rect;
    return rect.bottom - rect.top + 1;
}

static void see_a_hit(HkEditor *editor, const char *button, const char *title)
{
    gui_click(gui_find(button));
    GtkWindow *game = gui_await_window(HK_TYPE_PLAY_WINDOW);
    HkPlayer *player = hk_play_window_player(HK_PLAY_WINDOW(game));
    gui_wait(box_height(player) == 5);
    cr_assert(gui_shows(title));
    cr_assert_eq(hk_playback_contacts(hk_player_playback(player))->len, 0);
    gui_key_down("Right");
    gui_wait(hk_playback_contacts(hk_player_playback(player))->len > 0);
    gui_key_up("Right");
    cr_assert_eq(g_array_index(hk_playback_contacts(hk_player_playback(player)), HkContact, 0).kind, HK_CONTACT_HIT);
    gui_wait(gui_shows("player[0] hit others[0]"));

    long frame = hk_player_session(player)->frame;
    gui_focus(editor->window);
    gui_key("3 shift+Down");
    gui_wait(box_height(player) == 6);
    cr_assert_gt(hk_player_session(player)->frame, frame, "the game started again");
    gui_key("ctrl+z");
    gui_focus(game);
    gui_key("ctrl+w");
    gui_wait(gui_count_windows(HK_TYPE_PLAY_WINDOW) == 0);
    gui_focus(editor->window);
}

Test(editor_journey, draw_box_mirror_undo_save_reopen_export_and_hit_on_both_targets)
{
    HkEditor *editor = editor_start(NULL);
    draw_the_arrow(editor);
    box_it_and_mirror_it(editor);
    drag_an_edge_and_undo();
    save_and_reopen(editor);
    export_it();
    see_a_hit(editor, "win.run-nes", "NES, 60 Hz");
    see_a_hit(editor, "win.run-msx", "MSX");
}

Test(editor_journey, the_manuals_first_steps_give_its_table)
{
    HkEditor *editor = editor_start(NULL);
    gui_click(gui_find("New Project"));
    gui_key("shift+r");
    editor_drag(UP, 6.5, 1.5, 9.5, 10.5);
    gui_key("f shift+m F5");
    HkPlayer *player = hk_play_window_player(HK_PLAY_WINDOW(gui_await_window(HK_TYPE_PLAY_WINDOW)));
    gui_wait(box_height(player) > 0);
    gui_key_down("Right");
    gui_wait(hk_playback_contacts(hk_player_playback(player))->len > 0);
    gui_key_up("Right");
    gui_focus(editor->window);
    g_autofree char *path = test_scratch_path("boxes.s");
    gui_key("ctrl+e");
    gui_choose_file(path);
    page_assert_quotes("editor.md", "asm", "boxes.s");
}
