#include <hitkit/target.h>

#include <limits.h>

/* The 2C02's composite signal, decoded as an NTSC television would. */
static const uint32_t nes_colours[64] = {
    0x626262, 0x002890, 0x1810AE, 0x4000A6, 0x60007C, 0x71003A, 0x6C0800, 0x541F00, 0x2F3700, 0x074A00, 0x005300,
    0x004F0E, 0x003F56, 0x000000, 0x000000, 0x000000, 0xABABAB, 0x135CE9, 0x463AFF, 0x7C21FF, 0xA815CD, 0xBE1B73,
    0xB83011, 0x984F00, 0x657000, 0x2F8A00, 0x039600, 0x009038, 0x007B9A, 0x000000, 0x000000, 0x000000, 0xFFFFFF,
    0x62ADFF, 0x968AFF, 0xCE70FF, 0xFC63FF, 0xFF69C5, 0xFF7F60, 0xEBA00D, 0xB7C200, 0x7EDD00, 0x50E92A, 0x3AE387,
    0x40CDED, 0x4E4E4E, 0x000000, 0x000000, 0xFFFFFF, 0xC0DEFF, 0xD5D0FF, 0xEBC5FF, 0xFEC1FF, 0xFFC3E8, 0xFFCCBF,
    0xF7D99E, 0xE2E78D, 0xCBF191, 0xB9F6A9, 0xB0F4CF, 0xB2EBF8, 0xB8B8B8, 0x000000, 0x000000,
};

/* The TMS9918A's levels as RGB. Colour 0 is transparent. */
static const uint32_t tms_colours[16] = {
    0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
    0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF,
};

/* $0D is darker than black and upsets televisions. $0F is the usual black among its nine copies. */
#define NES_UNWANTED UINT64_C(0xC000C001E0006000)

static const HkTarget targets[HK_TARGET_COUNT] = {
    {
        .id = HK_TARGET_NES,
        .name = "nes",
        .title = "NES",
        .cpu = "6502",
        .cycle_unit = "cycles",
        .rom_suffix = ".nes",
        .has_zero_page = true,
        .frame_cycles = 29780,
        .width = 256,
        .height = 240,
        .hardware_sprites = 64,
        .sprites_per_line = 8,
        .colours_per_sprite = 3,
        .last_colour = 12,
        .pattern_bytes = 4096,
        .colour_count = 64,
        .first_opaque_colour = 0,
        .colours = nes_colours,
        .default_palette = {0x0F, 0x16, 0x27, 0x30, 0x02, 0x21, 0x3C, 0x09, 0x1A, 0x2A, 0x0F, 0x00, 0x10, 0x14, 0x24,
                            0x30},
    },
    {
        .id = HK_TARGET_MSX,
        .name = "msx",
        .title = "MSX",
        .cpu = "Z80",
        .cycle_unit = "T-states",
        .rom_suffix = ".rom",
        .frame_cycles = 59736,
        .width = 256,
        .height = 192,
        .hardware_sprites = 32,
        .sprites_per_line = 4,
        .colours_per_sprite = 1,
        .last_colour = 15,
        .pattern_bytes = 2048,
        .colour_count = 16,
        .first_opaque_colour = 1,
        .colours = tms_colours,
        .default_palette = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
    },
};

const HkTarget *hk_target(HkTargetId id)
{
    return &targets[id];
}

int hk_colour_distance(uint32_t a, uint32_t b)
{
    static const int weights[] = {2, 4, 3}; /* blue, green, red */
    int sum = 0;
    for (int channel = 0; channel < 3; channel++) {
        int difference = (int)(a >> 8 * channel & 0xFF) - (int)(b >> 8 * channel & 0xFF);
        sum += weights[channel] * difference * difference;
    }
    return sum;
}

int hk_target_nearest_colour(const HkTarget *target, uint32_t rgb)
{
    static const uint64_t unwanted[HK_TARGET_COUNT] = {[HK_TARGET_NES] = NES_UNWANTED};
    int nearest = target->first_opaque_colour, least = INT_MAX;
    for (int colour = nearest; colour < target->colour_count; colour++) {
        int distance = hk_colour_distance(rgb, target->colours[colour]);
        if (distance < least && !(unwanted[target->id] >> colour & 1)) {
            least = distance;
            nearest = colour;
        }
    }
    return nearest;
}
