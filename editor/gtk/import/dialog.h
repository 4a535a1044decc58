/* Shows what a file would become as its options change, and imports it as one step of undo. */
#pragma once

#include "editor/gtk/editor.h"

#define HK_TYPE_IMPORT_DIALOG (hk_import_dialog_get_type())
G_DECLARE_FINAL_TYPE(HkImportDialog, hk_import_dialog, HK, IMPORT_DIALOG, AdwWindow)

HkImportDialog *hk_import_dialog_new(HkEditor *editor, const char *path);
