/* The PPU's eight registers. */
#include "cores/video/ppu_internal.h"

enum { PPUCTRL, PPUMASK, PPUSTATUS, OAMADDR, OAMDATA, PPUSCROLL, PPUADDR, PPUDATA };
enum { MASK_DELAY = 1, LAYER_DELAY = 2, ADDRESS_DELAY = 3 }; /* in dots */
enum { LATCH_FRAMES = 36 };

static const uint8_t latch_groups[3] = {0x1F, 0x20, 0xC0};

/* The bits that the PPU drives are recharged; the rest read as they were left. */
static void charge_latch(HkPpu *ppu, uint8_t value, uint8_t driven)
{
    ppu->latch = value;
    for (size_t i = 0; i < sizeof latch_groups; i++)
        if (driven & latch_groups[i])
            ppu->latch_frames_left[i] = LATCH_FRAMES;
}

void hk_ppu_age_latch(HkPpu *ppu)
{
    for (size_t i = 0; i < sizeof latch_groups; i++)
        if (ppu->latch_frames_left[i] && --ppu->latch_frames_left[i] == 0)
            ppu->latch &= (uint8_t)~latch_groups[i];
}

static void resolve_colours(HkPpu *ppu)
{
    for (unsigned i = 0; i < sizeof ppu->colours; i++)
        ppu->colours[i] = ppu_palette_colour(ppu, i % 4 ? i : 0);
}

static void set_mask(HkPpu *ppu, uint8_t value)
{
    bool was_busy = hk_ppu_busy(ppu);
    bool recolour = (ppu->mask ^ value) & MASK_GREY;
    ppu->mask = value;
    ppu->mask_due = 0;
    if (recolour)
        resolve_colours(ppu);
    if (was_busy && !hk_ppu_busy(ppu))
        ppu_drive(ppu, ppu->address, ppu->dot);
}

void hk_ppu_apply_writes_due_by(HkPpu *ppu, uint64_t clock)
{
    if (ppu->mask_due && ppu->mask_due <= clock)
        set_mask(ppu, ppu->next_mask);
    if (ppu->address_due && ppu->address_due <= clock) {
        ppu->address = ppu->scroll;
        ppu->address_due = 0;
        if (!hk_ppu_busy(ppu))
            ppu_drive(ppu, ppu->address, ppu->dot);
    }
}

void hk_ppu_finish_writes(HkPpu *ppu)
{
    hk_ppu_apply_writes_due_by(ppu, UINT64_MAX);
}

void hk_ppu_reset(HkPpu *ppu)
{
    ppu->control = ppu->fine_x = ppu->read_buffer = 0;
    ppu->scroll = 0;
    ppu->second_write = false;
    set_mask(ppu, 0);
    resolve_colours(ppu);
}

static bool addresses_palette(const HkPpu *ppu)
{
    return (ppu->address & PALETTE_ADDRESS) == PALETTE_ADDRESS;
}

/* While the picture is drawn the address counts in tiles and rows, and an access clocks both. */
static void step_address(HkPpu *ppu)
{
    if (hk_ppu_busy(ppu)) {
        hk_ppu_step_right(ppu);
        hk_ppu_step_down(ppu);
    } else {
        ppu->address = (ppu->address + (ppu->control & CONTROL_STEP_32 ? 32 : 1)) & 0x7FFF;
        ppu_drive(ppu, ppu->address, ppu->dot);
    }
}

uint8_t hk_ppu_peek(const HkPpu *ppu, uint16_t address)
{
    switch (address % 8) {
    case PPUSTATUS: return ppu->status | (ppu->latch & 0x1F);
    case OAMDATA: return hk_ppu_oam_bus(ppu);
    case PPUDATA:
        return addresses_palette(ppu) ? ppu_palette_colour(ppu, ppu->address) | (ppu->latch & 0xC0) : ppu->read_buffer;
    default: return ppu->latch;
    }
}

uint8_t hk_ppu_read(HkPpu *ppu, const HkPpuBus *bus, uint16_t address)
{
    uint8_t value = hk_ppu_peek(ppu, address);
    switch (address % 8) {
    case PPUSTATUS:
        charge_latch(ppu, value, 0xE0);
        ppu->status &= (uint8_t)~STATUS_VBLANK;
        ppu->second_write = false;
        ppu->vblank_suppressed = ppu->line == VBLANK_LINE && ppu->dot == 1;
        break;
    case OAMDATA: charge_latch(ppu, value, 0xFF); break;
    case PPUDATA:
        charge_latch(ppu, value, addresses_palette(ppu) ? 0x3F : 0xFF);
        ppu->read_buffer = *ppu_memory(bus, ppu->address);
        step_address(ppu);
        break;
    default: break;
    }
    return value;
}

static void write_oam(HkPpu *ppu, uint8_t value)
{
    if (hk_ppu_busy(ppu)) {
        ppu->oam_address = (uint8_t)((ppu->oam_address + 4) & 0xFC);
        return;
    }
    /* Three of the attribute bits do not exist. */
    ppu->oam[ppu->oam_address] = ppu->oam_address % 4 == 2 ? value & 0xE3 : value;
    ppu->oam_address++;
}

static void write_palette(HkPpu *ppu, unsigned index, uint8_t value)
{
    ppu->palette[index] = value & 0x3F;
    if (index % 4)
        ppu->colours[index] = ppu_palette_colour(ppu, index);
    for (size_t i = 0; index == 0 && i < sizeof ppu->colours; i += 4)
        ppu->colours[i] = ppu_palette_colour(ppu, 0);
}

static void write_data(HkPpu *ppu, const HkPpuBus *bus, uint8_t value)
{
    if (addresses_palette(ppu)) {
        write_palette(ppu, ppu_palette_index(ppu->address), value);
    } else if (!hk_ppu_busy(ppu) && (bus->patterns_writable || (ppu->address & 0x2000))) {
        *ppu_memory(bus, ppu->address) = value;
    }
    step_address(ppu);
}

/* The scroll's bits, from the top: fine Y (3), name table (2), coarse Y (5), coarse X (5). */
static void set_scroll_bits(HkPpu *ppu, int field, int value)
{
    ppu->scroll = (uint16_t)((ppu->scroll & ~field) | (value & field));
}

void hk_ppu_write(HkPpu *ppu, const HkPpuBus *bus, uint16_t address, uint8_t value)
{
    charge_latch(ppu, value, 0xFF);
    switch (address % 8) {
    case PPUCTRL:
        ppu->control = value;
        set_scroll_bits(ppu, 0x0C00, value << 10);
        break;
    case PPUMASK:
        ppu->next_mask = value;
        ppu->mask_due =
            ppu_clock(ppu) + ((value ^ ppu->mask) & (MASK_BACKGROUND | MASK_SPRITES) ? LAYER_DELAY : MASK_DELAY);
        break;
    case OAMADDR: ppu->oam_address = value; break;
    case OAMDATA: write_oam(ppu, value); break;
    case PPUSCROLL:
        if (ppu->second_write) {
            set_scroll_bits(ppu, 0x73E0, value << 12 | value << 2);
        } else {
            set_scroll_bits(ppu, 0x001F, value >> 3);
            ppu->fine_x = value & 7;
        }
        ppu->second_write = !ppu->second_write;
        break;
    case PPUADDR:
        if (ppu->second_write) {
            set_scroll_bits(ppu, 0x00FF, value);
            ppu->address_due = ppu_clock(ppu) + ADDRESS_DELAY;
        } else {
            set_scroll_bits(ppu, 0x7F00, (value & 0x3F) << 8);
        }
        ppu->second_write = !ppu->second_write;
        break;
    case PPUDATA: write_data(ppu, bus, value); break;
    default: break;
    }
}
