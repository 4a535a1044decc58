/* The code that each target exports. */
#pragma once

#include "sdk/unit/unit.h"

#include <gio/gio.h>

typedef struct {
    HkFormat format;    /* the dialect that its sources are written in, and that the built-in assembler reads */
    const char *suffix; /* of those sources */
    /* A check between two screen groups. */
    bool (*lower_check)(HkUnit *unit, const HkCheck *check, GError **error);
    /* Templates in hk_slots_get_resource(). */
    const char *entry_points;
    const char *draw, *draw_group;
    /* Adds what `draw` keeps in RAM. */
    void (*declare_draw_state)(HkUnit *unit, const char *origin);
} HkRoutines;

const HkRoutines *hk_routines(HkTargetId target);

GResource *hk_slots_get_resource(void);
