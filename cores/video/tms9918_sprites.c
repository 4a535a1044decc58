/* The TMS9918A's sprites: four to a line, the status flags, and a record of what was drawn. */
#include "cores/video/tms9918_draw.h"

#include <string.h>

enum { Y, X, PATTERN, COLOUR, ATTRIBUTE_BYTES };
enum { LIST_END = 208, EARLY_CLOCK = 0x80, PER_LINE = HK_TMS_SPRITES_PER_LINE, EXAMINED_LINES = HK_TMS_HEIGHT + 1 };

static const uint8_t *attributes_of(const HkTms9918 *vdp, int number)
{
    return vdp->vram + vdp->registers[5] * 0x80 + number * ATTRIBUTE_BYTES;
}

static int side_of(unsigned size_bits)
{
    return (size_bits & R1_LARGE ? 16 : 8) << (size_bits & R1_MAGNIFY);
}

static int left_of(const uint8_t *attributes)
{
    return attributes[X] - (attributes[COLOUR] & EARLY_CLOCK ? 32 : 0);
}

/* Y is the line above the sprite, and wraps so that the tallest sprite can enter from the top. */
static int top_of(const uint8_t *attributes)
{
    return (uint8_t)(attributes[Y] + HK_MAX_HARDWARE_SPRITE_SIDE) - HK_MAX_HARDWARE_SPRITE_SIDE + 1;
}

static int pattern_of(const uint8_t *attributes, unsigned size_bits)
{
    return attributes[PATTERN] & (size_bits & R1_LARGE ? 0xFC : 0xFF);
}

static uint32_t double_bits(uint32_t bits)
{
    bits = (bits | bits << 8) & 0x00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F;
    bits = (bits | bits << 2) & 0x33333333;
    bits = (bits | bits << 1) & 0x55555555;
    return bits | bits << 1;
}

/* A row as shown, with its leftmost pixel in bit 31. */
static inline uint32_t row_bits(const HkTms9918 *vdp, const uint8_t *attributes, unsigned size_bits, int row)
{
    const uint8_t *bytes = vdp->vram + vdp->registers[6] * 0x800 + pattern_of(attributes, size_bits) * 8 +
                           (row >> (size_bits & R1_MAGNIFY));
    uint32_t bits = (uint32_t)bytes[0] << 8 | (size_bits & R1_LARGE ? bytes[16] : 0U);
    return size_bits & R1_MAGNIFY ? double_bits(bits) : bits << 16;
}

static HkTmsStrip cut_strip(const uint8_t *attributes, uint32_t bits)
{
    HkTmsStrip strip = {left_of(attributes), bits, attributes[COLOUR] & 0x0F};
    if (strip.x < 0) {
        strip.bits = (uint32_t)((uint64_t)bits << -strip.x);
        strip.x = 0;
    } else if (strip.x > HK_TMS_WIDTH - 32) {
        strip.bits &= UINT32_MAX << (strip.x - (HK_TMS_WIDTH - 32));
    }
    return strip;
}

/* The leftmost column where two strips both have a bit, or the picture's width. Colour plays no part. */
static int first_coincidence(const HkTmsStrip *strips, int count)
{
    int first = HK_TMS_WIDTH;
    for (int i = 1; i < count; i++) {
        for (int j = 0; j < i; j++) {
            const HkTmsStrip *left = strips[i].x < strips[j].x ? &strips[i] : &strips[j];
            const HkTmsStrip *right = left == &strips[i] ? &strips[j] : &strips[i];
            int distance = right->x - left->x;
            uint32_t shared = distance < 32 ? left->bits << distance & right->bits : 0;
            if (shared && right->x + __builtin_clz(shared) < first)
                first = right->x + __builtin_clz(shared);
        }
    }
    return first;
}

static void note_coincidence(HkTms9918 *vdp, HkTmsFrame *frame, int line, const HkTmsStrip *strips, int count)
{
    if (frame->coincidence && (vdp->status & HK_TMS_STATUS_COINCIDENCE))
        return;
    int x = first_coincidence(strips, count);
    if (x == HK_TMS_WIDTH)
        return;
    vdp->status |= HK_TMS_STATUS_COINCIDENCE;
    if (!frame->coincidence) {
        frame->coincidence = true;
        frame->coincidence_x = x;
        frame->coincidence_y = line;
    }
}

static void note_fifth_sprite(HkTms9918 *vdp, HkTmsFrame *frame, int number)
{
    frame->fifth_sprite = true;
    if (!(vdp->status & (HK_TMS_STATUS_FRAME | HK_TMS_STATUS_FIFTH)))
        vdp->status = (uint8_t)((vdp->status & HK_TMS_STATUS_COINCIDENCE) | HK_TMS_STATUS_FIFTH | number);
}

void hk_tms9918_paint_strips(HkTmsFrame *frame, int line)
{
    if (line != frame->strip_line || line >= HK_TMS_HEIGHT)
        return;
    for (int i = frame->strip_count - 1; i >= 0; i--) {
        HkTmsStrip strip = frame->strips[i];
        for (uint32_t bits = strip.colour ? strip.bits : 0; bits; bits &= bits - 1)
            frame->pixels[line][strip.x + 31 - __builtin_ctz(bits)] = strip.colour;
    }
}

/* Bit n of `covering` is set if sprite n covers the line. */
static void draw_line(HkTms9918 *vdp, HkTmsFrame *frame, int line, uint32_t covering)
{
    HkTmsStrip *strips = frame->strips;
    int met = 0;
    for (; covering; covering &= covering - 1, met++) {
        int number = __builtin_ctz(covering);
        const uint8_t *attributes = attributes_of(vdp, number);
        int row = line - top_of(attributes);
        uint32_t bits = row_bits(vdp, attributes, vdp->registers[1], row);
        if (met < PER_LINE)
            strips[met] = cut_strip(attributes, bits);
        else if (met == PER_LINE)
            note_fifth_sprite(vdp, frame, number);

        /* A sprite that is moved down and drawn again stays on record where it was first. */
        HkTmsSpriteRecord *record = &frame->sprites[number];
        if (record->attributes[Y] == attributes[Y]) {
            record->rows[row] = bits;
            record->met_rows |= 1U << row;
            record->dropped_rows |= (uint32_t)(met >= PER_LINE) << row;
        }
    }
    frame->strip_line = line;
    frame->strip_count = met < PER_LINE ? met : PER_LINE;
    note_coincidence(vdp, frame, line, strips, frame->strip_count);
    hk_tms9918_paint_strips(frame, line);
}

void hk_tms9918_draw_sprites(HkTms9918 *vdp, HkTmsFrame *frame, int first, int end)
{
    if ((vdp->registers[1] & (R1_DISPLAY | R1_TEXT)) != R1_DISPLAY)
        return;
    uint32_t covering[EXAMINED_LINES];
    memset(covering + first, 0, (size_t)(end - first) * sizeof *covering);
    int side = side_of(vdp->registers[1]);
    int count = 0;
    for (const uint8_t *attributes = attributes_of(vdp, 0); count < HK_TMS_SPRITES && attributes[Y] != LIST_END;
         attributes += ATTRIBUTE_BYTES, count++) {
        HkTmsSpriteRecord *record = &frame->sprites[count];
        if (!record->met_rows) {
            memcpy(record->attributes, attributes, ATTRIBUTE_BYTES);
            record->size_bits = vdp->registers[1] & (R1_LARGE | R1_MAGNIFY);
        }
        int top = top_of(attributes);
        for (int line = top > first ? top : first; line < top + side && line < end; line++)
            covering[line] |= 1U << count;
    }
    if (count > frame->sprite_count)
        frame->sprite_count = count;

    for (int line = first; line < end; line++) {
        if (covering[line])
            draw_line(vdp, frame, line, covering[line]);
    }
    if (!(vdp->status & HK_TMS_STATUS_FIFTH)) {
        int last_examined = count < HK_TMS_SPRITES ? count : HK_TMS_SPRITES - 1;
        vdp->status = (uint8_t)((vdp->status & ~HK_TMS_STATUS_NUMBER) | last_examined);
    }
}

int hk_tms9918_list_sprites(const HkTms9918 *vdp, const HkTmsFrame *frame, HkHardwareSprite sprites[HK_TMS_SPRITES])
{
    int count = 0;
    for (int number = 0; number < frame->sprite_count; number++) {
        const HkTmsSpriteRecord *record = &frame->sprites[number];
        int side = side_of(record->size_bits);
        int top = top_of(record->attributes);
        /* It was put on lines that had already gone by. */
        if (!record->met_rows && top + side > 0 && top < HK_TMS_HEIGHT)
            continue;
        HkHardwareSprite *sprite = &sprites[count++];
        *sprite = (HkHardwareSprite){
            .number = number,
            .x = left_of(record->attributes),
            .y = top,
            .w = side,
            .h = side,
            .pattern = pattern_of(record->attributes, record->size_bits),
            .colour = record->attributes[COLOUR] & 0x0F,
            .dropped_rows = record->dropped_rows,
        };
        for (int row = 0; row < side; row++) {
            bool met = record->met_rows >> row & 1;
            sprite->opaque[row] = met ? record->rows[row] : row_bits(vdp, record->attributes, record->size_bits, row);
        }
    }
    return count;
}
