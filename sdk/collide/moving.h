/* A body in the middle of a move. */
#pragma once

#include "sdk/collide/look.h"

typedef struct {
    HkLooker looker;
    HkGait gait;
    int position[2], last;
    HkArea box; /* the frame's; or where that has no room, the part of it that is free */
    bool rising, steps;
    unsigned touched;
    int solid;
} HkMoving;

/* How many of `pixels` the position can go that way before it reaches the end of its range. */
int hk_allowed(const HkMoving *moving, HkWay way, int pixels);

void hk_advance(HkMoving *moving, int axis, int pixels);

/* Finds the ground under the box as it now stands. */
void hk_survey(HkMoving *moving);

/* Whether a change of frame has put the feet into ground or through a one-way floor. It finds the ground. */
bool hk_has_sunk(HkMoving *moving);

/* Pushes the box out of solid, and returns whether there is room for it. */
bool hk_settle(HkMoving *moving);
