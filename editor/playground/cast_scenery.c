/* The map's picture: its own art if the tiles in use fit the video chip, and otherwise what each tile does. */
#include "editor/playground/cast.h"

#include "editor/edit/cursor.h"
#include "sdk/export/lower.h"
#include "sdk/routines/maps/maps.h"
#include "sdk/targets/video.h"
#include "sdk/text/text.h"

enum { PATTERN_NUMBERS = 256, CORNERS = 4, SUB_PALETTE_TABLE = 4 };
enum { SHADE = 1, STONE = 2, MARK = 3 }; /* the digits of a tile that is drawn by its flags */

/* `y` counts from the top of the tile's shape. */
static uint8_t flags_pixel(const HkMap *map, uint8_t flags, int x, int y, bool at_edge)
{
    if (flags & HK_TILE_SOLID)
        return at_edge ? SHADE : STONE;
    if (flags & HK_TILE_ONE_WAY && (y < 2 || (y == 2 && x % 2)))
        return MARK;
    flags &= (uint8_t)~HK_TILE_ONE_WAY;
    if (flags & hk_map_ladder(map))
        return x == 1 || x == map->cell - 2 || (y % 4 == 1 && x > 0 && x < map->cell - 1) ? MARK : 0;
    return flags && x % 4 == 1 && y % 4 == 1 ? MARK : 0;
}

static void draw_flags(const HkMap *map, int tile, const HkTileShape *shape, uint8_t *pixels)
{
    for (int x = 0; x < map->cell; x++) {
        int top = shape ? shape->top[x] : 0, bottom = shape ? shape->bottom[x] : map->cell;
        for (int y = top; y < bottom; y++)
            pixels[y * map->cell + x] =
                flags_pixel(map, map->tile_flags[tile], x, y - top, !shape && (x == map->cell - 1 || y == bottom - 1));
    }
}

/* A sprite whose frame n is tile n, and is blank if no cell has that tile. A tile that `art` lacks shows its flags. */
static HkSprite *add_tiles(const HkCast *cast, HkProject *project, const HkSprite *art, bool shapes)
{
    const HkVideo *video = cast->target->video;
    const HkMap *map = cast->map;
    HkSprite *tiles = hk_project_add_sprite(project, art ? art->name : "flags", map->cell, map->cell);
    if (art)
        memcpy(tiles->palette, art->palette, sizeof tiles->palette);
    else
        memcpy(tiles->palette[cast->target->id], video->stone_colours, sizeof video->stone_colours);

    bool used[HK_TILE_COUNT] = {false};
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    for (int i = 0; i < map->width * map->height; i++)
        used[cells[i]] = true;
    g_autoptr(GArray) views = art ? hk_sprite_frames(art) : NULL;
    HkPose *pose = hk_sprite_add_pose(tiles, NULL, HK_DIRECTION_NONE);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        uint8_t pixels[HK_MAX_CELL * HK_MAX_CELL] = {0};
        bool drawn = views && tile < (int)views->len;
        for (int i = 0; used[tile] && drawn && i < map->cell * map->cell; i++)
            pixels[i] = (uint8_t)hk_view_pixel(&g_array_index(views, HkFrameView, tile), i % map->cell, i / map->cell);
        if (used[tile] && !drawn)
            draw_flags(map, tile, shapes ? hk_map_shape(map, tile) : NULL, pixels);
        hk_pose_add_frame(pose)->pixels = g_bytes_new(pixels, (size_t)map->cell * (size_t)map->cell);
        HkFrameView view = hk_pose_view(tiles, pose, tile);
        hk_cast_fit_colours(cast, &view);
    }
    return tiles;
}

static const GArray *array_of(const HkUnit *unit, const HkSprite *tiles, const char *ending)
{
    g_autofree char *label = hk_label(tiles->name);
    g_autofree char *name = g_strconcat(label, ending, NULL);
    return hk_unit_find(unit, name)->values;
}

static void append_values(GByteArray *bytes, const GArray *values, int first, int count)
{
    for (int i = first; i < first + count; i++)
        g_byte_array_append(bytes, &(uint8_t){(uint8_t)g_array_index(values, int, i)}, 1);
}

/* Keeps one of each pattern that the map shows. Returns how many there are. */
static int share_patterns(HkCastScenery *scenery, const HkCast *cast, const HkUnit *unit, const HkSprite *tiles)
{
    const HkVideo *video = hk_video(cast->target->id);
    const GArray *patterns = array_of(unit, tiles, "_bg_patterns"), *colours = array_of(unit, tiles, "_bg_colours");
    int size = 8 * video->planes, each = cast->map->cell == 8 ? 1 : CORNERS;
    g_autoptr(GHashTable) numbers =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    for (int tile = 0; tile < HK_TILE_COUNT; tile++) {
        if (!memchr(g_bytes_get_data(cast->map->cells, NULL), tile, g_bytes_get_size(cast->map->cells)))
            continue;
        for (int corner = 0; corner < CORNERS; corner++) {
            int first = (tile * each + corner % each) * size, colour_bytes = video->sub_palettes ? 0 : size;
            GByteArray *both = g_byte_array_new();
            append_values(both, patterns, first, size);
            append_values(both, colours, first, colour_bytes);
            g_autoptr(GBytes) key = g_byte_array_free_to_bytes(both);
            if (!g_hash_table_contains(numbers, key)) {
                g_hash_table_insert(numbers, g_bytes_ref(key), GUINT_TO_POINTER(g_hash_table_size(numbers)));
                append_values(scenery->patterns, patterns, first, size);
                append_values(scenery->colours, colours, first, colour_bytes);
            }
            scenery->tables[corner][tile] = (uint8_t)GPOINTER_TO_UINT(g_hash_table_lookup(numbers, key));
        }
        if (video->sub_palettes)
            scenery->tables[SUB_PALETTE_TABLE][tile] = (uint8_t)g_array_index(colours, int, tile);
    }
    if (video->sub_palettes)
        append_values(scenery->colours, array_of(unit, tiles, "_bg_palettes"), 0, 4 * 4);
    return (int)g_hash_table_size(numbers);
}

/* NULL, with a warning, if there are too many patterns. */
static HkCastScenery *draw_tiles(const HkCast *cast, const HkSprite *art, bool shapes)
{
    g_autoptr(HkProject) project = hk_project_new();
    const HkSprite *tiles = add_tiles(cast, project, art, shapes);
    project->export_options.format = HK_FORMAT_BIN;
    project->export_options.target = cast->target->id;
    g_autoptr(HkUnit) unit = hk_unit_new(project, &project->export_options);
    hk_lower_tileset(unit, tiles, 0);

    g_autoptr(HkCastScenery) scenery = g_new(HkCastScenery, 1);
    *scenery = (HkCastScenery){.patterns = g_byte_array_new(), .colours = g_byte_array_new(), .backdrop = HK_UNSET};
    int count = share_patterns(scenery, cast, unit, tiles);
    if (count > PATTERN_NUMBERS) {
        hk_warn(cast->warnings, "map %s: its %s %d different 8x8 patterns, and the %s holds %d, so it shows %s",
                cast->source->name, art ? "art needs" : "shapes need", count, cast->target->title, PATTERN_NUMBERS,
                art ? "flags and shapes" : "whole cells");
        return NULL;
    }
    if (art && hk_video(cast->target->id)->sub_palettes)
        scenery->backdrop = scenery->colours->data[0];
    else if (art && art->palette[cast->target->id][0])
        scenery->backdrop = art->palette[cast->target->id][0];
    /* Export also counts the patterns before they are shared, which says nothing here. */
    for (guint i = 0; art && i < unit->warnings->len; i++) {
        if (strstr(unit->warnings->pdata[i], "colours were changed"))
            g_ptr_array_add(cast->warnings, g_strdup(unit->warnings->pdata[i]));
    }
    return g_steal_pointer(&scenery);
}

HkCastScenery *hk_cast_scenery_new(const HkCast *cast)
{
    HkCastScenery *scenery = cast->art ? draw_tiles(cast, cast->art, true) : NULL;
    scenery = scenery ? scenery : draw_tiles(cast, NULL, true);
    return scenery ? scenery : draw_tiles(cast, NULL, false);
}

void hk_cast_scenery_free(HkCastScenery *scenery)
{
    g_byte_array_unref(scenery->patterns);
    g_byte_array_unref(scenery->colours);
    g_free(scenery);
}
