#include "sdk/export/art/background.h"

#include "sdk/project/lookup.h"

enum { CHIP_COLOURS = 64 };

static void count_colours(const HkFrameView *view, const HkTarget *target, int counts[CHIP_COLOURS])
{
    size_t size = 0;
    const uint8_t *pixels = view->frame->pixels ? g_bytes_get_data(view->frame->pixels, &size) : NULL;
    for (size_t i = 0; i < size; i++)
        counts[view->sprite->palette[target->id][pixels[i]]] += pixels[i] != 0;
}

/* It is not counted again. HK_UNSET after the last. */
static int take_commonest(int counts[CHIP_COLOURS])
{
    int best = 0;
    for (int colour = 1; colour < CHIP_COLOURS; colour++)
        best = counts[colour] > counts[best] ? colour : best;
    int count = counts[best];
    counts[best] = 0;
    return count > 0 ? best : HK_UNSET;
}

/* Each frame in turn has its three commonest colours put in a palette, if there is still a way to. Returns how many
 * frames lack a colour. */
static int pack_frames(HkBackgroundPalettes *background, const GArray *views, const HkTarget *target)
{
    g_autoptr(GArray) sets = g_array_new(FALSE, FALSE, sizeof(HkColourSet));
    g_autoptr(GArray) refused = g_array_new(FALSE, FALSE, sizeof(HkColourSet));
    background->palettes = hk_sub_palettes_empty();
    int lacking = 0;
    for (guint i = 0; i < views->len; i++) {
        int counts[CHIP_COLOURS] = {0};
        count_colours(&g_array_index(views, HkFrameView, i), target, counts);
        counts[background->backdrop] = 0;
        HkColourSet set = 0;
        for (int taken = 0, colour; taken < HK_SUB_PALETTE_COLOURS && (colour = take_commonest(counts)) >= 0; taken++)
            set |= (HkColourSet)1 << colour;
        bool fits = true;
        for (guint j = 0; j < refused->len; j++)
            fits = fits && g_array_index(refused, HkColourSet, j) != set;
        guint before = sets->len;
        if (fits)
            hk_add_colour_set(sets, set);
        HkSubPalettes packed = hk_sub_palettes_empty();
        if (sets->len > before && (fits = hk_pack_colours(&packed, sets))) {
            background->palettes = packed;
        } else if (sets->len > before) {
            g_array_set_size(sets, before);
            g_array_append_val(refused, set);
        }
        lacking += !fits || take_commonest(counts) != HK_UNSET;
    }
    return lacking;
}

/* Art that has no backdrop of its own may have it as an ordinary colour, so each is tried, the commonest first. */
HkBackgroundPalettes hk_background_palettes(const HkSprite *tileset, const HkTarget *target)
{
    const uint8_t *palette = tileset->palette[target->id];
    g_autoptr(GArray) views = hk_sprite_frames(tileset);
    HkBackgroundPalettes best = {palette[0], .by_digits = true};
    int counts[CHIP_COLOURS] = {0};
    for (guint i = 0; i < views->len; i++) {
        const HkFrameView *view = &g_array_index(views, HkFrameView, i);
        best.by_digits = best.by_digits && hk_group_of_digits(hk_frame_digits(view->frame)) != HK_UNSET;
        count_colours(view, target, counts);
    }
    for (int i = 0; i < HK_SUB_PALETTES * HK_SUB_PALETTE_COLOURS; i++)
        best.palettes.colours[i / HK_SUB_PALETTE_COLOURS][i % HK_SUB_PALETTE_COLOURS] = palette[i + 1];
    int least = best.by_digits ? 0 : pack_frames(&best, views, target);
    for (int colour; least > 0 && palette[0] == target->default_palette[0] && (colour = take_commonest(counts)) >= 0;) {
        HkBackgroundPalettes other = {.backdrop = colour};
        int lacking = pack_frames(&other, views, target);
        best = lacking < least ? other : best;
        least = MIN(least, lacking);
    }
    return best;
}

/* Sets the value of each digit in one palette, and returns how far they are in all from their colours. */
static gint64 fit_palette(const HkBackgroundPalettes *background, const uint8_t *palette, const int *counts,
                          const HkTarget *target, HkTileColours *tile)
{
    gint64 error = 0;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        int least = G_MAXINT;
        for (int value = 0; counts[digit] && value <= HK_SUB_PALETTE_COLOURS; value++) {
            int colour = value ? background->palettes.colours[tile->palette][value - 1] : background->backdrop;
            int distance = colour == HK_UNSET
                               ? G_MAXINT
                               : hk_colour_distance(target->colours[colour], target->colours[palette[digit]]);
            tile->values[digit] = distance < least ? (uint8_t)value : tile->values[digit];
            least = MIN(least, distance);
        }
        error += (gint64)counts[digit] * least;
    }
    tile->changed = error > 0;
    return error;
}

HkTileColours hk_tile_colours(const HkBackgroundPalettes *background, const HkFrameView *view, const HkTarget *target)
{
    HkTileColours best = {0};
    if (background->by_digits) {
        best.palette = hk_group_of_digits(hk_frame_digits(view->frame));
        for (int digit = 1; digit < HK_PALETTE_SIZE; digit++)
            best.values[digit] = (uint8_t)((digit - 1) % HK_SUB_PALETTE_COLOURS + 1);
        return best;
    }
    int counts[HK_PALETTE_SIZE] = {0};
    for (int i = 0; i < view->sprite->width * view->sprite->height; i++)
        counts[hk_view_pixel(view, i % view->sprite->width, i / view->sprite->width)]++;
    gint64 least = G_MAXINT64;
    for (int slot = 0; slot < HK_SUB_PALETTES; slot++) {
        HkTileColours tile = {.palette = slot};
        gint64 error = fit_palette(background, view->sprite->palette[target->id], counts, target, &tile);
        best = error < least ? tile : best;
        least = MIN(least, error);
    }
    return best;
}
