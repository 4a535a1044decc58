/* Asks a target's own routine about two boxes, with no groups or checks to start from. */
#pragma once

#include "editor/proof/rig.h"

typedef struct {
    HkBox offsets; /* all 0 for no box */
    int x, y;
} HkPlacedBox;

typedef struct {
    bool hit;
    long place_cycles, pair_cycles;
} HkPairAnswer;

/* Exports a check between two groups of one slot, and runs it. The boxes must be within the limits for groups. */
bool hk_one_pair_run(HkTargetId target, HkBuild build, bool world, const HkPlacedBox boxes[2], HkPairAnswer *answer,
                     GError **error);
