/* A mover is a body with one way of moving: G_B_map_move, G_B_step or C_slide. hitkit/step.h has the rules.
 *
 * Between moves a mover may keep, for each slot:
 *   LABEL_anchor_x, _y   if its gait `remembers`: the anchor's offset less the hull's, plus one; or 0 for none yet
 *   LABEL_seen_x, _y     if it steps among solids: the low byte of each one's position at its last step, slot by slot.
 *                        The Z80 has both in LABEL_seen, x and y by turns. */
#pragma once

#include "sdk/routines/body.h"

#include <hitkit/step.h>

/* The 8-bit routines work in a window of 256 pixels, which must hold all frames' boxes with room round them. */
enum { HK_MAX_HULL = 160 };

typedef enum { HK_MOVER_MAP_MOVE, HK_MOVER_STEP, HK_MOVER_SLIDE } HkMoverKind;

typedef struct {
    HkMoverKind kind;
    char *label;  /* "hero_body_map_move", "hero_body_step" or "hero_vs_lifts_slide" */
    char *origin; /* its place in the project */
    HkBodyPlan body;
    HkGait gait;
    HkBox hull;        /* of all its frames */
    GPtrArray *solids; /* HkBodyPlan; their slots are numbered on from one to the next, with the platforms' last */
    int solid_count, platform_count;
    unsigned use; /* HkMapUse bits. The queries of a box that has both kinds of move go with its step. */
} HkMoverPlan;

/* All of a valid project's, as HkMoverPlan. */
GPtrArray *hk_plan_movers(const HkProject *project);

/* Adds their routines. hk_lower_maps comes first. */
bool hk_lower_movers(HkLowering *lowering, GError **error);
