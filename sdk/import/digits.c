#include "sdk/import/digits.h"

#include "sdk/targets/tms_palettes.h"

enum { SUB_PALETTE = 3, SUB_PALETTES = 4 };

/* The colours that get a digit of their own. The other inks take the nearest's. */
typedef struct {
    const HkInk *inks[HK_PALETTE_SIZE];
    int digits[HK_PALETTE_SIZE];
    int count;
    uint8_t of_ink[HK_MOST_INKS];
    bool taken[HK_PALETTE_SIZE];
} Kept;

static int brightness(uint32_t rgb)
{
    return (int)(3 * (rgb >> 16) + 6 * (rgb >> 8 & 0xFF) + (rgb & 0xFF));
}

static int compare_inks(const void *first, const void *second)
{
    const HkInk *a = *(const HkInk *const *)first, *b = *(const HkInk *const *)second;
    if (a->index != b->index)
        return a->index - b->index;
    return brightness(a->rgb) != brightness(b->rgb) ? brightness(a->rgb) - brightness(b->rgb)
                                                    : (int)a->rgb - (int)b->rgb;
}

/* The commonest colour, and then each time the one whose pixels are furthest in all from those kept so far. */
static void keep_most_needed(Kept *kept, const HkInks *inks, int most)
{
    g_autofree int *distances = g_new(int, HK_MOST_INKS);
    for (int i = 0; i < inks->count; i++)
        distances[i] = G_MAXINT;
    while (kept->count < most) {
        const HkInk *best = NULL;
        gint64 greatest = 0;
        for (int i = 0; i < inks->count; i++) {
            if ((gint64)distances[i] * inks->inks[i].count > greatest) {
                greatest = (gint64)distances[i] * inks->inks[i].count;
                best = &inks->inks[i];
            }
        }
        if (!best)
            return;
        kept->inks[kept->count++] = best;
        for (int i = 0; i < inks->count; i++)
            distances[i] = MIN(distances[i], hk_colour_distance(best->rgb, inks->inks[i].rgb));
    }
}

static void keep(Kept *kept, const HkInks *inks, int most)
{
    if (inks->count > most)
        keep_most_needed(kept, inks, most);
    for (int i = 0; inks->count <= most && i < inks->count; i++)
        kept->inks[kept->count++] = &inks->inks[i];
    qsort(kept->inks, (size_t)kept->count, sizeof *kept->inks, compare_inks);
    for (int i = 0; i < inks->count; i++) {
        int least = G_MAXINT;
        for (int k = 0; k < kept->count; k++) {
            const HkInk *ink = &inks->inks[i];
            int distance = kept->inks[k] == ink ? -1 : hk_colour_distance(ink->rgb, kept->inks[k]->rgb);
            if (distance < least) {
                least = distance;
                kept->of_ink[i] = (uint8_t)k;
            }
        }
    }
}

static int count_free(const Kept *kept, int first, int last)
{
    int count = 0;
    for (int digit = first; digit <= last; digit++)
        count += !kept->taken[digit];
    return count;
}

/* Gives the colours of `set` that have no digit yet the free ones from `first` to `last`, as far as they go. */
static void place(Kept *kept, unsigned set, int first, int last)
{
    for (int k = 0; k < kept->count; k++) {
        for (int digit = first; set >> k & 1 && !kept->digits[k] && digit <= last; digit++) {
            if (!kept->taken[digit]) {
                kept->digits[k] = digit;
                kept->taken[digit] = true;
            }
        }
    }
}

/* A frame whose colours share a sub-palette needs no second layer of NES sprites. */
static void place_together(Kept *kept, unsigned set)
{
    int waiting = 0, home = -1;
    for (int k = 0; k < kept->count; k++) {
        if (set >> k & 1 && kept->digits[k])
            home = (kept->digits[k] - 1) / SUB_PALETTE;
        waiting += set >> k & 1 && !kept->digits[k];
    }
    for (int sub = 0; waiting > 0 && sub < SUB_PALETTES; sub++) {
        int first = 1 + sub * SUB_PALETTE, last = first + SUB_PALETTE - 1, room = count_free(kept, first, last);
        if (home >= 0 ? sub == home && room >= waiting : room == SUB_PALETTE && room >= waiting) {
            place(kept, set, first, last);
            return;
        }
    }
}

static void place_by_frames(Kept *kept, const HkInks *inks)
{
    for (int frame = 0; frame < inks->frames; frame++) {
        const uint16_t *pixels = inks->pixels + frame * inks->frame_pixels;
        unsigned set = 0;
        for (int i = 0; i < inks->frame_pixels; i++)
            set |= pixels[i] ? 1u << kept->of_ink[pixels[i] - 1] : 0;
        place_together(kept, set);
    }
}

/* Tools round the same palette differently, so a colour counts for more the nearer it is, up to 16 levels away.
 * It is 0 if so few are near that it may be by chance. */
static int closeness(const HkInks *inks, const HkTarget *target)
{
    enum { FARTHEST = 9 * 16 * 16 };
    int sum = 0;
    for (int i = 0; i < inks->count; i++) {
        uint32_t rgb = inks->inks[i].rgb;
        sum += MAX(FARTHEST - hk_colour_distance(rgb, target->colours[hk_target_nearest_colour(target, rgb)]), 0);
    }
    return 3 * sum >= inks->count * FARTHEST ? sum : 0;
}

HkTarget hk_target_as_drawn(const HkInks *inks, const HkTarget *target)
{
    HkTarget best = *target, other = *target;
    for (int i = 0; target->id == HK_TARGET_MSX && i < HK_TMS_PALETTES; i++) {
        other.colours = hk_tms_palettes[i];
        best = closeness(inks, &other) > closeness(inks, &best) ? other : best;
    }
    return best;
}

/* Where the chip has no more colours than there are digits, a colour's digit is its number on the chip. */
static void use_chip_numbers(HkInks *inks, const HkTarget *target)
{
    for (int i = 0; i < inks->count; i++) {
        int digit = inks->inks[i].digit = hk_target_nearest_colour(target, inks->inks[i].rgb);
        if (!inks->used[digit] || hk_colour_distance(inks->inks[i].rgb, target->colours[digit]) <
                                      hk_colour_distance(inks->rgb[digit], target->colours[digit]))
            inks->rgb[digit] = inks->inks[i].rgb;
        inks->used[digit] = true;
    }
}

void hk_choose_digits(HkInks *inks, const HkTarget *target)
{
    int last = target ? target->last_colour : HK_PALETTE_SIZE - 1;
    bool indices_fit = true;
    for (int i = 0; i < inks->count; i++)
        indices_fit = indices_fit && inks->inks[i].index >= 0 && inks->inks[i].index <= last;
    if (target && target->colour_count <= HK_PALETTE_SIZE && !indices_fit) {
        HkTarget drawn_for = hk_target_as_drawn(inks, target);
        use_chip_numbers(inks, &drawn_for);
        return;
    }

    Kept kept = {0};
    keep(&kept, inks, last);
    for (int k = 0; indices_fit && k < kept.count; k++) {
        if (kept.inks[k]->index > 0)
            place(&kept, 1u << k, kept.inks[k]->index, kept.inks[k]->index);
    }
    if (!indices_fit && kept.count > SUB_PALETTE)
        place_by_frames(&kept, inks);
    place(&kept, ~0u, 1, last);

    for (int k = 0; k < kept.count; k++) {
        inks->rgb[kept.digits[k]] = kept.inks[k]->rgb;
        inks->used[kept.digits[k]] = true;
    }
    for (int i = 0; i < inks->count; i++)
        inks->inks[i].digit = kept.digits[kept.of_ink[i]];
}
