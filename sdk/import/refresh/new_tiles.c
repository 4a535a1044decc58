/* One room's import can add tiles to a tileset that others share. Those rooms get the new tiles' flags and shapes, as
 * their own files would now give them, so that all keep one table. */
#include "sdk/import/refresh/maps.h"

/* Whether the two differ only in tiles that the first neither shows nor has flagged. */
static bool lacks_only_new_tiles(const HkMapRecord *base, const HkMap *sibling)
{
    const HkMap *map = base->map;
    bool shown[HK_GONE_TILE + 1] = {0};
    for (int i = 0; i < map->width * map->height; i++)
        shown[base->cells[i]] = true;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (map->tile_flags[tile] != sibling->tile_flags[tile] && (shown[tile] || map->tile_flags[tile]))
            return false;
    }
    return map->cell == sibling->cell;
}

static bool same_flag_names(const HkMap *a, const HkMap *b)
{
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        if (g_strcmp0(a->flag_names[bit], b->flag_names[bit]) != 0)
            return false;
    }
    return true;
}

static void copy_tile(HkMap *to, int tile, const HkMap *from, int its_tile)
{
    to->tile_flags[tile] = from->tile_flags[its_tile];
    hk_map_set_shape(to, tile, hk_map_shape(from, its_tile));
}

void hk_adopt_new_tiles(const HkMapJob *job, const HkMap *sibling)
{
    if (!job->base || job->map->cell != sibling->cell || !same_flag_names(job->base->map, sibling) ||
        !same_flag_names(job->map, sibling) || !lacks_only_new_tiles(job->base, sibling))
        return;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (job->base->map->tile_flags[tile] == sibling->tile_flags[tile])
            continue;
        copy_tile(job->base->map, tile, sibling, tile);
        int own = hk_refresh_tile_of_file(job->tiles, job->tileset, tile, false);
        if (own >= 0 && own < HK_TILE_COUNT && !job->map->tile_flags[own] && !hk_map_shape(job->map, own))
            copy_tile(job->map, own, sibling, tile);
    }
}
