/* The games that `hitkit new` writes, and seeing a hit in one. */
#pragma once

#include "tests/support/support.h"

typedef struct {
    const char *name, *rom, *symbols;
    /* Runs the ROM in an emulator that is not ours, holding right for `frames`. Returns the byte at `address`. */
    int (*steer_right)(const char *rom, int frames, int address);
} TemplateGame;

enum { TEMPLATE_COUNT = 4 };
extern const TemplateGame template_games[TEMPLATE_COUNT];

enum { PLATFORMER_COUNT = 2 };
extern const TemplateGame template_platformers[PLATFORMER_COUNT];

void template_need_tools(void);

/* Fails unless the game that was built in `folder` scores its first pearl in Nestopia or openMSX, and not before the
 * submarine can have reached it. */
void template_assert_hit_elsewhere(const TemplateGame *game, const char *folder);

/* The same for a platformer's first coin. */
void template_assert_coin_elsewhere(const TemplateGame *game, const char *folder);
