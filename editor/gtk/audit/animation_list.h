/* The Audit page's list of a whole animation's frames, each with its errors. */
#pragma once

#include "editor/gtk/audit/pair.h"

#include <gtk/gtk.h>

/* A row for each of the pair's animation's frames, in order, with the moving one selected. None if it has none. */
void hk_animation_list_show(GtkListBox *list, const HkPair *pair);

/* The errors of all the frames together: as they are, and as they would be. */
char *hk_animation_totals(const HkPair *pair);
