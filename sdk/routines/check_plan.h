/* What a check needs of its routines, whichever the CPU. */
#pragma once

#include "sdk/routines/body.h"

typedef struct {
    char *label;  /* "shots_vs_enemies" */
    char *upper;  /* the same for constants */
    char *origin; /* the check's place in the project, for items */
    unsigned use; /* HkUse bits */
    HkBodyPlan a, b;
    bool same_group; /* no slot meets itself */
    bool same_box;   /* of the same group: a frame gives each pair once, lower slot in `a` */
    bool wraps[HK_AXIS_COUNT];
    int pairs;
    int capacity; /* of its list; 0 if it has none */
    bool covers;  /* a full list makes room for each slot that it does not name yet */
} HkCheckPlan;

HkCheckPlan *hk_check_plan_new(const HkProject *project, const HkCheck *check);
void hk_check_plan_free(HkCheckPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkCheckPlan, hk_check_plan_free)

/* The position of `to` less that of `from`, wherever some two of their frames hit. */
HkRange hk_bodies_apart(const HkBodyPlan *from, const HkBodyPlan *to, HkAxis axis);

/* Whether a box's four edges fit a byte each, with the first never after the last. */
bool hk_check_plan_has_edges(const HkCheckPlan *plan);

/* The RAM that its list takes. */
int hk_check_plan_list_bytes(const HkCheckPlan *plan, HkCpuId cpu);
