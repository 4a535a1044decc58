/* A body is one box of one group, over all of the group's frames.
 *
 * Tables of a body are indexed by the slot's *shape*, a byte that all bodies of the group share. In most groups that is
 * the frame byte itself. With "values" or a facing byte it is looked up, and frames with the same boxes have one shape.
 *
 * A body's record has:
 *   group            see slots.h
 *   name, upper      "hero_body"
 *   shapes           how many rows its tables have
 *   looked_up        then facing[2].shapes lists the shapes by frame byte, for right and left, with 255 for none
 *   may_be_empty     the frame byte must be compared with the empty value; or looked up, and checked
 *   some_lack        some shape lacks the box
 *   uniform          all that have it have the same one
 *   along[2]         by axis: the lists `first` (offsets) and `size` by shape, with a size of 0 for no box; `from`, the
 *                    offsets plus 128; `span`, the sizes less one, or 255; and first_least, first_most, last_least,
 *                    last_most, size_least and size_most over the shapes that have it */
#pragma once

#include "sdk/routines/slots.h"

enum { HK_MOST_SHAPES = 256, HK_NO_SHAPE = 255 };

typedef enum { HK_AXIS_X, HK_AXIS_Y, HK_AXIS_COUNT } HkAxis;

typedef struct {
    int least, most;
} HkRange;

/* One axis of a body, over the frames that have it. All 0 if none has. */
typedef struct {
    HkRange first; /* offset of the left or top edge: `least` is below 0 if any is negative */
    HkRange last;  /* offset of the right or bottom edge, inclusive */
    HkRange size;
} HkPlanAxis;

typedef struct {
    const HkGroup *group;
    const char *box;
    char *label;                 /* "hero_body" */
    int frames;                  /* how many states hk_group_frames gives */
    HkBox boxes[HK_STATE_COUNT]; /* offsets by state; all 0 where there is no box */
    int empty;                   /* hk_group_empty_state */
    bool uniform;                /* every frame that has the box has the same one */
    HkPlanAxis axis[HK_AXIS_COUNT];

    bool looked_up;
    int shape_count;              /* more than HK_NO_SHAPE cannot be looked up: see hk_body_record */
    int shape_of[HK_STATE_COUNT]; /* by state, or HK_UNSET */
    int state_of[HK_STATE_COUNT]; /* by shape: the first state that has it */
} HkBodyPlan;

/* `body` must start as zeros. */
void hk_body_plan_init(HkBodyPlan *body, const HkProject *project, const HkGroup *group, const char *box);
void hk_body_plan_clear(HkBodyPlan *body);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkBodyPlan, hk_body_plan_clear)

/* Fails if the CPU cannot reach all of the group's slots or shapes. */
HkRecord *hk_body_record(HkLowering *lowering, const HkBodyPlan *body, GError **error);

/* A box's offset and size along an axis. */
int hk_box_first(HkBox box, HkAxis axis);
int hk_box_size(HkBox box, HkAxis axis);
