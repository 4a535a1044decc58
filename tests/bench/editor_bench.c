/* The editor on projects of 2,000 frames: how long one takes to open, and what each drawn frame costs.
 *
 * Times are CPU time of the thread that draws, with GTK's software renderer at 1280x720. A display at 60 Hz allows
 * 16.7 ms a frame. */
#include "editor/gtk/files.h"
#include "editor/gtk/sprites/box_tracks.h"
#include "editor/gtk/sprites/canvas.h"
#include "editor/gtk/sprites/frame_strip.h"
#include "tests/gui/editing.h"

#include <time.h>

TestSuite(editor, .fini = gui_stop, .timeout = 800);

enum { FRAMES = 2000, MOVES = 240, PLAYED_FRAMES = 240 };

static double thread_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

/* Four drawn directions, each frame with pixels of its own and two boxes. */
static void write_project(int sprites, int side)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(1);
    g_autoptr(HkProject) project = hk_project_new();
    for (int s = 0; s < sprites; s++) {
        g_autofree char *name = g_strdup_printf("sprite %d", s);
        HkSprite *sprite = hk_project_add_sprite(project, name, side, side);
        for (HkDirection direction = HK_DIRECTION_UP; direction <= HK_DIRECTION_LEFT; direction++) {
            HkPose *pose = hk_sprite_add_pose(sprite, NULL, direction);
            for (int f = 0; f < FRAMES / sprites / 4; f++) {
                g_autoptr(HkRaster) pixels = hk_raster_new(side, side, NULL);
                for (int i = 0; i < side * side; i++)
                    pixels->values[i] = (uint8_t)g_rand_int_range(dice, 0, 4);
                HkFrame *frame = hk_pose_add_frame(pose);
                frame->pixels = hk_raster_bytes(pixels);
                frame->duration = 1;
                hk_frame_set_box(frame, "hit", (HkBox){side / 4, side / 4, side / 2, side / 2});
                hk_frame_set_box(frame, "hurt", (HkBox){0, 0, side, side});
            }
        }
    }
    g_autofree char *path = test_scratch_path("large.hitkit");
    cr_assert(hk_project_save(project, path, NULL));
}

static int painted;

static void count_paint(void)
{
    painted++;
}

/* The pointer goes back and forth from where it is, by such steps, with its button down, at 60 moves a second. */
static double drag_by_ms(int across, int down)
{
    gui_press(1);
    g_autoptr(GString) moves = g_string_new(NULL);
    for (int i = 0; i < MOVES; i++)
        g_string_append_printf(moves, "mousemove_relative -- %d %d sleep 0.0167 ", (i % 4 < 2 ? 1 : -1) * across,
                               (i % 14 < 7 ? 1 : -1) * down);
    int before = painted;
    double start = thread_ms();
    g_free(gui_xdotool("%s", moves->str));
    double each = (thread_ms() - start) / (painted - before);
    gui_release(1);
    return each;
}

static double drag_ms(int side)
{
    HkBox pane = hk_canvas_locate(HK_CANVAS(gui_find("canvas")), 0, (HkBox){0, 0, side, side});
    editor_point(0, side / 2.0, side / 2.0);
    return drag_by_ms(pane.w / 8, pane.h / 16);
}

static double track_ms(void)
{
    GtkWidget *tracks = gui_find("tracks");
    gui_point(tracks, 4, HK_TRACK_HEIGHT / 2.0);
    return drag_by_ms(hk_frame_pitch(HK_ZOOM_VIEW(tracks)), 0);
}

/* On a map of four screens, whose tiles are the first sprite's frames if they are of the size. */
static double map_ms(HkEditor *editor)
{
    HkEdit *edit = hk_editor_edit(editor, "Add Map");
    hk_edit_add_map(edit, "level", 16, 32, 30);
    if (hk_editor_sprite(editor)->width == 16)
        hk_edit_set_tileset(edit, hk_editor_sprite(editor)->name);
    cr_assert(hk_editor_commit(editor, edit));
    gui_key("alt+4 r");
    GtkWidget *canvas = gui_find("map_canvas");
    gui_point(canvas, gtk_widget_get_width(canvas) / 2.0, gtk_widget_get_height(canvas) / 3.0);
    return drag_by_ms(40, 20);
}

static void measure(int sprites, int side)
{
    write_project(sprites, side);
    double start = thread_ms();
    HkEditor *editor = editor_start(NULL);
    double starting = thread_ms() - start;
    g_autoptr(GFile) file = g_file_new_for_path("large.hitkit");
    hk_files_take(editor, file);
    gui_settle();
    double opening = thread_ms() - start - starting;
    cr_assert_eq((int)hk_editor_project(editor)->sprites->len, sprites);
    g_signal_connect(gtk_widget_get_frame_clock(GTK_WIDGET(editor->window)), "paint", G_CALLBACK(count_paint), NULL);

    double box = drag_ms(side);
    gui_key("ctrl+shift+a");
    double range = drag_ms(side), track = track_ms();
    gui_key("p");
    double pencil = drag_ms(side);
    cr_assert_str_eq(hk_document_undo_label(editor->document), "Drawing");
    gui_key("space");
    int before = painted;
    start = thread_ms();
    gui_wait(painted - before >= PLAYED_FRAMES);
    double playing = (thread_ms() - start) / (painted - before);
    gui_key("space");
    double map = map_ms(editor);
    printf(
        "%3d sprites of %3dx%-3d  start %4.0f ms, open %4.0f ms;  a frame: box drag %4.1f ms, on all a pose's frames "
        "%4.1f ms, its bar %4.1f ms, pencil %4.1f ms, playback %4.1f ms, map %4.1f ms\n",
        sprites, side, side, starting, opening, box, range, track, pencil, playing, map);
}

Test(editor, a_hundred_small_sprites)
{
    measure(100, 16);
}

Test(editor, one_sprite_with_all_the_frames)
{
    measure(1, 32);
}

Test(editor, the_largest_sprites)
{
    measure(20, 128);
}
