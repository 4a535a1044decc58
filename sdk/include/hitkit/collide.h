/* The collision rule, as the reference that the 6502 and Z80 routines are held to.
 *
 * Two boxes hit when they share a pixel. Only pixels inside the field exist: a box is cut off at the edge, and
 * nothing wraps unless an HkArena says so. Freestanding C: no allocation and no libraries. */
#pragma once

#include <hitkit/base.h>

HK_BEGIN_DECLS

/* The last coordinate of each field. */
enum { HK_SCREEN_LAST = 255, HK_WORLD_LAST = 65535 };

/* Offsets from a sprite's origin, and a size. A width or height of 0 is "no box". */
typedef struct {
    int x, y, w, h;
} HkBox;

/* Pixels left..right by top..bottom, both ends included. Empty when an end comes before its start. */
typedef struct {
    int left, top, right, bottom;
} HkRect;

/* The pixels of `box` when its sprite's origin is at (x, y), in a field of 0..last on both axes. */
HkRect hk_place(HkBox box, int x, int y, int last);

bool hk_rect_is_empty(HkRect rect);

/* The pixels that both have. */
HkRect hk_rect_shared(HkRect a, HkRect b);

bool hk_hit(HkRect a, HkRect b);

typedef enum { HK_SIDE_NONE, HK_SIDE_LEFT, HK_SIDE_RIGHT, HK_SIDE_TOP, HK_SIDE_BOTTOM } HkSide;

typedef struct {
    HkSide side; /* the edge of `a` beyond which `b` lies; none if they hit or one is empty */
    int gap;     /* free pixels between them: 0 when they touch */
} HkSeparation;

/* Why two boxes miss. Where both axes part them, the wider gap. */
HkSeparation hk_separation(HkRect a, HkRect b);

typedef struct {
    int a, b; /* slots */
} HkHit;

/* Every hit between two lists of placed boxes. Stores at most `capacity`, and returns how many there were.
 *
 * With `same_group` no slot meets itself; if `a` and `b` are then also the same array, each pair comes once, lower
 * slot first. */
size_t hk_find_hits(const HkRect *a, int a_slots, const HkRect *b, int b_slots, bool same_group, HkHit *hits,
                    size_t capacity);

/* A field whose axes may wrap. Along one that does, nothing is cut off, and pixels a whole period apart are one. */
typedef struct {
    int last;
    int period_x, period_y; /* 0 for an axis that does not wrap */
} HkArena;

/* hk_place, hk_hit and hk_find_hits in such a field. */
HkRect hk_place_in(HkArena field, HkBox box, int x, int y);
bool hk_hit_in(HkArena field, HkRect a, HkRect b);
size_t hk_find_hits_in(HkArena field, const HkRect *a, int a_slots, const HkRect *b, int b_slots, bool same_group,
                       HkHit *hits, size_t capacity);

HK_END_DECLS
