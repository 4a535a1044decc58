/* What drawing costs, found by running each group's exported G_draw. */
#pragma once

#include "editor/proof/rig.h"

typedef struct {
    char *label; /* "enemies_draw", or "hk_draw_turns" */
    /* Means with every slot in use, each at a random place: with all its pieces in the picture, and with its origin
     * anywhere in the picture. */
    long inside, anywhere;
    int sprites; /* how many hardware sprites the first took */
    long worst;  /* the bound in the routine's header */
} HkDrawingCost;

/* An array of HkDrawingCost. It is empty if the project draws nothing, or its art does not suit the machine. */
GArray *hk_drawing_costs(const HkProject *project, HkTargetId target, uint32_t seed, GError **error);

/* Nine slots of a 16x16 sprite in two colours, with four frames and their mirror images. */
HkProject *hk_drawing_workload_project(HkBuild build);
