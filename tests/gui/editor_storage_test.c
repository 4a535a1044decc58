/* The rows that fit a project to a game's own data. */
#include "tests/gui/editing.h"
#include "tests/support/playing.h"

TestSuite(editor_storage, .fini = gui_stop, .timeout = 300);

#define SPRITES                                                                                                        \
    "'hitkit': 1, 'sprites': [{'name': 'bat', 'size': [8, 8], 'poses': [{'frames': ["                                  \
    "{'boxes': {'hit': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}, {'boxes': {'hit': {'x': 0, 'y': 0, 'w': 8, 'h': 8}}}]}]}]"
#define ROOM "'name': 'room', 'size': [4, 2], 'cells': ['00 00 00 02', '01 01 01 01']"

static HkEditor *start_small(const char *json)
{
    gui_start_on_screen(1024, 600);
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    test_write("a.hitkit", text);
    return editor_open("a.hitkit");
}

static void enter_all(const char *const rows[][2], size_t count)
{
    for (size_t i = 0; i < count; i++)
        gui_enter(gui_find(rows[i][0]), rows[i][1]);
}

static void assert_project(const HkEditor *editor, const char *json)
{
    g_autoptr(HkProject) expected = test_project(json);
    g_autofree char *wanted = hk_project_to_text(expected);
    g_autofree char *got = hk_project_to_text(hk_editor_project(editor));
    cr_assert_str_eq(got, wanted, "%s", got);
    GtkRequisition least;
    gtk_widget_get_preferred_size(GTK_WIDGET(editor->window), &least, NULL);
    cr_assert(least.width <= 1024 && least.height <= 600, "the page needs %dx%d", least.width, least.height);
}

Test(editor_storage, a_group_is_bound_to_records_and_shows_where_its_slots_are_read)
{
    HkEditor *editor =
        start_small("{" SPRITES ", 'groups': [{'name': 'a', 'slots': 8, 'sprites': ['bat']},"
                    "{'name': 'b', 'slots': 2, 'sprites': ['bat']}], 'checks': [{'a': 'a.hit', 'b': 'b.hit'}]}");
    gui_key("alt+3");
    gui_choose(gui_find("Fractions of a pixel"), "12.4");
    static const char *const rows[][2] = {
        {"X", "$E010+12*slot"},
        {"Y", "$E010+2+12*slot"},
        {"X, high byte", "$E010+1+12*slot"},
        {"Y, high byte", "$E010+3+12*slot"},
        {"Live", "$E010+5+12*slot"},
        {"Facing", "$E010+6+12*slot"},
        {"Frame", "$E010+TYPE+12*slot"},
        {"Frame mask", "$3f"},
        {"Live mask", "1"},
        {"Facing mask", "$40"},
        {"New values", "10-13 bat:0-1"},
        {"New values", "20 bat"},
        {"Values 10-13", "10-11 bat:1"},
        {"Bytes to spare", "9"},
        {"Game’s scratch", "temp"},
        {"Scratch bytes", "6"},
    };
    enter_all(rows, G_N_ELEMENTS(rows));
    gui_enter(gui_find("New values"), "zz bat");
    cr_assert(gui_shows("must be two hex digits"));
    gui_click(gui_find("Take a record in IX"));
    cr_assert(gui_shows("Slot 0 at $E012, slot 1 at $E01E, slot 7 at $E066"));
    cr_assert(gui_shows("Slot 0 at $E010+TYPE, slot 1 at $E01C+TYPE"));
    gui_screenshot("editor-bindings");
    assert_project(editor, "{" SPRITES
                           ", 'groups': [{'name': 'a', 'slots': 8, 'sprites': ['bat'], 'world': true, 'fraction': 4,"
                           "'bind': {'x': '$E010+12*slot', 'y': '$E010+2+12*slot', 'x_hi': '$E010+1+12*slot',"
                           "'y_hi': '$E010+3+12*slot', 'live': '$E010+5+12*slot', 'facing': '$E010+6+12*slot',"
                           "'frame': '$E010+TYPE+12*slot', 'frame_mask': 63, 'live_mask': 1, 'facing_mask': 64,"
                           "'by_address': true}, 'values': {'10-11': 'bat:1', '20': 'bat'}},"
                           "{'name': 'b', 'slots': 2, 'sprites': ['bat'], 'world': true, 'fraction': 4}],"
                           "'checks': [{'a': 'a.hit', 'b': 'b.hit'}],"
                           "'export': {'nes': {'zero_page_bytes': 9, 'scratch': 'temp', 'scratch_bytes': 6}}}");
}

Test(editor_storage, a_group_steps_among_actors_and_a_check_wraps_and_reports)
{
    HkEditor *editor =
        start_small("{" SPRITES ", 'groups': [{'name': 'a', 'slots': 1, 'sprites': ['bat'], 'draw': true},"
                    "{'name': 'b', 'slots': 2, 'sprites': ['bat']}], 'maps': [{" ROOM ", 'cell': 8}]}");
    gui_key("alt+3");
    gui_choose(gui_find("Fractions of a pixel"), "A byte more");
    gui_click(gui_find("Step “hit”"));
    gui_enter(gui_find("Ease round corners"), "3");
    gui_click(gui_find("Find a cell"));
    gui_choose(gui_find("Add an actor"), "b.hit");
    gui_choose(gui_find("b.hit"), "One-way platform");
    gui_wait(gui_shows("a_draw") && gui_shows("a_hit_step"));
    gui_screenshot("editor-movement");
    gui_enter(gui_find("Y speed, fraction"), "fall-1");
    cr_assert(gui_shows("Slot 0 at fall-1"));

    gui_key("ctrl+k");
    gui_click(gui_find("Wrap down"));
    static const char *const rows[][2] = {{"Its entry", "collide"},
                                          {"Its number of hits", "hits"},
                                          {"Its two lists of slots", "first, second"},
                                          {"Its flag for full lists", "full"}};
    enter_all(rows, G_N_ELEMENTS(rows));
    assert_project(editor,
                   "{" SPRITES ", 'groups': [{'name': 'a', 'slots': 1, 'sprites': ['bat'], 'draw': true, 'fraction': 8,"
                   "'step_boxes': ['hit'], 'ease': 3, 'platforms': ['b.hit'], 'bind': {'vy_sub': 'fall-1'},"
                   "'map_use': ['flags', 'move', 'fits', 'contacts', 'find', 'climb']},"
                   "{'name': 'b', 'slots': 2, 'sprites': ['bat']}], 'maps': [{" ROOM ", 'cell': 8}],"
                   "'checks': [{'a': 'a.hit', 'b': 'b.hit', 'wrap': ['y'],"
                   "'report': {'routine': 'collide', 'hits': 'hits', 'a': 'first', 'b': 'second', 'full': 'full'}}]}");
}

Test(editor_storage, a_map_is_bound_by_columns_and_its_slope_follows_its_cell_size)
{
    HkEditor *editor =
        start_small("{" SPRITES ", 'maps': [{" ROOM ", 'cell': 16, 'tiles': {'02': ['solid']}, 'source': 'a.tmx',"
                    "'shapes': {'02': {'floor': [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}}}]}");
    gui_key("alt+4");
    gui_choose(gui_find("Cell size"), "8 × 8");
    static const char *const rows[][2] = {{"Origin Y", "24"},       {"Routine", "tile_at"}, {"Flag table", "kinds"},
                                          {"Mask of solid", "$80"}, {"File", "b.tmx"},      {"Cells", "level.room"}};
    enter_all(rows, G_N_ELEMENTS(rows));
    gui_choose(gui_find("Order"), "By columns");
    gui_enter(gui_find("Bytes across"), "16");
    cr_assert(gui_shows("Cell 3, 1 is at level.room+49"));
    gui_screenshot("editor-map-bindings");
    assert_project(editor,
                   "{" SPRITES ", 'maps': [{" ROOM ", 'cell': 8, 'tiles': {'02': ['solid']}, 'source': 'b.tmx',"
                   "'shapes': {'02': {'floor': [1, 2, 3, 4, 5, 6, 7, 8]}}, 'origin': [0, 24], 'masks': {'solid': 128},"
                   "'bind': {'cells': 'level.room', 'across': 16, 'down': 1, 'flags': 'kinds'}}]}");
}
