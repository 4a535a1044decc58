#include "editor/gtk/sprites/box_panel.h"

#include "editor/gtk/sprites/box_table.h"
#include "editor/gtk/widgets/entry.h"
#include "editor/gtk/widgets/item_list.h"
#include "editor/gtk/widgets/paint.h"

#include <math.h>

enum { CHIP = 14, LARGEST_INSET = 64 };

struct _HkBoxPanel {
    HkPanel parent;
    HkItemList *list;
    GtkWidget *no_boxes, *numbers;
    HkEntry *box_x, *box_y, *box_w, *box_h, *inset;
    GtkColorChooser *colour;
};

G_DEFINE_FINAL_TYPE(HkBoxPanel, hk_box_panel, HK_TYPE_PANEL)

static const char *name_at(const HkEditor *editor, int index)
{
    return editor->box_names->pdata[index];
}

static int count_boxes(const HkEditor *editor)
{
    return (int)editor->box_names->len;
}

static void describe_box(const HkEditor *editor, int index, GString *title, GString *detail)
{
    HkFrameView view = hk_editor_view(editor);
    g_string_assign(title, name_at(editor, index));
    HkBox box = hk_view_box(&view, title->str);
    if (box.w)
        g_string_printf(detail, "%d × %d", box.w, box.h);
    else
        g_string_assign(detail, "not in this frame");
}

static int selected_box(const HkEditor *editor)
{
    guint index = 0;
    return g_ptr_array_find_with_equal_func(editor->box_names, editor->box, g_str_equal, &index) ? (int)index : -1;
}

static void select_box(HkEditor *editor, int index)
{
    hk_editor_choose_box(editor, name_at(editor, index));
}

/* The row that is chosen already gives no signal, but a click on it takes up the box tool too. */
static void list_pressed(HkBoxPanel *self)
{
    hk_editor_choose_box(hk_panel_editor(self), hk_panel_editor(self)->box);
}

static bool is_hidden(const HkEditor *editor, int index)
{
    return hk_names_have(editor->hidden_boxes, name_at(editor, index));
}

static bool is_locked(const HkEditor *editor, int index)
{
    return hk_names_have(editor->locked_boxes, name_at(editor, index));
}

static void toggle_hidden(HkEditor *editor, int index)
{
    hk_names_set(editor->hidden_boxes, name_at(editor, index), !is_hidden(editor, index));
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static void toggle_locked(HkEditor *editor, int index)
{
    hk_names_set(editor->locked_boxes, name_at(editor, index), !is_locked(editor, index));
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
}

static void draw_chip(const HkEditor *editor, int index, cairo_t *cairo, int size)
{
    const char *name = name_at(editor, index);
    uint32_t rgb = hk_project_box_colour(hk_editor_project(editor), name);
    hk_paint_box(cairo, (HkBox){0, 0, size, size}, rgb,
                 hk_frame_find_box(hk_editor_view(editor).frame, name) ? 0.45 : 0);
    hk_paint_border(cairo, (HkBox){0, 0, size, size}, 2, rgb, 1);
}

static HkEntry *entry_of(const HkBoxPanel *self, HkField field)
{
    HkEntry *entries[] = {[HK_FIELD_TOP] = self->box_y,
                          [HK_FIELD_BOTTOM] = self->box_h,
                          [HK_FIELD_LEFT] = self->box_x,
                          [HK_FIELD_RIGHT] = self->box_w};
    return entries[field];
}

static void number_entered(HkBoxPanel *self, int value, HkEntry *entry)
{
    HkEditor *editor = hk_panel_editor(self);
    for (HkField field = 0; field < HK_FIELD_COUNT; field++)
        if (entry_of(self, field) == entry)
            hk_box_table_enter(editor, hk_editor_cursor(editor).pose, field, HK_EDGES_SIZE, value);
}

static void inset_entered(HkBoxPanel *self, int inset)
{
    hk_panel_editor(self)->inset = CLAMP(inset, -LARGEST_INSET, LARGEST_INSET);
    hk_editor_notify(hk_panel_editor(self), HK_CHANGED_SETTINGS);
}

static uint32_t rgb_of(GtkColorChooser *chooser)
{
    GdkRGBA colour;
    gtk_color_chooser_get_rgba(chooser, &colour);
    return (uint32_t)(lroundf(colour.red * 255) << 16 | lroundf(colour.green * 255) << 8 | lroundf(colour.blue * 255));
}

static void colour_set(HkBoxPanel *self)
{
    HkEditor *editor = hk_panel_editor(self);
    HkEdit *edit = hk_editor_edit(editor, "Change Box Colour");
    hk_project_set_box_colour(edit->project, editor->box, rgb_of(self->colour));
    hk_editor_commit(editor, edit);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkBoxPanel *self = HK_BOX_PANEL(panel);
    if (!hk_editor_sprite(editor))
        return;
    bool any = count_boxes(editor) > 0;
    gtk_widget_set_visible(GTK_WIDGET(self->list), any);
    gtk_widget_set_visible(self->numbers, any);
    gtk_widget_set_visible(self->no_boxes, !any);
    HkFrameView view = hk_editor_view(editor);
    for (HkField field = 0; field < HK_FIELD_COUNT; field++)
        hk_box_table_show(entry_of(self, field), hk_view_box(&view, editor->box), field, HK_EDGES_SIZE);
    hk_entry_show_number(self->inset, editor->inset);

    uint32_t rgb = hk_project_box_colour(hk_editor_project(editor), editor->box);
    if (rgb != rgb_of(self->colour))
        gtk_color_chooser_set_rgba(
            self->colour,
            &(GdkRGBA){(float)(rgb >> 16 & 255) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255, 1});
}

static void hk_box_panel_class_init(HkBoxPanelClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    g_type_ensure(HK_TYPE_ENTRY);
    g_type_ensure(HK_TYPE_ITEM_LIST);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "sprites/box_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, list);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, no_boxes);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, numbers);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, box_x);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, box_y);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, box_w);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, box_h);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, inset);
    gtk_widget_class_bind_template_child(widget_class, HkBoxPanel, colour);
    gtk_widget_class_bind_template_callback(widget_class, number_entered);
    gtk_widget_class_bind_template_callback(widget_class, inset_entered);
    gtk_widget_class_bind_template_callback(widget_class, colour_set);
}

static void hk_box_panel_init(HkBoxPanel *self)
{
    static const HkItemToggle toggles[] = {
        {"view-conceal-symbolic", "Hide", is_hidden, toggle_hidden},
        {"changes-prevent-symbolic", "Lock", is_locked, toggle_locked},
        {0},
    };
    static const HkItemSource boxes = {"Boxes",          count_boxes,        describe_box, selected_box,
                                       select_box,       "win.rename-box",   draw_chip,    CHIP,
                                       .one_line = true, .toggles = toggles, .whole = true};
    gtk_widget_init_template(GTK_WIDGET(self));
    hk_item_list_set_source(self->list, &boxes);
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(list_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self->list), click);
}
