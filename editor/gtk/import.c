#include "editor/gtk/import.h"

#include "editor/gtk/dialogs.h"
#include "editor/gtk/files.h"

static void add_sprites(HkEditor *editor, const HkProject *from)
{
    HkEdit *edit = hk_editor_edit(editor, "Import");
    edit->cursor = (HkCursor){.sprite = (int)edit->project->sprites->len};
    for (guint i = 0; i < from->sprites->len; i++)
        hk_project_add_sprite_copy(edit->project, from->sprites->pdata[i]);
    hk_editor_commit(editor, edit);
}

static void import_file(HkEditor *editor, const char *path, void *data G_GNUC_UNUSED)
{
    if (!path)
        return;
    g_autoptr(GError) error = NULL;
    g_autoptr(HkProject) project = hk_project_load(path, &error);
    if (!project) {
        hk_dialog_error(editor, "Could Not Import", error->message);
    } else if (editor->open) {
        add_sprites(editor, project);
    } else {
        HkDocument *document = hk_document_new(g_steal_pointer(&project));
        hk_document_mark_unsaved(document, NULL, NULL);
        hk_files_switch(editor, document, NULL);
    }
}

void hk_import_present(HkEditor *editor, const char *path)
{
    if (path)
        import_file(editor, path, NULL);
    else
        hk_choose_file(editor, (HkFileRequest){"Import", "_Import", GTK_FILE_CHOOSER_ACTION_OPEN, .done = import_file});
}
