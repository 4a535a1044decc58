#include "editor/gtk/sprites/pane_paint.h"

#include "editor/gtk/widgets/paint.h"

enum { TILE = 8, LEAST_GRID_ZOOM = 6, HANDLE = 7, ORIGIN_RADIUS = 4, DIGIT_WIDTH = 7, NUMBER_HEIGHT = 11 };

typedef struct {
    cairo_t *cairo;
    const HkPaneScene *scene;
    HkFrameView view;
    bool current;
} Painter;

static HkBox place(const Painter *painter, HkBox pixels)
{
    return hk_pane_place(painter->scene->panes, painter->scene->pane, pixels);
}

static uint32_t box_colour(const Painter *painter, const char *name)
{
    return hk_project_box_colour(hk_editor_project(painter->scene->editor), name);
}

static void paint_onion_skin(const Painter *painter, HkBox canvas)
{
    const HkFrameView *view = &painter->view;
    int count = (int)hk_pose_source(view->sprite, view->pose)->frames->len;
    /* The next frame, fainter, then the one before. */
    for (int step = count > 2 ? 1 : -1; count > 1 && step >= -1; step -= 2) {
        HkFrameView other = hk_pose_view(view->sprite, view->pose, (view->index + step + count) % count);
        hk_paint_frame(painter->cairo, &other, painter->scene->editor->target, canvas, step < 0 ? 0.35 : 0.15);
    }
}

/* Only the chosen box is tinted, and under the art, which keeps its colours. */
static void paint_tint(const Painter *painter)
{
    const HkEditor *editor = painter->scene->editor;
    if (hk_editor_shows_box(editor, editor->box))
        hk_paint_box(painter->cairo, place(painter, hk_view_canvas_box(&painter->view, editor->box)),
                     box_colour(painter, editor->box), editor->tool == HK_TOOL_BOX ? 0.3 : 0.15);
}

static void paint_pixels(const Painter *painter)
{
    const HkPaneScene *scene = painter->scene;
    int zoom = scene->panes->zoom;
    HkBox canvas = place(painter, (HkBox){0, 0, painter->view.sprite->width, painter->view.sprite->height});
    hk_paint_checker(painter->cairo, canvas, zoom >= LEAST_GRID_ZOOM ? zoom : zoom * TILE);
    paint_tint(painter);
    if (scene->editor->onion_skin && !scene->editor->playing)
        paint_onion_skin(painter, canvas);
    hk_paint_frame(painter->cairo, &painter->view, scene->editor->target, canvas, 1);
    if (zoom >= LEAST_GRID_ZOOM)
        hk_paint_grid(painter->cairo, canvas, zoom, scene->visible, 0.09);
    if (zoom > 1)
        hk_paint_grid(painter->cairo, canvas, zoom * TILE, scene->visible, 0.4);
    if (painter->current && scene->panes->count > 1)
        hk_paint_border(painter->cairo, hk_box_grown(canvas, 2), 2, hk_theme()->accent, 1);
    else
        hk_paint_border(painter->cairo, hk_box_grown(canvas, 1), 1, hk_theme()->ink, 0.3);
}

static void paint_handles(cairo_t *cairo, HkBox box, uint32_t rgb)
{
    for (int row = 0; row <= 2; row++)
        for (int column = 0; column <= 2; column++) {
            bool crowded = (column == 1 && box.w < 4 * HANDLE) || (row == 1 && box.h < 4 * HANDLE);
            if ((row == 1 && column == 1) || crowded)
                continue;
            HkBox handle = {box.x + (box.w - 1) * column / 2 - HANDLE / 2, box.y + (box.h - 1) * row / 2 - HANDLE / 2,
                            HANDLE, HANDLE};
            hk_paint_box(cairo, handle, 0xFFFFFF, 1);
            hk_paint_border(cairo, handle, 1, rgb, 1);
        }
}

/* The border lies inside the grid lines, so all that is coloured is covered. */
static void paint_box(const Painter *painter, const char *name, bool chosen)
{
    HkBox pixels = hk_view_canvas_box(&painter->view, name);
    const HkEditor *editor = painter->scene->editor;
    if (pixels.w == 0 || !hk_editor_shows_box(editor, name))
        return;
    HkBox box = place(painter, pixels);
    uint32_t rgb = box_colour(painter, name);
    hk_paint_cased_border(painter->cairo, box, chosen && painter->scene->panes->zoom > 3 ? 2 : 1, rgb);
    if (chosen && editor->tool == HK_TOOL_BOX && painter->current && !hk_names_have(editor->locked_boxes, name))
        paint_handles(painter->cairo, box, rgb);
}

static void paint_boxes(const Painter *painter)
{
    const char *chosen = painter->scene->editor->box;
    const GPtrArray *boxes = painter->view.frame->boxes;
    for (guint i = 0; i < boxes->len; i++) {
        const char *name = ((const HkNamedBox *)boxes->pdata[i])->name;
        if (!g_str_equal(name, chosen))
            paint_box(painter, name, false);
    }
    paint_box(painter, chosen, true);
}

static void paint_origin(const Painter *painter)
{
    cairo_t *cairo = painter->cairo;
    HkBox at = place(painter, (HkBox){painter->view.origin_x, painter->view.origin_y, 0, 0});
    for (int pass = 0; pass < 2; pass++) {
        hk_paint_colour(cairo, pass ? hk_theme()->ink : hk_theme()->paper, 1);
        cairo_set_line_width(cairo, pass ? 1.2 : 3.5);
        cairo_new_sub_path(cairo);
        cairo_arc(cairo, at.x, at.y, ORIGIN_RADIUS, 0, 2 * G_PI);
        cairo_move_to(cairo, at.x - 2 * ORIGIN_RADIUS, at.y);
        cairo_rel_line_to(cairo, 4 * ORIGIN_RADIUS, 0);
        cairo_move_to(cairo, at.x, at.y - 2 * ORIGIN_RADIUS);
        cairo_rel_line_to(cairo, 0, 4 * ORIGIN_RADIUS);
        cairo_stroke(cairo);
    }
}

/* Numbers name pixels, not grid lines, and count from the origin as the tables do. */
typedef struct {
    bool across;
    HkBox strip;
    int first, count; /* the pixels that it spans */
    int start;        /* where the first is on screen */
    int origin;
    int box_first, box_count;
} Ruler;

static void paint_ruler_number(const Painter *painter, const Ruler *ruler, int pixel, bool bold)
{
    double along = ruler->start + (pixel - ruler->first + 0.5) * painter->scene->panes->zoom;
    HkBox strip = ruler->strip;
    HkPoint centre =
        ruler->across ? (HkPoint){(int)along, strip.y + strip.h / 2} : (HkPoint){strip.x + strip.w / 2, (int)along};
    hk_paint_colour(painter->cairo, hk_theme()->ink, bold ? 1 : 0.55);
    if (hk_box_holds(strip, centre))
        hk_paint_number(painter->cairo, pixel - ruler->origin, centre.x, centre.y, bold);
}

static void paint_ruler(const Painter *painter, const Ruler *ruler)
{
    int zoom = painter->scene->panes->zoom;
    hk_paint_box(painter->cairo, ruler->strip, hk_theme()->paper, 0.9);
    int from = ruler->start + (ruler->box_first - ruler->first) * zoom, length = ruler->box_count * zoom;
    HkBox band = ruler->across ? (HkBox){from, ruler->strip.y, length, ruler->strip.h}
                               : (HkBox){ruler->strip.x, from, ruler->strip.w, length};
    hk_paint_box(painter->cairo, hk_box_shared(band, ruler->strip), box_colour(painter, painter->scene->editor->box),
                 0.22);

    int least = ruler->first - ruler->origin, most = least + ruler->count - 1;
    int digits = least < -99 ? 4 : least < -9 || most > 99 ? 3 : least < 0 || most > 9 ? 2 : 1;
    int room = ruler->across ? digits * DIGIT_WIDTH + 2 : NUMBER_HEIGHT;
    int step = 1;
    while (step * zoom < room)
        step *= 2;
    int box_last = ruler->box_first + ruler->box_count - 1;
    for (int pixel = ruler->first; pixel < ruler->first + ruler->count; pixel++) {
        int from_edge = ruler->box_count ? MIN(ABS(pixel - ruler->box_first), ABS(pixel - box_last)) * zoom : room;
        bool too_thin = pixel != ruler->box_first && (ruler->box_count - 1) * zoom < room;
        if (from_edge == 0 ? !too_thin : from_edge >= room && (pixel - ruler->origin) % step == 0)
            paint_ruler_number(painter, ruler, pixel, from_edge == 0);
    }
}

static void paint_rulers(const Painter *painter)
{
    HkBox extent = painter->scene->panes->extent, visible = painter->scene->visible;
    HkBox whole = place(painter, extent), seen = hk_box_shared(whole, visible);
    const HkEditor *editor = painter->scene->editor;
    HkBox box = hk_editor_shows_box(editor, editor->box) ? hk_view_canvas_box(&painter->view, editor->box) : (HkBox){0};
    if (seen.w == 0)
        return;
    /* They stay in sight when the pane is scrolled. */
    HkBox top = {seen.x, MAX(whole.y - HK_RULER_HEIGHT, visible.y), seen.w, HK_RULER_HEIGHT - 3};
    HkBox left = {MAX(whole.x - HK_RULER_WIDTH, visible.x), seen.y, HK_RULER_WIDTH - 3, seen.h};
    paint_ruler(painter, &(Ruler){true, top, extent.x, extent.w, whole.x, painter->view.origin_x, box.x, box.w});
    paint_ruler(painter, &(Ruler){false, left, extent.y, extent.h, whole.y, painter->view.origin_y, box.y, box.h});
}

static void paint_title(const Painter *painter)
{
    const HkPose *pose = painter->view.pose;
    HkBox area = hk_pane_area(painter->scene->panes, painter->scene->pane);
    HkPoint at = {area.x + HK_RULER_WIDTH, area.y + 2};
    int room = area.w - HK_RULER_WIDTH;
    hk_paint_colour(painter->cairo, painter->current ? hk_theme()->accent : hk_theme()->ink, 1);
    int used =
        hk_paint_text(painter->cairo, painter->scene->widget, hk_direction_title(pose->direction), at, room, true) + 6;
    if (!pose->mirrored)
        return;
    g_autofree char *note = g_strdup_printf("mirrors %s", hk_direction_words[hk_direction_opposite(pose->direction)]);
    hk_paint_colour(painter->cairo, hk_theme()->ink, 0.55);
    hk_paint_text(painter->cairo, painter->scene->widget, note, (HkPoint){at.x + used, at.y}, room - used, false);
}

void hk_pane_paint(cairo_t *cairo, const HkPaneScene *scene)
{
    const HkEditor *editor = scene->editor;
    int pose = scene->panes->poses[scene->pane];
    Painter painter = {cairo, scene, hk_editor_pose_view(editor, pose), pose == hk_editor_cursor(editor).pose};
    paint_pixels(&painter);
    paint_boxes(&painter);
    if (painter.current)
        hk_paint_marquee(cairo,
                         place(&painter, editor->selection ? hk_selection_box(editor->selection) : scene->marquee));
    if (scene->pointer.w) {
        hk_paint_border(cairo, hk_box_grown(place(&painter, scene->pointer), 1), 1, 0x000000, 0.6);
        hk_paint_border(cairo, place(&painter, scene->pointer), 1, 0xFFFFFF, 1);
    }
    paint_rulers(&painter);
    paint_origin(&painter);
    paint_title(&painter);
}
