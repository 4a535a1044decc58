/* The NES's picture, pad and sound. The vertical blank is in startup.inc.
 * SPDX-License-Identifier: 0BSD */
#include "machine.h"

#include "scene.h"

#define PORT(address) (*(volatile uint8_t *)(address))
#define PPU_CONTROL PORT(0x2000)
#define PPU_SCROLL PORT(0x2005)
#define PPU_ADDRESS PORT(0x2006)
#define PPU_DATA PORT(0x2007)
#define PULSE_SHAPE PORT(0x4000)
#define PULSE_SWEEP PORT(0x4001)
#define PULSE_PERIOD PORT(0x4002)
#define PULSE_LENGTH PORT(0x4003)
#define SOUND_ENABLE PORT(0x4015)
#define PAD_PORT PORT(0x4016)

#define VRAM_NAMES 0x2000
#define VRAM_PALETTES 0x3F00
#define BACKDROP_BLUE 0x01

/* Video memory can be written only while the picture is off, or in the vertical blank. */
static void seek(uint16_t address)
{
    PPU_ADDRESS = address >> 8;
    PPU_ADDRESS = address & 0xFF;
}

static void send(const uint8_t *bytes, uint16_t count)
{
    for (; count; --count, ++bytes)
        PPU_DATA = *bytes;
}

void machine_start(void)
{
    uint8_t i;
    seek(VRAM_PALETTES);
    send(SCENE_ART(palettes), sizeof SCENE_ART(palettes));
    send(hk_palettes, sizeof hk_palettes);
    seek(VRAM_PALETTES);
    PPU_DATA = BACKDROP_BLUE;

    seek(VRAM_NAMES);
    send(SCENE_CELLS, sizeof SCENE_CELLS);
    for (i = 0; i < 64; ++i)
        PPU_DATA = 0; /* the attributes: the first palette everywhere */

    PPU_SCROLL = 0;
    PPU_SCROLL = 0;
    PPU_CONTROL = 0x90 | HK_LARGE_SPRITES << 5; /* interrupt at each vertical blank; background tiles at $1000 */
    SOUND_ENABLE = 1;
}

/* The pad sends A, B, Select, Start, up, down, left and right, one for each read. */
uint8_t machine_pad(void)
{
    uint8_t i, held = 0;
    PAD_PORT = 1;
    PAD_PORT = 0;
    for (i = 0; i < 8; ++i)
        held = held << 1 | (PAD_PORT & 1);
    return held;
}

void machine_beep(uint8_t period)
{
    PULSE_SHAPE = 0x83; /* a square wave that fades */
    PULSE_SWEEP = 0x08;
    PULSE_PERIOD = period;
    PULSE_LENGTH = 0x08;
}
