/* The two frames and boxes that the Audit page compares, and what the audit makes of them. It has no widgets. */
#pragma once

#include "editor/edit/edit.h"

#include <hitkit/audit.h>

typedef enum { HK_PAIR_MOVING, HK_PAIR_STILL, HK_PAIR_SIDES } HkPairSide;

/* By name, so that it outlasts edits. `box` is NULL for a sprite that has none. */
typedef struct {
    char *sprite, *box;
    int frame; /* the sprite's frame number */
} HkPairChoice;

/* Keeps what the project still has, and chooses the rest, from its first check if it can. It must have a sprite. */
void hk_pair_choices_mend(HkPairChoice choices[HK_PAIR_SIDES], const HkProject *project);

/* Goes to the sprite's first frame that has the box, unless the chosen frame has it. */
void hk_pair_choice_seek_box(HkPairChoice *choice, const HkProject *project);

void hk_pair_choice_clear(HkPairChoice *choice);

/* A frame of the moving side's animation, against the same still frame. */
typedef struct {
    HkFrameView view;
    int number; /* the sprite's */
    HkAuditSuggestion present, suggestion;
} HkFrameAudit;

typedef struct {
    HkProject *project; /* its own copy */
    struct {
        HkFrameView view;
        char *box_name; /* may be NULL */
        HkBox box, art; /* from the origin */
    } sides[HK_PAIR_SIDES];
    int lean;
    GArray *animation; /* HkFrameAudit of each frame that has the box, if they were asked for; otherwise NULL */
    /* These are set by hk_pair_audit. */
    HkAudit *audit;
    HkAuditSuggestion suggestion;
} HkPair;

/* The choices must have been mended. */
HkPair *hk_pair_new(const HkProject *project, const HkPairChoice choices[HK_PAIR_SIDES], int lean,
                    bool whole_animation);
HkPair *hk_pair_ref(HkPair *pair);
void hk_pair_unref(HkPair *pair);

/* The slow part, which any thread may run. */
void hk_pair_audit(HkPair *pair);

/* Where the moving sprite's origin may be, from the still one's: wherever they meet, and a little beyond. */
HkBox hk_pair_range(const HkPair *pair);

/* Whether there is a suggestion, and it differs from the moving box. */
bool hk_pair_has_news(const HkPair *pair);

/* Whether Apply would change anything: that, or any frame of the animation if it was audited. */
bool hk_pair_can_apply(const HkPair *pair);

/* Makes each suggestion its frame's box. The edit's project must be as the pair's. */
void hk_pair_apply(const HkPair *pair, HkEdit *edit);
