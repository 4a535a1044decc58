/* What moving costs, found by walking each of a project's movers over its own maps and among its solid actors. */
#pragma once

#include "editor/proof/rig.h"

typedef struct {
    char *label; /* "hero_body_step", "hero_body_map_move" or "hero_vs_crates_slide" */
    /* Of one call. The body starts where it is free. It falls, jumps and walks at up to its group's speed, or 4 pixels
     * a frame, turning at walls. Every solid actor is in use, within a screen of it. */
    long mean, slowest;
} HkMotionCost;

/* An array of HkMotionCost, which is empty if nothing moves. */
GArray *hk_motion_costs(const HkProject *project, HkTargetId target, uint32_t seed, GError **error);
