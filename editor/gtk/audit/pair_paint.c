#include "editor/gtk/audit/pair_paint.h"

enum { PATTERN_SIDE = 6, SMALLEST_GRID = 6, WHITE = 0xFFFFFF, BLACK = 0x000000 };

static HkBox moved(HkBox box, HkPoint by)
{
    return (HkBox){box.x + by.x, box.y + by.y, box.w, box.h};
}

static HkBox around(HkBox a, HkBox b)
{
    if (a.w == 0 || b.w == 0)
        return a.w == 0 ? b : a;
    int left = MIN(a.x, b.x), top = MIN(a.y, b.y);
    return (HkBox){left, top, MAX(a.x + a.w, b.x + b.w) - left, MAX(a.y + a.h, b.y + b.h) - top};
}

HkBox hk_pair_stage_extent(const HkPair *pair)
{
    HkBox range = hk_pair_range(pair);
    HkBox moving = around(pair->sides[HK_PAIR_MOVING].art, pair->sides[HK_PAIR_MOVING].box);
    HkBox swept = {range.x + moving.x, range.y + moving.y, range.w + moving.w - 1, range.h + moving.h - 1};
    return around(swept, around(pair->sides[HK_PAIR_STILL].art, pair->sides[HK_PAIR_STILL].box));
}

static HkBox zoomed(const HkPairCanvas *canvas, HkBox box)
{
    int zoom = canvas->zoom;
    return (HkBox){(box.x - canvas->extent.x) * zoom, (box.y - canvas->extent.y) * zoom, box.w * zoom, box.h * zoom};
}

/* Black and white, so that it shows on anything, and just outside the box, so that it hides no border. */
static void paint_dashed(cairo_t *cairo, HkBox box)
{
    static const double dash = 4;
    cairo_save(cairo);
    cairo_rectangle(cairo, box.x - 1, box.y - 1, box.w + 2, box.h + 2);
    cairo_set_line_width(cairo, 2);
    hk_paint_colour(cairo, BLACK, 1);
    cairo_stroke_preserve(cairo);
    cairo_set_dash(cairo, &dash, 1, 0);
    hk_paint_colour(cairo, WHITE, 1);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

static HkPoint place_of(const HkPairCanvas *canvas, HkPairSide side)
{
    return side == HK_PAIR_MOVING ? canvas->at : (HkPoint){0, 0};
}

static void paint_art(const HkPairCanvas *canvas, HkPairSide side)
{
    const HkFrameView *view = &canvas->pair->sides[side].view;
    HkBox whole = {-view->origin_x, -view->origin_y, view->sprite->width, view->sprite->height};
    hk_paint_frame(canvas->cairo, view, canvas->target, zoomed(canvas, moved(whole, place_of(canvas, side))), 1);
}

static void paint_side_box(const HkPairCanvas *canvas, HkPairSide side)
{
    const HkPair *pair = canvas->pair;
    if (pair->sides[side].box.w == 0)
        return;
    HkBox box = zoomed(canvas, moved(pair->sides[side].box, place_of(canvas, side)));
    uint32_t rgb = hk_project_box_colour(pair->project, pair->sides[side].box_name);
    hk_paint_cased_border(canvas->cairo, box, 2, rgb);
}

static bool is_drawn(const HkPairCanvas *canvas, HkPairSide side, int x, int y)
{
    const HkFrameView *view = &canvas->pair->sides[side].view;
    HkPoint place = place_of(canvas, side);
    return hk_view_pixel(view, x - place.x + view->origin_x, y - place.y + view->origin_y) != 0;
}

static void paint_touching_pixels(const HkPairCanvas *canvas)
{
    HkBox both = hk_box_shared(moved(canvas->pair->sides[HK_PAIR_MOVING].art, canvas->at),
                               canvas->pair->sides[HK_PAIR_STILL].art);
    for (int y = both.y; y < both.y + both.h; y++) {
        for (int x = both.x; x < both.x + both.w; x++) {
            if (!is_drawn(canvas, HK_PAIR_MOVING, x, y) || !is_drawn(canvas, HK_PAIR_STILL, x, y))
                continue;
            HkBox pixel = zoomed(canvas, (HkBox){x, y, 1, 1});
            hk_paint_box(canvas->cairo, pixel, BLACK, 1);
            hk_paint_box(canvas->cairo, hk_box_grown(pixel, -canvas->zoom / 4), WHITE, 1);
        }
    }
}

void hk_pair_paint_stage(const HkPairCanvas *canvas)
{
    HkBox whole = zoomed(canvas, canvas->extent);
    hk_paint_checker(canvas->cairo, whole, MAX(canvas->zoom, SMALLEST_GRID));
    paint_art(canvas, HK_PAIR_STILL);
    paint_art(canvas, HK_PAIR_MOVING);
    paint_side_box(canvas, HK_PAIR_STILL);
    paint_side_box(canvas, HK_PAIR_MOVING);
    if (hk_pair_has_news(canvas->pair))
        paint_dashed(canvas->cairo, zoomed(canvas, moved(canvas->pair->suggestion.box, canvas->at)));
    paint_touching_pixels(canvas);
}

/* The patterns do not zoom, so they can be told apart on the largest map. */
void hk_paint_verdict(cairo_t *cairo, HkAuditVerdict verdict)
{
    static const struct {
        uint32_t ground, mark;
        uint8_t rows[PATTERN_SIDE];
    } looks[] = {
        [HK_AUDIT_TRUE_HIT] = {0x3584E4, 0, {0}},
        [HK_AUDIT_FALSE_HIT] = {0xFFB347, 0x6B3A00, {0x03, 0x06, 0x0C, 0x18, 0x30, 0x21}},
        [HK_AUDIT_MISSED] = {0xA51D5D, WHITE, {0x00, 0x00, 0x0C, 0x0C, 0x00, 0x00}},
    };
    if (verdict == HK_AUDIT_CLEAR) {
        hk_paint_colour(cairo, hk_theme()->ink, 0.08);
        cairo_fill(cairo);
        return;
    }
    cairo_surface_t *tile = cairo_image_surface_create(CAIRO_FORMAT_RGB24, PATTERN_SIDE, PATTERN_SIDE);
    for (int y = 0; y < PATTERN_SIDE; y++) {
        uint32_t row[PATTERN_SIDE];
        for (int x = 0; x < PATTERN_SIDE; x++)
            row[x] = looks[verdict].rows[y] >> x & 1 ? looks[verdict].mark : looks[verdict].ground;
        memcpy(cairo_image_surface_get_data(tile) + (ptrdiff_t)y * cairo_image_surface_get_stride(tile), row,
               sizeof row);
    }
    cairo_surface_mark_dirty(tile);
    cairo_set_source_surface(cairo, tile, 0, 0);
    cairo_pattern_set_extend(cairo_get_source(cairo), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_fill(cairo);
    cairo_surface_destroy(tile);
}

static void trace_verdict(const HkPairCanvas *canvas, HkAuditVerdict verdict)
{
    HkBox range = canvas->extent;
    for (int y = range.y; y < range.y + range.h; y++) {
        for (int x = range.x; x < range.x + range.w; x++) {
            int start = x;
            while (x < range.x + range.w && hk_audit_at(canvas->pair->audit, x, y) == verdict)
                x++;
            HkBox run = zoomed(canvas, (HkBox){start, y, x - start, 1});
            if (run.w > 0)
                cairo_rectangle(canvas->cairo, run.x, run.y, run.w, run.h);
        }
    }
}

void hk_pair_paint_map(const HkPairCanvas *canvas)
{
    for (HkAuditVerdict verdict = HK_AUDIT_CLEAR; verdict <= HK_AUDIT_TRUE_HIT; verdict++) {
        trace_verdict(canvas, verdict);
        hk_paint_verdict(canvas->cairo, verdict);
    }
    HkBox whole = zoomed(canvas, canvas->extent);
    if (canvas->zoom >= SMALLEST_GRID)
        hk_paint_grid(canvas->cairo, whole, canvas->zoom, whole, 0.12);

    if (hk_pair_has_news(canvas->pair)) {
        HkBox a = canvas->pair->suggestion.box, b = canvas->pair->sides[HK_PAIR_STILL].box;
        HkBox hits = {b.x - (a.x + a.w - 1), b.y - (a.y + a.h - 1), a.w + b.w - 1, a.h + b.h - 1};
        paint_dashed(canvas->cairo, zoomed(canvas, hits));
    }
    HkBox here = zoomed(canvas, (HkBox){canvas->at.x, canvas->at.y, 1, 1});
    hk_paint_border(canvas->cairo, hk_box_grown(here, 4), 4, BLACK, 1);
    hk_paint_border(canvas->cairo, hk_box_grown(here, 3), 2, WHITE, 1);
}
