/* The playground's map: as much of the user's as the cartridge holds, and never less than the picture. */
#include "editor/playground/cast.h"

#include "sdk/project/binding.h"
#include "sdk/text/text.h"

/* Positions stay positive as signed words, and the NES numbers its rows of 16 pixels in a byte. */
enum { MOST_WIDTH = 31744, MOST_HEIGHT = 4064, ROWS_KEPT = 64, COLOUR_BLOCK = 16 };

static int cells_over(int pixels, int cell)
{
    return (MAX(pixels, 0) + cell - 1) / cell;
}

/* How many pixels of the outside come before a map at this origin, as where a status bar is. They keep the cells on
 * the grid of the NES's colours. */
static int lead(int origin)
{
    return cells_over(origin, COLOUR_BLOCK) * COLOUR_BLOCK;
}

/* The part round the start. Without one it is at the left, and where the ground is. */
static HkBox choose_part(const HkCast *cast, int most_cells)
{
    const HkMap *own = cast->source;
    int least_width = cast->target->width / own->cell, least_height = cast->target->height / own->cell;
    int width = CLAMP(own->width, least_width, MOST_WIDTH / own->cell);
    int height = MIN(own->height, (MOST_HEIGHT - lead(own->origin_y)) / own->cell);
    height = MIN(height, MAX(most_cells / width, MIN(ROWS_KEPT, most_cells / least_width)));
    width = MIN(own->width, MIN(width, most_cells / MAX(height, least_height)));
    const HkMapObject *start = hk_cast_start_object(cast, cast->player, true);
    int column = start ? (start->x - own->origin_x) / own->cell : 0;
    int row = start ? (start->y - own->origin_y) / own->cell : cast->platform ? own->height : 0;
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
    uint8_t known = hk_map_known_flags(own);
    map->outside = own->outside & known;
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        map->tile_flags[tile] = used[tile] ? own->tile_flags[tile] & known : 0;
        hk_map_set_shape(map, tile, used[tile] ? hk_map_shape(own, tile) : NULL);
    }
    size_t size = g_bytes_get_size(map->cells);
    uint8_t *cells = memset(g_malloc(size), outside_tile(map, used), size);
    int column = (cast->area.x - map->origin_x) / map->cell, row = (cast->area.y - map->origin_y) / map->cell;
    for (int y = 0; y < part.h; y++)
        memcpy(cells + (row + y) * map->width + column, from + y * own->width, (size_t)part.w);
    g_bytes_unref(map->cells);
    map->cells = g_bytes_new_take(cells, size);
}

static bool all_zero(const uint8_t *bytes, int count)
{
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, (size_t)count - 1) == 0;
}

static void warn_of_what_is_missing(const HkCast *cast)
{
    const HkMap *own = cast->source;
    HkBox part = cast->part;
    if (part.w < own->width || part.h < own->height)
        hk_warn(cast->warnings,
                "map %s: its %dx%d cells are more than the playground holds, so it has columns %d to %d of rows %d to "
                "%d. Put an object of the kind \"start\" in the part that you want to play.",
                own->name, own->width, own->height, part.x, part.x + part.w - 1, part.y, part.y + part.h - 1);
    if (hk_map_is_bound(own) && all_zero(g_bytes_get_data(own->cells, NULL), own->width * own->height))
        hk_warn(cast->warnings, "map %s: the game keeps its cells. Paint some to play them; they take no ROM.",
                own->name);
    if (own->bound_flags && all_zero(own->tile_flags, HK_TILE_COUNT))
        hk_warn(cast->warnings, "map %s: the game keeps its flags. Give tiles some to play them; they take no ROM.",
                own->name);
}

void hk_cast_add_map(HkCast *cast, int most_cells)
{
    const HkMap *own = cast->source;
    const HkTarget *target = cast->target;
    int cell = own ? own->cell : HK_MAX_CELL;
    HkBox part = cast->part = own ? choose_part(cast, most_cells) : (HkBox){0};
    HkBox area = cast->area = (HkBox){own && part.x == 0 ? own->origin_x : 0, own && part.y == 0 ? own->origin_y : 0,
                                      part.w * cell, part.h * cell};
    int left = area.x - lead(area.x), top = area.y - lead(area.y);
    cast->extent = (HkStep){MAX(area.x + area.w, target->width), MAX(area.y + area.h, target->height)};
    HkMap *map = cast->map =
        hk_project_add_map(cast->project, "playground", cell, cells_over(cast->extent.dx - left, cell),
                           cells_over(cast->extent.dy - top, cell));
    map->origin_x = left;
    map->origin_y = top;
    map->outside = HK_TILE_SOLID;
    if (!own)
        return;
    for (int bit = 0; bit < HK_TILE_FLAG_COUNT; bit++) {
        g_free(map->flag_names[bit]);
        map->flag_names[bit] = g_strdup(own->flag_names[bit]);
    }
    copy_cells(cast);
    warn_of_what_is_missing(cast);
}
