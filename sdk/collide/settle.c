/* Pushing a box out of solid, after its frame has changed or an actor has moved into it.
 *
 * The box is grown again from its anchor, which is free: along one axis, and then along the other. On each it is put as
 * near to its place as the free space allows. That never takes it through a wall, however thin. Of the two orders, the
 * one with the shorter push wins. */
#include "sdk/collide/moving.h"

HkGait hk_gait(const HkBox *boxes, size_t count)
{
    HkArea core = {0}, hull = {0};
    bool any = false, sways = false;
    for (size_t i = 0; i < count; i++) {
        if (boxes[i].w <= 0 || boxes[i].h <= 0)
            continue;
        HkArea box = hk_body_area((HkBody){.box = boxes[i]});
        sways |= any && hk_middle(box, 0) != hk_middle(core, 0);
        for (int axis = 0; axis < 2; axis++) {
            core.first[axis] = any ? hk_most(core.first[axis], box.first[axis]) : box.first[axis];
            core.last[axis] = any ? hk_least(core.last[axis], box.last[axis]) : box.last[axis];
            hull.first[axis] = any ? hk_least(hull.first[axis], box.first[axis]) : box.first[axis];
            hull.last[axis] = any ? hk_most(hull.last[axis], box.last[axis]) : box.last[axis];
        }
        any = true;
    }
    HkGait gait = {.drops = true, .sways = sways, .anchor_x = hk_middle(core, 0), .anchor_y = hk_middle(core, 1)};
    gait.anchored = core.first[0] <= core.last[0] && core.first[1] <= core.last[1];
    gait.remembers = !gait.anchored;
    for (int axis = 0; axis < 2; axis++)
        gait.settles |= core.first[axis] > hull.first[axis] || core.last[axis] < hull.last[axis];
    /* Only a floor below the anchor is known to be under the body, and not over it. */
    gait.sole = gait.anchored ? core.last[1] : hull.last[1];
    return gait;
}

/* The lowest row, down to `until`, that a box with these columns may end on, as far as one-way floors go. A floor
 * counts if another frame's bottom would be above it. */
static int footing(HkMoving *moving, HkArea columns, int bottom, int until)
{
    columns.last[1] = moving->rising ? bottom : hk_least(moving->position[1] + moving->gait.sole, bottom);
    return columns.last[1] + hk_room(&moving->looker, columns, HK_WAY_DOWN, until - columns.last[1], HK_STOP_ONE_WAY);
}

typedef struct {
    HkArea box;
    int push[2];
    int cost; /* the pixels pushed, and NO_ROOM if it does not fit */
} Fit;

enum { NO_ROOM = 128 };

static void grow(HkMoving *moving, Fit *fit, int axis)
{
    HkArea want = moving->box;
    int anchor = fit->box.first[axis];
    int first = hk_least(want.first[axis], anchor), last = hk_most(want.last[axis], anchor);
    int low = anchor - hk_room(&moving->looker, fit->box, hk_way_along(axis, -1), anchor - first + HK_LONGEST_PUSH,
                               HK_STOP_SOLID);
    int high = anchor + hk_room(&moving->looker, fit->box, hk_way_along(axis, 1), last - anchor + HK_LONGEST_PUSH,
                                HK_STOP_SOLID);
    if (axis == 1)
        high = hk_most(hk_least(high, footing(moving, fit->box, want.last[1], last + HK_LONGEST_PUSH)), anchor);

    int push = want.last[axis] > high ? high - want.last[axis] : hk_most(low - want.first[axis], 0);
    int pixels = hk_most(push, -push);
    if (want.first[axis] + push >= low && want.last[axis] + push <= high &&
        hk_allowed(moving, hk_way_along(axis, push), pixels) == pixels) {
        fit->push[axis] = push;
        fit->box.first[axis] = want.first[axis] + push;
        fit->box.last[axis] = want.last[axis] + push;
        fit->cost += hk_least(pixels, NO_ROOM / 2 - 1);
    } else {
        fit->box.first[axis] = hk_most(first, low);
        fit->box.last[axis] = hk_least(last, high);
        fit->cost |= NO_ROOM;
    }
}

static Fit fit_from(HkMoving *moving, HkArea anchor, int first_axis)
{
    Fit fit = {.box = anchor};
    grow(moving, &fit, first_axis);
    grow(moving, &fit, 1 - first_axis);
    return fit;
}

static HkArea pixel_at(int x, int y)
{
    return (HkArea){{x, y}, {x, y}};
}

static HkArea anchor_of(const HkMoving *moving)
{
    const HkGait *gait = &moving->gait;
    return gait->anchored ? pixel_at(moving->position[0] + gait->anchor_x, moving->position[1] + gait->anchor_y)
                          : pixel_at(hk_middle(moving->box, 0), hk_middle(moving->box, 1));
}

static bool is_settled(HkMoving *moving)
{
    HkArea anchor = anchor_of(moving), reach = moving->box;
    for (int axis = 0; axis < 2; axis++) {
        reach.first[axis] = hk_least(reach.first[axis], anchor.first[axis]);
        reach.last[axis] = hk_most(reach.last[axis], anchor.last[axis]);
    }
    int bottom = moving->box.last[1];
    bool sunk = footing(moving, moving->box, bottom, bottom) < bottom;
    return !hk_is_blocked(&moving->looker, moving->box, reach) && !sunk;
}

static bool regrow(HkMoving *moving)
{
    HkLooker *looker = &moving->looker;
    HkArea anchor = anchor_of(moving);
    moving->pushed = true;
    int intruder = looker->solid;
    Fit best = {moving->box, .cost = NO_ROOM};
    moving->gait.anchored = false;
    if (hk_is_blocked(looker, anchor, anchor))
        anchor = anchor_of(moving);
    if (!hk_is_blocked(looker, anchor, anchor)) {
        best = fit_from(moving, anchor, 0);
        Fit other = best.cost > 1 ? fit_from(moving, anchor, 1) : best;
        best = other.cost < best.cost ? other : best;
    }
    for (int axis = 0; axis < 2; axis++)
        hk_advance(moving, axis, best.push[axis]);
    moving->box = best.box;
    if (best.cost < NO_ROOM)
        return true;
    if (moving->steps && intruder != HK_NO_SOLID) {
        moving->touched |= HK_TOUCH_CRUSHED;
        moving->solid = intruder;
    }
    return false;
}

/* On a slope, growing across takes the feet along the ground or into it, which a second pass mends. */
bool hk_settle(HkMoving *moving)
{
    for (int pass = 0; !is_settled(moving); pass++) {
        if (pass == 2 || !regrow(moving))
            return false;
        if (!moving->gait.slopes)
            break;
    }
    return true;
}
