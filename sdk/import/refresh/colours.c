/* A sprite's palette. One more colour in the file can give all the others new digits, and the user can remap them, so
 * each side's digits are first matched with the base's. */
#include "sdk/import/refresh/moves.h"

#include "sdk/text/error.h"

typedef uint8_t Palette[HK_TARGET_COUNT][HK_PALETTE_SIZE];

/* By a digit of the base, and what its pixel has on one side. */
typedef gint64 Votes[HK_PALETTE_SIZE][HK_PALETTE_SIZE];

/* A frame that was moved would seem recoloured, so moves are first looked for, by a guess at the side's digits. */
static void count_votes(const HkRefresh *refresh, const HkVersion *side, Votes votes)
{
    HkBox base = hk_base_canvas(refresh);
    for (guint i = 0; i < side->pairs->len; i++) {
        const HkFramePair *pair = &g_array_index(side->pairs, HkFramePair, i);
        const uint8_t *before = hk_frame_pixels(pair->base), *after = hk_frame_pixels(pair->other);
        bool retouched;
        HkMove move = hk_find_move(refresh, side, *pair, &retouched);
        for (int y = 0; before && y < base.h; y++) {
            for (int x = 0; x < base.w; x++) {
                HkPixel now = hk_move_on(move, (HkPixel){x, y});
                votes[before[y * base.w + x]][hk_canvas_pixel(after, side->canvas, now.x, now.y)]++;
            }
        }
    }
}

/* For each of the base's digits, the one that so many hundredths of its pixels have, or HK_NO_DIGIT. */
static void elect(Votes votes, int percent, uint8_t *winners)
{
    gint64 totals[HK_PALETTE_SIZE] = {0};
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        winners[digit] = HK_NO_DIGIT;
        for (int other = 1; other < HK_PALETTE_SIZE; other++)
            totals[digit] += votes[digit][other];
        for (int other = 1; other < HK_PALETTE_SIZE; other++) {
            if (totals[digit] > 0 && 100 * votes[digit][other] >= percent * totals[digit])
                winners[digit] = (uint8_t)other;
        }
    }
}

static int distance(const uint8_t *a, int a_digit, const uint8_t *b, int b_digit)
{
    int sum = 0;
    for (size_t id = 0; id < HK_TARGET_COUNT; id++) {
        const uint32_t *rgb = hk_target((HkTargetId)id)->colours;
        int first = a[id * HK_PALETTE_SIZE + (size_t)a_digit], second = b[id * HK_PALETTE_SIZE + (size_t)b_digit];
        sum += hk_colour_distance(rgb[first], rgb[second]) + (first != second);
    }
    return sum;
}

static const uint8_t *colours_of(const HkSprite *sprite)
{
    return (const uint8_t *)sprite->palette;
}

/* By their colours alone. */
static void guess_digits(const HkRefresh *refresh, HkVersion *side)
{
    const uint8_t *before = colours_of(refresh->base->sprite), *now = colours_of(side->sprite);
    for (int old = 1; old < HK_PALETTE_SIZE; old++) {
        side->of_base[old] = (uint8_t)old;
        for (int other = 1; other < HK_PALETTE_SIZE && distance(before, old, now, side->of_base[old]) != 0; other++)
            side->of_base[old] = (uint8_t)(distance(before, old, now, other) == 0 ? other : old);
    }
}

enum { BOTH_UNUSED = 1, SAME_DIGIT = 2, SAME_PIXELS = 3, SAME_COLOUR = 4, SUREST = 9 };

static int evidence(const HkRefresh *refresh, int old, int new, const uint8_t *winners)
{
    bool was_used = refresh->base_digits >> old & 1, is_used = refresh->file_side.digits >> new & 1;
    bool same_colour = distance(colours_of(refresh->base->sprite), old, colours_of(refresh->file->sprite), new) == 0;
    if (!was_used || !is_used)
        return old == new && (same_colour || was_used == is_used) ? BOTH_UNUSED : 0;
    return (old == new ? SAME_DIGIT : 0) + (winners[old] == new ? SAME_PIXELS : 0) + (same_colour ? SAME_COLOUR : 0);
}

void hk_find_file_digits(HkRefresh *refresh)
{
    uint8_t winners[HK_PALETTE_SIZE], *of_base = refresh->file_side.of_base;
    guess_digits(refresh, &refresh->file_side);
    Votes votes = {0};
    count_votes(refresh, &refresh->file_side, votes);
    elect(votes, 75, winners);
    memset(of_base + 1, HK_NO_DIGIT, HK_PALETTE_SIZE - 1);
    unsigned taken = 0;
    for (int wanted = SUREST; wanted > 0; wanted--) {
        for (int old = 1; old < HK_PALETTE_SIZE; old++) {
            for (int new = 1; of_base[old] == HK_NO_DIGIT &&new < HK_PALETTE_SIZE; new ++) {
                if (!(taken >> new & 1) && evidence(refresh, old, new, winners) == wanted) {
                    of_base[old] = (uint8_t) new;
                    taken |= 1u << new;
                }
            }
        }
    }
}

/* A digit was remapped if nearly all of its pixels have another, or most have one that took its colour with it. */
void hk_find_project_digits(const HkRefresh *refresh, HkVersion *side)
{
    uint8_t nearly_all[HK_PALETTE_SIZE], most[HK_PALETTE_SIZE];
    guess_digits(refresh, side);
    Votes votes = {0};
    count_votes(refresh, side, votes);
    elect(votes, 90, nearly_all);
    elect(votes, 51, most);
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        bool remapped = nearly_all[digit] != HK_NO_DIGIT ||
                        (most[digit] != HK_NO_DIGIT && distance(colours_of(refresh->base->sprite), digit,
                                                                colours_of(side->sprite), most[digit]) == 0);
        side->of_base[digit] = remapped ? most[digit] : (uint8_t)digit;
    }
}

typedef struct {
    const HkRefresh *refresh;
    HkMember *member;
    uint8_t (*palette)[HK_PALETTE_SIZE];
    unsigned taken;
} Mixer;

static void set_colour(Mixer *mixer, int digit, const HkSprite *from, int from_digit)
{
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++)
        mixer->palette[id][digit] = from->palette[id][from_digit];
    mixer->taken |= 1u << digit;
}

/* A digit for a colour that only one side has: its own, one of that colour, a free one, or else the nearest. */
static uint8_t find_room(Mixer *mixer, const HkSprite *from, int digit)
{
    const uint8_t *palette = (const uint8_t *)mixer->palette;
    int nearest = digit, spare = mixer->taken >> digit & 1 ? 0 : digit;
    for (int other = 1; other < HK_PALETTE_SIZE; other++) {
        spare = spare || mixer->taken >> other & 1 ? spare : other;
        if (distance(palette, other, colours_of(from), digit) < distance(palette, nearest, colours_of(from), digit))
            nearest = other;
    }
    bool exact = distance(palette, nearest, colours_of(from), digit) == 0;
    if (spare == digit || (spare && !exact)) {
        set_colour(mixer, spare, from, digit);
        return (uint8_t)spare;
    }
    if (!exact)
        hk_warn(mixer->refresh->warnings, "%s: all digits are in use, so %s colour %x became the nearest, %x",
                mixer->member->sprite->name, from == mixer->member->sprite ? "hitkit's" : "the file's", digit, nearest);
    mixer->taken |= 1u << nearest;
    return (uint8_t)nearest;
}

/* Gives `digit` the merged colour of the base's digit `old`, which both sides still have. */
static void merge_colour(const Mixer *mixer, int digit, int old)
{
    const HkRefresh *refresh = mixer->refresh;
    const HkSprite *sprite = mixer->member->sprite;
    int own = mixer->member->side.of_base[old];
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        uint8_t before = refresh->base->sprite->palette[id][old], ours = sprite->palette[id][own];
        uint8_t theirs = refresh->file->sprite->palette[id][refresh->file_side.of_base[old]];
        /* A colour that was replaced by another in hitkit is no longer there to change. */
        bool takes = theirs != before && (own == old || ours == before);
        if (takes && ours != before && ours != theirs)
            hk_warn(refresh->warnings,
                    "%s: the %s's colour %x changed both in hitkit, to %02x, and in the file, whose was taken",
                    sprite->name, hk_target(id)->title, own, ours);
        if (takes || digit != own)
            mixer->palette[id][digit] = takes ? theirs : ours;
    }
}

static void keep_file_digits(Mixer *mixer)
{
    const HkVersion *file = &mixer->refresh->file_side;
    HkMember *member = mixer->member;
    unsigned matched = 0;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        int new = file->of_base[digit];
        if (new == HK_NO_DIGIT)
            continue;
        merge_colour(mixer, new, digit);
        member->from_project[digit] = (uint8_t) new;
        matched |= 1u << new;
        mixer->taken |= (member->side.digits >> digit & 1) << new;
    }
    mixer->taken |= file->digits;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        if ((file->digits & ~matched) >> digit & 1)
            set_colour(mixer, digit, file->sprite, digit);
    }
    /* Colours that were added in hitkit have the first choice, and then those that the file dropped. */
    for (int dropped = 0; dropped < 2; dropped++) {
        unsigned left = member->side.digits & (dropped ? mixer->refresh->base_digits : ~mixer->refresh->base_digits);
        for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
            if (left >> digit & 1 && file->of_base[digit] == HK_NO_DIGIT)
                member->from_project[digit] = find_room(mixer, member->sprite, digit);
        }
    }
}

static void keep_project_digits(Mixer *mixer)
{
    const HkVersion *file = &mixer->refresh->file_side;
    HkMember *member = mixer->member;
    unsigned held = 0, left = file->digits;
    for (guint i = 0; i < member->side.pairs->len; i++)
        held |= hk_frame_digits(g_array_index(member->side.pairs, HkFramePair, i).base);
    mixer->taken = member->side.digits;
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        int new = file->of_base[digit], own = member->side.of_base[digit];
        if (new == HK_NO_DIGIT || !(held >> digit & 1))
            continue;
        merge_colour(mixer, own, digit);
        member->from_file[new] = (uint8_t)own;
        mixer->taken |= 1u << own;
        left &= ~(1u << new);
    }
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        if (left >> digit & 1)
            member->from_file[digit] = find_room(mixer, file->sprite, digit);
    }
}

/* Digits choose the NES's sub-palettes, so they are the file's unless the user has remapped some. */
void hk_merge_colours(const HkRefresh *refresh, HkMember *member, Palette palette)
{
    bool remapped = false;
    for (int digit = 0; digit < HK_PALETTE_SIZE; digit++) {
        member->from_file[digit] = member->from_project[digit] = (uint8_t)digit;
        remapped = remapped || member->side.of_base[digit] != digit;
    }
    memcpy(palette, member->sprite->palette, sizeof(Palette));
    Mixer mixer = {refresh, member, palette, 0};
    merge_colour(&mixer, 0, 0);
    (remapped ? keep_project_digits : keep_file_digits)(&mixer);
}
