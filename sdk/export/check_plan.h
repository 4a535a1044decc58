/* What a check between two screen groups needs of its routines, whichever the CPU.
 *
 * Each target's lowering makes a plan, picks the code that suits it, and declares the names that all targets share. */
#pragma once

#include "sdk/unit/unit.h"

enum { HK_FRAME_BYTES = 256 };

typedef enum { HK_AXIS_X, HK_AXIS_Y, HK_AXIS_COUNT } HkAxis;

typedef struct {
    int least, most;
} HkRange;

/* One axis of a side's box, over the frames that have it. All 0 if none has. */
typedef struct {
    HkRange first; /* offset of the left or top edge: `least` is below 0 if any is negative */
    HkRange last;  /* offset of the right or bottom edge, inclusive */
    HkRange size;
} HkPlanAxis;

typedef struct {
    const HkGroup *group;
    const char *box;
    char *position[HK_AXIS_COUNT]; /* labels of the group's arrays */
    char *frame;
    int stride[HK_AXIS_COUNT], frame_stride; /* from one slot's byte to the next one's */
    bool in_records;                         /* some stride is more than 1 */
    int slots;
    int frames;                  /* frame numbers, with the hole that the empty value may leave */
    HkBox boxes[HK_FRAME_BYTES]; /* offsets by frame byte; all 0 for the empty value and for a frame without the box */
    int boxed_frames;            /* how many have the box */
    int empty;                   /* as the group's */
    bool may_be_empty;
    bool some_frames_lack_box; /* not counting the empty value */
    bool negative_offsets;
    bool uniform; /* every frame that has the box has the same one */
    HkPlanAxis axis[HK_AXIS_COUNT];
} HkPlanSide;

/* Plans one box of a group by itself. `side` must start as zeros. */
void hk_plan_side_init(HkPlanSide *side, const HkProject *project, const HkGroup *group, const char *box_name);
void hk_plan_side_clear(HkPlanSide *side);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkPlanSide, hk_plan_side_clear)

typedef struct {
    char *label;  /* "shots_vs_enemies" */
    char *upper;  /* the same for constants */
    char *origin; /* the check's place in the project, for items */
    unsigned use; /* HkUse bits */
    HkPlanSide a, b;
    bool same_group; /* no slot meets itself */
    bool same_box;   /* of the same group: a frame gives each pair once, lower slot in `a` */
    int pairs;
    int capacity;
    bool frame_may_overflow, scan_may_overflow;
} HkCheckPlan;

HkCheckPlan *hk_check_plan_new(const HkProject *project, const HkCheck *check);
void hk_check_plan_free(HkCheckPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkCheckPlan, hk_check_plan_free)

/* A box's offset and size along an axis. */
int hk_box_first(HkBox box, HkAxis axis);
int hk_box_size(HkBox box, HkAxis axis);

/* b's position less a's, wherever some two frames hit. */
HkRange hk_check_plan_apart(const HkCheckPlan *plan, HkAxis axis);

/* Whether the check has a hit list, which is when it uses `frame` or `scan`. */
bool hk_check_plan_lists_hits(const HkCheckPlan *plan);

/* Adds C_CAPACITY, then the variables C_count, C_full, C_a and C_b, each directly after the one before. A target that
 * wants them elsewhere declares any of them first, and this adds the rest. */
void hk_check_plan_declare_hits(HkUnit *unit, const HkCheckPlan *plan);

/* Adds the C prototypes of the routines that the check uses, if the unit has wrappers or is a C header. */
void hk_check_plan_declare_prototypes(HkUnit *unit, const HkCheckPlan *plan);
