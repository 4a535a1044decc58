/* The plan of a frame's checks, for both CPUs.
 *
 * The checks between the same two groups make a *meeting*. Each slot of one group in turn is the *probe*, and those of
 * the other are the *rows*. A meeting's *method* finds the *candidates*: the pairs whose bare positions are near enough
 * for its largest boxes to touch. Each candidate is then *settled* by the meeting's *tests*, one for each pair of
 * boxes. In a crowd most pairs are candidates, so a method has a *ration* of them, after which it gives way to `edges`.
 */
#pragma once

#include "sdk/routines/check_plan.h"

typedef enum {
    HK_METHOD_SIEVE,   /* one subtraction and compare for each pair */
    HK_METHOD_BANDS,   /* a bit for each row, in the columns and lines of the screen that it can reach */
    HK_METHOD_COLUMNS, /* a linked list of the rows in each column */
    HK_METHOD_EDGES,   /* builds every box, and compares the edges of every pair: it has no candidates */
} HkMethod;
extern const char *const hk_method_words[];

typedef struct {
    const HkCheckPlan *check;
    const HkBodyPlan *probe, *row;
    bool probe_is_a;
} HkTest;

/* A row is near a probe on an axis when its position less the probe's is within `apart`, modulo 256. That errs only
 * towards "maybe". Positions in 12.4 are compared by their high bytes, and so in units of 16 pixels. */
typedef struct {
    HkRange apart;
    int window;     /* how many values that is */
    HkRange pixels; /* `apart` in whole pixels */
} HkFilter;

typedef struct {
    GPtrArray *checks; /* HkCheckPlan */
    GArray *tests;     /* HkTest; those that fewest frames need come first */
    const HkGroup *probe, *row;
    HkFilter filter[HK_AXIS_COUNT];
    HkMethod method;
    int ration;   /* 0 for no limit */
    bool resumes; /* `edges` then takes only the probes that are left */

    /* How a sieve is written. */
    bool looped;   /* its rows are a loop, not code for each */
    bool twin;     /* it takes two probes at a time */
    bool paired;   /* it takes two rows at a time */
    bool by_frame; /* its lone probe's frame chooses the filter across */
    bool skips;    /* it looks for rows that are not in use, and passes them over */
    bool follows;  /* in hk_frame, the meeting before it has just found the top of a loop, or whether any is in use */
} HkMeeting;

typedef struct {
    GPtrArray *checks;   /* HkCheckPlan, as in the project */
    GPtrArray *meetings; /* HkMeeting, in the order that hk_frame takes them */
} HkFramePlan;

HkFramePlan *hk_frame_plan_new(const HkProject *project, HkCpuId cpu, HkBuild build);
void hk_frame_plan_free(HkFramePlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkFramePlan, hk_frame_plan_free)

/* NULL if the check has no frame routine. */
const HkMeeting *hk_frame_plan_meeting(const HkFramePlan *plan, const HkCheckPlan *check);

/* The filter across that one shape of the probe needs; empty if it has none of the meeting's boxes. */
HkRange hk_meeting_across_for(const HkMeeting *meeting, int shape);

/* A meeting of one test, for the routines that are given their slots. Its sieve is a loop. */
HkMeeting *hk_meeting_new_single(HkTest test);
void hk_meeting_free(HkMeeting *meeting);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkMeeting, hk_meeting_free)

/* Whether the frame byte is the slot's shape as it stands, and all that tells whether the slot is empty. */
bool hk_body_is_plain(const HkBodyPlan *body);
