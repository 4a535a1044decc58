/* Five seeded runs that are like games: several checks, pools that are partly empty, and slots that move a little at
 * a time. docs/figures.md describes them. */
#pragma once

#include "editor/proof/replay.h"

typedef enum {
    HK_GAME_SHOOTER,
    HK_GAME_PLATFORMER,
    HK_GAME_BULLETS,
    HK_GAME_BRAWLER,
    HK_GAME_SWARM,
    HK_GAME_COUNT,
} HkGameWorkload;
extern const char *const hk_game_workload_words[];

/* Which empty slot a new actor takes. The run is the same, with its slots numbered differently. */
typedef enum { HK_FILL_LOWEST, HK_FILL_HIGHEST, HK_FILL_SHUFFLED, HK_FILL_COUNT } HkFillOrder;
extern const char *const hk_fill_order_words[];

/* Returns the workload's project, and appends its frames to `replay`, which may be NULL. */
HkProject *hk_game_workload(HkGameWorkload which, uint32_t seed, HkFillOrder order, HkReplay *replay);
