/* Calling the map, swept, slide, point and pixel routines in a rig, the same way on both CPUs. */
#pragma once

#include "editor/proof/rig.h"

enum { HK_ALL_SLOTS = 255 };

/* A routine takes those that it needs. */
typedef struct {
    int a, b; /* slots; `a` is also the map for hk_map_select */
    HkStep step;
    bool has_point;
    int x, y;
    bool has_flags; /* for map_find */
    int flags;
    int record; /* for the Z80's IX, unless it is 0 */
} HkArguments;

typedef struct {
    long cycles; /* as from hk_rig_call */
    int value;   /* the accumulator */
    bool carry;
} HkAnswer;

/* Puts the arguments where the routines' headers say. */
void hk_rig_pass(HkRig *rig, HkArguments arguments);

/* hk_rig_pass, then hk_rig_call of the routine `<label>_<name>`. */
HkAnswer hk_rig_ask(HkRig *rig, const char *label, const char *name, HkArguments arguments);

/* What loading a slot and two speeds from constants costs, which hk_rig_ask leaves out. */
long hk_rig_move_setup_cycles(const HkRig *rig);

/* hk_dx and hk_dy. */
HkStep hk_rig_get_step(HkRig *rig);
