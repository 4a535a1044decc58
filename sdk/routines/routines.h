/* The code that each target exports. */
#pragma once

#include "sdk/routines/lowering.h"

#include <gio/gio.h>

typedef struct {
    /* A check between two screen groups. */
    bool (*lower_check)(HkUnit *unit, const HkCheck *check, GError **error);
    /* Templates in hk_slots_get_resource(). */
    const char *draw, *draw_group;
    /* Adds what `draw` keeps in RAM. */
    void (*declare_draw_state)(HkUnit *unit, const char *origin);
} HkRoutines;

const HkRoutines *hk_routines(HkTargetId target);

GResource *hk_slots_get_resource(void);

/* The groups' arrays, and every routine that the project asks for but drawing. The maps' tables must be in the unit. */
bool hk_lower_routines(HkLowering *lowering, GError **error);
