/* What the Audit page says of a pair that has been audited. */
#pragma once

#include "editor/gtk/audit/pair.h"

/* "False hit", and what that means. */
const char *hk_verdict_title(HkAuditVerdict verdict);
const char *hk_verdict_meaning(HkAuditVerdict verdict);

/* How many positions have a verdict other than HK_AUDIT_CLEAR. */
int hk_verdict_count(const HkAudit *audit, HkAuditVerdict verdict);

/* The moving box, or the suggested one, with its errors. */
char *hk_pair_describe_box(const HkPair *pair, bool suggested);

/* Why the counts mean little, or what else Apply would change; NULL if there is nothing to add. */
char *hk_pair_note(const HkPair *pair);
