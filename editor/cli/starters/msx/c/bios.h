/* The BIOS calls that crt0.s passes on.
 * SPDX-License-Identifier: 0BSD */
#ifndef BIOS_H
#define BIOS_H

#include <stdint.h>

/* Where the BIOS's screen 2 has its tables. Each third of the picture has its own 2 KB of patterns and of colours. */
#define VRAM_PATTERNS 0x0000
#define VRAM_NAMES 0x1800
#define VRAM_SPRITES 0x1B00
#define VRAM_COLOURS 0x2000
#define VRAM_SPRITE_PATTERNS 0x3800

void bios_screen_2(void) __sdcccall(1);
void bios_set_vdp(uint8_t number, uint8_t value) __sdcccall(1);
void bios_set_psg(uint8_t number, uint8_t value) __sdcccall(1);
void bios_send(const uint8_t *bytes, uint16_t vram, uint16_t count) __sdcccall(1);
void bios_wait_for_blank(void) __sdcccall(1);

/* Device 0 is the cursor keys and space, and 1 the first joystick. A stick is 0 at rest, or 1 to 8 clockwise from up.
 */
uint8_t bios_stick(uint8_t device) __sdcccall(1);
uint8_t bios_trigger(uint8_t device) __sdcccall(1);

#endif
