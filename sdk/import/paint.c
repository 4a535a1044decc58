/* A picture's colours become a sprite's digits and palettes, and the user is told of every change. */
#include "sdk/import/digits.h"
#include "sdk/import/image.h"
#include "sdk/project/lookup.h"
#include "sdk/targets/video.h"

enum { HALF_OPAQUE = 128, MOST_LISTED = 16, TILE = 8 };

/* A key colour, such as magenta, is further than this from all that the chips can show. */
enum { FARTHEST_BACKDROP = 9 * 24 * 24 };

void hk_set_backdrop(HkSprite *sprite, HkTargetId target, int colour)
{
    if (hk_target(target)->colours[colour] != 0)
        hk_set_chip_colour(sprite, 0, target, colour);
}

/* The colour that is to be transparent is the art's backdrop, if it shows in the file and a chip has it. */
static void take_backdrop(const HkReader *reader, HkSprite *sprite, const HkImage *image, const HkTarget *chosen)
{
    const HkImportSettings *settings = &reader->settings;
    bool by_index = image->indexed && (settings->clear_kind == HK_CLEAR_INDEX ||
                                       (settings->clear_kind == HK_CLEAR_AUTO && image->assumed_clear));
    if (!by_index && settings->clear_kind != HK_CLEAR_RGB)
        return;
    uint32_t rgb = (by_index ? image->palette[settings->clear] : settings->clear) & ~HK_OPAQUE;
    const HkTarget *target = chosen ? chosen : hk_target(HK_TARGET_NES);
    int colour = hk_target_nearest_colour(target, rgb);
    if (hk_colour_distance(rgb, target->colours[colour]) <= FARTHEST_BACKDROP)
        hk_set_backdrop(sprite, target->id, colour);
}

static bool apply_transparent(HkReader *reader, HkImage *image)
{
    const HkImportSettings *settings = &reader->settings;
    if (settings->clear_kind == HK_CLEAR_INDEX && !image->indexed)
        return hk_reader_fail(reader, "the picture has no palette, so --transparent must be a colour: '#RRGGBB'");
    if (settings->clear_kind == HK_CLEAR_RGB)
        hk_image_clear_colour(image, settings->clear);
    else if (settings->clear_kind == HK_CLEAR_INDEX || (settings->clear_kind == HK_CLEAR_AUTO && image->assumed_clear))
        image->palette[settings->clear] &= ~HK_OPAQUE;
    return true;
}

typedef struct {
    bool any_clear, any_partial;
} Alpha;

/* Lists the picture's colours, and numbers its pixels by them. False if there are too many. */
static bool find_inks(HkInks *inks, uint16_t *numbers, const HkImage *image, bool rounded, Alpha *alpha)
{
    g_autoptr(GHashTable) known = g_hash_table_new(NULL, NULL);
    HkInk *ink = NULL;
    uint32_t last_key = 0;
    inks->count = 0;
    for (int i = 0; i < image->width * image->height; i++) {
        uint32_t colour = hk_image_colour(image, image->pixels[i]), opacity = colour >> 24;
        alpha->any_partial = alpha->any_partial || (opacity != 0 && opacity != 255);
        if (opacity < HALF_OPAQUE) {
            alpha->any_clear = true;
            continue;
        }
        uint32_t rgb = rounded ? (colour & 0xF0F0F0) | (colour & 0xF0F0F0) >> 4 : colour & ~HK_OPAQUE;
        uint32_t key = image->indexed ? image->pixels[i] : rgb;
        if (!ink || key != last_key)
            ink = g_hash_table_lookup(known, GUINT_TO_POINTER(last_key = key));
        if (!ink && inks->count == HK_MOST_INKS)
            return false;
        if (!ink) {
            ink = &inks->inks[inks->count++];
            *ink = (HkInk){.rgb = rgb, .index = image->indexed ? (int)key : -1};
            g_hash_table_insert(known, GUINT_TO_POINTER(key), ink);
        }
        ink->count++;
        numbers[i] = (uint16_t)(ink - inks->inks + 1);
    }
    return true;
}

/* A background shows in the corners of the frames. */
static void warn_of_background(HkReader *reader, const HkSprite *sprite, const HkInks *inks)
{
    g_autofree int *votes = g_new0(int, HK_MOST_INKS + 1);
    int corners[] = {0, sprite->width - 1, inks->frame_pixels - sprite->width, inks->frame_pixels - 1}, best = 0;
    for (int i = 0; i < 4 * inks->frames; i++) {
        int number = inks->pixels[i / 4 * inks->frame_pixels + corners[i % 4]];
        best = ++votes[number] > votes[best] ? number : best;
    }
    uint32_t rgb = inks->inks[best - 1].rgb;
    hk_reader_warn(reader, "%s: no pixel is transparent. If #%06x is the background, give --transparent '#%06x'.",
                   sprite->name, rgb, rgb);
}

static void separate(GString *list)
{
    g_string_append(list, list->len ? ", " : "");
}

static void tell_of_lost_colours(HkReader *reader, const HkSprite *sprite, const HkInks *inks, bool rounded)
{
    g_autoptr(GString) merged = g_string_new(NULL), moved = g_string_new(NULL);
    int lost = 0;
    for (int i = 0; i < inks->count; i++) {
        const HkInk *ink = &inks->inks[i];
        if (ink->rgb != inks->rgb[ink->digit] && ++lost <= MOST_LISTED) {
            separate(merged);
            g_string_append_printf(merged, "#%06x became #%06x", ink->rgb, inks->rgb[ink->digit]);
        } else if (ink->rgb == inks->rgb[ink->digit] && ink->index >= 0 && ink->index != ink->digit) {
            separate(moved);
            g_string_append_printf(moved, "index %d is digit %x", ink->index, ink->digit);
        }
    }
    if (lost > MOST_LISTED)
        g_string_append_printf(merged, ", and %d more", lost - MOST_LISTED);
    if (lost > 0 || rounded)
        hk_reader_warn(reader, "%s: it has %s%d colours, and to fit the palette %s", sprite->name,
                       rounded ? "over " : "", rounded ? HK_MOST_INKS : inks->count, merged->str);
    if (moved->len > 0)
        hk_reader_warn(reader, "%s: palette entries were renumbered: %s", sprite->name, moved->str);
}

static void fill_palette(HkReader *reader, HkSprite *sprite, const HkInks *inks, const HkTarget *target, bool tell)
{
    g_autoptr(GString) changes = g_string_new(NULL);
    HkTarget drawn_for = hk_target_as_drawn(inks, target);
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        if (!inks->used[digit])
            continue;
        int colour = hk_target_nearest_colour(&drawn_for, inks->rgb[digit]);
        sprite->palette[target->id][digit] = (uint8_t)colour;
        if (drawn_for.colours[colour] != inks->rgb[digit]) {
            separate(changes);
            g_string_append_printf(changes, "#%06x became $%02X", inks->rgb[digit], colour);
        }
    }
    if (tell && changes->len > 0)
        hk_reader_warn(reader, "%s: the nearest %s colours were taken: %s", sprite->name, target->title, changes->str);
}

static GString *list_colours(const HkInks *inks, unsigned digits)
{
    GString *list = g_string_new(NULL);
    for (int digit = 1; digit < HK_PALETTE_SIZE; digit++) {
        if (digits >> digit & 1 && inks->used[digit]) {
            separate(list);
            g_string_append_printf(list, "#%06x", inks->rgb[digit]);
        }
    }
    return list;
}

static void tell_of_sub_palettes(HkReader *reader, const HkSprite *sprite, const HkInks *inks, const HkTarget *target)
{
    g_autoptr(GString) beyond = list_colours(inks, ~0u << (target->last_colour + 1));
    if (beyond->len > 0)
        hk_reader_warn(reader,
                       "%s: the %s cannot show the digits above %x, which are %s. Give --target %s to avoid them.",
                       sprite->name, target->title, target->last_colour, beyond->str, target->name);
    int across = (sprite->width + TILE - 1) / TILE, tiles = across * ((sprite->height + TILE - 1) / TILE);
    for (int i = 0; i < inks->frames * tiles; i++) {
        int x = i % across * TILE, y = i % tiles / across * TILE;
        unsigned digits = hk_part_digits(sprite, hk_flat_frame(sprite, i / tiles), (HkBox){x, y, TILE, TILE});
        if (__builtin_popcount(digits) <= target->colours_per_sprite)
            continue;
        g_autoptr(GString) list = list_colours(inks, digits);
        hk_reader_warn(reader,
                       "%s, frame %d: the tile at %d,%d has %d colours (%s), and a tile on the %s has %d besides "
                       "transparent. The rest take further hardware sprites, and are lost in a background.",
                       sprite->name, i / tiles, x, y, __builtin_popcount(digits), list->str, target->title,
                       target->colours_per_sprite);
        return;
    }
}

bool hk_paint_sprite(HkReader *reader, HkSprite *sprite, HkImage *frames)
{
    if (!apply_transparent(reader, frames))
        return false;
    g_autofree uint16_t *numbers = g_new0(uint16_t, (size_t)frames->width * (size_t)frames->height);
    g_autofree HkInks *inks = g_new0(HkInks, 1);
    inks->pixels = numbers;
    inks->frames = frames->height / sprite->height;
    inks->frame_pixels = sprite->width * sprite->height;
    Alpha alpha = {0};
    bool rounded = !find_inks(inks, numbers, frames, false, &alpha) && find_inks(inks, numbers, frames, true, &alpha);
    if (!alpha.any_clear && reader->settings.clear_kind != HK_CLEAR_NONE)
        warn_of_background(reader, sprite, inks);
    if (alpha.any_partial)
        hk_reader_warn(reader,
                       "%s: partly transparent pixels became opaque from half upwards, and otherwise transparent",
                       sprite->name);

    const HkTarget *chosen =
        reader->settings.target == HK_UNSET ? NULL : hk_target((HkTargetId)reader->settings.target);
    hk_choose_digits(inks, chosen);
    take_backdrop(reader, sprite, frames, chosen);
    for (int frame = 0; frame < inks->frames; frame++) {
        uint8_t *pixels = hk_flat_pixels(sprite, frame);
        const uint16_t *from = numbers + frame * inks->frame_pixels;
        for (int i = 0; i < inks->frame_pixels; i++)
            pixels[i] = from[i] ? (uint8_t)inks->inks[from[i] - 1].digit : 0;
    }
    tell_of_lost_colours(reader, sprite, inks, rounded);
    for (HkTargetId id = 0; id < HK_TARGET_COUNT; id++) {
        bool wanted = !chosen || chosen->id == id;
        fill_palette(reader, sprite, inks, hk_target(id), wanted);
        if (wanted && hk_video(id)->sub_palettes)
            tell_of_sub_palettes(reader, sprite, inks, hk_target(id));
    }
    reader->gives |= HK_IMPORT_GIVES_COLOURS;
    return true;
}
