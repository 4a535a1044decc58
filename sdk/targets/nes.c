#include "sdk/targets/descriptors.h"
#include "sdk/targets/video.h"

/* The 2C02's composite signal, decoded as an NTSC television would. */
static const uint32_t colours[64] = {
    0x626262, 0x002890, 0x1810AE, 0x4000A6, 0x60007C, 0x71003A, 0x6C0800, 0x541F00, 0x2F3700, 0x074A00, 0x005300,
    0x004F0E, 0x003F56, 0x000000, 0x000000, 0x000000, 0xABABAB, 0x135CE9, 0x463AFF, 0x7C21FF, 0xA815CD, 0xBE1B73,
    0xB83011, 0x984F00, 0x657000, 0x2F8A00, 0x039600, 0x009038, 0x007B9A, 0x000000, 0x000000, 0x000000, 0xFFFFFF,
    0x62ADFF, 0x968AFF, 0xCE70FF, 0xFC63FF, 0xFF69C5, 0xFF7F60, 0xEBA00D, 0xB7C200, 0x7EDD00, 0x50E92A, 0x3AE387,
    0x40CDED, 0x4E4E4E, 0x000000, 0x000000, 0xFFFFFF, 0xC0DEFF, 0xD5D0FF, 0xEBC5FF, 0xFEC1FF, 0xFFC3E8, 0xFFCCBF,
    0xF7D99E, 0xE2E78D, 0xCBF191, 0xB9F6A9, 0xB0F4CF, 0xB2EBF8, 0xB8B8B8, 0x000000, 0x000000,
};

static const HkVideo video = {
    .large_width = 8,
    .large_height = 16,
    .flips = true,
    .sub_palettes = true,
    .patterns_in_rom = true,
    .copies_sprite_page = true,
    .planes = 2,
    .stone_colours = {0x0F, 0x00, 0x10, 0x28},
    .dark_colours = {0x0C, 0x01, 0x0A, 0x04},
    .pattern_comment = "CHR for the sprites' pattern table",
    .attribute_name = "attributes",
};

const HkTarget hk_target_nes = {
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
    .colours = colours,
    .default_palette = {0x0F, 0x16, 0x27, 0x30, 0x02, 0x21, 0x3C, 0x09, 0x1A, 0x2A, 0x0F, 0x00, 0x10, 0x14, 0x24, 0x30},
    /* $0D is darker than black and upsets televisions. $0F is the usual black among its nine copies. */
    .unwanted_colours = UINT64_C(0xC000C001E0006000),
    .cpu_id = HK_CPU_6502,
    .rom_start = 0x8000,
    .ram_start = 0x0200,
    .ram_end = 0x0800,
    .ram_limit = 0x0800, /* where the zero page is seen again */
    .usual_ram = 0x0700,
    .video = &video,
};
