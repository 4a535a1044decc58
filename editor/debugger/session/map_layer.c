#include "editor/debugger/session/map_layer.h"

enum { SOLID_RGB = 0xFF5060, ONE_WAY_RGB = 0xE8A33D, LADDER_RGB = 0x40C8FF, OWN_FLAG_RGB = 0xB080FF, BAR = 2 };

uint32_t hk_flags_colour(const HkMap *map, unsigned flags)
{
    int flag = g_bit_nth_lsf(flags, -1);
    if (flags & HK_TILE_FLOORS)
        return flags & HK_TILE_SOLID ? SOLID_RGB : ONE_WAY_RGB;
    return g_strcmp0(map->flag_names[flag], "ladder") == 0 ? LADDER_RGB : OWN_FLAG_RGB;
}

static bool has_pixel(const HkTileShape *shape, int cell, int x, int y)
{
    return x >= 0 && x < cell && y >= shape->top[x] && y < shape->bottom[x];
}

static bool is_rectangle(const HkTileShape *shape, int cell, HkRect *bounds)
{
    int area = 0;
    *bounds = (HkRect){cell, cell, -1, -1};
    for (int x = 0; x < cell; x++) {
        if (shape->top[x] >= shape->bottom[x])
            continue;
        area += shape->bottom[x] - shape->top[x];
        *bounds = (HkRect){MIN(bounds->left, x), MIN(bounds->top, shape->top[x]), x,
                           MAX(bounds->bottom, shape->bottom[x] - 1)};
    }
    return area > 0 && area == (bounds->right - bounds->left + 1) * (bounds->bottom - bounds->top + 1);
}

/* Takes the line across from a pixel, or if that is only the pixel, the line down. */
static HkRect take_line(bool edge[HK_MAX_CELL + 1][HK_MAX_CELL + 1], int x, int y)
{
    HkRect line = {x, y, x, y};
    while (edge[y][line.right + 1])
        edge[y][++line.right] = false;
    while (line.right == x && edge[line.bottom + 1][x])
        edge[++line.bottom][x] = false;
    return line;
}

GArray *hk_shape_outline(const HkTileShape *shape, int cell)
{
    GArray *parts = g_array_new(false, false, sizeof(HkRect));
    HkRect part;
    if (is_rectangle(shape, cell, &part))
        return g_array_append_val(parts, part);

    bool edge[HK_MAX_CELL + 1][HK_MAX_CELL + 1] = {0};
    for (int y = 0; y < cell; y++)
        for (int x = 0; x < cell; x++)
            edge[y][x] = has_pixel(shape, cell, x, y) &&
                         !(has_pixel(shape, cell, x - 1, y) && has_pixel(shape, cell, x + 1, y) &&
                           has_pixel(shape, cell, x, y - 1) && has_pixel(shape, cell, x, y + 1));
    for (int y = 0; y < cell; y++)
        for (int x = 0; x < cell; x++)
            if (edge[y][x])
                g_array_append_vals(parts, (HkRect[]){take_line(edge, x, y)}, 1);
    return parts;
}

static void add_part(GArray *shapes, HkCellRun run, HkRect rect)
{
    HkShape *shape = hk_overlay_add(shapes, HK_SHAPE_CELLS, rect);
    shape->rgb = hk_flags_colour(run.map, run.flags);
    shape->cells = run;
}

static void add_run(GArray *shapes, HkCellRun run)
{
    const HkTileShape *shape = run.tile == HK_UNSET ? NULL : hk_map_shape(run.map, run.tile);
    if (!shape) {
        add_part(shapes, run, run.area);
        return;
    }
    g_autoptr(GArray) parts = hk_shape_outline(shape, run.map->cell);
    for (guint i = 0; i < parts->len; i++)
        add_part(shapes, run, hk_rect_moved(g_array_index(parts, HkRect, i), run.area.left, run.area.top));
}

/* `first` is the row's first cell, in the picture. */
static void add_row(GArray *shapes, const HkPatch *patch, int row, HkRect first, HkRect picture)
{
    const HkMap *map = patch->map->map;
    HkCellRun run = {0};
    bool whole = false;
    for (int i = 0; i < patch->width; i++) {
        HkRect area = hk_rect_moved(first, i * map->cell, 0);
        int tile = patch->tiles[row * patch->width + i];
        unsigned flags = hk_hit(area, picture) ? patch->flags[tile] : 0;
        bool goes_on = whole && flags == run.flags;
        whole = !hk_map_shape(map, tile);
        if (goes_on && whole) {
            run.area.right = area.right;
            run.tile = tile == run.tile ? tile : HK_UNSET;
            continue;
        }
        if (run.flags)
            add_run(shapes, run);
        run = (HkCellRun){map, patch->column + i, patch->row + row, tile, flags, area};
    }
    if (run.flags)
        add_run(shapes, run);
}

static void add_move(GArray *shapes, const HkScene *scene, const HkLastMove *move)
{
    HkRect from = hk_scene_to_screen(scene, move->to.group, move->from.rect);
    HkRect to = hk_scene_to_screen(scene, move->to.group, move->to.rect);
    const struct {
        unsigned side;
        HkRect rect;
    } marks[] = {
        {HK_TOUCH_LEFT, {to.left - BAR, to.top, to.left - 1, to.bottom}},
        {HK_TOUCH_RIGHT, {to.right + 1, to.top, to.right + BAR, to.bottom}},
        {HK_TOUCH_TOP, {to.left, to.top - BAR, to.right, to.top - 1}},
        {HK_TOUCH_BOTTOM, {to.left, to.bottom + 1, to.right, to.bottom + BAR}},
        {HK_TOUCH_CRUSHED, to},
    };
    hk_overlay_add(shapes, HK_SHAPE_MOVE, from)->move = *move;
    for (size_t i = 0; i < G_N_ELEMENTS(marks); i++)
        if (move->touched & marks[i].side)
            hk_overlay_add(shapes, HK_SHAPE_TOUCH, marks[i].rect);
}

void hk_map_layer_add(GArray *shapes, const HkScene *scene, const HkProbe *probe, HkRect picture)
{
    const HkPatch *patch = scene->patch;
    HkOffset camera = probe->terrain.scrolls ? scene->camera : (HkOffset){0, 0};
    for (int row = 0; patch && row < patch->height; row++) {
        HkTiles tiles = hk_patch_tiles(patch);
        HkRect first = hk_rect_moved((HkRect){0, 0, tiles.cell - 1, tiles.cell - 1}, tiles.origin_x - camera.x,
                                     tiles.origin_y + row * tiles.cell - camera.y);
        add_row(shapes, patch, row, first, picture);
    }
    for (guint i = 0; i < scene->moves->len; i++)
        add_move(shapes, scene, &g_array_index(scene->moves, HkLastMove, i));
}
