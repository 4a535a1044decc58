/* The code that each target exports. */
#pragma once

#include "sdk/routines/lowering.h"

#include <gio/gio.h>

typedef struct {
    /* A check between two screen groups. */
    bool (*lower_check)(HkUnit *unit, const HkCheck *check, GError **error);
} HkRoutines;

const HkRoutines *hk_routines(HkTargetId target);

/* The groups' arrays, and every routine that the project asks for but drawing. The maps' tables must be in the unit. */
bool hk_lower_routines(HkLowering *lowering, GError **error);
