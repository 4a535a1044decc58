/* Where a project's groups, checks, maps and routines are in one game's memory, found from its symbols. */
#pragma once

#include "editor/debugger/game/terrain.h"
#include "sdk/routines/moves/mover.h"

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

typedef enum { HK_MOVE_MAP, HK_MOVE_STEP, HK_MOVE_CLIMB, HK_MOVE_SLIDE } HkMoveKind;

/* The ends of their routines' names. */
extern const char *const hk_move_words[];

/* A box that a routine moves. */
typedef struct {
    const HkMoverPlan *plan;
    int group, box;
    int record;  /* of slot 0, if the group is by_address */
    bool judged; /* all that the rule needs can be read */
} HkProbeMover;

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
    bool reads_map;
    bool starts_afresh;        /* it is hk_init, which is neither timed nor judged */
    const HkProbeMover *mover; /* NULL unless it moves a box */
    HkMoveKind move;
    bool by_address; /* it takes its slot's record in IX */
} HkProbeRoutine;

typedef struct {
    const HkGame *game;
    const HkProject *project;
    HkProbeGroup *groups;
    int group_count;
    HkProbeCheck *checks;
    int check_count;
    GArray *routines;     /* HkProbeRoutine */
    GPtrArray *plans;     /* HkMoverPlan; NULL without a project */
    HkProbeMover *movers; /* by plan */
    int mover_count;
    HkProbeTerrain terrain;
    int speed[2]; /* hk_dx and hk_dy */
    int camera[HK_CAMERA_COUNT];
    bool found;    /* some group was */
    char *problem; /* why some or all groups cannot be read; NULL if all can */
} HkProbe;

/* With no project, it finds nothing. The game must outlive it. */
HkProbe *hk_probe_new(const HkGame *game);
void hk_probe_free(HkProbe *probe);

/* The view of a slot's state; NULL if that marks it empty or is no frame. */
const HkFrameView *hk_probe_view(const HkProbeGroup *group, int frame);

/* NULL unless the group was found. */
const HkProbeGroup *hk_probe_group(const HkProbe *probe, const HkGroup *group);

/* For this folder. */

/* Whether the group was found and has that box. */
bool hk_probe_find_box(const HkProbe *probe, const char *group_name, const char *box_name, int *group, int *box);

/* Adds an exported routine that does what `role` says, with its entries that take addresses and its wrapper for C. */
void hk_probe_add_exported(HkProbe *probe, const HkLookup *lookup, const char *name, const char *suffix,
                           HkProbeRoutine role);

/* Adds the movers and their routines. The groups and the terrain come first. */
void hk_probe_find_movers(HkProbe *probe, const HkLookup *lookup);
