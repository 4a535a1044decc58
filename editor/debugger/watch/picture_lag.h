/* Finds how many frames the picture is behind the game's logic, so that the overlay can be as far behind.
 *
 * Most games hand their sprites to the video chip in the next vertical blank, which is a lag of 1, but some do it at
 * once and some later. The hardware sprites tell which: they have the shape of one frame's slots, and move as those
 * did. The struct holds no pointers: copy it to take a snapshot. */
#pragma once

#include "editor/debugger/watch/scene.h"

#include <hitkit/hardware_sprite.h>

enum { HK_LONGEST_LAG = 2, HK_RECENT_SCENES = HK_LONGEST_LAG + 2 };

typedef struct {
    int frames;
    int votes[HK_LONGEST_LAG + 1];
    int sprite_count;
    HkOffset sprites[HK_MAX_HARDWARE_SPRITES]; /* of the picture before */
} HkPictureLag;

void hk_picture_lag_init(HkPictureLag *lag);

/* Weighs one more picture. `scenes` has the newest first, and NULL where there is none. */
void hk_picture_lag_update(HkPictureLag *lag, const HkProbe *probe, HkScene *const scenes[HK_RECENT_SCENES],
                           const HkHardwareSprite *sprites, int sprite_count);

/* Whether the sprite has an opaque pixel there, dropped or not. */
bool hk_hardware_sprite_covers(const HkHardwareSprite *sprite, int x, int y);
