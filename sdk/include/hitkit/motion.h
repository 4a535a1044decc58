/* Moving boxes: a swept test, and sliding along solid boxes. The reference for `C_swept` and `C_slide`.
 *
 * Freestanding C, as hitkit/collide.h. */
#pragma once

#include <hitkit/collide.h>

HK_BEGIN_DECLS

/* What ended a move early: the sides of the box that met something, or a position at the end of its range. */
typedef enum {
    HK_TOUCH_LEFT = 1 << 0,
    HK_TOUCH_RIGHT = 1 << 1,
    HK_TOUCH_TOP = 1 << 2,
    HK_TOUCH_BOTTOM = 1 << 3,
    HK_TOUCH_LIMIT = 1 << 4,
    HK_TOUCH_CRUSHED = 1 << 5, /* a solid actor leaves a stepping body no room */
} HkTouch;

/* A box on a sprite whose origin is at (x, y), in a field of 0..last. */
typedef struct {
    HkBox box;
    int x, y;
    int last;
} HkBody;

typedef struct {
    int dx, dy;
} HkStep;

bool hk_rect_has_point(HkRect rect, int x, int y);

/* Does the body share a pixel with `target` anywhere on its way, both ends included? If so, and `contact` is not
 * NULL, it gets the part of `step` that leads to the first such place.
 *
 * The way is a line of n = max(|dx|, |dy|) pixels. After i of them the body has gone i * |dx| / n across and
 * i * |dy| / n down or up, with halves rounded away from the start. */
bool hk_sweep(HkBody body, HkStep step, HkRect target, HkStep *contact);

/* Moves the body across and then down or up, stopping on each axis flush against the first solid in its way.
 * It is first pushed out of any that it overlaps, as hitkit/step.h says. Returns HkTouch bits. A body without a box
 * stays. */
unsigned hk_slide(HkBody *body, HkStep step, const HkRect *solids, size_t count);

HK_END_DECLS
