/* SPDX-License-Identifier: 0BSD
 *
 * The ferry, the lift and the weight. The game only changes their positions, before the knight's step. The project
 * names their boxes as his platforms and his solids, so that step carries him, pushes him or finds him crushed. */
#include "game.h"

enum { REST_FRAMES = 40 }; /* at each end */

/* The weight's entries follow the lifts'. */
#define WEIGHT LIFTS_SLOTS
#define MOVERS (LIFTS_SLOTS + 1)

static uint8_t goes_across[MOVERS];
static int8_t heading[MOVERS];
static uint8_t range[MOVERS];
static uint8_t timer[MOVERS];

/* The ferry starts to the right, and the others upwards. */
static void start_mover(uint8_t mover, uint8_t object)
{
    goes_across[mover] = hk_object_kind[object] == HK_KIND_FERRY;
    heading[mover] = goes_across[mover] ? 1 : -1;
    range[mover] = hk_object_range[object];
    timer[mover] = 0;
}

void lift_start(uint8_t slot, uint8_t object, uint16_t x, uint16_t y)
{
    lifts_set_x(slot, x);
    lifts_set_y(slot, y);
    lifts_frame[slot] = LIFTS_LIFT;
    start_mover(slot, object);
}

void weight_start(uint8_t object, uint16_t x, uint16_t y)
{
    weights_set_x(0, x);
    weights_set_y(0, y);
    weights_frame[0] = WEIGHTS_WEIGHT;
    start_mover(WEIGHT, object);
}

/* The level is under 256 pixels high, so a y has only its low byte to change. */
void lifts_move(void)
{
    uint8_t mover;

    for (mover = 0; mover < MOVERS; ++mover) {
        if (++timer[mover] <= REST_FRAMES)
            continue;
        if (mover == WEIGHT) {
            weights_y[0] += (uint8_t)heading[WEIGHT];
        } else if (goes_across[mover]) {
            uint16_t x = (uint16_t)(lifts_get_x(mover) + heading[mover]);

            lifts_set_x(mover, x);
        } else {
            lifts_y[mover] += (uint8_t)heading[mover];
        }
        if (timer[mover] == (uint8_t)(REST_FRAMES + range[mover])) {
            timer[mover] = 0;
            heading[mover] = (int8_t)-heading[mover];
        }
    }
}

int8_t lift_speed_across(uint8_t slot)
{
    if (slot < LIFTS_SLOTS && goes_across[slot] && timer[slot] > REST_FRAMES)
        return heading[slot];
    return 0;
}
