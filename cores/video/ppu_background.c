/* Fetching the background, and laying the sprites' pixels over it. */
#include "cores/video/ppu_internal.h"

#include <string.h>

enum {
    COARSE_X = 0x001F,
    COARSE_Y = 0x03E0,
    TABLE_X = 0x0400,
    TABLE_Y = 0x0800,
    FINE_Y = 0x7000,
    HORIZONTAL = COARSE_X | TABLE_X,
    VERTICAL = COARSE_Y | TABLE_Y | FINE_Y,
    NAME_TABLES = 0x2000,
    ATTRIBUTES = 0x23C0,
};

enum { RELOAD_Y_FIRST_DOT = 280, RELOAD_Y_LAST_DOT = 304, PREFETCH_END = 337 };

static inline unsigned one_tile_right(unsigned address)
{
    return (address & COARSE_X) == COARSE_X ? address ^ HORIZONTAL : address + 1;
}

void hk_ppu_step_right(HkPpu *ppu)
{
    ppu->address = (uint16_t)one_tile_right(ppu->address);
}

void hk_ppu_step_down(HkPpu *ppu)
{
    if ((ppu->address & FINE_Y) != FINE_Y) {
        ppu->address += 0x1000;
        return;
    }
    /* Row 29 is a table's last. Rows 30 and 31 are its attributes, and wrap without changing table. */
    int row = (ppu->address & COARSE_Y) >> 5;
    int address = ppu->address & ~(FINE_Y | COARSE_Y);
    ppu->address = (uint16_t)(row == 29 ? address ^ TABLE_Y : address | ((row + 1) << 5 & COARSE_Y));
}

static void reload_scroll(HkPpu *ppu, int bits)
{
    ppu->address = (uint16_t)((ppu->address & ~bits) | (ppu->scroll & bits));
}

static inline uint8_t fetch_name(const HkPpuBus *bus, unsigned address)
{
    return *ppu_memory(bus, NAME_TABLES | (address & 0x0FFF));
}

static inline uint8_t fetch_palette(const HkPpuBus *bus, unsigned address)
{
    uint8_t block = *ppu_memory(bus, ATTRIBUTES | (address & 0x0C00) | (address >> 4 & 0x38) | (address >> 2 & 7));
    return (uint8_t)(block >> ((address >> 4 & 4) | (address & 2)) & 3);
}

/* The address of this row of tile 0. */
static inline unsigned pattern_row(const HkPpu *ppu)
{
    return (ppu->control & CONTROL_BACKGROUND_TABLE ? A12 : 0U) | ppu->address >> 12;
}

/* Eight pixels of 4 bits, the leftmost on top. Both planes are spread at once, one in each half of the word. */
static inline uint32_t interleave(uint8_t low, uint8_t high, uint8_t palette)
{
    uint64_t bits = low | (uint64_t)high << 32;
    bits = (bits | bits << 12) & 0x000F000F000F000F;
    bits = (bits | bits << 6) & 0x0303030303030303;
    bits = (bits | bits << 3) & 0x1111111111111111;
    return (uint32_t)(bits | bits >> 31) | palette * 0x44444444U;
}

static bool layer_shown(const HkPpu *ppu, int x, uint8_t layer, uint8_t left_edge)
{
    return (ppu->mask & layer) && (x >= 8 || (ppu->mask & left_edge));
}

/* Draws `count` pixels inside one column of 8, from the top of `pixels`, and the sprites with them. */
static void draw_mixed(HkPpu *ppu, HkPpuPicture *picture, int x, int count, uint32_t pixels)
{
    bool sprites = layer_shown(ppu, x, MASK_SPRITES, MASK_SPRITES_LEFT);
    if (!layer_shown(ppu, x, MASK_BACKGROUND, MASK_BACKGROUND_LEFT))
        pixels = 0;
    for (int end = x + count; x < end; x++, pixels <<= 4) {
        unsigned index = pixels >> 28;
        unsigned sprite = sprites ? ppu->sprite_pixels[x] : 0;
        bool opaque = index % 4;
        if ((sprite & PIXEL_SPRITE_0) && opaque && x != HK_PPU_WIDTH - 1 && !(ppu->status & STATUS_HIT)) {
            ppu->status |= STATUS_HIT;
            picture->hit = true;
            picture->hit_x = x;
            picture->hit_y = ppu->line;
        }
        if (sprite && !(opaque && (sprite & PIXEL_BEHIND)))
            index = sprite & PIXEL_INDEX;
        picture->pixels[ppu->line][x] = ppu->colours[index];
    }
}

static inline uint32_t next_pixels(uint64_t background, int fine_x)
{
    return (uint32_t)(background >> (32 - 4 * fine_x));
}

static bool draws_at(const HkPpu *ppu, int dot)
{
    return ppu->line < HK_PPU_HEIGHT && dot <= HK_PPU_WIDTH;
}

/* Part of one tile's 8 dots. */
static void run_dots(HkPpu *ppu, const HkPpuBus *bus, int from, int to)
{
    if (draws_at(ppu, from))
        draw_mixed(ppu, bus->picture, from - 1, to - from, next_pixels(ppu->background, ppu->fine_x));
    for (int dot = from; dot < to; dot++) {
        /* The shifters fill with colour 2, which shows if a program stops them from being reloaded. */
        ppu->background = ppu->background << 4 | (ppu->background & 0xC) | 2;
        switch ((dot - 1) % 8) {
        case 0:
            ppu_drive(ppu, NAME_TABLES, dot);
            ppu->tile = fetch_name(bus, ppu->address);
            break;
        case 2: ppu->tile_palette = fetch_palette(bus, ppu->address); break;
        case PATTERN_PHASE:
            ppu_drive(ppu, pattern_row(ppu), dot);
            ppu->tile_low = *ppu_memory(bus, pattern_row(ppu) + ppu->tile * 16U);
            break;
        case 6: ppu->tile_high = *ppu_memory(bus, pattern_row(ppu) + ppu->tile * 16U + 8); break;
        case 7:
            ppu->background =
                ppu->background >> 32 << 32 | interleave(ppu->tile_low, ppu->tile_high, ppu->tile_palette);
            hk_ppu_step_right(ppu);
            break;
        default: break;
        }
    }
}

/* The bus activity of whole tiles. Only the first rise can come after a long low. */
static void drive_tiles(HkPpu *ppu, int from, int to)
{
    ppu_drive(ppu, NAME_TABLES, from);
    ppu_drive(ppu, pattern_row(ppu), from + PATTERN_PHASE);
    if (ppu->a12 && to - from > 8)
        ppu->a12_fell_at = ppu->line_clock + (uint64_t)(to - 8);
}

/* One or more whole tiles. This loop draws nearly every pixel, so it works in local variables. */
static void run_tiles(HkPpu *ppu, const HkPpuBus *bus, int from, int to)
{
    const bool draws = draws_at(ppu, from);
    const unsigned row = pattern_row(ppu);
    const int fine_x = ppu->fine_x;
    const uint8_t *colours = ppu->colours;
    uint8_t *line = bus->picture->pixels[draws ? ppu->line : 0];
    uint32_t mixed_columns = ppu->sprite_columns | !(ppu->mask & MASK_BACKGROUND_LEFT);
    if (!(ppu->mask & MASK_BACKGROUND))
        mixed_columns = UINT32_MAX;

    uint64_t background = ppu->background;
    unsigned address = ppu->address;
    uint8_t tile = 0, palette = 0, low = 0, high = 0;
    for (int x = from - 1; x < to - 1; x += 8) {
        uint32_t pixels = next_pixels(background, fine_x);
        if (draws && (mixed_columns >> (x >> 3) & 1)) {
            draw_mixed(ppu, bus->picture, x, 8, pixels);
        } else if (draws) {
#pragma GCC unroll 8
            for (int i = 0; i < 8; i++)
                line[x + i] = colours[pixels >> (28 - 4 * i) & 15];
        }
        tile = fetch_name(bus, address);
        palette = fetch_palette(bus, address);
        const uint8_t *pattern = ppu_memory(bus, row + tile * 16U);
        low = pattern[0];
        high = pattern[8];
        background = background << 32 | interleave(low, high, palette);
        address = one_tile_right(address);
    }
    ppu->background = background;
    ppu->address = (uint16_t)address;
    ppu->tile = tile;
    ppu->tile_palette = palette;
    ppu->tile_low = low;
    ppu->tile_high = high;
    drive_tiles(ppu, from, to);
}

/* The part of a span that lies in `first` to `end`, where tiles are fetched. */
static void run_fetches(HkPpu *ppu, const HkPpuBus *bus, int from, int to, int first, int end)
{
    from = from > first ? from : first;
    to = to < end ? to : end;
    while (from < to) {
        int phase = (from - 1) % 8;
        int next;
        if (phase == 0 && to - from >= 8) {
            next = to - (to - from) % 8;
            run_tiles(ppu, bus, from, next);
        } else {
            next = from + 8 - phase < to ? from + 8 - phase : to;
            run_dots(ppu, bus, from, next);
        }
        from = next;
    }
}

void hk_ppu_run_background(HkPpu *ppu, const HkPpuBus *bus, int from, int to)
{
    run_fetches(ppu, bus, from, to, 1, SPRITE_FETCH_DOT);
    if (span_has(from, to, HK_PPU_WIDTH))
        hk_ppu_step_down(ppu);
    if (span_has(from, to, SPRITE_FETCH_DOT))
        reload_scroll(ppu, HORIZONTAL);
    if (ppu->line == ppu->last_line && from <= RELOAD_Y_LAST_DOT && to > RELOAD_Y_FIRST_DOT)
        reload_scroll(ppu, VERTICAL);
    run_fetches(ppu, bus, from, to, PREFETCH_DOT, PREFETCH_END);
    if (span_has(from, to, PREFETCH_END))
        ppu_drive(ppu, NAME_TABLES, PREFETCH_END);
}

/* With both layers off, an address inside the palette shows that entry instead of the backdrop. */
void hk_ppu_draw_backdrop(const HkPpu *ppu, HkPpuPicture *picture, int from, int to)
{
    int left = from > 0 ? from - 1 : 0;
    int right = to <= HK_PPU_WIDTH ? to - 1 : HK_PPU_WIDTH;
    unsigned address = (ppu->address & PALETTE_ADDRESS) == PALETTE_ADDRESS ? ppu->address : 0;
    if (left < right)
        memset(&picture->pixels[ppu->line][left], ppu_palette_colour(ppu, address), (size_t)(right - left));
}
