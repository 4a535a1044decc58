/* The TMS9918A's four background modes, drawn eight pixels at a time. */
#include "cores/video/tms9918_draw.h"

#include <string.h>

enum { COLUMNS = 32, TEXT_COLUMNS = 40, TEXT_CELL = 6, BARS = 0xF0 };

/* Where openMSX puts text, so that pictures can be compared with its. */
enum { TEXT_MARGIN = 9 };

/* For each pattern byte, eight bytes that are $FF where its bits are set. */
#define BIT(n, bit) ((n) >> (bit)&1 ? 0xFF : 0)
#define SPREAD1(n) {BIT(n, 7), BIT(n, 6), BIT(n, 5), BIT(n, 4), BIT(n, 3), BIT(n, 2), BIT(n, 1), BIT(n, 0)},
#define SPREAD4(n) SPREAD1(n) SPREAD1((n) + 1) SPREAD1((n) + 2) SPREAD1((n) + 3)
#define SPREAD16(n) SPREAD4(n) SPREAD4((n) + 4) SPREAD4((n) + 8) SPREAD4((n) + 12)
#define SPREAD64(n) SPREAD16(n) SPREAD16((n) + 16) SPREAD16((n) + 32) SPREAD16((n) + 48)
static const uint8_t spread[256][8] = {SPREAD64(0) SPREAD64(64) SPREAD64(128) SPREAD64(192)};

/* Each colour as eight pixels. Colour 0 is the backdrop. */
typedef struct {
    uint64_t runs[16];
} Inks;

static inline void draw_cell(uint8_t *pixels, const Inks *inks, unsigned pattern, unsigned colours)
{
    uint64_t set;
    memcpy(&set, spread[pattern], sizeof set);
    uint64_t cell = (inks->runs[colours >> 4] & set) | (inks->runs[colours & 0x0F] & ~set);
    memcpy(pixels, &cell, sizeof cell);
}

/* A table that is indexed by name. In Graphics II, register bits mask the name and the third of the picture. */
typedef struct {
    const uint8_t *start;
    unsigned mask;
} Table;

static Table pattern_table(const HkTms9918 *vdp, unsigned line)
{
    const uint8_t *r = vdp->registers;
    if (!(r[0] & R0_THIRDS))
        return (Table){vdp->vram + r[4] * 0x800, 0xFF};
    bool graphics = !(r[1] & (R1_TEXT | R1_MULTICOLOUR));
    return (Table){vdp->vram + (r[4] & (4 | line / 64)) * 0x800, graphics ? (r[3] * 8U | 7) & 0xFF : 0xFF};
}

static const uint8_t *row_of_names(const HkTms9918 *vdp, unsigned line, unsigned columns)
{
    return vdp->vram + vdp->registers[2] * 0x400 + line / 8 * columns;
}

static void draw_graphics_1(const HkTms9918 *vdp, const Inks *inks, unsigned line, uint8_t *pixels)
{
    const uint8_t *names = row_of_names(vdp, line, COLUMNS);
    const uint8_t *patterns = pattern_table(vdp, line).start + line % 8;
    const uint8_t *colours = vdp->vram + vdp->registers[3] * 0x40;
    for (unsigned column = 0; column < COLUMNS; column++)
        draw_cell(pixels + column * 8, inks, patterns[names[column] * 8], colours[names[column] / 8]);
}

static void draw_graphics_2(const HkTms9918 *vdp, const Inks *inks, unsigned line, uint8_t *pixels)
{
    const uint8_t *names = row_of_names(vdp, line, COLUMNS);
    Table table = pattern_table(vdp, line);
    const uint8_t *patterns = table.start + line % 8;
    const uint8_t *colours = vdp->vram + (vdp->registers[3] >> 5 & (4 | line / 64)) * 0x800 + line % 8;
    for (unsigned column = 0; column < COLUMNS; column++) {
        size_t offset = (names[column] & table.mask) * 8;
        draw_cell(pixels + column * 8, inks, patterns[offset], colours[offset]);
    }
}

static void draw_multicolour(const HkTms9918 *vdp, const Inks *inks, unsigned line, uint8_t *pixels)
{
    const uint8_t *names = row_of_names(vdp, line, COLUMNS);
    const uint8_t *blocks = pattern_table(vdp, line).start + line / 4 % 8;
    for (unsigned column = 0; column < COLUMNS; column++)
        draw_cell(pixels + column * 8, inks, 0xF0, blocks[names[column] * 8]);
}

/* With the multicolour bit set as well, the chip fetches nothing and shows bars. */
static void draw_text(const HkTms9918 *vdp, const Inks *inks, unsigned line, uint8_t *pixels)
{
    const uint8_t *names = row_of_names(vdp, line, TEXT_COLUMNS);
    const uint8_t *patterns = pattern_table(vdp, line).start + line % 8;
    bool bars = vdp->registers[1] & R1_MULTICOLOUR;
    memset(pixels, hk_tms9918_backdrop(vdp), HK_TMS_WIDTH);
    for (unsigned column = 0; column < TEXT_COLUMNS; column++) {
        unsigned pattern = bars ? BARS : patterns[names[column] * 8] & 0xFCU;
        draw_cell(pixels + TEXT_MARGIN + column * TEXT_CELL, inks, pattern, vdp->registers[7]);
    }
}

void hk_tms9918_draw_background(const HkTms9918 *vdp, HkTmsFrame *frame, int first, int end)
{
    const uint8_t *r = vdp->registers;
    Inks inks;
    for (unsigned colour = 0; colour < 16; colour++)
        inks.runs[colour] = (colour ? colour : hk_tms9918_backdrop(vdp)) * UINT64_C(0x0101010101010101);

    for (unsigned line = (unsigned)first; line < (unsigned)end && line < HK_TMS_HEIGHT; line++) {
        uint8_t *pixels = frame->pixels[line];
        if (!(r[1] & R1_DISPLAY))
            memset(pixels, hk_tms9918_backdrop(vdp), HK_TMS_WIDTH);
        else if (r[1] & R1_TEXT)
            draw_text(vdp, &inks, line, pixels);
        else if (r[1] & R1_MULTICOLOUR)
            draw_multicolour(vdp, &inks, line, pixels);
        else if (r[0] & R0_THIRDS)
            draw_graphics_2(vdp, &inks, line, pixels);
        else
            draw_graphics_1(vdp, &inks, line, pixels);
    }
}
