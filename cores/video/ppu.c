/* The PPU's timing: lines, frames and the flags that mark them. */
#include "cores/video/ppu_internal.h"

#include <string.h>

enum { NTSC_LINES = 262, PAL_LINES = 312, FLAG_DOT = 1, SKIPPED_DOT = 340, MOST_A12_RISES_A_LINE = 6 };

/* It varies between consoles. This is the one that blargg measured, but with a black backdrop. */
static const uint8_t first_palette[32] = {0x0F, 0x01, 0x00, 0x01, 0x00, 0x02, 0x02, 0x0D, 0x08, 0x10, 0x08,
                                          0x24, 0x00, 0x00, 0x04, 0x2C, 0x0F, 0x01, 0x34, 0x03, 0x00, 0x04,
                                          0x00, 0x14, 0x08, 0x3A, 0x00, 0x02, 0x00, 0x20, 0x2C, 0x08};

void hk_ppu_power_on(HkPpu *ppu, bool pal)
{
    memset(ppu, 0, sizeof *ppu);
    ppu->pal = pal;
    ppu->last_line = (pal ? PAL_LINES : NTSC_LINES) - 1;
    ppu->line_length = LINE_DOTS;
    memset(ppu->oam, 0xFF, sizeof ppu->oam);
    memcpy(ppu->palette, first_palette, sizeof ppu->palette);
    hk_ppu_reset(ppu);
}

void hk_ppu_begin_picture(HkPpuPicture *picture)
{
    picture->hit = picture->overflow = false;
    picture->hit_x = picture->hit_y = 0;
    picture->sprites_seen = 0;
}

bool hk_ppu_nmi(const HkPpu *ppu)
{
    return (ppu->status & STATUS_VBLANK) && (ppu->control & CONTROL_NMI);
}

bool hk_ppu_busy(const HkPpu *ppu)
{
    return ppu_rendering(ppu) && (ppu->line < HK_PPU_HEIGHT || ppu->line == ppu->last_line);
}

static void begin_vblank(HkPpu *ppu)
{
    if (!ppu->vblank_suppressed)
        ppu->status |= STATUS_VBLANK;
    ppu->vblank_suppressed = false;
    ppu->frames++;
    hk_ppu_age_latch(ppu);
}

static void run_last_line(HkPpu *ppu, int from, int to)
{
    if (from == 0)
        ppu->status &= STATUS_VBLANK;
    if (span_has(from, to, FLAG_DOT))
        ppu->status = 0;
    if (span_has(from, to, SKIPPED_DOT) && ppu->frames % 2 && ppu_rendering(ppu) && !ppu->pal)
        ppu->line_length = LINE_DOTS - 1;
}

static void run_span(HkPpu *ppu, const HkPpuBus *bus, int from, int to)
{
    if (ppu->line == ppu->last_line)
        run_last_line(ppu, from, to);
    else if (ppu->line == VBLANK_LINE && span_has(from, to, FLAG_DOT))
        begin_vblank(ppu);
    else if (ppu->line == HK_PPU_HEIGHT && from == 0)
        ppu_drive(ppu, ppu->address, 0);
    else if (ppu->line == HK_PPU_HEIGHT / 2)
        bus->picture->emphasis = ppu->mask >> 5;

    if (hk_ppu_busy(ppu)) {
        /* The picture is drawn before the sprites' fetch replaces their pixels, and the sprites drive the address bus
         * before the next line's tiles do. */
        if (from < SPRITE_FETCH_DOT)
            hk_ppu_run_background(ppu, bus, from, to < SPRITE_FETCH_DOT ? to : SPRITE_FETCH_DOT);
        hk_ppu_run_sprites(ppu, bus, from, to);
        if (to > SPRITE_FETCH_DOT)
            hk_ppu_run_background(ppu, bus, from > SPRITE_FETCH_DOT ? from : SPRITE_FETCH_DOT, to);
    } else if (ppu->line < HK_PPU_HEIGHT) {
        hk_ppu_draw_backdrop(ppu, bus->picture, from, to);
        if (span_has(from, to, SPRITE_FETCH_DOT))
            hk_ppu_drop_sprite_pixels(ppu);
    }
}

static uint64_t earlier(uint64_t clock, uint64_t due)
{
    return due && due < clock ? due : clock;
}

static uint64_t before_writes_act(const HkPpu *ppu, uint64_t clock)
{
    return earlier(earlier(clock, ppu->mask_due), ppu->address_due);
}

void hk_ppu_run(HkPpu *ppu, const HkPpuBus *bus, uint64_t clock)
{
    while (ppu_clock(ppu) < clock) {
        uint64_t wanted = before_writes_act(ppu, clock) - ppu->line_clock;
        int to = wanted < (uint64_t)ppu->line_length ? (int)wanted : ppu->line_length;
        run_span(ppu, bus, ppu->dot, to);
        ppu->dot = to;
        if (to >= ppu->line_length) {
            ppu->line_clock += (uint64_t)ppu->line_length;
            ppu->line_length = LINE_DOTS;
            ppu->line = ppu->line == ppu->last_line ? 0 : ppu->line + 1;
            ppu->dot = 0;
        }
        if (ppu->mask_due || ppu->address_due)
            hk_ppu_apply_writes_due_by(ppu, ppu_clock(ppu));
    }
}

/* When that dot will next have run, supposing that this frame is the kind that drops one. */
static uint64_t clock_after(const HkPpu *ppu, int line, int dot)
{
    int ahead = (line - ppu->line) * LINE_DOTS + dot - ppu->dot;
    if (ahead < 0)
        ahead += (ppu->last_line + 1) * LINE_DOTS - 1;
    return ppu_clock(ppu) + (uint64_t)ahead + 1;
}

uint64_t hk_ppu_next_vblank(const HkPpu *ppu)
{
    return clock_after(ppu, VBLANK_LINE, FLAG_DOT);
}

uint64_t hk_ppu_next_nmi_change(const HkPpu *ppu)
{
    return earlier(hk_ppu_next_vblank(ppu), clock_after(ppu, ppu->last_line, FLAG_DOT));
}

uint64_t hk_ppu_next_status_change(const HkPpu *ppu)
{
    /* A read one dot before vertical blank suppresses the flag, so that dot counts as a change too. */
    uint64_t next = earlier(hk_ppu_next_nmi_change(ppu) - 1, clock_after(ppu, 0, 0));
    if (ppu->line < HK_PPU_HEIGHT && ppu_rendering(ppu))
        next = hk_ppu_sprite_flags_may_change(ppu) ? ppu_clock(ppu) : ppu->line_clock + LINE_DOTS;
    return before_writes_act(ppu, next);
}

uint64_t hk_ppu_next_a12_rise(const HkPpu *ppu, int rises)
{
    uint64_t next = hk_ppu_next_vblank(ppu);
    int whole_lines = (rises - 1) / MOST_A12_RISES_A_LINE - 1;
    if (!hk_ppu_busy(ppu)) {
        next = earlier(next, clock_after(ppu, ppu->last_line, 0));
        if (ppu->line == HK_PPU_HEIGHT && ppu->dot == 0)
            next = ppu_clock(ppu);
    } else if (whole_lines > 0) {
        next = ppu_clock(ppu) + (uint64_t)whole_lines * LINE_DOTS;
    } else {
        /* Among the background's fetches the line is never low for long, so only the first of them can count. */
        int dot = ppu->dot + ((PATTERN_PHASE + 1 - ppu->dot) & 7);
        bool waiting = !ppu->a12 && (ppu->control & CONTROL_BACKGROUND_TABLE) &&
                       ppu->line_clock + (uint64_t)dot - ppu->a12_fell_at >= A12_LONG_LOW;
        if (!waiting && dot < SPRITE_FETCH_DOT)
            dot = SPRITE_FETCH_DOT + PATTERN_PHASE;
        next = ppu->line_clock + (uint64_t)(dot < LINE_DOTS ? dot + 1 : LINE_DOTS);
    }
    return before_writes_act(ppu, next);
}
