/* The Maps page. */
#include "editor/gtk/maps/map_canvas.h"
#include "editor/gtk/maps/shape_view.h"
#include "editor/gtk/maps/tile_picker.h"
#include "editor/gtk/play/play_window.h"
#include "editor/gtk/widgets/paint.h"
#include "tests/gui/editing.h"
#include "tests/support/playing.h"

TestSuite(editor_maps, .fini = gui_stop, .timeout = 900);

static void point_at_cell(int x, int y)
{
    GtkWidget *canvas = gui_find("map_canvas");
    HkBox cell = hk_map_canvas_locate(HK_MAP_CANVAS(canvas), (HkBox){x, y, 1, 1});
    gui_point(canvas, cell.x + cell.w / 2.0, cell.y + cell.h / 2.0);
}

static void drag_cells(int from_x, int from_y, int to_x, int to_y)
{
    point_at_cell(from_x, from_y);
    gui_press(1);
    point_at_cell(to_x, to_y);
    gui_release(1);
}

Test(editor_maps, a_map_is_painted_flagged_and_handed_to_the_playground)
{
    HkEditor *editor =
        editor_start_with("{'hitkit': 1, 'sprites': [{'name': 's', 'size': [4, 4], 'poses': [{'frames': [{}]}]}]}");
    gui_key("alt+4 ctrl+m");
    editor_prompt(editor, "cave\t\t5\t4");
    gui_key("r");
    drag_cells(0, 0, 4, 3);
    gui_key("p bracketright bracketright");
    drag_cells(1, 2, 2, 2);
    gui_enter(gui_find("Bit 2"), "water");
    gui_click(gui_find("water"));
    g_autoptr(HkRaster) cells = hk_map_raster(hk_editor_map(editor));
    g_autofree char *text = hk_raster_to_text(cells);
    cr_assert_str_eq(text, "11111\n1...1\n133.1\n11111\n");
    cr_assert_eq(hk_editor_map(editor)->tile_flags[3], 1 << 2);
    gui_screenshot("editor-map");
    gui_click(gui_find("win.walk-msx"));
    cr_assert_str_eq(hk_editor_project(editor)->play.map, "cave");
    gui_wait(gui_count_windows(ADW_TYPE_APPLICATION_WINDOW) == 2);
    gui_focus(editor->window);
    gui_key("ctrl+s ctrl+w");
    gui_wait(gui_count_windows(ADW_TYPE_APPLICATION_WINDOW) == 1);
}

static const HkSession *session_of(GtkWindow *game)
{
    return hk_player_session(hk_play_window_player(HK_PLAY_WINDOW(game)));
}

Test(editor_maps, painted_ground_is_stood_on_at_once_and_the_mode_can_be_chosen)
{
    HkEditor *editor =
        editor_start_with("{'hitkit': 1, 'sprites': [{'name': 's', 'size': [16, 16], 'poses': [{'frames': [{}]}]}]}");
    gui_key("alt+4 ctrl+m");
    editor_prompt(editor, "hills\t\t24\t12");
    gui_key("l");
    drag_cells(0, 11, 23, 11);
    drag_cells(20, 10, 20, 8);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++) {
        gui_focus(editor->window);
        gui_click(gui_find(target == HK_TARGET_NES ? "win.walk-nes" : "win.walk-msx"));
        GtkWindow *game = gui_await_window(HK_TYPE_PLAY_WINDOW);
        cr_assert(gui_shows("Climb a ladder"));
        gui_wait(test_peek(session_of(game), "slot_y") == 10 * 16);
        gui_key_down("Right");
        gui_wait(test_peek(session_of(game), "slot_x_hi") == 1 &&
                 test_peek(session_of(game), "slot_x") == 19 * 16 - 256);
        gui_key_up("Right");
        gui_screenshot(target == HK_TARGET_NES ? "platform-nes" : "platform-msx");
        if (target == HK_TARGET_NES) {
            gtk_window_close(game);
            gui_wait(gui_count_windows(HK_TYPE_PLAY_WINDOW) == 0);
        }
    }
    gui_focus(editor->window);
    gui_key("ctrl+comma");
    gui_await_window(ADW_TYPE_MESSAGE_DIALOG);
    cr_assert(gui_shows("Automatic: platform"));
    gui_choose(gui_find("Mode"), "Top-down");
    gui_screenshot("playground-settings");
    cr_assert_eq(hk_editor_project(editor)->play.mode, HK_PLAY_TOP_DOWN);
    gui_click(gui_find("Close"));
    gui_await_window(HK_TYPE_PLAY_WINDOW);
    gui_wait(gui_shows("Next animation"));
}

static void assert_cells(const HkEditor *editor, const char *rows)
{
    g_autoptr(HkRaster) cells = hk_map_raster(hk_editor_map(editor));
    g_autofree char *text = g_strchomp(g_strdelimit(hk_raster_to_text(cells), "\n", ' '));
    cr_assert_str_eq(text, rows, "the cells are \"%s\", not \"%s\"", text, rows);
}

static void click_tile(int tile, const char *held)
{
    GtkWidget *picker = gui_find("tile_picker");
    HkBox square = hk_tile_picker_locate(HK_TILE_PICKER(picker), tile);
    gui_click_at(picker, square.x + square.w / 2.0, square.y + square.h / 2.0, held);
}

/* Two maps of 6 by 3 cells with one tileset, whose tile 1 is a ramp that rises to the right. */
static HkEditor *start_with_two_rooms(void)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkPose *pose = hk_sprite_add_pose(hk_project_add_sprite(project, "ground", 8, 8), NULL, HK_DIRECTION_NONE);
    g_autoptr(HkRaster) ramp = hk_raster_new(8, 8, NULL);
    for (int x = 0; x < 8; x++)
        hk_raster_fill_box(ramp, (HkBox){x, 7 - x / 2, 1, 8}, 1);
    hk_pose_add_frame(pose);
    hk_pose_add_frame(pose)->pixels = hk_raster_bytes(ramp);
    hk_project_add_map(project, "hall", 8, 6, 3)->tileset = g_strdup("ground");
    hk_project_add_map(project, "attic", 8, 6, 3)->tileset = g_strdup("ground");
    g_autofree char *text = hk_project_to_text(project);
    HkEditor *editor = editor_start_with(text);
    gui_key("alt+4");
    return editor;
}

Test(editor_maps, keys_paint_cells_which_are_moved_and_stamped_and_several_tiles_are_flagged_in_every_room)
{
    HkEditor *editor = start_with_two_rooms();
    point_at_cell(0, 0);
    gui_key("Return Right bracketright Return Down Return");
    assert_cells(editor, "12.... .2.... ......");
    gui_key("s");
    drag_cells(0, 0, 1, 1);
    drag_cells(0, 0, 1, 1);
    gui_key("Right");
    assert_cells(editor, "...... ..12.. ...2..");
    gui_key("t");
    drag_cells(0, 0, 5, 0);
    assert_cells(editor, "121212 .2.2.2 ...2..");
    gui_key("ctrl+z");
    assert_cells(editor, "...... ..12.. ...2..");

    click_tile(1, NULL);
    click_tile(4, "shift");
    click_tile(3, "ctrl");
    click_tile(7, "ctrl");
    cr_assert(gui_shows("Flags of 4 Tiles"));
    gui_click(gui_find("Solid"));
    gui_screenshot("editor-tiles");
    gui_click(gui_find("attic"));
    cr_assert_arr_eq(hk_editor_map(editor)->tile_flags, ((uint8_t[]){0, 1, 1, 0, 1, 0, 0, 1, 0}), 9);
    gui_key("ctrl+v");
    drag_cells(0, 0, 0, 0);
    assert_cells(editor, "12.... .2.... ......");

    /* A copy of tile 0 comes before them all. */
    gui_key("alt+1 d alt+4");
    assert_cells(editor, "23.... .3.... ......");
    cr_assert_arr_eq(hk_editor_map(editor)->tile_flags, ((uint8_t[]){0, 0, 1, 1, 1, 0, 0, 1, 0}), 9);
}

static void assert_object(const HkEditor *editor, int index, const char *expected)
{
    const HkMapObject *object = hk_editor_map(editor)->objects->pdata[index];
    g_autofree char *text =
        g_strdup_printf("%s %d,%d speed %d", object->kind, object->x, object->y, hk_object_value(object, "speed"));
    cr_assert_str_eq(text, expected, "%s is not %s", text, expected);
}

Test(editor_maps, objects_are_placed_named_moved_and_removed)
{
    HkEditor *editor = start_with_two_rooms();
    gui_key("o");
    drag_cells(1, 1, 1, 1);
    gui_enter(gui_find("Kind"), "bat");
    gui_enter(gui_find("New value"), "speed");
    gui_enter(gui_find("speed"), "3");
    gui_key("Right shift+Up");
    assert_object(editor, 0, "bat 9,0 speed 3");
    drag_cells(4, 2, 4, 2);
    assert_object(editor, 1, "bat 32,16 speed 3");
    drag_cells(1, 0, 2, 1);
    assert_object(editor, 0, "bat 17,8 speed 3");
    gui_screenshot("editor-objects");
    GtkWidget *canvas = gui_find("map_canvas");
    HkBox cell = hk_map_canvas_locate(HK_MAP_CANVAS(canvas), (HkBox){4, 2, 1, 1});
    cr_assert_eq(gui_colour_at(canvas, cell.x, cell.y + cell.h / 2),
                 hk_project_box_colour(hk_editor_project(editor), "bat"));
    gui_key("Delete");
    cr_assert_eq(hk_editor_map(editor)->objects->len, 1);
    assert_object(editor, 0, "bat 32,16 speed 3");
    assert_cells(editor, "...... ...... ......");
}

Test(editor_maps, the_origin_moves_the_screens_lines_and_objects_keep_to_their_cells)
{
    HkEditor *editor = start_with_two_rooms();
    GtkWidget *canvas = gui_find("map_canvas");
    gui_key("o");
    drag_cells(1, 1, 1, 1);
    click_tile(1, NULL);
    gui_enter(gui_find("Origin X"), "-20");
    gui_enter(gui_find("Origin Y"), "3");
    assert_object(editor, 0, "start -12,11 speed 0");
    gui_click(gui_find("win.map-objects"));
    drag_cells(4, 2, 4, 2);
    assert_object(editor, 1, "start 12,19 speed 0");
    drag_cells(1, 1, 0, 1);
    assert_object(editor, 0, "start -20,11 speed 0");
    gui_screenshot("editor-origin");
    HkBox object = hk_map_canvas_locate(HK_MAP_CANVAS(canvas), (HkBox){4, 2, 1, 1});
    cr_assert_eq(gui_colour_at(canvas, object.x, object.y + object.h / 2),
                 hk_project_box_colour(hk_editor_project(editor), "start"));
    /* Position 0 is half way across column 2, and 3 pixels above row 0. */
    HkBox cell = hk_map_canvas_locate(HK_MAP_CANVAS(canvas), (HkBox){2, 0, 1, 1});
    int x = cell.x + cell.w / 2, y = cell.y - 3 * cell.h / 8;
    cr_assert_neq(gui_colour_at(canvas, x, cell.y + cell.h / 2), gui_colour_at(canvas, x + 4, cell.y + cell.h / 2));
    cr_assert_neq(gui_colour_at(canvas, x + 8, y), gui_colour_at(canvas, x + 8, y + 4));
}

Test(editor_maps, a_map_that_is_too_large_for_detail_shows_each_tiles_mean_colour)
{
    g_autoptr(HkProject) project = hk_project_new();
    HkSprite *art = hk_project_add_sprite(project, "art", 8, 8);
    uint8_t pixels[8 * 8];
    hk_pose_add_frame(hk_sprite_add_pose(art, NULL, HK_DIRECTION_NONE))->pixels =
        g_bytes_new(memset(pixels, 1, sizeof pixels), sizeof pixels);
    hk_project_add_map(project, "plain", 8, 150, 100)->tileset = g_strdup("art");
    g_autofree char *text = hk_project_to_text(project);
    const HkEditor *editor = editor_start_with(text);
    gui_key("alt+4");
    GtkWidget *canvas = gui_find("map_canvas");
    HkBox cell = hk_map_canvas_locate(HK_MAP_CANVAS(canvas), (HkBox){10, 10, 1, 1});
    cr_assert_lt(cell.w, 8);
    cr_assert_eq(gui_colour_at(canvas, cell.x, cell.y), hk_sprite_rgb(art, editor->target, 1));
}

Test(editor_maps, a_flag_that_the_masks_leave_out_is_not_drawn_and_says_why)
{
    editor_start_with("{'hitkit': 1, 'maps': [{'name': 'm', 'cell': 8, 'size': [2, 1], 'cells': ['02 03'],"
                      "'tiles': {'02': ['one_way']}, 'masks': {'solid': 128}}]}");
    gui_key("alt+4");
    GtkWidget *canvas = gui_find("map_canvas");
    HkBox cell = hk_map_canvas_locate(HK_MAP_CANVAS(canvas), (HkBox){0, 0, 1, 1});
    cr_assert_eq(gui_colour_at(canvas, cell.x + 4, cell.y + 4), gui_colour_at(canvas, cell.x + cell.w + 4, cell.y + 4));
    cr_assert(gui_shows("No effect: it has no mask"));
    gui_enter(gui_find("Mask of one_way"), "64");
    cr_assert_neq(gui_colour_at(canvas, cell.x + 4, cell.y + 4),
                  gui_colour_at(canvas, cell.x + cell.w + 4, cell.y + 4));
    cr_assert_not(gui_shows("No effect: it has no mask"));
}

/* Each column's first row, then each one's end. */
static void assert_shape(const HkEditor *editor, int tile, const char *expected)
{
    const GPtrArray *maps = hk_editor_project(editor)->maps;
    for (guint m = 0; m < maps->len; m++) {
        const HkTileShape *shape = hk_map_shape(maps->pdata[m], tile);
        char text[] = "00000000 88888888";
        for (int x = 0; shape && x < 8; x++) {
            text[x] = (char)('0' + shape->top[x]);
            text[9 + x] = (char)('0' + shape->bottom[x]);
        }
        cr_assert_str_eq(text, expected, "tile %d of map %u is %s, not %s", tile, m, text, expected);
    }
}

static void draw_on_shape(int button, HkPoint from, HkPoint to)
{
    GtkWidget *view = gui_find("shape_view");
    HkBox start = hk_shape_view_locate(HK_SHAPE_VIEW(view), from), end = hk_shape_view_locate(HK_SHAPE_VIEW(view), to);
    gui_point(view, start.x + start.w / 2.0, start.y + start.h / 2.0);
    gui_press(button);
    gui_point(view, end.x + end.w / 2.0, end.y + end.h / 2.0);
    gui_release(button);
}

Test(editor_maps, a_shape_is_fitted_picked_and_drawn_for_every_room_shows_on_the_map_and_follows_its_tile)
{
    HkEditor *editor = start_with_two_rooms();
    drag_cells(0, 2, 0, 2);
    gui_click(gui_find("Fit"));
    assert_shape(editor, 1, "77665544 88888888");
    cr_assert(gui_shows("Gentle up, low"));
    cr_assert_eq(hk_editor_map(editor)->tile_flags[1], HK_TILE_SOLID);

    click_tile(2, NULL);
    drag_cells(1, 2, 1, 2);
    gui_choose(gui_find("Shape"), "Slope down");
    assert_shape(editor, 2, "01234567 88888888");
    GtkWidget *canvas = gui_find("map_canvas");
    HkBox cell = hk_map_canvas_locate(HK_MAP_CANVAS(canvas), (HkBox){1, 2, 1, 1});
    uint32_t empty = gui_colour_at(canvas, cell.x + cell.w * 3 / 2, cell.y + cell.h / 2);
    cr_assert_eq(gui_colour_at(canvas, cell.x + cell.w * 7 / 8, cell.y + cell.h / 8), empty);
    cr_assert_neq(gui_colour_at(canvas, cell.x + cell.w / 8, cell.y + cell.h * 7 / 8), empty);

    draw_on_shape(1, (HkPoint){0, 5}, (HkPoint){3, 2});
    draw_on_shape(3, (HkPoint){0, 6}, (HkPoint){1, 6});
    draw_on_shape(1, (HkPoint){7, 8}, (HkPoint){7, 8});
    assert_shape(editor, 2, "54324568 77888888");
    gui_screenshot("editor-shapes");
    gui_key("alt+1 d");
    assert_shape(editor, 1, "00000000 88888888");
    assert_shape(editor, 2, "77665544 88888888");
    assert_shape(editor, 3, "54324568 77888888");
}
