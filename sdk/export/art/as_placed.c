/* A metasprite as its author placed it. Its tiles can overlap, so the frame's pixels alone could not give them back. */
#include "sdk/export/art/cover.h"

#include "sdk/project/placed.h"

enum { KEPT_ATTRIBUTES = HK_FLIP_X | HK_FLIP_Y | 0x20 /* behind the background */ };

/* Pixels to a cut. With more, or with more cuts, the frame is covered afresh if that takes fewer. */
enum { MOST_MENDED = 8 };

/* The cuts have their author's palette in `attributes`, and their author's values. NULL outside the cut. */
static uint8_t *value_at(HkCut *cut, int x, int y)
{
    int width = cut->pattern.width, height = cut->pattern.height;
    x -= cut->x;
    y -= cut->y;
    if (x < 0 || y < 0 || x >= width || y >= height)
        return NULL;
    return &cut->pattern.pixels[cut->attributes & HK_FLIP_Y ? height - 1 - y : y]
                               [cut->attributes & HK_FLIP_X ? width - 1 - x : x];
}

static int digit_of(const HkCut *cut, int value)
{
    return value ? cut->attributes % HK_SUB_PALETTES * HK_SUB_PALETTE_COLOURS + value : 0;
}

static int digit_shown(const GArray *cuts, int x, int y)
{
    for (guint i = 0; i < cuts->len; i++) {
        HkCut *cut = &g_array_index(cuts, HkCut, i);
        const uint8_t *value = value_at(cut, x, y);
        if (value && *value)
            return digit_of(cut, *value);
    }
    return 0;
}

/* An 8x16 tile makes two cuts of 8x8. */
static GArray *list_cuts(const HkCover *cover, const HkFrame *frame)
{
    int count;
    const HkPlacedTile *tiles = hk_frame_tiles(frame, &count);
    g_autoptr(GArray) cuts = g_array_new(FALSE, FALSE, sizeof(HkCut));
    for (const HkPlacedTile *tile = tiles; tile < tiles + count; tile++) {
        if (tile->height < cover->cut_height)
            return NULL;
        HkPattern whole = hk_placed_pattern(tile);
        for (int top = 0; top < tile->height; top += cover->cut_height) {
            int y = tile->y + (tile->attributes & HK_FLIP_Y ? tile->height - cover->cut_height - top : top);
            HkCut cut = {tile->x, y, tile->attributes, {.width = cover->cut_width, .height = cover->cut_height}};
            memcpy(cut.pattern.pixels, whole.pixels[top], (size_t)cover->cut_height * sizeof *whole.pixels);
            g_array_append_val(cuts, cut);
        }
    }
    return g_steal_pointer(&cuts);
}

static bool is_on_canvas(const HkCover *cover, int x, int y)
{
    return x >= 0 && y >= 0 && x < cover->width && y < cover->height;
}

/* The first pixel that the cuts draw, by rows. */
static bool find_first(const GArray *cuts, int *first_x, int *first_y)
{
    bool found = false;
    for (guint i = 0; i < cuts->len; i++) {
        HkCut *cut = &g_array_index(cuts, HkCut, i);
        for (int at = 0; at < cut->pattern.width * cut->pattern.height; at++) {
            int x = cut->x + at % cut->pattern.width, y = cut->y + at / cut->pattern.width;
            if (*value_at(cut, x, y) && (!found || y < *first_y || (y == *first_y && x < *first_x))) {
                found = true;
                *first_x = x;
                *first_y = y;
            }
        }
    }
    return found;
}

static int count_agreeing(const HkCover *cover, const GArray *cuts, int dx, int dy)
{
    int count = 0;
    for (int at = 0; at < cover->width * cover->height; at++)
        count +=
            cover->pixels[at] && cover->pixels[at] == digit_shown(cuts, at % cover->width - dx, at / cover->width - dy);
    return count;
}

/* The art may have been shifted, or its canvas resized. */
static void follow_art(const HkCover *cover, GArray *cuts)
{
    int x = 0, y = 0, at = 0;
    while (at < cover->width * cover->height && !cover->pixels[at])
        at++;
    if (!find_first(cuts, &x, &y))
        return;
    int dx = at % cover->width - x, dy = at / cover->width - y;
    if ((!dx && !dy) || count_agreeing(cover, cuts, dx, dy) <= count_agreeing(cover, cuts, 0, 0))
        return;
    for (guint i = 0; i < cuts->len; i++) {
        g_array_index(cuts, HkCut, i).x += dx;
        g_array_index(cuts, HkCut, i).y += dy;
    }
}

/* Makes the cuts show a digit at a pixel. If none of them can, they are left clear there and it is false. */
static bool mend(GArray *cuts, int x, int y, int digit)
{
    for (guint i = 0; i < cuts->len; i++) {
        HkCut *cut = &g_array_index(cuts, HkCut, i);
        uint8_t *value = value_at(cut, x, y);
        if (!value)
            continue;
        bool can = digit && (digit - 1) / HK_SUB_PALETTE_COLOURS == cut->attributes % HK_SUB_PALETTES;
        *value = (uint8_t)(can ? (digit - 1) % HK_SUB_PALETTE_COLOURS + 1 : 0);
        if (can)
            return true;
    }
    return !digit;
}

/* Returns how many pixels differed. `rest` gets those that no cut could take. */
static int mend_all(const HkCover *cover, GArray *cuts, uint8_t *rest)
{
    int differed = 0;
    for (guint i = 0; i < cuts->len; i++) {
        HkCut *cut = &g_array_index(cuts, HkCut, i);
        for (int at = 0; at < cut->pattern.width * cut->pattern.height; at++) {
            int x = cut->x + at % cut->pattern.width, y = cut->y + at / cut->pattern.width;
            uint8_t *value = value_at(cut, x, y);
            if (*value && !(is_on_canvas(cover, x, y) && cover->pixels[y * cover->width + x])) {
                *value = 0;
                differed++;
            }
        }
    }
    for (int at = 0; at < cover->width * cover->height; at++) {
        int x = at % cover->width, y = at / cover->width, digit = cover->pixels[at];
        if (digit && digit_shown(cuts, x, y) != digit) {
            rest[at] = (uint8_t)(mend(cuts, x, y, digit) ? 0 : digit);
            differed++;
        }
    }
    return differed;
}

/* From the author's palette to the layer that it became. False if the cut draws nothing. */
static bool move_to_layer(const HkLayers *layers, HkCut *cut)
{
    int layer = layers->of_group[cut->attributes % HK_SUB_PALETTES], any = 0;
    for (int y = 0; y < cut->pattern.height; y++) {
        for (int x = 0; x < cut->pattern.width; x++)
            any |= cut->pattern.pixels[y][x] = layers->values[layer][digit_of(cut, cut->pattern.pixels[y][x])];
    }
    cut->attributes = (cut->attributes & KEPT_ATTRIBUTES) | layer;
    return any;
}

GArray *hk_cover_as_placed(const HkCover *cover, const HkFrame *frame)
{
    g_autoptr(GArray) placed = frame->tiles ? list_cuts(cover, frame) : NULL;
    if (!placed)
        return NULL;
    follow_art(cover, placed);
    g_autofree uint8_t *rest = g_malloc0((size_t)cover->width * (size_t)cover->height);
    int mended = mend_all(cover, placed, rest);
    HkCover of_rest = *cover;
    of_rest.pixels = rest;
    g_autoptr(GArray) cuts = hk_cover(&of_rest);
    for (guint i = 0; i < placed->len; i++) {
        if (move_to_layer(cover->layers, &g_array_index(placed, HkCut, i)))
            g_array_append_val(cuts, g_array_index(placed, HkCut, i));
    }
    g_autoptr(GArray) afresh = mended ? hk_cover(cover) : NULL;
    bool redrawn = cuts->len > placed->len || mended > MOST_MENDED * (int)placed->len;
    return afresh && afresh->len < cuts->len && redrawn ? NULL : g_steal_pointer(&cuts);
}
