#include "editor/gtk/audit/pair_view.h"

#include "editor/gtk/audit/pair_paint.h"

#include <math.h>

enum { MARGIN = 8, LARGEST_ZOOM = 24, LONG_STEP = 8 };

struct _HkPairView {
    HkZoomView parent;
    HkPairViewKind kind;
    HkPairState *state;
    HkPoint grip; /* of a drag: from the pixel under the pointer to the sprite's origin */
};

G_DEFINE_FINAL_TYPE(HkPairView, hk_pair_view, HK_TYPE_ZOOM_VIEW)

static bool has_pair(const HkPairView *self)
{
    return self->state && self->state->pair;
}

static HkBox extent_of(const HkPairView *self)
{
    if (!has_pair(self))
        return (HkBox){0};
    return self->kind == HK_PAIR_MAP ? hk_pair_range(self->state->pair) : hk_pair_stage_extent(self->state->pair);
}

static HkPoint content_size(HkZoomView *view, int zoom)
{
    HkBox extent = extent_of(HK_PAIR_VIEW(view));
    return (HkPoint){extent.w * zoom + 2 * MARGIN, extent.h * zoom + 2 * MARGIN};
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible G_GNUC_UNUSED)
{
    const HkPairView *self = HK_PAIR_VIEW(view);
    if (!has_pair(self))
        return;
    HkPairCanvas canvas = {
        cairo,           self->state->pair, hk_panel_editor(view)->target,
        self->state->at, extent_of(self),   hk_zoom_view_zoom(view),
    };
    cairo_translate(cairo, MARGIN, MARGIN);
    (self->kind == HK_PAIR_MAP ? hk_pair_paint_map : hk_pair_paint_stage)(&canvas);
}

HkBox hk_pair_view_locate(HkPairView *view, HkPoint point)
{
    HkBox extent = extent_of(view);
    HkPoint offset = hk_zoom_view_offset(HK_ZOOM_VIEW(view));
    int zoom = hk_zoom_view_zoom(HK_ZOOM_VIEW(view));
    return (HkBox){offset.x + MARGIN + (point.x - extent.x) * zoom, offset.y + MARGIN + (point.y - extent.y) * zoom,
                   zoom, zoom};
}

static HkPoint point_at(HkPairView *self, double x, double y)
{
    HkBox extent = extent_of(self);
    int zoom = hk_zoom_view_zoom(HK_ZOOM_VIEW(self));
    return (HkPoint){extent.x + (int)floor((x - MARGIN) / zoom), extent.y + (int)floor((y - MARGIN) / zoom)};
}

void hk_pair_state_put(HkPairState *state, HkPoint at)
{
    HkBox range = hk_pair_range(state->pair);
    state->put = (HkPoint){CLAMP(at.x, range.x, range.x + range.w - 1), CLAMP(at.y, range.y, range.y + range.h - 1)};
    state->at = state->put;
}

static void put(HkPairView *self, HkPoint at)
{
    hk_pair_state_put(self->state, at);
    g_signal_emit_by_name(self, "moved");
}

static void drag(HkZoomView *view, double x, double y)
{
    HkPairView *self = HK_PAIR_VIEW(view);
    HkPoint point = point_at(self, x, y);
    if (has_pair(self))
        put(self, (HkPoint){point.x + self->grip.x, point.y + self->grip.y});
}

static bool press(HkZoomView *view, double x, double y, bool secondary)
{
    HkPairView *self = HK_PAIR_VIEW(view);
    if (secondary || !has_pair(self))
        return false;
    HkPoint point = point_at(self, x, y);
    if (self->kind == HK_PAIR_STAGE)
        self->grip = (HkPoint){self->state->at.x - point.x, self->state->at.y - point.y};
    drag(view, x, y);
    return true;
}

static void hover(HkZoomView *view, double x, double y, bool inside)
{
    HkPairView *self = HK_PAIR_VIEW(view);
    if (self->kind != HK_PAIR_MAP || !has_pair(self))
        return;
    HkPoint point = point_at(self, x, y);
    bool on_map = inside && hk_box_shared(extent_of(self), (HkBox){point.x, point.y, 1, 1}).w > 0;
    HkPoint at = on_map ? point : self->state->put;
    if (at.x == self->state->at.x && at.y == self->state->at.y)
        return;
    self->state->at = at;
    g_signal_emit_by_name(self, "moved");
}

static gboolean key_pressed(HkPairView *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    int step = modifiers & GDK_SHIFT_MASK ? LONG_STEP : 1;
    int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left), dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
    if (!has_pair(self) || (dx == 0 && dy == 0) || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK))
        return GDK_EVENT_PROPAGATE;
    put(self, (HkPoint){self->state->at.x + dx * step, self->state->at.y + dy * step});
    return GDK_EVENT_STOP;
}

void hk_pair_view_set_state(HkPairView *view, HkPairViewKind kind, HkPairState *state)
{
    view->kind = kind;
    view->state = state;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(view), kind == HK_PAIR_MAP ? "crosshair" : "move");
}

static void hk_pair_view_class_init(HkPairViewClass *class)
{
    HkZoomViewClass *zoom_class = HK_ZOOM_VIEW_CLASS(class);
    zoom_class->largest_zoom = LARGEST_ZOOM;
    zoom_class->content_size = content_size;
    zoom_class->draw = draw;
    zoom_class->press = press;
    zoom_class->drag = drag;
    zoom_class->hover = hover;
    gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "pairview");
    g_signal_new("moved", HK_TYPE_PAIR_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void hk_pair_view_init(HkPairView *self)
{
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    gtk_widget_set_focusable(GTK_WIDGET(self), true);
}
