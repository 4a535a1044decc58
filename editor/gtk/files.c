#include "editor/gtk/files.h"

#include "editor/gtk/dialogs.h"
#include "editor/gtk/import.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/preferences.h"
#include "editor/gtk/window.h"
#include "editor/playground/launch.h"

#define PROJECT_SUFFIX ".hitkit"

enum { NEW_SPRITE_SIDE = 16 };

/* What is to follow once the open project is saved or given up. Saving functions take one, or NULL to stay. */
typedef struct {
    HkEditor *editor;
    bool quit;
    HkDocument *document;
    char *untitled_name;
    HkDraft *draft; /* that `document` was recovered from */
} Departure;

static void abandon(Departure *departure)
{
    if (!departure)
        return;
    g_clear_pointer(&departure->document, hk_document_free);
    g_free(departure->untitled_name);
    g_free(departure);
}

static HkDraftKeeper *keeper_of(HkEditor *editor)
{
    return hk_window_draft_keeper(HK_WINDOW(editor->window));
}

static void arrive(HkEditor *editor, Departure *departure)
{
    hk_editor_set_document(editor, g_steal_pointer(&departure->document), departure->untitled_name);
    const char *path = hk_document_path(editor->document);
    if (path)
        hk_preferences_add_recent(path);
    HkDraft *left = path ? hk_draft_keeper_find(keeper_of(editor), path) : NULL;
    if (departure->draft)
        hk_draft_keeper_adopt(keeper_of(editor), departure->draft);
    else if (left)
        hk_files_offer_draft(editor, left);
}

static void depart(Departure *departure)
{
    if (!departure)
        return;
    HkEditor *editor = departure->editor;
    hk_draft_keeper_discard(keeper_of(editor));
    if (departure->quit)
        gtk_window_destroy(editor->window);
    else
        arrive(editor, departure);
    abandon(departure);
}

static void end_saving(HkEditor *editor, const GError *error, Departure *departure)
{
    if (error) {
        g_autofree char *message =
            g_strconcat(error->message, "\n\nYour work is still open, and no file was changed.", NULL);
        hk_dialog_error(editor, "Could Not Save", message);
        abandon(departure);
        return;
    }
    hk_preferences_add_recent(hk_document_path(editor->document));
    hk_editor_notify(editor, HK_CHANGED_FILE);
    depart(departure);
}

static void write_to(HkEditor *editor, const char *path, Departure *departure)
{
    g_autoptr(GError) error = NULL;
    hk_document_save(editor->document, path, &error);
    end_saving(editor, error, departure);
}

static void save_path_chosen(HkEditor *editor, const char *path, void *departure)
{
    if (!path) {
        abandon(departure);
        return;
    }
    /* The chooser asked about replacing the name as typed, so no other file may be replaced. */
    g_autofree char *suffixed = g_strconcat(path, PROJECT_SUFFIX, NULL);
    bool as_typed = strchr(strrchr(path, G_DIR_SEPARATOR), '.') || g_file_test(suffixed, G_FILE_TEST_EXISTS);
    write_to(editor, as_typed ? path : suffixed, departure);
}

static void save_as(HkEditor *editor, Departure *departure)
{
    g_autofree char *name = hk_editor_file_name(editor);
    hk_choose_file(editor, (HkFileRequest){"Save Project", "_Save", GTK_FILE_CHOOSER_ACTION_SAVE, name, true,
                                           save_path_chosen, departure});
}

static void overwrite_answered(GtkWidget *dialog, const char *response, Departure *departure)
{
    HkEditor *editor = g_object_get_data(G_OBJECT(dialog), "editor");
    if (g_str_equal(response, "overwrite"))
        write_to(editor, hk_document_path(editor->document), departure);
    else if (g_str_equal(response, "save-as"))
        save_as(editor, departure);
    else
        abandon(departure);
}

static void save(HkEditor *editor, Departure *departure)
{
    g_autoptr(GError) error = NULL;
    if (!hk_document_path(editor->document)) {
        save_as(editor, departure);
    } else if (hk_document_save_if_unchanged(editor->document, &error) || error) {
        end_saving(editor, error, departure);
    } else {
        AdwMessageDialog *dialog = hk_dialog_new(editor, "Overwrite the Other Changes?",
                                                 "Another program has changed the file since it was opened.");
        adw_message_dialog_add_responses(dialog, "close", "_Cancel", "save-as", "Save _As…", "overwrite", "_Overwrite",
                                         NULL);
        adw_message_dialog_set_response_appearance(dialog, "overwrite", ADW_RESPONSE_DESTRUCTIVE);
        g_object_set_data(G_OBJECT(dialog), "editor", editor);
        g_signal_connect(dialog, "response", G_CALLBACK(overwrite_answered), departure);
        gtk_window_present(GTK_WINDOW(dialog));
    }
}

static void leaving_answered(Departure *departure, const char *response)
{
    if (g_str_equal(response, "save"))
        save(departure->editor, departure);
    else if (g_str_equal(response, "discard"))
        depart(departure);
    else
        abandon(departure);
}

static void leave(Departure plan)
{
    Departure *departure = g_memdup2(&plan, sizeof plan);
    /* With its file gone, the editor has the only copy. */
    const HkDocument *document = plan.editor->document;
    if (!hk_document_is_modified(document) && hk_document_disk_state(document) != HK_DISK_GONE) {
        depart(departure);
        return;
    }
    g_autofree char *name = hk_editor_file_name(plan.editor);
    g_autofree char *body = g_strdup_printf("“%s” has changes that will be lost if they are not saved.", name);
    AdwMessageDialog *dialog = hk_dialog_new(plan.editor, "Save Changes?", body);
    adw_message_dialog_add_responses(dialog, "close", "_Cancel", "discard", "_Discard", "save", "_Save", NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(leaving_answered), departure);
    gtk_window_present(GTK_WINDOW(dialog));
}

void hk_files_switch(HkEditor *editor, HkDocument *document, const char *untitled_name)
{
    leave((Departure){.editor = editor, .document = document, .untitled_name = g_strdup(untitled_name)});
}

void hk_files_quit(HkEditor *editor)
{
    leave((Departure){.editor = editor, .quit = true});
}

void hk_files_open(HkEditor *editor, const char *path)
{
    g_autofree char *absolute = g_canonicalize_filename(path, NULL);
    /* Otherwise saving on the way out would leave the editor showing what the file held before. */
    if (g_strcmp0(absolute, hk_document_path(editor->document)) == 0 && hk_document_is_modified(editor->document)) {
        hk_editor_say(editor, "That project is open already, with unsaved changes");
        return;
    }
    g_autoptr(GError) error = NULL;
    HkDocument *document = hk_document_open(absolute, &error);
    if (document)
        hk_files_switch(editor, document, NULL);
    else
        hk_dialog_error(editor, "Could Not Open the Project", error->message);
}

void hk_files_take(HkEditor *editor, GFile *file)
{
    g_autofree char *path = g_file_get_path(file);
    g_autofree char *lower = path ? g_ascii_strdown(path, -1) : NULL;
    if (!path)
        hk_dialog_error(editor, "Could Not Open the File", "hitkit reads and writes local files only.");
    else if (g_str_has_suffix(lower, PROJECT_SUFFIX))
        hk_files_open(editor, path);
    else
        hk_import_present(editor, path);
}

void hk_files_recover(HkEditor *editor, HkDraft *draft)
{
    g_autoptr(GError) error = NULL;
    HkDocument *document = hk_draft_recover(draft, &error);
    if (document)
        leave((Departure){.editor = editor, .document = document, .draft = draft});
    else
        hk_dialog_error(editor, "Could Not Recover the Work", error->message);
}

static void draft_answered(GtkWidget *dialog, const char *response, HkEditor *editor)
{
    HkDraft *draft = g_object_get_data(G_OBJECT(dialog), "draft");
    if (g_str_equal(response, "recover"))
        hk_files_recover(editor, draft);
    else if (g_str_equal(response, "delete"))
        hk_draft_keeper_delete(keeper_of(editor), draft);
}

void hk_files_offer_draft(HkEditor *editor, HkDraft *draft)
{
    g_autofree char *name = hk_draft_title(draft);
    g_autofree char *when = hk_draft_when(draft);
    g_autofree char *body =
        g_strdup_printf("The editor stopped while “%s” had unsaved changes. A draft was kept on %s.", name, when);
    AdwMessageDialog *dialog = hk_dialog_new(editor, "Recover Unsaved Work?", body);
    adw_message_dialog_add_responses(dialog, "close", "_Later", "delete", "_Delete", "recover", "_Recover", NULL);
    adw_message_dialog_set_response_appearance(dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "recover", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "recover");
    g_object_set_data(G_OBJECT(dialog), "draft", draft);
    g_signal_connect(dialog, "response", G_CALLBACK(draft_answered), editor);
    gtk_window_present(GTK_WINDOW(dialog));
}

static void run_new(HkEditor *editor, int value G_GNUC_UNUSED)
{
    HkEdit edit = {.project = hk_project_new()};
    hk_edit_add_sprite(&edit, HK_FIRST_SPRITE, NEW_SPRITE_SIDE, NEW_SPRITE_SIDE);
    hk_files_switch(editor, hk_document_new(edit.project), NULL);
}

static void open_path_chosen(HkEditor *editor, const char *path, void *data G_GNUC_UNUSED)
{
    if (path)
        hk_files_open(editor, path);
}

static void run_open(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_choose_file(editor, (HkFileRequest){"Open Project", "_Open", GTK_FILE_CHOOSER_ACTION_OPEN, .only_projects = true,
                                           .done = open_path_chosen});
}

static void run_demo(HkEditor *editor, int target)
{
    g_autoptr(GError) error = NULL;
    HkProject *project = hk_launch_demo_project(hk_target((HkTargetId)target)->name, NULL, &error);
    if (project)
        hk_files_switch(editor, hk_document_new(project), project->play.demo);
    else
        hk_dialog_error(editor, "Could Not Open the Demo", error->message);
}

static void run_import(HkEditor *editor, int value G_GNUC_UNUSED)
{
    hk_import_present(editor, NULL);
}

static void run_save(HkEditor *editor, int ask_for_name)
{
    if (ask_for_name)
        save_as(editor, NULL);
    else
        save(editor, NULL);
}

static void run_close(HkEditor *editor, int quit)
{
    leave((Departure){.editor = editor, .quit = quit});
}

static const HkAction actions[] = {
    {"new", "New Project", "<Control>n", run_new, .enabled = hk_always},
    {"open", "Open a Project", "<Control>o", run_open, .enabled = hk_always},
    {"import", "Import", "<Control>i", run_import, .enabled = hk_always},
    {"demo-nes", "Open the NES Demo", NULL, run_demo, HK_TARGET_NES, .enabled = hk_always},
    {"demo-msx", "Open the MSX Demo", NULL, run_demo, HK_TARGET_MSX, .enabled = hk_always},
    {"save", "Save", "<Control>s", run_save, .value = false},
    {"save-as", "Save As", "<Control><Shift>s", run_save, .value = true},
    {"close-project", "Close the Project", "<Control>w", run_close, .value = false},
    {"quit", "Quit", "<Control>q", run_close, true, .enabled = hk_always},
    {0},
};

const HkActionSet hk_file_actions = {"Project", actions};
