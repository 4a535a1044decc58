/* SPDX-License-Identifier: 0BSD
 *
 * All that the game asks of a machine. nes/machine.c and msx/machine.c each provide it. */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdint.h>

/* The bits of machine_buttons, in the order of an MSX joystick's. */
enum { BUTTON_UP = 1, BUTTON_DOWN = 2, BUTTON_LEFT = 4, BUTTON_RIGHT = 8, BUTTON_A = 16, BUTTON_B = 32 };

enum { VIEW_WIDTH = 256, VOICES = 2 };

/* Sets up the picture and the sound. */
void machine_start(void);

/* All of the cells are new. */
void machine_load_level(void);

/* One cell in sight has changed. It shows within a few pictures. */
void machine_show_cell(uint8_t column, uint8_t row);

/* Scrolls the next picture so that it starts at this x of the level, or as near and as soon as the machine can. It sets
 * hitkit's camera to match, so that the sprites and the debugger's boxes line up with the background. */
void machine_look_at(uint16_t x);

/* Waits for the picture to end, and sends the video chip the next one: the scroll, and what hitkit has drawn. */
void machine_show_frame(void);

/* The BUTTON_ bits that are held. */
uint8_t machine_buttons(void);

/* Plays a square wave of 111,861 / period hertz. The volume is 0 to 15. */
void machine_tone(uint8_t voice, uint16_t period, uint8_t volume);

#endif
