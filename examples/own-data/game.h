/* What the game had before it met hitkit. game.hitkit binds its two groups to these arrays.
 * SPDX-License-Identifier: 0BSD */
#ifndef GAME_H
#define GAME_H

#include <stdint.h>

#define ENEMY_COUNT 4
#define NO_ENEMY 255

/* A group of one slot can be bound to plain variables. */
extern uint8_t arrow_x, arrow_y;
extern uint8_t arrow_direction; /* up, down, right, left: the order of the sprite's poses */

extern uint8_t enemy_x[ENEMY_COUNT], enemy_y[ENEMY_COUNT];
extern uint8_t enemy_alive[ENEMY_COUNT]; /* 0 or 1. The group's "empty" is 0, so its one frame is number 1. */

/* An enemy that the arrow has struck, or NO_ENEMY. */
uint8_t struck_enemy(void);

#endif
