/* SPDX-License-Identifier: 0BSD
 *
 * Beetles walk and bats fly to and fro, over the range that their objects give. A slot's frame byte also says what is
 * in it, since a group numbers its sprites' frames one after another: beetle, bat, puff. */
#include "game.h"

enum {
    PUFF_FRAMES = 16,
    /* Only enemies that started in the picture, or this many columns from it, move. That saves most of the work. */
    WAKE_MARGIN = 6,
    WAKE_COLUMNS = VIEW_WIDTH / LEVEL_CELL + 2 * WAKE_MARGIN
};

/* What hitkit's slots do not hold goes in arrays of our own, with the same index. */
static uint8_t home_column[ENEMIES_SLOTS];
static int8_t heading[ENEMIES_SLOTS]; /* -1 for left, 1 for right */
static uint8_t range[ENEMIES_SLOTS];  /* the pixels that it goes before it turns */
static uint8_t timer[ENEMIES_SLOTS];

void enemy_start(uint8_t slot, uint8_t object, uint16_t x, uint16_t y)
{
    enemies_set_x(slot, x);
    enemies_set_y(slot, y);
    enemies_frame[slot] = hk_object_kind[object] == HK_KIND_BAT ? ENEMIES_BAT : ENEMIES_BEETLE;
    heading[slot] = -1;
    home_column[slot] = (uint8_t)(x / LEVEL_CELL);
    range[slot] = hk_object_range[object];
    timer[slot] = 0;
}

static void advance(uint8_t slot)
{
    uint16_t x = (uint16_t)(enemies_get_x(slot) + heading[slot]);

    enemies_set_x(slot, x);
    if (++timer[slot] == range[slot]) {
        heading[slot] = (int8_t)-heading[slot];
        timer[slot] = 0;
    }
}

/* It takes a step in every other frame. */
static void move_beetle(uint8_t slot)
{
    uint8_t frame;

    if (ticks & 1)
        return;
    advance(slot);
    frame = heading[slot] < 0 ? ENEMIES_BEETLE_WALK_LEFT : ENEMIES_BEETLE_WALK_RIGHT;
    enemies_frame[slot] = timer[slot] & 4 ? frame + 1 : frame;
}

static void move_bat(uint8_t slot)
{
    advance(slot);
    enemies_frame[slot] = timer[slot] & 8 ? ENEMIES_BAT + 1 : ENEMIES_BAT;
}

/* A puff's frames have no box, so it hits nothing while it fades. */
static void fade_puff(uint8_t slot)
{
    if (++timer[slot] == PUFF_FRAMES / 2)
        enemies_frame[slot] = ENEMIES_PUFF + 1;
    else if (timer[slot] == PUFF_FRAMES)
        enemies_frame[slot] = ENEMIES_EMPTY;
}

void enemies_move(void)
{
    /* A column left of this one wraps round to a large byte, so one comparison tests both sides. */
    uint8_t first_awake = (uint8_t)(view_column - WAKE_MARGIN);
    uint8_t slot;

    for (slot = 0; slot < ENEMIES_SLOTS; ++slot) {
        uint8_t frame = enemies_frame[slot];

        if (frame == ENEMIES_EMPTY || (uint8_t)(home_column[slot] - first_awake) >= WAKE_COLUMNS)
            continue;
        if (frame >= ENEMIES_PUFF)
            fade_puff(slot);
        else if (frame >= ENEMIES_BAT)
            move_bat(slot);
        else
            move_beetle(slot);
    }
}

/* The check named "cuts" is hero.sword against enemies.body, so its b side lists the enemies. */
void enemies_take_hits(void)
{
    uint8_t hit;

    for (hit = 0; hit < cuts_count; ++hit) {
        uint8_t slot = cuts_b[hit];

        enemies_frame[slot] = ENEMIES_PUFF;
        timer[slot] = 0;
        sound_play(SOUND_PUFF);
    }
}
