#include "editor/gtk/widgets/zoom_view.h"

#include "editor/gtk/widgets/entry.h"

#include <math.h>

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };
enum { ACROSS, DOWN, AXES };
enum { SCROLL_STEP = 32 };

typedef struct {
    GtkAdjustment *scroll[AXES];
    int zoom;
    bool fitted;
    HkPoint size, natural;
    bool dragging, panning;
    bool by_key;  /* it is Enter that is held */
    HkPoint cell; /* of the field, that the keys have or the pointer had */
    GdkModifierType modifiers;
    double start[AXES], pan_start[AXES], pointer[AXES];
    double wheel; /* turned since the last step of zoom */
    gulong zoom_handler;
} HkZoomViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_CODE(HkZoomView, hk_zoom_view, HK_TYPE_PANEL,
                                 G_ADD_PRIVATE(HkZoomView) G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

static HkZoomViewPrivate *private_of(void *view)
{
    return hk_zoom_view_get_instance_private(view);
}

static int axis_offset(HkZoomView *self, int axis, int content, int room)
{
    if (content <= room)
        return HK_ZOOM_VIEW_GET_CLASS(self)->largest_zoom ? (room - content) / 2 : 0;
    return -(int)gtk_adjustment_get_value(private_of(self)->scroll[axis]);
}

HkPoint hk_zoom_view_offset(HkZoomView *view)
{
    HkPoint size = private_of(view)->size;
    return (HkPoint){axis_offset(view, ACROSS, size.x, gtk_widget_get_width(GTK_WIDGET(view))),
                     axis_offset(view, DOWN, size.y, gtk_widget_get_height(GTK_WIDGET(view)))};
}

static void configure(GtkAdjustment *scroll, int content, int room)
{
    gtk_adjustment_configure(scroll, gtk_adjustment_get_value(scroll), 0, MAX(content, room), SCROLL_STEP, room * 0.9,
                             room);
}

static void lay_out(HkZoomView *self)
{
    HkZoomViewPrivate *priv = private_of(self);
    const HkZoomViewClass *class = HK_ZOOM_VIEW_GET_CLASS(self);
    int width = gtk_widget_get_width(GTK_WIDGET(self)), height = gtk_widget_get_height(GTK_WIDGET(self));
    if (priv->fitted)
        priv->zoom = MAX(1, class->largest_zoom);
    priv->size = class->content_size(self, priv->zoom);
    while (priv->fitted && width > 0 && priv->zoom > 1 && (priv->size.x > width || priv->size.y > height))
        priv->size = class->content_size(self, --priv->zoom);
    if (width == 0)
        return;
    configure(priv->scroll[ACROSS], priv->size.x, width);
    configure(priv->scroll[DOWN], priv->size.y, height);
}

/* The content's size, unless it shrinks to fit. The scrolled window guesses its scroll bars from this, and a wrong
 * guess makes GTK 4.8 miss a frame. */
static HkPoint natural_size(HkZoomView *self)
{
    return private_of(self)->fitted && private_of(self)->zoom > 1 ? (HkPoint){0} : private_of(self)->size;
}

static void hk_zoom_view_measure(GtkWidget *widget, GtkOrientation orientation, int for_size G_GNUC_UNUSED, int *least,
                                 int *natural, int *least_baseline G_GNUC_UNUSED, int *natural_baseline G_GNUC_UNUSED)
{
    HkPoint size = private_of(widget)->natural;
    *least = 0;
    *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? size.x : size.y;
}

void hk_zoom_view_update(HkZoomView *view)
{
    lay_out(view);
    HkPoint *asked = &private_of(view)->natural, natural = natural_size(view);
    if (natural.x != asked->x || natural.y != asked->y)
        gtk_widget_queue_resize(GTK_WIDGET(view));
    *asked = natural;
    gtk_widget_queue_draw(GTK_WIDGET(view));
}

int hk_zoom_view_zoom(HkZoomView *view)
{
    return private_of(view)->zoom;
}

void hk_zoom_view_fit(HkZoomView *view)
{
    private_of(view)->fitted = true;
    hk_zoom_view_update(view);
}

void hk_zoom_view_reveal(HkZoomView *view, HkBox part)
{
    if (gtk_widget_get_width(GTK_WIDGET(view)) == 0)
        return;
    gtk_adjustment_clamp_page(private_of(view)->scroll[ACROSS], part.x, part.x + part.w);
    gtk_adjustment_clamp_page(private_of(view)->scroll[DOWN], part.y, part.y + part.h);
}

static bool user_zooms(HkZoomView *self)
{
    return HK_ZOOM_VIEW_GET_CLASS(self)->largest_zoom && !HK_ZOOM_VIEW_GET_CLASS(self)->always_fits;
}

/* What is at (x, y) of the widget stays there. */
static void zoom_about(HkZoomView *self, int step, double x, double y)
{
    HkZoomViewPrivate *priv = private_of(self);
    if (priv->dragging)
        return;
    HkPoint offset = hk_zoom_view_offset(self), old = priv->size;
    int zoom = priv->zoom + step * MAX(1, priv->zoom / (step > 0 ? 3 : 4));
    priv->zoom = CLAMP(zoom, 1, HK_ZOOM_VIEW_GET_CLASS(self)->largest_zoom);
    priv->fitted = false;
    hk_zoom_view_update(self);
    gtk_adjustment_set_value(priv->scroll[ACROSS], (x - offset.x) * priv->size.x / MAX(1, old.x) - x);
    gtk_adjustment_set_value(priv->scroll[DOWN], (y - offset.y) * priv->size.y / MAX(1, old.y) - y);
}

static void zoom_asked(HkZoomView *self, int step)
{
    GtkWidget *widget = GTK_WIDGET(self);
    if (!gtk_widget_get_mapped(widget) || !user_zooms(self))
        return;
    if (step == 0) {
        hk_zoom_view_fit(self);
        return;
    }
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    zoom_about(self, step, width / 2.0, height / 2.0);
    HkBox subject = HK_ZOOM_VIEW_GET_CLASS(self)->subject ? HK_ZOOM_VIEW_GET_CLASS(self)->subject(self) : (HkBox){0};
    if (subject.w > 0 && subject.w <= width && subject.h <= height)
        hk_zoom_view_reveal(self, subject);
}

static gboolean scrolled(HkZoomView *self, double dx G_GNUC_UNUSED, double dy, GtkEventController *controller)
{
    HkZoomViewPrivate *priv = private_of(self);
    if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK) || !user_zooms(self))
        return FALSE;
    bool in_clicks =
        gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(controller)) == GDK_SCROLL_UNIT_WHEEL;
    priv->wheel += in_clicks ? dy : dy / SCROLL_STEP;
    if (fabs(priv->wheel) >= 1) {
        zoom_about(self, priv->wheel < 0 ? 1 : -1, priv->pointer[ACROSS], priv->pointer[DOWN]);
        priv->wheel = 0;
    }
    return TRUE;
}

static void end_drag(HkZoomView *self, bool keep)
{
    HkZoomViewPrivate *priv = private_of(self);
    priv->panning = priv->by_key = false;
    if (!priv->dragging)
        return;
    priv->dragging = false;
    if (HK_ZOOM_VIEW_GET_CLASS(self)->release)
        HK_ZOOM_VIEW_GET_CLASS(self)->release(self);
    hk_editor_end_drag(hk_panel_editor(self), keep);
}

static bool begin_drag(HkZoomView *self, double x, double y, bool secondary)
{
    HkEditor *editor = hk_panel_editor(self);
    hk_editor_begin_drag(editor);
    private_of(self)->dragging = HK_ZOOM_VIEW_GET_CLASS(self)->press(self, x, y, secondary);
    if (!private_of(self)->dragging)
        hk_editor_end_drag(editor, true);
    return private_of(self)->dragging;
}

HkPickHow hk_zoom_view_pick_how(HkZoomView *view)
{
    GdkModifierType held = private_of(view)->modifiers;
    return held & GDK_SHIFT_MASK ? HK_PICK_RANGE : held & GDK_CONTROL_MASK ? HK_PICK_TOGGLE : HK_PICK_ONLY;
}

static void drag_began(HkZoomView *self, double x, double y, GtkGestureSingle *gesture)
{
    HkZoomViewPrivate *priv = private_of(self);
    HkEditor *editor = hk_panel_editor(self);
    guint button = gtk_gesture_single_get_current_button(gesture);
    end_drag(self, true);
    hk_entry_commit_focused(editor->window);
    gtk_widget_grab_focus(GTK_WIDGET(self));
    hk_panel_catch_up(self);
    priv->start[ACROSS] = x;
    priv->start[DOWN] = y;
    priv->panning = button == GDK_BUTTON_MIDDLE;
    for (int axis = 0; axis < AXES; axis++)
        priv->pan_start[axis] = gtk_adjustment_get_value(priv->scroll[axis]);
    if (priv->panning)
        return;
    HkPoint offset = hk_zoom_view_offset(self);
    priv->modifiers = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(gesture));
    if (begin_drag(self, x - offset.x, y - offset.y, button == GDK_BUTTON_SECONDARY))
        gtk_gesture_set_state(GTK_GESTURE(gesture), GTK_EVENT_SEQUENCE_CLAIMED);
}

static void drag_moved(HkZoomView *self, double dx, double dy)
{
    HkZoomViewPrivate *priv = private_of(self);
    HkPoint offset = hk_zoom_view_offset(self);
    if (priv->panning) {
        gtk_adjustment_set_value(priv->scroll[ACROSS], priv->pan_start[ACROSS] - dx);
        gtk_adjustment_set_value(priv->scroll[DOWN], priv->pan_start[DOWN] - dy);
    } else if (priv->dragging && hk_panel_editor(self)->dragging && HK_ZOOM_VIEW_GET_CLASS(self)->drag) {
        HK_ZOOM_VIEW_GET_CLASS(self)->drag(self, priv->start[ACROSS] + dx - offset.x,
                                           priv->start[DOWN] + dy - offset.y);
    }
}

static void drag_ended(HkZoomView *self, double dx, double dy)
{
    drag_moved(self, dx, dy);
    end_drag(self, true);
}

/* A little short of the cell's middle, so that a tool which takes the nearest corner takes the top left. */
static void work_cell(HkZoomView *self, HkBox field, HkPoint by, GdkModifierType modifiers)
{
    HkZoomViewPrivate *priv = private_of(self);
    const HkZoomViewClass *class = HK_ZOOM_VIEW_GET_CLASS(self);
    int zoom = priv->zoom;
    priv->cell =
        (HkPoint){CLAMP(priv->cell.x + by.x, 0, field.w / zoom - 1), CLAMP(priv->cell.y + by.y, 0, field.h / zoom - 1)};
    HkBox place = {field.x + priv->cell.x * zoom, field.y + priv->cell.y * zoom, zoom, zoom};
    double x = place.x + zoom * 0.49, y = place.y + zoom * 0.49;
    hk_zoom_view_reveal(self, place);
    class->hover(self, x, y, true);
    if (priv->by_key)
        class->drag(self, x, y);
    else if (!by.x && !by.y)
        priv->by_key = begin_drag(self, x, y, modifiers & GDK_SHIFT_MASK);
}

static bool is_enter(guint key)
{
    return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static gboolean key_pressed(HkZoomView *self, guint key, guint code G_GNUC_UNUSED, GdkModifierType modifiers)
{
    const HkZoomViewPrivate *priv = private_of(self);
    const HkZoomViewClass *class = HK_ZOOM_VIEW_GET_CLASS(self);
    if (key == GDK_KEY_Escape && priv->dragging) {
        end_drag(self, false);
        return TRUE;
    }
    HkPoint by = {(key == GDK_KEY_Right) - (key == GDK_KEY_Left), (key == GDK_KEY_Down) - (key == GDK_KEY_Up)};
    if (!class->field || (!by.x && !by.y && !is_enter(key)) || (modifiers & GDK_ALT_MASK))
        return FALSE;
    if (priv->dragging && !priv->by_key)
        return TRUE;
    hk_panel_catch_up(self);
    HkBox field = class->field(self);
    if (field.w > 0)
        work_cell(self, field, by, modifiers);
    else if (class->nudge && !is_enter(key) && !priv->dragging)
        class->nudge(self, by, modifiers);
    return TRUE;
}

static void let_go(HkZoomView *self)
{
    if (private_of(self)->by_key)
        end_drag(self, true);
}

static void key_released(HkZoomView *self, guint key)
{
    if (is_enter(key))
        let_go(self);
}

static void hover(HkZoomView *self, double x, double y, bool inside)
{
    if (inside)
        hk_panel_catch_up(self);
    HkPoint offset = hk_zoom_view_offset(self);
    private_of(self)->pointer[ACROSS] = x;
    private_of(self)->pointer[DOWN] = y;
    if (HK_ZOOM_VIEW_GET_CLASS(self)->hover)
        HK_ZOOM_VIEW_GET_CLASS(self)->hover(self, x - offset.x, y - offset.y, inside);
}

static void pointer_moved(HkZoomView *self, double x, double y)
{
    HkZoomViewPrivate *priv = private_of(self);
    /* GTK repeats the last motion after each layout, which would take the keys' cell away. */
    if (fabs(x - priv->pointer[ACROSS]) + fabs(y - priv->pointer[DOWN]) < 0.01 || priv->by_key)
        return;
    hover(self, x, y, true);
    HkBox field = HK_ZOOM_VIEW_GET_CLASS(self)->field ? HK_ZOOM_VIEW_GET_CLASS(self)->field(self) : (HkBox){0};
    HkPoint offset = hk_zoom_view_offset(self), at = {(int)x - offset.x, (int)y - offset.y};
    if (hk_box_holds(field, at))
        priv->cell = (HkPoint){(at.x - field.x) / priv->zoom, (at.y - field.y) / priv->zoom};
}

static void pointer_left(HkZoomView *self)
{
    hover(self, 0, 0, false);
}

static void hk_zoom_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    HkZoomView *self = HK_ZOOM_VIEW(widget);
    int width = gtk_widget_get_width(widget), height = gtk_widget_get_height(widget);
    HkPoint offset = hk_zoom_view_offset(self);
    cairo_t *cairo = gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, (float)width, (float)height));
    cairo_translate(cairo, offset.x, offset.y);
    HK_ZOOM_VIEW_GET_CLASS(self)->draw(self, cairo, (HkBox){-offset.x, -offset.y, width, height});
    cairo_destroy(cairo);
}

static void hk_zoom_view_size_allocate(GtkWidget *widget, int width G_GNUC_UNUSED, int height G_GNUC_UNUSED,
                                       int baseline G_GNUC_UNUSED)
{
    lay_out(HK_ZOOM_VIEW(widget));
}

static void hk_zoom_view_root(GtkWidget *widget)
{
    GTK_WIDGET_CLASS(hk_zoom_view_parent_class)->root(widget);
    private_of(widget)->zoom_handler =
        g_signal_connect_swapped(hk_panel_editor(widget), "zoom", G_CALLBACK(zoom_asked), widget);
}

static void hk_zoom_view_unroot(GtkWidget *widget)
{
    g_clear_signal_handler(&private_of(widget)->zoom_handler, hk_panel_editor(widget));
    GTK_WIDGET_CLASS(hk_zoom_view_parent_class)->unroot(widget);
}

static void set_scroll(HkZoomView *self, int axis, GtkAdjustment *adjustment)
{
    GtkAdjustment **scroll = &private_of(self)->scroll[axis];
    g_autoptr(GtkAdjustment) old = *scroll;
    if (old)
        g_signal_handlers_disconnect_by_data(old, self);
    *scroll = g_object_ref_sink(adjustment ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    g_signal_connect_object(*scroll, "value-changed", G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void hk_zoom_view_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        set_scroll(HK_ZOOM_VIEW(object), id == PROP_HADJUSTMENT ? ACROSS : DOWN, g_value_get_object(value));
}

static void hk_zoom_view_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec G_GNUC_UNUSED)
{
    if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
        g_value_set_object(value, private_of(object)->scroll[id == PROP_HADJUSTMENT ? ACROSS : DOWN]);
    else
        g_value_set_enum(value, GTK_SCROLL_NATURAL);
}

static void hk_zoom_view_finalize(GObject *object)
{
    for (int axis = 0; axis < AXES; axis++)
        g_clear_object(&private_of(object)->scroll[axis]);
    G_OBJECT_CLASS(hk_zoom_view_parent_class)->finalize(object);
}

static void hk_zoom_view_class_init(HkZoomViewClass *class)
{
    GObjectClass *object_class = G_OBJECT_CLASS(class);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
    object_class->set_property = hk_zoom_view_set_property;
    object_class->get_property = hk_zoom_view_get_property;
    object_class->finalize = hk_zoom_view_finalize;
    widget_class->measure = hk_zoom_view_measure;
    widget_class->snapshot = hk_zoom_view_snapshot;
    widget_class->size_allocate = hk_zoom_view_size_allocate;
    widget_class->root = hk_zoom_view_root;
    widget_class->unroot = hk_zoom_view_unroot;
    g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
    g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
    g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
    g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void hk_zoom_view_init(HkZoomView *self)
{
    GtkWidget *widget = GTK_WIDGET(self);
    private_of(self)->fitted = true;
    private_of(self)->zoom = 1;
    gtk_widget_set_layout_manager(widget, NULL);
    gtk_widget_set_overflow(widget, GTK_OVERFLOW_HIDDEN);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_moved), self);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));

    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), self);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(pointer_left), self);
    gtk_widget_add_controller(widget, motion);

    GtkEventController *scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(scrolled), self);
    gtk_widget_add_controller(widget, scroll);

    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(key_released), self);
    gtk_widget_add_controller(widget, keys);

    GtkEventController *focus = gtk_event_controller_focus_new();
    g_signal_connect_swapped(focus, "leave", G_CALLBACK(let_go), self);
    gtk_widget_add_controller(widget, focus);

    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(gtk_widget_queue_draw), self,
                            G_CONNECT_SWAPPED);
}
