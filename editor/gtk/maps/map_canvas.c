#include "editor/gtk/maps/map_canvas.h"

#include "editor/gtk/maps/map_actions.h"
#include "editor/gtk/maps/map_objects.h"
#include "editor/gtk/maps/tile_art.h"

#include <math.h>

/* The zoom is a cell's side on screen. */
enum { LARGEST_ZOOM = 64, LEAST_DETAILED_ZOOM = 8, MARGIN = 12 };

struct _HkMapCanvas {
    HkZoomView parent;
    /* Of a drag. */
    HkStroke *stroke;    /* for a tool that paints */
    HkPoint start, last; /* cells */
    HkPoint held;        /* where the selection or the object was */
    HkBox marquee;       /* all 0 unless one is being drawn */
    HkBox pointer;       /* the cell under it, or all 0 */
    int map;
};

G_DEFINE_FINAL_TYPE(HkMapCanvas, hk_map_canvas, HK_TYPE_ZOOM_VIEW)

/* Where the first cell is. A map whose origin is beyond position 0 has that much room before it. */
static HkPoint corner(void *canvas, int zoom)
{
    const HkMap *map = hk_editor_map(hk_panel_editor(canvas));
    if (!map)
        return (HkPoint){MARGIN, MARGIN};
    return (HkPoint){MARGIN + MAX(map->origin_x, 0) * zoom / map->cell,
                     MARGIN + MAX(map->origin_y, 0) * zoom / map->cell};
}

static HkBox place(void *canvas, HkBox cells)
{
    int zoom = hk_zoom_view_zoom(canvas);
    HkPoint first = corner(canvas, zoom);
    return (HkBox){first.x + cells.x * zoom, first.y + cells.y * zoom, cells.w * zoom, cells.h * zoom};
}

/* The place under a point, counted from the first cell in `parts` of a cell. */
static HkPoint part_at(HkZoomView *view, double x, double y, int parts)
{
    HkBox first = place(view, (HkBox){0, 0, 1, 1});
    return (HkPoint){(int)floor((x - first.x) * parts / first.w), (int)floor((y - first.y) * parts / first.h)};
}

static HkPoint cell_at(HkZoomView *view, double x, double y)
{
    return part_at(view, x, y, 1);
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
    HkPoint first = corner(view, zoom);
    return map ? (HkPoint){first.x + map->width * zoom + MARGIN, first.y + map->height * zoom + MARGIN} : (HkPoint){0};
}

/* Where each screen begins. The first is at position 0, which needs no line if the map begins there too. */
static void draw_screens(HkZoomView *view, cairo_t *cairo, const HkMap *map, HkBox visible)
{
    const HkTarget *target = hk_target(hk_panel_editor(view)->target);
    int zoom = hk_zoom_view_zoom(view);
    HkBox cells = place(view, (HkBox){0, 0, map->width, map->height});
    HkPoint zero = {cells.x - map->origin_x * zoom / map->cell, cells.y - map->origin_y * zoom / map->cell};
    HkPoint end = {cells.x + cells.w, cells.y + cells.h};
    HkPoint screen = {target->width / map->cell * zoom, target->height / map->cell * zoom};
    HkBox area = hk_box_shared((HkBox){zero.x, zero.y, end.x - zero.x, end.y - zero.y}, visible);
    for (int x = zero.x + (map->origin_x ? 0 : screen.x); x < end.x; x += screen.x)
        hk_paint_box(cairo, (HkBox){x - 1, area.y, 2, area.h}, hk_theme()->accent, 0.7);
    for (int y = zero.y + (map->origin_y ? 0 : screen.y); y < end.y; y += screen.y)
        hk_paint_box(cairo, (HkBox){area.x, y - 1, area.w, 2}, hk_theme()->accent, 0.7);
}

/* The cells that a click would change. */
static void draw_pointer(HkMapCanvas *self, cairo_t *cairo, HkTileArt *art, HkBox seen)
{
    const HkEditor *editor = hk_panel_editor(self);
    HkBox pointer = self->pointer;
    if (hk_box_shared(pointer, seen).w == 0)
        return;
    if (editor->map_tool == HK_TOOL_STAMP && !editor->dragging) {
        pointer = hk_box_shared((HkBox){pointer.x, pointer.y, editor->stamp->width, editor->stamp->height}, seen);
        for (int y = 0; hk_zoom_view_zoom(HK_ZOOM_VIEW(self)) >= LEAST_DETAILED_ZOOM && y < pointer.h; y++)
            for (int x = 0; x < pointer.w; x++)
                hk_tile_art_paint(art, cairo, hk_raster_get(editor->stamp, x, y),
                                  place(self, (HkBox){pointer.x + x, pointer.y + y, 1, 1}));
    }
    hk_paint_border(cairo, hk_box_grown(place(self, pointer), 1), 2, hk_theme()->accent, 1);
}

/* Names the cell under the pointer as the game would, in the corner of the view. */
static void draw_readout(HkMapCanvas *self, cairo_t *cairo, const HkMap *map, HkBox visible)
{
    HkBox at = hk_box_shared(self->pointer, (HkBox){0, 0, map->width, map->height});
    if (at.w == 0)
        return;
    const uint8_t *tiles = g_bytes_get_data(map->cells, NULL);
    g_autofree char *text =
        g_strdup_printf("Column %d, row %d: tile %d at position %d, %d", at.x, at.y, tiles[at.y * map->width + at.x],
                        map->origin_x + at.x * map->cell, map->origin_y + at.y * map->cell);
    HkBox room = {visible.x, visible.y + visible.h - MARGIN - 2, visible.w, MARGIN + 2};
    hk_paint_box(cairo, room, hk_theme()->paper, 0.9);
    hk_paint_colour(cairo, hk_theme()->ink, 1);
    hk_paint_caption(cairo, text, (HkBox){room.x + MARGIN, room.y, room.w - MARGIN, room.h}, false);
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
    draw_screens(view, cairo, map, visible);
    hk_paint_border(cairo, hk_box_grown(place(view, all), 1), 1, hk_theme()->ink, 0.3);
    hk_objects_paint(cairo, editor, place(view, all), visible);
    draw_pointer(HK_MAP_CANVAS(view), cairo, art, seen);
    hk_paint_marquee(
        cairo, place(view, editor->selection ? hk_selection_box(editor->selection) : HK_MAP_CANVAS(view)->marquee));
    draw_readout(HK_MAP_CANVAS(view), cairo, map, visible);
}

static void paint_to(HkMapCanvas *self, HkEditor *editor, HkPoint cell)
{
    HkEdit *edit = hk_editor_edit(editor, "Paint Map");
    hk_edit_set_cells(edit, editor->map_tool == HK_TOOL_STAMP ? hk_stroke_stamp(self->stroke, editor->stamp, cell)
                                                              : hk_stroke_move(self->stroke, cell));
    hk_editor_commit(editor, edit);
}

static void pick_tile(HkEditor *editor, HkPoint cell)
{
    g_autoptr(HkRaster) cells = hk_map_raster(hk_editor_map(editor));
    hk_editor_pick_tile(editor, hk_raster_get(cells, cell.x, cell.y), HK_PICK_ONLY);
}

static void use_tool(HkMapCanvas *self, HkEditor *editor, HkPoint cell)
{
    HkPoint by = {cell.x - self->start.x, cell.y - self->start.y};
    int side = hk_editor_map(editor)->cell;
    self->last = cell;
    if (self->stroke)
        paint_to(self, editor, cell);
    else if (editor->map_tool == HK_TOOL_PICKER)
        pick_tile(editor, cell);
    else if (editor->map_tool == HK_TOOL_OBJECT)
        hk_objects_move(editor, (HkPoint){self->held.x + by.x * side, self->held.y + by.y * side});
    else if (editor->selection)
        hk_editor_move_selection(editor, (HkPoint){self->held.x + by.x, self->held.y + by.y});
    else
        self->marquee = hk_box_between(self->start, cell);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void drag(HkZoomView *view, double x, double y)
{
    HkMapCanvas *self = HK_MAP_CANVAS(view);
    HkPoint cell = cell_at(view, x, y);
    if (cell.x != self->last.x || cell.y != self->last.y)
        use_tool(self, hk_panel_editor(view), cell);
}

static bool press(HkZoomView *view, double x, double y, bool secondary)
{
    HkMapCanvas *self = HK_MAP_CANVAS(view);
    HkEditor *editor = hk_panel_editor(view);
    const HkMap *map = hk_editor_map(editor);
    if (!map)
        return false;
    self->start = cell_at(view, x, y);
    if (editor->map_tool == HK_TOOL_OBJECT) {
        HkPoint pixel = part_at(view, x, y, map->cell);
        if (!hk_objects_press(editor, (HkPoint){map->origin_x + pixel.x, map->origin_y + pixel.y}, secondary))
            return false;
        self->held = (HkPoint){hk_editor_object(editor)->x, hk_editor_object(editor)->y};
    } else if (editor->selection && hk_box_holds(hk_selection_box(editor->selection), self->start)) {
        self->held = editor->selection->at;
    } else if (editor->map_tool == HK_TOOL_SELECT) {
        hk_editor_set_selection(editor, NULL, NULL);
    } else if (editor->map_tool != HK_TOOL_PICKER) {
        self->stroke = hk_stroke_new(hk_map_raster(map), editor->map_tool, secondary ? 0 : editor->tile, self->start);
    }
    use_tool(self, editor, self->start);
    return true;
}

static void release(HkZoomView *view)
{
    HkMapCanvas *self = HK_MAP_CANVAS(view);
    if (self->marquee.w > 0 && hk_editor_map(hk_panel_editor(view)))
        hk_map_select(hk_panel_editor(view), self->marquee);
    self->marquee = (HkBox){0};
    g_clear_pointer(&self->stroke, hk_stroke_free);
}

static HkBox field(HkZoomView *view)
{
    const HkEditor *editor = hk_panel_editor(view);
    const HkMap *map = hk_editor_map(editor);
    if (!map || ((editor->selection || hk_editor_object(editor)) && !editor->dragging))
        return (HkBox){0};
    return place(view, (HkBox){0, 0, map->width, map->height});
}

static void nudge(HkZoomView *view, HkPoint by, GdkModifierType modifiers)
{
    HkEditor *editor = hk_panel_editor(view);
    const HkMapObject *object = hk_editor_object(editor);
    int step = object && modifiers & GDK_SHIFT_MASK ? hk_editor_map(editor)->cell : 1;
    if (editor->selection)
        hk_editor_move_selection(editor, (HkPoint){editor->selection->at.x + by.x, editor->selection->at.y + by.y});
    else if (object)
        hk_objects_move(editor, (HkPoint){object->x + by.x * step, object->y + by.y * step});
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
    g_clear_pointer(&HK_MAP_CANVAS(object)->stroke, hk_stroke_free);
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
    HK_ZOOM_VIEW_CLASS(class)->field = field;
    HK_ZOOM_VIEW_CLASS(class)->nudge = nudge;
}

static void hk_map_canvas_init(HkMapCanvas *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
