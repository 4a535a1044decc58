/* A move and a check on the game's own records and room, for cc65 and SDCC.
 * SPDX-License-Identifier: 0BSD */
#include "dungeon.h"
#include "collide.h"

Actor hero, actors[ACTOR_COUNT];
uint8_t room[ROOM_ROWS][ROOM_COLUMNS];

void start_game(void)
{
    hk_init();
}

uint8_t walk(int8_t dx, int8_t dy)
{
    uint8_t hit, sides = player_body_map_move(0, dx, dy);
    player_vs_things_frame();
    for (hit = 0; hit < player_vs_things_count; ++hit)
        --actors[player_vs_things_b[hit]].health;
    return sides;
}
