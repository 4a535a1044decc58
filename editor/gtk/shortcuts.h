/* The keyboard shortcuts window, made from the tables of actions. */
#pragma once

#include <gtk/gtk.h>

void hk_shortcuts_present(GtkWindow *parent);
