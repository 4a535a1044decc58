/* A map's art as background tiles: every frame in order, so that tile n of the map is frame n. A 16x16 frame is four
 * tiles: top left, top right, bottom left, bottom right. */
#include "sdk/export/lower.h"

#include "sdk/text/text.h"

enum { MOST_BACKGROUND_TILES = 256 };

typedef struct {
    HkUnit *unit;
    const HkVideo *video;
    const uint8_t *palette;
    HkItem *tiles, *colours;
    bool changed; /* the current frame had more colours than the chip can show */
} Tileset;

/* The commonest layer in part of a frame other than `except`, or `except` if there is no other. Transparent counts
 * as layer 0 where the chip colours it. */
static int commonest_layer(const Tileset *set, const HkFrameView *view, HkBox part, int except)
{
    int counts[HK_PALETTE_SIZE] = {0}, best = except, most = 0, value;
    for (int i = 0; i < part.w * part.h; i++) {
        int layer = hk_video_layer(set->video, set->palette,
                                   hk_view_pixel(view, part.x + i % part.w, part.y + i / part.w), &value);
        if (layer < 0 && set->video->sub_palettes)
            continue;
        layer = MAX(layer, 0);
        if (layer != except && ++counts[layer] > most) {
            most = counts[layer];
            best = layer;
        }
    }
    return best;
}

/* The NES: one sub-palette for the whole frame. */
static void take_sub_palette_tile(Tileset *set, const HkFrameView *view, int left, int top, HkPattern *pattern)
{
    int chosen = MAX(commonest_layer(set, view, (HkBox){0, 0, view->sprite->width, view->sprite->height}, -1), 0);
    if (left == 0 && top == 0)
        hk_item_append(set->colours, chosen);
    for (int i = 0; i < 8 * 8; i++) {
        int value,
            layer = hk_video_layer(set->video, set->palette, hk_view_pixel(view, left + i % 8, top + i / 8), &value);
        pattern->pixels[i / 8][i % 8] = (uint8_t)(layer < 0 ? 0 : value);
        set->changed = set->changed || (layer >= 0 && layer != chosen);
    }
}

/* The TMS9918's Graphics II: two colours for each row of a tile. */
static void take_two_colour_tile(Tileset *set, const HkFrameView *view, int left, int top, HkPattern *pattern)
{
    const uint32_t *rgb = set->unit->target->colours;
    for (int y = 0; y < 8; y++) {
        HkBox row = {left, top + y, 8, 1};
        int paper = commonest_layer(set, view, row, -1), ink = commonest_layer(set, view, row, paper);
        hk_item_append(set->colours, ink << 4 | paper);
        for (int x = 0; x < 8; x++) {
            int value, layer = hk_video_layer(set->video, set->palette, hk_view_pixel(view, left + x, top + y), &value);
            int colour = MAX(layer, 0);
            bool exact = colour == paper || colour == ink;
            pattern->pixels[y][x] =
                exact ? colour != paper
                      : hk_colour_distance(rgb[colour], rgb[ink]) < hk_colour_distance(rgb[colour], rgb[paper]);
            set->changed = set->changed || !exact;
        }
    }
}

static void lower_frame(Tileset *set, const HkFrameView *view)
{
    set->changed = false;
    for (int top = 0; top < view->sprite->height; top += 8) {
        for (int left = 0; left < view->sprite->width; left += 8) {
            HkPattern pattern = {.width = 8, .height = 8};
            (set->video->sub_palettes ? take_sub_palette_tile : take_two_colour_tile)(set, view, left, top, &pattern);
            uint8_t bytes[HK_MAX_PATTERN_BYTES];
            for (int i = 0, count = hk_encode_pattern(set->video, &pattern, bytes); i < count; i++)
                hk_item_append(set->tiles, bytes[i]);
        }
    }
    if (set->changed) {
        g_autofree char *place = hk_view_place(view);
        hk_warn(set->unit->warnings, "%s: some colours were changed, because the %s's background has %s", place,
                set->unit->target->title,
                set->video->sub_palettes ? "one palette of three for a cell" : "two for a row of 8 pixels");
    }
}

bool hk_lower_tileset(HkUnit *unit, const HkSprite *sprite, int gap, GError **error)
{
    g_autofree char *name = hk_label(sprite->name);
    g_autoptr(GArray) views = hk_sprite_frames(sprite);
    Tileset set = {.unit = unit, .video = hk_video(unit->target->id), .palette = sprite->palette[unit->target->id]};

    hk_unit_heading(unit, "%s: background tiles, in rows within each frame", sprite->name);
    HkItem *size = hk_unit_constant(unit, sprite->name, 0, "%s_bg_patterns_size", name);
    set.tiles = hk_unit_array(unit, sprite->name, "%s_bg_patterns", name);
    set.tiles->flags = HK_ITEM_PATTERNS;
    set.tiles->value = gap;
    set.colours = hk_unit_array(unit, sprite->name, "%s_bg_colours", name);
    set.colours->comment = g_strdup(set.video->sub_palettes ? "Each frame's sub-palette" : "For the colour table");
    for (guint i = 0; i < views->len; i++) {
        if (!hk_view_fits_palette(&g_array_index(views, HkFrameView, i), unit->target, error))
            return false;
        lower_frame(&set, &g_array_index(views, HkFrameView, i));
    }
    size->value = (int)set.tiles->values->len;
    int tiles = size->value / (8 * set.video->planes);
    if (tiles > MOST_BACKGROUND_TILES)
        hk_warn(unit->warnings, "%s: its %u frames make %d background tiles, and the %s can number %d at a time",
                sprite->name, views->len, tiles, unit->target->title, MOST_BACKGROUND_TILES);
    if (!set.video->sub_palettes)
        return true;

    HkItem *palettes = hk_unit_array(unit, sprite->name, "%s_bg_palettes", name);
    palettes->comment = g_strdup("For $3F00");
    palettes->per_line = 4;
    for (int i = 0; i < 4 * HK_SUB_PALETTES; i++)
        hk_item_append(palettes, i % 4 == 0 ? unit->target->default_palette[0] : set.palette[i - i / 4]);
    return true;
}
