#include "editor/gtk/sprites/frame_strip.h"

#include "editor/gtk/widgets/paint.h"

enum { PICTURE = 48, MARGIN = 4, PITCH = PICTURE + 2 * MARGIN, CAPTION = 14, MARK = 4 };

struct _HkFrameStrip {
    HkZoomView parent;
};

G_DEFINE_FINAL_TYPE(HkFrameStrip, hk_frame_strip, HK_TYPE_ZOOM_VIEW)

static int frame_count(void *strip)
{
    const HkEditor *editor = hk_panel_editor(strip);
    const HkSprite *sprite = hk_editor_sprite(editor);
    return sprite ? (int)hk_pose_source(sprite, hk_editor_pose(editor))->frames->len : 0;
}

static HkPoint content_size(HkZoomView *view, int zoom G_GNUC_UNUSED)
{
    return (HkPoint){frame_count(view) * PITCH, MARGIN + PICTURE + CAPTION};
}

/* A mark for each box, so that a frame which lacks one stands out. */
static void draw_marks(cairo_t *cairo, const HkEditor *editor, const HkFrame *frame, HkBox square)
{
    for (int i = 0; i < MIN((int)frame->boxes->len, 4); i++) {
        const char *name = ((const HkNamedBox *)frame->boxes->pdata[i])->name;
        hk_paint_box(cairo, (HkBox){square.x + square.w - MARK - i * (MARK + 2), square.y + square.h + 6, MARK, MARK},
                     hk_project_box_colour(hk_editor_project(editor), name), 1);
    }
}

static void draw(HkZoomView *view, cairo_t *cairo, HkBox visible)
{
    const HkEditor *editor = hk_panel_editor(view);
    int end = MIN(frame_count(view), (visible.x + visible.w) / PITCH + 1);
    for (int i = visible.x / PITCH; i < end; i++) {
        HkFrameView frame = hk_pose_view(hk_editor_sprite(editor), hk_editor_pose(editor), i);
        HkBox square = {i * PITCH + MARGIN, MARGIN, PICTURE, PICTURE};
        bool shown = i == hk_editor_pose_view(editor, hk_editor_cursor(editor).pose).index;
        hk_paint_thumbnail(cairo, hk_editor_project(editor), &frame, editor->target, square);
        if (shown)
            hk_paint_border(cairo, hk_box_grown(square, 2), 2, hk_theme()->accent, 1);
        draw_marks(cairo, editor, frame.frame, square);
        hk_paint_colour(cairo, hk_theme()->ink, shown ? 1 : 0.55);
        hk_paint_number(cairo, i, square.x + PICTURE / 4.0, square.y + PICTURE + CAPTION / 2.0 + 1, shown);
    }
}

static bool press(HkZoomView *view, double x, double y G_GNUC_UNUSED, bool secondary G_GNUC_UNUSED)
{
    HkEditor *editor = hk_panel_editor(view);
    HkCursor cursor = hk_editor_cursor(editor);
    cursor.frame = (int)x / PITCH;
    if (cursor.frame >= frame_count(view))
        return false;
    editor->playing = false;
    hk_editor_move(editor, cursor);
    return true;
}

static void drag(HkZoomView *view, double x, double y G_GNUC_UNUSED)
{
    HkEditor *editor = hk_panel_editor(view);
    HkEdit *edit = hk_editor_edit(editor, "Move Frame");
    hk_edit_move_frame(edit, (int)x / PITCH);
    hk_editor_commit(editor, edit);
}

static void refresh(HkPanel *panel, HkEditor *editor, unsigned changes)
{
    hk_zoom_view_update(HK_ZOOM_VIEW(panel));
    if ((changes & HK_CHANGED_CURSOR) && !editor->dragging)
        hk_zoom_view_reveal(HK_ZOOM_VIEW(panel), (HkBox){hk_editor_cursor(editor).frame * PITCH, 0, PITCH, 0});
    g_autofree char *name =
        g_strdup_printf("Frame %d of 0 to %d", hk_editor_cursor(editor).frame, frame_count(panel) - 1);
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
    gtk_widget_set_size_request(GTK_WIDGET(self), -1, MARGIN + PICTURE + CAPTION);
}
