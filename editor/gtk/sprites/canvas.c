#include "editor/gtk/sprites/canvas.h"

#include "editor/gtk/sprites/pane_paint.h"
#include "editor/gtk/widgets/paint.h"

#include <math.h>

enum { LARGEST_ZOOM = 64, GRIP_REACH = 6, CLICK_SLOP = 3 };

typedef enum { DRAG_STROKE, DRAG_BOX, DRAG_NEW_BOX, DRAG_MARQUEE, DRAG_SELECTION, DRAG_ORIGIN, DRAG_PICK } DragKind;

/* A place on a pane, in pixels and their fractions. */
typedef struct {
    double x, y;
} Spot;

typedef struct {
    DragKind kind;
    int pane;
    Spot start;
    bool moved; /* further than a click wanders */
    HkStroke *stroke;
    HkPoint last[2]; /* the pixel and the distance that were last acted on */
    HkBox box;       /* the selection as it was, or the marquee */
    unsigned grip;
} Drag;

struct _HkCanvas {
    HkZoomView parent;
    HkPanes panes;
    int sprite, pose; /* that were last shown */
    Drag drag;
    int pointer_pane; /* -1 if the pointer is on none */
    HkPoint pointer;
};

G_DEFINE_FINAL_TYPE(HkCanvas, hk_canvas, HK_TYPE_ZOOM_VIEW)

static Spot spot_at(const HkCanvas *self, int pane, double x, double y)
{
    HkBox corner = hk_pane_place(&self->panes, pane, (HkBox){0});
    return (Spot){(x - corner.x) / self->panes.zoom, (y - corner.y) / self->panes.zoom};
}

static HkPoint pixel_at(Spot spot)
{
    return (HkPoint){(int)floor(spot.x), (int)floor(spot.y)};
}

HkBox hk_canvas_locate(HkCanvas *canvas, int pose, HkBox pixels)
{
    HkPoint offset = hk_zoom_view_offset(HK_ZOOM_VIEW(canvas));
    for (int i = 0; i < canvas->panes.count; i++)
        if (canvas->panes.poses[i] == pose) {
            HkBox box = hk_pane_place(&canvas->panes, i, pixels);
            return (HkBox){box.x + offset.x, box.y + offset.y, box.w, box.h};
        }
    return (HkBox){0};
}

static bool can_hold(const HkEditor *editor, const char *name)
{
    return !hk_names_have(editor->hidden_boxes, name) && !hk_names_have(editor->locked_boxes, name);
}

/* The chosen box can be held anywhere, and another by its edge. Where the frame lacks the chosen one, a drag draws it.
 */
static unsigned grip_at(HkCanvas *self, int pane, Spot spot, const char **name)
{
    const HkEditor *editor = hk_panel_editor(self);
    HkFrameView view = hk_editor_pose_view(editor, self->panes.poses[pane]);
    double reach = (double)GRIP_REACH / self->panes.zoom;
    *name = editor->box;
    HkBox chosen = hk_view_canvas_box(&view, editor->box);
    unsigned grip = can_hold(editor, editor->box) ? hk_box_grip(chosen, spot.x, spot.y, reach) : 0;
    for (guint i = 0; chosen.w && !grip && i < view.frame->boxes->len; i++) {
        const char *other = ((const HkNamedBox *)view.frame->boxes->pdata[i])->name;
        unsigned edge = hk_box_grip(hk_view_canvas_box(&view, other), spot.x, spot.y, reach);
        if (edge && edge != HK_GRIP_WHOLE && can_hold(editor, other)) {
            *name = other;
            return edge;
        }
    }
    return grip;
}

static void begin_box(HkCanvas *self, HkEditor *editor)
{
    const char *name = NULL;
    self->drag.grip = grip_at(self, self->drag.pane, self->drag.start, &name);
    self->drag.kind = self->drag.grip ? DRAG_BOX : DRAG_NEW_BOX;
    hk_editor_choose_box(editor, name);
}

static void begin_selection(HkCanvas *self, HkEditor *editor)
{
    if (editor->selection && hk_box_holds(hk_selection_box(editor->selection), pixel_at(self->drag.start))) {
        self->drag.kind = DRAG_SELECTION;
        self->drag.box = hk_selection_box(editor->selection);
    } else {
        self->drag.kind = DRAG_MARQUEE;
        hk_editor_set_selection(editor, NULL, NULL);
    }
}

static void drag_box(HkEditor *editor, unsigned grip, HkPoint by)
{
    HkEdit *edit = hk_editor_edit_frames(editor, grip == HK_GRIP_WHOLE ? "Move Box" : "Resize Box");
    hk_edit_drag_box(edit, editor->box, grip, by.x, by.y);
    hk_editor_commit(editor, edit);
}

static void draw_box(HkEditor *editor, HkBox box)
{
    HkEdit *edit = hk_editor_edit_frames(editor, "Draw Box");
    hk_edit_draw_box(edit, editor->box, box);
    hk_editor_commit(editor, edit);
}

static void drag_stroke(HkCanvas *self, HkEditor *editor, HkPoint to)
{
    HkEdit *edit = hk_editor_edit_frames(editor, "Drawing");
    hk_edit_set_pixels(edit, hk_stroke_move(self->drag.stroke, to));
    hk_editor_commit(editor, edit);
}

static void drag_origin(HkEditor *editor, HkPoint corner)
{
    HkEdit *edit = hk_editor_edit(editor, "Move Origin");
    hk_edit_set_origin(edit, corner);
    hk_editor_commit(editor, edit);
}

static void pick(HkEditor *editor, HkPoint at)
{
    HkFrameView view = hk_editor_view(editor);
    int digit = hk_view_pixel(&view, at.x, at.y);
    if (digit) {
        editor->colour = digit;
        hk_editor_notify(editor, HK_CHANGED_SETTINGS);
    }
}

static void drag(HkZoomView *view, double x, double y)
{
    HkCanvas *self = HK_CANVAS(view);
    HkEditor *editor = hk_panel_editor(self);
    Drag *held = &self->drag;
    Spot spot = spot_at(self, held->pane, x, y);
    HkPoint moved = {(int)lround(spot.x - held->start.x), (int)lround(spot.y - held->start.y)};
    bool had_moved = held->moved;
    held->moved |= hypot(spot.x - held->start.x, spot.y - held->start.y) * self->panes.zoom > CLICK_SLOP;
    HkPoint now[2] = {held->kind == DRAG_ORIGIN ? pixel_at((Spot){spot.x + 0.5, spot.y + 0.5}) : pixel_at(spot), moved};
    if (had_moved && memcmp(now, held->last, sizeof now) == 0)
        return;
    memcpy(held->last, now, sizeof now);
    HkBox swept = hk_box_between(pixel_at(held->start), pixel_at(spot));
    switch (held->kind) {
    case DRAG_STROKE: drag_stroke(self, editor, pixel_at(spot)); break;
    case DRAG_ORIGIN: drag_origin(editor, now[0]); break;
    case DRAG_PICK: pick(editor, pixel_at(spot)); break;
    case DRAG_BOX: drag_box(editor, held->grip, moved); break;
    case DRAG_NEW_BOX:
        if (held->moved && hk_editor_may_change_box(editor, editor->box))
            draw_box(editor, swept);
        break;
    case DRAG_MARQUEE:
        held->box = held->moved ? swept : (HkBox){0};
        gtk_widget_queue_draw(GTK_WIDGET(self));
        break;
    case DRAG_SELECTION:
        hk_editor_move_selection(editor, (HkPoint){held->box.x + moved.x, held->box.y + moved.y});
        break;
    }
}

static bool press(HkZoomView *view, double x, double y, bool secondary)
{
    HkCanvas *self = HK_CANVAS(view);
    HkEditor *editor = hk_panel_editor(self);
    int pane = hk_panes_at(&self->panes, x, y);
    if (pane < 0)
        return false;
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.pose = self->panes.poses[pane];
    cursor.frame = hk_editor_pose_view(editor, cursor.pose).index;
    editor->playing = false;
    hk_editor_move(editor, cursor);
    /* The title and the rulers only choose the direction. */
    if (!hk_box_holds(hk_box_grown(hk_pane_place(&self->panes, pane, self->panes.extent), GRIP_REACH),
                      (HkPoint){(int)x, (int)y}))
        return false;

    HkFrameView frame = hk_editor_view(editor);
    self->drag = (Drag){.kind = DRAG_STROKE, .pane = pane, .start = spot_at(self, pane, x, y)};
    if (editor->tool == HK_TOOL_BOX)
        begin_box(self, editor);
    else if (editor->tool == HK_TOOL_SELECT)
        begin_selection(self, editor);
    else if (editor->tool == HK_TOOL_ORIGIN)
        self->drag.kind = DRAG_ORIGIN;
    else if (editor->tool == HK_TOOL_PICKER)
        self->drag.kind = DRAG_PICK;
    else
        self->drag.stroke = hk_stroke_new(hk_view_raster(&frame), editor->tool, secondary ? 0 : editor->colour,
                                          pixel_at(self->drag.start));
    drag(view, x, y);
    return true;
}

static void release(HkZoomView *view)
{
    HkCanvas *self = HK_CANVAS(view);
    HkEditor *editor = hk_panel_editor(self);
    if (self->drag.kind == DRAG_MARQUEE && self->drag.moved && hk_editor_sprite(editor)) {
        HkFrameView frame = hk_editor_view(editor);
        g_autoptr(HkRaster) picture = hk_view_raster(&frame);
        hk_editor_set_selection(editor, hk_selection_lift(picture, self->drag.box), NULL);
    }
    g_clear_pointer(&self->drag.stroke, hk_stroke_free);
    self->drag = (Drag){0};
}

static const char *cursor_name(HkCanvas *self, int pane, Spot spot)
{
    static const char *const by_grip[HK_GRIP_WHOLE + 1] = {
        [0] = "crosshair",
        [HK_GRIP_LEFT] = "ew-resize",
        [HK_GRIP_RIGHT] = "ew-resize",
        [HK_GRIP_TOP] = "ns-resize",
        [HK_GRIP_BOTTOM] = "ns-resize",
        [HK_GRIP_LEFT | HK_GRIP_TOP] = "nwse-resize",
        [HK_GRIP_RIGHT | HK_GRIP_BOTTOM] = "nwse-resize",
        [HK_GRIP_LEFT | HK_GRIP_BOTTOM] = "nesw-resize",
        [HK_GRIP_RIGHT | HK_GRIP_TOP] = "nesw-resize",
        [HK_GRIP_WHOLE] = "move",
    };
    const HkEditor *editor = hk_panel_editor(self);
    const char *name = NULL;
    if (editor->tool == HK_TOOL_BOX)
        return by_grip[grip_at(self, pane, spot, &name)];
    return editor->selection && hk_box_holds(hk_selection_box(editor->selection), pixel_at(spot)) ? "move"
                                                                                                  : "crosshair";
}

static void show_cursor(GtkWidget *widget, const char *name)
{
    GdkCursor *cursor = gtk_widget_get_cursor(widget);
    if (g_strcmp0(cursor ? gdk_cursor_get_name(cursor) : NULL, name) != 0)
        gtk_widget_set_cursor_from_name(widget, name);
}

static void hover(HkZoomView *view, double x, double y, bool inside)
{
    HkCanvas *self = HK_CANVAS(view);
    const HkEditor *editor = hk_panel_editor(self);
    int pane = inside ? hk_panes_at(&self->panes, x, y) : -1;
    Spot spot = pane >= 0 ? spot_at(self, pane, x, y) : (Spot){0};
    if (!editor->dragging)
        show_cursor(GTK_WIDGET(self), pane >= 0 ? cursor_name(self, pane, spot) : NULL);
    HkPoint pixel = pixel_at(spot);
    if (!hk_box_holds(self->panes.extent, pixel))
        pane = -1;
    if (pane == self->pointer_pane && (pane < 0 || (pixel.x == self->pointer.x && pixel.y == self->pointer.y)))
        return;
    self->pointer_pane = pane;
    self->pointer = pixel;
    g_autofree char *text = NULL;
    if (pane >= 0) {
        HkFrameView frame = hk_editor_pose_view(editor, self->panes.poses[pane]);
        text = g_strdup_printf("x %d, y %d", pixel.x - frame.origin_x, pixel.y - frame.origin_y);
    }
    g_signal_emit_by_name(self, "pointed", text ? text : "");
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static int current_pane(HkCanvas *self)
{
    for (int i = 0; i < self->panes.count; i++)
        if (self->panes.poses[i] == hk_editor_cursor(hk_panel_editor(self)).pose)
            return i;
    return -1;
}

static HkBox field(HkZoomView *view)
{
    HkCanvas *self = HK_CANVAS(view);
    const HkEditor *editor = hk_panel_editor(self);
    const HkSprite *sprite = hk_editor_sprite(editor);
    if (current_pane(self) < 0 || editor->tool == HK_TOOL_BOX || (editor->selection && !editor->dragging))
        return (HkBox){0};
    return hk_pane_place(&self->panes, current_pane(self), (HkBox){0, 0, sprite->width, sprite->height});
}

static void nudge(HkZoomView *view, HkPoint by, GdkModifierType modifiers)
{
    HkEditor *editor = hk_panel_editor(view);
    unsigned grip = modifiers & GDK_SHIFT_MASK     ? HK_GRIP_RIGHT | HK_GRIP_BOTTOM
                    : modifiers & GDK_CONTROL_MASK ? HK_GRIP_LEFT | HK_GRIP_TOP
                                                   : HK_GRIP_WHOLE;
    if (editor->selection)
        hk_editor_move_selection(editor, (HkPoint){editor->selection->at.x + by.x, editor->selection->at.y + by.y});
    else if (hk_editor_sprite(editor) && hk_editor_may_change_box(editor, editor->box))
        drag_box(editor, grip, by);
}

static HkPoint content_size(HkZoomView *view, int zoom)
{
    GtkWidget *widget = GTK_WIDGET(view);
    return hk_panes_arrange(&HK_CANVAS(view)->panes, zoom,
                            (HkPoint){gtk_widget_get_width(widget), gtk_widget_get_height(widget)});
}

static HkBox subject(HkZoomView *view)
{
    int pane = current_pane(HK_CANVAS(view));
    return pane < 0 ? (HkBox){0} : hk_pane_area(&HK_CANVAS(view)->panes, pane);
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible)
{
    HkCanvas *self = HK_CANVAS(view);
    const HkEditor *editor = hk_panel_editor(self);
    hk_paint_box(cairo, visible, hk_theme()->paper, 1);
    for (int i = 0; i < self->panes.count; i++) {
        HkPaneScene scene = {GTK_WIDGET(self), editor, &self->panes, i, .visible = visible};
        if (self->drag.kind == DRAG_MARQUEE)
            scene.marquee = self->drag.box;
        if (i == self->pointer_pane && editor->tool != HK_TOOL_BOX)
            scene.pointer = (HkBox){self->pointer.x, self->pointer.y, 1, 1};
        if (hk_box_shared(hk_pane_area(&self->panes, i), visible).w)
            hk_pane_paint(cairo, &scene);
    }
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkCanvas *self = HK_CANVAS(panel);
    /* The picture keeps still under a drag, even if the box leaves the canvas. */
    if (changes == HK_CHANGED_PLAYBACK || editor->dragging) {
        gtk_widget_queue_draw(GTK_WIDGET(self));
        return;
    }
    int old_count = self->panes.count;
    hk_panes_gather(&self->panes, editor);
    if ((changes & HK_CHANGED_DOCUMENT) || self->sprite != hk_editor_cursor(editor).sprite ||
        old_count != self->panes.count)
        hk_zoom_view_fit(HK_ZOOM_VIEW(self));
    else
        hk_zoom_view_update(HK_ZOOM_VIEW(self));
    HkBox pane = subject(HK_ZOOM_VIEW(self));
    if (self->pose != hk_editor_cursor(editor).pose && self->pointer_pane < 0)
        hk_zoom_view_reveal(HK_ZOOM_VIEW(self), pane);
    self->sprite = hk_editor_cursor(editor).sprite;
    self->pose = hk_editor_cursor(editor).pose;
}

static void hk_canvas_finalize(GObject *object)
{
    g_clear_pointer(&HK_CANVAS(object)->drag.stroke, hk_stroke_free);
    G_OBJECT_CLASS(hk_canvas_parent_class)->finalize(object);
}

static void hk_canvas_class_init(HkCanvasClass *class)
{
    HkZoomViewClass *view_class = HK_ZOOM_VIEW_CLASS(class);
    G_OBJECT_CLASS(class)->finalize = hk_canvas_finalize;
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_PANEL_CLASS(class)->interests |= HK_CHANGED_PLAYBACK;
    view_class->largest_zoom = LARGEST_ZOOM;
    view_class->content_size = content_size;
    view_class->draw = draw;
    view_class->press = press;
    view_class->drag = drag;
    view_class->release = release;
    view_class->hover = hover;
    view_class->subject = subject;
    view_class->field = field;
    view_class->nudge = nudge;
    g_signal_new("pointed", HK_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void hk_canvas_init(HkCanvas *self)
{
    self->pointer_pane = -1;
    gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}
