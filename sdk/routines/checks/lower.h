#pragma once

#include "sdk/routines/lowering.h"

/* hk_frame, and each check's list and its frame, test, place, pair and scan. */
bool hk_lower_checks(HkLowering *lowering, GError **error);
