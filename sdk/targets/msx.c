#include "sdk/targets/descriptors.h"
#include "sdk/targets/video.h"

/* The TMS9918A's levels as RGB. Colour 0 is transparent. */
static const uint32_t colours[16] = {
    0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
    0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF,
};

static const HkVideo video = {
    .large_width = 16,
    .large_height = 16,
    .prefers_large = true,
    .planes = 1,
    .stone_colours = {0, 1, 14, 11},
    .dark_colours = {4, 5, 12, 1},
    .pattern_comment = "for the sprite pattern table in video memory",
    .attribute_name = "colour",
};

const HkTarget hk_target_msx = {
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
    .colours = colours,
    .default_palette = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15},
    .cpu_id = HK_CPU_Z80,
    .fetch_waits = 1,
    .rom_start = 0x4010, /* after the cartridge's header */
    .ram_start = 0xC000, /* with 16 KB */
    .ram_end = 0xF000,   /* the stack grows down from $F380 */
    .ram_limit = 0xF380, /* the system's variables */
    .usual_ram = 0xE000, /* which is RAM even with 8 KB */
    .video = &video,
};
