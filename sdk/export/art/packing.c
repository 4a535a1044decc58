#include "sdk/export/art/packing.h"

HkSubPalettes hk_sub_palettes_empty(void)
{
    HkSubPalettes palettes;
    for (int i = 0; i < HK_SUB_PALETTES * HK_SUB_PALETTE_COLOURS; i++)
        palettes.colours[i / HK_SUB_PALETTE_COLOURS][i % HK_SUB_PALETTE_COLOURS] = HK_UNSET;
    return palettes;
}

HkColourSet hk_sub_palette_set(const HkSubPalettes *palettes, int slot)
{
    HkColourSet set = 0;
    for (int i = 0; i < HK_SUB_PALETTE_COLOURS; i++)
        set |= palettes->colours[slot][i] == HK_UNSET ? 0 : (HkColourSet)1 << palettes->colours[slot][i];
    return set;
}

HkColourSet hk_colours_of(const uint8_t *palette, unsigned digits)
{
    HkColourSet set = 0;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++)
        set |= (HkColourSet)(digits >> digit & 1) << palette[digit];
    return set;
}

int hk_group_of_digits(unsigned digits)
{
    for (int group = 0; group < HK_SUB_PALETTES; group++) {
        if (!(digits & ~hk_digit_group(group)))
            return group;
    }
    return HK_UNSET;
}

void hk_add_colour_set(GArray *sets, HkColourSet set)
{
    for (guint i = 0; i < sets->len; i++) {
        if (!(set & ~g_array_index(sets, HkColourSet, i)))
            return;
    }
    g_array_append_val(sets, set);
}

/* The largest set that is in no palette yet, or 0. */
static HkColourSet largest_left(const HkSubPalettes *palettes, const GArray *sets)
{
    HkColourSet largest = 0;
    for (guint i = 0; i < sets->len; i++) {
        HkColourSet set = g_array_index(sets, HkColourSet, i);
        bool left = __builtin_popcountll(set) > __builtin_popcountll(largest);
        for (int slot = 0; left && slot < HK_SUB_PALETTES; slot++)
            left = set & ~hk_sub_palette_set(palettes, slot);
        largest = left ? set : largest;
    }
    return largest;
}

static bool fill(HkSubPalettes *palettes, int slot, HkColourSet missing)
{
    for (int i = 0; missing && i < HK_SUB_PALETTE_COLOURS; i++) {
        if (palettes->colours[slot][i] == HK_UNSET) {
            palettes->colours[slot][i] = __builtin_ctzll(missing);
            missing &= missing - 1;
        }
    }
    return !missing;
}

static bool has_room(const HkSubPalettes *palettes, const GArray *sets)
{
    HkColourSet missing = 0;
    int room = 0;
    for (guint i = 0; i < sets->len; i++)
        missing |= g_array_index(sets, HkColourSet, i);
    for (int slot = 0; slot < HK_SUB_PALETTES; slot++) {
        missing &= ~hk_sub_palette_set(palettes, slot);
        for (int i = 0; i < HK_SUB_PALETTE_COLOURS; i++)
            room += palettes->colours[slot][i] == HK_UNSET;
    }
    return __builtin_popcountll(missing) <= room;
}

/* A search of every way, the one that adds the fewest colours first. Each step fills a place, so it is 12 deep. */
bool hk_pack_colours(HkSubPalettes *palettes, const GArray *sets)
{
    HkColourSet set = largest_left(palettes, sets);
    if (!set || !has_room(palettes, sets))
        return !set;
    for (int added = 1; added <= HK_SUB_PALETTE_COLOURS; added++) {
        bool tried_empty = false;
        for (int slot = 0; slot < HK_SUB_PALETTES; slot++) {
            HkColourSet held = hk_sub_palette_set(palettes, slot);
            if (__builtin_popcountll(set & ~held) != added || (!held && tried_empty))
                continue;
            tried_empty = tried_empty || !held;
            HkSubPalettes more = *palettes;
            if (fill(&more, slot, set & ~held) && hk_pack_colours(&more, sets)) {
                *palettes = more;
                return true;
            }
        }
    }
    return false;
}
