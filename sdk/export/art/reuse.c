/* Art that was made of tiles has them again in other frames and at other places. */
#include "sdk/export/art/cover.h"

typedef struct {
    HkCut cut;
    int pixels;
} Match;

static Match take_window(const HkCover *cover, const uint8_t *pixels, int layer, int left, int top)
{
    Match match = {{left, top, layer, {.width = cover->cut_width, .height = cover->cut_height}}, 0};
    for (int y = MAX(top, 0); y < MIN(top + cover->cut_height, cover->height); y++) {
        for (int x = MAX(left, 0); x < MIN(left + cover->cut_width, cover->width); x++) {
            uint8_t value = cover->layers->values[layer][pixels[y * cover->width + x]];
            match.cut.pattern.pixels[y - top][x - left] = value;
            match.pixels += value != 0;
        }
    }
    return match;
}

static int compare_matches(const void *a, const void *b)
{
    return ((const Match *)b)->pixels - ((const Match *)a)->pixels;
}

/* Every place where the art is a pattern that is stored already, the fullest first. */
static GArray *find_matches(const HkCover *cover, const uint8_t *pixels)
{
    GArray *matches = g_array_new(FALSE, FALSE, sizeof(Match));
    unsigned digits = 0;
    for (int i = 0; i < cover->width * cover->height; i++)
        digits |= 1u << pixels[i];
    for (int layer = 0; layer < HK_PALETTE_SIZE; layer++) {
        for (int top = 1 - cover->cut_height; hk_layer_digits(cover->layers, layer) & digits && top < cover->height;
             top++) {
            for (int left = 1 - cover->cut_width; left < cover->width; left++) {
                Match match = take_window(cover, pixels, layer, left, top);
                if (match.pixels >= cover->cut_width / 2 && cover->is_stored(cover->owner, &match.cut.pattern))
                    g_array_append_val(matches, match);
            }
        }
    }
    g_array_sort(matches, compare_matches);
    return matches;
}

GArray *hk_cover_with_stored(const HkCover *cover, uint8_t *pixels)
{
    g_autoptr(GArray) matches = find_matches(cover, pixels);
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(HkCut));
    for (guint i = 0; i < matches->len; i++) {
        const Match *match = &g_array_index(matches, Match, i);
        const HkCut *cut = &match->cut;
        if (take_window(cover, pixels, cut->attributes, cut->x, cut->y).pixels < match->pixels)
            continue;
        for (int at = 0; at < cover->cut_width * cover->cut_height; at++) {
            int x = at % cover->cut_width, y = at / cover->cut_width;
            if (cut->pattern.pixels[y][x])
                pixels[(cut->y + y) * cover->width + cut->x + x] = 0;
        }
        g_array_append_val(cuts, *cut);
    }
    return cuts;
}
