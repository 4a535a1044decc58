/* The page for painting tile maps, placing their objects, and setting their tiles' flags and shapes. */
#include "editor/gtk/focus_keeper.h"
#include "editor/gtk/maps/map_actions.h"
#include "editor/gtk/maps/map_canvas.h"
#include "editor/gtk/maps/map_form.h"
#include "editor/gtk/maps/shape_view.h"
#include "editor/gtk/maps/tile_picker.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/widgets/entry.h"
#include "editor/gtk/widgets/item_list.h"

G_DECLARE_FINAL_TYPE(HkMapsPage, hk_maps_page, HK, MAPS_PAGE, HkPanel)

struct _HkMapsPage {
    HkPanel parent;
    HkItemList *maps;
    GtkWidget *tiles, *map_canvas, *shape_part;
    GtkLabel *hint;
    GtkStack *stack;
    HkForm *chosen_form, *form;
};

G_DEFINE_FINAL_TYPE(HkMapsPage, hk_maps_page, HK_TYPE_PANEL)

static int count_maps(const HkEditor *editor)
{
    return (int)hk_editor_project(editor)->maps->len;
}

static void describe_item(const HkEditor *editor, int index, GString *title, GString *detail)
{
    const HkMap *map = hk_editor_project(editor)->maps->pdata[index];
    g_string_assign(title, map->name);
    g_string_printf(detail, "%d × %d cells of %d pixels", map->width, map->height, map->cell);
}

static int selected_map(const HkEditor *editor)
{
    return hk_editor_cursor(editor).map;
}

static void select_map(HkEditor *editor, int index)
{
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.map = index;
    hk_editor_move(editor, cursor);
}

static const char *hint_for(HkTool tool)
{
    switch (tool) {
    case HK_TOOL_PICKER: return "Click a cell to take its tile";
    case HK_TOOL_SELECT: return "Drag to select, then drag to move";
    case HK_TOOL_STAMP: return "Click or drag to stamp";
    case HK_TOOL_OBJECT: return "Click to place or choose; right to remove";
    default: return "The right button erases";
    }
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkMapsPage *self = HK_MAPS_PAGE(panel);
    gtk_stack_set_visible_child_name(self->stack, hk_editor_map(editor) ? "map" : "empty");
    gtk_widget_set_visible(self->tiles, hk_editor_map(editor) != NULL);
    gtk_widget_set_visible(self->shape_part, !hk_editor_object(editor));
    hk_label_printf(self->hint, "%s", hint_for(editor->map_tool));
}

static void focus_canvas(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    hk_focus_canvas(HK_MAPS_PAGE(page)->map_canvas);
}

static void hk_maps_page_class_init(HkMapsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, HK_FOCUS_CANVAS, NULL, focus_canvas);
    g_type_ensure(HK_TYPE_FORM);
    g_type_ensure(HK_TYPE_ITEM_LIST);
    g_type_ensure(HK_TYPE_MAP_CANVAS);
    g_type_ensure(HK_TYPE_SHAPE_VIEW);
    g_type_ensure(HK_TYPE_TILE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "maps/maps_page.ui");
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, maps);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, tiles);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, map_canvas);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, hint);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, form);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, chosen_form);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, shape_part);
}

static void hk_maps_page_init(HkMapsPage *self)
{
    static const HkItemSource maps = {"Maps", count_maps, describe_item, selected_map, .select = select_map};
    gtk_widget_init_template(GTK_WIDGET(self));
    hk_item_list_set_source(self->maps, &maps);
    hk_form_describe(self->chosen_form, "Change Tiles", hk_describe_chosen);
    hk_form_describe(self->form, "Change Map", hk_describe_map);
    g_signal_connect_after(self->map_canvas, "map", G_CALLBACK(hk_focus_canvas), NULL);
}

static const HkActionSet *const sets[] = {&hk_map_actions, NULL};

const HkPage hk_page_maps = {"maps", "Maps", "hk-map-symbolic", hk_maps_page_get_type, sets};
