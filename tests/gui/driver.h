/* Drives real windows as a user would.
 *
 * The application runs inside the test, on an Xvfb and a HOME of its own, and xdotool sends it real keys and clicks.
 * Each of those returns once the application has handled and drawn it. Any warning from GTK fails the test. Give the
 * suite `.fini = gui_stop`, and a `.timeout`. */
#pragma once

#include "tests/support/support.h"

#include <adwaita.h>

/* Starts the display, and registers the editor's application, which opens no window yet. The current folder becomes
 * the scratch folder. */
GtkApplication *gui_start(void);
GtkApplication *gui_start_on_screen(int width, int height);
void gui_stop(void);

/* Runs the main loop until the condition holds. The test fails if that takes minutes. */
#define gui_wait(condition)                                                                                            \
    for (gint64 gui_began = g_get_monotonic_time(); !(condition);)                                                     \
    gui_wait_a_little(gui_began, #condition, __FILE__, __LINE__)
void gui_wait_a_little(gint64 began, const char *condition, const char *file, int line);

/* Until every event so far is handled, and every window is laid out and drawn. */
void gui_settle(void);

/* Gives a window the keyboard, and makes it the one that gui_find looks in. There is no window manager to do it. */
void gui_focus(GtkWindow *window);

/* Waits for a window of this type, which may be a dialog, and focuses it. */
GtkWindow *gui_await_window(GType type);

/* How many windows of this type show. */
int gui_count_windows(GType type);

/* The first widget on screen in the focused window whose .ui id, name, action, label or tooltip is `key`. */
GtkWidget *gui_lookup(const char *key);

/* The same, waiting for it. */
GtkWidget *gui_find(const char *key);

/* Whether a label on screen in the focused window, or its last passing message, holds this text. */
bool gui_shows(const char *text);

/* Keys as xdotool spells them, several apart by spaces: "ctrl+a Delete". */
void gui_key(const char *keys);
void gui_key_down(const char *key);
void gui_key_up(const char *key);
void gui_type(const char *text);

/* Scrolls to the widget first. */
void gui_click(GtkWidget *widget);

/* Replaces an entry's text, and presses Enter. */
void gui_enter(GtkWidget *entry, const char *text);

/* Opens a drop-down and clicks the item of this text. */
void gui_choose(GtkWidget *drop_down, const char *item);

/* In the widget's own coordinates. Buttons count from 1. */
void gui_point(GtkWidget *widget, double x, double y);
void gui_click_at(GtkWidget *widget, double x, double y, const char *held_key_or_null);
void gui_press(int button);
void gui_release(int button);

/* Waits for a file chooser, types a path into it and accepts. The focus then goes back. */
void gui_choose_file(const char *path);

/* Waits for a message dialog that shows `text`, and clicks a button of it. The focus then goes back. */
void gui_answer(const char *text, const char *button);

/* The colour on screen at a place of a widget, as 0xRRGGBB. */
uint32_t gui_colour_at(GtkWidget *widget, int x, int y);

/* Runs xdotool, and gives back what it printed, or NULL if it failed. It does not settle. */
char *gui_xdotool(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* Writes the screen to NAME.png in the folder HITKIT_TEST_SCREENSHOTS, if that is set. */
void gui_screenshot(const char *name);
