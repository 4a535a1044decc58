/* What each page does with the mouse and the keys. */
#include "editor/gtk/actions.h"
#include "editor/gtk/sprites/canvas.h"
#include "tests/gui/editing.h"

TestSuite(editor_pages, .fini = gui_stop, .timeout = 900);

#define SMALL_SPRITE                                                                                                   \
    "{'name': 's', 'size': [4, 4], 'poses': [{'frames': [{'pixels': ['12..', '3...', '....', '....']}]}]}"

Test(editor_pages, pixels_are_selected_moved_pasted_animated_and_shown_in_each_chips_colours)
{
    HkEditor *editor = editor_start_with("{'hitkit': 1, 'sprites': [" SMALL_SPRITE "]}");
    gui_key("s");
    editor_drag(0, 0.5, 0.5, 1.5, 1.5);
    editor_drag(0, 0.5, 0.5, 2.5, 0.5);
    gui_key("Down t");
    editor_assert_pixels(editor, ".... ..31 ...2 ....");
    gui_key("ctrl+c Escape n ctrl+v");
    gui_wait(editor->selection);
    gui_key("Escape h alt+Up");
    editor_assert_pixels(editor, "..2. .... .... ..13");

    gui_key("p");
    editor_point(0, 0.5, 1.5);
    gui_press(1);
    editor_point(0, 3.5, 1.5);
    editor_assert_pixels(editor, "..2. 1111 .... ..13");
    gui_key("Escape");
    gui_release(1);
    editor_point(0, 2.5, 3.5);
    gui_press(3);
    gui_release(3);
    editor_assert_pixels(editor, "..2. .... .... ...3");

    gui_key("i");
    editor_drag(0, 3.5, 3.5, 3.5, 3.5);
    editor_menu(editor, "change_button", "NES colour $2A");
    cr_assert_eq(editor_colour_of_pixel(3, 3), hk_target(HK_TARGET_NES)->colours[0x2A]);
    gui_click(gui_find("win.preview-msx"));
    cr_assert_eq(editor_colour_of_pixel(3, 3), hk_target(HK_TARGET_MSX)->colours[3]);

    /* Only the first frame has a pixel at (3, 1). (0, 2) is the same square of the checker. */
    uint32_t blank = editor_colour_of_pixel(0, 2);
    cr_assert_eq(editor_colour_of_pixel(3, 1), blank);
    editor_menu(editor, "change_button", "MSX colour $00, which is transparent");
    cr_assert_eq(editor_colour_of_pixel(3, 3), blank);
    gui_key("ctrl+z k");
    cr_assert_neq(editor_colour_of_pixel(3, 1), blank);
    gui_enter(gui_find("duration"), "$10");
    cr_assert_eq(hk_editor_view(editor).frame->duration, 16);
    gui_click(gui_find("play_button"));
    gui_wait(editor_colour_of_pixel(3, 1) == hk_target(HK_TARGET_MSX)->colours[1]);
    gui_wait(editor_colour_of_pixel(3, 1) == blank);
}

Test(editor_pages, boxes_are_fitted_nudged_typed_and_copied_and_the_hardware_is_counted)
{
    HkEditor *editor =
        editor_start_with("{'hitkit': 1, 'sprites': [{'name': 's', 'size': [6, 4], 'poses': [{'frames': ["
                          "{'pixels': ['.12345', '.1...1', '.1...1', '.11111']}, {}]}]}]}");
    /* Five colours on one line are five of the MSX's sprites, and two of the NES's. */
    gui_wait(gui_shows("5 of 4") && gui_shows("2 of 8") && gui_shows("The MSX will drop"));
    gui_enter(gui_find("inset"), "1");
    editor_menu(editor, "add_box_button", "hurt");
    editor_assert_box(editor, "hurt", (HkBox){2, 1, 3, 2});
    uint32_t plain = editor_colour_of_pixel(0, 1);
    cr_assert_neq(editor_colour_of_pixel(2, 1), plain, "a covered pixel is tinted");

    gui_enter(gui_find("Any: right"), "1");
    cr_assert(gui_shows("would cover no pixels"));
    gui_enter(gui_find("box_x"), "-200");
    cr_assert(gui_shows("must be at least -128"));
    gui_enter(gui_find("box_w"), "wide");
    cr_assert(gui_shows("“wide” is not a whole number"));
    cr_assert_str_eq(gtk_editable_get_text(GTK_EDITABLE(gui_find("box_w"))), "3");
    gui_key("Down");
    editor_assert_box(editor, "hurt", (HkBox){2, 1, 2, 2});

    /* After Enter, or a click on a tool, the keys are the canvas's again. */
    gui_key("Return e");
    cr_assert_eq(editor->tool, HK_TOOL_ERASER);
    gui_click(gui_find("box_w"));
    gui_click(gui_find("win.tool-pencil"));
    gui_key("b");
    cr_assert_eq(editor->tool, HK_TOOL_BOX);

    editor_drag(0, 3, 2, 4, 2);
    gui_key("ctrl+Up shift+Right");
    editor_assert_box(editor, "hurt", (HkBox){3, 0, 3, 3});
    gui_key("period");
    cr_assert(gui_shows("not in this frame"));
    gui_key("comma c period o");
    editor_drag(0, 3, 3, 3, 3);
    editor_assert_box(editor, "hurt", (HkBox){0, -3, 3, 3});
}

Test(editor_pages, a_second_box_is_dragged_by_its_corner_and_leaves_the_first_alone)
{
    HkEditor *editor =
        editor_start_with("{'hitkit': 1, 'sprites': [{'name': 's', 'size': [8, 8], 'poses': [{'frames': [{"
                          "'boxes': {'hit': {'x': 0, 'y': 0, 'w': 2, 'h': 2},"
                          " 'hurt': {'x': 3, 'y': 3, 'w': 3, 'h': 3}}}]}]}]}");
    gui_click(gui_find("hurt"));
    editor_drag(0, 6, 6, 8, 7);
    editor_assert_box(editor, "hurt", (HkBox){3, 3, 5, 4});
    editor_drag(0, 3, 3, 1, 2);
    editor_assert_box(editor, "hurt", (HkBox){1, 2, 7, 5});
    editor_assert_box(editor, "hit", (HkBox){0, 0, 2, 2});
    gui_key("ctrl+z");
    editor_assert_box(editor, "hurt", (HkBox){3, 3, 5, 4});
}

static char *exported_text(void)
{
    char *text = NULL;
    g_object_get(gtk_text_view_get_buffer(GTK_TEXT_VIEW(gui_find("text"))), "text", &text, NULL);
    return text;
}

static bool text_is(const char *expected)
{
    g_autofree char *text = exported_text();
    return g_str_equal(text, expected);
}

static void clipboard_read(GObject *clipboard, GAsyncResult *result, void *text)
{
    *(char **)text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
}

Test(editor_pages, the_export_page_puts_a_map_in_a_segment)
{
    editor_start_with("{'hitkit': 1, 'sprites': [" SMALL_SPRITE
                      "], 'maps': [{'name': 'cave', 'cell': 8, 'size': [1, 1], 'cells': ['00']}]}");
    gui_key("alt+2");
    gui_enter(gui_find("Segments"), "map:cave=BANK3");
    gui_choose(gui_find("Bank size"), "8 KB");
    gui_key("ctrl+s");
    g_autoptr(TestRun) command = test_run("grep -q '\"bank_size\": 8' a.hitkit && hitkit export a.hitkit --saved");
    test_assert_contains(command->out, ".segment \"BANK3\"");
    gui_wait(text_is(command->out));
    gui_screenshot("editor-banks");
}

Test(editor_pages, a_check_is_made_and_costed_and_the_text_shown_is_the_commands)
{
    HkEditor *editor = editor_start_with("{'hitkit': 1, 'sprites': [" SMALL_SPRITE "]}");
    gui_key("f alt+3");
    gui_click(gui_find("New Group"));
    gui_enter(gui_find("Name"), "shots");
    gui_enter(gui_find("Number of slots"), "65");
    cr_assert(gui_shows("must be from 1 to 64"));
    gui_enter(gui_find("Number of slots"), "5");
    gui_click(gui_find("win.add-check"));
    cr_assert(gui_shows("hit against hit, 10 pairs"));
    gui_wait(gui_shows("% of a frame") && gui_shows(" cycles") && gui_shows(" T-states"));
    gui_click(gui_find("Swept"));
    cr_assert_eq(((HkCheck *)hk_editor_project(editor)->checks->pdata[0])->use, HK_USE_DEFAULT | HK_USE_SWEPT);
    gui_screenshot("editor-check");

    gui_key("alt+2");
    gui_choose(gui_find("Format"), "Pasmo");
    gui_enter(gui_find("Prefix"), "my_");
    gui_key("ctrl+s");
    g_autoptr(TestRun) command = test_run("hitkit export a.hitkit --format pasmo");
    test_assert_contains(command->out, "my_shots_vs_shots_swept");
    gui_wait(text_is(command->out));
    gui_click(gui_find("win.copy-export"));
    g_autofree char *copied = NULL;
    gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(editor->window)), NULL, clipboard_read, &copied);
    gui_wait(copied);
    cr_assert_str_eq(copied, command->out);

    test_write("game.asm", "; my own code\n");
    gui_enter(gui_find("Write to"), "game.asm");
    gui_key("ctrl+e");
    gui_answer("game.asm”, which may not be", "Cancel");
    test_run_ok(
        "grep -q 'my own code' game.asm && hitkit export a.hitkit --format pasmo --edges size --force -o game.asm");
    gui_key("ctrl+e");
    g_autofree char *written = test_read("game.asm", NULL);
    cr_assert_str_eq(written, command->out);
    test_write("game.asm", "; my own code again\n");
    gui_key("ctrl+e");
    gui_answer("game.asm”, which may not be", "Cancel");

    gui_key("alt+1 BackSpace");
    cr_assert(gui_shows("A check that depended on it was removed"));
    gui_key("ctrl+z ctrl+z");
    cr_assert(gui_lookup("Prefix"), "undo goes back to the page of the edit");
}

Test(editor_pages, a_check_with_only_the_direct_pair_routine_is_costed_by_the_call)
{
    HkEditor *editor = editor_start_with("{'hitkit': 1, 'sprites': [" SMALL_SPRITE "]}");
    gui_key("f alt+3");
    gui_click(gui_find("New Group"));
    gui_click(gui_find("win.add-check"));
    const char *const switches[] = {"One pair, direct", "Whole frame", "One against many", "One pair",
                                    "One pair, direct"};
    for (size_t i = 0; i < G_N_ELEMENTS(switches); i++)
        gui_click(gui_find(switches[i]));
    cr_assert(gui_shows("needs at least one routine"));
    cr_assert_eq(((HkCheck *)hk_editor_project(editor)->checks->pdata[0])->use, HK_USE_TEST);
    gui_wait(gui_shows("% a call") && gui_shows("depends on the game’s calls"));
    cr_assert_not(gui_shows("% of a frame"));
}

static void assert_named(GtkWidget *widget)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_WINDOW_CONTROLS(widget))
        return;
    bool icon_only = GTK_IS_BUTTON(widget) && gtk_button_get_icon_name(GTK_BUTTON(widget));
    bool menu = GTK_IS_MENU_BUTTON(widget);
    if (icon_only || menu || GTK_IS_ENTRY(widget) || GTK_IS_DROP_DOWN(widget) || GTK_IS_SWITCH(widget)) {
        cr_assert(gtk_test_accessible_has_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL),
                  "%s has no accessible name", gtk_widget_get_name(widget));
        cr_assert(gtk_widget_get_tooltip_text(widget) || !(icon_only || menu), "%s has no tooltip",
                  gtk_widget_get_name(widget));
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        assert_named(child);
}

static void add_menu_actions(GMenuModel *menu, GHashTable *actions)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        char *action = NULL;
        if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
            g_hash_table_add(actions, action);
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        for (GMenuModel *inner; g_menu_link_iter_get_next(links, NULL, &inner); g_object_unref(inner))
            add_menu_actions(inner, actions);
    }
}

static void find_menu_actions(GtkWidget *widget, GHashTable *actions)
{
    if (GTK_IS_MENU_BUTTON(widget) && gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget)))
        add_menu_actions(gtk_menu_button_get_menu_model(GTK_MENU_BUTTON(widget)), actions);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child; child = gtk_widget_get_next_sibling(child))
        find_menu_actions(child, actions);
}

/* Takes the sets' actions out of `in_menus`. */
static void assert_reachable(const HkActionSet *const *sets, GHashTable *in_menus)
{
    for (; sets && *sets; sets++)
        for (const HkAction *row = (*sets)->actions; row->title; row++) {
            g_autofree char *name = g_strconcat("win.", row->name, NULL);
            cr_assert(g_hash_table_remove(in_menus, name) || row->key, "%s has no key and is in no menu", name);
        }
}

#define MARKUP "<b>&amp;_x</i> and a name that goes on and on, far wider than any side bar could be, and further still"

Test(editor_pages, every_page_fits_1024_by_600_names_its_controls_and_shows_names_as_text)
{
    HkEditor *editor = editor_start_with("{'hitkit': 1, 'sprites': [{'name': '" MARKUP
                                         "', 'size': [8, 8], 'poses': [{'animation': '" MARKUP "', 'frames':"
                                         " [{'boxes': {'" MARKUP "': {'x': 0, 'y': 0, 'w': 2, 'h': 2}}}]}]}],"
                                         " 'groups': [{'name': '" MARKUP "', 'slots': 2, 'sprites': ['" MARKUP "']}]}");
    HkEdit *edit = hk_editor_edit(editor, "Test");
    hk_edit_add_check(edit);
    hk_edit_add_map(edit, MARKUP, 8, 4, 4);
    hk_set_text(&hk_cursor_map(edit->project, edit->cursor)->flag_names[2], MARKUP);
    edit->cursor.on_check = false;
    cr_assert(hk_editor_commit(editor, edit));

    g_autoptr(GHashTable) in_menus = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    find_menu_actions(GTK_WIDGET(editor->window), in_menus);
    for (int i = 0; hk_pages[i]; i++) {
        g_autofree char *key = g_strdup_printf("alt+%d", i + 1);
        gui_key(key);
        gui_wait(gui_shows(MARKUP));
        gui_screenshot(hk_pages[i]->name);
        GtkRequisition least;
        gtk_widget_get_preferred_size(GTK_WIDGET(editor->window), &least, NULL);
        cr_assert(least.width <= 1024 && least.height <= 600, "%s needs %dx%d", hk_pages[i]->name, least.width,
                  least.height);
        assert_named(GTK_WIDGET(editor->window));
        assert_reachable(hk_pages[i]->sets, in_menus);
    }
    assert_reachable(hk_window_action_sets, in_menus);
    cr_assert_eq(g_hash_table_size(in_menus), 0, "a menu names an action that there is not");

    gui_key("F1");
    gui_await_window(GTK_TYPE_SHORTCUTS_WINDOW);
    cr_assert(gui_shows("Run on NES") && !gui_shows("Zoom to Fit"), "the first page has the first groups");
}

Test(editor_pages, the_welcome_page_opens_both_demos)
{
    HkEditor *editor = editor_start(NULL);
    gui_click(gui_find("win.demo-nes"));

    editor_assert_row("right", "5 5 7 7");
    gui_key("Page_Down Page_Down m");
    cr_assert(gui_shows("The art of another direction was replaced"));
    gui_key("ctrl+z ctrl+w");
    gui_click(gui_find("win.demo-msx"));
    cr_assert_str_eq(gtk_window_get_title(editor->window), "rocket.hitkit – hitkit");
    gui_key("ctrl+comma");
    gui_await_window(ADW_TYPE_MESSAGE_DIALOG);
    gui_click(gui_find("Use the Playground"));
    gui_choose(gui_find("Player"), "asteroid");
    gui_answer("Playground", "Close");
    cr_assert_null(hk_editor_project(editor)->play.demo);
    cr_assert_str_eq(hk_editor_project(editor)->play.player, "asteroid");
}
