/* Picks the Z80 routines that are fastest for a check and fit the ROM budget. docs/routines.md describes each. */
#pragma once

#include "sdk/routines/z80/boxes/shapes.h"

enum { HK_SIDE_A, HK_SIDE_B, HK_CHECK_SIDES };

/* The routine that builds boxes for a whole frame: C_frame itself, or what the sieve falls back on. */
typedef enum { HK_Z80_CROWD_NONE, HK_Z80_CROWD_EDGES, HK_Z80_CROWD_SCANS } HkZ80Crowd;

typedef struct {
    int probe_side;
    int lead[HK_AXIS_COUNT];   /* how far a row may lie before a probe and still hit it */
    int window[HK_AXIS_COUNT]; /* how many positions of a row may hit */
    /* The positions at which every box of a side has a pixel in the field. */
    HkRange visible[HK_CHECK_SIDES][HK_AXIS_COUNT];
    HkRange inland[HK_AXIS_COUNT]; /* a probe's positions at which the field's edges cannot matter */
    bool unsure;                   /* it needs the crowd's routine for some hits at the edge */

    int ration;       /* it gives up on reaching this many candidates; 0 for never */
    int bunch_radius; /* or at once, if the pairs that it samples are all this close; 0 for no sample */
} HkZ80Sieve;

typedef struct {
    HkZ80Shapes shapes[HK_CHECK_SIDES];
    bool few; /* the frame is frame_few.asm, aimed as `sieve` says */
    bool sieves;
    HkZ80Sieve sieve;
    HkZ80Crowd crowd;
    int inner; /* the side that HK_Z80_CROWD_EDGES places */
    bool scan_unrolled, scan_looped;
    bool placed[HK_CHECK_SIDES];
} HkZ80Strategy;

const HkBodyPlan *hk_z80_side(const HkCheckPlan *plan, int side);

/* The positions at which every box of a side has a pixel in the field. */
HkRange hk_z80_visible_positions(const HkPlanAxis *axis);

/* Whether one loop places both sides, as in the small build. It cannot walk records, and its tables do not suit C_test.
 */
bool hk_z80_shares_placing(const HkCheckPlan *plan, HkBuild build);

HkZ80Strategy hk_z80_choose(const HkCheckPlan *plan, HkBuild build);
