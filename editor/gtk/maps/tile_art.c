#include "editor/gtk/maps/tile_art.h"

#include "sdk/project/binding.h"

enum {
    SOLID_RGB = 0x4A5878,
    SOLID_MARK_RGB = 0xFF5060,
    ONE_WAY_RGB = 0xE8A33D,
    PLAIN_RGB = 0x8FB59A,
    OWN_FLAG_RGB = 0xD050C0
};
enum { FIRST_OWN_FLAG = 2, LEAST_NUMBERED_SIDE = 20 };

struct HkTileArt {
    const HkMap *map;
    uint8_t known; /* a flag that the game has no mask for is not shown */
    HkTargetId target;
    int scale;      /* of the display */
    GArray *frames; /* of the tileset, or NULL */
    cairo_surface_t *surfaces[HK_TILE_COUNT];
};

HkTileArt *hk_tile_art_new(HkPanel *panel)
{
    const HkEditor *editor = hk_panel_editor(panel);
    const HkMap *map = hk_editor_map(editor);
    HkTileArt *art = g_new0(HkTileArt, 1);
    art->map = map;
    art->known = hk_map_known_flags(map);
    art->target = editor->target;
    art->scale = gtk_widget_get_scale_factor(GTK_WIDGET(panel));
    art->frames =
        map->tileset ? hk_sprite_frames(hk_project_find_sprite(hk_editor_project(editor), map->tileset)) : NULL;
    return art;
}

void hk_tile_art_free(HkTileArt *art)
{
    for (int i = 0; i < HK_TILE_COUNT; i++)
        g_clear_pointer(&art->surfaces[i], cairo_surface_destroy);
    g_clear_pointer(&art->frames, g_array_unref);
    g_free(art);
}

static uint32_t flag_colour(unsigned flags)
{
    return flags & HK_TILE_SOLID ? SOLID_RGB : flags & HK_TILE_ONE_WAY ? ONE_WAY_RGB : flags ? OWN_FLAG_RGB : PLAIN_RGB;
}

void hk_paint_tile_shape(cairo_t *cairo, const HkTileShape *shape, int cell, HkBox square, unsigned flags,
                         bool over_art)
{
    uint32_t rgb = over_art && flags & HK_TILE_SOLID ? SOLID_MARK_RGB : flag_colour(flags);
    int line = MAX(1, square.w / 48);
    for (int x = 0; x < cell; x++) {
        int left = x * square.w / cell, top = shape->top[x] * square.h / cell;
        HkBox column = {square.x + left, square.y + top, (x + 1) * square.w / cell - left,
                        shape->bottom[x] * square.h / cell - top};
        if (column.h <= 0)
            continue;
        hk_paint_box(cairo, column, rgb, over_art ? 0.35 : 1);
        hk_paint_box(cairo, (HkBox){column.x, column.y, column.w, line}, 0xFFFFFF, 1);
        hk_paint_box(cairo, (HkBox){column.x, column.y - 1, column.w, 1}, 0x000000, 1);
        hk_paint_box(cairo, (HkBox){column.x, column.y + column.h - line, column.w, line}, rgb, 1);
    }
}

const HkFrameView *hk_tile_art_view(const HkTileArt *art, int tile)
{
    return art->frames && (guint)tile < art->frames->len ? &g_array_index(art->frames, HkFrameView, tile) : NULL;
}

static void mark_whole_cell(cairo_t *cairo, HkBox square, int tile, unsigned flags, bool has_art)
{
    if (!has_art && (flags & HK_TILE_SOLID || (tile > 0 && !(flags & HK_TILE_ONE_WAY))))
        hk_paint_box(cairo, square, flag_colour(flags), flags & HK_TILE_SOLID ? 1 : 0.3);
    if (flags & HK_TILE_SOLID)
        hk_paint_border(cairo, square, 1, has_art ? SOLID_MARK_RGB : 0xFFFFFF, has_art ? 0.9 : 0.25);
    else if (flags & HK_TILE_ONE_WAY)
        hk_paint_box(cairo, (HkBox){0, 0, square.w, MAX(2, square.w / (has_art ? 8 : 4))}, ONE_WAY_RGB, 1);
}

static void draw_tile(const HkTileArt *art, cairo_t *cairo, int tile, int side)
{
    HkBox square = {0, 0, side, side};
    unsigned flags = art->map->tile_flags[tile] & art->known;
    bool has_art = hk_tile_art_view(art, tile) != NULL;
    hk_paint_box(cairo, square, hk_theme()->checker[0], 1);
    if (has_art)
        hk_paint_frame(cairo, hk_tile_art_view(art, tile), art->target, square, 1);
    if (hk_map_shape(art->map, tile))
        hk_paint_tile_shape(cairo, hk_map_shape(art->map, tile), art->map->cell, square, flags, has_art);
    else
        mark_whole_cell(cairo, square, tile, flags, has_art);
    if (flags >> FIRST_OWN_FLAG)
        hk_paint_box(cairo, (HkBox){side - side / 4 - 1, side - side / 4 - 1, side / 4, side / 4}, OWN_FLAG_RGB, 1);
    if (!has_art && tile > 0 && side >= LEAST_NUMBERED_SIDE) {
        hk_paint_colour(cairo, flags & HK_TILE_SOLID ? 0xFFFFFF : hk_theme()->ink, 0.7);
        hk_paint_number(cairo, tile, side / 2.0, side / 2.0, false);
    }
}

void hk_tile_art_paint(HkTileArt *art, cairo_t *cairo, int tile, HkBox square)
{
    if (!art->surfaces[tile]) {
        art->surfaces[tile] =
            cairo_image_surface_create(CAIRO_FORMAT_RGB24, square.w * art->scale, square.h * art->scale);
        cairo_surface_set_device_scale(art->surfaces[tile], art->scale, art->scale);
        cairo_t *own = cairo_create(art->surfaces[tile]);
        draw_tile(art, own, tile, square.w);
        cairo_destroy(own);
    }
    cairo_set_source_surface(cairo, art->surfaces[tile], square.x, square.y);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_rectangle(cairo, square.x, square.y, square.w, square.h);
    cairo_fill(cairo);
}

/* What stands for a whole tile: the colour of its flags if it has any, or else the mean of its art. */
static uint32_t small_colour(const HkTileArt *art, int tile)
{
    unsigned flags = art->map->tile_flags[tile] & art->known;
    const HkFrameView *view = hk_tile_art_view(art, tile);
    if (flags || !view)
        return tile || flags ? flag_colour(flags) : hk_theme()->checker[0];
    int side = art->map->cell;
    uint32_t sums[3] = {0}, mean = 0;
    for (int i = 0; i < side * side; i++) {
        int digit = hk_view_pixel(view, i % side, i / side);
        uint32_t rgb = digit ? hk_sprite_rgb(view->sprite, art->target, digit) : hk_theme()->checker[0];
        for (int part = 0; part < 3; part++)
            sums[part] += rgb >> 8 * part & 0xFF;
    }
    for (int part = 0; part < 3; part++)
        mean |= sums[part] / (uint32_t)(side * side) << 8 * part;
    return mean;
}

void hk_tile_art_paint_small(HkTileArt *art, cairo_t *cairo, HkBox cells, HkBox first)
{
    const uint8_t *tiles = g_bytes_get_data(art->map->cells, NULL);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, cells.w, cells.h);
    uint32_t *pixels = (uint32_t *)cairo_image_surface_get_data(surface);
    uint32_t colours[HK_TILE_COUNT];
    for (int tile = 0; tile < HK_TILE_COUNT; tile++)
        colours[tile] = small_colour(art, tile);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            *pixels++ = colours[tiles[y * art->map->width + x]];
    cairo_surface_mark_dirty(surface);
    hk_paint_surface(cairo, surface, (HkBox){first.x, first.y, cells.w * first.w, cells.h * first.h}, 1);
    cairo_surface_destroy(surface);
}
