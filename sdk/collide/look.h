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

/* The way that goes along an axis with this sign. */
static inline HkWay hk_way_along(int axis, int sign)
{
    return (HkWay)((sign < 0 ? HK_WAY_LEFT : HK_WAY_RIGHT) + axis);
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

typedef struct {
    const HkScenery *scenery;
    uint8_t passes; /* the flag of one-way cells that do not hold it */
    bool slopes;    /* it walks on them: see hills.c */
    int ignored;    /* an actor that is not there for now, or HK_NO_SOLID */
    int solid;      /* the actor that ended the last look, or HK_NO_SOLID */
} HkLooker;

typedef enum {
    HK_SHAPE_SLAB,    /* a rectangle as wide as its cell, or the whole cell */
    HK_SHAPE_RECT,    /* a narrower one */
    HK_SHAPE_CEILING, /* any other with a level top */
    HK_SHAPE_STEEP,   /* any other but a slope; feet do not follow it */
    HK_SHAPE_SLOPE,
    HK_SHAPE_KIND_COUNT,
} HkShapeKind;

HkShapeKind hk_shape_kind(const HkTileShape *shape, int cell);
HkShapeKind hk_cell_kind(const HkTiles *tiles, HkCell cell);
uint8_t hk_flags_that_count(const HkLooker *looker, HkCell cell);

enum { HK_NO_GROUND = 1 << 20 };

/* The first row of a floor in one of the cell's columns, or HK_NO_GROUND. Where a slope has no height, its surface is
 * the cell's bottom, unless it goes on in the cell below. */
int hk_surface(const HkLooker *looker, HkCell cell, int x);

/* The cell's column that is nearest to `middle`. */
int hk_near_column(const HkTiles *tiles, HkCell cell, int middle);

/* `one_ways` is false in a look that goes down through them. */
bool hk_is_hill(const HkLooker *looker, HkArea box, HkCell cell, bool one_ways);

/* Whether the area has a pixel that is solid to a body with that box. */
bool hk_is_blocked(HkLooker *looker, HkArea box, HkArea area);

typedef enum { HK_STOP_SOLID = 1, HK_STOP_ONE_WAY = 2 } HkStop;

/* The free pixels beyond one side of the box, up to `want`. What the box has entered already does not count, and that
 * is what makes a floor one-way. `stops` is HkStop bits. */
int hk_room(HkLooker *looker, HkArea box, HkWay way, int want, unsigned stops);
