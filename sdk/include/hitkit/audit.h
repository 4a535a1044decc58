/* How well two boxes stand for their art: one frame slid over another, through every position where either their
 * boxes or their pixels meet. The screen's edges play no part. */
#pragma once

#include <hitkit/project.h>

HK_BEGIN_DECLS

typedef enum {
    HK_AUDIT_CLEAR = 0,
    HK_AUDIT_FALSE_HIT = 1, /* the boxes hit, and no pixels touch */
    HK_AUDIT_MISSED = 2,    /* pixels touch, and the boxes do not */
    HK_AUDIT_TRUE_HIT = HK_AUDIT_FALSE_HIT | HK_AUDIT_MISSED,
} HkAuditVerdict;

typedef struct {
    HkRect positions;  /* of a's origin, from b's */
    uint8_t *verdicts; /* an HkAuditVerdict for each, by rows */
    int box_hits, false_hits, missed;
    HkBox a_art; /* the bounds of a's pixels, from its origin */
    HkBox b_box;
} HkAudit;

/* The boxes are offsets from each frame's origin, as hk_view_box gives them. */
HkAudit *hk_audit_new(const HkFrameView *a, HkBox a_box, const HkFrameView *b, HkBox b_box);
void hk_audit_free(HkAudit *audit);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkAudit, hk_audit_free)

/* With a's origin at (x, y) from b's. Clear outside `positions`. */
HkAuditVerdict hk_audit_at(const HkAudit *audit, int x, int y);

enum { HK_AUDIT_MAX_LEAN = 100 };

typedef struct {
    HkBox box; /* from a's origin; all 0 if a has no pixels, or b no box */
    int false_hits, missed;
} HkAuditSuggestion;

/* The box for a, within its art, that has the fewest errors against b's. At a `lean` of 0 both kinds count alike.
 * Toward HK_AUDIT_MAX_LEAN false hits count up to 19 times as much, which gives a smaller box; toward its negative,
 * missed contacts do. */
HkAuditSuggestion hk_audit_suggest(const HkAudit *audit, int lean);

HK_END_DECLS
