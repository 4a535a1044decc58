#include "sdk/collide/look.h"

/* How far below the feet ground is looked for: further than any one look reaches. */
enum { DEPTH = 256 };

static uint8_t flags_that_count(const HkLooker *looker, HkCell cell)
{
    return cell.flags & looker->passes && !(cell.flags & HK_TILE_SOLID) ? 0 : cell.flags;
}

static int top_of(const HkGround *ground, int x)
{
    x -= ground->cell.left;
    return ground->cell.top + (ground->cell.shape ? ground->cell.shape->top[x] : 0) +
           (ground->lower ? ground->lower->top[x] : 0);
}

static bool holds(const HkLooker *looker, HkCell cell)
{
    return flags_that_count(looker, cell) & looker->scenery->floors;
}

static bool stack(const HkLooker *looker, HkCell upper, HkCell lower, HkGround *ground)
{
    if (!holds(looker, upper) || !holds(looker, lower) || !upper.shape || !lower.shape ||
        !hk_shapes_stack(upper.shape, lower.shape, looker->scenery->tiles->cell))
        return false;
    ground->cell = upper;
    ground->lower = lower.shape;
    return true;
}

/* A column of no height still has a surface, at its cell's bottom. So the search starts a row above `from`. */
static HkGround search(const HkLooker *looker, int x, int from, int feet)
{
    const HkTiles *tiles = looker->scenery->tiles;
    HkGround ground = {0};
    for (int y = from - 1; !ground.found && y <= feet + DEPTH; y += tiles->cell) {
        HkCell cell = hk_cell_at(tiles, x, y);
        ground = (HkGround){x, feet, .cell = cell};
        if (!holds(looker, cell) || (cell.shape && !hk_shape_is_ground(cell.shape, tiles->cell)))
            continue;
        if (!stack(looker, hk_cell_at(tiles, x, y - tiles->cell), cell, &ground))
            stack(looker, cell, hk_cell_at(tiles, x, y + tiles->cell), &ground);
        ground.found = top_of(&ground, x) >= from;
    }
    return ground;
}

void hk_find_ground(HkLooker *looker, int middle, int from, int feet)
{
    if (looker->slopes)
        looker->ground = search(looker, middle, from, feet);
}

int hk_ground_top(const HkLooker *looker, int x)
{
    return looker->slopes && looker->ground.found ? top_of(&looker->ground, x) : HK_NO_GROUND;
}

/* Follows the ground from the feet out to the cell's column, and says whether the cell is that ground or under it.
 * Where the ground starts afresh, as at the end of a pit, its first column is a ledge to stand on: `rest` is raised to
 * the highest such. */
static bool is_ground(const HkLooker *looker, HkCell cell, int *rest)
{
    int size = looker->scenery->tiles->cell, feet = looker->ground.feet;
    int sign = cell.left > looker->ground.cell.left ? 1 : -1;
    HkGround ground = looker->ground;
    while (ground.cell.left != cell.left) {
        int edge = ground.cell.left + (sign > 0 ? size - 1 : 0);
        int level = ground.found ? top_of(&ground, edge) : HK_NO_GROUND;
        ground = search(looker, edge + sign, hk_least(feet + 1, level - 1), feet);
        if (ground.found && top_of(&ground, edge + sign) < level - 1)
            *rest = hk_least(*rest, top_of(&ground, edge + sign));
    }
    return ground.found && cell.top >= ground.cell.top;
}

typedef struct {
    HkArea area;
    HkWay way; /* none: any pixel ends the look */
    int room;
} Look;

/* True if the obstacle is the nearest so far. */
static bool meet(Look *look, HkArea obstacle)
{
    for (int axis = 0; axis < 2; axis++)
        if (hk_most(obstacle.first[axis], look->area.first[axis]) >
            hk_least(obstacle.last[axis], look->area.last[axis]))
            return false;
    int axis = look->way & 1;
    int gap = look->way == HK_WAY_NONE ? 0
              : hk_sign(look->way) > 0 ? obstacle.first[axis] - look->area.first[axis]
                                       : look->area.last[axis] - obstacle.last[axis];
    if (gap < 0 || gap >= look->room)
        return false;
    look->room = gap;
    return true;
}

static void look_at_actors(HkLooker *looker, Look *look, unsigned stops)
{
    const HkScenery *scenery = looker->scenery;
    for (size_t i = 0; i < scenery->solid_count; i++) {
        HkRect rect = scenery->solids[i];
        bool stopping = i < scenery->solid_count - scenery->platform_count
                            ? stops & HK_STOP_SOLID
                            : stops & HK_STOP_ONE_WAY && scenery->floors & HK_TILE_ONE_WAY;
        if (stopping && (int)i != looker->ignored &&
            meet(look, (HkArea){{rect.left, rect.top}, {rect.right, rect.bottom}}))
            looker->solid = (int)i;
    }
}

static bool meet_cell(Look *look, HkCell cell, int size)
{
    if (!cell.shape)
        return meet(look, (HkArea){{cell.left, cell.top}, {cell.left + size - 1, cell.top + size - 1}});
    bool nearest = false;
    for (int x = 0; x < size; x++)
        nearest |= meet(look, (HkArea){{cell.left + x, cell.top + cell.shape->top[x]},
                                       {cell.left + x, cell.top + cell.shape->bottom[x] - 1}});
    return nearest;
}

static void rest_on(HkLooker *looker, Look *look, int top)
{
    if (look->way == HK_WAY_DOWN && meet(look, (HkArea){{look->area.first[0], top}, {look->area.last[0], top}}))
        looker->solid = HK_NO_SOLID;
}

static void look_at_map(HkLooker *looker, Look *look, unsigned stops)
{
    const HkTiles *tiles = looker->scenery->tiles;
    int solid = stops & HK_STOP_SOLID ? HK_TILE_SOLID : 0;
    int flags = solid | (stops & HK_STOP_ONE_WAY ? looker->scenery->floors & ~HK_TILE_SOLID : 0);
    int rest = hk_ground_top(looker, looker->ground.middle);
    HK_EACH_CELL (tiles, look->area, x, y) {
        HkCell cell = hk_cell_at(tiles, x, y);
        if (!(flags_that_count(looker, cell) & flags) || (looker->slopes && is_ground(looker, cell, &rest)))
            continue;
        /* A one-way slope holds only the feet. */
        if (looker->slopes && !(cell.flags & HK_TILE_SOLID) && cell.shape && hk_shape_is_slope(cell.shape, tiles->cell))
            continue;
        if (meet_cell(look, cell, tiles->cell))
            looker->solid = HK_NO_SOLID;
    }
    rest_on(looker, look, rest);
}

static int look(HkLooker *looker, Look look, unsigned stops)
{
    looker->solid = HK_NO_SOLID;
    /* Feet that are on the map's ground stand on no actor. */
    if (look.way == HK_WAY_DOWN && hk_ground_top(looker, looker->ground.middle) == look.area.first[1])
        return 0;
    look_at_actors(looker, &look, stops);
    if (looker->scenery->tiles)
        look_at_map(looker, &look, stops);
    return look.room;
}

bool hk_is_blocked(HkLooker *looker, HkArea area)
{
    return look(looker, (Look){area, HK_WAY_NONE, 1}, HK_STOP_SOLID) == 0;
}

int hk_room(HkLooker *looker, HkArea area, HkWay way, int want, unsigned stops)
{
    return want > 0 ? look(looker, (Look){hk_strip(area, way, want), way, want}, stops) : 0;
}
