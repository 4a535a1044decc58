/* A rectangle of bytes to draw on: a frame's pixels, or a map's cells. 0 is transparent.
 *
 * Every operation is cut off at the raster's edges. */
#pragma once

#include <hitkit/collide.h>
#include <hitkit/error.h>

typedef struct {
    int width, height;
    uint8_t values[]; /* by rows */
} HkRaster;

typedef struct {
    int x, y;
} HkPoint;

typedef enum {
    HK_TRANSFORM_FLIP_X,
    HK_TRANSFORM_FLIP_Y,
    HK_TRANSFORM_ROTATE_RIGHT,
    HK_TRANSFORM_ROTATE_LEFT
} HkTransform;

/* `values` holds width * height bytes, or is NULL for an empty raster. Free a raster with g_free. */
HkRaster *hk_raster_new(int width, int height, GBytes *values);
HkRaster *hk_raster_copy(const HkRaster *raster);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkRaster, g_free)

GBytes *hk_raster_bytes(const HkRaster *raster);

/* 0 outside. */
int hk_raster_get(const HkRaster *raster, int x, int y);
void hk_raster_set(HkRaster *raster, int x, int y, int value);

void hk_raster_line(HkRaster *raster, HkPoint from, HkPoint to, int value);
void hk_raster_fill_box(HkRaster *raster, HkBox box, int value);
void hk_raster_outline_box(HkRaster *raster, HkBox box, int value);

/* Fills all that has the value at `at` and joins it by an edge. */
void hk_raster_flood(HkRaster *raster, HkPoint at, int value);

/* `box` may reach outside. */
HkRaster *hk_raster_crop(const HkRaster *raster, HkBox box);

/* Transparent places of `piece` leave what is under them. */
void hk_raster_paste(HkRaster *raster, const HkRaster *piece, HkPoint at);

/* A rotation swaps width and height. */
HkRaster *hk_raster_transformed(const HkRaster *raster, HkTransform transform);

/* Where that transform of a width by height canvas takes a box. */
HkBox hk_box_transformed(HkBox box, int width, int height, HkTransform transform);

/* What leaves one side comes in at the other. */
HkRaster *hk_raster_shifted(const HkRaster *raster, int dx, int dy);

/* The smallest box around all that is not transparent; all 0 if there is nothing. */
HkBox hk_raster_bounds(const HkRaster *raster);

/* The box that has both points as corner pixels. */
HkBox hk_box_between(HkPoint a, HkPoint b);
bool hk_box_holds(HkBox box, HkPoint point);

/* Pixels as the project file has them, a row a line: for the clipboard. Quotes, commas and blanks are skipped, so
 * rows copied out of a project file can be read. */
char *hk_raster_to_text(const HkRaster *raster);
HkRaster *hk_raster_from_text(const char *text, GError **error);
