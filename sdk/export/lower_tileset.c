/* A map's art as background tiles: every frame in order, so that tile n of the map is frame n. A 16x16 frame is four
 * tiles: top left, top right, bottom left, bottom right. */
#include "sdk/export/lower.h"

#include "sdk/export/art/background.h"
#include "sdk/text/text.h"

enum { MOST_BACKGROUND_TILES = 256 };

typedef struct {
    HkUnit *unit;
    const HkVideo *video;
    const uint8_t *palette;
    HkItem *tiles, *colours;
    HkBackgroundPalettes background; /* the NES's */
    HkTileColours frame;             /* of the current one. On any chip, `changed` is set if it has too many. */
} Tileset;

/* The commonest colour in a row of 8 other than `except`, or `except` if there is no other. */
static int commonest_colour(const Tileset *set, const HkFrameView *view, int left, int y, int except)
{
    int counts[HK_PALETTE_SIZE] = {0}, best = except, most = 0;
    for (int x = left; x < left + 8; x++) {
        int colour = set->palette[hk_view_pixel(view, x, y)];
        if (colour != except && ++counts[colour] > most) {
            most = counts[colour];
            best = colour;
        }
    }
    return best;
}

/* The NES: one sub-palette for the whole frame. */
static void take_sub_palette_tile(Tileset *set, const HkFrameView *view, int left, int top, HkPattern *pattern)
{
    if (left == 0 && top == 0) {
        set->frame = hk_tile_colours(&set->background, view, set->unit->target);
        hk_item_append(set->colours, set->frame.palette);
    }
    for (int i = 0; i < 8 * 8; i++)
        pattern->pixels[i / 8][i % 8] = set->frame.values[hk_view_pixel(view, left + i % 8, top + i / 8)];
}

/* The TMS9918's Graphics II: two colours for each row of a tile. */
static void take_two_colour_tile(Tileset *set, const HkFrameView *view, int left, int top, HkPattern *pattern)
{
    const uint32_t *rgb = set->unit->target->colours;
    for (int y = 0; y < 8; y++) {
        int paper = commonest_colour(set, view, left, top + y, -1),
            ink = commonest_colour(set, view, left, top + y, paper);
        hk_item_append(set->colours, ink << 4 | paper);
        for (int x = 0; x < 8; x++) {
            int colour = set->palette[hk_view_pixel(view, left + x, top + y)];
            bool exact = colour == paper || colour == ink;
            pattern->pixels[y][x] =
                exact ? colour != paper
                      : hk_colour_distance(rgb[colour], rgb[ink]) < hk_colour_distance(rgb[colour], rgb[paper]);
            set->frame.changed = set->frame.changed || !exact;
        }
    }
}

static void lower_frame(Tileset *set, const HkFrameView *view)
{
    set->frame.changed = false;
    for (int top = 0; top < view->sprite->height; top += 8) {
        for (int left = 0; left < view->sprite->width; left += 8) {
            HkPattern pattern = {.width = 8, .height = 8};
            (set->video->sub_palettes ? take_sub_palette_tile : take_two_colour_tile)(set, view, left, top, &pattern);
            uint8_t bytes[HK_MAX_PATTERN_BYTES];
            for (int i = 0, count = hk_encode_pattern(set->video, &pattern, bytes); i < count; i++)
                hk_item_append(set->tiles, bytes[i]);
        }
    }
    if (set->frame.changed) {
        g_autofree char *place = hk_view_place(view);
        hk_warn(set->unit->warnings, "%s: some colours were changed, because the %s's background has %s", place,
                set->unit->target->title,
                set->video->sub_palettes ? "four palettes of three, and one for a cell" : "two for a row of 8 pixels");
    }
}

void hk_lower_tileset(HkUnit *unit, const HkSprite *sprite, int gap)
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
    set.colours->comment = g_strdup(set.video->sub_palettes ? "each frame's sub-palette" : "for the colour table");
    if (set.video->sub_palettes)
        set.background = hk_background_palettes(sprite, unit->target);
    for (guint i = 0; i < views->len; i++)
        lower_frame(&set, &g_array_index(views, HkFrameView, i));
    size->value = (int)set.tiles->values->len;
    int tiles = size->value / (8 * set.video->planes);
    if (tiles > MOST_BACKGROUND_TILES)
        hk_warn(unit->warnings, "%s: its %u frames make %d background tiles, and the %s can number %d at a time",
                sprite->name, views->len, tiles, unit->target->title, MOST_BACKGROUND_TILES);
    if (!set.video->sub_palettes)
        return;

    HkItem *palettes = hk_unit_array(unit, sprite->name, "%s_bg_palettes", name);
    palettes->comment = g_strdup("for $3F00");
    palettes->per_line = 4;
    for (int i = 0; i < 4 * HK_SUB_PALETTES; i++) {
        int colour = i % 4 == 0 ? set.background.backdrop : set.background.palettes.colours[i / 4][i % 4 - 1];
        hk_item_append(palettes, colour == HK_UNSET ? unit->target->default_palette[0] : colour);
    }
}
