#include "editor/gtk/maps/shape_view.h"

#include "editor/edit/tile_shapes.h"
#include "editor/gtk/maps/tile_art.h"

#include <math.h>

/* A margin of one pixel lets a drag, or the keys, empty a column. */
enum { LARGEST_ZOOM = 16, MARGIN = 1 };

struct _HkShapeView {
    HkZoomView parent;
    HkTileShape shape; /* being drawn */
    HkPoint last;
    bool draws_bottom;
    HkBox pointer; /* the pixel under it, or all 0 */
};

G_DEFINE_FINAL_TYPE(HkShapeView, hk_shape_view, HK_TYPE_ZOOM_VIEW)

static int cell_of(HkZoomView *view)
{
    const HkMap *map = hk_editor_map(hk_panel_editor(view));
    return map ? map->cell : 0;
}

static HkBox place(HkZoomView *view, HkBox pixels)
{
    int zoom = hk_zoom_view_zoom(view);
    return (HkBox){(pixels.x + MARGIN) * zoom, (pixels.y + MARGIN) * zoom, pixels.w * zoom, pixels.h * zoom};
}

static HkPoint pixel_at(HkZoomView *view, double x, double y)
{
    int zoom = hk_zoom_view_zoom(view);
    return (HkPoint){(int)floor(x / zoom) - MARGIN, (int)floor(y / zoom) - MARGIN};
}

HkBox hk_shape_view_locate(HkShapeView *view, HkPoint pixel)
{
    HkPoint offset = hk_zoom_view_offset(HK_ZOOM_VIEW(view));
    HkBox box = place(HK_ZOOM_VIEW(view), (HkBox){pixel.x, pixel.y, 1, 1});
    return (HkBox){box.x + offset.x, box.y + offset.y, box.w, box.h};
}

static HkPoint content_size(HkZoomView *view, int zoom)
{
    int side = (cell_of(view) + 2 * MARGIN) * zoom;
    return (HkPoint){side, side};
}

static HkBox field(HkZoomView *view)
{
    return place(view, (HkBox){0, -MARGIN, cell_of(view), cell_of(view) + 2 * MARGIN});
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible)
{
    const HkEditor *editor = hk_panel_editor(view);
    const HkMap *map = hk_editor_map(editor);
    if (!map)
        return;
    g_autoptr(HkTileArt) art = hk_tile_art_new(HK_PANEL(view));
    const HkFrameView *picture = hk_tile_art_view(art, editor->tile);
    HkBox square = place(view, (HkBox){0, 0, map->cell, map->cell}), pointer = HK_SHAPE_VIEW(view)->pointer;
    HkTileShape shape = hk_shape_of_tile(map, editor->tile);
    hk_paint_checker(cairo, square, hk_zoom_view_zoom(view));
    if (picture)
        hk_paint_frame(cairo, picture, editor->target, square, 1);
    hk_paint_tile_shape(cairo, &shape, map->cell, square, map->tile_flags[editor->tile], true);
    hk_paint_grid(cairo, square, hk_zoom_view_zoom(view), visible, 0.1);
    hk_paint_border(cairo, hk_box_grown(square, 1), 1, hk_theme()->ink, 0.3);
    if (pointer.w)
        hk_paint_border(cairo, place(view, pointer), 1, hk_theme()->accent, 1);
}

static void drag(HkZoomView *view, double x, double y)
{
    HkShapeView *self = HK_SHAPE_VIEW(view);
    HkEditor *editor = hk_panel_editor(view);
    hk_shape_draw(&self->shape, cell_of(view), self->last, pixel_at(view, x, y), self->draws_bottom);
    self->last = pixel_at(view, x, y);
    HkEdit *edit = hk_editor_edit(editor, "Draw Shape");
    hk_edit_set_tile_shape(edit, editor->tiles.numbers, &self->shape);
    hk_editor_commit(editor, edit);
}

static bool press(HkZoomView *view, double x, double y, bool secondary)
{
    HkShapeView *self = HK_SHAPE_VIEW(view);
    const HkEditor *editor = hk_panel_editor(view);
    HkPoint size = content_size(view, hk_zoom_view_zoom(view));
    if (!hk_editor_map(editor) || x < 0 || x >= size.x)
        return false;
    self->shape = hk_shape_of_tile(hk_editor_map(editor), editor->tile);
    self->last = pixel_at(view, x, y);
    self->draws_bottom = secondary;
    drag(view, x, y);
    return true;
}

static void hover(HkZoomView *view, double x, double y, bool inside)
{
    HkPoint pixel = pixel_at(view, x, y);
    bool on_field = inside && hk_box_holds(field(view), (HkPoint){(int)x, (int)y});
    HK_SHAPE_VIEW(view)->pointer = on_field ? (HkBox){pixel.x, pixel.y, 1, 1} : (HkBox){0};
    gtk_widget_queue_draw(GTK_WIDGET(view));
}

static void refresh(HkPanel *panel, HkEditor *editor G_GNUC_UNUSED, unsigned changes G_GNUC_UNUSED)
{
    hk_zoom_view_update(HK_ZOOM_VIEW(panel));
}

static void hk_shape_view_class_init(HkShapeViewClass *class)
{
    HkZoomViewClass *view_class = HK_ZOOM_VIEW_CLASS(class);
    HK_PANEL_CLASS(class)->refresh = refresh;
    view_class->largest_zoom = LARGEST_ZOOM;
    view_class->always_fits = true;
    view_class->content_size = content_size;
    view_class->field = field;
    view_class->draw = draw;
    view_class->press = press;
    view_class->drag = drag;
    view_class->hover = hover;
}

static void hk_shape_view_init(HkShapeView *self)
{
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "crosshair");
}
