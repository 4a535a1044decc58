/* SPDX-License-Identifier: 0BSD
 *
 * What the parts of the game know of each other. Nothing in this folder knows which machine it runs on.
 *
 * The slots, the frame numbers, the map and the collision routines all come from platformer.h, which hitkit exports
 * from platformer.hitkit. Every position is of a sprite's origin: the middle of its bottom edge, or of a lift's top. */
#ifndef GAME_H
#define GAME_H

#include "machine.h"
#include "platformer.h"

#if LEVEL_CELL != 16 || LEVEL_HEIGHT != 15 || LEVEL_WIDTH < 16 || LEVEL_WIDTH > 64 || LEVEL_WIDTH % 2
#error "The map must have cells of 16 pixels, 15 rows, and an even number of columns from 16 to 64."
#endif
#if TALLY_FRAME_COUNT <= GEMS_SLOTS
#error "The sprite named tally needs a frame for each count of gems, from none to all."
#endif

/* main.c */

enum { PLAYING, LOST, WON };
extern uint8_t game_state;
extern uint8_t ticks; /* goes up by one in each frame */

void game_end(uint8_t state);

/* level.c */

extern uint8_t cells[LEVEL_WIDTH * LEVEL_HEIGHT]; /* the map as it is now */
extern uint8_t view_column;                       /* the map's column at the left of the picture */

void level_start(void);
void level_break_brick(void); /* the one that a _map_find has just found */
void level_follow_hero(void);

/* hero.c */

enum { HERO = 0 }; /* the only slot of the group */
extern uint8_t hearts;
extern uint8_t hero_on_ground;
extern uint8_t hero_on_ladder;

void hero_start(uint16_t x, uint16_t y);
void hero_move(uint8_t buttons);
void hero_take_hits(void);
void hero_show(void);

/* enemies.c */

void enemy_start(uint8_t slot, uint8_t object, uint16_t x, uint16_t y);
void enemies_move(void);
void enemies_take_hits(void);

/* lifts.c */

void lift_start(uint8_t slot, uint8_t object, uint16_t x, uint16_t y);
void weight_start(uint8_t object, uint16_t x, uint16_t y);
void lifts_move(void);
int8_t lift_speed_across(uint8_t slot); /* 0 if there is no such slot */

/* gems.c */

extern uint8_t gems_found;

void gem_start(uint8_t slot, uint16_t x, uint16_t y);
void gems_sparkle(void);
void gems_take_hits(void);

/* sound.c */

enum { SOUND_JUMP, SOUND_SLASH, SOUND_GEM, SOUND_PUFF, SOUND_HURT, SOUND_LOST, SOUND_WON };

void sound_start_tune(void);
void sound_stop_tune(void);
void sound_play(uint8_t sound);
void sound_update(void);

#endif
