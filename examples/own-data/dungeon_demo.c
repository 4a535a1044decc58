/* For sim65: the hero walks past a guard until a wall stops him.
 * SPDX-License-Identifier: 0BSD */
#include "dungeon.h"

#include <stdio.h>

int main(void)
{
    start_game();
    room[2][8] = WALL;
    hero.x = PIXELS(16);
    hero.y = PIXELS(64);
    actors[1].x = PIXELS(60);
    actors[1].y = PIXELS(64);
    actors[1].type = GUARD;
    actors[1].health = 20;
    while (!walk(2, 0))
        continue;
    printf("stopped at %u; the guard has %u health\n", hero.x >> 4, actors[1].health);
    return 0;
}
