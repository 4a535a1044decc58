/* How one side shifted, flipped or turned the whole of a frame's art. Places are on the base's canvas. */
#pragma once

#include "sdk/import/refresh/refresh.h"

typedef struct {
    int x, y;
} HkPixel;

/* What is now at (x, y) was at (x0 + step_x * x, y0 + step_y * y), with x and y first swapped if it is `turned`. */
typedef struct {
    int x0, y0, step_x, step_y;
    bool turned;
} HkMove;

#define HK_NO_MOVE ((HkMove){0, 0, 1, 1, false})

static inline HkPixel hk_move_back(HkMove move, HkPixel now)
{
    return (HkPixel){move.x0 + move.step_x * (move.turned ? now.y : now.x),
                     move.y0 + move.step_y * (move.turned ? now.x : now.y)};
}

static inline HkPixel hk_move_on(HkMove move, HkPixel before)
{
    int x = (before.x - move.x0) * move.step_x, y = (before.y - move.y0) * move.step_y;
    return move.turned ? (HkPixel){y, x} : (HkPixel){x, y};
}

HkBox hk_move_box(HkMove move, HkBox before);
bool hk_same_move(HkMove a, HkMove b);

/* HK_NO_MOVE unless one explains nearly all that differs. `*retouched` gets whether anything else does. */
HkMove hk_find_move(const HkRefresh *refresh, const HkVersion *side, HkFramePair frames, bool *retouched);
