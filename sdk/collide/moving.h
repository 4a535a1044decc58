/* A body in the middle of a move. */
#pragma once

#include "sdk/collide/look.h"

typedef struct {
    HkLooker looker;
    HkGait gait;
    int position[2], last;
    HkArea box; /* the frame's; or where that has no room, the part of it that is free */
    bool rising, steps, pushed;
    bool grounded; /* the last walk left its feet on the ground */
    unsigned touched;
    int solid;
} HkMoving;

/* How many of `pixels` the position can go that way before it reaches the end of its range. */
int hk_allowed(const HkMoving *moving, HkWay way, int pixels);

void hk_advance(HkMoving *moving, int axis, int pixels);

/* The free pixels beyond one side of the box. One-way floors count going down. */
int hk_room_ahead(HkMoving *moving, HkWay way, int want);

typedef enum { HK_WENT, HK_STOPPED, HK_AT_LIMIT } HkOutcome;

/* Goes straight. With `ahead`, what is just beyond the last pixel stops it too. */
HkOutcome hk_go(HkMoving *moving, HkWay way, int pixels, bool ahead);

/* Goes across, over slopes. */
HkOutcome hk_walk(HkMoving *moving, HkWay way, int pixels);

/* Keeps the feet on the ground where a change of frame has moved them across. */
void hk_shift_feet(HkMoving *moving);

/* Pushes the box out of solid, and returns whether there is room for it. */
bool hk_settle(HkMoving *moving);
