/* The page that slides one sprite over another, and suggests a better box. */
#include "editor/gtk/audit/animation_list.h"
#include "editor/gtk/audit/pair_chooser.h"
#include "editor/gtk/audit/pair_paint.h"
#include "editor/gtk/audit/pair_view.h"
#include "editor/gtk/audit/pair_words.h"
#include "editor/gtk/focus_keeper.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/widgets/entry.h"
#include "editor/gtk/widgets/job.h"

enum { SWATCH_SIDE = 18 };

G_DECLARE_FINAL_TYPE(HkAuditPage, hk_audit_page, HK, AUDIT_PAGE, HkPanel)

struct _HkAuditPage {
    HkPanel parent;
    GtkStack *stack;
    HkPairChooser *moving, *still;
    HkPairView *stage, *map;
    GtkLabel *verdict, *meaning, *present, *suggested, *note, *advice;
    GtkListBox *frames;
    GtkLabel *counts[HK_AUDIT_TRUE_HIT + 1];
    GtkBox *legend;
    GtkCheckButton *smaller, *whole_animation;
    GtkRange *lean;
    GtkWidget *apply;

    HkPairChoice choices[HK_PAIR_SIDES];
    HkPairState state;
    HkJob *job;
    bool another_pair; /* was chosen since the one that shows */
};

G_DEFINE_FINAL_TYPE(HkAuditPage, hk_audit_page, HK_TYPE_PANEL)

static void show_position(HkAuditPage *self)
{
    HkPoint at = self->state.at;
    HkAuditVerdict verdict = hk_audit_at(self->state.pair->audit, at.x, at.y);
    hk_label_printf(self->verdict, "%s at %d, %d", hk_verdict_title(verdict), at.x, at.y);
    hk_label_printf(self->meaning, "%s", hk_verdict_meaning(verdict));
    gtk_widget_queue_draw(GTK_WIDGET(self->stage));
    gtk_widget_queue_draw(GTK_WIDGET(self->map));
}

static void show_figures(HkAuditPage *self)
{
    const HkPair *pair = self->state.pair;
    for (HkAuditVerdict verdict = HK_AUDIT_FALSE_HIT; verdict <= HK_AUDIT_TRUE_HIT; verdict++) {
        int count = hk_verdict_count(pair->audit, verdict);
        g_autofree char *title = g_ascii_strdown(hk_verdict_title(verdict), -1);
        hk_label_printf(self->counts[verdict], "%d %s%s", count, title, hk_plural(count));
    }
    g_autofree char *present = hk_pair_describe_box(pair, false);
    g_autofree char *suggested = hk_pair_describe_box(pair, true);
    g_autofree char *note = hk_pair_note(pair);
    hk_label_printf(self->present, "%s", present);
    hk_label_printf(self->suggested, "%s", suggested);
    hk_label_printf(self->note, "%s", note ? note : "");
    g_autofree char *totals = pair->animation ? hk_animation_totals(pair) : NULL;
    hk_label_printf(self->advice, "%s",
                    totals ? totals
                           : "The audit tries the moving sprite at every position around the still one. Swap them to "
                             "improve the other box.");
    hk_animation_list_show(self->frames, pair);
}

/* The first error, reading the map by rows, shows best what the page is for. */
static HkPoint telling_position(const HkAudit *audit)
{
    HkRect all = audit->positions;
    for (int y = all.top; y <= all.bottom; y++) {
        for (int x = all.left; x <= all.right; x++) {
            HkAuditVerdict verdict = hk_audit_at(audit, x, y);
            if (verdict == HK_AUDIT_FALSE_HIT || verdict == HK_AUDIT_MISSED)
                return (HkPoint){x, y};
        }
    }
    return (HkPoint){all.left, all.top};
}

static void *prepare(void *owner)
{
    HkAuditPage *self = owner;
    const HkProject *project = hk_editor_project(hk_panel_editor(self));
    /* A run that was put off may start after the project has changed, while another page shows. */
    if (project->sprites->len == 0)
        return NULL;
    hk_pair_choices_mend(self->choices, project);
    int lean = (int)gtk_range_get_value(self->lean);
    return hk_pair_new(project, self->choices, gtk_check_button_get_active(self->smaller) ? lean : -lean,
                       gtk_check_button_get_active(self->whole_animation));
}

static void work(void *pair)
{
    if (pair)
        hk_pair_audit(pair);
}

static void free_pair(void *pair)
{
    if (pair)
        hk_pair_unref(pair);
}

static void finish(void *owner, void *task)
{
    HkAuditPage *self = owner;
    HkPair *pair = task;
    if (!pair || (self->another_pair && hk_job_is_stale(self->job)))
        return;
    free_pair(self->state.pair);
    self->state.pair = hk_pair_ref(pair);
    hk_pair_state_put(&self->state, self->another_pair ? telling_position(pair->audit) : self->state.put);
    void (*lay_out)(HkZoomView *) = self->another_pair ? hk_zoom_view_fit : hk_zoom_view_update;
    lay_out(HK_ZOOM_VIEW(self->stage));
    lay_out(HK_ZOOM_VIEW(self->map));
    self->another_pair = false;
    show_position(self);
    show_figures(self);
    gtk_widget_set_sensitive(self->apply, hk_pair_can_apply(pair) && !hk_job_is_stale(self->job));
}

/* Until the answer comes, the suggestion that shows is for something else. */
static void request(HkAuditPage *self)
{
    gtk_widget_set_sensitive(self->apply, false);
    hk_job_request(self->job);
}

static void show_choices(HkAuditPage *self)
{
    hk_pair_choices_mend(self->choices, hk_editor_project(hk_panel_editor(self)));
    hk_pair_chooser_show(self->moving, self->choices, HK_PAIR_MOVING);
    hk_pair_chooser_show(self->still, self->choices, HK_PAIR_STILL);
    request(self);
}

static void chosen(HkAuditPage *self)
{
    self->another_pair = true;
    show_choices(self);
}

static void frame_chosen(HkAuditPage *self, GtkListBoxRow *row)
{
    self->choices[HK_PAIR_MOVING].frame =
        g_array_index(self->state.pair->animation, HkFrameAudit, gtk_list_box_row_get_index(row)).number;
    chosen(self);
}

static void swap(HkAuditPage *self)
{
    HkPairChoice moving = self->choices[HK_PAIR_MOVING];
    self->choices[HK_PAIR_MOVING] = self->choices[HK_PAIR_STILL];
    self->choices[HK_PAIR_STILL] = moving;
    chosen(self);
}

static void apply(HkAuditPage *self)
{
    hk_panel_catch_up(self);
    const char *box = self->choices[HK_PAIR_MOVING].box;
    if (!gtk_widget_get_sensitive(self->apply) || (box && !hk_editor_may_change_box(hk_panel_editor(self), box)))
        return;
    /* The button is about to turn insensitive, which would leave nothing with the keyboard. */
    gtk_widget_grab_focus(GTK_WIDGET(self->stage));
    HkEditor *editor = hk_panel_editor(self);
    HkEdit *edit = hk_editor_edit(editor, "Apply Suggested Box");
    hk_pair_apply(self->state.pair, edit);
    hk_editor_commit(editor, edit);
}

static void clear_choices(HkAuditPage *self)
{
    for (HkPairSide side = 0; side < HK_PAIR_SIDES; side++)
        hk_pair_choice_clear(&self->choices[side]);
    self->another_pair = true;
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkAuditPage *self = HK_AUDIT_PAGE(panel);
    bool empty = hk_editor_project(editor)->sprites->len == 0;
    if (empty || changes & HK_CHANGED_DOCUMENT)
        clear_choices(self);
    gtk_stack_set_visible_child_name(self->stack, empty ? "empty" : "audit");
    if (!empty)
        show_choices(self);
}

static void focus_stage(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    hk_focus_canvas(GTK_WIDGET(HK_AUDIT_PAGE(page)->stage));
}

static void draw_swatch(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height, void *verdict)
{
    cairo_rectangle(cairo, 0, 0, width, height);
    hk_paint_verdict(cairo, (HkAuditVerdict)GPOINTER_TO_INT(verdict));
}

static void add_to_legend(HkAuditPage *self, HkAuditVerdict verdict)
{
    GtkWidget *entry = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkDrawingArea *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_SIDE, "content-height",
                                          SWATCH_SIDE, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_drawing_area_set_draw_func(swatch, draw_swatch, GINT_TO_POINTER(verdict), NULL);
    self->counts[verdict] = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
    gtk_widget_set_tooltip_text(entry, hk_verdict_meaning(verdict));
    gtk_box_append(GTK_BOX(entry), GTK_WIDGET(swatch));
    gtk_box_append(GTK_BOX(entry), GTK_WIDGET(self->counts[verdict]));
    gtk_box_append(self->legend, entry);
}

static void hk_audit_page_dispose(GObject *object)
{
    HkAuditPage *self = HK_AUDIT_PAGE(object);
    g_clear_pointer(&self->job, hk_job_free);
    g_clear_pointer(&self->state.pair, hk_pair_unref);
    clear_choices(self);
    G_OBJECT_CLASS(hk_audit_page_parent_class)->dispose(object);
}

static void hk_audit_page_class_init(HkAuditPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_audit_page_dispose;
    gtk_widget_class_install_action(widget_class, HK_FOCUS_CANVAS, NULL, focus_stage);
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_PANEL_CLASS(class)->interests = HK_CHANGED_PROJECT | HK_CHANGED_DOCUMENT | HK_CHANGED_SETTINGS;
    g_type_ensure(HK_TYPE_PAIR_CHOOSER);
    g_type_ensure(HK_TYPE_PAIR_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "audit/audit_page.ui");
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, moving);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, still);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, stage);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, map);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, verdict);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, meaning);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, present);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, suggested);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, note);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, advice);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, frames);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, whole_animation);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, legend);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, smaller);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, lean);
    gtk_widget_class_bind_template_child(widget_class, HkAuditPage, apply);
    gtk_widget_class_bind_template_callback(widget_class, chosen);
    gtk_widget_class_bind_template_callback(widget_class, swap);
    gtk_widget_class_bind_template_callback(widget_class, frame_chosen);
    gtk_widget_class_bind_template_callback(widget_class, show_position);
    gtk_widget_class_bind_template_callback(widget_class, request);
    gtk_widget_class_bind_template_callback(widget_class, apply);
}

static void hk_audit_page_init(HkAuditPage *self)
{
    static const HkJobSteps steps = {prepare, work, finish, free_pair};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->job = hk_job_new(&steps, self);
    hk_pair_view_set_state(self->stage, HK_PAIR_STAGE, &self->state);
    hk_pair_view_set_state(self->map, HK_PAIR_MAP, &self->state);
    g_signal_connect_after(self->stage, "map", G_CALLBACK(hk_focus_canvas), NULL);
    add_to_legend(self, HK_AUDIT_TRUE_HIT);
    add_to_legend(self, HK_AUDIT_FALSE_HIT);
    add_to_legend(self, HK_AUDIT_MISSED);
}

static const HkAction actions[] = {
    {.title = "Slide the Moving Sprite", .key = "Left Right Up Down"},
    {.title = "Slide It by Eight", .key = "<Shift>Left <Shift>Right"},
    {.title = "Swap the Sprites", .key = "<Alt>w"},
    {.title = "Apply the Suggested Box", .key = "<Alt>a"},
    {0},
};
static const HkActionSet action_set = {"Audit", actions};
static const HkActionSet *const sets[] = {&action_set, NULL};

const HkPage hk_page_audit = {"audit", "Audit", "hk-audit-symbolic", hk_audit_page_get_type, sets};
