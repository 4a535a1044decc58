/* For cc65 and SDCC: the game of examples/own-data, which moves its arrow round one enemy and keeps every answer.
 * own_data_test.c gives the SWEEP_ constants, and makes the same moves. */
#include "game.h"

uint8_t arrow_x, arrow_y, arrow_direction;
uint8_t enemy_x[ENEMY_COUNT], enemy_y[ENEMY_COUNT], enemy_alive[ENEMY_COUNT];

#ifdef __CC65__
#include <stdio.h>
#define KEEP(answer) printf("%02X ", answer)
#else
uint8_t answers[SWEEP_PLACES * 4 * SWEEP_SIDE * SWEEP_SIDE], finished;
static uint8_t *next = answers;
#define KEEP(answer) (*next++ = (answer))
#endif

int main(void)
{
    static const uint8_t places[SWEEP_PLACES] = {100, 0, 246};
    uint8_t place, slot, x, y;
    for (place = 0; place < SWEEP_PLACES; ++place) {
        for (slot = 0; slot < ENEMY_COUNT; ++slot) {
            enemy_x[slot] = enemy_y[slot] = places[place];
            enemy_alive[slot] = slot == place;
        }
        for (arrow_direction = 0; arrow_direction < 4; ++arrow_direction) {
            for (y = 0; y < SWEEP_SIDE; ++y) {
                for (x = 0; x < SWEEP_SIDE; ++x) {
                    arrow_x = places[place] + x - SWEEP_BEFORE;
                    arrow_y = places[place] + y - SWEEP_BEFORE;
                    KEEP(struck_enemy());
                }
            }
        }
    }
#ifndef __CC65__
    finished = 1;
    for (;;)
        continue;
#else
    return 0;
#endif
}
