/* What a body meets among a map and solid actors: the one question that every move is made of. */
#pragma once

#include <hitkit/step.h>

typedef enum { HK_WAY_RIGHT, HK_WAY_DOWN, HK_WAY_LEFT, HK_WAY_UP, HK_WAY_COUNT, HK_WAY_NONE = HK_WAY_COUNT } HkWay;

/* Pixels first..last on x, then on y. An axis is a way's low bit. */
typedef struct {
    int first[2], last[2];
} HkArea;

/* A cell of the map, or of the outside. */
typedef struct {
    bool inside;
    uint8_t tile, flags;
    const HkTileShape *shape; /* NULL for the whole cell */
    int left, top;
} HkCell;

HkCell hk_cell_at(const HkTiles *tiles, int x, int y);

/* Whether the cell's flags hold anywhere in the area. */
bool hk_cell_touches(const HkTiles *tiles, HkCell cell, HkArea area);

/* The first pixel of each cell that the area covers. */
#define HK_EACH_CELL(tiles, area, x, y)                                                                                \
    for (int(y) = hk_cell_at(tiles, 0, (area).first[1]).top; (y) <= (area).last[1]; (y) += (tiles)->cell)              \
        for (int(x) = hk_cell_at(tiles, (area).first[0], 0).left; (x) <= (area).last[0]; (x) += (tiles)->cell)

uint8_t hk_flags_in(const HkTiles *tiles, HkArea area);

HkArea hk_body_area(HkBody body);

static inline int hk_middle(HkArea area, int axis)
{
    return area.first[axis] + (area.last[axis] - area.first[axis] + 1) / 2;
}

static inline int hk_sign(HkWay way)
{
    return way < HK_WAY_LEFT ? 1 : -1;
}

static inline int hk_least(int a, int b)
{
    return a < b ? a : b;
}

static inline int hk_most(int a, int b)
{
    return a > b ? a : b;
}

/* The `length` lines of pixels beyond one side of an area. */
HkArea hk_strip(HkArea area, HkWay way, int length);

enum { HK_NO_GROUND = 1 << 20 };

/* On a slope a box's lower corner is inside the hill. So a body that walks on slopes ignores the ground that lies
 * under its feet, and whatever ground goes on from there without a step, out to both sides. */
typedef struct {
    int middle, feet; /* the column, and the box's bottom row */
    bool found;
    HkCell cell;              /* the first ground in that column */
    const HkTileShape *lower; /* the rest of it, if it crosses into the cell below */
} HkGround;

typedef struct {
    const HkScenery *scenery;
    uint8_t passes; /* the flag of one-way cells that do not hold it */
    bool slopes;    /* `ground` is in use */
    int ignored;    /* an actor that is not there for now, or HK_NO_SOLID */
    HkGround ground;
    int solid; /* the actor that ended the last look, or HK_NO_SOLID */
} HkLooker;

/* Finds the first ground in a column whose surface is at `from` or below. */
void hk_find_ground(HkLooker *looker, int middle, int from, int feet);

/* The ground's first row in a column of its cell, or HK_NO_GROUND. */
int hk_ground_top(const HkLooker *looker, int x);

/* Whether the area has a solid pixel. */
bool hk_is_blocked(HkLooker *looker, HkArea area);

typedef enum { HK_STOP_SOLID = 1, HK_STOP_ONE_WAY = 2 } HkStop;

/* The free pixels beyond one side of the area, up to `want`. What the area has entered already does not count, and that
 * is what makes a floor one-way. `stops` is HkStop bits. */
int hk_room(HkLooker *looker, HkArea area, HkWay way, int want, unsigned stops);
