#include "sdk/collide/look.h"

static int cell_of(const HkTiles *tiles, int pixel)
{
    return (pixel < 0 ? pixel - tiles->cell + 1 : pixel) / tiles->cell;
}

HkCell hk_cell_at(const HkTiles *tiles, int x, int y)
{
    int column = cell_of(tiles, x - tiles->origin_x), row = cell_of(tiles, y - tiles->origin_y);
    HkCell cell = {.flags = tiles->outside};
    cell.left = tiles->origin_x + column * tiles->cell;
    cell.top = tiles->origin_y + row * tiles->cell;
    cell.inside = column >= 0 && column < tiles->width && row >= 0 && row < tiles->height;
    if (cell.inside) {
        cell.tile = tiles->cells[row * tiles->width + column];
        cell.flags = tiles->tile_flags[cell.tile];
        cell.shape = tiles->shapes && tiles->shapes[cell.tile].bottom[0] ? &tiles->shapes[cell.tile] : NULL;
    }
    return cell;
}

bool hk_cell_touches(const HkTiles *tiles, HkCell cell, HkArea area)
{
    int last = hk_least(area.last[0] - cell.left, tiles->cell - 1);
    for (int x = hk_most(area.first[0] - cell.left, 0); cell.shape && x <= last; x++)
        if (hk_most(cell.top + cell.shape->top[x], area.first[1]) <=
            hk_least(cell.top + cell.shape->bottom[x] - 1, area.last[1]))
            return true;
    return !cell.shape;
}

uint8_t hk_flags_in(const HkTiles *tiles, HkArea area)
{
    uint8_t flags = 0;
    HK_EACH_CELL (tiles, area, x, y) {
        HkCell cell = hk_cell_at(tiles, x, y);
        flags |= hk_cell_touches(tiles, cell, area) ? cell.flags : 0;
    }
    return flags;
}

HkArea hk_body_area(HkBody body)
{
    int left = body.x + body.box.x, top = body.y + body.box.y;
    return (HkArea){{left, top}, {left + body.box.w - 1, top + body.box.h - 1}};
}

HkArea hk_strip(HkArea area, HkWay way, int length)
{
    int axis = way & 1;
    area.first[axis] = hk_sign(way) > 0 ? area.last[axis] + 1 : area.first[axis] - length;
    area.last[axis] = area.first[axis] + length - 1;
    return area;
}

uint8_t hk_tiles_at(const HkTiles *tiles, int x, int y)
{
    return hk_flags_in(tiles, (HkArea){{x, y}, {x, y}});
}

uint8_t hk_tiles_under(const HkTiles *tiles, HkBody body)
{
    return body.box.w > 0 && body.box.h > 0 ? hk_flags_in(tiles, hk_body_area(body)) : 0;
}

static int distance(int a, int b)
{
    return a > b ? a - b : b - a;
}

bool hk_find_cell(const HkTiles *tiles, HkBody body, unsigned side, uint8_t flags, HkFoundCell *found)
{
    if (body.box.w <= 0 || body.box.h <= 0)
        return false;
    HkArea area = hk_body_area(body);
    HkCell middle = hk_cell_at(tiles, hk_middle(area, 0), hk_middle(area, 1));
    if (side)
        area = hk_strip(area,
                        side == HK_TOUCH_LEFT    ? HK_WAY_LEFT
                        : side == HK_TOUCH_RIGHT ? HK_WAY_RIGHT
                        : side == HK_TOUCH_TOP   ? HK_WAY_UP
                                                 : HK_WAY_DOWN,
                        1);
    int nearest = HK_NO_GROUND;
    HK_EACH_CELL (tiles, area, x, y) {
        HkCell cell = hk_cell_at(tiles, x, y);
        int apart = distance(x, middle.left) + distance(y, middle.top);
        if (!cell.inside || !(cell.flags & flags) || !hk_cell_touches(tiles, cell, area) || apart >= nearest)
            continue;
        nearest = apart;
        *found = (HkFoundCell){cell.tile, (x - tiles->origin_x) / tiles->cell, (y - tiles->origin_y) / tiles->cell};
    }
    return nearest != HK_NO_GROUND;
}

unsigned hk_ladder(const HkScenery *scenery, HkBody body)
{
    if (body.box.w <= 0 || body.box.h <= 0)
        return 0;
    HkArea column = hk_body_area(body);
    column.first[0] = column.last[0] = hk_middle(column, 0);
    return (hk_flags_in(scenery->tiles, column) & scenery->ladder ? HK_TOUCH_TOP : 0u) |
           (hk_flags_in(scenery->tiles, hk_strip(column, HK_WAY_DOWN, 1)) & scenery->ladder ? HK_TOUCH_BOTTOM : 0u);
}

bool hk_shape_is_ground(const HkTileShape *shape, int cell)
{
    bool any = false;
    for (int x = 0; x < cell; x++) {
        if (shape->bottom[x] != cell || (x > 0 && distance(shape->top[x], shape->top[x - 1]) > 1))
            return false;
        any |= shape->top[x] < cell;
    }
    return any;
}

bool hk_shape_is_slope(const HkTileShape *shape, int cell)
{
    bool level = true;
    for (int x = 1; x < cell; x++)
        level &= shape->top[x] == shape->top[0];
    return !level && hk_shape_is_ground(shape, cell);
}

bool hk_shapes_stack(const HkTileShape *upper, const HkTileShape *lower, int cell)
{
    bool stack = hk_shape_is_slope(upper, cell) && hk_shape_is_slope(lower, cell);
    for (int x = 0; stack && x < cell; x++)
        stack = (upper->top[x] == cell || lower->top[x] == 0) &&
                (x == 0 || distance(upper->top[x] + lower->top[x], upper->top[x - 1] + lower->top[x - 1]) <= 1);
    return stack;
}
