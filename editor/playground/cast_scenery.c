/* The playground's map, its tiles, and its pages. */
#include "editor/playground/cast.h"

#include "sdk/targets/video.h"
#include "sdk/text/text.h"

enum { PAGE_COLUMNS = 32, TILE_NUMBERS = 256, ATTRIBUTE_BYTES = 64 };

/* Without art of its own, a tile is drawn by what it does. */
typedef enum { LOOK_OPEN, LOOK_SOLID, LOOK_ONE_WAY, LOOK_FLAGGED, LOOK_COUNT } Look;

static Look look_of(uint8_t flags)
{
    return flags & HK_TILE_SOLID     ? LOOK_SOLID
           : flags & HK_TILE_ONE_WAY ? LOOK_ONE_WAY
           : flags                   ? LOOK_FLAGGED
                                     : LOOK_OPEN;
}

static uint8_t look_pixel(Look look, int x, int y, int side)
{
    switch (look) {
    case LOOK_SOLID: return x == side - 1 || y == side - 1 ? 1 : 2;
    case LOOK_ONE_WAY: return y < 2 ? 3 : y == 2 && x % 2 ? 3 : 0;
    case LOOK_FLAGGED: return x % 4 == 1 && y % 4 == 1 ? 3 : 0;
    default: return 0;
    }
}

static HkSprite *add_plain_tileset(HkCast *cast, HkMap *map)
{
    static const uint8_t palettes[][4] = {{0x0F, 0x00, 0x10, 0x28}, {0, 1, 14, 11}};
    G_STATIC_ASSERT(G_N_ELEMENTS(palettes) == HK_TARGET_COUNT);
    HkSprite *tiles = hk_project_add_sprite(cast->project, "playground tiles", map->cell, map->cell);
    for (HkTargetId target = 0; target < HK_TARGET_COUNT; target++)
        memcpy(tiles->palette[target], palettes[target], sizeof *palettes);
    HkPose *pose = hk_sprite_add_pose(tiles, NULL, HK_DIRECTION_NONE);
    for (Look look = 0; look < LOOK_COUNT; look++) {
        uint8_t pixels[16 * 16];
        for (int i = 0; i < map->cell * map->cell; i++)
            pixels[i] = look_pixel(look, i % map->cell, i / map->cell, map->cell);
        hk_pose_add_frame(pose)->pixels = g_bytes_new(pixels, (size_t)map->cell * (size_t)map->cell);
    }
    cast->plain_tiles = true;
    return tiles;
}

/* A copy of the map's own tileset, or NULL if it has none that the video chip can hold. */
static HkSprite *copy_tileset(HkCast *cast, const HkProject *project, const HkMap *map)
{
    const HkSprite *own = hk_project_find_sprite(project, map->tileset);
    g_autoptr(GArray) views = own ? hk_sprite_frames(own) : NULL;
    if (!own)
        return NULL;
    if ((int)views->len * (map->cell / 8) * (map->cell / 8) >= TILE_NUMBERS) {
        hk_warn(cast->warnings, "%s: it has more tiles than the playground holds, so the map shows its flags",
                own->name);
        return NULL;
    }
    HkSprite *tiles = hk_project_add_sprite_copy(cast->project, own);
    g_free(tiles->name);
    tiles->name = g_strdup("playground tiles");
    /* A last, blank frame is for cells that have no art and for what lies beyond the map. */
    hk_pose_add_frame(hk_sprite_add_pose(tiles, "playground blank", HK_DIRECTION_NONE));
    g_autoptr(GArray) copies = hk_sprite_frames(tiles);
    for (guint i = 0; i < copies->len; i++)
        hk_cast_fit_colours(cast, &g_array_index(copies, HkFrameView, i));
    return tiles;
}

static int pages_for(int pixels, int page)
{
    return (pixels + page - 1) / page;
}

static HkMap *copy_map(HkCast *cast, const HkMap *own)
{
    const HkTarget *target = cast->target;
    int across = pages_for(own->width * own->cell, target->width),
        down = pages_for(own->height * own->cell, target->height);
    cast->pages_down = MIN(down, across == 1 ? HK_CAST_PAGES : 2);
    cast->pages_across = MIN(across, HK_CAST_PAGES / cast->pages_down);
    cast->pages_down = MIN(down, HK_CAST_PAGES / cast->pages_across);
    int width = MIN(own->width, cast->pages_across * target->width / own->cell);
    int height = MIN(own->height, cast->pages_down * target->height / own->cell);
    HkMap *map = hk_project_add_map(cast->project, "playground", own->cell, width, height);
    memcpy(map->tile_flags, own->tile_flags, sizeof map->tile_flags);
    map->outside = own->outside;
    if (width < own->width || height < own->height)
        hk_warn(cast->warnings, "map %s: the playground holds %d screens, so it has the top left %dx%d cells",
                own->name, HK_CAST_PAGES, width, height);

    const uint8_t *from = g_bytes_get_data(own->cells, NULL);
    GByteArray *cells = g_byte_array_new();
    for (int y = 0; y < height; y++)
        g_byte_array_append(cells, from + y * own->width, (guint)width);
    g_bytes_unref(map->cells);
    map->cells = g_byte_array_free_to_bytes(cells);
    return map;
}

void hk_cast_add_scenery(HkCast *cast, const HkProject *project)
{
    const HkMap *own = hk_project_find_map(project, project->play.map);
    if (!own && project->maps->len > 0)
        own = project->maps->pdata[0];
    HkMap *map;
    if (own) {
        map = copy_map(cast, own);
    } else {
        map = hk_project_add_map(cast->project, "playground", 16, cast->target->width / 16, cast->target->height / 16);
        map->outside = HK_TILE_SOLID;
        cast->pages_across = cast->pages_down = 1;
    }
    const HkSprite *tiles = own ? copy_tileset(cast, project, own) : NULL;
    map->tileset = g_strdup((tiles ? tiles : add_plain_tileset(cast, map))->name);
}

/* The tileset's frame for the cell that has this pixel. */
static int frame_at(const HkCast *cast, int frames, int x, int y)
{
    const HkMap *map = cast->project->maps->pdata[0];
    const uint8_t *cells = g_bytes_get_data(map->cells, NULL);
    bool inside = x / map->cell < map->width && y / map->cell < map->height;
    int tile = inside ? cells[y / map->cell * map->width + x / map->cell] : 0;
    if (cast->plain_tiles)
        return (int)look_of(inside ? map->tile_flags[tile] : map->outside);
    return inside ? MIN(tile, frames - 1) : frames - 1;
}

/* The NES gives a sub-palette to each 16x16 pixels, four to a byte. */
static void append_attributes(const HkCast *cast, const GArray *palettes, int left, int top, GByteArray *pages)
{
    for (int i = 0; i < ATTRIBUTE_BYTES; i++) {
        int bits = 0;
        for (int corner = 0; corner < 4; corner++) {
            int frame = frame_at(cast, (int)palettes->len, left + i % 8 * 32 + corner % 2 * 16,
                                 top + i / 8 * 32 + corner / 2 * 16);
            bits |= g_array_index(palettes, int, frame) << 2 * corner;
        }
        g_byte_array_append(pages, &(uint8_t){(uint8_t)bits}, 1);
    }
}

GBytes *hk_cast_pages(const HkCast *cast, const HkUnit *unit)
{
    const HkMap *map = cast->project->maps->pdata[0];
    int side = map->cell / 8;
    int frames = hk_unit_find(unit, "PLAYGROUND_TILES_FRAME_COUNT")->value;
    GByteArray *pages = g_byte_array_new();
    for (int page = 0; page < cast->pages_across * cast->pages_down; page++) {
        int left = page % cast->pages_across * cast->target->width,
            top = page / cast->pages_across * cast->target->height;
        for (int i = 0; i < PAGE_COLUMNS * cast->target->height / 8; i++) {
            int column = i % PAGE_COLUMNS, row = i / PAGE_COLUMNS;
            int tile =
                (frame_at(cast, frames, left + 8 * column, top + 8 * row) * side + row % side) * side + column % side;
            g_byte_array_append(pages, &(uint8_t){(uint8_t)tile}, 1);
        }
        if (hk_video(cast->target->id)->sub_palettes)
            append_attributes(cast, hk_unit_find(unit, "playground_tiles_bg_colours")->values, left, top, pages);
    }
    return g_byte_array_free_to_bytes(pages);
}
