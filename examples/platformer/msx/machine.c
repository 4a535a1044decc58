/* SPDX-License-Identifier: 0BSD
 *
 * The MSX. Its video chip cannot scroll, so the view moves by a whole tile of 8 pixels, and all the tiles are sent
 * again. That would take a third of a frame, so they go to a second name table, a few rows in each frame, and the two
 * tables change places when it is full. */
#include "game.h"

__sfr __at(0x98) vdp_data;
__sfr __at(0x99) vdp_control;
__sfr __at(0xA0) psg_select;
__sfr __at(0xA1) psg_write;
__sfr __at(0xA2) psg_read;
__sfr __at(0xA9) keyboard_keys;
__sfr __at(0xAA) keyboard_row;

/* Video memory in Graphics II, where each third of the picture has its own patterns and colours. */
enum { PATTERNS = 0x0000, NAMES = 0x1800, SPRITES = 0x1B00, COLOURS = 0x2000, SPRITE_ART = 0x3800, THIRD = 0x800 };
enum {
    MODE_REGISTER = 1,
    NAMES_REGISTER = 2,
    PICTURE_OFF = 0xA0 | HK_LARGE_SPRITES << 1,
    PICTURE_ON = PICTURE_OFF | 0x40
};
enum { NAMES_PITCH = 0x400 }; /* from the first name table to the second */
enum { PSG_MIXER = 7, PSG_VOLUME = 8, PSG_JOYSTICK = 14, PSG_JOYSTICK_SELECT = 15 };

/* The picture is 48 pixels lower than the NES's, so it leaves out the map's first two rows and its last. */
enum { VIEW_Y = 2 * LEVEL_CELL, ROWS = 24, COLUMNS = 32, LEVEL_COLUMNS = 2 * LEVEL_WIDTH };

/* The knight runs a tile in over four frames, which is time for 16 rows. */
enum { ROWS_PER_FRAME = 4 };

/* In start.s. */
void wait_for_blank(void);
void send_bytes(uint8_t count, const uint8_t *bytes);
void send_name_rows(uint8_t count, const uint8_t *first);
extern const uint16_t name_row_gap;

const uint16_t name_row_gap = LEVEL_COLUMNS - COLUMNS;

/* The whole level as 8x8 tiles, so that a row of the picture is one straight copy. */
static uint8_t names[ROWS][LEVEL_COLUMNS];
static uint8_t plain_rows; /* how many rows at the top are empty sky, and need not scroll */
static uint8_t shown;      /* which name table, 0 or 1 */
static uint8_t first_column[2];
static uint8_t next_row; /* of the hidden table; ROWS unless it is being filled */
static uint8_t view_is_set;

static inline void set_register(uint8_t number, uint8_t value)
{
    vdp_control = value;
    vdp_control = 0x80 | number;
}

static void write_at(uint16_t address)
{
    vdp_control = (uint8_t)address;
    vdp_control = (uint8_t)(0x40 | address >> 8);
}

static void send_table(uint16_t address, const uint8_t *bytes, uint16_t size)
{
    write_at(address);
    while (size--)
        vdp_data = *bytes++;
}

static inline void set_psg(uint8_t number, uint8_t value)
{
    psg_select = number;
    psg_write = value;
}

/* A cell is four tiles. hitkit exports those of the map's tile n as patterns 4n to 4n + 3. */
static void unpack_cell(uint8_t *name, uint8_t tile)
{
    uint8_t pattern = (uint8_t)(tile << 2);

    name[0] = pattern;
    name[1] = pattern + 1;
    name[LEVEL_COLUMNS] = pattern + 2;
    name[LEVEL_COLUMNS + 1] = pattern + 3;
}

static void unpack_level(void)
{
    const uint8_t *cell = cells + VIEW_Y / LEVEL_CELL * LEVEL_WIDTH;
    uint8_t *name = names[0];
    uint8_t row, column, seen = 0;

    for (row = 0; row < ROWS; row += 2, name += LEVEL_COLUMNS) {
        for (column = 0; column < LEVEL_WIDTH; ++column, ++cell, name += 2) {
            unpack_cell(name, *cell);
            seen |= *cell;
        }
        if (!seen)
            plain_rows = row + 2;
    }
}

static void write_names_at(uint8_t table, uint16_t offset)
{
    write_at((uint16_t)((table ? NAMES + NAMES_PITCH : NAMES) + offset));
}

static void send_rows(uint8_t table, uint8_t row, uint8_t end)
{
    const uint8_t *name = names[row] + first_column[table];

    write_names_at(table, (uint16_t)(row * COLUMNS));
    send_name_rows(end - row, name);
}

void machine_start(void)
{
    static const uint8_t registers[8] = {
        2, PICTURE_OFF, NAMES / NAMES_PITCH, 0xFF, 3, SPRITES / 0x80, SPRITE_ART / 0x800, 1 /* a black backdrop */
    };
    uint16_t third;
    uint8_t i;

    for (i = 0; i < 8; ++i)
        set_register(i, registers[i]);
    for (third = 0; third != 3 * THIRD; third += THIRD) {
        send_table(PATTERNS + third, scenery_bg_patterns, SCENERY_BG_PATTERNS_SIZE);
        send_table(COLOURS + third, scenery_bg_colours, SCENERY_BG_PATTERNS_SIZE);
    }
    send_table(SPRITE_ART, hk_patterns, HK_PATTERNS_SIZE);
    set_psg(PSG_MIXER, 0xBC);           /* two tones; the top bits must be 10 on an MSX */
    set_psg(PSG_JOYSTICK_SELECT, 0x8F); /* the first joystick */
}

void machine_load_level(void)
{
    set_register(MODE_REGISTER, PICTURE_OFF);
    unpack_level();
    view_is_set = 0;
}

void machine_show_cell(uint8_t column, uint8_t row)
{
    uint8_t name_row = (uint8_t)(2 * row - VIEW_Y / 8);

    if (name_row >= ROWS)
        return;
    unpack_cell(&names[name_row][2 * column], cells[row * LEVEL_WIDTH + column]);
    send_rows(0, name_row, name_row + 2);
    send_rows(1, name_row, name_row + 2);
}

void machine_look_at(uint16_t x)
{
    uint8_t column = (uint8_t)(x >> 3);

    if (!view_is_set) {
        first_column[0] = first_column[1] = column;
        send_rows(0, 0, ROWS);
        send_rows(1, 0, ROWS);
        next_row = ROWS;
        view_is_set = 1;
    }
    if (next_row == ROWS && column != first_column[shown]) {
        first_column[!shown] = column;
        next_row = plain_rows;
    }
    if (next_row < ROWS) {
        uint8_t end = next_row < ROWS - ROWS_PER_FRAME ? next_row + ROWS_PER_FRAME : ROWS;

        send_rows(!shown, next_row, end);
        next_row = end;
        if (end == ROWS)
            shown = !shown;
    }
    hk_camera_set((uint16_t)(first_column[shown] << 3), VIEW_Y);
}

void machine_show_frame(void)
{
    /* The sprites that were drawn, and the entry that ends the list. */
    uint8_t sprite_bytes = hk_sprite_count < 32 ? (uint8_t)(4 * hk_sprite_count + 1) : 128;

    wait_for_blank();
    set_register(MODE_REGISTER, PICTURE_ON);
    set_register(NAMES_REGISTER, NAMES / NAMES_PITCH + shown);
    write_at(SPRITES);
    send_bytes(sprite_bytes, hk_sprites);
}

/* The keys of one row of the keyboard. The hardware gives 0 for a key that is down, and this gives 1. */
static uint8_t keys_in_row(uint8_t row)
{
    keyboard_row = (keyboard_row & 0xF0) | row;
    return (uint8_t)~keyboard_keys;
}

/* The joystick, or the cursor keys with X and Z. */
uint8_t machine_buttons(void)
{
    uint8_t cursors = keys_in_row(8), letters = keys_in_row(5), held;

    psg_select = PSG_JOYSTICK;
    held = (uint8_t)~psg_read & 0x3F;
    if (cursors & 0x10)
        held |= BUTTON_LEFT;
    if (cursors & 0x20)
        held |= BUTTON_UP;
    if (cursors & 0x40)
        held |= BUTTON_DOWN;
    if (cursors & 0x80)
        held |= BUTTON_RIGHT;
    if (letters & 0x20)
        held |= BUTTON_A;
    if (letters & 0x80)
        held |= BUTTON_B;
    return held;
}

void machine_tone(uint8_t voice, uint16_t period, uint8_t volume)
{
    set_psg(PSG_VOLUME + voice, volume);
    voice += voice;
    set_psg(voice, (uint8_t)period);
    set_psg(voice + 1, (uint8_t)(period >> 8));
}
