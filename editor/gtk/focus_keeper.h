/* Sees that the keys always go somewhere.
 *
 * After a click on a list, a button or a menu they go back to the page's canvas. And GTK 4.8 may leave the focus on a
 * widget that has gone from view, such as a submenu's item, where no key works at all. */
#pragma once

#include <adwaita.h>

/* It lives as long as the window. */
void hk_focus_keeper_attach(GtkWindow *window, AdwViewStack *pages);

/* For a page's HK_FOCUS_CANVAS. Does nothing if the canvas is not on screen. */
void hk_focus_canvas(GtkWidget *canvas);
