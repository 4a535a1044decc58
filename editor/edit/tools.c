#include "editor/edit/tools.h"

#include <math.h>

struct HkStroke {
    HkTool tool;
    int value;
    HkPoint start, last;
    HkRaster *before, *now;
};

HkStroke *hk_stroke_new(HkRaster *raster, HkTool tool, int value, HkPoint start)
{
    HkStroke *stroke = g_new(HkStroke, 1);
    *stroke = (HkStroke){tool, tool == HK_TOOL_ERASER ? 0 : value, start, start, raster, hk_raster_copy(raster)};
    if (tool == HK_TOOL_FILL)
        hk_raster_flood(stroke->now, start, value);
    return stroke;
}

void hk_stroke_free(HkStroke *stroke)
{
    g_free(stroke->before);
    g_free(stroke->now);
    g_free(stroke);
}

static void draw_shape(HkStroke *stroke, HkPoint to)
{
    g_free(stroke->now);
    stroke->now = hk_raster_copy(stroke->before);
    if (stroke->tool == HK_TOOL_LINE)
        hk_raster_line(stroke->now, stroke->start, to, stroke->value);
    else if (stroke->tool == HK_TOOL_RECTANGLE)
        hk_raster_outline_box(stroke->now, hk_box_between(stroke->start, to), stroke->value);
    else
        hk_raster_fill_box(stroke->now, hk_box_between(stroke->start, to), stroke->value);
}

const HkRaster *hk_stroke_move(HkStroke *stroke, HkPoint to)
{
    if (stroke->tool == HK_TOOL_PENCIL || stroke->tool == HK_TOOL_ERASER)
        hk_raster_line(stroke->now, stroke->last, to, stroke->value);
    else if (stroke->tool != HK_TOOL_FILL)
        draw_shape(stroke, to);
    stroke->last = to;
    return stroke->now;
}

static int snap(double place, int start, int size)
{
    return start + size * (int)floor((round(place) - start) / size);
}

const HkRaster *hk_stroke_stamp(HkStroke *stroke, const HkRaster *piece, HkPoint to)
{
    HkPoint from = stroke->last;
    int steps = MAX(1, MAX(ABS(to.x - from.x), ABS(to.y - from.y)));
    for (int step = 0; step <= steps; step++) {
        double part = (double)step / steps;
        HkPoint at = {snap(from.x + (to.x - from.x) * part, stroke->start.x, piece->width),
                      snap(from.y + (to.y - from.y) * part, stroke->start.y, piece->height)};
        hk_raster_fill_box(stroke->now, (HkBox){at.x, at.y, piece->width, piece->height}, 0);
        hk_raster_paste(stroke->now, piece, at);
    }
    stroke->last = to;
    return stroke->now;
}

HkSelection *hk_selection_float(const HkRaster *picture, const HkRaster *piece, HkPoint at)
{
    HkSelection *selection = g_new(HkSelection, 1);
    *selection = (HkSelection){hk_raster_copy(picture), hk_raster_copy(piece), at, false};
    return selection;
}

HkSelection *hk_selection_lift(const HkRaster *picture, HkBox box)
{
    HkPoint first = {MAX(box.x, 0), MAX(box.y, 0)};
    HkPoint last = {MIN(box.x + box.w, picture->width) - 1, MIN(box.y + box.h, picture->height) - 1};
    if (last.x < first.x || last.y < first.y)
        return NULL;
    g_autoptr(HkRaster) piece = hk_raster_crop(picture, hk_box_between(first, last));
    HkSelection *selection = hk_selection_float(picture, piece, first);
    hk_raster_fill_box(selection->under, box, 0);
    return selection;
}

void hk_selection_free(HkSelection *selection)
{
    g_free(selection->under);
    g_free(selection->piece);
    g_free(selection);
}

HkBox hk_selection_box(const HkSelection *selection)
{
    return (HkBox){selection->at.x, selection->at.y, selection->piece->width, selection->piece->height};
}

void hk_selection_transform(HkSelection *selection, HkTransform transform)
{
    g_autoptr(HkRaster) old = selection->piece;
    selection->piece = hk_raster_transformed(old, transform);
    selection->at.x += (old->width - selection->piece->width) / 2;
    selection->at.y += (old->height - selection->piece->height) / 2;
}

HkRaster *hk_selection_picture(const HkSelection *selection)
{
    HkRaster *picture = hk_raster_copy(selection->under);
    if (selection->of_cells)
        hk_raster_fill_box(picture, hk_selection_box(selection), 0);
    hk_raster_paste(picture, selection->piece, selection->at);
    return picture;
}

/* Inside a thin box the edges reach less far, so that its middle can still be held. */
static unsigned axis_grip(int start, int size, double at, double reach, unsigned low, unsigned high)
{
    double inner = fmin(reach, size / 3.0);
    return at <= start + inner ? low : at >= start + size - inner ? high : 0;
}

unsigned hk_box_grip(HkBox box, double x, double y, double reach)
{
    if (box.w == 0 || x < box.x - reach || x > box.x + box.w + reach || y < box.y - reach || y > box.y + box.h + reach)
        return 0;
    unsigned grip = axis_grip(box.x, box.w, x, reach, HK_GRIP_LEFT, HK_GRIP_RIGHT) |
                    axis_grip(box.y, box.h, y, reach, HK_GRIP_TOP, HK_GRIP_BOTTOM);
    return grip ? grip : HK_GRIP_WHOLE;
}

static void drag_axis(int *start, int *size, bool low, bool high, int distance)
{
    if (low && high) {
        *start += distance;
    } else if (low) {
        distance = MIN(distance, *size - 1);
        *start += distance;
        *size -= distance;
    } else if (high) {
        *size = MAX(1, *size + distance);
    }
}

HkBox hk_box_dragged(HkBox box, unsigned grip, int dx, int dy)
{
    drag_axis(&box.x, &box.w, grip & HK_GRIP_LEFT, grip & HK_GRIP_RIGHT, dx);
    drag_axis(&box.y, &box.h, grip & HK_GRIP_TOP, grip & HK_GRIP_BOTTOM, dy);
    return box;
}

HkBox hk_box_inset(HkBox box, int inset)
{
    int x = MIN(inset, (box.w - 1) / 2), y = MIN(inset, (box.h - 1) / 2);
    return (HkBox){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}
