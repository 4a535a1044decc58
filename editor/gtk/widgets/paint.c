#include "editor/gtk/widgets/paint.h"

#include <math.h>

enum { OPAQUE = 0xFF, DIGIT_HEIGHT = 10 };

const HkTheme *hk_theme(void)
{
    static const HkTheme light = {0x202028, 0x1C71D8, 0xFFFFFF, {0xB9BEC9, 0xAFB4C0}};
    static const HkTheme dark = {0xFFFFFF, 0x78AEED, 0x1E1E1E, {0x44464D, 0x3B3D43}};
    return adw_style_manager_get_dark(adw_style_manager_get_default()) ? &dark : &light;
}

void hk_paint_colour(cairo_t *cairo, uint32_t rgb, double alpha)
{
    cairo_set_source_rgba(cairo, (rgb >> 16 & 255) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, alpha);
}

void hk_paint_box(cairo_t *cairo, HkBox box, uint32_t rgb, double alpha)
{
    hk_paint_colour(cairo, rgb, alpha);
    cairo_rectangle(cairo, box.x, box.y, box.w, box.h);
    cairo_fill(cairo);
}

void hk_paint_border(cairo_t *cairo, HkBox box, int width, uint32_t rgb, double alpha)
{
    hk_paint_colour(cairo, rgb, alpha);
    cairo_set_line_width(cairo, width);
    cairo_rectangle(cairo, box.x + width / 2.0, box.y + width / 2.0, box.w - width, box.h - width);
    cairo_stroke(cairo);
}

void hk_paint_cased_border(cairo_t *cairo, HkBox box, int width, uint32_t rgb)
{
    hk_paint_border(cairo, hk_box_grown(box, 1), 1, 0x000000, 1);
    if (MIN(box.w, box.h) > 4 * (width + 1))
        hk_paint_border(cairo, hk_box_grown(box, -width), 1, 0xFFFFFF, 1);
    hk_paint_border(cairo, box, width, rgb, 1);
}

void hk_paint_marquee(cairo_t *cairo, HkBox box)
{
    static const double dash = 4;
    if (box.w == 0)
        return;
    hk_paint_border(cairo, box, 1, 0x000000, 1);
    cairo_set_dash(cairo, &dash, 1, 0);
    hk_paint_border(cairo, box, 1, 0xFFFFFF, 1);
    cairo_set_dash(cairo, NULL, 0, 0);
}

static cairo_surface_t *surface_new(int width, int height, uint32_t **pixels)
{
    /* A row of 32-bit pixels needs no padding. */
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    return surface;
}

static void fill_with(cairo_t *cairo, cairo_surface_t *surface, HkBox box, double scale_x, double scale_y,
                      cairo_extend_t extend, double alpha)
{
    cairo_save(cairo);
    cairo_rectangle(cairo, box.x, box.y, box.w, box.h);
    cairo_clip(cairo);
    cairo_translate(cairo, box.x, box.y);
    cairo_scale(cairo, scale_x, scale_y);
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_pattern_set_extend(cairo_get_source(cairo), extend);
    cairo_paint_with_alpha(cairo, alpha);
    cairo_restore(cairo);
}

void hk_paint_checker(cairo_t *cairo, HkBox box, int side)
{
    uint32_t *pixels = NULL;
    cairo_surface_t *surface = surface_new(2, 2, &pixels);
    for (int i = 0; i < 4; i++)
        pixels[i] = (uint32_t)OPAQUE << 24 | hk_theme()->checker[(i ^ i >> 1) & 1];
    cairo_surface_mark_dirty(surface);
    fill_with(cairo, surface, box, side, side, CAIRO_EXTEND_REPEAT, 1);
    cairo_surface_destroy(surface);
}

void hk_paint_grid(cairo_t *cairo, HkBox box, int step, HkBox visible, double alpha)
{
    HkBox seen = hk_box_shared(box, visible);
    if (seen.w == 0)
        return;
    hk_paint_colour(cairo, hk_theme()->ink, alpha);
    /* Each direction is filled by itself: lines that cross would take cairo's slow path. */
    for (int x = box.x + ((seen.x - box.x) / step + 1) * step; x < seen.x + seen.w; x += step)
        cairo_rectangle(cairo, x, seen.y, 1, seen.h);
    cairo_fill(cairo);
    for (int y = box.y + ((seen.y - box.y) / step + 1) * step; y < seen.y + seen.h; y += step)
        cairo_rectangle(cairo, seen.x, y, seen.w, 1);
    cairo_fill(cairo);
}

uint32_t hk_sprite_rgb(const HkSprite *sprite, HkTargetId target, int digit)
{
    const HkTarget *chip = hk_target(target);
    return chip->colours[sprite->palette[target][digit] % chip->colour_count];
}

cairo_surface_t *hk_frame_surface(const HkFrameView *view, HkTargetId target)
{
    uint32_t colours[HK_PALETTE_SIZE] = {0};
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++)
        if (view->sprite->palette[target][digit] >= hk_target(target)->first_opaque_colour)
            colours[digit] = (uint32_t)OPAQUE << 24 | hk_sprite_rgb(view->sprite, target, digit);
    uint32_t *pixels = NULL;
    cairo_surface_t *surface = surface_new(view->sprite->width, view->sprite->height, &pixels);
    int width = view->sprite->width, height = view->sprite->height;
    const uint8_t *digits = view->frame->pixels ? g_bytes_get_data(view->frame->pixels, NULL) : NULL;
    for (int y = 0; digits && y < height; y++) {
        const uint8_t *row = digits + (ptrdiff_t)(view->flip_y ? height - 1 - y : y) * width;
        for (int x = 0; x < width; x++)
            *pixels++ = colours[row[view->flip_x ? width - 1 - x : x]];
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

void hk_paint_surface(cairo_t *cairo, cairo_surface_t *surface, HkBox box, double alpha)
{
    fill_with(cairo, surface, box, (double)box.w / cairo_image_surface_get_width(surface),
              (double)box.h / cairo_image_surface_get_height(surface), CAIRO_EXTEND_PAD, alpha);
}

void hk_paint_frame(cairo_t *cairo, const HkFrameView *view, HkTargetId target, HkBox box, double alpha)
{
    if (!view->frame->pixels)
        return;
    cairo_surface_t *surface = hk_frame_surface(view, target);
    hk_paint_surface(cairo, surface, box, alpha);
    cairo_surface_destroy(surface);
}

void hk_paint_thumbnail(cairo_t *cairo, const HkProject *project, const HkFrameView *view, HkTargetId target,
                        HkBox square)
{
    double scale = (double)square.w / MAX(view->sprite->width, view->sprite->height);
    scale = scale >= 1 ? floor(scale) : scale;
    HkBox place = {.w = MAX(1, (int)(view->sprite->width * scale)), .h = MAX(1, (int)(view->sprite->height * scale))};
    place.x = square.x + (square.w - place.w) / 2;
    place.y = square.y + (square.h - place.h) / 2;
    hk_paint_box(cairo, square, hk_theme()->checker[0], 1);
    hk_paint_frame(cairo, view, target, place, 1);
    for (guint i = 0; !view->frame->pixels && i < view->frame->boxes->len; i++) {
        const char *name = ((const HkNamedBox *)view->frame->boxes->pdata[i])->name;
        HkBox box = hk_view_canvas_box(view, name);
        HkBox scaled = {place.x + (int)(box.x * scale), place.y + (int)(box.y * scale), (int)(box.w * scale),
                        (int)(box.h * scale)};
        hk_paint_box(cairo, hk_box_shared(scaled, square), hk_project_box_colour(project, name), 0.5);
    }
}

/* Rulers have a hundred of these, which Pango would lay out too slowly for a drag. */
void hk_paint_number(cairo_t *cairo, int number, double x, double y, bool bold)
{
    char text[16];
    g_snprintf(text, sizeof text, "%d", number);
    cairo_select_font_face(cairo, "sans-serif", CAIRO_FONT_SLANT_NORMAL,
                           bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo, DIGIT_HEIGHT);
    cairo_text_extents_t extents;
    cairo_text_extents(cairo, text, &extents);
    cairo_move_to(cairo, round(x - extents.x_advance / 2), round(y + DIGIT_HEIGHT * 0.36));
    cairo_show_text(cairo, text);
    cairo_new_path(cairo);
}

void hk_paint_caption(cairo_t *cairo, const char *text, HkBox room, bool bold)
{
    if (room.w <= 0)
        return;
    g_autoptr(PangoLayout) layout = pango_cairo_create_layout(cairo);
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string(bold ? "Sans Bold" : "Sans");
    pango_font_description_set_absolute_size(font, DIGIT_HEIGHT * PANGO_SCALE);
    pango_layout_set_font_description(layout, font);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_text(layout, text, -1);
    int height = 0;
    pango_layout_get_pixel_size(layout, NULL, &height);
    cairo_save(cairo);
    cairo_rectangle(cairo, room.x, room.y, room.w, room.h);
    cairo_clip(cairo);
    cairo_move_to(cairo, room.x, room.y + round((room.h - height) / 2.0));
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
    cairo_restore(cairo);
}

int hk_paint_text(cairo_t *cairo, GtkWidget *widget, const char *text, HkPoint at, int width, bool bold)
{
    if (width <= 0)
        return 0;
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(widget, text);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_scale_new(0.9));
    pango_attr_list_insert(attributes, pango_attr_weight_new(bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    cairo_move_to(cairo, at.x, at.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
    pango_layout_get_pixel_size(layout, &width, NULL);
    return width;
}

uint32_t hk_contrast(uint32_t rgb)
{
    unsigned brightness = (299 * (rgb >> 16 & 255) + 587 * (rgb >> 8 & 255) + 114 * (rgb & 255)) / 1000;
    return brightness > 140 ? 0x000000 : 0xFFFFFF;
}

HkBox hk_box_shared(HkBox a, HkBox b)
{
    int x = MAX(a.x, b.x), y = MAX(a.y, b.y);
    HkBox shared = {x, y, MIN(a.x + a.w, b.x + b.w) - x, MIN(a.y + a.h, b.y + b.h) - y};
    return shared.w > 0 && shared.h > 0 ? shared : (HkBox){0};
}

HkBox hk_box_grown(HkBox box, int margin)
{
    return (HkBox){box.x - margin, box.y - margin, box.w + 2 * margin, box.h + 2 * margin};
}
