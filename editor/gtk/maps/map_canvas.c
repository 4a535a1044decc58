#include "editor/gtk/maps/map_canvas.h"

#include "editor/gtk/maps/tile_art.h"

#include <math.h>

/* The zoom is a cell's side on screen. */
enum { LARGEST_ZOOM = 64, LEAST_DETAILED_ZOOM = 8, MARGIN = 12 };

struct _HkMapCanvas {
    HkZoomView parent;
    HkStroke *stroke; /* NULL for the picker */
    HkBox pointer;    /* the cell under it, or all 0 */
    int map;
};

G_DEFINE_FINAL_TYPE(HkMapCanvas, hk_map_canvas, HK_TYPE_ZOOM_VIEW)

static HkBox place(void *canvas, HkBox cells)
{
    int zoom = hk_zoom_view_zoom(canvas);
    return (HkBox){MARGIN + cells.x * zoom, MARGIN + cells.y * zoom, cells.w * zoom, cells.h * zoom};
}

static HkPoint cell_at(HkZoomView *view, double x, double y)
{
    int zoom = hk_zoom_view_zoom(view);
    return (HkPoint){(int)floor((x - MARGIN) / zoom), (int)floor((y - MARGIN) / zoom)};
}

HkBox hk_map_canvas_locate(HkMapCanvas *canvas, HkBox cells)
{
    HkPoint offset = hk_zoom_view_offset(HK_ZOOM_VIEW(canvas));
    HkBox box = place(canvas, cells);
    return (HkBox){box.x + offset.x, box.y + offset.y, box.w, box.h};
}

static HkPoint content_size(HkZoomView *view, int zoom)
{
    const HkMap *map = hk_editor_map(hk_panel_editor(view));
    return map ? (HkPoint){map->width * zoom + 2 * MARGIN, map->height * zoom + 2 * MARGIN} : (HkPoint){0};
}

/* Where one screen ends and the next begins. */
static void draw_screens(HkZoomView *view, cairo_t *cairo, const HkMap *map, HkBox seen)
{
    const HkTarget *target = hk_target(hk_panel_editor(view)->target);
    HkPoint screen = {target->width / map->cell, target->height / map->cell};
    HkBox area = place(view, seen);
    for (int x = (seen.x / screen.x + 1) * screen.x; x < seen.x + seen.w; x += screen.x)
        hk_paint_box(cairo, (HkBox){place(view, (HkBox){.x = x}).x - 1, area.y, 2, area.h}, hk_theme()->accent, 0.7);
    for (int y = (seen.y / screen.y + 1) * screen.y; y < seen.y + seen.h; y += screen.y)
        hk_paint_box(cairo, (HkBox){area.x, place(view, (HkBox){.y = y}).y - 1, area.w, 2}, hk_theme()->accent, 0.7);
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible)
{
    const HkEditor *editor = hk_panel_editor(view);
    const HkMap *map = hk_editor_map(editor);
    hk_paint_box(cairo, visible, hk_theme()->paper, 1);
    if (!map)
        return;
    HkBox all = {0, 0, map->width, map->height};
    HkBox seen = hk_box_shared(all, hk_box_between(cell_at(view, visible.x, visible.y),
                                                   cell_at(view, visible.x + visible.w, visible.y + visible.h)));
    if (seen.w == 0)
        return;
    g_autoptr(HkTileArt) art = hk_tile_art_new(HK_PANEL(view));
    if (hk_zoom_view_zoom(view) < LEAST_DETAILED_ZOOM) {
        hk_tile_art_paint_small(art, cairo, seen, place(view, (HkBox){seen.x, seen.y, 1, 1}));
    } else {
        const uint8_t *tiles = g_bytes_get_data(map->cells, NULL);
        for (int y = seen.y; y < seen.y + seen.h; y++)
            for (int x = seen.x; x < seen.x + seen.w; x++)
                hk_tile_art_paint(art, cairo, tiles[y * map->width + x], place(view, (HkBox){x, y, 1, 1}));
        hk_paint_grid(cairo, place(view, all), hk_zoom_view_zoom(view), visible, 0.1);
    }
    draw_screens(view, cairo, map, seen);
    hk_paint_border(cairo, hk_box_grown(place(view, all), 1), 1, hk_theme()->ink, 0.3);
    if (hk_box_shared(HK_MAP_CANVAS(view)->pointer, all).w)
        hk_paint_border(cairo, hk_box_grown(place(view, HK_MAP_CANVAS(view)->pointer), 1), 2, hk_theme()->accent, 1);
}

static void drag(HkZoomView *view, double x, double y)
{
    HkEditor *editor = hk_panel_editor(view);
    HkPoint cell = cell_at(view, x, y);
    if (HK_MAP_CANVAS(view)->stroke) {
        HkEdit *edit = hk_editor_edit(editor, "Paint Map");
        hk_edit_set_cells(edit, hk_stroke_move(HK_MAP_CANVAS(view)->stroke, cell));
        hk_editor_commit(editor, edit);
    } else {
        g_autoptr(HkRaster) cells = hk_map_raster(hk_editor_map(editor));
        editor->tile = hk_raster_get(cells, cell.x, cell.y);
        hk_editor_notify(editor, HK_CHANGED_SETTINGS);
    }
}

static bool press(HkZoomView *view, double x, double y, bool secondary)
{
    HkEditor *editor = hk_panel_editor(view);
    const HkMap *map = hk_editor_map(editor);
    if (!map)
        return false;
    if (editor->map_tool != HK_TOOL_PICKER)
        HK_MAP_CANVAS(view)->stroke =
            hk_stroke_new(hk_map_raster(map), editor->map_tool, secondary ? 0 : editor->tile, cell_at(view, x, y));
    drag(view, x, y);
    return true;
}

static void release(HkZoomView *view)
{
    g_clear_pointer(&HK_MAP_CANVAS(view)->stroke, hk_stroke_free);
}

static void hover(HkZoomView *view, double x, double y, bool inside)
{
    HkPoint cell = cell_at(view, x, y);
    HkBox pointer = inside ? (HkBox){cell.x, cell.y, 1, 1} : (HkBox){0};
    if (memcmp(&pointer, &HK_MAP_CANVAS(view)->pointer, sizeof pointer) != 0)
        gtk_widget_queue_draw(GTK_WIDGET(view));
    HK_MAP_CANVAS(view)->pointer = pointer;
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkMapCanvas *self = HK_MAP_CANVAS(panel);
    if ((changes & HK_CHANGED_DOCUMENT) || self->map != hk_editor_cursor(editor).map)
        hk_zoom_view_fit(HK_ZOOM_VIEW(self));
    else
        hk_zoom_view_update(HK_ZOOM_VIEW(self));
    self->map = hk_editor_cursor(editor).map;
}

static void hk_map_canvas_finalize(GObject *object)
{
    release(HK_ZOOM_VIEW(object));
    G_OBJECT_CLASS(hk_map_canvas_parent_class)->finalize(object);
}

static void hk_map_canvas_class_init(HkMapCanvasClass *class)
{
    G_OBJECT_CLASS(class)->finalize = hk_map_canvas_finalize;
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_ZOOM_VIEW_CLASS(class)->largest_zoom = LARGEST_ZOOM;
    HK_ZOOM_VIEW_CLASS(class)->content_size = content_size;
    HK_ZOOM_VIEW_CLASS(class)->draw = draw;
    HK_ZOOM_VIEW_CLASS(class)->press = press;
    HK_ZOOM_VIEW_CLASS(class)->drag = drag;
    HK_ZOOM_VIEW_CLASS(class)->release = release;
    HK_ZOOM_VIEW_CLASS(class)->hover = hover;
}

static void hk_map_canvas_init(HkMapCanvas *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
