#include "sdk/routines/routines.h"

#include "sdk/routines/checks/lower.h"
#include "sdk/routines/extras/extras.h"
#include "sdk/routines/pairs/pairs.h"

bool hk_lower_routines(HkLowering *lowering, GError **error)
{
    hk_lower_slots(lowering);
    return hk_lower_checks(lowering, error) && hk_lower_pairs(lowering, error) &&
           hk_lower_extras(lowering->unit, error);
}
