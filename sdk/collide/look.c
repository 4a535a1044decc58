#include "sdk/collide/look.h"

typedef struct {
    HkArea box, area;
    HkWay way; /* none: any pixel ends the look */
    int room;
} Look;

/* True if the obstacle is the nearest so far. One of no height stops a box that would cross it. */
static bool meet(Look *look, HkArea obstacle)
{
    int along = look->way & 1;
    for (int axis = 0; axis < 2; axis++)
        if ((look->way == HK_WAY_NONE || axis != along) &&
            (obstacle.first[axis] > look->area.last[axis] || obstacle.last[axis] < look->area.first[axis]))
            return false;
    int gap = look->way == HK_WAY_NONE ? 0
              : hk_sign(look->way) > 0 ? obstacle.first[along] - look->area.first[along]
                                       : look->area.last[along] - obstacle.last[along];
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
        if (stopping && (int)i != looker->ignored && !hk_rect_is_empty(rect) &&
            meet(look, (HkArea){{rect.left, rect.top}, {rect.right, rect.bottom}}))
            looker->solid = (int)i;
    }
}

static bool meet_pixels(Look *look, const HkTiles *tiles, HkCell cell)
{
    int size = tiles->cell;
    if (!cell.shape)
        return meet(look, (HkArea){{cell.left, cell.top}, {cell.left + size - 1, cell.top + size - 1}});
    HkShapeKind kind = hk_cell_kind(tiles, cell);
    bool nearest = false;
    for (int x = 0; x < size; x++) {
        int left = x, top = cell.shape->top[x];
        /* A rectangle is one obstacle, so a box that is inside it can leave. */
        while ((kind == HK_SHAPE_SLAB || kind == HK_SHAPE_RECT) && x + 1 < size && cell.shape->top[x + 1] == top)
            x++;
        if (top < size)
            nearest |= meet(look, (HkArea){{cell.left + left, cell.top + top},
                                           {cell.left + x, cell.top + cell.shape->bottom[x] - 1}});
    }
    return nearest;
}

static bool meet_cell(const HkLooker *looker, Look *look, HkCell cell, unsigned stops)
{
    const HkTiles *tiles = looker->scenery->tiles;
    if (looker->slopes && hk_is_hill(looker, look->box, cell, look->way != HK_WAY_DOWN || stops & HK_STOP_ONE_WAY))
        return false;
    if (!looker->slopes || hk_cell_kind(tiles, cell) != HK_SHAPE_SLOPE)
        return meet_pixels(look, tiles, cell);
    int x = hk_near_column(tiles, cell, hk_middle(look->box, 0)), top = hk_surface(looker, cell, x);
    return top != HK_NO_GROUND && meet(look, (HkArea){{x, top}, {x, cell.top + tiles->cell - 1}});
}

static int look(HkLooker *looker, Look look, unsigned stops)
{
    looker->solid = HK_NO_SOLID;
    look_at_actors(looker, &look, stops);
    const HkTiles *tiles = looker->scenery->tiles;
    if (!tiles)
        return look.room;
    int solid = stops & HK_STOP_SOLID ? HK_TILE_SOLID : 0;
    int flags = solid | (stops & HK_STOP_ONE_WAY ? looker->scenery->floors & ~HK_TILE_SOLID : 0);
    HkArea cells = look.area;
    cells.first[1] -= look.way == HK_WAY_DOWN; /* a surface of no height belongs to the cell above it */
    HK_EACH_CELL (tiles, cells, x, y) {
        HkCell cell = hk_cell_at(tiles, x, y);
        if (hk_flags_that_count(looker, cell) & flags && meet_cell(looker, &look, cell, stops))
            looker->solid = HK_NO_SOLID;
    }
    return look.room;
}

bool hk_is_blocked(HkLooker *looker, HkArea box, HkArea area)
{
    return look(looker, (Look){box, area, HK_WAY_NONE, 1}, HK_STOP_SOLID) == 0;
}

int hk_room(HkLooker *looker, HkArea box, HkWay way, int want, unsigned stops)
{
    return want > 0 ? look(looker, (Look){box, hk_strip(box, way, want), way, want}, stops) : 0;
}
