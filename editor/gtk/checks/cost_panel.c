#include "editor/gtk/checks/cost_panel.h"

#include "editor/gtk/widgets/job.h"
#include "editor/proof/cost.h"
#include "editor/proof/drawing_cost.h"
#include "editor/proof/motion_cost.h"

enum { SEED = 1 };

struct _HkCostPanel {
    HkPanel parent;
    GtkWidget *cards, *spinner, *nothing;
    HkJob *job;
};

G_DEFINE_FINAL_TYPE(HkCostPanel, hk_cost_panel, HK_TYPE_PANEL)

typedef struct {
    HkProject *project;
    HkCost *costs[HK_TARGET_COUNT];
    GArray *motion[HK_TARGET_COUNT], *drawing[HK_TARGET_COUNT];
    GError *errors[HK_TARGET_COUNT];
} Measuring;

static void *prepare(void *owner)
{
    Measuring *measuring = g_new0(Measuring, 1);
    measuring->project = hk_project_copy(hk_editor_project(hk_panel_editor(owner)));
    return measuring;
}

static bool has_costs(const HkProject *project)
{
    bool any = project->checks->len > 0;
    for (guint i = 0; i < project->groups->len; i++) {
        const HkGroup *group = project->groups->pdata[i];
        any |= group->draw || group->map_boxes->len + group->step_boxes->len > 0;
    }
    return any;
}

static void work(void *task)
{
    Measuring *measuring = task;
    const HkProject *project = measuring->project;
    for (HkTargetId id = 0; has_costs(project) && id < HK_TARGET_COUNT; id++) {
        GError **error = &measuring->errors[id];
        measuring->costs[id] = hk_cost_measure(project, id, SEED, error);
        measuring->motion[id] = *error ? NULL : hk_motion_costs(project, id, SEED, error);
        measuring->drawing[id] = *error ? NULL : hk_drawing_costs(project, id, SEED, error);
    }
}

static void free_measuring(void *task)
{
    Measuring *measuring = task;
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        g_clear_pointer(&measuring->costs[id], hk_cost_free);
        g_clear_pointer(&measuring->motion[id], g_array_unref);
        g_clear_pointer(&measuring->drawing[id], g_array_unref);
        g_clear_error(&measuring->errors[id]);
    }
    hk_project_free(measuring->project);
    g_free(measuring);
}

static GtkWidget *add_label(GtkWidget *box, const char *text, const char *css_class)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE, "wrap-mode",
                                    PANGO_WRAP_WORD_CHAR, NULL);
    gtk_widget_add_css_class(label, css_class);
    gtk_box_append(GTK_BOX(box), label);
    return label;
}

static GtkWidget *add_line(GtkWidget *card, const char *name, const char *value, const char *css_class)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12);
    g_object_set(add_label(line, name, css_class), "hexpand", TRUE, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                 NULL);
    g_object_set(add_label(line, value, css_class), "wrap", FALSE, NULL);
    gtk_box_append(GTK_BOX(card), line);
    return line;
}

static void add_check(GtkWidget *card, const HkTarget *target, const HkCheckCost *check)
{
    /* The routine that a game would call most, of those that are exported. */
    const HkRoutineCost *routine = check->frame.exported  ? &check->frame
                                   : check->scan.exported ? &check->scan
                                   : check->test.exported ? &check->test
                                                          : &check->pair;
    if (!routine->exported)
        return;
    g_autofree char *share = g_strdup_printf("%.1f%%%s", hk_frame_share(target, routine->typical),
                                             routine == &check->frame ? "" : " a call");
    add_line(card, check->label, share, "body");
}

/* Returns a sentence about it. */
static char *add_frame_total(GtkWidget *card, const HkCost *cost)
{
    const HkTarget *target = cost->target;
    if (cost->worst == 0) {
        add_label(card, target->title, "heading");
        return g_strdup(cost->check_count > 0
                            ? "No check has a whole-frame routine, so the time depends on the game’s calls."
                            : "There are no checks.");
    }
    double share = hk_frame_share(target, cost->typical);
    g_autofree char *headline = g_strdup_printf("%.1f%% of a frame", share);
    add_line(card, target->title, headline, "heading");
    GtkWidget *bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "fraction", MIN(share / 100, 1.0), NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(bar), GTK_ACCESSIBLE_PROPERTY_LABEL, headline, -1);
    gtk_box_append(GTK_BOX(card), bar);
    double worst = hk_frame_share(target, cost->worst);
    g_autofree char *bound = g_strdup_printf(worst >= 100 ? "%.0f%%, over a whole frame" : "%.0f%%", worst);
    hk_widget_set_class(add_line(card, "At worst", bound, "heading"), "error", worst >= 100);
    return g_strdup_printf("Typically %ld %s, and never more than %ld.", cost->typical, target->cycle_unit,
                           cost->worst);
}

/* A list is two arrays of slots, a count, and a byte that says it is full. */
static void add_lists(GtkWidget *card, const HkProject *project)
{
    add_label(card, "Hit Lists", "heading");
    for (guint i = 0; i < project->checks->len; i++) {
        const HkCheck *check = project->checks->pdata[i];
        int hits = hk_check_capacity(project, check);
        g_autofree char *label = hk_check_label(project, check);
        g_autofree char *size = g_strdup_printf("%d hit%s, %d bytes of RAM", hits, hk_plural(hits), 2 * hits + 2);
        add_line(card, label, check->use & HK_USE_FRAME ? size : "none", "body");
    }
}

static GtkWidget *add_card(HkCostPanel *self)
{
    GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, 8);
    gtk_widget_set_css_classes(card, (const char *[]){"card", "padded", NULL});
    gtk_box_append(GTK_BOX(self->cards), card);
    return card;
}

static void add_cost(GtkWidget *card, const HkCost *cost)
{
    g_autofree char *total = add_frame_total(card, cost);
    g_autofree char *detail = g_strdup_printf("%s %d bytes of ROM and %d of RAM.", total, cost->bytes.rom,
                                              cost->bytes.ram + cost->bytes.zero_page);
    add_label(card, detail, "hint");
    for (int i = 0; i < cost->check_count; i++)
        add_check(card, cost->target, &cost->checks[i]);
}

static void add_call(GtkWidget *card, const HkTarget *target, const char *label, long mean, const char *bound,
                     long most)
{
    g_autofree char *share = g_strdup_printf("%.1f%% a call", hk_frame_share(target, mean));
    g_autofree char *detail = g_strdup_printf("Typically %ld %s; %s %ld.", mean, target->cycle_unit, bound, most);
    add_line(card, label, share, "body");
    add_label(card, detail, "hint");
}

static void add_motion_and_drawing(GtkWidget *card, const HkTarget *target, const GArray *motion, const GArray *drawing)
{
    if (motion->len + drawing->len > 0)
        gtk_box_append(GTK_BOX(card), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    for (guint i = 0; i < motion->len; i++) {
        const HkMotionCost *cost = &g_array_index(motion, HkMotionCost, i);
        add_call(card, target, cost->label, cost->mean, "the slowest took", cost->slowest);
    }
    for (guint i = 0; i < drawing->len; i++) {
        const HkDrawingCost *cost = &g_array_index(drawing, HkDrawingCost, i);
        add_call(card, target, cost->label, cost->inside, "at most", cost->worst);
    }
}

static void finish(void *owner, void *task)
{
    HkCostPanel *self = owner;
    const Measuring *measuring = task;
    if (hk_job_is_stale(self->job))
        return;
    gtk_spinner_stop(GTK_SPINNER(self->spinner));
    for (GtkWidget *card; (card = gtk_widget_get_first_child(self->cards));)
        gtk_box_remove(GTK_BOX(self->cards), card);
    gtk_widget_set_visible(self->nothing, !has_costs(measuring->project));
    for (HkTargetId id = 0; has_costs(measuring->project) && id < HK_TARGET_COUNT; id++) {
        GtkWidget *card = add_card(self);
        if (!measuring->errors[id]) {
            add_cost(card, measuring->costs[id]);
            add_motion_and_drawing(card, hk_target(id), measuring->motion[id], measuring->drawing[id]);
        } else {
            add_label(card, hk_target(id)->title, "heading");
            add_label(card, measuring->errors[id]->message, "error");
        }
    }
    if (measuring->project->checks->len > 0)
        add_lists(add_card(self), measuring->project);
}

static void refresh(HkPanel *panel, HkEditor *editor G_GNUC_UNUSED, unsigned changes G_GNUC_UNUSED)
{
    gtk_spinner_start(GTK_SPINNER(HK_COST_PANEL(panel)->spinner));
    hk_job_request(HK_COST_PANEL(panel)->job);
}

static void hk_cost_panel_dispose(GObject *object)
{
    g_clear_pointer(&HK_COST_PANEL(object)->job, hk_job_free);
    G_OBJECT_CLASS(hk_cost_panel_parent_class)->dispose(object);
}

static void hk_cost_panel_class_init(HkCostPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    G_OBJECT_CLASS(class)->dispose = hk_cost_panel_dispose;
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_PANEL_CLASS(class)->interests = HK_CHANGED_PROJECT;
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "checks/cost_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HkCostPanel, cards);
    gtk_widget_class_bind_template_child(widget_class, HkCostPanel, spinner);
    gtk_widget_class_bind_template_child(widget_class, HkCostPanel, nothing);
}

static void hk_cost_panel_init(HkCostPanel *self)
{
    static const HkJobSteps steps = {prepare, work, finish, free_measuring};
    gtk_widget_init_template(GTK_WIDGET(self));
    self->job = hk_job_new(&steps, self);
}
