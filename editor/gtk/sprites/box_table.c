#include "editor/gtk/sprites/box_table.h"

#include "editor/gtk/sprites/panes.h"
#include "editor/gtk/widgets/item_list.h"
#include "sdk/project/fields.h"

#include <hitkit/export.h>

typedef struct {
    GtkLabel *heading;
    HkEntry *cells[HK_FIELD_COUNT];
} Column;

struct _HkBoxTable {
    HkPanel parent;
    GtkGrid *grid;
    GtkDropDown *edges;
    GtkLabel *caption, *frames_heading;
    HkItemList *frames;
    GtkLabel *field_names[HK_FIELD_COUNT];
    Column columns[HK_MAX_ANIMATION_POSES];
    int poses[HK_MAX_ANIMATION_POSES];
};

G_DEFINE_FINAL_TYPE(HkBoxTable, hk_box_table, HK_TYPE_PANEL)

void hk_box_table_show(HkEntry *entry, HkBox box, HkField field, HkEdges edges)
{
    if (box.w)
        hk_entry_show_number(entry, hk_field_value(box, field, edges));
    else
        hk_entry_show_text(entry, NULL);
    gtk_widget_set_sensitive(GTK_WIDGET(entry), box.w > 0);
}

void hk_box_table_enter(HkEditor *editor, int pose, HkField field, HkEdges edges, int value)
{
    if (!hk_editor_may_change_box(editor, editor->box))
        return;
    HkEdit *edit = hk_editor_edit(editor, "Change Box");
    edit->cursor.pose = pose;
    hk_edit_set_box_number(edit, editor->box, field, edges, value);
    hk_editor_commit(editor, edit);
}

#define COLUMN "%7s"

static void describe_frame(const HkEditor *editor, int index, GString *title, GString *detail)
{
    HkFrameView view = hk_pose_view(hk_editor_sprite(editor), hk_editor_pose(editor), index);
    HkBox box = hk_view_box(&view, editor->box);
    g_string_printf(title, "%d", index);
    for (HkField field = 0; field < HK_FIELD_COUNT; field++) {
        g_autofree char *number =
            g_strdup_printf("%d", hk_field_value(box, field, hk_editor_project(editor)->export_options.edges));
        g_string_append_printf(detail, COLUMN, box.w ? number : "-");
    }
}

static int selected_frame(const HkEditor *editor)
{
    return hk_editor_cursor(editor).frame;
}

static void select_frame(HkEditor *editor, int index)
{
    hk_editor_pick_frame(editor, index, HK_PICK_ONLY);
}

static void number_entered(HkBoxTable *self, int value, GtkWidget *entry)
{
    HkEditor *editor = hk_panel_editor(self);
    int column = 0, row = 0;
    gtk_grid_query_child(self->grid, entry, &column, &row, NULL, NULL);
    hk_box_table_enter(editor, self->poses[column - 1], (HkField)(row - 1),
                       hk_editor_project(editor)->export_options.edges, value);
}

static void edges_chosen(HkBoxTable *self)
{
    HkEditor *editor = hk_panel_editor(self);
    if (!editor || editor->refreshing)
        return;
    HkEdit *edit = hk_editor_edit(editor, "Change Edges");
    edit->project->export_options.edges = (HkEdges)gtk_drop_down_get_selected(self->edges);
    hk_editor_commit(editor, edit);
}

static void show_column(const Column *column, const HkEditor *editor, int pose, HkEdges edges)
{
    HkFrameView view = hk_pose_view(hk_editor_sprite(editor), hk_editor_sprite(editor)->poses->pdata[pose],
                                    hk_editor_cursor(editor).frame);
    const char *title = view.pose->direction == HK_DIRECTION_NONE ? "Any" : hk_direction_title(view.pose->direction);
    hk_label_printf(column->heading, "%s", title);
    hk_widget_set_class(GTK_WIDGET(column->heading), "accent", pose == hk_editor_cursor(editor).pose);
    for (HkField field = 0; field < HK_FIELD_COUNT; field++) {
        g_autofree char *name = g_strdup_printf("%s: %s", title, hk_field_name(field, edges));
        hk_box_table_show(column->cells[field], hk_view_box(&view, editor->box), field, edges);
        hk_widget_describe(GTK_WIDGET(column->cells[field]), name);
    }
}

static void show_caption(HkBoxTable *self, const HkEditor *editor)
{
    HkFrameView view = hk_editor_view(editor);
    HkBox box = hk_view_box(&view, editor->box);
    if (box.w)
        hk_label_printf(self->caption, "Covers columns %d to %d and rows %d to %d", box.x, box.x + box.w - 1, box.y,
                        box.y + box.h - 1);
    else
        hk_label_printf(self->caption, "This frame has no box “%s”", editor->box);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkBoxTable *self = HK_BOX_TABLE(panel);
    const HkSprite *sprite = hk_editor_sprite(editor);
    HkEdges edges = hk_editor_project(editor)->export_options.edges;
    gtk_drop_down_set_selected(self->edges, edges);
    int count = sprite ? hk_animation_poses(sprite, hk_editor_pose(editor)->animation, self->poses) : 0;
    g_autoptr(GString) heading = g_string_new(NULL);
    for (HkField field = 0; field < HK_FIELD_COUNT; field++) {
        hk_label_printf(self->field_names[field], "%s", hk_field_name(field, edges));
        g_string_append_printf(heading, COLUMN, hk_field_name(field, edges));
    }
    hk_label_printf(self->frames_heading, "%s", heading->str);
    for (int i = 0; i < HK_MAX_ANIMATION_POSES; i++) {
        const Column *column = &self->columns[i];
        gtk_widget_set_visible(GTK_WIDGET(column->heading), i < count);
        for (HkField field = 0; field < HK_FIELD_COUNT; field++)
            gtk_widget_set_visible(GTK_WIDGET(column->cells[field]), i < count);
        if (i < count)
            show_column(column, editor, self->poses[i], edges);
    }
    if (sprite)
        show_caption(self, editor);
}

static void hk_box_table_class_init(HkBoxTableClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    g_type_ensure(HK_TYPE_ITEM_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "sprites/box_table.ui");
    gtk_widget_class_bind_template_child(widget_class, HkBoxTable, grid);
    gtk_widget_class_bind_template_child(widget_class, HkBoxTable, edges);
    gtk_widget_class_bind_template_child(widget_class, HkBoxTable, caption);
    gtk_widget_class_bind_template_child(widget_class, HkBoxTable, frames);
    gtk_widget_class_bind_template_child(widget_class, HkBoxTable, frames_heading);
    gtk_widget_class_bind_template_callback(widget_class, edges_chosen);
}

static void *attach(HkBoxTable *self, GtkWidget *widget, const char *css_class, int column, int row)
{
    gtk_widget_add_css_class(widget, css_class);
    gtk_grid_attach(self->grid, widget, column, row, 1, 1);
    return widget;
}

static void hk_box_table_init(HkBoxTable *self)
{
    static const HkItemSource frames = {"The box in every frame", hk_editor_frame_count, describe_frame,
                                        selected_frame,           select_frame,          .one_line = true};
    gtk_widget_init_template(GTK_WIDGET(self));
    hk_item_list_set_source(self->frames, &frames);
    for (int field = 0; field < HK_FIELD_COUNT; field++)
        self->field_names[field] = attach(self, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "width-chars", 6, NULL),
                                          "monospace", 0, field + 1);
    for (int i = 0; i < HK_MAX_ANIMATION_POSES; i++) {
        self->columns[i].heading = attach(self, gtk_label_new(NULL), "caption-heading", i + 1, 0);
        for (int field = 0; field < HK_FIELD_COUNT; field++) {
            GtkWidget *entry = g_object_new(HK_TYPE_ENTRY, "width-chars", 3, "max-width-chars", 3, "xalign", 0.5F,
                                            "hexpand", TRUE, NULL);
            g_signal_connect_swapped(entry, "number-entered", G_CALLBACK(number_entered), self);
            self->columns[i].cells[field] = attach(self, entry, "number", i + 1, field + 1);
        }
    }
}
