/* The play window, under real keys and clicks. Where a frame must be exact, the game is paused and stepped. */
#include "tests/gui/driver.h"
#include "tests/support/nes_cartridge.h"
#include "tests/target/debugger/moving_games.h"

#include "editor/debugger/session/screen.h"
#include "editor/gtk/play/play_picture.h"
#include "editor/gtk/play/play_window.h"
#include "editor/playground/launch.h"

#include <math.h>

TestSuite(play_window, .fini = gui_stop, .timeout = 300);

static HkPlayWindow *window;

static HkPlayer *player(void)
{
    return hk_play_window_player(window);
}

static const HkSession *session(void)
{
    return hk_player_session(player());
}

static void present(HkPlayWindow *opened, const GError *error)
{
    cr_assert(opened, "%s", error ? error->message : "");
    window = opened;
    gtk_window_present(GTK_WINDOW(window));
    gui_focus(GTK_WINDOW(window));
    gui_wait(session()->frame > 40);
}

static void open_rom(const char *name)
{
    g_autoptr(GError) error = NULL;
    GtkApplication *application = gui_start();
    HkGameSource *source = hk_rom_source_new(name, NULL, &error);
    present(source ? hk_play_window_new(application, source) : NULL, error);
}

static void pause_game(void)
{
    gui_key("F8");
    cr_assert(hk_player_is_paused(player()));
}

static graphene_point_t locate(int x, int y)
{
    return hk_play_picture_locate(HK_PLAY_PICTURE(gui_find("picture")), x, y);
}

static void point_at_pixel(int x, int y)
{
    graphene_point_t point = locate(x, y);
    gui_point(gui_find("picture"), point.x, point.y);
}

static void click_pixel(int x, int y)
{
    point_at_pixel(x, y);
    gui_press(1);
    gui_release(1);
}

static const char *description(void)
{
    return gtk_inscription_get_text(GTK_INSCRIPTION(gui_find("description")));
}

Test(play_window, a_hit_pauses_the_game_and_can_be_stepped_around_and_explained)
{
    build_nes_game(FAULT_NONE, 1);
    open_rom("game.nes");
    cr_assert(gui_shows("Direction pad"));
    gui_choose(gui_find("pause_on"), "On hero_vs_rocks");
    gui_key_down("Right");
    gui_wait(hk_player_is_paused(player()));
    gui_key_up("Right");
    long hit_frame = session()->frame;
    cr_assert(gui_shows("1 hit"));

    click_pixel(124, 103);
    click_pixel(136, 103);
    cr_assert_str_eq(description(), "Hit: hero[0].body and rocks[0].body share 1 by 8 pixels (left 130, right 130, "
                                    "top 100, bottom 107)");
    gui_screenshot("play-hit");
    gui_key("F6");
    cr_assert_str_eq(description(), "Miss: rocks[0].body touches the right edge of hero[0].body, but shares no pixel");
    gui_key("F6 F6 F6 F7");
    test_assert_contains(description(), "with 2 free pixels between them");
    cr_assert(gui_shows("no hit"));

    gui_key("shift+F6");
    g_autofree char *row = g_strdup_printf("%ld: hero[0] hit rocks[0]", hit_frame - 1);
    gui_click(gui_find(row));
    cr_assert_eq(session()->frame, hit_frame);

    gui_key("F8");
    gui_key_down("Down");
    gui_wait(test_peek(session(), "hero_y") != 100);
    gui_key_up("Down");
}

Test(play_window, pixels_are_crisp_and_the_overlay_lies_on_them)
{
    build_nes_game(FAULT_NONE, 1);
    open_rom("game.nes");
    pause_game();
    GtkWidget *picture = gui_find("picture");
    double scale = locate(1, 0).x - locate(0, 0).x;
    cr_assert(scale >= 2 && scale == (int)scale);
    int left = (int)(locate(100, 103).x - scale / 2), y = (int)locate(100, 103).y;
    const uint32_t *colours = hk_target(HK_TARGET_NES)->colours;
    cr_assert_eq(gui_colour_at(picture, left, y), 0x00FF00);
    cr_assert_eq(gui_colour_at(picture, left - 1, y), colours[0x0F]);
    point_at_pixel(107, 107);
    cr_assert_str_eq(description(), "hero[0].body (block, frame 0; left 100, right 107, top 100, bottom 107)");

    gui_key("ctrl+b");
    point_at_pixel(10, 10);
    cr_assert_eq(gui_colour_at(picture, left, y), colours[0x12]);
    cr_assert_eq(gui_colour_at(picture, left - 1, y), colours[0x0F]);
    gui_click(gui_find("play.sprites"));
    point_at_pixel(130, 100);
    cr_assert_str_eq(description(), "hardware sprite 1 (pattern 1 at 130, 100)");
}

Test(play_window, the_map_switch_shows_the_cells)
{
    open_rom(build_moving_game(HK_MACHINE_NES, (MovingGame){.hero = ", 'map_boxes': ['body']",
                                                            .routine = "hero_body_map_move",
                                                            .setup = "hero_x+1=150 hero_y+1=136 hero_frame+1=0 dy=4"}));
    gui_wait(session()->frame > 10);
    pause_game();
    point_at_pixel(50, 85);
    cr_assert_str_eq(description(), "Click two boxes to see why they hit or miss.");
    gui_click(gui_find("play.map"));
    point_at_pixel(50, 85);
    cr_assert_str_eq(description(), "cave, row 5, columns 3 to 4, tile $02: one_way");
    gui_screenshot("play-map");
    gui_key("ctrl+g");
    cr_assert_eq(hk_player_layers(player()), HK_LAYER_BOXES);
}

Test(play_window, keys_are_let_go_under_shift_and_when_the_focus_leaves)
{
    build_msx_game();
    open_rom("game.rom");
    gui_key_down("d");
    gui_wait(test_peek(session(), "hero_x") != 100);
    gui_key_down("shift");
    gui_key_up("d");
    gui_key_up("shift");
    gui_wait(session()->input.keys[3] == 0);

    gui_key_down("d");
    gui_wait(session()->input.keys[3] != 0);
    GtkWindow *other = GTK_WINDOW(gtk_window_new());
    gtk_window_present(other);
    gui_focus(other);
    gui_wait(session()->input.keys[3] == 0);
    gui_key_up("d");
    gtk_window_destroy(other);
}

Test(play_window, closing_the_window_frees_the_game_even_while_it_asks_where_to_save)
{
    build_nes_game(FAULT_NONE, 1);
    open_rom("game.nes");
    HkPlayer *watched = player();
    g_object_add_weak_pointer(G_OBJECT(watched), (void **)&watched);
    gui_key("F12");
    gui_await_window(GTK_TYPE_DIALOG);
    gtk_window_destroy(GTK_WINDOW(window));
    gui_wait(!watched);
    cr_assert_eq(gui_count_windows(GTK_TYPE_DIALOG), 0);
}

Test(play_window, a_disagreement_is_announced_and_names_stay_text)
{
    build_msx_game();
    open_rom("game.rom");
    gui_choose(gui_find("pause_on"), "On any hit");
    gui_key_down("d");
    gui_wait(hk_player_is_paused(player()));
    cr_assert(gui_shows("The game disagreed with the rule on frame"));
    cr_assert(gui_shows("héros & co[0] wrongly hit rock[0]"));
    test_assert_contains(description(), "héros & co[0].<b>body (block, frame 0; left 122, right 129");

    gui_key("F7 ctrl+h");
    gui_key_up("d");
    cr_assert_str_eq(gtk_inscription_get_text(GTK_INSCRIPTION(gui_find("hardware_verdict"))),
                     "set by sprites 0 and 1 at 130, 63");
    gui_screenshot("play-disagreement");
}

static void save_as(const char *keys, const char *name)
{
    g_autofree char *path = test_scratch_path(name);
    gui_key(keys);
    gui_choose_file(path);
    gui_wait(g_file_test(path, G_FILE_TEST_EXISTS));
}

Test(play_window, the_saved_rom_and_recording_replay_to_the_saved_screenshot)
{
    build_nes_game(FAULT_NONE, 1);
    open_rom("game.nes");
    gui_key("ctrl+b ctrl+r");
    long reset_frame = session()->frame;
    gui_wait(session()->frame > reset_frame + 10);
    gui_key_down("Up");
    gui_wait(test_peek(session(), "hero_y") != 100);
    gui_key_up("Up");
    pause_game();
    save_as("F12", "<shot> & more.png");
    save_as("ctrl+s", "saved.nes");
    save_as("ctrl+shift+s", "saved.txt");
    cr_assert(hk_player_is_paused(player()));
    test_run_ok(
        "grep -q reset saved.txt && grep -q 'hold up' saved.txt && echo screenshot replayed.png >> saved.txt && "
        "hitkit run saved.nes --script saved.txt && cmp replayed.png '<shot> & more.png'");
}

Test(play_window, a_saved_game_outlasts_the_power_and_the_window)
{
    g_autoptr(GByteArray) rom = test_nes_rom((TestCartridge){.flags = 2, .code = "inc $6000"});
    test_write_bytes("game.nes", rom->data, rom->len);
    test_run_ok("{ printf A; head -c 8191 /dev/zero; } > game.sav");
    open_rom("game.nes");
    cr_assert_eq(hk_session_peek(session(), 0x6000), 'B');
    gui_key("ctrl+shift+r");
    gui_wait(hk_session_peek(session(), 0x6000) == 'C' && session()->frame > 2);
    HkPlayer *watched = player();
    g_object_add_weak_pointer(G_OBJECT(watched), (void **)&watched);
    gtk_window_destroy(GTK_WINDOW(window));
    gui_wait(!watched);
    test_run_ok("test $(head -c 1 game.sav) = C");
}

Test(play_window, the_menu_saves_the_overlay_for_the_emulators_of_this_machine)
{
    build_nes_game(FAULT_NONE, 1);
    open_rom("game.nes");
    pause_game();
    gui_click(gui_find("Main Menu"));
    gui_wait(gui_shows("Save Overlay for FCEUX"));
    cr_assert_not(gui_shows("openMSX"));
    gui_click(gui_find("Save Overlay for Mesen 2…"));
    g_autofree char *path = test_scratch_path("saved.lua");
    gui_choose_file(path);
    gui_wait(g_file_test(path, G_FILE_TEST_EXISTS));
    test_run_ok("hitkit overlay game.nes --emulator mesen | cmp - saved.lua");
}

Test(play_window, a_rebuilt_rom_is_loaded_and_a_broken_one_is_not)
{
    build_nes_game(FAULT_NONE, 1);
    open_rom("game.nes");
    g_autoptr(GBytes) first = g_bytes_ref(session()->game->rom);
    test_write("game.nes", "NES\x1A");
    gui_wait(gui_shows("The earlier game is still running. game.nes: "));
    cr_assert(g_bytes_equal(session()->game->rom, first));

    build_nes_game(FAULT_PLUS_8, 1);
    gui_wait(!g_bytes_equal(session()->game->rom, first) && session()->frame > 10);
    cr_assert_not(gui_shows("The earlier game"));
    gui_key_down("Right");
    gui_wait(gui_shows("wrongly hit"));
    gui_key_up("Right");
}

static HkRect shown_box_of(const char *sprite)
{
    const GArray *boxes = hk_session_shown_scene(session())->boxes;
    for (guint i = 0; i < boxes->len; i++) {
        const HkLiveBox *box = &g_array_index(boxes, HkLiveBox, i);
        if (g_str_equal(hk_probe_view(box->group, box->frame)->sprite->name, sprite))
            return box->rect;
    }
    return (HkRect){0};
}

static void set_box_widths(HkSprite *sprite, int width)
{
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    for (guint i = 0; i < views->len; i++) {
        const GPtrArray *boxes = g_array_index(views, HkFrameView, i).frame->boxes;
        for (guint j = 0; j < boxes->len; j++)
            ((HkNamedBox *)boxes->pdata[j])->box.w = width;
    }
}

Test(play_window, an_edited_box_reaches_a_paused_demo_without_a_restart)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = hk_launch_demo_project("msx", NULL, NULL);
    HkPlayWindow *opened = hk_play_window_new_for_project(gui_start(), project, HK_TARGET_MSX, &error);
    present(opened, error);
    pause_game();
    long frame = session()->frame;
    cr_assert_eq(shown_box_of("rocket").right, 124 + 7);
    cr_assert_neq(hk_session_output(session()).border, 6);

    /* From x = 124, a box of 33 columns reaches the asteroid at 156, and the game turns dark red. */
    set_box_widths(hk_project_find_sprite(project, "rocket"), 33);
    hk_play_window_project_changed(window, project);
    gui_wait(shown_box_of("rocket").right == 156);
    cr_assert_eq(session()->frame, frame);
    cr_assert_eq(hk_session_output(session()).border, 6);
    gui_settle();
    gui_screenshot("play-edited");
}

static long first_hit(void)
{
    const GArray *contacts = hk_playback_contacts(hk_player_playback(player()));
    return contacts->len ? g_array_index(contacts, HkContact, 0).frame : 0;
}

Test(play_window, the_same_input_plays_again_against_an_edited_box_and_a_pixel_can_be_zoomed_in_on)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = hk_launch_demo_project("msx", NULL, NULL);
    HkPlayWindow *opened = hk_play_window_new_for_project(gui_start(), project, HK_TARGET_MSX, &error);
    present(opened, error);
    gui_choose(gui_find("pause_on"), "On any hit");
    gui_key_down("Right");
    gui_wait(hk_player_is_paused(player()));
    gui_key_up("Right");
    long frame = session()->frame, hit = first_hit();
    int left = shown_box_of("rocket").left;
    hk_player_seek(player(), hit - 12);
    int earlier_left = shown_box_of("rocket").left;
    hk_player_seek(player(), frame);

    /* A box that reaches as far as the rocket then had yet to fly must hit by that frame. */
    set_box_widths(hk_project_find_sprite(project, "rocket"), 8 + left - earlier_left);
    hk_play_window_project_changed(window, project);
    gui_wait(first_hit() > 0 && first_hit() <= hit - 12 && !hk_player_is_playing_again(player()));
    cr_assert_eq(session()->frame, frame);
    cr_assert_eq(shown_box_of("rocket").left, left);
    cr_assert_eq(hk_playback_first(hk_player_playback(player())), 1);

    /* A running game plays on, and goes back only when it is asked to. */
    gui_choose(gui_find("pause_on"), "Never");
    gui_key("F8");
    set_box_widths(hk_project_find_sprite(project, "rocket"), 8);
    hk_play_window_project_changed(window, project);
    gui_wait(gtk_widget_get_sensitive(gui_find("again_button")));
    gui_key("F5");
    gui_wait(first_hit() == hit && !hk_player_is_playing_again(player()));

    hk_player_show(player(), hit);
    GtkWidget *picture = gui_find("picture");
    float scale = locate(1, 0).x - locate(0, 0).x;
    gui_key("ctrl+plus ctrl+plus ctrl+plus");
    cr_assert_eq(locate(1, 0).x - locate(0, 0).x, 8 * scale);
    HkRect rocket = shown_box_of("rocket");
    graphene_point_t edge = locate(rocket.right, rocket.top);
    cr_assert(gtk_widget_contains(picture, edge.x, edge.y), "the zoom goes towards the hit");
    gui_screenshot("play-zoomed");
    point_at_pixel(rocket.right, rocket.top);
    g_free(gui_xdotool("click 4"));
    gui_wait(locate(1, 0).x - locate(0, 0).x == 16 * scale);
    cr_assert_leq(fabsf(locate(rocket.right, rocket.top).x - edge.x), 2, "what is pointed at stays");
    gui_key("ctrl+0");
    cr_assert_eq(locate(1, 0).x - locate(0, 0).x, scale);
}

Test(play_window, the_demo_command_opens_a_window_and_bad_input_opens_none)
{
    gui_start();
    /* The toolkit keeps memory for the life of a process, and only this one has the suppressions for that. */
    g_setenv("LSAN_OPTIONS", "detect_leaks=0", true);
    g_autoptr(TestRun) missing = test_run("hitkit play nothing.nes");
    cr_assert_eq(missing->status, 1);
    test_assert_contains(missing->err, "nothing.nes: ");
    g_autoptr(TestRun) blind = test_run("env -u DISPLAY -u WAYLAND_DISPLAY hitkit demo nes");
    cr_assert_eq(blind->status, 1);
    test_assert_contains(blind->err, "there is no display");

    test_run_ok("timeout 120 hitkit demo nes & "
                "timeout 120 xdotool search --sync --onlyvisible --name arrow-mace.nes windowfocus --sync && "
                "xdotool key ctrl+w && wait $!");
}
