/* On a slope, a box's lower corner is inside the hill. So a body that walks on slopes meets the map in its own way:
 *   - A slope under its middle is only the column that its feet are in.
 *   - A cell to one side is passed over if it is hill: ground that goes on from the cell before it, towards the feet.
 *   - A slope to one side that is not hill is only its near column, which is a wall to meet and a ledge to stand on.
 * Each of these is decided from the cell and its neighbours, with nothing kept between looks. */
#include "sdk/collide/look.h"

HkShapeKind hk_shape_kind(const HkTileShape *shape, int cell)
{
    if (hk_shape_is_slope(shape, cell))
        return HK_SHAPE_SLOPE;
    int first = 0, last = cell - 1;
    while (first < last && shape->top[first] == cell)
        first++;
    while (last > first && shape->top[last] == cell)
        last--;
    bool level = shape->top[first] < cell, even = level;
    for (int x = first; x <= last; x++) {
        level &= shape->top[x] == shape->top[first] || shape->top[x] == cell;
        even &= shape->top[x] == shape->top[first] && shape->bottom[x] == shape->bottom[first];
    }
    return even    ? (last - first + 1 == cell ? HK_SHAPE_SLAB : HK_SHAPE_RECT)
           : level ? HK_SHAPE_CEILING
                   : HK_SHAPE_STEEP;
}

HkShapeKind hk_cell_kind(const HkTiles *tiles, HkCell cell)
{
    return cell.shape ? hk_shape_kind(cell.shape, tiles->cell) : HK_SHAPE_SLAB;
}

uint8_t hk_flags_that_count(const HkLooker *looker, HkCell cell)
{
    return cell.flags & looker->passes && !(cell.flags & HK_TILE_SOLID) ? 0 : cell.flags;
}

static bool holds(const HkLooker *looker, HkCell cell)
{
    return hk_flags_that_count(looker, cell) & looker->scenery->floors;
}

static bool goes_on_below(const HkLooker *looker, HkCell slope)
{
    const HkTiles *tiles = looker->scenery->tiles;
    HkCell lower = hk_cell_at(tiles, slope.left, slope.top + tiles->cell);
    if ((slope.flags ^ lower.flags) & HK_TILE_SOLID)
        return lower.flags & HK_TILE_SOLID; /* a one-way surface must not hide the solid one */
    return holds(looker, lower) && lower.shape && hk_shapes_stack(slope.shape, lower.shape, tiles->cell);
}

int hk_surface(const HkLooker *looker, HkCell cell, int x)
{
    const HkTiles *tiles = looker->scenery->tiles;
    HkShapeKind kind = hk_cell_kind(tiles, cell);
    if (!holds(looker, cell) || kind == HK_SHAPE_STEEP)
        return HK_NO_GROUND;
    int top = cell.shape ? cell.shape->top[x - cell.left] : 0;
    if (top == tiles->cell && (kind != HK_SHAPE_SLOPE || goes_on_below(looker, cell)))
        return HK_NO_GROUND;
    return cell.top + top;
}

int hk_near_column(const HkTiles *tiles, HkCell cell, int middle)
{
    return hk_least(hk_most(middle, cell.left), cell.left + tiles->cell - 1);
}

bool hk_is_hill(const HkLooker *looker, HkArea box, HkCell cell, bool one_ways)
{
    const HkTiles *tiles = looker->scenery->tiles;
    int middle = hk_middle(box, 0), feet = box.last[1], x = hk_near_column(tiles, cell, middle);
    int towards = x > middle ? -1 : 1, top = hk_surface(looker, cell, x);
    /* No hill that the feet are above rises by more than a pixel in each column. */
    if (x == middle || top == HK_NO_GROUND || feet >= top + (middle - x) * towards)
        return false;
    for (;;) {
        x += towards;
        int row = cell.top;
        cell = hk_cell_at(tiles, x, row);
        if (hk_surface(looker, cell, x) == HK_NO_GROUND)
            cell = hk_cell_at(tiles, x, row + tiles->cell);
        int before = hk_surface(looker, cell, x);
        if (before > top + 1)
            return false;
        /* A solid cell has kept the box out unless it is hill itself, or so thin that the box is below it. */
        if (cell.flags & HK_TILE_SOLID)
            return !cell.shape || cell.shape->bottom[x - cell.left] == tiles->cell ||
                   cell.top + cell.shape->bottom[x - cell.left] > box.first[1];
        /* A one-way floor has not, so the feet must be above it. */
        x = hk_near_column(tiles, cell, middle);
        if (!one_ways || hk_cell_kind(tiles, cell) != HK_SHAPE_SLOPE)
            return one_ways && feet < before;
        top = hk_surface(looker, cell, x);
        if (top == HK_NO_GROUND)
            top = hk_surface(looker, cell = hk_cell_at(tiles, x, cell.top + tiles->cell), x);
        if (top == HK_NO_GROUND || feet < top || x == middle)
            return top != HK_NO_GROUND && feet < top;
    }
}
