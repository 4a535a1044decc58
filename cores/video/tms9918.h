/* TMS9918A video display processor, and its 50 Hz relatives.
 *
 * The machine forwards the two ports here with the time. The chip draws only when a call could observe or change what
 * it has drawn, a whole line at a time. HkTms9918 holds no pointers: copy it to take a snapshot.
 *
 * Time is in ticks, four to a pixel, and never runs backwards. A frame begins and ends where vertical blank begins. */
#pragma once

#include <hitkit/hardware_sprite.h>

enum {
    HK_TMS_WIDTH = 256,
    HK_TMS_HEIGHT = 192,
    HK_TMS_SPRITES = 32,
    HK_TMS_SPRITES_PER_LINE = 4,
    HK_TMS_VRAM_SIZE = 0x4000,
    HK_TMS_LINE_TICKS = 1368,
    HK_TMS_TICKS_PER_SECOND = 21477270,
};

typedef enum {
    HK_TMS_STATUS_FRAME = 0x80,
    HK_TMS_STATUS_FIFTH = 0x40,
    HK_TMS_STATUS_COINCIDENCE = 0x20,
    HK_TMS_STATUS_NUMBER = 0x1F,
} HkTmsStatus;

typedef enum { HK_TMS_IDLE, HK_TMS_READING, HK_TMS_WRITING } HkTmsAccess;

typedef struct {
    uint64_t frame_end;
    uint64_t access_due;  /* when `access` reaches the memory */
    uint64_t access_safe; /* before this, another access breaks the data sheet's spacing */
    HkTmsAccess access;
    int lines;     /* in a frame: 262 or 313 */
    int next_line; /* the first that is not yet drawn */
    uint16_t address;
    uint8_t registers[8];
    uint8_t status;
    uint8_t data;  /* the read-ahead buffer, or the byte to be written */
    uint8_t latch; /* the first byte of a control pair */
    bool latched;
    bool instant_access; /* no access waits for the memory, so none is lost */
    uint8_t vram[HK_TMS_VRAM_SIZE];
} HkTms9918;

/* A sprite as the chip met it while drawing. */
typedef struct {
    uint8_t attributes[4];
    uint8_t size_bits; /* of register 1 */
    uint32_t met_rows, dropped_rows;
    uint32_t rows[HK_MAX_HARDWARE_SPRITE_SIDE];
} HkTmsSpriteRecord;

/* One sprite's part of a line, cut to the picture. */
typedef struct {
    int x;
    uint32_t bits; /* bit 31 is at `x` */
    uint8_t colour;
} HkTmsStrip;

/* What the chip produces. It is no part of the state. */
typedef struct {
    uint8_t pixels[HK_TMS_HEIGHT][HK_TMS_WIDTH]; /* colour numbers, with the backdrop showing through */
    HkTmsSpriteRecord sprites[HK_TMS_SPRITES];
    int sprite_count;
    HkTmsStrip strips[HK_TMS_SPRITES_PER_LINE]; /* of the latest line that had any */
    int strip_count, strip_line;
    bool coincidence, fifth_sprite;
    int coincidence_x, coincidence_y;
    bool too_fast; /* an access followed another too closely; for the machine to report and clear */
} HkTmsFrame;

/* Clears all but the memory, and starts from the vertical sync at `now`. */
void hk_tms9918_reset(HkTms9918 *vdp, int hertz, uint64_t now);

/* Starts `frame` afresh. Lines that have already gone by are filled in without sprites. */
void hk_tms9918_begin_frame(const HkTms9918 *vdp, HkTmsFrame *frame);

/* Draws up to `now`. Reaching the frame's end raises the frame flag and moves on to the next. */
void hk_tms9918_catch_up(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now);

/* An access that comes while the last still waits for the memory replaces it. */
uint8_t hk_tms9918_read_data(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now);
void hk_tms9918_write_data(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now, uint8_t value);

/* Reading clears the frame, fifth-sprite and coincidence flags. */
uint8_t hk_tms9918_read_status(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now);
void hk_tms9918_write_control(HkTms9918 *vdp, HkTmsFrame *frame, uint64_t now, uint8_t value);

/* The sprites that `frame` was drawn from, up to the end of the list. Returns how many. */
int hk_tms9918_list_sprites(const HkTms9918 *vdp, const HkTmsFrame *frame, HkHardwareSprite sprites[HK_TMS_SPRITES]);

static inline bool hk_tms9918_interrupt(const HkTms9918 *vdp)
{
    return (vdp->status & HK_TMS_STATUS_FRAME) && (vdp->registers[1] & 0x20);
}

static inline uint8_t hk_tms9918_backdrop(const HkTms9918 *vdp)
{
    return vdp->registers[7] & 0x0F;
}
