/* How the Z80 routines get from a frame byte to a box. macros.asm describes the table. */
#pragma once

#include "sdk/routines/check_plan.h"

enum { HK_Z80_SHAPES_PER_PAGE = 64 };

typedef enum {
    HK_Z80_TEST_NONE,  /* every frame byte has the box */
    HK_Z80_TEST_SIGN,  /* only the empty value lacks it, and only that has its top bit set */
    HK_Z80_TEST_RANGE, /* those outside the run lack it */
} HkZ80FrameTest;

typedef struct {
    int first, run; /* the frames from the first with the box to the last */
    HkZ80FrameTest test;
    int idle;    /* a frame byte that fails the test, or HK_UNSET if there is none */
    bool gaps;   /* some inside the run lack the box */
    bool tabled; /* otherwise the one box is written into the code */
} HkZ80Shapes;

HkZ80Shapes hk_z80_shapes(const HkBodyPlan *side);

/* For the small build: a table from frame 0, whose last entry also serves every later frame. */
HkZ80Shapes hk_z80_small_shapes(const HkBodyPlan *side);

/* The first byte of a shape's axis. */
int hk_z80_shape_edge(HkBox box, HkAxis axis, bool is_signed);

/* The label of the side's table, which is added as `name` unless the unit has one with the same bytes. */
const char *hk_z80_shape_table(HkUnit *unit, const char *origin, const char *name, const HkBodyPlan *side,
                               const HkZ80Shapes *shapes, const bool is_signed[HK_AXIS_COUNT]);
