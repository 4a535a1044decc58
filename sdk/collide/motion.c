#include "sdk/collide/advance.h"

HkRect hk_body_rect(HkBody body)
{
    int left = body.x + body.box.x;
    int top = body.y + body.box.y;
    return (HkRect){left, top, left + body.box.w - 1, top + body.box.h - 1};
}

unsigned hk_body_advance(HkBody *body, HkAxis axis, int wanted, int room)
{
    static const unsigned sides[HK_AXIS_COUNT][2] = {{HK_TOUCH_LEFT, HK_TOUCH_RIGHT}, {HK_TOUCH_TOP, HK_TOUCH_BOTTOM}};
    int *position = axis == HK_AXIS_X ? &body->x : &body->y;
    unsigned side = 0;
    if (room < hk_magnitude(wanted)) {
        side = sides[axis][wanted > 0];
        wanted = wanted < 0 ? -room : room;
    }
    *position += wanted;
    if (*position < 0 || *position > body->last) {
        *position = *position < 0 ? 0 : body->last;
        return HK_TOUCH_LIMIT;
    }
    return side;
}

bool hk_rect_has_point(HkRect rect, int x, int y)
{
    return x >= rect.left && x <= rect.right && y >= rect.top && y <= rect.bottom;
}

static int part_of(int distance, int done, int length)
{
    int part = length == 0 ? 0 : (hk_magnitude(distance) * done + length / 2) / length;
    return distance < 0 ? -part : part;
}

bool hk_sweep(HkBody body, HkStep step, HkRect target, HkStep *contact)
{
    int length = hk_magnitude(hk_magnitude(step.dx) > hk_magnitude(step.dy) ? step.dx : step.dy);
    for (int done = 0; done <= length; done++) {
        HkStep part = {part_of(step.dx, done, length), part_of(step.dy, done, length)};
        if (hk_hit(hk_place(body.box, body.x + part.dx, body.y + part.dy, body.last), target)) {
            if (contact)
                *contact = part;
            return true;
        }
    }
    return false;
}

static HkRect transposed(HkRect rect)
{
    return (HkRect){rect.top, rect.left, rect.bottom, rect.right};
}

/* The free pixels between `mover` and a solid ahead of it on the x axis; negative if the solid is not in its way. */
static int room_across(HkRect mover, HkRect solid, int dx)
{
    if (hk_rect_is_empty(solid) || solid.bottom < mover.top || solid.top > mover.bottom)
        return -1;
    return dx > 0 ? solid.left - mover.right - 1 : mover.left - solid.right - 1;
}

static unsigned slide_along(HkBody *body, HkAxis axis, int wanted, const HkRect *solids, size_t count)
{
    HkRect mover = hk_body_rect(*body);
    int room = hk_magnitude(wanted);
    for (size_t i = 0; i < count; i++) {
        HkRect solid = hk_rect_shared(solids[i], (HkRect){0, 0, body->last, body->last});
        int gap = axis == HK_AXIS_X ? room_across(mover, solid, wanted)
                                    : room_across(transposed(mover), transposed(solid), wanted);
        if (gap >= 0 && gap < room)
            room = gap;
    }
    return hk_body_advance(body, axis, wanted, room);
}

unsigned hk_slide(HkBody *body, HkStep step, const HkRect *solids, size_t count)
{
    if (hk_box_is_missing(body->box))
        return 0;
    unsigned touched = slide_along(body, HK_AXIS_X, step.dx, solids, count);
    return touched | slide_along(body, HK_AXIS_Y, step.dy, solids, count);
}
