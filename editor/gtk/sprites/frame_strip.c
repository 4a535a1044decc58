#include "editor/gtk/sprites/frame_strip.h"

#include "editor/gtk/widgets/paint.h"

enum { PICTURE = 44, MARGIN = 2, WIDEST_PITCH = PICTURE + 2 * MARGIN, LEAST_PITCH = 20, CAPTION = 14 };
enum { HEIGHT = MARGIN + PICTURE + CAPTION };

struct _HkFrameStrip {
    HkZoomView parent;
};

G_DEFINE_FINAL_TYPE(HkFrameStrip, hk_frame_strip, HK_TYPE_ZOOM_VIEW)

int hk_frame_pitch(HkZoomView *view)
{
    int room = gtk_widget_get_width(GTK_WIDGET(view)) / MAX(1, hk_editor_frame_count(hk_panel_editor(view)));
    return CLAMP(room, LEAST_PITCH, WIDEST_PITCH);
}

static HkPoint content_size(HkZoomView *view, int zoom G_GNUC_UNUSED)
{
    return (HkPoint){hk_editor_frame_count(hk_panel_editor(view)) * hk_frame_pitch(view), HEIGHT};
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible)
{
    const HkEditor *editor = hk_panel_editor(view);
    int pitch = hk_frame_pitch(view), side = pitch - 2 * MARGIN;
    int end = MIN(hk_editor_frame_count(editor), (visible.x + visible.w) / pitch + 1);
    for (int i = visible.x / pitch; i < end; i++) {
        HkFrameView frame = hk_pose_view(hk_editor_sprite(editor), hk_editor_pose(editor), i);
        HkBox square = {i * pitch + MARGIN, MARGIN + PICTURE - side, side, side};
        bool shown = i == hk_editor_pose_view(editor, hk_editor_cursor(editor).pose).index;
        if (hk_picks_count(&editor->frames) > 1 && hk_picks_have(&editor->frames, i))
            hk_paint_box(cairo, (HkBox){i * pitch, 0, pitch, HEIGHT}, hk_theme()->accent, 0.35);
        hk_paint_thumbnail(cairo, hk_editor_project(editor), &frame, editor->target, square);
        if (shown)
            hk_paint_border(cairo, hk_box_grown(square, MARGIN), MARGIN, hk_theme()->accent, 1);
        hk_paint_colour(cairo, hk_theme()->ink, shown ? 1 : 0.6);
        hk_paint_number(cairo, i, square.x + side / 2.0, HEIGHT - CAPTION / 2.0 + 1, shown);
    }
}

static bool press(HkZoomView *view, double x, double y G_GNUC_UNUSED, bool secondary G_GNUC_UNUSED)
{
    HkEditor *editor = hk_panel_editor(view);
    int frame = (int)x / hk_frame_pitch(view);
    if (frame >= hk_editor_frame_count(editor))
        return false;
    hk_editor_pick_frame(editor, frame, hk_zoom_view_pick_how(view));
    return hk_zoom_view_pick_how(view) == HK_PICK_ONLY;
}

static void drag(HkZoomView *view, double x, double y G_GNUC_UNUSED)
{
    HkEditor *editor = hk_panel_editor(view);
    int to = CLAMP((int)x / hk_frame_pitch(view), 0, hk_editor_frame_count(editor) - 1);
    if (to == hk_editor_cursor(editor).frame)
        return;
    HkEdit *edit = hk_editor_edit(editor, "Move Frame");
    hk_edit_move_frame(edit, to);
    hk_editor_commit(editor, edit);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    HkZoomView *view = HK_ZOOM_VIEW(panel);
    int frame = hk_editor_cursor(editor).frame, pitch = hk_frame_pitch(view);
    hk_zoom_view_update(view);
    if ((changes & HK_CHANGED_CURSOR) && !editor->dragging)
        hk_zoom_view_reveal(view, (HkBox){frame * pitch, 0, pitch, 0});
    g_autofree char *name = g_strdup_printf("Frame %d of 0 to %d, %d chosen", frame, hk_editor_frame_count(editor) - 1,
                                            hk_picks_count(&editor->frames));
    gtk_accessible_update_property(GTK_ACCESSIBLE(panel), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

static void hk_frame_strip_class_init(HkFrameStripClass *class)
{
    HK_PANEL_CLASS(class)->refresh = refresh;
    HK_PANEL_CLASS(class)->interests |= HK_CHANGED_PLAYBACK;
    HK_ZOOM_VIEW_CLASS(class)->content_size = content_size;
    HK_ZOOM_VIEW_CLASS(class)->draw = draw;
    HK_ZOOM_VIEW_CLASS(class)->press = press;
    HK_ZOOM_VIEW_CLASS(class)->drag = drag;
}

static void hk_frame_strip_init(HkFrameStrip *self)
{
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, HEIGHT);
}
