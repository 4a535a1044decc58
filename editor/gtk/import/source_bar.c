#include "editor/gtk/import/source_bar.h"

#include "editor/edit/sources.h"
#include "editor/gtk/dialogs.h"
#include "editor/gtk/widgets/job.h"
#include "sdk/project/equal.h"

#include <glib/gstdio.h>

/* A program that saves a file may take several steps to do it. */
enum { SETTLE_MS = 250, MOST_WARNINGS = 12 };

struct _HkSourceBar {
    HkPanel parent;
    GtkInfoBar *bar;
    GtkLabel *label;
    HkJob *job;
    GPtrArray *sources;  /* the project's */
    GPtrArray *monitors; /* of the sources, and of the files that they name */
    GHashTable *readers; /* by the paths of those: the sources that read that file */
    GPtrArray *suspects; /* sources that are yet to be tried */
    GPtrArray *touched;  /* those seen to change. Any other is news only if it is newer than the project's file. */
    GPtrArray *offered;
    guint timer;
};

G_DEFINE_FINAL_TYPE(HkSourceBar, hk_source_bar, HK_TYPE_PANEL)

/* A trial of importing one source again, on another thread. */
typedef struct {
    HkProject *project;
    char *project_path, *source;
    uint64_t version; /* of the project */
    bool only_if_newer;
    GPtrArray *files_read;
    bool has_news;
} Trial;

static GPtrArray *names_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

static void *prepare(void *owner)
{
    HkSourceBar *self = owner;
    const HkDocument *document = hk_panel_editor(self)->document;
    char *source = self->suspects->len ? g_ptr_array_steal_index(self->suspects, 0) : NULL;
    Trial *trial = g_new(Trial, 1);
    *trial = (Trial){.project = hk_project_copy(hk_document_project(document)),
                     .project_path = g_strdup(hk_document_path(document)),
                     .source = source,
                     .version = hk_document_version(document),
                     .only_if_newer = source && !hk_names_have(self->touched, source),
                     .files_read = names_new()};
    return trial;
}

static int64_t time_of(const char *path)
{
    GStatBuf status;
    return g_stat(path, &status) == 0 ? status.st_mtime : 0;
}

/* A file that cannot be read now is offered too, so that the user learns why. One that is gone is not. */
static void work(void *task)
{
    Trial *trial = task;
    if (!trial->source)
        return;
    hk_names_set(trial->files_read, trial->source, true);
    g_autoptr(HkProject) merged = hk_import_again(trial->project, trial->project_path, trial->source,
                                                  &(HkImportReport){.files_read = trial->files_read}, NULL);
    bool newer = !trial->only_if_newer;
    for (guint i = 0; trial->project_path && i < trial->files_read->len; i++)
        newer |= time_of(trial->files_read->pdata[i]) >= time_of(trial->project_path);
    trial->has_news =
        newer && (merged ? !hk_project_equal(merged, trial->project) : g_file_test(trial->source, G_FILE_TEST_EXISTS));
}

static void free_trial(void *task)
{
    Trial *trial = task;
    hk_project_free(trial->project);
    g_free(trial->project_path);
    g_free(trial->source);
    g_ptr_array_unref(trial->files_read);
    g_free(trial);
}

static void show_offer(HkSourceBar *self)
{
    guint count = self->offered->len;
    g_autofree char *name = count ? g_filename_display_basename(self->offered->pdata[0]) : NULL;
    if (count == 1)
        hk_label_printf(self->label, "“%s” has changed since it was imported.", name);
    else if (count > 1)
        hk_label_printf(self->label, "“%s” and %u more have changed since they were imported.", name, count - 1);
    gtk_info_bar_set_revealed(self->bar, count > 0);
}

static void try_suspects(void *data)
{
    HkSourceBar *self = data;
    self->timer = 0;
    hk_job_request(self->job);
}

static void file_changed(HkSourceBar *self, GFile *file)
{
    const GPtrArray *readers = g_hash_table_lookup(self->readers, g_file_peek_path(file));
    for (guint i = 0; readers && i < readers->len; i++) {
        hk_names_set(self->suspects, readers->pdata[i], true);
        hk_names_set(self->touched, readers->pdata[i], true);
    }
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add_once(SETTLE_MS, try_suspects, self);
}

static void watch(HkSourceBar *self, const char *path, const char *source)
{
    if (!g_hash_table_contains(self->readers, path)) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        GFileMonitor *monitor = g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL);
        g_hash_table_insert(self->readers, g_strdup(path), names_new());
        if (monitor) {
            g_signal_connect_swapped(monitor, "changed", G_CALLBACK(file_changed), self);
            g_ptr_array_add(self->monitors, monitor);
        }
    }
    hk_names_set(g_hash_table_lookup(self->readers, path), source, true);
}

static void finish(void *owner, void *task)
{
    HkSourceBar *self = owner;
    const Trial *trial = task;
    if (trial->source && hk_names_have(self->sources, trial->source)) {
        for (guint i = 0; i < trial->files_read->len; i++)
            watch(self, trial->files_read->pdata[i], trial->source);
        /* The project may have taken the file in meanwhile. */
        if (trial->has_news && trial->version != hk_document_version(hk_panel_editor(self)->document))
            hk_names_set(self->suspects, trial->source, true);
        else
            hk_names_set(self->offered, trial->source, trial->has_news);
        if (trial->has_news)
            hk_names_set(self->touched, trial->source, true);
        show_offer(self);
    }
    if (self->suspects->len > 0 && !self->timer)
        self->timer = g_idle_add_once(try_suspects, self);
}

static void forget(HkSourceBar *self)
{
    hk_job_cancel(self->job);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_ptr_array_set_size(self->monitors, 0);
    g_hash_table_remove_all(self->readers);
    g_ptr_array_set_size(self->sources, 0);
    g_ptr_array_set_size(self->suspects, 0);
    g_ptr_array_set_size(self->touched, 0);
    g_ptr_array_set_size(self->offered, 0);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkSourceBar *self = HK_SOURCE_BAR(panel);
    if (changes & HK_CHANGED_DOCUMENT)
        forget(self);
    if (editor->dragging)
        return;
    g_autoptr(GPtrArray) old = self->sources;
    self->sources = hk_project_source_files(hk_editor_project(editor), hk_document_path(editor->document));
    /* An edit may be the import that was offered. */
    for (guint i = 0; i < self->sources->len; i++) {
        const char *source = self->sources->pdata[i];
        if (!hk_names_have(old, source) || hk_names_have(self->offered, source)) {
            watch(self, source, source);
            hk_names_set(self->suspects, source, true);
        }
    }
    for (guint i = self->offered->len; i-- > 0;)
        if (!hk_names_have(self->sources, self->offered->pdata[i]))
            g_ptr_array_remove_index(self->offered, i);
    show_offer(self);
    if (self->suspects->len > 0 && !self->timer)
        hk_job_request(self->job);
}

/* What the file always loses is only counted, so that an ordinary change takes one click. */
static void tell_of(HkEditor *editor, const HkImportReport *report)
{
    const GPtrArray *warnings = report->warnings;
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < MIN(warnings->len, MOST_WARNINGS); i++)
        g_string_append_printf(text, "%s%s", i ? "\n\n" : "", (const char *)warnings->pdata[i]);
    if (warnings->len > MOST_WARNINGS)
        g_string_append_printf(text, "\n\n…and %u more", warnings->len - MOST_WARNINGS);
    if (warnings->len > 0)
        hk_dialog_error(editor, "Imported Again", text->str);
    else if (report->reading_warnings > 0)
        hk_editor_say(editor, "Imported again, with %d warning%s about the file, which Import lists.",
                      report->reading_warnings, hk_plural(report->reading_warnings));
    else
        hk_editor_say(editor, "Imported again. Undo brings back what you had.");
}

static void import_offered(HkSourceBar *self, HkEditor *editor)
{
    g_autoptr(HkEdit) edit = hk_editor_edit(editor, "Import");
    g_autoptr(GPtrArray) warnings = names_new();
    HkImportReport report = {.warnings = warnings};
    g_autoptr(GError) error = NULL;
    for (guint i = 0; i < self->offered->len; i++) {
        HkProject *merged = hk_import_again(edit->project, hk_document_path(editor->document), self->offered->pdata[i],
                                            &report, &error);
        if (!merged) {
            hk_dialog_error(editor, "Could Not Import", error->message);
            return;
        }
        hk_edit_replace_project(edit, merged);
    }
    if (report.unsure &&
        !hk_keep_copy_of_project(hk_editor_project(editor), hk_document_path(editor->document), warnings, &error))
        hk_dialog_error(editor, "Could Not Import", error->message);
    else if (hk_editor_commit(editor, g_steal_pointer(&edit)))
        tell_of(editor, &report);
}

static void answered(HkSourceBar *self, int response)
{
    if (response == GTK_RESPONSE_ACCEPT)
        import_offered(self, hk_panel_editor(self));
    for (guint i = 0; i < self->offered->len; i++)
        hk_names_set(self->suspects, self->offered->pdata[i], false);
    g_ptr_array_set_size(self->offered, 0);
    show_offer(self);
}

static void hk_source_bar_unroot(GtkWidget *widget)
{
    forget(HK_SOURCE_BAR(widget));
    GTK_WIDGET_CLASS(hk_source_bar_parent_class)->unroot(widget);
}

static void hk_source_bar_finalize(GObject *object)
{
    HkSourceBar *self = HK_SOURCE_BAR(object);
    hk_job_free(self->job);
    g_ptr_array_unref(self->sources);
    g_ptr_array_unref(self->monitors);
    g_hash_table_unref(self->readers);
    g_ptr_array_unref(self->suspects);
    g_ptr_array_unref(self->touched);
    g_ptr_array_unref(self->offered);
    G_OBJECT_CLASS(hk_source_bar_parent_class)->finalize(object);
}

static void hk_source_bar_class_init(HkSourceBarClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = hk_source_bar_finalize;
    widget_class->unroot = hk_source_bar_unroot;
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_PANEL_CLASS(class)->interests = HK_CHANGED_PROJECT | HK_CHANGED_FILE;
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "import/source_bar.ui");
    gtk_widget_class_bind_template_child(widget_class, HkSourceBar, bar);
    gtk_widget_class_bind_template_child(widget_class, HkSourceBar, label);
    gtk_widget_class_bind_template_callback(widget_class, answered);
}

static void drop_monitor(void *monitor)
{
    g_file_monitor_cancel(monitor);
    g_object_unref(monitor);
}

static void hk_source_bar_init(HkSourceBar *self)
{
    static const HkJobSteps steps = {prepare, work, finish, free_trial};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->job = hk_job_new(&steps, self);
    self->sources = names_new();
    self->monitors = g_ptr_array_new_with_free_func(drop_monitor);
    self->readers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    self->suspects = names_new();
    self->touched = names_new();
    self->offered = names_new();
}
