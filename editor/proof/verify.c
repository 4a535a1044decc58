#include "editor/proof/verify.h"

static HkVerifier *const verifiers[] = {
    hk_verify_boxes, hk_verify_maps, hk_verify_moves, hk_verify_pairs, hk_verify_drawing,
};

bool hk_verify(HkVerification *verification, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(verifiers); i++) {
        if (!verifiers[i](verification, error))
            return false;
    }
    return true;
}
