#include "editor/play/proof/verify.h"

static HkVerifier *const verifiers[] = {
    hk_verify_boxes,
};

bool hk_verify(HkVerification *verification, GError **error)
{
    for (size_t i = 0; i < G_N_ELEMENTS(verifiers); i++) {
        if (!verifiers[i](verification, error))
            return false;
    }
    return true;
}
