/* Cartridges whose check is in one switched bank, while the others have game logic at the very same address.
 *
 * In each frame the hero is at x = 20 while that logic runs, and at x = 100, on the rock, for the check. `frames`
 * counts them. Both write game.hitkit. */
#pragma once

#include <stdbool.h>

typedef struct {
    bool calls_others; /* otherwise the other banks never run */
    bool own_routine;  /* the check is the game's own `collide`, which only calls a helper */
    int padding;       /* bytes of its bank before the export */
} Banked;

/* game.nes for UNROM with game.lbl, and the same symbols in other.dbg. The check is in the second bank of four. */
void build_banked_nes_game(Banked how);

/* game.rom for ASCII16 with game.sym. The check is in the third bank of eight. */
void build_banked_msx_game(Banked how);
