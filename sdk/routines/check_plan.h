/* What a check between two screen groups needs of its routines, whichever the CPU.
 *
 * Each target's lowering makes a plan, picks the code that suits it, and declares the names that all targets share. */
#pragma once

#include "sdk/routines/body.h"

enum { HK_FRAME_BYTES = 256 };

typedef struct {
    char *label;  /* "shots_vs_enemies" */
    char *upper;  /* the same for constants */
    char *origin; /* the check's place in the project, for items */
    unsigned use; /* HkUse bits */
    HkBodyPlan a, b;
    bool same_group; /* no slot meets itself */
    bool same_box;   /* of the same group: a frame gives each pair once, lower slot in `a` */
    int pairs;
    int capacity;
    bool frame_may_overflow, scan_may_overflow;
} HkCheckPlan;

HkCheckPlan *hk_check_plan_new(const HkProject *project, const HkCheck *check);
void hk_check_plan_free(HkCheckPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkCheckPlan, hk_check_plan_free)

/* b's position less a's, wherever some two frames hit. */
HkRange hk_check_plan_apart(const HkCheckPlan *plan, HkAxis axis);

/* Whether the check has a hit list, which is when it uses `frame` or `scan`. */
bool hk_check_plan_lists_hits(const HkCheckPlan *plan);

/* Adds C_CAPACITY, then the variables C_count, C_full, C_a and C_b, each directly after the one before. A target that
 * wants them elsewhere declares any of them first, and this adds the rest. */
void hk_check_plan_declare_hits(HkUnit *unit, const HkCheckPlan *plan);

/* Adds the C prototypes of the routines that the check uses, if the unit has wrappers or is a C header. */
void hk_check_plan_declare_prototypes(HkUnit *unit, const HkCheckPlan *plan);
