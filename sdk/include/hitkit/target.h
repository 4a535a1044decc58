/* What differs between machines, as data. Assemblers and routines depend only on the CPU. */
#pragma once

#include <hitkit/base.h>

HK_BEGIN_DECLS

typedef enum { HK_CPU_6502, HK_CPU_Z80, HK_CPU_COUNT } HkCpuId;
typedef enum { HK_TARGET_NES, HK_TARGET_MSX, HK_TARGET_COUNT } HkTargetId;

/* A sprite's palette has an entry per hex digit. Entry 0 is transparent. */
enum { HK_PALETTE_SIZE = 16 };

typedef struct {
    HkTargetId id;
    const char *name;       /* "nes" */
    const char *title;      /* "NES" */
    const char *cpu;        /* "6502" */
    const char *cycle_unit; /* "cycles" */
    const char *rom_suffix; /* ".nes" */
    bool has_zero_page;
    int frame_cycles;  /* at 60 Hz */
    int width, height; /* of the picture */
    int hardware_sprites;
    int sprites_per_line;
    int colours_per_sprite; /* in one hardware sprite, without transparent */
    int last_colour;        /* the highest digit that a sprite's pixels may use */
    int pattern_bytes;      /* memory for sprite patterns */
    int colour_count;
    int first_opaque_colour;
    const uint32_t *colours; /* 0xRRGGBB for each of the chip's colour numbers */
    uint8_t default_palette[HK_PALETTE_SIZE];
    uint64_t unwanted_colours; /* a bit for each that is never chosen as the nearest */

    HkCpuId cpu_id;
    int fetch_waits; /* cycles that the machine adds each time the CPU fetches an opcode or a prefix */

    int rom_start;          /* of a cartridge's program */
    int ram_start, ram_end; /* what the stack, the system and the zero page leave; an end is the first byte past */
    int ram_limit;          /* what starts below it cannot go on past it */
    int usual_ram;          /* where the routines' RAM starts by default, unless it must start lower to fit */

    const struct HkVideo *video; /* for hitkit's own use */
} HkTarget;

const HkTarget *hk_target(HkTargetId id);

/* How unlike two 0xRRGGBB colours look; 0 if they are the same. */
int hk_colour_distance(uint32_t a, uint32_t b);

/* The chip's opaque colour that looks most like 0xRRGGBB. A grey stays grey. */
int hk_target_nearest_colour(const HkTarget *target, uint32_t rgb);

HK_END_DECLS
