#include "editor/gtk/maps/tile_picker.h"

#include "editor/gtk/maps/tile_art.h"

enum { COLUMNS = 5, SIDE = 32, PITCH = 36, MARGIN = 4, ROWS = (HK_TILE_COUNT + COLUMNS - 1) / COLUMNS };

struct _HkTilePicker {
    HkZoomView parent;
};

G_DEFINE_FINAL_TYPE(HkTilePicker, hk_tile_picker, HK_TYPE_ZOOM_VIEW)

static HkBox square_of(int tile)
{
    return (HkBox){MARGIN + tile % COLUMNS * PITCH, MARGIN + tile / COLUMNS * PITCH, SIDE, SIDE};
}

static HkPoint content_size(HkZoomView *view G_GNUC_UNUSED, int zoom G_GNUC_UNUSED)
{
    return (HkPoint){MARGIN + COLUMNS * PITCH, MARGIN + ROWS * PITCH};
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible)
{
    const HkEditor *editor = hk_panel_editor(view);
    if (!hk_editor_map(editor))
        return;
    g_autoptr(HkTileArt) art = hk_tile_art_new(HK_PANEL(view));
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        if (hk_box_shared(square_of(tile), visible).w)
            hk_tile_art_paint(art, cairo, tile, square_of(tile));
    hk_paint_border(cairo, hk_box_grown(square_of(editor->tile), 3), 2, hk_theme()->accent, 1);
}

static bool press(HkZoomView *view, double x, double y, bool secondary G_GNUC_UNUSED)
{
    HkEditor *editor = hk_panel_editor(view);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        if (hk_box_holds(hk_box_grown(square_of(tile), (PITCH - SIDE) / 2), (HkPoint){(int)x, (int)y}))
            editor->tile = tile;
    if (editor->map_tool == HK_TOOL_ERASER || editor->map_tool == HK_TOOL_PICKER)
        editor->map_tool = HK_TOOL_PENCIL;
    hk_editor_notify(editor, HK_CHANGED_SETTINGS);
    return false;
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    hk_zoom_view_update(HK_ZOOM_VIEW(panel));
    if (changes & HK_CHANGED_SETTINGS)
        hk_zoom_view_reveal(HK_ZOOM_VIEW(panel), hk_box_grown(square_of(editor->tile), MARGIN));
}

static void hk_tile_picker_class_init(HkTilePickerClass *class)
{
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_ZOOM_VIEW_CLASS(class)->content_size = content_size;
    HK_ZOOM_VIEW_CLASS(class)->draw = draw;
    HK_ZOOM_VIEW_CLASS(class)->press = press;
}

static void hk_tile_picker_init(HkTilePicker *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), MARGIN + COLUMNS * PITCH, -1);
}
