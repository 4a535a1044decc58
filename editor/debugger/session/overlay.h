/* What is drawn over the picture, as a list of shapes. The window and the screenshots both draw this list. */
#pragma once

#include "editor/debugger/session/session.h"

typedef enum {
    HK_LAYER_BOXES = 1 << 0,   /* live boxes, hits and disagreements */
    HK_LAYER_SPRITES = 1 << 1, /* hardware sprites, their dropped rows, and the pixel that set the hardware bit */
} HkLayer;

/* "boxes" and "sprites", by bit, NULL-ended. */
extern const char *const hk_layer_words[];

/* In the order of drawing. */
typedef enum {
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

/* By kind. A box has its own colour. */
extern const HkShapeStyle hk_shape_styles[];

/* A rectangle that is tinted, and outlined just inside its edge. */
typedef struct {
    HkShapeKind kind;
    HkRect rect; /* in the picture's coordinates; it may reach outside */
    uint32_t rgb;
    double tint;   /* 0 for none, to 1 */
    HkLiveBox box; /* a box's */
    int sprite;    /* a sprite's number, pattern and dropped rows */
    int pattern, dropped_rows;
} HkShape;

/* The shapes for the last picture: an array of HkShape. `layers` has HkLayer bits. */
GArray *hk_overlay_shapes(const HkSession *session, unsigned layers);

/* The smallest box at a pixel, or else the smallest hardware sprite; NULL if there is neither. */
const HkShape *hk_overlay_pick(const GArray *shapes, int x, int y);

/* What to say of a shape that was picked. */
char *hk_overlay_describe(const HkShape *shape);

/* The video chip's collision bit in the last picture: "clear", or the sprites and the pixel that set it. */
char *hk_overlay_hardware_verdict(const HkSession *session);
