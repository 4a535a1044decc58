/* Moving a body among a map and solid actors. The reference for `G_B_step`, `G_B_map_move`, `C_slide` and the routines
 * that ask about the same things. docs/movement.md gives the rules as a game sees them.
 *
 * No box is cut off here. Freestanding C, as hitkit/collide.h. */
#pragma once

#include <hitkit/tiles.h>

HK_BEGIN_DECLS

enum {
    HK_LONGEST_PUSH = 32,  /* the furthest that a box is pushed out of solid */
    HK_LONGEST_CARRY = 15, /* an actor that moves further on an axis in one step has jumped, and takes nobody along */
    HK_NO_SOLID = 255,
};

typedef struct {
    const HkTiles *tiles; /* may be NULL */
    uint8_t floors;       /* the flags that stop a falling box; without HK_TILE_ONE_WAY, platforms do not either */
    uint8_t ladder;       /* the flag of ladders, or 0 */
    /* Other actors' boxes; an empty one is not there. The last `platform_count` are one-way. */
    const HkRect *solids;
    size_t solid_count, platform_count;
    const HkStep *moved; /* how far each has gone since this body's last step; may be NULL */
} HkScenery;

/* What the rules need to know of all the frames that a body can have. Places are offsets from its origin. */
typedef struct {
    /* It is first pushed out of solid. A box that never varies, among things that never move, need not be. */
    bool settles;
    bool slopes; /* it walks on slopes, with its feet at its middle column */
    /* On slopes, it settles before it drops or climbs through one-way floors. With no such floor, it need not. */
    bool drops;
    bool sways; /* its frames' middle columns differ, so on slopes it `remembers` */
    int ease;
    /* A pixel that was in the box a move ago, so that it is on the right side of any wall. One that all frames have
     * stays; if there is none the gait `remembers`, and each move sets the anchor for the next. */
    bool anchored, remembers;
    int anchor_x, anchor_y;
    int sole; /* the highest that any frame's bottom row is */
} HkGait;

/* For a body with these boxes, of which some may be missing. It settles if they differ. */
HkGait hk_gait(const HkBox *boxes, size_t count);

typedef struct {
    HkBody body;
    HkGait gait;
    int x_sub, y_sub; /* 256ths of a pixel, for a step */
    int solid;        /* after a step: the index of the actor that it last met, or HK_NO_SOLID */
    bool pushed;      /* after a move: it started in solid, and the rules tried to push it out */
} HkMover;

/* Each of these returns HkTouch bits, and leaves a body without a box alone. */

/* By whole pixels. A side is reported when it cut the move short. */
unsigned hk_move(const HkScenery *scenery, HkMover *mover, HkStep pixels);

/* By 256ths of a pixel. A side is also reported when the box ends against something that its speed points at. */
unsigned hk_step(const HkScenery *scenery, HkMover *mover, HkStep speed);

/* A step that passes through the one-way tops of ladders, and that going up ends where the ladder does. */
unsigned hk_climb(const HkScenery *scenery, HkMover *mover, HkStep speed);

/* The sides that are against something. */
unsigned hk_contacts(const HkScenery *scenery, const HkMover *mover);

/* HK_TOUCH_TOP if the box's middle column is on a ladder, and HK_TOUCH_BOTTOM if one is just below it. */
unsigned hk_ladder(const HkScenery *scenery, HkBody body);

/* Whether there is room for the box, where it is or where a move would push it. */
bool hk_fits(const HkScenery *scenery, const HkMover *mover);

typedef struct {
    int tile, column, row;
} HkFoundCell;

/* Finds a cell of the map that has one of `flags`: under the box, or if `side` is an HkTouch bit, just beyond that
 * side. Of several, it is the nearest to the box's middle, and then the first by rows. */
bool hk_find_cell(const HkTiles *tiles, HkBody body, unsigned side, uint8_t flags, HkFoundCell *found);

/* Whether feet can follow a shape: it lies on the cell's bottom, and no column is more than a pixel above the next. */
bool hk_shape_is_ground(const HkTileShape *shape, int cell);

/* Whether it is such ground, and not level. */
bool hk_shape_is_slope(const HkTileShape *shape, int cell);

/* Whether two slopes, one above the other, are a single one that crosses from cell to cell. */
bool hk_shapes_stack(const HkTileShape *upper, const HkTileShape *lower, int cell);

HK_END_DECLS
