#include "editor/edit/tile_shapes.h"

#include <math.h>

const char *const hk_usual_shape_titles[] = {
    "Whole cell",        "Slope up",         "Slope down", "Gentle up, low", "Gentle up, high",
    "Gentle down, high", "Gentle down, low", "Ceiling up", "Ceiling down",   "Lower half",
    "Upper half",        "Left half",        "Right half", "Small box",      NULL,
};

/* In quarters of the cell. A column's height starts at `start` and grows by `rise` over the cell's width. */
static const struct {
    int start, rise;
    int left, right;
    bool mirrored, hangs;
} usual[] = {
    {4, 0, 0, 4, false, false}, {0, 4, 0, 4, false, false}, {0, 4, 0, 4, true, false}, {0, 2, 0, 4, false, false},
    {2, 2, 0, 4, false, false}, {2, 2, 0, 4, true, false},  {0, 2, 0, 4, true, false}, {0, 4, 0, 4, true, true},
    {0, 4, 0, 4, false, true},  {2, 0, 0, 4, false, false}, {2, 0, 0, 4, false, true}, {4, 0, 0, 2, false, false},
    {4, 0, 2, 4, false, false}, {2, 0, 1, 3, false, false},
};
G_STATIC_ASSERT(G_N_ELEMENTS(usual) + 1 == G_N_ELEMENTS(hk_usual_shape_titles));

static void set_column(HkTileShape *shape, int cell, int x, int top, int bottom)
{
    shape->top[x] = (uint8_t)(top < bottom ? top : cell);
    shape->bottom[x] = (uint8_t)(top < bottom ? bottom : cell);
}

HkTileShape hk_usual_shape(int which, int cell)
{
    HkTileShape shape = {0};
    for (int x = 0; x < cell; x++) {
        bool inside = 4 * x >= usual[which].left * cell && 4 * x < usual[which].right * cell;
        int height = inside ? (usual[which].start * cell + usual[which].rise * (x + 1) + 3) / 4 : 0;
        int top = usual[which].hangs ? 0 : cell - height;
        set_column(&shape, cell, usual[which].mirrored ? cell - 1 - x : x, top, top + height);
    }
    return shape;
}

int hk_shape_as_usual(const HkTileShape *shape, int cell)
{
    for (int which = 0; hk_usual_shape_titles[which]; which++) {
        HkTileShape candidate = hk_usual_shape(which, cell);
        if (memcmp(&candidate, shape, sizeof candidate) == 0)
            return which;
    }
    return -1;
}

HkTileShape hk_shape_of_tile(const HkMap *map, int tile)
{
    const HkTileShape *shape = hk_map_shape(map, tile);
    return shape ? *shape : hk_usual_shape(0, map->cell);
}

HkTileShape hk_shape_of_art(const HkFrameView *art)
{
    HkTileShape shape = {0};
    int cell = art->sprite->width;
    for (int x = 0; x < cell; x++) {
        int top = 0, bottom = cell;
        while (top < cell && !hk_view_pixel(art, x, top))
            top++;
        while (bottom > top && !hk_view_pixel(art, x, bottom - 1))
            bottom--;
        set_column(&shape, cell, x, top, bottom);
    }
    return shape;
}

void hk_shape_draw(HkTileShape *shape, int cell, HkPoint from, HkPoint to, bool bottom)
{
    for (int x = MAX(0, MIN(from.x, to.x)); x <= MIN(cell - 1, MAX(from.x, to.x)); x++) {
        int y = from.x == to.x ? to.y : from.y + (int)lround((double)(to.y - from.y) * (x - from.x) / (to.x - from.x));
        if (bottom)
            set_column(shape, cell, x, shape->top[x] <= MIN(y, cell - 1) ? shape->top[x] : 0, MIN(y + 1, cell));
        else
            set_column(shape, cell, x, MAX(y, 0), shape->bottom[x] > y ? shape->bottom[x] : cell);
    }
}
