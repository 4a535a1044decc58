/* What the editor's tools do as the pointer moves. Places are pixels of a frame or cells of a map. */
#pragma once

#include "editor/edit/raster.h"

typedef enum {
    HK_TOOL_PENCIL,
    HK_TOOL_ERASER,
    HK_TOOL_LINE,
    HK_TOOL_RECTANGLE,
    HK_TOOL_BLOCK, /* a filled rectangle */
    HK_TOOL_FILL,
    /* The rest make no stroke. */
    HK_TOOL_PICKER,
    HK_TOOL_SELECT,
    HK_TOOL_BOX,
    HK_TOOL_ORIGIN,
    HK_TOOL_STAMP,
    HK_TOOL_OBJECT,
} HkTool;

/* One drag of a drawing tool. */
typedef struct HkStroke HkStroke;

/* Takes `raster`. */
HkStroke *hk_stroke_new(HkRaster *raster, HkTool tool, int value, HkPoint start);
void hk_stroke_free(HkStroke *stroke);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkStroke, hk_stroke_free)

/* The picture once the pointer is at `to`, which is the stroke's. A pencil joins `to` to its last place. */
const HkRaster *hk_stroke_move(HkStroke *stroke, HkPoint to);

/* Puts a piece's cells down, 0 too, at `to` and each place on the way from the last. The places lie whole pieces apart,
 * so that a drag lays a pattern. The stroke must be of HK_TOOL_STAMP. */
const HkRaster *hk_stroke_stamp(HkStroke *stroke, const HkRaster *piece, HkPoint to);

/* Pixels that float above a picture, so that moving them again and again harms nothing under them. */
typedef struct {
    HkRaster *under, *piece;
    HkPoint at;
    bool of_cells; /* of a map, where 0 is a tile and covers what is under it */
} HkSelection;

/* Lifts a part of a picture. NULL if `box` lies outside it. */
HkSelection *hk_selection_lift(const HkRaster *picture, HkBox box);

/* Floats a copy of `piece` above a picture. */
HkSelection *hk_selection_float(const HkRaster *picture, const HkRaster *piece, HkPoint at);
void hk_selection_free(HkSelection *selection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkSelection, hk_selection_free)

HkBox hk_selection_box(const HkSelection *selection);

/* About its centre. */
void hk_selection_transform(HkSelection *selection, HkTransform transform);

/* The picture with the piece put down. */
HkRaster *hk_selection_picture(const HkSelection *selection);

/* The edges of a box that a drag moves. */
typedef enum {
    HK_GRIP_LEFT = 1 << 0,
    HK_GRIP_RIGHT = 1 << 1,
    HK_GRIP_TOP = 1 << 2,
    HK_GRIP_BOTTOM = 1 << 3,
    HK_GRIP_WHOLE = HK_GRIP_LEFT | HK_GRIP_RIGHT | HK_GRIP_TOP | HK_GRIP_BOTTOM,
} HkGrip;

/* The HkGrip bits of an edge or corner within `reach` of (x, y); else the whole box if that is inside; else 0. */
unsigned hk_box_grip(HkBox box, double x, double y, double reach);

/* An edge stops a pixel short of its opposite. */
HkBox hk_box_dragged(HkBox box, unsigned grip, int dx, int dy);

/* Smaller by `inset` on every side, or larger if that is negative, but never less than a pixel or two. */
HkBox hk_box_inset(HkBox box, int inset);
