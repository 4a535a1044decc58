/* Writing the export to its file, from any page. */
#include "editor/edit/destination.h"
#include "editor/gtk/dialogs.h"
#include "editor/gtk/pages.h"
#include "sdk/text/text.h"

static bool write_export(HkEditor *editor, const char *path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) warnings = g_ptr_array_new_with_free_func(g_free);
    if (!hk_document_export(editor->document, path, warnings, &error)) {
        hk_dialog_error(editor, "Could Not Export", error->message);
        return false;
    }
    g_autofree char *name = hk_path_named_in(hk_document_path(editor->document), path);
    hk_editor_say(editor, "Exported to %s%s", name, warnings->len ? ", with warnings: see the Tables page" : "");
    return true;
}

static void path_chosen(HkEditor *editor, const char *path, void *data G_GNUC_UNUSED)
{
    if (!path || !write_export(editor, path))
        return;
    g_autofree char *name = hk_path_named_in(hk_document_path(editor->document), path);
    /* A project file holds only UTF-8. */
    if (!g_utf8_validate(name, -1, NULL))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Choose Export File");
    hk_set_text(&edit->project->export_options.output, name);
    hk_editor_commit(editor, edit);
}

static void replace_accepted(HkEditor *editor)
{
    g_autofree char *destination = hk_document_destination(editor->document);
    write_export(editor, destination);
}

/* The project may be someone else's, and name any file. */
static void export_again(HkEditor *editor, const char *destination)
{
    if (!hk_document_would_replace_work(editor->document, destination)) {
        write_export(editor, destination);
        return;
    }
    g_autofree char *body =
        g_strdup_printf("The project exports to “%s”, which may not be an earlier export.", destination);
    AdwMessageDialog *dialog = hk_dialog_new(editor, "Replace the File?", body);
    adw_message_dialog_add_responses(dialog, "close", "_Cancel", "replace", "_Replace", NULL);
    adw_message_dialog_set_response_appearance(dialog, "replace", ADW_RESPONSE_DESTRUCTIVE);
    g_signal_connect_swapped(dialog, "response::replace", G_CALLBACK(replace_accepted), editor);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void run_export(HkEditor *editor, int ask_for_name)
{
    g_autofree char *destination = hk_document_destination(editor->document);
    if (destination && !ask_for_name) {
        export_again(editor, destination);
        return;
    }
    g_autofree char *stem = hk_editor_file_name(editor);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    g_autofree char *name =
        g_strconcat(stem, "-boxes", hk_format_usual_suffix(hk_editor_project(editor)->export_options.format), NULL);
    hk_choose_file(editor,
                   (HkFileRequest){"Export", "_Export", GTK_FILE_CHOOSER_ACTION_SAVE, name, .done = path_chosen});
}

static const HkAction actions[] = {
    {"export", "Export to the Same File Again", "<Control>e", run_export, .value = false},
    {"export-as", "Export As", "<Control><Shift>e", run_export, .value = true},
    {0},
};

const HkActionSet hk_output_actions = {"Export", actions};
