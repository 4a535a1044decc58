/* The NES's picture processor: the 2C02 (NTSC) and the 2C07 (PAL).
 *
 * The machine leaves it behind, and runs it up to the present before it touches a register or a bank. Nothing can
 * change during a run, so whole tiles and lines are done at once, with the same result as dot by dot.
 * The struct holds no pointers: copy it to take a snapshot. */
#pragma once

#include <hitkit/hardware_sprite.h>

enum { HK_PPU_WIDTH = 256, HK_PPU_HEIGHT = 240, HK_PPU_SPRITES = 64, HK_PPU_PAGE_SIZE = 1024, HK_PPU_PAGES = 16 };

/* What a frame produced. It is no part of the state. */
typedef struct {
    uint8_t pixels[HK_PPU_HEIGHT][HK_PPU_WIDTH];
    uint8_t emphasis; /* on the middle line */
    bool hit, overflow;
    int hit_x, hit_y;
    uint64_t sprites_seen; /* bit n: sprites[n] reached a visible line */
    HkHardwareSprite sprites[HK_PPU_SPRITES];
} HkPpuPicture;

typedef struct {
    uint8_t *pages[HK_PPU_PAGES]; /* $0000-$3FFF; all must be mapped */
    bool patterns_writable;
    HkPpuPicture *picture;
} HkPpuBus;

/* The search for the next line's sprites. */
typedef struct {
    uint8_t found[32]; /* secondary OAM */
    uint8_t size;      /* bytes of it in use */
    uint8_t latch;     /* the byte on OAM's bus */
    uint8_t to_copy;   /* bytes left of a sprite that is in range */
    bool done, has_sprite_0;
} HkPpuSearch;

typedef struct {
    uint64_t line_clock; /* dots from power-on to the start of this line */
    uint32_t frames;     /* counts up as vertical blank begins */
    int line, dot;       /* the next dot to run */
    int line_length, last_line;
    bool pal, vblank_suppressed;

    uint8_t control, mask, status, oam_address, read_buffer;
    uint16_t address, scroll; /* "v" and "t" */
    uint8_t fine_x;
    bool second_write;
    uint8_t latch, latch_frames_left[3]; /* the data bus's charge; bits 0-4, 5 and 6-7 are refreshed apart */

    /* Writes to $2001 and $2006 take a few dots to act. 0 when none is on its way. */
    uint64_t mask_due, address_due;
    uint8_t next_mask;

    uint64_t background; /* 16 pixels of 4 bits, the leftmost on top */
    uint8_t tile, tile_palette, tile_low, tile_high;

    HkPpuSearch search;
    uint32_t sprite_columns; /* bit n: sprite_pixels has something in columns 8n to 8n+7 */
    uint8_t sprite_pixels[HK_PPU_WIDTH];

    /* Rises of address line 12 after a long low, which is what an MMC3 counts. The machine takes them. */
    uint32_t a12_rises;
    uint64_t a12_fell_at;
    bool a12;

    uint8_t oam[256];
    uint8_t palette[32];
    uint8_t colours[32]; /* the palette as drawn: with the backdrop in the clear entries, and greyscale applied */
} HkPpu;

void hk_ppu_power_on(HkPpu *ppu, bool pal);
void hk_ppu_reset(HkPpu *ppu);

/* Forgets the last frame's flags and sprites. */
void hk_ppu_begin_picture(HkPpuPicture *picture);

/* Runs until `clock` dots have passed since power-on. */
void hk_ppu_run(HkPpu *ppu, const HkPpuBus *bus, uint64_t clock);

/* `address` is any mirror of $2000-$2007. */
uint8_t hk_ppu_read(HkPpu *ppu, const HkPpuBus *bus, uint16_t address);
uint8_t hk_ppu_peek(const HkPpu *ppu, uint16_t address);
void hk_ppu_write(HkPpu *ppu, const HkPpuBus *bus, uint16_t address, uint8_t value);

/* Makes the writes that are still on their way act now, for a debugger whose writes take no time. */
void hk_ppu_finish_writes(HkPpu *ppu);

bool hk_ppu_nmi(const HkPpu *ppu);

/* Is it fetching for the picture, so that $2004 and $2007 are not the program's to use? */
bool hk_ppu_busy(const HkPpu *ppu);

/* How long the machine may leave it behind, if no register is written: each is the earliest clock by which the thing
 * can have happened, and may be too early. */
uint64_t hk_ppu_next_vblank(const HkPpu *ppu);
uint64_t hk_ppu_next_nmi_change(const HkPpu *ppu);
uint64_t hk_ppu_next_status_change(const HkPpu *ppu);
uint64_t hk_ppu_next_a12_rise(const HkPpu *ppu, int rises);
