/* The editor's window: the header bar, the welcome page and the pages of pages.c. */
#pragma once

#include "editor/gtk/draft_keeper.h"

#define HK_TYPE_WINDOW (hk_window_get_type())
G_DECLARE_FINAL_TYPE(HkWindow, hk_window, HK, WINDOW, AdwApplicationWindow)

HkWindow *hk_window_new(GtkApplication *application);
HkDraftKeeper *hk_window_draft_keeper(HkWindow *window);

/* The folder that a file is in, with "~" for the home folder. */
char *hk_folder_for_display(const char *path);
