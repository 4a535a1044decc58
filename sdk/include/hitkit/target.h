/* What differs between the NES and the MSX, as data. */
#pragma once

#include <hitkit/base.h>

HK_BEGIN_DECLS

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
} HkTarget;

const HkTarget *hk_target(HkTargetId id);

/* How unlike two 0xRRGGBB colours look; 0 if they are the same. */
int hk_colour_distance(uint32_t a, uint32_t b);

/* The chip's opaque colour that looks most like 0xRRGGBB. */
int hk_target_nearest_colour(const HkTarget *target, uint32_t rgb);

HK_END_DECLS
