/* A project's groups of slots, and the checks between them. hitkit/project.h says who owns them. */
#pragma once

#include <glib.h>
#include <hitkit/collide.h>

HK_BEGIN_DECLS

enum { HK_DEFAULT_EMPTY = 255, HK_NEVER_EMPTY = -1 };

/* The bytes of a slot. */
typedef enum {
    HK_BIND_X,
    HK_BIND_Y,
    HK_BIND_FRAME,
    HK_BIND_X_HI,
    HK_BIND_Y_HI,
    HK_BIND_X_SUB,
    HK_BIND_Y_SUB,
    HK_BIND_VX,
    HK_BIND_VY,
    HK_BIND_VX_SUB,
    HK_BIND_VY_SUB,
    HK_BIND_LIVE,   /* only if bound: `empty` is then a value of this byte, not of the frame */
    HK_BIND_FACING, /* only if bound: not 0 when the slot faces left */
    HK_BIND_COUNT,
} HkBinding;

/* A slot's state is its frame byte without the bits that are masked off, plus HK_STATE_LEFT if its facing byte says
 * so. It is HK_STATE_DEAD if its live byte says so. */
enum { HK_STATE_LEFT = 256, HK_STATE_DEAD = 512, HK_STATE_COUNT };

/* Values of the game's own frame byte, shared evenly among some frames of a sprite. Both ranges include their ends. */
typedef struct {
    int first, last;
    char *sprite;
    int first_frame, last_frame;
} HkFrameValues;

typedef enum {
    HK_MAP_USE_FLAGS = 1 << 0,
    HK_MAP_USE_MOVE = 1 << 1, /* map_move or step */
    HK_MAP_USE_FITS = 1 << 2,
    HK_MAP_USE_CONTACTS = 1 << 3,
    HK_MAP_USE_FIND = 1 << 4,
    HK_MAP_USE_CLIMB = 1 << 5, /* ladder and climb, for a step box */
    HK_MAP_USE_DEFAULT = HK_MAP_USE_FLAGS | HK_MAP_USE_MOVE | HK_MAP_USE_FITS | HK_MAP_USE_CONTACTS | HK_MAP_USE_CLIMB,
} HkMapUse;
extern const char *const hk_map_use_words[];

typedef struct {
    char *name;
    int slots;
    GPtrArray *sprites; /* names */
    int empty;          /* the frame byte of an empty slot, or HK_NEVER_EMPTY */
    bool world;         /* positions have 16 bits */
    int speed;          /* the most pixels that a slot moves in a frame; 0 if not given */
    /* The game's own arrays, by their labels. Export makes an array for each that is NULL. */
    char *bind[HK_BIND_COUNT];
    bool bound_in_zero_page;
    /* The routines that the game uses on this group. */
    bool draw;
    bool flicker;           /* its sprites take turns, in hk_draw_turns */
    GPtrArray *point_boxes; /* names of boxes to test a point against */
    GPtrArray *map_boxes;   /* names of boxes to test and move against maps */
    GPtrArray *step_boxes;  /* names of boxes that move by the slot's own speed */
    unsigned map_use;       /* HkMapUse bits: the routines of those two kinds of box */
    GPtrArray *solids;      /* "group.box": other actors that stop a step from every side */
    GPtrArray *platforms;   /* and those that only carry it */
    int ease;               /* how many pixels of a corner a step is eased round */
    /* How the game stores its slots. */
    int fraction;                           /* bits of a position that are less than a pixel: 0, 4 or 8 */
    int frame_mask, live_mask, facing_mask; /* the bits of those bytes that count */
    GPtrArray *values;                      /* HkFrameValues; with none, frames are numbered in order */
    bool by_address;                        /* Z80 routines also take a slot's record in IX */
} HkGroup;

typedef enum {
    HK_USE_FRAME = 1 << 0,
    HK_USE_SCAN = 1 << 1,
    HK_USE_PAIR = 1 << 2,
    HK_USE_SWEPT = 1 << 3,
    HK_USE_SLIDE = 1 << 4,
    HK_USE_PIXEL = 1 << 5,
    HK_USE_TEST = 1 << 6,
    HK_USE_DEFAULT = HK_USE_FRAME | HK_USE_SCAN | HK_USE_PAIR,
    HK_USE_BOXES = HK_USE_DEFAULT | HK_USE_TEST, /* those that only ask whether boxes share a pixel */
} HkUse;
extern const char *const hk_use_words[];

typedef enum { HK_WRAP_X = 1 << 0, HK_WRAP_Y = 1 << 1 } HkWrap;
extern const char *const hk_wrap_words[];

typedef struct {
    char *group;
    char *box;
} HkCheckSide;

/* How a game's own routine for a check can be watched: its entry, a byte that counts its hits (or is just non-zero
 * after one), the two lists of slots, and a byte that is non-zero when those were full. */
typedef enum {
    HK_REPORT_ROUTINE,
    HK_REPORT_HITS,
    HK_REPORT_A,
    HK_REPORT_B,
    HK_REPORT_FULL,
    HK_REPORT_COUNT,
} HkReport;

typedef struct {
    char *name; /* may be NULL: see hk_check_label */
    HkCheckSide a, b;
    int max_hits;                  /* 0 if not given: see hk_check_capacity */
    unsigned use;                  /* HkUse bits: the routines to export */
    char *report[HK_REPORT_COUNT]; /* the game's labels, for the debugger; each may be NULL */
    unsigned wrap;                 /* HkWrap bits: the axes whose last position is next to their first */
} HkCheck;

HkGroup *hk_project_add_group(HkProject *project, const char *name, int slots);
HkCheck *hk_project_add_check(HkProject *project, const char *a_group, const char *a_box, const char *b_group,
                              const char *b_box);

/* NULL if there is none. */
HkGroup *hk_project_find_group(const HkProject *project, const char *name);

HkFrameValues *hk_group_add_values(HkGroup *group, int first, int last, const char *sprite);

/* An array of HkFrameView, indexed by a slot's state, which for most groups is its frame number. Stale once the project
 * changes. A state that is no frame has a view that is all NULL; a sprite whose numbers would include the group's empty
 * value starts after it. */
GArray *hk_group_frames(const HkProject *project, const HkGroup *group);

/* The start of the check's exported names: its own name, or "shots_vs_enemies". A further check between the same
 * groups has the boxes too: "shots_hit_vs_enemies_shield". */
char *hk_check_label(const HkProject *project, const HkCheck *check);

/* How many pairs of slots the check tests. */
int hk_check_pairs(const HkProject *project, const HkCheck *check);

/* How many hits its list holds: `max_hits`, or else every pair up to HK_MAX_HITS. */
int hk_check_capacity(const HkProject *project, const HkCheck *check);

/* The field in which its boxes meet. */
HkArena hk_check_arena(const HkProject *project, const HkCheck *check);

HK_END_DECLS
