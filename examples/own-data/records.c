/* A game's own test, with only its numbers from hitkit: --layout records --edges size-1.
 * SPDX-License-Identifier: 0BSD
 *
 * Box has the layout that nesdoug's check_collision takes, so a game that has that library can call it in place of
 * boxes_meet. The offsets must not be negative: keep the origin at the top left. */
#include "game.h"
#include "tables.h"

typedef struct {
    uint8_t x, y, width, height; /* the sizes are less one */
} Box;

/* Puts a frame's record at a position. Returns 0 if it starts beyond the screen. */
static uint8_t place(Box *box, const uint8_t *record, uint8_t x, uint8_t y)
{
    box->x = x + record[0];
    box->y = y + record[1];
    box->width = record[2];
    box->height = record[3];
    return box->x >= x && box->y >= y;
}

/* C adds in 16 bits, so an edge past 255 does not wrap. */
static uint8_t boxes_meet(const Box *a, const Box *b)
{
    return a->x <= b->x + b->width && b->x <= a->x + a->width && a->y <= b->y + b->height && b->y <= a->y + a->height;
}

uint8_t struck_enemy(void)
{
    static Box arrow, enemy;
    uint8_t i;
    if (!place(&arrow, arrow_hit_records + sizeof(Box) * arrow_direction, arrow_x, arrow_y))
        return NO_ENEMY;
    for (i = 0; i < ENEMY_COUNT; ++i) {
        if (enemy_alive[i] && place(&enemy, knight_body_records, enemy_x[i], enemy_y[i]) && boxes_meet(&arrow, &enemy))
            return i;
    }
    return NO_ENEMY;
}
