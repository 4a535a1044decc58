/* SPDX-License-Identifier: 0BSD
 *
 * The pickups. */
#include "game.h"

uint8_t gems_found;

void gem_start(uint8_t slot, uint16_t x, uint16_t y)
{
    gems_set_x(slot, x);
    gems_set_y(slot, y);
    gems_frame[slot] = GEMS_GEM;
}

/* One gem has its turn in each frame. */
void gems_sparkle(void)
{
    uint8_t slot = ticks % GEMS_SLOTS;

    if (gems_frame[slot] != GEMS_EMPTY)
        gems_frame[slot] = ticks & 16 ? GEMS_GEM + 1 : GEMS_GEM;
}

/* The check named "finds" is hero.body against gems.body. An empty slot is neither drawn nor hit. */
void gems_take_hits(void)
{
    uint8_t hit;

    for (hit = 0; hit < finds_count; ++hit) {
        gems_frame[finds_b[hit]] = GEMS_EMPTY;
        ++gems_found;
        sound_play(SOUND_GEM);
    }
}
