#include "editor/gtk/sprites/advice.h"

#include "editor/gtk/widgets/job.h"
#include "sdk/export/graphics.h"

enum { COLOURS, SPRITES, LINE, MEMORY, ROWS };

struct _HkAdvice {
    HkPanel parent;
    GtkGrid *grid;
    GtkLabel *notes;
    GtkLabel *cells[HK_TARGET_COUNT][ROWS];
    HkJob *job;
    /* Tile memory takes every frame to work out, so it is kept until the project changes. */
    bool memory_known;
    int memory[HK_TARGET_COUNT];
};

G_DEFINE_FINAL_TYPE(HkAdvice, hk_advice, HK_TYPE_PANEL)

typedef struct {
    HkProject *project;
    HkCursor cursor;
    bool with_memory;
    HkFrameAdvice frame[HK_TARGET_COUNT];
    int memory[HK_TARGET_COUNT];
} Survey;

static void *prepare(void *owner)
{
    HkAdvice *self = owner;
    const HkEditor *editor = hk_panel_editor(self);
    Survey *survey = g_new0(Survey, 1);
    survey->project = hk_project_copy(hk_editor_project(editor));
    survey->cursor = hk_editor_cursor(editor);
    survey->with_memory = !self->memory_known;
    self->memory_known = true;
    return survey;
}

static void work(void *task)
{
    Survey *survey = task;
    const HkProject *project = survey->project;
    const HkSprite *sprite = hk_cursor_sprite(project, survey->cursor);
    for (HkTargetId id = 0; sprite && id < HK_TARGET_COUNT; id++) {
        g_autoptr(HkGraphics) graphics = hk_graphics_new(project, &project->export_options, id);
        if (survey->with_memory) {
            hk_graphics_cut_all(graphics, project);
            survey->memory[id] = (int)graphics->patterns->len;
        }
        HkFrameView view = hk_pose_view(sprite, hk_cursor_pose(project, survey->cursor), survey->cursor.frame);
        survey->frame[id] = hk_graphics_advise(graphics, &view);
    }
}

static void free_survey(void *task)
{
    hk_project_free(((Survey *)task)->project);
    g_free(task);
}

static void show_share(GtkLabel *cell, int used, int limit)
{
    hk_label_printf(cell, "%d of %d", used, limit);
    hk_widget_set_class(GTK_WIDGET(cell), "error", used > limit);
}

static void show_target(HkAdvice *self, const HkTarget *target, const HkFrameAdvice *frame, GString *notes)
{
    GtkLabel *const *cells = self->cells[target->id];
    int memory = self->memory[target->id];
    hk_label_printf(cells[COLOURS], "%d", frame->colours);
    hk_widget_set_class(GTK_WIDGET(cells[COLOURS]), "error", !frame->colours_fit);
    show_share(cells[SPRITES], frame->hardware_sprites, target->hardware_sprites);
    show_share(cells[LINE], frame->busiest_line, target->sprites_per_line);
    hk_label_printf(cells[MEMORY], "%d%%", (memory * 100 + target->pattern_bytes - 1) / target->pattern_bytes);
    hk_widget_set_class(GTK_WIDGET(cells[MEMORY]), "error", memory > target->pattern_bytes);
    g_autofree char *bytes = g_strdup_printf("%d of %d bytes", memory, target->pattern_bytes);
    gtk_widget_set_tooltip_text(GTK_WIDGET(cells[MEMORY]), bytes);

    if (!frame->colours_fit)
        g_string_append_printf(notes, "\nThe %s has no colour above %x.", target->title, (unsigned)target->last_colour);
    if (frame->busiest_line > target->sprites_per_line)
        g_string_append_printf(notes,
                               "\nThe %s will drop part of this frame: use fewer colours on a line, or narrower art.",
                               target->title);
    if (memory > target->pattern_bytes)
        g_string_append_printf(notes, "\nThe project’s tiles do not fit the %s at once.", target->title);
}

static void finish(void *owner, void *task)
{
    HkAdvice *self = owner;
    const Survey *survey = task;
    if (survey->with_memory)
        memcpy(self->memory, survey->memory, sizeof self->memory);
    g_autoptr(GString) notes = g_string_new(NULL);
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
        show_target(self, hk_target(id), &survey->frame[id], notes);
    hk_label_printf(self->notes, "%s", notes->len ? notes->str + 1 : "");
    gtk_widget_set_visible(GTK_WIDGET(self->notes), notes->len > 0);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkAdvice *self = HK_ADVICE(panel);
    if (changes & HK_CHANGED_PROJECT)
        self->memory_known = false;
    /* The end of a drag is a change too. */
    if (!editor->dragging)
        hk_job_request(self->job);
}

static void hk_advice_dispose(GObject *object)
{
    g_clear_pointer(&HK_ADVICE(object)->job, hk_job_free);
    G_OBJECT_CLASS(hk_advice_parent_class)->dispose(object);
}

static void hk_advice_class_init(HkAdviceClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_advice_dispose;
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_PANEL_CLASS(class)->interests = HK_CHANGED_PROJECT | HK_CHANGED_CURSOR;
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "sprites/advice.ui");
    gtk_widget_class_bind_template_child(widget_class, HkAdvice, grid);
    gtk_widget_class_bind_template_child(widget_class, HkAdvice, notes);
}

static GtkLabel *add_cell(HkAdvice *self, const char *text, const char *css_class, int column, int row)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 1.0F, "width-chars", 7, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_grid_attach(self->grid, label, column, row, 1, 1);
    return GTK_LABEL(label);
}

static void hk_advice_init(HkAdvice *self)
{
    static const HkJobSteps steps = {prepare, work, finish, free_survey};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->job = hk_job_new(&steps, self);
    for (int id = 0; id < HK_TARGET_COUNT; id++) {
        add_cell(self, hk_target((HkTargetId)id)->title, "caption-heading", id + 1, 0);
        for (int row = 0; row < ROWS; row++)
            self->cells[id][row] = add_cell(self, "", "numeric", id + 1, row + 1);
    }
}
