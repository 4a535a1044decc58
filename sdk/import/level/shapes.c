/* A tile's shape has one run of pixels in each column. */
#include "sdk/import/level/tiles.h"

bool hk_shape_tile(HkMap *map, int tile, const HkCellMask *mask)
{
    if (hk_cell_mask_is_empty(mask))
        return true;
    HkTileShape shape = {0};
    bool exact = true;
    for (int x = 0; x < map->cell; x++) {
        int count = 0;
        for (int y = 0; y < map->cell; y++) {
            if (!(mask->rows[y] >> x & 1))
                continue;
            shape.top[x] = count++ == 0 ? (uint8_t)y : shape.top[x];
            shape.bottom[x] = (uint8_t)(y + 1);
        }
        exact = exact && count == shape.bottom[x] - shape.top[x];
    }
    hk_map_set_shape(map, tile, &shape);
    return exact;
}
