/* Finding the next line's sprites, and fetching their pixels. */
#include "cores/video/ppu_internal.h"

#include <string.h>

enum { OAM_Y, OAM_TILE, OAM_ATTRIBUTES, OAM_X, OAM_ENTRY };
enum { ATTRIBUTE_PALETTE = 0x03, ATTRIBUTE_BEHIND = 0x20, ATTRIBUTE_FLIP_X = 0x40, ATTRIBUTE_FLIP_Y = 0x80 };
enum { SPRITES_A_LINE = 8, FOUND_FULL = SPRITES_A_LINE * OAM_ENTRY };

static int sprite_height(const HkPpu *ppu)
{
    return ppu->control & CONTROL_TALL_SPRITES ? 16 : 8;
}

static bool in_range(const HkPpu *ppu, uint8_t y)
{
    return (unsigned)(ppu->line - y) < (unsigned)sprite_height(ppu);
}

/* Lists the numbers of the sprites on the next line, and returns how many. */
static int list_in_range(const HkPpu *ppu, uint8_t numbers[HK_PPU_SPRITES])
{
    const unsigned line = (unsigned)ppu->line, height = (unsigned)sprite_height(ppu);
    int count = 0;
#pragma GCC unroll 8
    for (int n = 0; n < HK_PPU_SPRITES; n++)
        if (line - ppu->oam[n * OAM_ENTRY] < height)
            numbers[count++] = (uint8_t)n;
    return count;
}

static unsigned pattern_address(const HkPpu *ppu, const uint8_t *entry, int row)
{
    unsigned tile = entry[OAM_TILE];
    unsigned at = (unsigned)(entry[OAM_ATTRIBUTES] & ATTRIBUTE_FLIP_Y ? ~row : row);
    if (ppu->control & CONTROL_TALL_SPRITES)
        return (tile & 1) * A12 + (tile & 0xFE) * 16 + (at & 8) * 2 + (at & 7);
    return (ppu->control & CONTROL_SPRITE_TABLE ? A12 : 0U) + tile * 16 + (at & 7);
}

/* A plane's bits with the leftmost as shown in bit 7. */
static unsigned as_shown(const uint8_t *entry, unsigned bits)
{
    if (entry[OAM_ATTRIBUTES] & ATTRIBUTE_FLIP_X) {
        bits = (bits & 0x0F) << 4 | bits >> 4;
        bits = (bits & 0x33) << 2 | (bits >> 2 & 0x33);
        bits = (bits & 0x55) << 1 | (bits >> 1 & 0x55);
    }
    return bits;
}

/* The list for the debugger */

static void describe(const HkPpu *ppu, const HkPpuBus *bus, int number)
{
    const uint8_t *entry = &ppu->oam[number * OAM_ENTRY];
    HkHardwareSprite *sprite = &bus->picture->sprites[number];
    memset(sprite, 0, sizeof *sprite);
    sprite->number = number;
    sprite->x = entry[OAM_X];
    sprite->y = entry[OAM_Y] + 1;
    sprite->w = 8;
    sprite->h = sprite_height(ppu);
    sprite->pattern = entry[OAM_TILE];
    sprite->colour = entry[OAM_ATTRIBUTES] & ATTRIBUTE_PALETTE;
    sprite->flip_x = entry[OAM_ATTRIBUTES] & ATTRIBUTE_FLIP_X;
    sprite->flip_y = entry[OAM_ATTRIBUTES] & ATTRIBUTE_FLIP_Y;
    for (int row = 0; row < sprite->h; row++) {
        const uint8_t *pattern = ppu_memory(bus, pattern_address(ppu, entry, row));
        sprite->opaque[row] = as_shown(entry, pattern[0] | pattern[8]) << 24;
    }
    bus->picture->sprites_seen |= UINT64_C(1) << number;
}

/* A sprite is described on its first line, since banks and OAM may change before the frame ends. */
static void note_sprites(const HkPpu *ppu, const HkPpuBus *bus, const uint8_t *numbers, int count)
{
    if (!(ppu->mask & MASK_SPRITES) || ppu->line + 1 >= HK_PPU_HEIGHT)
        return;
    for (int i = 0; i < count; i++) {
        if (!(bus->picture->sprites_seen >> numbers[i] & 1))
            describe(ppu, bus, numbers[i]);
        if (i >= SPRITES_A_LINE)
            bus->picture->sprites[numbers[i]].dropped_rows |= 1U << (ppu->line - ppu->oam[numbers[i] * OAM_ENTRY]);
    }
}

/* The search */

static void begin_search(HkPpuSearch *search)
{
    memset(search, 0, sizeof *search);
    memset(search->found, 0xFF, sizeof search->found);
}

/* Acts on the byte that was read in the dot before. */
static void search_step(HkPpu *ppu, HkPpuPicture *picture, bool first)
{
    HkPpuSearch *search = &ppu->search;
    bool wanted = in_range(ppu, search->latch);
    int next = ppu->oam_address + 1;
    int next_sprite = (ppu->oam_address + OAM_ENTRY) & ~3;

    if (search->done) {
        next = next_sprite;
        search->latch = search->found[search->size % FOUND_FULL];
    } else if (search->size < FOUND_FULL) {
        search->found[search->size] = search->latch;
        if (wanted || search->size % OAM_ENTRY) {
            search->has_sprite_0 |= first;
            /* X is tested like a Y, which matters only to a search that began in the middle of an entry. */
            if (++search->size % OAM_ENTRY == 0 && !wanted)
                next &= ~3;
        } else {
            next = next_sprite;
        }
    } else {
        if (search->to_copy) {
            search->done = --search->to_copy == 0;
            next &= search->done ? ~3 : ~0;
        } else if (wanted) {
            ppu->status |= STATUS_OVERFLOW;
            picture->overflow = true;
            search->to_copy = OAM_ENTRY - 1;
        } else {
            /* The hardware's bug: the byte within the entry steps too, so tiles and X positions get tested as Y. */
            next = next_sprite | (next & 3);
        }
        search->latch = search->found[0];
    }
    search->done |= next > 0xFF;
    ppu->oam_address = (uint8_t)next;
}

/* With room to spare and nobody watching, the outcome is simply the sprites in range. */
static void search_at_once(HkPpu *ppu, const uint8_t *numbers, int count)
{
    HkPpuSearch *search = &ppu->search;
    begin_search(search);
    for (int i = 0; i < count; i++, search->size += OAM_ENTRY)
        memcpy(&search->found[search->size], &ppu->oam[numbers[i] * OAM_ENTRY], OAM_ENTRY);
    if (count == 0 || numbers[count - 1] != HK_PPU_SPRITES - 1)
        search->found[search->size] = ppu->oam[sizeof ppu->oam - OAM_ENTRY];
    search->has_sprite_0 = count > 0 && numbers[0] == 0;
    search->latch = search->found[search->size];
    search->done = true;
}

static void run_search(HkPpu *ppu, const HkPpuBus *bus, int from, int to)
{
    if (span_has(from, to, SPRITE_FETCH_DOT - 1)) {
        uint8_t numbers[HK_PPU_SPRITES];
        int count = list_in_range(ppu, numbers);
        note_sprites(ppu, bus, numbers, count);
        if (from <= SEARCH_DOT && to > SPRITE_FETCH_DOT && ppu->oam_address == 0 && count < SPRITES_A_LINE) {
            search_at_once(ppu, numbers, count);
            return;
        }
    }
    if (span_has(from, to, SEARCH_DOT))
        begin_search(&ppu->search);
    for (int dot = from > SEARCH_DOT ? from : SEARCH_DOT; dot < to && dot < SPRITE_FETCH_DOT; dot++) {
        if (dot % 2)
            ppu->search.latch = ppu->oam[ppu->oam_address];
        else
            search_step(ppu, bus->picture, dot == SEARCH_DOT + 1);
    }
}

/* The fetch */

void hk_ppu_drop_sprite_pixels(HkPpu *ppu)
{
    if (ppu->sprite_columns)
        memset(ppu->sprite_pixels, 0, sizeof ppu->sprite_pixels);
    ppu->sprite_columns = 0;
}

/* The first sprite to reach a pixel keeps it, even from behind the background. */
static void lay_out(HkPpu *ppu, const uint8_t *entry, const uint8_t *pattern, bool sprite_0)
{
    unsigned low = as_shown(entry, pattern[0]), high = as_shown(entry, pattern[8]);
    unsigned attributes = entry[OAM_ATTRIBUTES];
    unsigned base = 0x10 | (attributes & ATTRIBUTE_PALETTE) << 2 | (attributes & ATTRIBUTE_BEHIND ? PIXEL_BEHIND : 0) |
                    (sprite_0 ? PIXEL_SPRITE_0 : 0);
    for (int x = entry[OAM_X]; x < HK_PPU_WIDTH && ((low | high) & 0xFF); x++, low <<= 1, high <<= 1) {
        unsigned colour = (low >> 7 & 1) | (high >> 6 & 2);
        if (colour && !ppu->sprite_pixels[x]) {
            ppu->sprite_pixels[x] = (uint8_t)(base | colour);
            ppu->sprite_columns |= 1U << (x / 8);
        }
    }
}

/* An unused place fetches tile $FF all the same, which is what clocks an MMC3. */
static void run_fetch(HkPpu *ppu, const HkPpuBus *bus, int from, int to)
{
    if (span_has(from, to, SPRITE_FETCH_DOT)) {
        hk_ppu_drop_sprite_pixels(ppu);
        if (ppu->line == ppu->last_line)
            begin_search(&ppu->search);
    }
    ppu->oam_address = 0;
    for (int place = 0, dot = SPRITE_FETCH_DOT; place < SPRITES_A_LINE && dot < to; place++, dot += 8) {
        if (dot >= from)
            ppu_drive(ppu, 0, dot);
        if (!span_has(from, to, dot + PATTERN_PHASE))
            continue;
        const uint8_t *entry = &ppu->search.found[place * OAM_ENTRY];
        unsigned address = pattern_address(ppu, entry, ppu->line - entry[OAM_Y]);
        ppu_drive(ppu, address, dot + PATTERN_PHASE);
        if (place * OAM_ENTRY < ppu->search.size && in_range(ppu, entry[OAM_Y]))
            lay_out(ppu, entry, ppu_memory(bus, address), place == 0 && ppu->search.has_sprite_0);
    }
}

void hk_ppu_run_sprites(HkPpu *ppu, const HkPpuBus *bus, int from, int to)
{
    if (from < SPRITE_FETCH_DOT && to > SEARCH_DOT && ppu->line < HK_PPU_HEIGHT)
        run_search(ppu, bus, from, to);
    if (from < PREFETCH_DOT && to > SPRITE_FETCH_DOT)
        run_fetch(ppu, bus, from, to);
}

/* While the picture is drawn, $2004 shows whatever the search or the fetch is looking at. */
uint8_t hk_ppu_oam_bus(const HkPpu *ppu)
{
    int dot = ppu->dot - 1;
    if (!hk_ppu_busy(ppu) || (ppu->line == ppu->last_line && dot < SPRITE_FETCH_DOT))
        return ppu->oam[ppu->oam_address];
    if (dot <= 0 || dot >= PREFETCH_DOT)
        return ppu->search.found[0];
    if (dot < SEARCH_DOT)
        return 0xFF;
    if (dot < SPRITE_FETCH_DOT)
        return ppu->search.latch;
    int place = (dot - SPRITE_FETCH_DOT) / 8, phase = (dot - SPRITE_FETCH_DOT) % 8;
    return ppu->search.found[place * OAM_ENTRY + (phase < OAM_X ? phase : OAM_X)];
}

bool hk_ppu_sprite_flags_may_change(const HkPpu *ppu)
{
    if (ppu->dot >= SPRITE_FETCH_DOT)
        return false;
    if (!(ppu->status & STATUS_HIT) && ppu->sprite_columns)
        for (int x = ppu->dot > 0 ? ppu->dot - 1 : 0; x < HK_PPU_WIDTH; x++)
            if (ppu->sprite_pixels[x] & PIXEL_SPRITE_0)
                return true;
    if (ppu->status & STATUS_OVERFLOW)
        return false;
    uint8_t numbers[HK_PPU_SPRITES];
    return ppu->dot > SEARCH_DOT || ppu->oam_address != 0 || list_in_range(ppu, numbers) >= SPRITES_A_LINE;
}
