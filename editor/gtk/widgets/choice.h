/* Drop-down lists of users' names, which may be long. */
#pragma once

#include <gtk/gtk.h>

/* Makes a drop-down cut long names short instead of growing. */
void hk_choice_init(GtkDropDown *choice);

/* `labels` is NULL-ended. The list is replaced only if it differs. */
void hk_choice_show(GtkDropDown *choice, const char *const *labels, int chosen);
