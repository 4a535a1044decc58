/* Holds a project's exported routines to the reference in sdk/collide. */
#pragma once

#include "editor/proof/lineup.h"
#include "editor/proof/random.h"

typedef struct {
    HkRig *rig;
    uint32_t random; /* the state for hk_random_below */
    int scenes;      /* how many random scenes each routine gets */
    long calls;      /* of routines whose answers agreed: verifiers add to it */
} HkVerification;

enum { HK_VERIFY_SCENES = 2000 };

/* Tests one family of routines, wherever the rig's project uses them. The error is the first disagreement: the
 * routine, its input, its answer and the right one. They are listed in verify.c. */
typedef bool HkVerifier(HkVerification *verification, GError **error);

/* hk_frame, and each check's frame, test, place, pair and scan. */
HkVerifier hk_verify_boxes;

/* The map routines; and swept, slide, pixel and point. */
HkVerifier hk_verify_maps, hk_verify_moves;

/* Swept, pixel and point; and drawing, which calls hk_init. */
HkVerifier hk_verify_pairs, hk_verify_drawing;

/* Runs every verifier. */
HkVerifier hk_verify;

/* Loads the slots, and tests each of its check's routines that `use` names and the check exports. */
bool hk_verify_lineup(HkVerification *verification, HkLineup *lineup, unsigned use, GError **error);

/* Runs hk_frame on the slots as they stand, and tests every list. `lineups`, from hk_lineups_new, get the slots. The
 * hits are added to `hits`. */
bool hk_verify_whole_frame(HkRig *rig, HkLineup *lineups, long *cycles, long *hits, GError **error);
