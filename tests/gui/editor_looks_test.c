/* What must be seen: on a small screen, in a list, in the export and on the art. */
#include "editor/gtk/actions.h"
#include "editor/gtk/play/play_window.h"
#include "editor/gtk/sprites/canvas.h"
#include "tests/gui/editing.h"

TestSuite(editor_looks, .fini = gui_stop, .timeout = 900);

static HkEditor *start_demo(int width, int height)
{
    gui_start_on_screen(width, height);
    HkEditor *editor = editor_open(NULL);
    gtk_window_set_default_size(editor->window, width, height);
    gui_click(gui_find("win.demo-nes"));
    return editor;
}

static void assert_inside(GtkWidget *widget, GtkWidget *frame, const char *what)
{
    graphene_rect_t bounds;
    cr_assert(gtk_widget_compute_bounds(widget, frame, &bounds));
    graphene_rect_t whole = GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(frame), gtk_widget_get_height(frame));
    cr_assert(graphene_rect_contains_rect(&whole, &bounds), "%s is cut off", what);
}

static void assert_fits(GtkWindow *window, const char *name, int width, int height)
{
    gui_screenshot(name);
    GdkSurface *surface = gtk_native_get_surface(GTK_NATIVE(window));
    cr_assert(gdk_surface_get_width(surface) <= width && gdk_surface_get_height(surface) <= height, "%s takes %dx%d",
              name, gdk_surface_get_width(surface), gdk_surface_get_height(surface));
}

static bool shows_marked_line(void)
{
    GtkTextView *text = GTK_TEXT_VIEW(gui_find("text"));
    GtkTextBuffer *buffer = gtk_text_view_get_buffer(text);
    GtkTextIter marked;
    GdkRectangle visible, line;
    gtk_text_buffer_get_start_iter(buffer, &marked);
    if (!gtk_text_iter_forward_to_tag_toggle(&marked, NULL))
        return false;
    gtk_text_view_get_visible_rect(text, &visible);
    gtk_text_view_get_iter_location(text, &marked, &line);
    return line.y >= visible.y && line.y + line.height <= visible.y + visible.height;
}

static void look_at_every_page(HkEditor *editor, int width, int height)
{
    static const char *const themes[] = {"light", "dark"};
    for (size_t t = 0; t < G_N_ELEMENTS(themes); t++) {
        g_autofree char *action = g_strconcat("win.theme-", themes[t], NULL);
        gtk_widget_activate_action(GTK_WIDGET(editor->window), action, NULL);
        for (int i = 0; hk_pages[i]; i++) {
            hk_editor_show_page(editor, hk_pages[i]->name);
            if (g_str_equal(hk_pages[i]->name, "checks"))
                gui_wait(gui_shows("At worst"));
            if (g_str_equal(hk_pages[i]->name, "tables"))
                gui_wait(shows_marked_line());
            g_autofree char *name = g_strdup_printf("%d-%s-%s", width, themes[t], hk_pages[i]->name);
            assert_fits(editor->window, name, width, height);
        }
    }
}

static void give_the_knight_six_boxes(HkEditor *editor)
{
    static const char *const names[] = {"head", "hands", "feet", "guard", "reach"};
    gui_key("Page_Down Page_Down");
    HkEdit *edit = hk_editor_edit(editor, "Test");
    for (int i = 0; i < (int)G_N_ELEMENTS(names); i++)
        hk_edit_set_box(edit, names[i], (HkBox){2 * i, 2 * i + 1, 7, 6});
    cr_assert(hk_editor_commit(editor, edit));
    gui_settle();
}

Test(editor_looks, every_page_and_six_boxes_fit_1024_by_600)
{
    HkEditor *editor = start_demo(1024, 600);
    give_the_knight_six_boxes(editor);
    assert_inside(gui_find("reach"), gui_find("list"), "the last box's row");
    assert_inside(gui_find("add_box_button"), GTK_WIDGET(editor->window), "Add a Box");
    look_at_every_page(editor, 1024, 600);
    gui_key("F5");
    assert_fits(gui_await_window(HK_TYPE_PLAY_WINDOW), "1024-play", 1024, 600);
}

Test(editor_looks, every_page_fits_1920_by_1080)
{
    HkEditor *editor = start_demo(1920, 1080);
    give_the_knight_six_boxes(editor);
    look_at_every_page(editor, 1920, 1080);
}

Test(editor_looks, the_tables_page_goes_to_the_arrays_names_formats_in_full_and_shows_a_sheet_as_a_picture)
{
    HkEditor *editor = start_demo(1024, 600);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    gui_key("Page_Down Page_Down Page_Down alt+2");
    gui_wait(shows_marked_line());
    gui_key("alt+1 Page_Up Page_Up Page_Up alt+2");
    gui_wait(shows_marked_line());
    gui_key("alt+1 Page_Down Page_Down alt+2 alt+1");
    gui_key("alt+2");
    gui_wait(shows_marked_line());
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);

    gui_click(gui_find("Format"));
    GtkLabel *longest = GTK_LABEL(gui_find("sdas (SDCC)"));
    gui_screenshot("editor-formats");
    cr_assert_not(pango_layout_is_ellipsized(gtk_label_get_layout(longest)));
    gui_key("End Return");
    gui_focus(editor->window);
    gui_choose(gui_find("Format"), "PNG sheet");
    gui_wait(gui_lookup("picture") && gui_shows("Choose another with “Sprite”"));
    gui_screenshot("editor-sheet");
    cr_assert_not(gui_shows("--") || gui_shows("in hex"));
}

Test(editor_looks, boxes_leave_the_art_its_colours_and_a_dear_check_stands_out)
{
    HkEditor *editor = editor_start_with(
        "{'hitkit': 1, 'sprites': [{'name': 's', 'size': [4, 4], 'poses': [{'frames': [{"
        " 'pixels': ['4444', '4444', '4444', '4444'], 'boxes': {'hit': {'x': 1, 'y': 1, 'w': 3, 'h': 3},"
        " 'hurt': {'x': 0, 'y': 0, 'w': 4, 'h': 4}, 'solid': {'x': 2, 'y': 2, 'w': 2, 'h': 2}}}]}]}],"
        " 'groups': [{'name': 'a', 'slots': 60, 'sprites': ['s']}, {'name': 'b', 'slots': 60, 'sprites': ['s']}],"
        " 'checks': [{'a': 'a.hit', 'b': 'b.hit', 'max_hits': 200}]}");
    uint32_t art = hk_target(HK_TARGET_NES)->colours[hk_editor_sprite(editor)->palette[HK_TARGET_NES][4]];
    HkEdit *edit = hk_editor_edit(editor, "Test");
    hk_project_set_box_colour(edit->project, "hit", art);
    cr_assert(hk_editor_commit(editor, edit));
    cr_assert_eq(editor_colour_of_pixel(2, 2), art);
    GtkWidget *canvas = gui_find("canvas");
    HkBox box = hk_canvas_locate(HK_CANVAS(canvas), 0, (HkBox){1, 1, 3, 3});
    cr_assert_eq(gui_colour_at(canvas, box.x - 1, box.y + box.h / 4), 0x000000);
    cr_assert_eq(gui_colour_at(canvas, box.x + 2, box.y + box.h / 4), 0xFFFFFF);

    gui_key("alt+3");
    gui_wait(gui_shows("over a whole frame") && gui_shows("200 hits, 402 bytes of RAM"));
    cr_assert(gtk_widget_has_css_class(gtk_widget_get_parent(gui_find("At worst")), "error"));
    gui_screenshot("editor-dear-check");
}
