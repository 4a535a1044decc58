/* Going across, over slopes. The feet's path is found first. The box then rises to the path's highest point, goes
 * across, and comes down to where the path ends. */
#include "sdk/collide/moving.h"

enum { NO_ROOF = -HK_NO_GROUND };

/* A level is the row under the feet. */
typedef struct {
    int pixels, level, highest;
    bool grounded;
} Path;

/* The first surface in a column that feet at this level can be on, or step up to. */
static int ground_near(const HkLooker *looker, int x, int level)
{
    const HkTiles *tiles = looker->scenery->tiles;
    HkArea rows = {{x, level - 2}, {x, level + 1}};
    HK_EACH_CELL (tiles, rows, left, top) {
        int surface = hk_surface(looker, hk_cell_at(tiles, left, top), x);
        if (surface != HK_NO_GROUND && surface >= level - 1)
            return surface;
    }
    return HK_NO_GROUND;
}

/* The feet go up a step of one pixel, as far as the level `roof`, unless they are inside that floor already. They go
 * down one if they were on the ground. A path that has gone down ends with its column of cells: the box goes across
 * above it, and so could pass over a wall that the path runs into. */
static Path follow(const HkMoving *moving, int x, int level, HkWay way, int pixels, int roof)
{
    const HkTiles *tiles = moving->looker.scenery->tiles;
    Path path = {0, level, level, false};
    int last = ground_near(&moving->looker, x, level);
    for (; path.pixels < pixels; path.pixels++, x += hk_sign(way)) {
        int next = x + hk_sign(way), surface = ground_near(&moving->looker, next, path.level);
        bool up = surface == path.level - 1 && surface != last;
        if ((up && surface < roof) ||
            (path.level > path.highest && hk_cell_at(tiles, x, 0).left != hk_cell_at(tiles, next, 0).left))
            break;
        if (up || (surface == path.level + 1 && last == path.level && !moving->rising))
            path.level = surface;
        path.highest = hk_least(path.highest, path.level);
        last = surface;
    }
    path.grounded = last == path.level;
    return path;
}

/* Feet that the game has put inside a solid slope come up to its surface. */
static void lift(HkMoving *moving)
{
    const HkTiles *tiles = moving->looker.scenery->tiles;
    int x = hk_middle(moving->box, 0), feet = moving->box.last[1];
    HkCell cell = hk_cell_at(tiles, x, feet);
    int surface = hk_surface(&moving->looker, cell, x);
    if (cell.flags & HK_TILE_SOLID && hk_cell_kind(tiles, cell) == HK_SHAPE_SLOPE && surface <= feet)
        hk_go(moving, HK_WAY_UP, feet + 1 - surface, false);
}

/* Returns how far it went. `length` is cut to that of the path. */
static int stride(HkMoving *moving, HkWay way, int *length)
{
    int x = hk_middle(moving->box, 0), level = moving->box.last[1] + 1;
    Path path = follow(moving, x, level, way, *length, NO_ROOF);
    *length = path.pixels;
    if (hk_go(moving, HK_WAY_UP, level - path.highest, false) != HK_WENT)
        path = follow(moving, x, level, way, *length, moving->box.last[1] + 1);
    int went = hk_room_ahead(moving, way, path.pixels);
    hk_advance(moving, 0, hk_sign(way) * went);
    if (went < path.pixels)
        path = follow(moving, x, level, way, went, NO_ROOF);
    int down = path.level - moving->box.last[1] - 1;
    if (went == 0)
        hk_advance(moving, 1, down); /* back to where it was, even through a one-way floor */
    moving->grounded = (went == 0 || hk_go(moving, HK_WAY_DOWN, down, false) == HK_WENT) && path.grounded;
    return went;
}

/* A stride keeps the feet within the columns that the box had, where nothing overhangs their path. Under a low roof the
 * box cannot rise or sink all at once, so it takes further strides. */
HkOutcome hk_walk(HkMoving *moving, HkWay way, int pixels)
{
    int allowed = hk_allowed(moving, way, pixels),
        longest = hk_most((moving->box.last[0] - moving->box.first[0]) / 2, 1);
    lift(moving);
    for (int left = allowed;;) {
        int length = hk_least(left, longest), went = stride(moving, way, &length);
        left -= went;
        if (left == 0)
            return allowed < pixels ? HK_AT_LIMIT : HK_WENT;
        if (went < length && (hk_room_ahead(moving, way, 1) == 0 || went == 0))
            return HK_STOPPED;
    }
}

/* The feet follow the ground from the last frame's middle, which is the anchor, as if they had walked. The anchor stays
 * where it is, so that settling takes back a shift into a wall. */
void hk_shift_feet(HkMoving *moving)
{
    HkGait *gait = &moving->gait;
    int from = moving->position[0] + gait->anchor_x, by = hk_middle(moving->box, 0) - from, pixels = hk_most(by, -by);
    if (!gait->slopes || !gait->sways || !gait->anchored || pixels > HK_LONGEST_CARRY)
        return;
    int level = hk_least(moving->position[1] + gait->sole, moving->box.last[1]) + 1;
    Path path = {.level = level};
    for (; pixels > 0; pixels -= path.pixels, from += by > 0 ? path.pixels : -path.pixels)
        path = follow(moving, from, path.level, by > 0 ? HK_WAY_RIGHT : HK_WAY_LEFT, pixels, NO_ROOF);
    int down = hk_least(path.level - level, hk_most(moving->position[1] + gait->anchor_y - moving->box.first[1], 0));
    down = down < 0 ? -hk_allowed(moving, HK_WAY_UP, -down) : hk_allowed(moving, HK_WAY_DOWN, down);
    hk_advance(moving, 1, down);
    gait->anchor_y -= down;
}
