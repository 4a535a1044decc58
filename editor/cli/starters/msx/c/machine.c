/* The MSX's picture, controls and sound, through the BIOS.
 * SPDX-License-Identifier: 0BSD */
#include "machine.h"

#include "bios.h"
#include "scene.h"

#define BACKDROP_BLUE 4
#define NAME_COUNT (32 * 24)

#define VDP_MODE 1
#define VDP_BACKDROP 7
#define PICTURE_OFF 0xA0
#define PICTURE_ON (0xE0 | HK_LARGE_SPRITES << 1)

#define PSG_PERIOD 0
#define PSG_MIXER 7
#define PSG_VOLUME 8
#define PSG_ENVELOPE_PERIOD 12
#define PSG_ENVELOPE_SHAPE 13

void machine_start(void)
{
    bios_screen_2();
    bios_set_vdp(VDP_MODE, PICTURE_OFF);
    bios_set_vdp(VDP_BACKDROP, BACKDROP_BLUE);
    for (uint16_t third = 0; third < 3 * 0x800; third += 0x800) {
        bios_send(SCENE_ART(patterns), VRAM_PATTERNS + third, sizeof SCENE_ART(patterns));
        bios_send(SCENE_ART(colours), VRAM_COLOURS + third, sizeof SCENE_ART(colours));
    }
    /* The map is taller than the picture, which shows its bottom. */
    bios_send(SCENE_CELLS + sizeof SCENE_CELLS - NAME_COUNT, VRAM_NAMES, NAME_COUNT);
    bios_send(hk_patterns, VRAM_SPRITE_PATTERNS, sizeof hk_patterns);
    bios_set_vdp(VDP_MODE, PICTURE_ON);
}

void machine_show_frame(void)
{
    /* The sprites that were used, and the entry that ends the list. */
    uint8_t entries = hk_sprite_count < 32 ? hk_sprite_count + 1 : 32;
    bios_wait_for_blank();
    bios_send(hk_sprites, VRAM_SPRITES, 4 * entries);
}

uint8_t machine_pad(void)
{
    static const uint8_t directions[] = {
        0,
        PAD_UP,
        PAD_UP | PAD_RIGHT,
        PAD_RIGHT,
        PAD_DOWN | PAD_RIGHT,
        PAD_DOWN,
        PAD_DOWN | PAD_LEFT,
        PAD_LEFT,
        PAD_UP | PAD_LEFT,
    };
    uint8_t held = directions[bios_stick(0)] | directions[bios_stick(1)];
    return bios_trigger(0) || bios_trigger(1) ? held | PAD_FIRE : held;
}

void machine_beep(uint8_t period)
{
    bios_set_psg(PSG_PERIOD, period);
    bios_set_psg(PSG_MIXER, 0xBE);  /* tone A alone; the top bits must keep the joystick ports' directions */
    bios_set_psg(PSG_VOLUME, 0x10); /* follow the envelope */
    bios_set_psg(PSG_ENVELOPE_PERIOD, 8);
    bios_set_psg(PSG_ENVELOPE_SHAPE, 0); /* fade once */
}
