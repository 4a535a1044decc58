/* All that the game asks of the hardware.
 * SPDX-License-Identifier: 0BSD */
#ifndef MACHINE_H
#define MACHINE_H

#include <stdint.h>

/* The Makefile defines SCREEN_HEIGHT. */

#define PAD_RIGHT 1
#define PAD_LEFT 2
#define PAD_DOWN 4
#define PAD_UP 8
#define PAD_FIRE 128

/* Loads the patterns and draws the map that scene.h names. */
void machine_start(void);

/* Waits for the vertical blank, and shows what was drawn up to hk_draw_end. */
void machine_show_frame(void);

/* The PAD_ bits that are held. */
uint8_t machine_pad(void);

/* A short note: the longer the period, the lower. */
void machine_beep(uint8_t period);

#endif
