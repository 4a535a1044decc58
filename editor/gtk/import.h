/* The one way in for importing: the welcome page, the menu, and files that are dropped or named on the command line. */
#pragma once

#include "editor/gtk/editor.h"

/* Asks for a file if `path` is NULL. What it holds joins the open project as one step, or starts a new project. */
void hk_import_present(HkEditor *editor, const char *path);
