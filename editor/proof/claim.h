/* What a routine's header promises. The header is the comment just above its label:
 *
 *     ;   keeps   X, Y
 *     ;   cost    25 bytes, at most 58 cycles with the call
 *
 * The bytes run from the label to the next such header, or to the end of the code item. The worst cost counts the
 * call and the return, but not loading the arguments. */
#pragma once

#include "sdk/unit/unit.h"

typedef struct {
    int bytes;
    long worst;
    char keeps[64]; /* "X, Y"; empty for "nothing" */
} HkClaim;

/* False if the unit has no such routine, or its header states no cost. */
bool hk_claim_read(const HkUnit *unit, const char *label, HkClaim *claim);

/* The unit's source with its headers' figures worked out, and the same reading of that: quicker for many claims. */
char *hk_claim_source(const HkUnit *unit, GError **error);
bool hk_claim_parse(const char *source, const char *label, HkClaim *claim);
