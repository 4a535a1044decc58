/* Small games for testing the debugger, built with the real assemblers into the test's scratch folder.
 *
 * In both, the hero is at x = 100 and the one rock at x = 130, on rows that overlap. Every box is 8x8. */
#pragma once

#include "editor/debugger/script/script.h"
#include "tests/support/playing.h"

/* As own_routine.s numbers them. */
typedef enum { FAULT_NONE, FAULT_PLUS_8, FAULT_WRAPS, FAULT_SLOW } Fault;

/* game.nes, game.dbg and game.hitkit, from own_routine.s. Both blocks have y = 100. */
void build_nes_game(Fault fault, int lag);

/* game.rom, game.sym and game.hitkit, from own_flag.asm. The hero has y = 60, and the rock y = 63. */
void build_msx_game(void);

/* A game in the scratch folder. A failure fails the test. */
HkGame *load_game(const char *name);
HkSession *open_game(const char *name);

/* `hitkit run` with that script as test.txt. */
TestRun *run_script(const char *arguments, const char *script);
