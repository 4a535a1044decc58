/* Working the editor's window in a test. */
#pragma once

#include "editor/gtk/editor.h"
#include "tests/gui/driver.h"

/* Starts the application, and opens a window on a file of the scratch folder, or on the welcome page if NULL. */
HkEditor *editor_start(const char *file);

/* The same on "a.hitkit", which gets this JSON, with ' for ". */
HkEditor *editor_start_with(const char *json);

/* Another window of the application that is running. */
HkEditor *editor_open(const char *file);

/* Moves the pointer to a place on a pose's pane, in pixels of the sprite: 2.5 is the middle of pixel 2. */
void editor_point(int pose, double x, double y);
void editor_drag(int pose, double from_x, double from_y, double to_x, double to_y);

/* Waits for a dialog, types over its first fields, which are apart by tabs, and accepts it. */
void editor_prompt(HkEditor *editor, const char *fields);

/* Opens a menu and clicks an item. */
void editor_menu(HkEditor *editor, const char *menu, const char *item);

/* A row of the live table, as "0 0 1 1". It needs all four directions. */
void editor_assert_row(const char *field, const char *numbers);

/* The cursor's frame, with rows apart by spaces. */
void editor_assert_pixels(const HkEditor *editor, const char *rows);

/* The box of the cursor's frame, from the origin. */
void editor_assert_box(const HkEditor *editor, const char *name, HkBox expected);

/* On screen, in the first pose's pane. */
uint32_t editor_colour_of_pixel(int x, int y);

/* Clicks a frame in the strip. `held` is a key such as "shift", or NULL. */
void editor_click_frame(int frame, const char *held);
