/* What the PPU's source files share. A span of dots runs from `from` up to, but not including, `to`. */
#pragma once

#include "cores/video/ppu.h"

enum {
    CONTROL_STEP_32 = 0x04,
    CONTROL_SPRITE_TABLE = 0x08,
    CONTROL_BACKGROUND_TABLE = 0x10,
    CONTROL_TALL_SPRITES = 0x20,
    CONTROL_NMI = 0x80,

    MASK_GREY = 0x01,
    MASK_BACKGROUND_LEFT = 0x02,
    MASK_SPRITES_LEFT = 0x04,
    MASK_BACKGROUND = 0x08,
    MASK_SPRITES = 0x10,

    STATUS_OVERFLOW = 0x20,
    STATUS_HIT = 0x40,
    STATUS_VBLANK = 0x80,

    /* An entry of sprite_pixels is 0, or a palette index with these. */
    PIXEL_INDEX = 0x1F,
    PIXEL_BEHIND = 0x20,
    PIXEL_SPRITE_0 = 0x40,
};

enum {
    LINE_DOTS = 341,
    SEARCH_DOT = 65,
    SPRITE_FETCH_DOT = 257,
    PREFETCH_DOT = 321,
    PATTERN_PHASE = 4, /* of the 8 dots that fetch a tile, the first with a pattern address */
    VBLANK_LINE = 241,
    PALETTE_ADDRESS = 0x3F00,
    A12 = 0x1000,
    A12_LONG_LOW = 10, /* dots: over three CPU cycles */
};

static inline uint64_t ppu_clock(const HkPpu *ppu)
{
    return ppu->line_clock + (uint64_t)ppu->dot;
}

static inline bool ppu_rendering(const HkPpu *ppu)
{
    return ppu->mask & (MASK_BACKGROUND | MASK_SPRITES);
}

static inline bool span_has(int from, int to, int dot)
{
    return from <= dot && dot < to;
}

static inline uint8_t *ppu_memory(const HkPpuBus *bus, unsigned address)
{
    return &bus->pages[address / HK_PPU_PAGE_SIZE % HK_PPU_PAGES][address % HK_PPU_PAGE_SIZE];
}

/* The sprites' clear entries are the background's. */
static inline unsigned ppu_palette_index(unsigned address)
{
    return address & (address % 4 ? 0x1F : 0x0F);
}

static inline uint8_t ppu_palette_colour(const HkPpu *ppu, unsigned address)
{
    return ppu->palette[ppu_palette_index(address)] & (ppu->mask & MASK_GREY ? 0x30 : 0x3F);
}

/* Puts an address on the bus at a dot of this line. */
static inline void ppu_drive(HkPpu *ppu, unsigned address, int dot)
{
    bool high = address & A12;
    if (high == ppu->a12)
        return;
    uint64_t now = ppu->line_clock + (uint64_t)dot;
    ppu->a12 = high;
    if (high)
        ppu->a12_rises += now - ppu->a12_fell_at >= A12_LONG_LOW;
    else
        ppu->a12_fell_at = now;
}

/* ppu_registers.c */
void hk_ppu_apply_writes_due_by(HkPpu *ppu, uint64_t clock);
void hk_ppu_age_latch(HkPpu *ppu);

/* ppu_background.c */
void hk_ppu_step_right(HkPpu *ppu);
void hk_ppu_step_down(HkPpu *ppu);
void hk_ppu_run_background(HkPpu *ppu, const HkPpuBus *bus, int from, int to);
void hk_ppu_draw_backdrop(const HkPpu *ppu, HkPpuPicture *picture, int from, int to);

/* ppu_sprites.c */
void hk_ppu_run_sprites(HkPpu *ppu, const HkPpuBus *bus, int from, int to);
void hk_ppu_drop_sprite_pixels(HkPpu *ppu);
uint8_t hk_ppu_oam_bus(const HkPpu *ppu);
/* Can a sprite flag be set in the rest of this visible line? */
bool hk_ppu_sprite_flags_may_change(const HkPpu *ppu);
