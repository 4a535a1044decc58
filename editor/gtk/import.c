#include "editor/gtk/import.h"

#include "editor/gtk/dialogs.h"
#include "editor/gtk/import/dialog.h"

static void import_file(HkEditor *editor, const char *path, void *data G_GNUC_UNUSED)
{
    if (path)
        gtk_window_present(GTK_WINDOW(hk_import_dialog_new(editor, path)));
}

void hk_import_present(HkEditor *editor, const char *path)
{
    if (path)
        import_file(editor, path, NULL);
    else
        hk_choose_file(editor, (HkFileRequest){"Import", "_Import", GTK_FILE_CHOOSER_ACTION_OPEN, .done = import_file});
}
