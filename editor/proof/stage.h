/* A rig's drawn groups, with the pieces of their frames, its camera and its list of hardware sprites. */
#pragma once

#include "editor/proof/rig.h"

#include <hitkit/draw.h>

typedef struct {
    const HkGroup *group;
    char *label;
    GArray *views;     /* HkFrameView, by state */
    GPtrArray *pieces; /* by state, an array of HkPiece */
} HkDrawnGroup;

typedef struct {
    HkRig *rig;
    GArray *groups; /* HkDrawnGroup */
    int side;       /* a hardware sprite's width */
    int camera[2];
    uint8_t *count, *list; /* in the rig's memory; NULL if no group is drawn */
} HkStage;

HkStage *hk_stage_new(HkRig *rig);
void hk_stage_free(HkStage *stage);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkStage, hk_stage_free)

void hk_stage_set_camera(HkStage *stage, int x, int y);

/* The reference: writes at most `room` entries for the slot as it stands in the rig, and returns how many. */
int hk_stage_expect(const HkStage *stage, const HkDrawnGroup *drawn, int slot, uint8_t *entries, int room);

/* Loads the project with its drawing. If only that cannot be exported, as for art that suits the other machine alone,
 * it is left out of `project`, and `left_out` says why. */
HkRig *hk_rig_new_drawing_if_able(HkProject *project, HkTargetId target, GError **left_out, GError **error);
