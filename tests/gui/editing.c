#include "tests/gui/editing.h"

#include "editor/gtk/sprites/canvas.h"
#include "editor/gtk/sprites/frame_strip.h"
#include "editor/gtk/window.h"

HkEditor *editor_open(const char *file)
{
    g_autoptr(GFile) named = file ? g_file_new_for_path(file) : NULL;
    if (named)
        g_application_open(g_application_get_default(), &named, 1, "");
    else
        g_application_activate(g_application_get_default());
    return hk_editor_of(GTK_WIDGET(gui_await_window(HK_TYPE_WINDOW)));
}

HkEditor *editor_start(const char *file)
{
    gui_start();
    return editor_open(file);
}

HkEditor *editor_start_with(const char *json)
{
    g_autofree char *text = g_strdelimit(g_strdup(json), "'", '"');
    test_write("a.hitkit", text);
    return editor_start("a.hitkit");
}

void editor_point(int pose, double x, double y)
{
    GtkWidget *canvas = gui_find("canvas");
    HkBox first = hk_canvas_locate(HK_CANVAS(canvas), pose, (HkBox){0, 0, 1, 1});
    cr_assert_gt(first.w, 0, "pose %d does not show", pose);
    gui_point(canvas, first.x + x * first.w, first.y + y * first.h);
}

void editor_drag(int pose, double from_x, double from_y, double to_x, double to_y)
{
    editor_point(pose, from_x, from_y);
    gui_press(1);
    if (from_x != to_x || from_y != to_y)
        editor_point(pose, to_x, to_y);
    gui_release(1);
}

void editor_prompt(HkEditor *editor, const char *fields)
{
    gui_await_window(ADW_TYPE_MESSAGE_DIALOG);
    gui_type(fields);
    gui_key("Return");
    gui_wait(gui_count_windows(ADW_TYPE_MESSAGE_DIALOG) == 0);
    gui_focus(editor->window);
}

void editor_menu(HkEditor *editor, const char *menu, const char *item)
{
    GtkWidget *button = gui_find(menu);
    gui_click(button);
    gui_click(gui_find(item));
    gui_wait(!gtk_widget_get_mapped(GTK_WIDGET(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)))));
    if (gui_count_windows(ADW_TYPE_MESSAGE_DIALOG) == 0)
        gui_focus(editor->window);
}

void editor_assert_row(const char *field, const char *numbers)
{
    static const char *const directions[] = {"Up", "Down", "Right", "Left"};
    g_autoptr(GString) row = g_string_new(NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(directions); i++) {
        g_autofree char *cell = g_strdup_printf("%s: %s", directions[i], field);
        g_string_append_printf(row, "%s%s", i ? " " : "", gtk_editable_get_text(GTK_EDITABLE(gui_find(cell))));
    }
    cr_assert_str_eq(row->str, numbers, "%s is %s, not %s", field, row->str, numbers);
}

void editor_assert_pixels(const HkEditor *editor, const char *rows)
{
    HkFrameView view = hk_editor_view(editor);
    g_autoptr(HkRaster) raster = hk_view_raster(&view);
    g_autofree char *text = g_strchomp(g_strdelimit(hk_raster_to_text(raster), "\n", ' '));
    cr_assert_str_eq(text, rows, "the pixels are \"%s\", not \"%s\"", text, rows);
}

void editor_assert_box(const HkEditor *editor, const char *name, HkBox expected)
{
    HkFrameView view = hk_editor_view(editor);
    HkBox box = hk_view_box(&view, name);
    cr_assert_arr_eq(&box, &expected, sizeof box, "%s is %d,%d %dx%d", name, box.x, box.y, box.w, box.h);
}

uint32_t editor_colour_of_pixel(int x, int y)
{
    GtkWidget *canvas = gui_find("canvas");
    HkBox pixel = hk_canvas_locate(HK_CANVAS(canvas), 0, (HkBox){x, y, 1, 1});
    return gui_colour_at(canvas, pixel.x + pixel.w / 2, pixel.y + pixel.h / 2);
}

void editor_click_frame(int frame, const char *held)
{
    HkZoomView *strip = HK_ZOOM_VIEW(gui_find("strip"));
    gui_click_at(GTK_WIDGET(strip), (frame + 0.5) * hk_frame_pitch(strip) + hk_zoom_view_offset(strip).x, 30, held);
}
