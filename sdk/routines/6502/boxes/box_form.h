/* Chooses the form of a check's 6502 routines from its slot counts and box sizes. */
#pragma once

#include "sdk/routines/check_plan.h"

typedef enum {
    HK_FORM_SWEEPS,   /* place the second group, and sweep it with each box of the first */
    HK_FORM_SCANS,    /* the same through the place and scan routines: the fewest bytes */
    HK_FORM_TRIANGLE, /* one box within one group */
    HK_FORM_SIEVE,    /* few pairs: bare positions first, and nothing stored */
    HK_FORM_BANDS,    /* many pairs of small boxes */
} HkFrameForm;

/* One axis of the bands. A position p is in band p / width, and its cells are found by adding that to these. */
typedef struct {
    int shift; /* added to a marked slot's position first */
    HkRange marks, reads;
    int cells; /* in the array */
} HkBandAxis;

typedef struct {
    int marked; /* the side that sets bits: 0 or 1 */
    int passes; /* of eight marked slots */
    int width;
    int last;   /* the highest band: positions beyond it belong to it too */
    int budget; /* of candidates after a slot's first, in one pass */
    bool asks_unrolled;
    HkBandAxis axis[HK_AXIS_COUNT];
} HkBands;

typedef struct {
    HkFrameForm frame;
    bool unrolled;                /* the sweep */
    bool rows_unrolled;           /* the sieve's pass over the larger group */
    bool fixed[HK_AXIS_COUNT];    /* every hit is one of the distances in `apart`, and each of those is a hit */
    HkRange apart[HK_AXIS_COUNT]; /* b's position less a's, wherever some two frames hit */
    HkBands bands;
} HkBoxForm;

HkBoxForm hk_box_form_choose(const HkCheckPlan *plan, HkBuild build);
