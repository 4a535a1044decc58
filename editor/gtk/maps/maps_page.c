/* The page for painting tile maps and setting their tiles' flags. */
#include "editor/gtk/maps/map_actions.h"
#include "editor/gtk/maps/map_canvas.h"
#include "editor/gtk/maps/tile_picker.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/widgets/entry.h"
#include "editor/gtk/widgets/form.h"
#include "editor/gtk/widgets/item_list.h"

enum { FIRST_OWN_FLAG = 2 };

G_DECLARE_FINAL_TYPE(HkMapsPage, hk_maps_page, HK, MAPS_PAGE, HkPanel)

struct _HkMapsPage {
    HkPanel parent;
    HkItemList *maps;
    GtkWidget *tiles, *map_canvas;
    GtkStack *stack;
    HkForm *form;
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

/* A switch for each flag that has a name or is set. */
static void describe_flags(HkForm *form, const HkMap *map, uint8_t *flags)
{
    static const char *const usual[FIRST_OWN_FLAG] = {"Solid", "One-way floor"};
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_autofree char *unnamed = *flags >> bit & 1 ? g_strdup_printf("Bit %d", bit) : NULL;
        const char *title = bit < FIRST_OWN_FLAG ? usual[bit] : map->flag_names[bit] ? map->flag_names[bit] : unnamed;
        if (title)
            *flags = (uint8_t)hk_form_bit(form, title, NULL, *flags, 1U << bit);
    }
}

static void describe_shape(HkForm *form, HkEdit *edit, HkMap *map)
{
    hk_form_section(form, "Map", NULL);
    const char *name = hk_form_text(form, "Name", NULL, NULL, map->name);
    if (hk_form_changed(form))
        hk_edit_rename_map(edit, name);
    int width = hk_form_number(form, "Columns", NULL, map->width);
    int height = hk_form_number(form, "Rows", NULL, map->height);
    if (width != map->width || height != map->height)
        hk_edit_resize_map(edit, width, height);
    g_autoptr(GPtrArray) fitting = g_ptr_array_new();
    for (guint i = 0; i < edit->project->sprites->len; i++) {
        HkSprite *sprite = edit->project->sprites->pdata[i];
        if (sprite->width == map->cell && sprite->height == map->cell)
            g_ptr_array_add(fitting, sprite);
    }
    hk_form_item(form, "Tile art", "A sprite’s frames", fitting, "None", &map->tileset);
}

static void describe_map(HkForm *form, HkEdit *edit)
{
    HkMap *map = hk_cursor_map(edit->project, edit->cursor);
    if (!map)
        return;
    int tile = hk_panel_editor(form)->tile;
    g_autofree char *title = g_strdup_printf("Flags of Tile %d", tile);
    hk_form_section(form, title, NULL);
    describe_flags(form, map, &map->tile_flags[tile]);
    describe_shape(form, edit, map);
    hk_form_section(form, "Beyond the Edges", NULL);
    describe_flags(form, map, &map->outside);
    hk_form_section(form, "Your Own Flags", "Name a bit, such as “water”, to use it.");
    for (int bit = FIRST_OWN_FLAG; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_autofree char *row = g_strdup_printf("Bit %d", bit);
        hk_form_string(form, row, NULL, "Unused", &map->flag_names[bit]);
    }
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    HkMapsPage *self = HK_MAPS_PAGE(panel);
    gtk_stack_set_visible_child_name(self->stack, hk_editor_map(editor) ? "map" : "empty");
    gtk_widget_set_visible(self->tiles, hk_editor_map(editor) != NULL);
}

static void focus_canvas(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    gtk_widget_grab_focus(HK_MAPS_PAGE(page)->map_canvas);
}

static void hk_maps_page_class_init(HkMapsPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, HK_FOCUS_CANVAS, NULL, focus_canvas);
    g_type_ensure(HK_TYPE_FORM);
    g_type_ensure(HK_TYPE_ITEM_LIST);
    g_type_ensure(HK_TYPE_MAP_CANVAS);
    g_type_ensure(HK_TYPE_TILE_PICKER);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "maps/maps_page.ui");
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, maps);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, tiles);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, map_canvas);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HkMapsPage, form);
}

static void hk_maps_page_init(HkMapsPage *self)
{
    static const HkItemSource maps = {"Maps", count_maps, describe_item, selected_map, .select = select_map};
    gtk_widget_init_template(GTK_WIDGET(self));
    hk_item_list_set_source(self->maps, &maps);
    hk_form_describe(self->form, "Change Map", describe_map);
}

static const HkActionSet *const sets[] = {&hk_map_actions, NULL};

const HkPage hk_page_maps = {"maps", "Maps", "hk-map-symbolic", hk_maps_page_get_type, sets};
