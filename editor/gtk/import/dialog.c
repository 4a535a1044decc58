#include "editor/gtk/import/dialog.h"

#include "editor/edit/sources.h"
#include "editor/gtk/actions.h"
#include "editor/gtk/files.h"
#include "editor/gtk/import/preview.h"
#include "editor/gtk/widgets/choice.h"
#include "editor/gtk/widgets/job.h"
#include "editor/gtk/widgets/panel.h"
#include "sdk/import/merge.h"
#include "sdk/text/text.h"

#include <hitkit/import.h>

/* One reading of the file, made on another thread. */
typedef struct {
    char *path, *project_path;
    HkImportOptions options;
    HkProject *project;
    int format; /* HK_UNSET if it is not known */
    HkImport *import;
    GPtrArray *warnings;
    int refreshed; /* sprites and maps */
    GError *error;
} Reading;

struct _HkImportDialog {
    AdwWindow parent;
    AdwWindowTitle *heading;
    GtkWidget *accept, *preview;
    GtkLabel *summary, *messages;
    GtkListBox *rows;
    GtkWidget *option_rows[HK_IMPORT_OPTION_COUNT], *fields[HK_IMPORT_OPTION_COUNT];
    HkEditor *editor;
    char *path;
    HkJob *job;
    HkImport *import; /* on show; NULL if the file cannot be imported so */
    HkTargetId target;
    bool reading, accepted;
};

G_DEFINE_FINAL_TYPE(HkImportDialog, hk_import_dialog, ADW_TYPE_WINDOW)

/* A drop-down's first item leaves the option unset. So does the word "auto", which is then not offered twice. */
static const char *const *choices_of(HkImportOption option)
{
    const char *const *choices = hk_import_option_info(option)->choices;
    return choices && g_str_equal(choices[0], "auto") ? choices + 1 : choices;
}

static const char *field_value(const HkImportDialog *self, HkImportOption option)
{
    if (!choices_of(option)) {
        const char *text = gtk_editable_get_text(GTK_EDITABLE(self->fields[option]));
        return *text ? text : NULL;
    }
    guint chosen = gtk_drop_down_get_selected(GTK_DROP_DOWN(self->fields[option]));
    return chosen > 0 ? choices_of(option)[chosen - 1] : NULL;
}

static void *prepare(void *owner)
{
    HkImportDialog *self = owner;
    Reading *reading = g_new0(Reading, 1);
    reading->path = g_strdup(self->path);
    reading->project_path = g_strdup(hk_document_path(self->editor->document));
    reading->project = hk_project_for_import(hk_editor_project(self->editor));
    reading->warnings = g_ptr_array_new_with_free_func(g_free);
    reading->format = HK_UNSET;
    for (HkImportOption option = 0; option < HK_IMPORT_OPTION_COUNT; option++)
        hk_import_options_set(&reading->options, option, field_value(self, option));
    return reading;
}

static bool heeds(int format, HkImportOption option)
{
    return format == HK_UNSET ? option == HK_IMPORT_OPTION_FORMAT
                              : hk_import_option_info(option)->formats >> format & 1;
}

static guint count_parts(const HkProject *project)
{
    return project->sprites->len + project->maps->len;
}

static void work(void *task)
{
    Reading *reading = task;
    g_autoptr(GBytes) bytes = hk_read_file(reading->path, &reading->error);
    if (!bytes)
        return;
    size_t size = 0;
    const void *data = g_bytes_get_data(bytes, &size);
    const char *word = reading->options.values[HK_IMPORT_OPTION_FORMAT];
    HkImportFormat detected;
    if (word)
        reading->format = hk_choose_word("format", word, hk_import_format_words, NULL);
    else if (hk_import_detect(data, size, reading->path, &detected, NULL))
        reading->format = (int)detected;
    /* What was typed for another format is hidden, and so must not count. */
    for (HkImportOption option = 0; option < HK_IMPORT_OPTION_COUNT; option++) {
        if (!heeds(reading->format, option))
            hk_import_options_set(&reading->options, option, NULL);
    }
    reading->import = hk_import_parse(data, size, reading->path, &reading->options, &reading->error);
    if (!reading->import)
        return;
    g_autoptr(HkProject) merged =
        hk_import_into(reading->project, reading->project_path, reading->import, reading->warnings, &reading->error);
    if (!merged)
        return;
    reading->refreshed =
        (int)(count_parts(reading->project) + count_parts(reading->import->project) - count_parts(merged));
    hk_warn_all(reading->warnings, reading->import->warnings);
}

static void free_reading(void *task)
{
    Reading *reading = task;
    g_free(reading->path);
    g_free(reading->project_path);
    hk_import_options_clear(&reading->options);
    hk_project_free(reading->project);
    hk_import_free(reading->import);
    g_ptr_array_unref(reading->warnings);
    g_clear_error(&reading->error);
    g_free(reading);
}

/* A colour is in quotes for the shell's sake, and is typed here without them. */
static char *unquote_colours(const char *text)
{
    g_autoptr(GRegex) quoted = g_regex_new("(?<!\")'(#[[:alnum:]]{6})'", G_REGEX_RAW, 0, NULL);
    return g_regex_replace(quoted, text, -1, 0, "\\1", 0, NULL);
}

/* Messages name the command line's flags, which here are rows. */
static void show_messages(HkImportDialog *self, const char *text)
{
    g_autoptr(GString) shown = g_string_new(text);
    g_autofree char *prefix = g_strconcat(self->path, ": ", NULL), *name = g_path_get_basename(self->path);
    g_string_replace(shown, prefix, "", 1);
    g_string_replace(shown, self->path, name, 0);
    for (HkImportOption option = 0; option < HK_IMPORT_OPTION_COUNT; option++) {
        g_autofree char *flag = g_strconcat("--", hk_import_option_info(option)->word, NULL);
        g_autofree char *title = g_strdup_printf("“%s”", hk_import_option_info(option)->title);
        g_string_replace(shown, flag, title, 0);
    }
    g_autofree char *plain = unquote_colours(shown->str);
    gtk_label_set_text(self->messages, plain);
}

static void show_outcome(HkImportDialog *self, const Reading *reading)
{
    enum { MOST_WARNINGS = 100 };
    g_autofree char *summary = self->import ? hk_import_summary(self->import->project, reading->refreshed) : NULL;
    gtk_label_set_text(self->summary, summary ? summary : "Cannot Import Yet");
    (self->import ? gtk_widget_remove_css_class : gtk_widget_add_css_class)(GTK_WIDGET(self->messages), "error");
    g_autoptr(GString) text = g_string_new(reading->error ? reading->error->message : "");
    for (guint i = 0; self->import && i < MIN(reading->warnings->len, MOST_WARNINGS); i++)
        g_string_append_printf(text, "%s• %s", i ? "\n" : "", (const char *)reading->warnings->pdata[i]);
    if (reading->warnings->len > MOST_WARNINGS)
        g_string_append_printf(text, "\n…and %u more", reading->warnings->len - MOST_WARNINGS);
    show_messages(self, text->len ? text->str : "Nothing was changed or left out.");
}

/* Merges afresh, since the project may have been reloaded from disk meanwhile. */
static void commit(HkImportDialog *self)
{
    HkEditor *editor = self->editor;
    g_autoptr(HkProject) old = hk_project_for_import(hk_editor_project(editor));
    g_autoptr(GError) error = NULL;
    const char *path = hk_document_path(editor->document);
    g_autoptr(GPtrArray) copies = g_ptr_array_new_with_free_func(g_free);
    bool unsure = false;
    HkProject *merged = hk_import_merge(old, path, self->import, NULL, &unsure, &error);
    if (merged && unsure && !hk_keep_copy_of_project(old, path, copies, &error))
        g_clear_pointer(&merged, hk_project_free);
    if (!merged) {
        show_messages(self, error->message);
        return;
    }
    if (editor->open) {
        HkEdit *edit = hk_editor_edit(editor, "Import");
        if (merged->sprites->len > old->sprites->len)
            edit->cursor =
                (HkCursor){.sprite = (int)old->sprites->len, .map = edit->cursor.map, .view = edit->cursor.view};
        if (merged->maps->len > old->maps->len)
            edit->cursor.map = (int)old->maps->len;
        hk_edit_replace_project(edit, merged);
        if (hk_editor_commit(editor, edit))
            hk_editor_show_page(editor, self->import->project->maps->len > 0 ? "maps" : "sprites");
        if (copies->len > 0)
            hk_editor_say(editor, "Imported, and %s", (const char *)copies->pdata[0]);
    } else {
        HkDocument *document = hk_document_new(merged);
        hk_document_mark_unsaved(document, NULL, NULL);
        hk_files_switch(editor, document, NULL);
    }
    gtk_window_close(GTK_WINDOW(self));
}

/* Enter may come while the last keys are still being read. */
static void on_accept(HkImportDialog *self)
{
    self->accepted = self->reading;
    if (!self->reading && self->import)
        commit(self);
}

static void on_idle_accept(void *dialog)
{
    g_autoptr(HkImportDialog) self = dialog;
    if (self->job)
        on_accept(self);
}

static void finish(void *owner, void *task)
{
    HkImportDialog *self = owner;
    Reading *reading = task;
    if (hk_job_is_stale(self->job))
        return;
    self->reading = false;
    g_clear_pointer(&self->import, hk_import_free);
    self->import = reading->error ? NULL : g_steal_pointer(&reading->import);
    const char *target = reading->options.values[HK_IMPORT_OPTION_TARGET];
    self->target = target ? (HkTargetId)hk_choose_word("target", target, hk_target_words, NULL) : self->editor->target;
    for (HkImportOption option = 0; option < HK_IMPORT_OPTION_COUNT; option++)
        gtk_widget_set_visible(self->option_rows[option], heeds(reading->format, option));
    adw_window_title_set_subtitle(self->heading,
                                  reading->format == HK_UNSET ? "" : hk_import_format_titles[reading->format]);
    show_outcome(self, reading);
    gtk_widget_set_sensitive(self->accept, self->import != NULL);
    gtk_widget_queue_draw(self->preview);
    if (self->accepted)
        g_idle_add_once(on_idle_accept, g_object_ref(self));
}

static void read_again(HkImportDialog *self)
{
    self->reading = true;
    self->accepted = false;
    if (self->job)
        hk_job_request(self->job);
}

static void draw(GtkDrawingArea *area, cairo_t *cairo, int width, int height, void *dialog)
{
    const HkImportDialog *self = dialog;
    hk_import_preview_paint(cairo, GTK_WIDGET(area), self->import ? self->import->project : NULL, self->target,
                            (HkBox){0, 0, width, height});
}

static GtkWidget *new_choice(HkImportDialog *self, HkImportOption option, const char *value)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, "Default");
    g_strv_builder_addv(
        builder, (const char **)(option == HK_IMPORT_OPTION_FORMAT ? hk_import_format_titles : choices_of(option)));
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    GtkWidget *field = gtk_drop_down_new(NULL, NULL);
    hk_choice_init(GTK_DROP_DOWN(field));
    hk_choice_show(GTK_DROP_DOWN(field), (const char *const *)labels,
                   value ? hk_choose_word("", value, choices_of(option), NULL) + 1 : 0);
    g_signal_connect_object(field, "notify::selected", G_CALLBACK(read_again), self, G_CONNECT_SWAPPED);
    return field;
}

static GtkWidget *new_entry(HkImportDialog *self, const char *value)
{
    GtkWidget *field = g_object_new(GTK_TYPE_ENTRY, "text", value ? value : "", "placeholder-text", "Default",
                                    "width-chars", 10, "max-width-chars", 10, NULL);
    g_signal_connect_object(field, "changed", G_CALLBACK(read_again), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(field, "activate", G_CALLBACK(on_accept), self, G_CONNECT_SWAPPED);
    return field;
}

static void add_row(HkImportDialog *self, HkImportOption option, const char *value)
{
    enum { FIELD_WIDTH = 140 };
    const HkImportOptionInfo *info = hk_import_option_info(option);
    GtkWidget *field = self->fields[option] = info->choices ? new_choice(self, option, value) : new_entry(self, value);
    g_object_set(field, "name", info->word, "valign", GTK_ALIGN_CENTER, "width-request", FIELD_WIDTH, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(field), GTK_ACCESSIBLE_PROPERTY_LABEL, info->title, -1);
    g_autofree char *help = unquote_colours(info->help);
    GtkWidget *row = self->option_rows[option] = g_object_new(ADW_TYPE_ACTION_ROW, "title", info->title, "subtitle",
                                                              help, "focusable", FALSE, "visible", FALSE, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), field);
    gtk_list_box_append(self->rows, row);
}

HkImportDialog *hk_import_dialog_new(HkEditor *editor, const char *path)
{
    static const HkJobSteps steps = {prepare, work, finish, free_reading};
    HkImportDialog *self = g_object_new(HK_TYPE_IMPORT_DIALOG, "transient-for", editor->window, NULL);
    self->editor = g_object_ref(editor);
    self->path = g_strdup(path);
    g_autofree char *name = g_filename_display_basename(path);
    adw_window_title_set_title(self->heading, name);
    g_auto(HkImportOptions) options = {0};
    hk_import_options_recall(&options, hk_editor_project(editor), hk_document_path(editor->document), path);
    for (HkImportOption option = 0; option < HK_IMPORT_OPTION_COUNT; option++)
        add_row(self, option, options.values[option]);
    self->job = hk_job_new(&steps, self);
    read_again(self);
    return self;
}

static void hk_import_dialog_dispose(GObject *object)
{
    HkImportDialog *self = HK_IMPORT_DIALOG(object);
    g_clear_pointer(&self->job, hk_job_free);
    g_clear_pointer(&self->import, hk_import_free);
    g_clear_pointer(&self->path, g_free);
    g_clear_object(&self->editor);
    G_OBJECT_CLASS(hk_import_dialog_parent_class)->dispose(object);
}

static void hk_import_dialog_class_init(HkImportDialogClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_import_dialog_dispose;
    gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "import/dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, HkImportDialog, heading);
    gtk_widget_class_bind_template_child(widget_class, HkImportDialog, accept);
    gtk_widget_class_bind_template_child(widget_class, HkImportDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, HkImportDialog, summary);
    gtk_widget_class_bind_template_child(widget_class, HkImportDialog, messages);
    gtk_widget_class_bind_template_child(widget_class, HkImportDialog, rows);
}

static void hk_import_dialog_init(HkImportDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw, self, NULL);
    g_signal_connect_swapped(self->accept, "clicked", G_CALLBACK(on_accept), self);
}
