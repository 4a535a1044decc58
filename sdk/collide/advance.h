/* One axis of a move, as maps and solid boxes share it. */
#pragma once

#include <hitkit/motion.h>

typedef enum { HK_AXIS_X, HK_AXIS_Y, HK_AXIS_COUNT } HkAxis;

/* The body's pixels, not cut off. */
HkRect hk_body_rect(HkBody body);

/* Moves the body by `wanted` along the axis, or by `room` pixels if that is fewer. Returns HkTouch bits. */
unsigned hk_body_advance(HkBody *body, HkAxis axis, int wanted, int room);

static inline int hk_magnitude(int value)
{
    return value < 0 ? -value : value;
}

static inline bool hk_box_is_missing(HkBox box)
{
    return box.w <= 0 || box.h <= 0;
}
