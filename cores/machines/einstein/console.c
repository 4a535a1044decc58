/* The text screen: 40 by 24 cells of 6 by 8 pixels, drawn into the Graphics II bitmap. */
#include "cores/machines/einstein/parts.h"

#include <string.h>

enum { COLUMNS = 40, ROWS = 24, CELL_WIDTH = 6, MARGIN = 1, ROW_BYTES = 256 };
enum { FONT = 0x1800, COLOURS = 0x2000, NAMES = 0x3800, TEXT_COPY = 0x3C00, WHITE_ON_CLEAR = 0xF0 };
enum { RIGHT = 4, BELL = 7, LEFT = 8, DOWN = 10, UP = 11, CLEAR = 12, RETURN = 13, CLEAR_40 = 14, HOME = 30 };

static void clear(HkEinstein *einstein)
{
    uint8_t *vram = einstein->board.state.vdp.vram;
    memset(vram, 0, ROWS * ROW_BYTES);
    memset(vram + COLOURS, WHITE_ON_CLEAR, ROWS * ROW_BYTES);
    memset(vram + TEXT_COPY, ' ', ROWS * COLUMNS);
    einstein->state.column = einstein->state.row = 0;
}

void hk_einstein_reset_screen(HkEinstein *einstein)
{
    static const uint8_t registers[8] = {0x02, 0xC0, 0x0E, 0xFF, 0x03, 0x76, 0x03, 0xF4};
    HkTms9918 *vdp = &einstein->board.state.vdp;
    memcpy(vdp->registers, registers, sizeof registers);
    memset(vdp->vram, 0, sizeof vdp->vram);
    for (int i = 0; i < 256 * HK_EINSTEIN_GLYPH_ROWS; i++)
        vdp->vram[FONT + i] = hk_einstein_glyph_row(i / HK_EINSTEIN_GLYPH_ROWS, i % HK_EINSTEIN_GLYPH_ROWS);
    for (int i = 0; i < 3 * 256; i++)
        vdp->vram[NAMES + i] = (uint8_t)i;
    clear(einstein);
}

/* The glyph comes from video memory, where a program may have changed it. A cell can straddle two tiles. */
static void draw(HkEinstein *einstein, uint8_t character)
{
    uint8_t *vram = einstein->board.state.vdp.vram;
    unsigned x = MARGIN + einstein->state.column * (unsigned)CELL_WIDTH;
    uint8_t *tile = vram + einstein->state.row * ROW_BYTES + x / 8 * 8;
    unsigned cell = 0xFC00U >> x % 8;
    for (int row = 0; row < HK_EINSTEIN_GLYPH_ROWS; row++) {
        unsigned glyph = (unsigned)vram[FONT + character * HK_EINSTEIN_GLYPH_ROWS + row] << 8 >> x % 8;
        unsigned both = (((unsigned)tile[row] << 8 | tile[row + 8]) & ~cell) | (glyph & cell);
        tile[row] = (uint8_t)(both >> 8);
        tile[row + 8] = (uint8_t)both;
    }
    vram[TEXT_COPY + einstein->state.row * COLUMNS + einstein->state.column] = character;
}

static void scroll_table(uint8_t *table, size_t row_size, uint8_t blank)
{
    memmove(table, table + row_size, (ROWS - 1) * row_size);
    memset(table + (ROWS - 1) * row_size, blank, row_size);
}

/* Returns what scrolling cost. */
static int move_down(HkEinstein *einstein)
{
    enum { SCROLL_COST = 258989 };
    if (einstein->state.row < ROWS - 1) {
        einstein->state.row++;
        return 0;
    }
    uint8_t *vram = einstein->board.state.vdp.vram;
    scroll_table(vram, ROW_BYTES, 0);
    scroll_table(vram + COLOURS, ROW_BYTES, WHITE_ON_CLEAR);
    scroll_table(vram + TEXT_COPY, COLUMNS, ' ');
    return SCROLL_COST;
}

static int move_right(HkEinstein *einstein)
{
    enum { WRAP_COST = 59 };
    if (++einstein->state.column < COLUMNS)
        return 0;
    einstein->state.column = 0;
    return WRAP_COST + move_down(einstein);
}

int hk_einstein_print(HkEinstein *einstein, uint8_t character)
{
    /* A character costs more where its cell straddles two tiles. */
    static const int drawing_costs[4] = {5702, 7661, 7762, 5403};
    static const int control_costs[' '] = {[BELL] = 389725,  [LEFT] = 762,   [DOWN] = 761,        [UP] = 749,
                                           [CLEAR] = 568415, [RETURN] = 738, [CLEAR_40] = 568536, [HOME] = 748};
    enum { OTHER_CONTROL_COST = 722 };
    HkEinsteinState *state = &einstein->state;
    if (character >= ' ') {
        int cost = drawing_costs[state->column % 4];
        draw(einstein, character);
        return cost + move_right(einstein);
    }
    int cost = control_costs[character] ? control_costs[character] : OTHER_CONTROL_COST;
    switch (character) {
    case RIGHT: return cost + move_right(einstein);
    case DOWN: return cost + move_down(einstein);
    case LEFT: state->column = state->column ? state->column - 1 : 0; break;
    case UP: state->row = state->row ? state->row - 1 : 0; break;
    case RETURN: state->column = 0; break;
    case HOME: state->column = state->row = 0; break;
    case CLEAR:
    case CLEAR_40: clear(einstein); break;
    default: break;
    }
    return cost;
}
