/* A game with records, 12.4 positions and a room in RAM. dungeon.hitkit describes them.
 * SPDX-License-Identifier: 0BSD */
#ifndef DUNGEON_H
#define DUNGEON_H

#include <stdint.h>

#define ACTOR_COUNT 4
#define ROOM_COLUMNS 16
#define ROOM_ROWS 12
#define PIXELS(count) ((count) << 4)

enum { NOBODY, COIN, SMOKE, GUARD = 0x10, BLINKING = 0x80 };
enum { FLOOR, WALL = 0x30 };

typedef struct {
    uint16_t x, y; /* in sixteenths of a pixel */
    uint8_t type;  /* bit 7 is BLINKING */
    uint8_t health;
} Actor;

extern Actor hero, actors[ACTOR_COUNT];
extern uint8_t room[ROOM_ROWS][ROOM_COLUMNS]; /* below a status bar of 32 pixels */

void start_game(void);

/* Moves the hero by whole pixels, and takes one health from each actor that he then touches. Returns HK_TOUCH bits. */
uint8_t walk(int8_t dx, int8_t dy);

#endif
