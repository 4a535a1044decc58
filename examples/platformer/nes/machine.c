/* SPDX-License-Identifier: 0BSD
 *
 * The NES. Its two name tables hold 32 of the map's columns, as a ring, and the picture shows 17 of them at most. As
 * the view moves, one column at a time is replaced, out of sight. */
#include "game.h"

#define REGISTER(address) (*(volatile uint8_t *)(address))
#define PPU_CONTROL REGISTER(0x2000)
#define PPU_MASK REGISTER(0x2001)
#define PPU_SCROLL REGISTER(0x2005)
#define PPU_ADDRESS REGISTER(0x2006)
#define PPU_DATA REGISTER(0x2007)
#define PULSE ((volatile uint8_t *)0x4000) /* four registers for each voice */
#define SPRITE_DMA REGISTER(0x4014)
#define APU_VOICES REGISTER(0x4015)
#define PAD REGISTER(0x4016)

/* An interrupt at each blank, and the background's patterns at $1000, where hitkit puts a tileset. */
enum { CONTROL = 0x90, SHOW_ALL = 0x1E };

/* The ring holds at least the columns from BEHIND before the view's first to AHEAD after it. */
enum { BEHIND = 2, AHEAD = 18, RING_COLUMNS = BEHIND + 1 + AHEAD };

/* Shared with start.s. */
volatile uint8_t blanks;
uint8_t column_page, column_x;
uint8_t left_tiles[2 * LEVEL_HEIGHT], right_tiles[2 * LEVEL_HEIGHT], attributes[8];
void send_column(void);

static uint8_t ring_column; /* the view_column that the ring was last filled for */
static uint8_t ring_is_filled;

/* A column is prepared over two frames, and sent in the blank that follows. */
enum { NO_COLUMN, HAS_TILES, READY };
static uint8_t column_state, next_column;

/* Columns in which a cell has changed: a head and a sword can each break one in a frame. */
static uint8_t changed_columns[4], changed_count;

static void wait_for_blank(void)
{
    uint8_t before = blanks;

    while (blanks == before) {
    }
}

void machine_start(void)
{
    uint8_t i;

    PPU_ADDRESS = 0x3F;
    PPU_ADDRESS = 0x00;
    for (i = 0; i < 16; ++i)
        PPU_DATA = scenery_bg_palettes[i];
    for (i = 0; i < 16; ++i)
        PPU_DATA = hk_palettes[i];
    PPU_ADDRESS = 0; /* while the picture is off, an address in the palette would show that colour */
    PPU_ADDRESS = 0;
    PPU_CONTROL = CONTROL;
    APU_VOICES = 3;
    PULSE[1] = PULSE[5] = 8; /* no sweep, which would also mute low notes */
}

/* A cell is four tiles. hitkit exports those of the map's tile n as patterns 4n to 4n + 3.
 * With `register`, cc65 keeps the pointer in the zero page. */
static void prepare_tiles(register const uint8_t *cell)
{
    uint8_t row, pattern;

    for (row = 0; row < 2 * LEVEL_HEIGHT; ++row, cell += LEVEL_WIDTH) {
        pattern = (uint8_t)(*cell << 2);
        left_tiles[row] = pattern;
        right_tiles[row] = ++pattern;
        ++row;
        left_tiles[row] = ++pattern;
        right_tiles[row] = ++pattern;
    }
}

/* One attribute byte chooses the palettes of 2x2 cells, so this takes a pair of columns. */
static void prepare_attributes(register const uint8_t *cell)
{
    uint8_t row, pair;

    for (row = 0; row < LEVEL_HEIGHT; ++row, cell += LEVEL_WIDTH) {
        pair = (uint8_t)(scenery_bg_colours[cell[1]] << 2);
        pair |= scenery_bg_colours[cell[0]];
        if (row & 1)
            attributes[row >> 1] |= (uint8_t)(pair << 4);
        else
            attributes[row >> 1] = pair;
    }
}

/* A column before the first has wrapped round to a large number, so both ends of the map are left alone. */
static void begin_column(uint8_t column)
{
    if (column >= LEVEL_WIDTH)
        return;
    column_page = column & 16 ? 0x24 : 0x20;
    column_x = (uint8_t)((column & 15) << 1);
    prepare_tiles(cells + column);
    next_column = column;
    column_state = HAS_TILES;
}

static void finish_column(void)
{
    prepare_attributes(cells + (next_column & 0xFE));
    column_state = READY;
}

/* This is far more than one blank has time for, so the picture is off until the next machine_show_frame. */
static void fill_ring(void)
{
    uint8_t i;

    wait_for_blank();
    PPU_MASK = 0;
    for (i = 0; i != RING_COLUMNS; ++i) {
        column_state = NO_COLUMN;
        begin_column((uint8_t)(view_column - BEHIND + i));
        if (column_state == HAS_TILES) {
            finish_column();
            send_column();
        }
    }
    ring_column = view_column;
    ring_is_filled = 1;
}

void machine_load_level(void)
{
    ring_is_filled = changed_count = 0;
}

void machine_show_cell(uint8_t column, uint8_t row)
{
    (void)row;
    changed_columns[changed_count++] = column;
}

/* A blank has time for one column, so a changed one waits while the view needs a new one. */
void machine_look_at(uint16_t x)
{
    int8_t moved = (int8_t)(view_column - ring_column);

    if (!ring_is_filled || moved < -BEHIND || moved > BEHIND)
        fill_ring();
    else if (column_state == HAS_TILES)
        finish_column();
    else if (moved)
        begin_column((uint8_t)(moved > 0 ? ++ring_column + AHEAD : --ring_column - BEHIND));
    else if (changed_count)
        begin_column(changed_columns[--changed_count]);
    hk_camera_set(x, 0);
}

void machine_show_frame(void)
{
    wait_for_blank();
    SPRITE_DMA = HK_OAM >> 8;
    if (column_state == READY) {
        send_column();
        column_state = NO_COLUMN;
    }
    PPU_CONTROL = hk_camera_x & 256 ? CONTROL + 1 : CONTROL; /* the name table to start in */
    PPU_SCROLL = (uint8_t)hk_camera_x;
    PPU_SCROLL = 0;
    PPU_MASK = SHOW_ALL;
}

uint8_t machine_buttons(void)
{
    /* The pad sends one button at a time. Select and Start are not used. */
    static const uint8_t order[8] = {BUTTON_A, BUTTON_B, 0, 0, BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT};
    uint8_t i, held = 0;

    PAD = 1;
    PAD = 0;
    for (i = 0; i < 8; ++i) {
        if (PAD & 1)
            held |= order[i];
    }
    return held;
}

void machine_tone(uint8_t voice, uint16_t period, uint8_t volume)
{
    static uint16_t playing[VOICES];
    uint8_t first = (uint8_t)(voice << 2);

    PULSE[first] = 0xB0 | volume; /* a square wave that lasts */
    if (period == playing[voice])
        return; /* writing the period again would restart the wave, with a click */
    playing[voice] = period--;
    PULSE[first + 2] = (uint8_t)period;
    PULSE[first + 3] = (uint8_t)(period >> 8);
}
