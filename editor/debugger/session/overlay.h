/* What is drawn over the picture, as a list of shapes. The window and the screenshots both draw this list. */
#pragma once

#include "editor/debugger/session/session.h"

typedef enum {
    HK_LAYER_BOXES = 1 << 0,   /* live boxes, hits and disagreements */
    HK_LAYER_SPRITES = 1 << 1, /* hardware sprites, their dropped rows, and the pixel that set the hardware bit */
    HK_LAYER_MAP = 1 << 2,     /* the map's cells, and each body's last move and touched sides */
} HkLayer;

/* "boxes", "sprites" and "map", by bit, NULL-ended. */
extern const char *const hk_layer_words[];

/* In the order of drawing. */
typedef enum {
    HK_SHAPE_CELLS,
    HK_SHAPE_MOVE,
    HK_SHAPE_TOUCH,
    HK_SHAPE_SPRITE,
    HK_SHAPE_DROPPED,
    HK_SHAPE_BOX,
    HK_SHAPE_HIT,
    HK_SHAPE_DISAGREEMENT,
    HK_SHAPE_HARDWARE_HIT,
} HkShapeKind;

typedef struct {
    uint32_t rgb;
    double tint;
} HkShapeStyle;

/* By kind. Boxes and cells have their own colours. */
extern const HkShapeStyle hk_shape_styles[];

/* Cells side by side that have the same flags. */
typedef struct {
    const HkMap *map;
    int column, row; /* of the first */
    int tile;        /* HK_UNSET if they have several */
    unsigned flags;
    HkRect area; /* in the picture */
} HkCellRun;

/* A rectangle that is tinted, and outlined just inside its edge. */
typedef struct {
    HkShapeKind kind;
    HkRect rect; /* in the picture's coordinates; it may reach outside */
    uint32_t rgb;
    double tint;     /* 0 for none, to 1 */
    HkLiveBox box;   /* a box's */
    HkLastMove move; /* a move's, and a box's that has one; otherwise all 0 */
    HkCellRun cells;
    int sprite; /* a sprite's number, pattern and dropped rows */
    int pattern, dropped_rows;
} HkShape;

/* The shapes for the last picture: an array of HkShape. `layers` has HkLayer bits. */
GArray *hk_overlay_shapes(const HkSession *session, unsigned layers);

/* Adds one in its kind's style. It is good until the next is added. */
HkShape *hk_overlay_add(GArray *shapes, HkShapeKind kind, HkRect rect);

/* The smallest box at a pixel, or else the smallest move, hardware sprite or run of cells; NULL if there is none. */
const HkShape *hk_overlay_pick(const GArray *shapes, int x, int y);

/* What to say of a shape that was picked. */
char *hk_overlay_describe(const HkShape *shape);

/* The video chip's collision bit in the last picture: "clear", or the sprites and the pixel that set it. */
char *hk_overlay_hardware_verdict(const HkSession *session);
