#include <hitkit/tiles.h>

#include "sdk/collide/advance.h"

static int cell_of(const HkTiles *tiles, int pixel)
{
    return (pixel < 0 ? pixel - tiles->cell + 1 : pixel) / tiles->cell;
}

static HkRect cells_of(const HkTiles *tiles, HkRect pixels)
{
    return (HkRect){cell_of(tiles, pixels.left), cell_of(tiles, pixels.top), cell_of(tiles, pixels.right),
                    cell_of(tiles, pixels.bottom)};
}

static uint8_t flags_in(const HkTiles *tiles, HkRect cells)
{
    HkRect whole = {0, 0, tiles->width - 1, tiles->height - 1};
    uint8_t flags = 0;
    for (int row = cells.top; row <= cells.bottom; row++)
        for (int column = cells.left; column <= cells.right; column++)
            flags |= hk_rect_has_point(whole, column, row)
                         ? tiles->tile_flags[tiles->cells[row * tiles->width + column]]
                         : tiles->outside;
    return flags;
}

uint8_t hk_tiles_at(const HkTiles *tiles, int x, int y)
{
    return flags_in(tiles, cells_of(tiles, (HkRect){x, y, x, y}));
}

uint8_t hk_tiles_under(const HkTiles *tiles, HkBody body)
{
    return hk_box_is_missing(body.box) ? 0 : flags_in(tiles, cells_of(tiles, hk_body_rect(body)));
}

/* Looks at each line of cells that the leading edge would enter, nearest first. */
static unsigned move_along(const HkTiles *tiles, HkBody *body, HkAxis axis, int wanted, uint8_t stoppers)
{
    HkRect pixels = hk_body_rect(*body);
    HkRect line = cells_of(tiles, pixels);
    int *first = axis == HK_AXIS_X ? &line.left : &line.top;
    int *last = axis == HK_AXIS_X ? &line.right : &line.bottom;
    int room = wanted > 0 ? (*last + 1) * tiles->cell - 1 - (axis == HK_AXIS_X ? pixels.right : pixels.bottom)
                          : (axis == HK_AXIS_X ? pixels.left : pixels.top) - *first * tiles->cell;
    for (; room < hk_magnitude(wanted); room += tiles->cell) {
        *first = *last = wanted > 0 ? *last + 1 : *first - 1;
        if (flags_in(tiles, line) & stoppers)
            break;
    }
    return hk_body_advance(body, axis, wanted, room);
}

unsigned hk_tiles_move(const HkTiles *tiles, HkBody *body, HkStep step, uint8_t floors)
{
    if (hk_box_is_missing(body->box))
        return 0;
    unsigned touched = move_along(tiles, body, HK_AXIS_X, step.dx, HK_TILE_SOLID);
    return touched | move_along(tiles, body, HK_AXIS_Y, step.dy, step.dy > 0 ? floors : HK_TILE_SOLID);
}
