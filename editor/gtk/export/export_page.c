/* The page with the export's settings, the live table, and the exact text. */
#include "editor/gtk/export/listing.h"
#include "editor/gtk/export/settings.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/sprites/box_table.h"
#include "editor/gtk/widgets/job.h"
#include "sdk/text/text.h"

#include <hitkit/export.h>

enum { BYTES_PER_LINE = 16, MOST_WARNINGS = 4 };

G_DECLARE_FINAL_TYPE(HkExportPage, hk_export_page, HK, EXPORT_PAGE, HkPanel)

struct _HkExportPage {
    HkPanel parent;
    HkForm *settings, *subject;
    GtkWidget *table;
    GtkStack *stack;
    HkListing *listing;
    GtkLabel *summary, *failure, *warnings;
    HkJob *job;
    HkFormat format;
    char *marked; /* the start of the names whose lines are marked */
};

G_DEFINE_FINAL_TYPE(HkExportPage, hk_export_page, HK_TYPE_PANEL)

static bool is_binary(HkFormat format)
{
    return format == HK_FORMAT_BIN || format >= HK_FORMAT_PNG;
}

/* The export as it is shown and copied: itself, or in hex if it is binary. */
static char *export_text(const HkProject *project, size_t *size, GPtrArray *warnings, GError **error)
{
    g_autoptr(GBytes) bytes = hk_export(project, &project->export_options, warnings, error);
    if (!bytes)
        return NULL;
    const uint8_t *data = g_bytes_get_data(bytes, size);
    if (!is_binary(project->export_options.format))
        return g_utf8_make_valid(*size ? (const char *)data : "", (gssize)*size);
    GString *hex = g_string_new(NULL);
    for (size_t i = 0; i < *size; i++)
        g_string_append_printf(hex, "%02x%c", data[i], (i + 1) % BYTES_PER_LINE && i + 1 < *size ? ' ' : '\n');
    return g_string_free(hex, FALSE);
}

typedef struct {
    HkProject *project;
    char *text;
    size_t size;
    GPtrArray *warnings;
    GError *error;
} Preview;

static void *prepare(void *owner)
{
    Preview *preview = g_new0(Preview, 1);
    preview->project = hk_project_copy(hk_editor_project(hk_panel_editor(owner)));
    return preview;
}

static void work(void *task)
{
    Preview *preview = task;
    preview->warnings = hk_project_warnings(preview->project);
    preview->text = export_text(preview->project, &preview->size, preview->warnings, &preview->error);
}

static void free_preview(void *task)
{
    Preview *preview = task;
    hk_project_free(preview->project);
    g_free(preview->text);
    g_ptr_array_unref(preview->warnings);
    g_clear_error(&preview->error);
    g_free(preview);
}

static void mark_table(HkExportPage *self)
{
    const HkEditor *editor = hk_panel_editor(self);
    const char *prefix = hk_editor_project(editor)->export_options.prefix;
    g_autofree char *sprite = hk_editor_sprite(editor) ? hk_label(hk_editor_sprite(editor)->name) : NULL;
    g_autofree char *box = hk_label(editor->box);
    g_autofree char *stem = sprite ? g_strconcat(prefix ? prefix : "", sprite, "_", box, NULL) : NULL;
    if (hk_listing_mark(self->listing, stem, g_strcmp0(stem, self->marked) != 0))
        hk_set_text(&self->marked, stem);
}

static void show_warnings(HkExportPage *self, const GPtrArray *warnings)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (guint i = 0; i < MIN(warnings->len, MOST_WARNINGS); i++)
        g_string_append_printf(text, "%s%s", i ? "\n\n" : "", (const char *)warnings->pdata[i]);
    if (warnings->len > MOST_WARNINGS)
        g_string_append_printf(text, "\n\n…and %u more, which “hitkit check” lists", warnings->len - MOST_WARNINGS);
    hk_label_printf(self->warnings, "%s", text->str);
    gtk_widget_set_visible(GTK_WIDGET(self->warnings), warnings->len > 0);
}

static void finish(void *owner, void *task)
{
    HkExportPage *self = owner;
    const Preview *preview = task;
    if (hk_job_is_stale(self->job))
        return;
    show_warnings(self, preview->warnings);
    gtk_stack_set_visible_child_name(self->stack, preview->text ? "text" : "failure");
    if (!preview->text) {
        hk_label_printf(self->failure, "%s", preview->error->message);
        hk_label_printf(self->summary, "%s", "");
        return;
    }
    if (self->format != preview->project->export_options.format)
        hk_set_text(&self->marked, NULL);
    self->format = preview->project->export_options.format;
    hk_listing_show(self->listing, preview->text);
    mark_table(self);
    bool binary = is_binary(preview->project->export_options.format);
    hk_label_printf(self->summary, "%zu bytes%s", preview->size, binary ? ", shown in hex" : "");
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkExportPage *self = HK_EXPORT_PAGE(panel);
    gtk_widget_set_visible(self->table, hk_editor_sprite(editor) != NULL);
    if (changes & HK_CHANGED_PROJECT)
        hk_job_request(self->job);
    else
        mark_table(self);
}

static void hk_export_page_dispose(GObject *object)
{
    HkExportPage *self = HK_EXPORT_PAGE(object);
    g_clear_pointer(&self->job, hk_job_free);
    g_clear_pointer(&self->marked, g_free);
    G_OBJECT_CLASS(hk_export_page_parent_class)->dispose(object);
}

static void hk_export_page_class_init(HkExportPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_export_page_dispose;
    HK_PANEL_CLASS(class)->refresh = refresh;

    g_type_ensure(HK_TYPE_BOX_TABLE);
    g_type_ensure(HK_TYPE_FORM);
    g_type_ensure(HK_TYPE_LISTING);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "export/export_page.ui");
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, settings);
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, subject);
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, table);
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, listing);
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, summary);
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, failure);
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, warnings);
}

static void hk_export_page_init(HkExportPage *self)
{
    static const HkJobSteps steps = {prepare, work, finish, free_preview};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->job = hk_job_new(&steps, self);
    hk_form_describe(self->settings, "Export Settings", hk_describe_export_settings);
    hk_form_describe(self->subject, "Choose Table", hk_describe_table_subject);
}

/* Exports afresh: the text on show may be a moment behind. */
static void copy(HkEditor *editor, int value G_GNUC_UNUSED)
{
    size_t size = 0;
    g_autoptr(GError) error = NULL;
    g_autofree char *text = export_text(hk_editor_project(editor), &size, NULL, &error);
    if (text)
        gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(editor->window)), text);
    hk_editor_say(editor, "%s", text ? "Copied" : error->message);
}

static const HkAction actions[] = {
    {"copy-export", "Copy the Whole Export", "<Control><Shift>c", .run = copy},
    {0},
};
static const HkActionSet action_set = {"Tables", actions};
static const HkActionSet *const sets[] = {&action_set, NULL};

const HkPage hk_page_export = {"tables", "Tables", "hk-table-symbolic", hk_export_page_get_type, sets};
