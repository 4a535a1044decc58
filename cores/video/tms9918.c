/* The TMS9918A's ports and timing. */
#include "cores/video/tms9918_draw.h"

#include <string.h>

enum {
    TOP_LINES_60 = 42, /* from the vertical sync to the picture */
    TOP_LINES_50 = 69,
    PICTURE_TICKS = HK_TMS_HEIGHT * HK_TMS_LINE_TICKS,
    BLANK_TICK = 202,         /* how far into a line vertical blank begins and ends */
    LEFT_TICK = 258,          /* and its first pixel */
    ACCESS_DELAY = 28,        /* the least time from a port access to the memory's */
    GRAPHICS_GAP = 172,       /* the data sheet's 8 microseconds */
    WINDOW_STEP = 8,          /* windows open only at ticks 4, 12, 20... of a line */
    FIRST_FETCH_WINDOW = 220, /* the few that Graphics I and II leave while they fetch the picture */
    LAST_FETCH_WINDOW = 1116,
    FETCH_WINDOW_STEP = 128,
};

typedef enum { LOAD_BLANK, LOAD_TEXT, LOAD_MULTICOLOUR, LOAD_GRAPHICS } MemoryLoad;

void hk_tms9918_reset(HkTms9918 *vdp, int hertz, uint64_t now)
{
    memset(vdp, 0, offsetof(HkTms9918, vram));
    vdp->lines = hertz == 50 ? 313 : 262;
    vdp->frame_end =
        now + (uint64_t)(hertz == 50 ? TOP_LINES_50 : TOP_LINES_60) * HK_TMS_LINE_TICKS + BLANK_TICK + PICTURE_TICKS;
}

void hk_tms9918_begin_frame(const HkTms9918 *vdp, HkTmsFrame *frame)
{
    for (int i = 0; i < HK_TMS_SPRITES; i++)
        frame->sprites[i].met_rows = frame->sprites[i].dropped_rows = 0;
    frame->sprite_count = frame->strip_count = frame->coincidence_x = frame->coincidence_y = 0;
    frame->coincidence = frame->fifth_sprite = frame->too_fast = false;
    hk_tms9918_draw_background(vdp, frame, 0, vdp->next_line);
}

static uint64_t frame_ticks(const HkTms9918 *vdp)
{
    return (uint64_t)vdp->lines * HK_TMS_LINE_TICKS;
}

static uint64_t picture_start(const HkTms9918 *vdp)
{
    return vdp->frame_end - PICTURE_TICKS;
}

/* Draws every line that has begun. */
static void draw_until(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now)
{
    uint64_t top = picture_start(vdp) - BLANK_TICK;
    if (now >= top + (uint64_t)vdp->next_line * HK_TMS_LINE_TICKS) {
        uint64_t line = (now - top) / HK_TMS_LINE_TICKS;
        int end = (line < HK_TMS_HEIGHT ? (int)line : HK_TMS_HEIGHT) + 1;
        hk_tms9918_draw_background(vdp, frame, vdp->next_line, end);
        hk_tms9918_draw_sprites(vdp, frame, vdp->next_line, end);
        vdp->next_line = end;
    }
    if (now >= vdp->frame_end) {
        vdp->frame_end += frame_ticks(vdp);
        vdp->next_line = 0;
        vdp->status |= HK_TMS_STATUS_FRAME;
    }
}

/* A line is drawn whole, so a change while the beam is on it has to be drawn over what the beam has yet to reach. */
static void change(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now, uint8_t *byte, uint8_t value)
{
    int line = vdp->next_line - 1;
    bool same = *byte == value;
    *byte = value;
    if (same || line < 0 || line >= HK_TMS_HEIGHT || !(vdp->registers[1] & R1_DISPLAY || byte == &vdp->registers[7]))
        return;
    int tick = (int)(now + BLANK_TICK - picture_start(vdp)) - line * HK_TMS_LINE_TICKS;
    int passed = tick > LEFT_TICK ? (tick - LEFT_TICK) / 4 : 0;
    if (passed >= HK_TMS_WIDTH)
        return;
    uint8_t before[HK_TMS_WIDTH];
    memcpy(before, frame->pixels[line], sizeof before);
    hk_tms9918_draw_background(vdp, frame, line, line + 1);
    hk_tms9918_paint_strips(frame, line);
    memcpy(frame->pixels[line], before, (size_t)passed);
}

static void finish_access(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now)
{
    if (vdp->access == HK_TMS_WRITING)
        change(vdp, frame, now, &vdp->vram[vdp->address], vdp->data);
    else
        vdp->data = vdp->vram[vdp->address];
    vdp->address = (uint16_t)((vdp->address + 1) % HK_TMS_VRAM_SIZE);
    vdp->access = HK_TMS_IDLE;
}

void hk_tms9918_catch_up(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now)
{
    if (vdp->access != HK_TMS_IDLE && now >= vdp->access_due) {
        draw_until(vdp, frame, vdp->access_due);
        finish_access(vdp, frame, vdp->access_due);
    }
    draw_until(vdp, frame, now);
}

static MemoryLoad memory_load(const HkTms9918 *vdp, uint64_t now)
{
    if (!(vdp->registers[1] & R1_DISPLAY) || now < picture_start(vdp))
        return LOAD_BLANK;
    if (vdp->registers[1] & R1_TEXT)
        return LOAD_TEXT;
    return vdp->registers[1] & R1_MULTICOLOUR ? LOAD_MULTICOLOUR : LOAD_GRAPHICS;
}

/* Whether the chip leaves the memory to the CPU at this tick of a line. The openMSX authors measured these windows
 * on a real chip. */
static bool is_window(MemoryLoad load, unsigned tick)
{
    bool fetching = tick >= FIRST_FETCH_WINDOW && tick < 1228;
    if (load == LOAD_BLANK)
        return tick < 204 || tick > 1228 || tick % 16 == 12;
    if (load == LOAD_TEXT)
        return tick <= 228 || tick >= 1196 || tick % 24 == 4;
    if (fetching)
        return (tick - FIRST_FETCH_WINDOW) % FETCH_WINDOW_STEP == 0 || (load == LOAD_MULTICOLOUR && tick % 32 == 4);
    return tick <= 28 || (tick >= 116 && tick <= 140) || tick == 1236 || tick == 1244 || tick == 1364;
}

static uint64_t next_window(const HkTms9918 *vdp, MemoryLoad load, uint64_t earliest)
{
    unsigned from = (unsigned)(earliest + frame_ticks(vdp) - vdp->frame_end + BLANK_TICK) % HK_TMS_LINE_TICKS;
    unsigned tick = (from + 3) / WINDOW_STEP * WINDOW_STEP + 4;
    /* The commonest case has a long way to go. */
    if (load == LOAD_GRAPHICS && tick > FIRST_FETCH_WINDOW && tick <= LAST_FETCH_WINDOW)
        tick += (LAST_FETCH_WINDOW - tick) % FETCH_WINDOW_STEP;
    while (!is_window(load, tick % HK_TMS_LINE_TICKS))
        tick += WINDOW_STEP;
    return earliest + (tick - from);
}

static void start_access(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now, HkTmsAccess access)
{
    bool waiting = vdp->access != HK_TMS_IDLE;
    vdp->access = access;
    if (vdp->instant_access) {
        finish_access(vdp, frame, now);
        return;
    }
    MemoryLoad load = memory_load(vdp, now);
    frame->too_fast |= waiting || now < vdp->access_safe;
    vdp->access_safe = load == LOAD_GRAPHICS ? now + GRAPHICS_GAP : 0;
    if (!waiting)
        vdp->access_due = next_window(vdp, load, now + ACCESS_DELAY);
}

uint8_t hk_tms9918_read_data(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now)
{
    hk_tms9918_catch_up(vdp, frame, now);
    uint8_t value = vdp->data;
    vdp->latched = false;
    start_access(vdp, frame, now, HK_TMS_READING);
    return value;
}

void hk_tms9918_write_data(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now, uint8_t value)
{
    hk_tms9918_catch_up(vdp, frame, now);
    vdp->data = value;
    vdp->latched = false;
    start_access(vdp, frame, now, HK_TMS_WRITING);
}

uint8_t hk_tms9918_read_status(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now)
{
    hk_tms9918_catch_up(vdp, frame, now);
    uint8_t value = vdp->status;
    vdp->status &= HK_TMS_STATUS_NUMBER;
    vdp->latched = false;
    return value;
}

/* Both bytes go straight into the address, even when the pair turns out to be for a register. */
void hk_tms9918_write_control(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now, uint8_t value)
{
    static const uint8_t register_bits[8] = {0x03, 0xFB, 0x0F, 0xFF, 0x07, 0x7F, 0x07, 0xFF};
    hk_tms9918_catch_up(vdp, frame, now);
    frame->too_fast |= vdp->access == HK_TMS_WRITING;
    vdp->latched = !vdp->latched;
    if (vdp->latched) {
        vdp->latch = value;
        vdp->address = (vdp->address & 0x3F00) | value;
        return;
    }
    vdp->address = (uint16_t)((value & 0x3F) << 8 | vdp->latch);
    unsigned number = value & 7;
    /* A new mode waits for the next line. */
    if ((value & 0x80) && number < 2)
        vdp->registers[number] = vdp->latch & register_bits[number];
    else if (value & 0x80)
        change(vdp, frame, now, &vdp->registers[number], vdp->latch & register_bits[number]);
    else if (!(value & 0x40))
        start_access(vdp, frame, now, HK_TMS_READING);
}
