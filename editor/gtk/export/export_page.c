/* The page with the export's settings, the live table, and the exact text. */
#include "editor/gtk/export/listing.h"
#include "editor/gtk/export/settings.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/sprites/box_table.h"
#include "editor/gtk/widgets/job.h"
#include "editor/gtk/widgets/paint.h"
#include "sdk/text/text.h"

#include <hitkit/export.h>

enum { BYTES_PER_LINE = 16, MOST_WARNINGS = 4, CHECKER = 8, MARGIN = 12, LARGEST_ZOOM = 8 };

G_DECLARE_FINAL_TYPE(HkExportPage, hk_export_page, HK, EXPORT_PAGE, HkPanel)

struct _HkExportPage {
    HkPanel parent;
    HkForm *settings, *subject;
    GtkWidget *table, *picture;
    cairo_surface_t *sheet; /* of a PNG export, or NULL */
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
static char *text_of(GBytes *bytes, HkFormat format)
{
    size_t size = 0;
    const uint8_t *data = g_bytes_get_data(bytes, &size);
    if (!is_binary(format))
        return g_utf8_make_valid(size ? (const char *)data : "", (gssize)size);
    GString *hex = g_string_new(NULL);
    for (size_t i = 0; i < size; i++)
        g_string_append_printf(hex, "%02x%c", data[i], (i + 1) % BYTES_PER_LINE && i + 1 < size ? ' ' : '\n');
    return g_string_free(hex, FALSE);
}

typedef struct {
    HkProject *project;
    size_t size;
    char *text;          /* or */
    GdkTexture *picture; /* or */
    GError *error;
    GPtrArray *warnings;
} Preview;

static void make_preview(Preview *preview)
{
    const HkProject *project = preview->project;
    HkFormat format = project->export_options.format;
    g_autoptr(GBytes) bytes = hk_export(project, &project->export_options, preview->warnings, &preview->error);
    if (!bytes)
        return;
    preview->size = g_bytes_get_size(bytes);
    if (format == HK_FORMAT_PNG)
        preview->picture = gdk_texture_new_from_bytes(bytes, &preview->error);
    else
        preview->text = text_of(bytes, format);
}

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
    make_preview(preview);
}

static void free_preview(void *task)
{
    Preview *preview = task;
    hk_project_free(preview->project);
    g_free(preview->text);
    g_clear_object(&preview->picture);
    g_clear_pointer(&preview->warnings, g_ptr_array_unref);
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
    g_autofree char *reworded = hk_export_advice_for_window(text->str);
    hk_label_printf(self->warnings, "%s", reworded);
    gtk_widget_set_visible(GTK_WIDGET(self->warnings), warnings->len > 0);
}

static void show_sheet(HkExportPage *self, const Preview *preview)
{
    int width = gdk_texture_get_width(preview->picture), height = gdk_texture_get_height(preview->picture);
    g_clear_pointer(&self->sheet, cairo_surface_destroy);
    self->sheet = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    if (cairo_surface_status(self->sheet) == CAIRO_STATUS_SUCCESS)
        gdk_texture_download(preview->picture, cairo_image_surface_get_data(self->sheet),
                             (size_t)cairo_image_surface_get_stride(self->sheet));
    cairo_surface_mark_dirty(self->sheet);
    gtk_widget_queue_draw(self->picture);
    hk_label_printf(self->summary, "%d × %d pixels, %zu bytes", width, height, preview->size);
}

static void draw_sheet(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *page)
{
    cairo_surface_t *sheet = HK_EXPORT_PAGE(page)->sheet;
    HkPoint size = {cairo_image_surface_get_width(sheet), cairo_image_surface_get_height(sheet)};
    hk_paint_box(cairo, (HkBox){0, 0, width, height}, hk_theme()->paper, 1);
    if (size.x == 0)
        return;
    double zoom = MIN((double)(width - 2 * MARGIN) / size.x, (double)(height - 2 * MARGIN) / size.y);
    zoom = zoom >= 1 ? MIN((int)zoom, LARGEST_ZOOM) : zoom;
    HkBox place = {.w = MAX(1, (int)(size.x * zoom)), .h = MAX(1, (int)(size.y * zoom))};
    place.x = (width - place.w) / 2;
    place.y = (height - place.h) / 2;
    hk_paint_checker(cairo, place, CHECKER);
    hk_paint_surface(cairo, sheet, place, 1);
}

static void finish(void *owner, void *task)
{
    HkExportPage *self = owner;
    const Preview *preview = task;
    if (hk_job_is_stale(self->job))
        return;
    show_warnings(self, preview->warnings);
    gtk_stack_set_visible_child_name(self->stack, preview->text ? "text" : preview->picture ? "picture" : "failure");
    if (preview->picture) {
        show_sheet(self, preview);
        return;
    }
    if (!preview->text) {
        g_autofree char *reworded = hk_export_advice_for_window(preview->error->message);
        hk_label_printf(self->failure, "%s", reworded);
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
    g_clear_pointer(&self->sheet, cairo_surface_destroy);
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
    gtk_widget_class_bind_template_child(widget_class, HkExportPage, picture);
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
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->picture), draw_sheet, self, NULL);
    hk_form_describe(self->settings, "Export Settings", hk_describe_export_settings);
    hk_form_describe(self->subject, "Choose Table", hk_describe_table_subject);
}

/* Exports afresh: the text on show may be a moment behind. */
static void copy(HkEditor *editor, int value G_GNUC_UNUSED)
{
    GdkClipboard *clipboard = gtk_widget_get_clipboard(GTK_WIDGET(editor->window));
    Preview *preview = g_new0(Preview, 1);
    preview->project = hk_project_copy(hk_editor_project(editor));
    make_preview(preview);
    if (preview->text)
        gdk_clipboard_set_text(clipboard, preview->text);
    else if (preview->picture)
        gdk_clipboard_set_texture(clipboard, preview->picture);
    g_autofree char *message = hk_export_advice_for_window(preview->error ? preview->error->message : "Copied");
    hk_editor_say(editor, "%s", message);
    free_preview(preview);
}

static const HkAction actions[] = {
    {"copy-export", "Copy the Whole Export", "<Control><Shift>c", .run = copy},
    {0},
};
static const HkActionSet action_set = {"Tables", actions};
static const HkActionSet *const sets[] = {&action_set, NULL};

const HkPage hk_page_export = {"tables", "Tables", "hk-table-symbolic", hk_export_page_get_type, sets};
