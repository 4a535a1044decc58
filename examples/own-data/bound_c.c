/* hitkit's routine reads the game's arrays where they are: nothing is copied.
 * SPDX-License-Identifier: 0BSD */
#include "game.h"
#include "hitboxes.h"

uint8_t struck_enemy(void)
{
    shot_vs_enemies_frame();
    return shot_vs_enemies_count ? shot_vs_enemies_b[0] : NO_ENEMY;
}
