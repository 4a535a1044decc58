#include "editor/gtk/sprites/box_tracks.h"

#include "editor/gtk/sprites/frame_strip.h"
#include "editor/gtk/widgets/paint.h"

#include <math.h>

enum { CLICK_SLOP = 3, GRIP_WIDTH = 3, MOST_ROWS_SHOWN = 6 };

struct _HkBoxTracks {
    HkZoomView parent;
    /* Of a drag. */
    HkRun before, last; /* the bar as it was, and as it was last made */
    int frame;
    double start;
    bool holds_first, moved;
};

G_DEFINE_FINAL_TYPE(HkBoxTracks, hk_box_tracks, HK_TYPE_ZOOM_VIEW)

static const HkPose *pose_of(const HkEditor *editor)
{
    return hk_pose_source(hk_editor_sprite(editor), hk_editor_pose(editor));
}

static HkPoint content_size(HkZoomView *view, int zoom G_GNUC_UNUSED)
{
    const HkEditor *editor = hk_panel_editor(view);
    return (HkPoint){hk_editor_frame_count(editor) * hk_frame_pitch(view),
                     (int)editor->box_names->len * HK_TRACK_HEIGHT};
}

static void draw_name(HkZoomView *view, cairo_t *cairo, const char *name, HkBox room, uint32_t rgb)
{
    hk_paint_colour(cairo, rgb, 1);
    hk_paint_caption(cairo, name, (HkBox){room.x + 2 * GRIP_WIDTH, room.y, room.w - 4 * GRIP_WIDTH, room.h},
                     g_str_equal(name, hk_panel_editor(view)->box));
}

static void draw_row(HkZoomView *view, cairo_t *cairo, const char *name, HkBox row)
{
    const HkEditor *editor = hk_panel_editor(view);
    int pitch = hk_frame_pitch(view), end = MIN(hk_editor_frame_count(editor), (row.x + row.w) / pitch + 1);
    uint32_t rgb = hk_project_box_colour(hk_editor_project(editor), name);
    bool hidden = hk_names_have(editor->hidden_boxes, name), named = false;
    uint32_t ink = hidden ? hk_theme()->ink : hk_contrast(rgb);
    hk_paint_box(cairo, row, hk_theme()->ink, g_str_equal(name, editor->box) ? 0.14 : 0.05);
    for (int frame = row.x / pitch; frame < end; frame++) {
        HkRun run = hk_pose_box_run(pose_of(editor), name, frame);
        if (run.first > run.last)
            continue;
        HkBox bar = {run.first * pitch + 1, row.y, (run.last - run.first + 1) * pitch - 2, row.h};
        hk_paint_box(cairo, hk_box_shared(bar, row), rgb, hidden ? 0.25 : 1);
        for (int side = 0; side < 2 && !hk_names_have(editor->locked_boxes, name); side++)
            hk_paint_box(cairo, (HkBox){bar.x + side * (bar.w - GRIP_WIDTH), bar.y, GRIP_WIDTH, bar.h}, ink, 0.45);
        draw_name(view, cairo, name, hk_box_shared(bar, row), ink);
        named = true;
        frame = run.last;
    }
    if (!named)
        draw_name(view, cairo, name, row, hk_theme()->ink);
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible)
{
    const GPtrArray *names = hk_panel_editor(view)->box_names;
    int width = MIN(visible.w, content_size(view, 1).x - visible.x);
    for (int i = 0; i < (int)names->len; i++) {
        HkBox row = {visible.x, i * HK_TRACK_HEIGHT, width, HK_TRACK_HEIGHT - 1};
        if (hk_box_shared(row, visible).w)
            draw_row(view, cairo, names->pdata[i], row);
    }
}

/* NULL beyond the rows. */
static const char *name_at(HkZoomView *view, double x, double y)
{
    HkPoint size = content_size(view, 1);
    bool inside = hk_box_holds((HkBox){0, 0, size.x, size.y}, (HkPoint){(int)x, (int)y});
    return inside ? hk_panel_editor(view)->box_names->pdata[(int)y / HK_TRACK_HEIGHT] : NULL;
}

static bool press(HkZoomView *view, double x, double y, bool secondary G_GNUC_UNUSED)
{
    HkBoxTracks *self = HK_BOX_TRACKS(view);
    HkEditor *editor = hk_panel_editor(view);
    if (!name_at(view, x, y))
        return false;
    hk_editor_choose_box(editor, name_at(view, x, y));
    self->frame = (int)x / hk_frame_pitch(view);
    hk_editor_pick_frame(editor, self->frame, hk_zoom_view_pick_how(view));
    self->before = self->last = hk_pose_box_run(pose_of(editor), editor->box, self->frame);
    self->holds_first = 2 * x < (self->before.first + self->before.last + 1) * hk_frame_pitch(view);
    self->start = x;
    self->moved = false;
    return hk_zoom_view_pick_how(view) == HK_PICK_ONLY;
}

static HkRun dragged_run(HkBoxTracks *self, double x)
{
    int pitch = hk_frame_pitch(HK_ZOOM_VIEW(self)), last = hk_editor_frame_count(hk_panel_editor(self)) - 1;
    int by = (int)lround((x - self->start) / pitch), under = CLAMP((int)x / pitch, 0, last);
    HkRun run = self->before;
    if (run.first > run.last)
        return (HkRun){MIN(self->frame, under), MAX(self->frame, under)};
    if (self->holds_first)
        return (HkRun){CLAMP(run.first + by, 0, run.last), run.last};
    return (HkRun){run.first, CLAMP(run.last + by, run.first, last)};
}

static void drag(HkZoomView *view, double x, double y G_GNUC_UNUSED)
{
    HkBoxTracks *self = HK_BOX_TRACKS(view);
    HkEditor *editor = hk_panel_editor(view);
    HkRun run = dragged_run(self, x);
    self->moved |= fabs(x - self->start) > CLICK_SLOP;
    if (!self->moved || memcmp(&run, &self->last, sizeof run) == 0 || !hk_editor_may_change_box(editor, editor->box))
        return;
    self->last = run;
    g_autoptr(GArray) touched =
        hk_numbers_between(MIN(run.first, self->before.first), MAX(run.last, self->before.last));
    HkEdit *edit = hk_document_edit_frames(editor->document, "Change Box’s Frames", touched);
    hk_edit_move_box_run(edit, editor->box, self->before, run);
    hk_editor_commit(editor, edit);
    /* The canvas shows the frame at the end that moves. */
    bool first_moves = self->before.first > self->before.last ? run.first < self->frame : self->holds_first;
    hk_editor_pick_frame(editor, first_moves ? run.first : run.last, HK_PICK_ONLY);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes G_GNUC_UNUSED)
{
    GtkWidget *scroller = gtk_widget_get_parent(GTK_WIDGET(panel));
    gtk_widget_set_size_request(scroller, -1, CLAMP((int)editor->box_names->len, 1, MOST_ROWS_SHOWN) * HK_TRACK_HEIGHT);
    hk_zoom_view_update(HK_ZOOM_VIEW(panel));
}

static void hk_box_tracks_class_init(HkBoxTracksClass *class)
{
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_ZOOM_VIEW_CLASS(class)->content_size = content_size;
    HK_ZOOM_VIEW_CLASS(class)->draw = draw;
    HK_ZOOM_VIEW_CLASS(class)->press = press;
    HK_ZOOM_VIEW_CLASS(class)->drag = drag;
}

static void hk_box_tracks_init(HkBoxTracks *self)
{
    gtk_widget_set_cursor_from_name(GTK_WIDGET(self), "ew-resize");
}
