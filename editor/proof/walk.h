/* A mover that lives through many frames, on a CPU and in the reference side by side. */
#pragma once

#include "editor/proof/terrain.h"
#include "sdk/routines/moves/mover.h"

enum { HK_MOST_WALK_SOLIDS = 128 };

typedef struct {
    HkVerification *verification;
    const HkMoverPlan *plan;
    HkTerrain level;
    int slot;      /* the one that walks */
    int against;   /* a slide's slot b, or HK_ALL_SLOTS */
    bool dropping; /* through one-way floors */
    /* What the reference keeps between moves, by slot. */
    HkGait gaits[HK_MAX_SLOTS];
    uint8_t seen[HK_MAX_SLOTS][HK_MOST_WALK_SOLIDS][HK_AXIS_COUNT];
    HkAnswer answer; /* of the last call */
} HkWalk;

/* Calls hk_init, so that both sides remember nothing. */
HkWalk *hk_walk_new(HkVerification *verification, const HkMoverPlan *plan);
void hk_walk_free(HkWalk *walk);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkWalk, hk_walk_free)

/* Calls one of the mover's routines on the slots as they stand in the rig, and holds it to the reference. `step` is for
 * a move that takes its speeds as arguments. The error starts with the routine and its input. */
bool hk_walk_call(HkWalk *walk, HkMapUse routine, HkStep step, GError **error);

/* The same for G_B_ladder. */
bool hk_walk_ask_ladder(HkWalk *walk, GError **error);
