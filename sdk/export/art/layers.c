/* A sprite's digits 1-3, 4-6, 7-9 and a-c are four palettes, and keep their places in them, as a game that swaps
 * palettes expects. Where that would cost more sprites or more than four palettes, the colours are packed anew. */
#include "sdk/export/art/layers.h"

#include "sdk/project/lookup.h"
#include "sdk/project/placed.h"

/* How small a part of the art may have a palette to itself. */
typedef enum { BY_TILE, BY_FRAME, BY_GROUP } Detail;

typedef struct {
    const HkSprite *sprite;
    const uint8_t *palette;
    unsigned digits;
    Detail coarsest; /* at which it would save anything to mix its digits; BY_GROUP if nothing would */
    GArray *sets;    /* HkColourSet: of its frames, or of its tiles */
} Needs;

static GPtrArray *list_frames(const HkSprite *sprite)
{
    GPtrArray *frames = g_ptr_array_new();
    for (guint i = 0; i < sprite->poses->len; i++)
        g_ptr_array_extend(frames, ((HkPose *)sprite->poses->pdata[i])->frames, NULL, NULL);
    return frames;
}

unsigned hk_sprite_digits(const HkSprite *sprite)
{
    g_autoptr(GPtrArray) frames = list_frames(sprite);
    unsigned used = 0;
    for (guint i = 0; i < frames->len; i++)
        used |= hk_frame_digits(frames->pdata[i]);
    return used;
}

bool hk_sprite_has_tiles(const HkSprite *sprite, int height)
{
    g_autoptr(GPtrArray) frames = list_frames(sprite);
    for (guint i = 0; i < frames->len; i++) {
        int count;
        const HkPlacedTile *tiles = hk_frame_tiles(frames->pdata[i], &count);
        if (count > 0 && tiles->height >= height)
            return true;
    }
    return false;
}

unsigned hk_layer_digits(const HkLayers *layers, int layer)
{
    unsigned digits = 0;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++)
        digits |= (unsigned)(layers->values[layer][digit] != 0) << digit;
    return digits;
}

HkLayers hk_colour_layers(const HkSprite *sprite, const HkTarget *target)
{
    HkLayers layers = {0};
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        int value, layer = hk_video_layer(target->video, sprite->palette[target->id], digit, &value);
        if (layer >= 0)
            layers.values[layer][digit] = (uint8_t)value;
    }
    return layers;
}

static bool fits_one(HkColourSet set)
{
    return __builtin_popcountll(set) <= HK_SUB_PALETTE_COLOURS;
}

/* Whether every part of that size has three colours at most. `*mixes` is set if one has digits of two groups. */
static bool find_sets(const Needs *needs, int width, int height, GArray *sets, bool *mixes)
{
    g_autoptr(GPtrArray) frames = list_frames(needs->sprite);
    int across = (needs->sprite->width + width - 1) / width, down = (needs->sprite->height + height - 1) / height;
    for (guint i = 0; i < frames->len; i++) {
        unsigned whole = hk_frame_digits(frames->pdata[i]);
        int parts = fits_one(hk_colours_of(needs->palette, whole)) ? 1 : across * down;
        for (int part = 0; part < parts; part++) {
            HkBox box = {part % across * width, part / across * height, width, height};
            unsigned digits = parts == 1 ? whole : hk_part_digits(needs->sprite, frames->pdata[i], box);
            if (!fits_one(hk_colours_of(needs->palette, digits)))
                return false;
            hk_add_colour_set(sets, hk_colours_of(needs->palette, digits));
            *mixes = *mixes || hk_group_of_digits(digits) == HK_UNSET;
        }
    }
    return true;
}

static Needs find_needs(const HkSprite *sprite, const HkTarget *target, int height)
{
    Needs needs = {sprite, sprite->palette[target->id], hk_sprite_digits(sprite), BY_GROUP,
                   g_array_new(FALSE, FALSE, sizeof(HkColourSet))};
    needs.digits &= (2u << target->last_colour) - 1;
    if (hk_group_of_digits(needs.digits) != HK_UNSET || hk_sprite_has_tiles(sprite, 0))
        return needs;
    bool mixes = fits_one(hk_colours_of(needs.palette, needs.digits));
    if (mixes)
        hk_add_colour_set(needs.sets, hk_colours_of(needs.palette, needs.digits));
    if (find_sets(&needs, sprite->width, sprite->height, needs.sets, &mixes))
        needs.coarsest = mixes ? BY_FRAME : BY_GROUP;
    else if (find_sets(&needs, 8, height, needs.sets, &mixes))
        needs.coarsest = mixes ? BY_TILE : BY_GROUP;
    return needs;
}

/* How far a palette is from a group's colours in their places. */
static int group_distance(const int *slot, const uint8_t *palette, unsigned digits, const HkTarget *target)
{
    int sum = 0;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        int held = slot[(digit - 1) % HK_SUB_PALETTE_COLOURS];
        if (digits >> digit & 1 && held != HK_UNSET)
            sum += hk_colour_distance(target->colours[held], target->colours[palette[digit]]);
    }
    return sum;
}

/* Puts one group's digits in their places in the nearest palette, trying `first` first. */
static int place_group(HkSubPalettes *palettes, const uint8_t *palette, unsigned digits, int first,
                       const HkTarget *target, bool *exact)
{
    int best = first, least = G_MAXINT;
    for (int i = 0; i < HK_SUB_PALETTES; i++) {
        int slot = (first + i) % HK_SUB_PALETTES;
        int distance = group_distance(palettes->colours[slot], palette, digits, target);
        best = distance < least ? slot : best;
        least = MIN(least, distance);
    }
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        int *held = &palettes->colours[best][(digit - 1) % HK_SUB_PALETTE_COLOURS];
        if (digits >> digit & 1 && *held == HK_UNSET)
            *held = palette[digit];
    }
    *exact = *exact && least == 0;
    return best;
}

static bool try_plan(HkPalettePlan *plan, const GArray *all, const HkTarget *target, Detail detail, bool in_places)
{
    g_autoptr(GArray) sets = g_array_new(FALSE, FALSE, sizeof(HkColourSet));
    plan->palettes = hk_sub_palettes_empty();
    g_hash_table_remove_all(plan->mixed);
    bool fits = true;
    for (guint i = 0; i < all->len; i++) {
        const Needs *needs = &g_array_index(all, Needs, i);
        bool mixed = needs->coarsest != BY_GROUP && needs->coarsest >= detail;
        bool authored = hk_sprite_has_tiles(needs->sprite, 0);
        if (mixed)
            g_hash_table_add(plan->mixed, (void *)needs->sprite);
        for (guint j = 0; mixed && j < needs->sets->len; j++)
            hk_add_colour_set(sets, g_array_index(needs->sets, HkColourSet, j));
        for (int group = 0; !mixed && group < HK_SUB_PALETTES; group++) {
            unsigned digits = needs->digits & hk_digit_group(group);
            if (in_places)
                place_group(&plan->palettes, needs->palette, digits, authored ? group : 0, target, &fits);
            else
                hk_add_colour_set(sets, hk_colours_of(needs->palette, digits));
        }
    }
    return fits && hk_pack_colours(&plan->palettes, sets);
}

static void clear_needs(void *needs)
{
    g_array_unref(((Needs *)needs)->sets);
}

HkPalettePlan hk_plan_palettes(const GPtrArray *sprites, const HkTarget *target, int height)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Needs));
    g_array_set_clear_func(all, clear_needs);
    for (guint i = 0; i < sprites->len; i++) {
        Needs needs = find_needs(sprites->pdata[i], target, height);
        g_array_append_val(all, needs);
    }
    HkPalettePlan plan = {.mixed = g_hash_table_new(NULL, NULL)};
    for (Detail detail = BY_TILE; detail <= BY_GROUP; detail++) {
        if (try_plan(&plan, all, target, detail, true) || try_plan(&plan, all, target, detail, false))
            return plan;
    }
    /* They cannot all be right. The sprites that come first are. */
    plan.palettes = hk_sub_palettes_empty();
    return plan;
}

/* The value that gives a digit's colour in a palette: at the digit's own place if that does. Otherwise 0. */
static uint8_t value_in(const int *slot, const uint8_t *palette, int digit)
{
    for (int i = 0; i < HK_SUB_PALETTE_COLOURS; i++) {
        int place = (digit - 1 + i) % HK_SUB_PALETTE_COLOURS;
        if (slot[place] == palette[digit])
            return (uint8_t)(place + 1);
    }
    return 0;
}

/* A palette that has the group's colours: in their places, or else in any. HK_UNSET if none has. */
static int find_palette(const HkSubPalettes *palettes, const uint8_t *palette, unsigned digits, int first)
{
    int found = HK_UNSET;
    for (int i = 0; i < HK_SUB_PALETTES; i++) {
        int slot = (first + i) % HK_SUB_PALETTES;
        if (hk_colours_of(palette, digits) & ~hk_sub_palette_set(palettes, slot))
            continue;
        bool in_places = true;
        for (int digit = 1; digit < HK_PALETTE_SIZE; digit++)
            in_places = in_places && (!(digits >> digit & 1) ||
                                      palettes->colours[slot][(digit - 1) % HK_SUB_PALETTE_COLOURS] == palette[digit]);
        if (in_places)
            return slot;
        found = found == HK_UNSET ? slot : found;
    }
    return found;
}

static void warn_of_nearest(GPtrArray *warnings, const HkSprite *sprite, const HkTarget *target, unsigned digits,
                            int slot)
{
    hk_warn(warnings,
            "%s: the %s has %d sprite palettes and all are taken, so colours %x-%x use the nearest, number %d",
            sprite->name, target->title, HK_SUB_PALETTES, g_bit_nth_lsf(digits, -1), g_bit_nth_msf(digits, -1), slot);
}

/* Three colours take one palette even where the plan failed, as the first three digits would. */
static HkLayers gather_in_one(HkPalettePlan *plan, const HkSprite *sprite, const HkTarget *target, GPtrArray *warnings)
{
    unsigned digits = hk_sprite_digits(sprite);
    uint8_t gathered[HK_PALETTE_SIZE] = {0}, values[HK_PALETTE_SIZE] = {0}, count = 0;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        uint8_t colour = sprite->palette[target->id][digit];
        const uint8_t *same = memchr(gathered + 1, colour, count);
        if (digits >> digit & 1)
            gathered[values[digit] = same ? (uint8_t)(same - gathered) : ++count] = colour;
    }
    bool exact = true;
    int slot = place_group(&plan->palettes, gathered, (2u << count) - 2, 0, target, &exact);
    if (!exact)
        warn_of_nearest(warnings, sprite, target, digits, slot);
    HkLayers layers = {0};
    memcpy(layers.values[slot], values, sizeof values);
    return layers;
}

HkLayers hk_palette_layers(HkPalettePlan *plan, const HkSprite *sprite, const HkTarget *target, GPtrArray *warnings)
{
    const uint8_t *palette = sprite->palette[target->id];
    HkLayers layers = {0};
    unsigned left = hk_sprite_digits(sprite);
    for (int i = 0; g_hash_table_contains(plan->mixed, sprite) && i < HK_SUB_PALETTES * HK_PALETTE_SIZE; i++) {
        int slot = i / HK_PALETTE_SIZE, digit = i % HK_PALETTE_SIZE;
        if (digit && (layers.values[slot][digit] = value_in(plan->palettes.colours[slot], palette, digit)))
            left &= ~(1u << digit);
    }
    bool authored = hk_sprite_has_tiles(sprite, 0);
    if (!authored && !g_hash_table_contains(plan->mixed, sprite) && hk_group_of_digits(left) == HK_UNSET &&
        fits_one(hk_colours_of(palette, left)))
        return gather_in_one(plan, sprite, target, warnings);
    for (int group = 0; group < HK_SUB_PALETTES && (left || !g_hash_table_contains(plan->mixed, sprite)); group++) {
        unsigned digits = left & hk_digit_group(group);
        int first = authored ? group : 0, slot = find_palette(&plan->palettes, palette, digits, first);
        bool exact = true;
        if (slot == HK_UNSET)
            slot = place_group(&plan->palettes, palette, digits, first, target, &exact);
        if (!exact)
            warn_of_nearest(warnings, sprite, target, hk_digit_group(group), slot);
        layers.of_group[group] = slot;
        for (int place = 0; place < HK_SUB_PALETTE_COLOURS; place++) {
            int digit = group * HK_SUB_PALETTE_COLOURS + place + 1;
            uint8_t value = digits >> digit & 1 ? value_in(plan->palettes.colours[slot], palette, digit) : 0;
            if (!layers.values[slot][digit])
                layers.values[slot][digit] = value ? value : (uint8_t)(place + 1);
        }
    }
    return layers;
}
