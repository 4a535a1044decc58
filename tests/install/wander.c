/* For cc65 and SDCC: the dungeon of examples/own-data, played by the list in wander.h, which dungeon_rule.c writes. */
#include "wander.h"
#include "dungeon.h"

#include <string.h>

#ifdef __CC65__
#include <stdio.h>
#define KEEP(answer) printf("%02X ", (uint8_t)(answer))
#else
uint8_t answers[sizeof moves / 2 * (5 + ACTOR_COUNT)], finished;
static uint8_t *next = answers;
#define KEEP(answer) (*next++ = (uint8_t)(answer))
#endif

int main(void)
{
    unsigned move;
    uint8_t i;
    start_game();
    memcpy(room, first_room, sizeof room);
    memcpy(&hero, first_hero, sizeof hero);
    memcpy(actors, first_actors, sizeof actors);
    for (move = 0; move < sizeof moves; move += 2) {
        KEEP(walk(moves[move], moves[move + 1]));
        for (i = 0; i < 4; ++i)
            KEEP(((uint8_t *)&hero)[i]);
        for (i = 0; i < ACTOR_COUNT; ++i)
            KEEP(actors[i].health);
    }
#ifndef __CC65__
    finished = 1;
    for (;;)
        continue;
#else
    return 0;
#endif
}
