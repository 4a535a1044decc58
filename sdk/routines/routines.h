/* The code that each target exports. */
#pragma once

#include "sdk/routines/lowering.h"

/* The groups' arrays, and every routine that the project asks for but drawing. The maps' tables must be in the unit. */
bool hk_lower_routines(HkLowering *lowering, GError **error);
