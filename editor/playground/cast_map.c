/* The playground's map: as much of the user's as the cartridge holds, and never less than the picture. */
#include "editor/playground/cast.h"

#include "sdk/text/text.h"

/* Positions stay positive as signed words, and the NES numbers its rows of 16 pixels in a byte. */
enum { MOST_WIDTH = 31744, MOST_HEIGHT = 4064, ROWS_KEPT = 64 };

/* The part round the start. Without one it is at the left, and where the ground is. */
static HkBox choose_part(const HkCast *cast, int most_cells)
{
    const HkMap *own = cast->source;
    int least_width = cast->target->width / own->cell, least_height = cast->target->height / own->cell;
    int width = CLAMP(own->width, least_width, MOST_WIDTH / own->cell);
    int height = MIN(own->height, MOST_HEIGHT / own->cell);
    height = MIN(height, MAX(most_cells / width, MIN(ROWS_KEPT, most_cells / least_width)));
    width = MIN(own->width, MIN(width, most_cells / MAX(height, least_height)));
    const HkMapObject *start = hk_cast_start_object(cast, cast->player, true);
    int column = start ? start->x / own->cell : 0;
    int row = start ? start->y / own->cell : cast->platform ? own->height : 0;
    return (HkBox){CLAMP(column - width / 2, 0, own->width - width), CLAMP(row - height / 2, 0, own->height - height),
                   width, height};
}

/* A tile to stand for what is beyond the edges: a spare one, or if all are in use the most alike. */
static uint8_t outside_tile(HkMap *map, const bool used[HK_TILE_COUNT])
{
    int alike = 0;
    for (int tile = HK_TILE_COUNT - 1; tile >= 0; tile--) {
        if (!used[tile]) {
            map->tile_flags[tile] = map->outside;
            hk_map_set_shape(map, tile, NULL);
            return (uint8_t)tile;
        }
        if (map->tile_flags[tile] == map->outside && !hk_map_shape(map, tile))
            alike = tile;
    }
    return (uint8_t)alike;
}

static void copy_cells(const HkCast *cast)
{
    const HkMap *own = cast->source;
    HkMap *map = cast->map;
    HkBox part = cast->part;
    const uint8_t *from = (const uint8_t *)g_bytes_get_data(own->cells, NULL) + part.y * own->width + part.x;
    bool used[HK_TILE_COUNT] = {false};
    for (int i = 0; i < part.w * part.h; i++)
        used[from[i / part.w * own->width + i % part.w]] = true;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        map->tile_flags[tile] = used[tile] ? own->tile_flags[tile] : 0;
        hk_map_set_shape(map, tile, used[tile] ? hk_map_shape(own, tile) : NULL);
    }
    size_t size = g_bytes_get_size(map->cells);
    uint8_t *cells = memset(g_malloc(size), outside_tile(map, used), size);
    for (int y = 0; y < part.h; y++)
        memcpy(cells + y * map->width, from + y * own->width, (size_t)part.w);
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, size);
}

static bool is_blank(const HkMap *map)
{
    size_t size = 0;
    const uint8_t *cells = g_bytes_get_data(map->cells, &size);
    return cells[0] == 0 && memcmp(cells, cells + 1, size - 1) == 0;
}

void hk_cast_add_map(HkCast *cast, int most_cells)
{
    const HkMap *own = cast->source;
    int cell = own ? own->cell : HK_MAX_CELL;
    HkBox part = cast->part = own ? choose_part(cast, most_cells) : (HkBox){0};
    HkMap *map = cast->map =
        hk_project_add_map(cast->project, "playground", cell, MAX(part.w, cast->target->width / cell),
                           MAX(part.h, cast->target->height / cell));
    map->outside = own ? own->outside : HK_TILE_SOLID;
    if (!own)
        return;
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_free(map->flag_names[bit]);
        map->flag_names[bit] = g_strdup(own->flag_names[bit]);
    }
    copy_cells(cast);
    if (part.w < own->width || part.h < own->height)
        hk_warn(cast->warnings,
                "map %s: its %dx%d cells are more than the playground holds, so it has columns %d to %d of rows %d to "
                "%d. Put an object of the kind \"start\" in the part that you want to play.",
                own->name, own->width, own->height, part.x, part.x + part.w - 1, part.y, part.y + part.h - 1);
    if (hk_map_is_bound(own) && is_blank(own))
        hk_warn(cast->warnings, "map %s: the game keeps its cells. Paint some to play them; they take no ROM.",
                own->name);
}
