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
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (hk_picks_have(&editor->tiles, tile))
            hk_paint_box(cairo, hk_box_grown(square_of(tile), (PITCH - SIDE) / 2), hk_theme()->accent, 1);
        if (hk_box_shared(square_of(tile), visible).w)
            hk_tile_art_paint(art, cairo, tile, square_of(tile));
    }
    hk_paint_border(cairo, hk_box_grown(square_of(editor->tile), 3), 3, hk_theme()->accent, 1);
}

static int tile_at(double x, double y)
{
    int start = MARGIN - (PITCH - SIDE) / 2;
    return MAX(((int)y - start) / PITCH, 0) * COLUMNS + CLAMP(((int)x - start) / PITCH, 0, COLUMNS - 1);
}

HkBox hk_tile_picker_locate(HkTilePicker *picker, int tile)
{
    HkPoint offset = hk_zoom_view_offset(HK_ZOOM_VIEW(picker));
    return (HkBox){square_of(tile).x + offset.x, square_of(tile).y + offset.y, SIDE, SIDE};
}

static bool press(HkZoomView *view, double x, double y, bool secondary G_GNUC_UNUSED)
{
    HkEditor *editor = hk_panel_editor(view);
    if (editor->map_tool == HK_TOOL_ERASER || editor->map_tool >= HK_TOOL_PICKER)
        editor->map_tool = HK_TOOL_PENCIL;
    editor->object = -1;
    hk_editor_set_selection(editor, NULL, NULL);
    hk_editor_pick_tile(editor, tile_at(x, y), hk_zoom_view_pick_how(view));
    return hk_zoom_view_pick_how(view) == HK_PICK_ONLY;
}

static void drag(HkZoomView *view, double x, double y)
{
    if (tile_at(x, y) != hk_panel_editor(view)->tile)
        hk_editor_pick_tile(hk_panel_editor(view), tile_at(x, y), HK_PICK_RANGE);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    hk_zoom_view_update(HK_ZOOM_VIEW(panel));
    if ((changes & HK_CHANGED_SETTINGS) && !editor->dragging)
        hk_zoom_view_reveal(HK_ZOOM_VIEW(panel), hk_box_grown(square_of(editor->tile), MARGIN));
}

static void hk_tile_picker_class_init(HkTilePickerClass *class)
{
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_ZOOM_VIEW_CLASS(class)->content_size = content_size;
    HK_ZOOM_VIEW_CLASS(class)->draw = draw;
    HK_ZOOM_VIEW_CLASS(class)->press = press;
    HK_ZOOM_VIEW_CLASS(class)->drag = drag;
}

static void hk_tile_picker_init(HkTilePicker *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), MARGIN + COLUMNS * PITCH, -1);
}
