/* Games that only hold two groups' slots, stored in a random way, and count `frames`. */
#pragma once

#include "sdk/project/binding.h"
#include "tests/target/debugger/games.h"

enum { STORED_GROUPS = 2, STORED_SLOTS = 4 };

typedef struct {
    HkProject *project;
    HkSlot slots[STORED_GROUPS][STORED_SLOTS];
} StoredGame;

void stored_game_clear(StoredGame *game);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StoredGame, stored_game_clear)

/* Odd seeds have world groups, and the seed's next two bits are the check's HkWrap. */
HkProject *stored_project(uint32_t seed);

/* Writes that project and game.sym, and returns the ROM's name. The slots lie close to the field's corners,
 * and the first of each group hit. */
const char *build_stored_game(HkMachineKind kind, uint32_t seed, StoredGame *game);
