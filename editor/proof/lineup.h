/* The slots of one check's groups: ways to arrange them, and the hits that the rule gives for them. */
#pragma once

#include "editor/proof/rig.h"

enum { HK_LINEUP_SIDES = 2, HK_MAX_PAIRS = HK_MAX_SLOTS * HK_MAX_SLOTS };

typedef struct {
    const HkGroup *group;
    const char *box;
    HkBox boxes[HK_STATE_COUNT]; /* by state */
    int frames[HK_STATE_COUNT];  /* the states that are frames, those with the box first */
    int frame_count, boxed_count;
    HkSlot slots[HK_MAX_SLOTS]; /* within one group, only the first side's count */
} HkLineupSide;

typedef struct {
    int check; /* its index in the project */
    HkLineupSide side[HK_LINEUP_SIDES];
    bool same_group, same_box;
    int capacity;
    HkArena field;
} HkLineup;

typedef enum {
    HK_LINEUP_SCATTERED, /* every slot has a box, somewhere in the picture */
    HK_LINEUP_CROWD,     /* the same within 64x64 pixels */
    HK_LINEUP_HEAP,      /* the boxes all lie on one pixel, as far as they can */
    HK_LINEUP_PART_HEAP, /* some do, and the rest are scattered */
    HK_LINEUP_SEAMS,     /* all are packed about 0 and 255; some slots are empty or have no box */
    HK_LINEUP_GRAZING,   /* a few pairs just hit or just miss, often across 0 or 255; the rest are anywhere or empty */
    HK_LINEUP_KIND_COUNT,
} HkLineupKind;

/* Every slot starts at (0, 0) with the group's first frame. */
void hk_lineup_init(HkLineup *lineup, const HkProject *project, int check);

/* A lineup for each of the project's checks, to be freed with g_free. */
HkLineup *hk_lineups_new(const HkProject *project);

HkSlot *hk_lineup_slot(HkLineup *lineup, int side, int slot);

/* In a world, the scene lies at its ends or anywhere, and some slots are whole pages away from their places. */
void hk_lineup_arrange(HkLineup *lineup, HkLineupKind kind, const HkTarget *target, uint32_t *random);

/* Copies the slots to the machine, and from it. Two fields may share a byte, so loading may change them. */
void hk_lineup_load(HkLineup *lineup, HkRig *rig);
void hk_lineup_read(HkLineup *lineup, const HkRig *rig);

/* The pixels of a slot's box. */
HkRect hk_lineup_rect(const HkLineup *lineup, int side, int slot);

/* Whether two slots hit, by the reference. */
bool hk_lineup_pair_hits(const HkLineup *lineup, HkHit pair);

/* The hits of a whole frame, by the reference. `hits` has room for HK_MAX_PAIRS. */
int hk_lineup_hits(const HkLineup *lineup, HkHit *hits);

/* "shots[3] (frame 2 at 10,20: columns 11..15, rows 20..22)", for messages. */
char *hk_lineup_describe(const HkLineup *lineup, int side, int slot);
