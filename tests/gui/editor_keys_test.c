/* The keys work after whatever was clicked, and do what the mouse does. */
#include "tests/gui/editing.h"

TestSuite(editor_keys, .fini = gui_stop, .timeout = 900);

#define PROJECT                                                                                                        \
    "{'hitkit': 1, 'sprites': [{'name': 'first', 'size': [4, 4], 'poses': [{'frames': ["                               \
    " {'pixels': ['12..', '3...', '....', '....'],"                                                                    \
    "  'boxes': {'hit': {'x': 0, 'y': 0, 'w': 2, 'h': 2}, 'guard': {'x': 1, 'y': 1, 'w': 1, 'h': 3}}},"                \
    " {'pixels': ['....', '....', '...1', '..11']}]}]},"                                                               \
    " {'name': 'bare', 'size': [4, 4], 'poses': [{'frames': [{}]}]}]}"

/* No test's hand gives the focus back here. */
static void choose_in_submenu(const char *menu, const char *submenu, const char *item)
{
    GtkMenuButton *button = GTK_MENU_BUTTON(gui_find(menu));
    gui_click(GTK_WIDGET(button));
    gui_click(gui_find(submenu));
    gui_click(gui_find(item));
    gui_wait(!gtk_widget_get_mapped(GTK_WIDGET(gtk_menu_button_get_popover(button))));
    gui_settle();
}

Test(editor_keys, the_arrows_move_the_box_after_a_submenu_a_row_a_list_or_a_button)
{
    HkEditor *editor = editor_start_with(PROJECT);
    choose_in_submenu("main_menu_button", "Theme", "Dark");
    gui_key("Right ctrl+s");
    editor_assert_box(editor, "hit", (HkBox){1, 0, 2, 2});
    cr_assert_not(hk_document_is_modified(editor->document));
    choose_in_submenu("Frame, Direction and Animation Menu", "The Art Faces", "Up");
    gui_key("Right ctrl+s");
    editor_assert_box(editor, "hit", (HkBox){2, 0, 2, 2});
    cr_assert_not(hk_document_is_modified(editor->document));

    gui_key("p");
    gui_click(gui_find("hit"));
    gui_key("Down");
    editor_assert_box(editor, "hit", (HkBox){2, 1, 2, 2});
    gui_click(gui_find("guard"));
    gui_key("Up");
    editor_assert_box(editor, "guard", (HkBox){1, 0, 1, 3});
    gui_choose(gui_find("edges"), "Exclusive edges");
    gui_key("Left");
    editor_assert_box(editor, "guard", (HkBox){0, 0, 1, 3});

    /* A sprite with no boxes does not take the name of the last one. */
    gui_click(gui_find("bare"));
    gui_key("f Right");
    editor_assert_box(editor, "hit", (HkBox){1, 0, 4, 4});
    gui_click(gui_find("first"));
    gui_key("Left");
    editor_assert_box(editor, "hit", (HkBox){1, 1, 2, 2});
    editor_menu(editor, "add_box_button", "hurt");
    gui_key("Down");
    editor_assert_box(editor, "hurt", (HkBox){0, 1, 2, 2});

    /* On a page with no canvas the window's own keys still work. */
    gui_key("alt+3");
    choose_in_submenu("main_menu_button", "Theme", "Light");
    gui_key("ctrl+s");
    cr_assert_not(hk_document_is_modified(editor->document));
}

static bool has_box(const HkEditor *editor, const char *name)
{
    return hk_frame_find_box(hk_editor_view(editor).frame, name);
}

Test(editor_keys, a_chosen_box_is_what_is_copied_and_keys_paint_pixels)
{
    HkEditor *editor = editor_start_with(PROJECT);
    gui_key("ctrl+c period ctrl+v");
    gui_wait(has_box(editor, "hit"));
    editor_assert_box(editor, "hit", (HkBox){0, 0, 2, 2});
    editor_assert_pixels(editor, ".... .... ...1 ..11");
    gui_key("ctrl+x");
    cr_assert_not(has_box(editor, "hit"));
    editor_assert_pixels(editor, ".... .... ...1 ..11");

    /* The message after C lies over nothing that it keeps from being clicked. */
    gui_key("comma c");
    while (!gui_lookup("message"))
        gui_key("c");
    GtkWidget *message = gui_find("message"), *window = GTK_WIDGET(editor->window);
    graphene_rect_t said, strip;
    cr_assert(gtk_widget_compute_bounds(message, window, &said) &&
              gtk_widget_compute_bounds(gui_find("strip"), window, &strip));
    cr_assert_not(graphene_rect_intersection(&said, &strip, NULL));
    editor_click_frame(1, NULL);
    cr_assert_eq(hk_editor_cursor(editor).frame, 1);

    gui_key("p bracketright Right Return Down Down Right Right shift+Return Up l");
    gui_key_down("Return");
    gui_key("Left Left Left");
    gui_key_up("Return");
    editor_assert_pixels(editor, ".2.. 2222 .... ..11");
    gui_key("ctrl+z");
    editor_assert_pixels(editor, ".2.. .... .... ..11");
}
