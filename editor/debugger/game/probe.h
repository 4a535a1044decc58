/* Where a project's groups, checks and routines are in one game's memory, found from its symbols. */
#pragma once

#include "editor/debugger/game/game.h"

/* Addresses here are HK_UNSET where the game has no such symbol. */

typedef struct {
    int x, y;
} HkOffset;

/* A frame's topmost, bottommost, leftmost and rightmost opaque pixels, from its origin. */
typedef struct {
    bool drawn;
    HkOffset pixels[4];
} HkExtremes;

typedef struct {
    const HkGroup *group;
    bool found;                                        /* it has all the arrays that its boxes depend on */
    int arrays[HK_BIND_COUNT], strides[HK_BIND_COUNT]; /* no frame array where the slots can only have frame 0 */
    GArray *frames;                                    /* HkFrameView, by a slot's state */
    GPtrArray *box_names;                              /* of all its sprites */
    HkBox *boxes;                                      /* by frame, then by name */
    HkArena *arenas;      /* by name: a box wraps on each axis that any of its checks does */
    HkExtremes *extremes; /* by frame */
} HkProbeGroup;

typedef struct {
    const HkCheck *check;
    char *label;
    bool found;    /* both its groups were */
    int groups[2]; /* indices, for a and b */
    int boxes[2];  /* indices into each group's box names */
    HkArena arena;
    int capacity;
    int report[HK_REPORT_COUNT];
} HkProbeCheck;

enum { HK_LONGEST_SIGNATURE = 64 };

/* Bytes that are at `address` only while a routine's bank is in view. There are none if it always is. */
typedef struct {
    int address, length;
    uint8_t bytes[HK_LONGEST_SIGNATURE];
} HkBankSignature;

typedef struct {
    HkSymbol entry;
    const char *own; /* its label if it is the game's own, and not an exported one */
    HkBankSignature bank;
    uint64_t reads;   /* a bit for each check whose slots it reads */
    uint64_t answers; /* and for each whose hits it leaves in memory */
} HkProbeRoutine;

typedef struct {
    const HkProject *project;
    HkProbeGroup *groups;
    int group_count;
    HkProbeCheck *checks;
    int check_count;
    GArray *routines; /* HkProbeRoutine */
    int camera[HK_CAMERA_COUNT];
    bool found;    /* some group was */
    char *problem; /* why some or all groups cannot be read; NULL if all can */
} HkProbe;

/* With no project, it finds nothing. The game must outlive it. */
HkProbe *hk_probe_new(const HkGame *game);
void hk_probe_free(HkProbe *probe);

/* The view of a slot's state; NULL if that marks it empty or is no frame. */
const HkFrameView *hk_probe_view(const HkProbeGroup *group, int frame);
