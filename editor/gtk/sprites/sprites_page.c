/* The page for drawing sprites and their boxes. */
#include "editor/gtk/focus_keeper.h"
#include "editor/gtk/pages.h"
#include "editor/gtk/sprites/advice.h"
#include "editor/gtk/sprites/box_panel.h"
#include "editor/gtk/sprites/box_table.h"
#include "editor/gtk/sprites/canvas.h"
#include "editor/gtk/sprites/palette.h"
#include "editor/gtk/sprites/sprite_actions.h"
#include "editor/gtk/sprites/sprite_list.h"
#include "editor/gtk/sprites/timeline.h"
#include "editor/gtk/widgets/entry.h"

G_DECLARE_FINAL_TYPE(HkSpritesPage, hk_sprites_page, HK, SPRITES_PAGE, HkPanel)

struct _HkSpritesPage {
    HkPanel parent;
    HkItemList *sprites;
    GtkStack *stack;
    GtkWidget *canvas;
    GtkLabel *status;
};

G_DEFINE_FINAL_TYPE(HkSpritesPage, hk_sprites_page, HK_TYPE_PANEL)

static void pointed(HkSpritesPage *self, const char *place)
{
    static const char *const hints[] = {
        [HK_TOOL_PENCIL] = "Drag to draw. The right button erases.",
        [HK_TOOL_ERASER] = "Drag to erase",
        [HK_TOOL_LINE] = "Drag from one end to the other",
        [HK_TOOL_RECTANGLE] = "Drag from corner to corner",
        [HK_TOOL_BLOCK] = "Drag from corner to corner",
        [HK_TOOL_FILL] = "Click an area to fill it",
        [HK_TOOL_PICKER] = "Click a pixel to take its colour",
        [HK_TOOL_SELECT] = "Drag to select, then drag to move",
        [HK_TOOL_BOX] = "Drag a box’s edge, or draw a new one",
        [HK_TOOL_ORIGIN] = "Click where boxes are measured from",
    };
    hk_label_printf(self->status, "%s", *place ? place : hints[hk_panel_editor(self)->tool]);
}

static void focus_canvas(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *parameter G_GNUC_UNUSED)
{
    hk_focus_canvas(HK_SPRITES_PAGE(page)->canvas);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkSpritesPage *self = HK_SPRITES_PAGE(panel);
    gtk_stack_set_visible_child_name(self->stack, hk_editor_sprite(editor) ? "sprite" : "empty");
    if ((changes & HK_CHANGED_SETTINGS) && !editor->dragging)
        pointed(self, "");
    if (changes & HK_CHANGED_DOCUMENT)
        hk_focus_canvas(self->canvas);
}

static void hk_sprites_page_class_init(HkSpritesPageClass *class)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    gtk_widget_class_install_action(widget_class, HK_FOCUS_CANVAS, NULL, focus_canvas);
    g_type_ensure(HK_TYPE_ADVICE);
    g_type_ensure(HK_TYPE_BOX_PANEL);
    g_type_ensure(HK_TYPE_BOX_TABLE);
    g_type_ensure(HK_TYPE_CANVAS);
    g_type_ensure(HK_TYPE_ITEM_LIST);
    g_type_ensure(HK_TYPE_PALETTE);
    g_type_ensure(HK_TYPE_TIMELINE);
    gtk_widget_class_set_template_from_resource(widget_class, HK_RESOURCES "sprites/sprites_page.ui");
    gtk_widget_class_bind_template_child(widget_class, HkSpritesPage, sprites);
    gtk_widget_class_bind_template_child(widget_class, HkSpritesPage, stack);
    gtk_widget_class_bind_template_child(widget_class, HkSpritesPage, canvas);
    gtk_widget_class_bind_template_child(widget_class, HkSpritesPage, status);
    gtk_widget_class_bind_template_callback(widget_class, pointed);
}

static void hk_sprites_page_init(HkSpritesPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hk_item_list_set_source(self->sprites, &hk_sprite_source);
    g_signal_connect_after(self->canvas, "map", G_CALLBACK(hk_focus_canvas), NULL);
}

static const HkActionSet *const sets[] = {
    &hk_tool_actions,      &hk_pixel_actions,  &hk_box_actions,
    &hk_clipboard_actions, &hk_pose_actions,   &hk_frame_actions,
    &hk_sheet_actions,     &hk_sprite_actions, NULL,
};

const HkPage hk_page_sprites = {"sprites", "Sprites", "hk-sprite-symbolic", hk_sprites_page_get_type, sets};
