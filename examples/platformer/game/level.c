/* SPDX-License-Identifier: 0BSD
 *
 * Filling the slots from the marks on the map, and the camera. */
#include "game.h"

enum { MOST_MARKS = 1 + ENEMIES_SLOTS + GEMS_SLOTS, LAST_VIEW_X = LEVEL_WIDTH * LEVEL_CELL - VIEW_WIDTH };

uint8_t view_column;

static uint8_t mark_count;
static uint8_t mark_tile[MOST_MARKS];
static uint8_t mark_column[MOST_MARKS];
static uint8_t mark_row[MOST_MARKS];

/* Reading the whole map takes several frames, so it is done only once. */
void level_find_marks(void)
{
    const uint8_t *cell = level_cells;
    uint8_t row, column;

    for (row = 0; row < LEVEL_HEIGHT; ++row) {
        for (column = 0; column < LEVEL_WIDTH; ++column, ++cell) {
            if (IS_MARK(*cell) && mark_count < MOST_MARKS) {
                mark_tile[mark_count] = *cell;
                mark_column[mark_count] = column;
                mark_row[mark_count] = row;
                ++mark_count;
            }
        }
    }
}

/* Slots are given out from the top of the map down, and from left to right. */
void level_start(void)
{
    uint8_t i, enemies = 0, gems = 0;

    for (i = 0; i < mark_count; ++i) {
        uint8_t tile = mark_tile[i];
        uint16_t x = (uint16_t)(mark_column[i] * LEVEL_CELL + LEVEL_CELL / 2);
        uint16_t y = (uint16_t)(mark_row[i] * LEVEL_CELL + LEVEL_CELL);

        if (tile == SCENERY_MARK_START)
            hero_start(x, y);
        else if (tile == SCENERY_MARK_GEM && gems < GEMS_SLOTS)
            gem_start(gems++, x, y);
        else if (tile != SCENERY_MARK_GEM && enemies < ENEMIES_SLOTS)
            enemy_start(enemies++, tile == SCENERY_MARK_BAT ? ENEMIES_BAT : ENEMIES_BEETLE, x, y);
    }
    level_follow_hero();
}

/* Keeps the hero in the middle of the picture, except at the level's ends. */
void level_follow_hero(void)
{
    uint16_t x = hero_get_x(HERO);

    x = x < VIEW_WIDTH / 2 ? 0 : x - VIEW_WIDTH / 2;
    if (x > LAST_VIEW_X)
        x = LAST_VIEW_X;
    view_column = (uint8_t)(x / LEVEL_CELL);
    machine_look_at(x);
}
