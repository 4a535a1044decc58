/* The art is cut into bands as high as a hardware sprite, and each band is covered from its left, which is the best
 * for that band. Every height of the first band is tried, and the same is done with columns. The plain grid is tried
 * too, and wins a tie. Where patterns are scarce, so are a grid from every corner, and those that are stored. */
#include "sdk/export/art/cover.h"

#include <hitkit/hardware_sprite.h>

/* In sprites, where patterns are scarce. */
enum { PATTERN_WORTH = 2 };

typedef struct {
    int x, y;
} Spot;

/* The pixels of some digits, seen along or across. */
typedef struct {
    int length, depth; /* of a band, and of all the bands */
    int cut_length, cut_depth;
    bool columns;
    guint16 *sums; /* by depth, then length: how many of the pixels lie before that depth */
} Field;

static Field make_field(const HkCover *cover, unsigned digits, bool columns)
{
    Field field = columns ? (Field){cover->height, cover->width, cover->cut_height, cover->cut_width, true, NULL}
                          : (Field){cover->width, cover->height, cover->cut_width, cover->cut_height, false, NULL};
    field.sums = g_new0(guint16, (size_t)(field.depth + 1) * (size_t)field.length);
    for (int deep = 0, at = 0; deep < field.depth; deep++) {
        for (int along = 0; along < field.length; along++, at++) {
            int digit = cover->pixels[columns ? along * cover->width + deep : at];
            field.sums[at + field.length] = (guint16)(field.sums[at] + (digits >> digit & 1));
        }
    }
    return field;
}

/* Covers the band that starts at `start`, and returns how many that takes. `spots` may be NULL. Unless `grid` is
 * HK_UNSET, the cuts lie on one that starts so far before the canvas. */
static int cover_band(const Field *field, int start, int grid, GArray *spots)
{
    const guint16 *before = field->sums + MAX(start, 0) * field->length;
    const guint16 *after = field->sums + MIN(start + field->cut_depth, field->depth) * field->length;
    int count = 0;
    for (int along = 0; along < field->length; along++) {
        if (after[along] == before[along])
            continue;
        along -= grid == HK_UNSET ? 0 : (along + grid) % field->cut_length;
        Spot spot = field->columns ? (Spot){start, along} : (Spot){along, start};
        if (spots)
            g_array_append_val(spots, spot);
        along += field->cut_length - 1;
        count++;
    }
    return count;
}

/* The first depth from `deep` on that has a pixel, or else the field's. */
static int skip_empty(const Field *field, int deep)
{
    size_t size = (size_t)field->length * sizeof *field->sums;
    while (deep < field->depth &&
           memcmp(field->sums + deep * field->length, field->sums + (deep + 1) * field->length, size) == 0)
        deep++;
    return deep;
}

static int cover_bands(const Field *field, int start, GArray *spots)
{
    int count = 0;
    for (; start < field->depth; start = skip_empty(field, start + field->cut_depth))
        count += cover_band(field, start, HK_UNSET, spots);
    return count;
}

typedef enum { GRID, ROWS, COLUMNS, WAY_COUNT } Way;

static GArray *find_spots(const HkCover *cover, unsigned digits, Way way)
{
    GArray *spots = g_array_new(FALSE, FALSE, sizeof(Spot));
    Field field = make_field(cover, digits, way == COLUMNS);
    for (int start = 0; way == GRID && start < field.depth; start += field.cut_depth)
        cover_band(&field, start, 0, spots);
    int first = skip_empty(&field, 0), best = first, least = G_MAXINT;
    for (int start = first; way != GRID && least > 1 && start > first - field.cut_depth; start--) {
        int count = cover_bands(&field, start, NULL);
        best = count < least ? start : best;
        least = MIN(least, count);
    }
    if (way != GRID)
        cover_bands(&field, best, spots);
    g_free(field.sums);
    return spots;
}

/* The layer that draws the most of some digits, and of equals the one with the lowest. HK_UNSET if none draws any. */
static int best_layer(const unsigned *drawn, unsigned digits)
{
    int best = HK_UNSET, most = 0;
    for (int layer = 0; layer < HK_PALETTE_SIZE; layer++) {
        unsigned common = drawn[layer] & digits;
        int score = common ? (__builtin_popcount(common) + 1) * HK_PALETTE_SIZE - __builtin_ctz(common) : 0;
        best = score > most ? layer : best;
        most = MAX(most, score);
    }
    return best;
}

typedef struct {
    const HkCover *cover;
    unsigned drawn[HK_PALETTE_SIZE]; /* by layer: the digits that it can draw */
} Coverer;

/* The digits at a spot that are not `taken` yet. Given a cut, it takes them into that. */
static unsigned visit(const HkCover *cover, Spot spot, unsigned digits, bool *taken, HkCut *cut)
{
    unsigned found = 0;
    for (int y = MAX(spot.y, 0); y < MIN(spot.y + cover->cut_height, cover->height); y++) {
        for (int x = MAX(spot.x, 0); x < MIN(spot.x + cover->cut_width, cover->width); x++) {
            int digit = cover->pixels[y * cover->width + x];
            if (!(digits >> digit & 1) || taken[y * cover->width + x])
                continue;
            found |= 1u << digit;
            if (cut) {
                cut->pattern.pixels[y - spot.y][x - spot.x] = cover->layers->values[cut->attributes][digit];
                taken[y * cover->width + x] = true;
            }
        }
    }
    return found;
}

/* Each spot gets as few layers as draw its digits. */
static GArray *cut_at(const Coverer *coverer, const GArray *spots, unsigned digits)
{
    const HkCover *cover = coverer->cover;
    g_autofree bool *taken = g_new0(bool, (size_t)cover->width *(size_t)cover->height);
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(HkCut));
    int only = best_layer(coverer->drawn, digits);
    for (guint i = 0; i < spots->len; i++) {
        Spot spot = g_array_index(spots, Spot, i);
        bool alone = !(digits & ~coverer->drawn[only]);
        for (unsigned left = alone ? digits : visit(cover, spot, digits, taken, NULL); left;) {
            HkCut cut = {spot.x,
                         spot.y,
                         alone ? only : best_layer(coverer->drawn, left),
                         {.width = cover->cut_width, .height = cover->cut_height}};
            visit(cover, spot, left & coverer->drawn[cut.attributes], taken, &cut);
            left &= ~coverer->drawn[cut.attributes];
            g_array_append_val(cuts, cut);
        }
    }
    return cuts;
}

static int busiest_line(const GArray *cuts)
{
    int most = 0;
    for (guint i = 0; i < cuts->len && cuts->len <= HK_MAX_HARDWARE_SPRITES; i++) {
        int line = g_array_index(cuts, HkCut, i).y, count = 0;
        for (guint j = 0; j < cuts->len; j++) {
            const HkCut *other = &g_array_index(cuts, HkCut, j);
            count += other->y <= line && line < other->y + other->pattern.height;
        }
        most = MAX(most, count);
    }
    return most;
}

static int count_new(const HkCover *cover, const GArray *cuts)
{
    int count = 0;
    for (guint i = 0; i < cuts->len; i++)
        count += !cover->is_stored(cover->owner, &g_array_index(cuts, HkCut, i).pattern);
    return count;
}

static bool is_in_reach(const HkCover *cover, const GArray *cuts)
{
    for (guint i = 0; i < cuts->len; i++) {
        const HkCut *cut = &g_array_index(cuts, HkCut, i);
        if (cut->x < cover->reach.left || cut->x > cover->reach.right || cut->y < cover->reach.top ||
            cut->y > cover->reach.bottom)
            return false;
    }
    return true;
}

static bool is_better(const HkCover *cover, const GArray *cuts, const GArray *best)
{
    if (is_in_reach(cover, cuts) != is_in_reach(cover, best))
        return is_in_reach(cover, cuts);
    int dearer = cover->aim != HK_AIM_FEW_PATTERNS ? 0
                                                   : PATTERN_WORTH * (count_new(cover, cuts) - count_new(cover, best)) +
                                                         (int)cuts->len - (int)best->len;
    if (dearer)
        return dearer < 0;
    if (cuts->len != best->len)
        return cuts->len < best->len;
    int busier = busiest_line(cuts) - busiest_line(best);
    return busier ? busier < 0 : count_new(cover, cuts) < count_new(cover, best);
}

/* Frees the other. */
static GArray *keep_better(const HkCover *cover, GArray *best, GArray *cuts)
{
    if (best && !is_better(cover, cuts, best)) {
        g_array_unref(cuts);
        return best;
    }
    g_clear_pointer(&best, g_array_unref);
    return cuts;
}

static bool same_spots(const GArray *a, const GArray *b)
{
    return a && a->len == b->len && memcmp(a->data, b->data, a->len * sizeof(Spot)) == 0;
}

static GArray *cover_digits(const Coverer *coverer, unsigned digits)
{
    GArray *best = NULL;
    g_autoptr(GArray) last = NULL;
    for (Way way = GRID; way < (coverer->cover->aim == HK_AIM_GRID ? ROWS : WAY_COUNT); way++) {
        g_autoptr(GArray) spots = find_spots(coverer->cover, digits, way);
        if (same_spots(last, spots) || (best && spots->len > best->len && is_in_reach(coverer->cover, best)))
            continue;
        best = keep_better(coverer->cover, best, cut_at(coverer, spots, digits));
        g_clear_pointer(&last, g_array_unref);
        last = g_steal_pointer(&spots);
    }
    const HkCover *cover = coverer->cover;
    if (cover->aim != HK_AIM_FEW_PATTERNS)
        return best;
    Field field = make_field(cover, digits, false);
    for (int corner = 0; corner < cover->cut_width * cover->cut_height; corner++) {
        g_autoptr(GArray) spots = g_array_new(FALSE, FALSE, sizeof(Spot));
        for (int start = -(corner / cover->cut_width); start < field.depth; start += field.cut_depth)
            cover_band(&field, start, corner % cover->cut_width, spots);
        best = keep_better(cover, best, cut_at(coverer, spots, digits));
    }
    g_free(field.sums);
    return best;
}

/* Each layer is covered alone. If a colour is in several, one cover for all may let each cut choose better. */
static GArray *cover_layers(const HkCover *cover)
{
    Coverer coverer = {cover, {0}};
    unsigned digits = 0, drawable = 0, shared = 0;
    for (int i = 0; i < cover->width * cover->height; i++)
        digits |= 1u << cover->pixels[i];
    for (int layer = 0; layer < HK_PALETTE_SIZE; layer++) {
        coverer.drawn[layer] = hk_layer_digits(cover->layers, layer) & digits;
        shared |= drawable & coverer.drawn[layer];
        drawable |= coverer.drawn[layer];
    }
    GArray *cuts = g_array_new(FALSE, FALSE, sizeof(HkCut));
    for (unsigned left = drawable; left;) {
        unsigned own = coverer.drawn[best_layer(coverer.drawn, shared ? left : left & -left)] & left;
        g_autoptr(GArray) more = cover_digits(&coverer, own);
        g_array_append_vals(cuts, more->data, more->len);
        left &= ~own;
    }
    return shared ? keep_better(cover, cuts, cover_digits(&coverer, drawable)) : cuts;
}

GArray *hk_cover(const HkCover *cover)
{
    if (cover->aim != HK_AIM_FEW_PATTERNS)
        return cover_layers(cover);
    g_autofree uint8_t *pixels = g_memdup2(cover->pixels, (size_t)cover->width * (size_t)cover->height);
    GArray *cuts = hk_cover_with_stored(cover, pixels);
    HkCover of_rest = *cover;
    of_rest.pixels = pixels;
    g_autoptr(GArray) rest = cover_layers(&of_rest);
    return keep_better(cover, cover_layers(cover), g_array_append_vals(cuts, rest->data, rest->len));
}
