/* SPDX-License-Identifier: 0BSD
 *
 * What the parts of the game know of each other. Nothing in this folder knows which machine it runs on.
 *
 * The slots, the frame numbers, the map and the collision routines all come from platformer.h, which hitkit exports
 * from platformer.hitkit. Every position is of a sprite's origin: the middle of its bottom edge. */
#ifndef GAME_H
#define GAME_H

#include "machine.h"
#include "platformer.h"

#if LEVEL_CELL != 16 || LEVEL_HEIGHT != 15 || LEVEL_WIDTH < 16 || LEVEL_WIDTH > 128 || LEVEL_WIDTH % 2
#error "The map must have cells of 16 pixels, 15 rows, and an even number of columns from 16 to 128."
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

/* The last tiles of the scenery are marks, which say where things start. In the game they look like sky. */
#define IS_MARK(tile) ((tile) >= SCENERY_MARK_START)
#define SHOWN_TILE(tile) (IS_MARK(tile) ? SCENERY_SKY : (tile))

extern uint8_t view_column; /* the map's column at the left of the picture */

void level_find_marks(void);
void level_start(void);
void level_follow_hero(void);

/* hero.c */

enum { HERO = 0 }; /* the only slot of the group */
extern uint8_t hearts;
extern uint8_t hero_on_ground;

void hero_start(uint16_t x, uint16_t y);
void hero_move(uint8_t held, uint8_t pressed);
void hero_take_hits(void);
void hero_show(void);

/* enemies.c */

void enemy_start(uint8_t slot, uint8_t frame, uint16_t x, uint16_t y);
void enemies_move(void);
void enemies_take_hits(void);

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
