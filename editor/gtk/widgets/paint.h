/* Drawing sprites, grids and text with cairo, in the theme's colours. */
#pragma once

#include "editor/edit/cursor.h"

#include <adwaita.h>

typedef struct {
    uint32_t ink, accent;
    uint32_t paper;      /* around a canvas */
    uint32_t checker[2]; /* transparent pixels: black and white both show against them */
} HkTheme;

const HkTheme *hk_theme(void);

void hk_paint_colour(cairo_t *cairo, uint32_t rgb, double alpha);
void hk_paint_box(cairo_t *cairo, HkBox box, uint32_t rgb, double alpha);

/* A border of this width just inside the box. */
void hk_paint_border(cairo_t *cairo, HkBox box, int width, uint32_t rgb, double alpha);

/* A coloured border inside the box, between two lines that set it off from art of any colour. */
void hk_paint_cased_border(cairo_t *cairo, HkBox box, int width, uint32_t rgb);

/* Black and white, dashed, just inside the box. Nothing for an empty one. */
void hk_paint_marquee(cairo_t *cairo, HkBox box);

/* Squares of `side`, starting at the box's top left. */
void hk_paint_checker(cairo_t *cairo, HkBox box, int side);

/* Lines `step` apart, starting at the top left of `box`, as far as they are `visible`. */
void hk_paint_grid(cairo_t *cairo, HkBox box, int step, HkBox visible, double alpha);

/* The colour of a digit of a sprite on a target. */
uint32_t hk_sprite_rgb(const HkSprite *sprite, HkTargetId target, int digit);

/* A frame's pixels, to be destroyed by the caller. */
cairo_surface_t *hk_frame_surface(const HkFrameView *view, HkTargetId target);

/* Stretched over the box, with hard edges. */
void hk_paint_surface(cairo_t *cairo, cairo_surface_t *surface, HkBox box, double alpha);
void hk_paint_frame(cairo_t *cairo, const HkFrameView *view, HkTargetId target, HkBox box, double alpha);

/* The frame, as large as fits in a square. A frame with no pixels shows its boxes. */
void hk_paint_thumbnail(cairo_t *cairo, const HkProject *project, const HkFrameView *view, HkTargetId target,
                        HkBox square);

/* Small digits in the current colour, centred on (x, y). */
void hk_paint_number(cairo_t *cairo, int number, double x, double y, bool bold);

/* Small text in the current colour, from the left of a box and cut off at its right. */
void hk_paint_caption(cairo_t *cairo, const char *text, HkBox room, bool bold);

/* A line of the widget's font in the current colour, cut short at `width`. Returns the width that it took. */
int hk_paint_text(cairo_t *cairo, GtkWidget *widget, const char *text, HkPoint at, int width, bool bold);

/* Black or white, whichever shows better on a colour. */
uint32_t hk_contrast(uint32_t rgb);

/* All 0 if they share nothing. */
HkBox hk_box_shared(HkBox a, HkBox b);
HkBox hk_box_grown(HkBox box, int margin);
