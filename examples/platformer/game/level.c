/* SPDX-License-Identifier: 0BSD
 *
 * Filling the slots from the map's objects, breaking bricks, and the camera. */
#include "game.h"

#include <string.h>

#if LEVEL_GEM_OBJECTS > GEMS_SLOTS || LEVEL_BEETLE_OBJECTS + LEVEL_BAT_OBJECTS > ENEMIES_SLOTS ||                      \
    LEVEL_FERRY_OBJECTS + LEVEL_LIFT_OBJECTS > LIFTS_SLOTS || LEVEL_WEIGHT_OBJECTS > 1
#error "The map has more gems, enemies, lifts or weights than their group has slots."
#endif

enum { LAST_VIEW_X = LEVEL_WIDTH * LEVEL_CELL - VIEW_WIDTH };

uint8_t cells[LEVEL_WIDTH * LEVEL_HEIGHT];
uint8_t view_column;

/* An object's place is its top left, and a slot's is its sprite's origin. Slots are given out in the objects' order. */
static void start_objects(void)
{
    uint8_t i, enemies = 0, gems = 0, lifts = 0;

    for (i = LEVEL_FIRST_OBJECT; i < LEVEL_FIRST_OBJECT + LEVEL_OBJECTS; ++i) {
        uint16_t x = (uint16_t)(hk_object_x[i] | hk_object_x_hi[i] << 8);
        uint16_t y = hk_object_y[i];

        switch (hk_object_kind[i]) {
        case HK_KIND_KNIGHT: hero_start(x + HK_KIND_KNIGHT_W / 2, y + HK_KIND_KNIGHT_H); break;
        case HK_KIND_GEM: gem_start(gems++, x + HK_KIND_GEM_W / 2, y + HK_KIND_GEM_H); break;
        case HK_KIND_BEETLE:
        case HK_KIND_BAT: enemy_start(enemies++, i, x + HK_KIND_BAT_W / 2, y + HK_KIND_BAT_H); break;
        case HK_KIND_WEIGHT: weight_start(i, x + HK_KIND_WEIGHT_W / 2, y); break;
        default: lift_start(lifts++, i, x + HK_KIND_LIFT_W / 2, y);
        }
    }
}

/* hk_init has pointed the routines at the cells in ROM. Bricks can only be taken out of a copy. */
void level_start(void)
{
    memcpy(cells, level_cells, sizeof cells);
    hk_map_use_cells(cells);
    machine_load_level();
    start_objects();
    level_follow_hero();
}

void level_break_brick(void)
{
    uint8_t column = (uint8_t)hk_map_column, row = (uint8_t)hk_map_row;

    cells[row * LEVEL_WIDTH + column] = SCENERY_SKY;
    machine_show_cell(column, row);
    sound_play(SOUND_PUFF);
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
