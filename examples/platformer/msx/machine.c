/* SPDX-License-Identifier: 0BSD
 *
 * The MSX. Its video chip cannot scroll, so the view moves by a whole tile of 8 pixels, and all the tiles are sent
 * again. That starts in the blank and goes on into the picture, but always ahead of the beam, so nothing tears. */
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
enum { MODE_REGISTER = 1, PICTURE_OFF = 0xA0 | HK_LARGE_SPRITES << 1, PICTURE_ON = PICTURE_OFF | 0x40 };
enum { PSG_MIXER = 7, PSG_VOLUME = 8, PSG_JOYSTICK = 14, PSG_JOYSTICK_SELECT = 15 };

/* The picture is 48 pixels lower than the NES's, so it leaves out the map's first two rows and its last. */
enum { VIEW_Y = 2 * LEVEL_CELL, ROWS = 24, COLUMNS = 32, LEVEL_COLUMNS = 2 * LEVEL_WIDTH };

/* In start.s. */
void wait_for_blank(void);
void send_bytes(uint8_t count, const uint8_t *bytes);

/* The whole level as 8x8 tiles, so that a row of the picture is one straight copy. */
static uint8_t names[ROWS][LEVEL_COLUMNS];
static uint8_t plain_rows; /* how many rows at the top are empty sky, and need not scroll */
static uint8_t shown_column;

static void set_register(uint8_t number, uint8_t value)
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

static void set_psg(uint8_t number, uint8_t value)
{
    psg_select = number;
    psg_write = value;
}

/* A cell is four tiles. hitkit exports those of the map's tile n as patterns 4n to 4n + 3. */
static void unpack_level(void)
{
    const uint8_t *cell = level_cells + VIEW_Y / LEVEL_CELL * LEVEL_WIDTH;
    uint8_t *name = names[0];
    uint8_t row, column, seen = 0;

    for (row = 0; row < ROWS; row += 2, name += LEVEL_COLUMNS) {
        for (column = 0; column < LEVEL_WIDTH; ++column, ++cell, name += 2) {
            uint8_t pattern = (uint8_t)(SHOWN_TILE(*cell) << 2);

            name[0] = pattern;
            name[1] = pattern + 1;
            name[LEVEL_COLUMNS] = pattern + 2;
            name[LEVEL_COLUMNS + 1] = pattern + 3;
            seen |= pattern;
        }
        if (!seen)
            plain_rows = row + 2;
    }
}

static void send_rows(uint8_t row)
{
    const uint8_t *name = names[row] + shown_column;

    write_at((uint16_t)(NAMES + row * COLUMNS));
    for (; row < ROWS; ++row, name += LEVEL_COLUMNS)
        send_bytes(COLUMNS, name);
}

void machine_start(void)
{
    static const uint8_t registers[8] = {
        2, PICTURE_OFF, NAMES / 0x400, 0xFF, 3, SPRITES / 0x80, SPRITE_ART / 0x800, 1 /* a black backdrop */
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
    unpack_level();
    send_rows(0);
    set_psg(PSG_MIXER, 0xBC);           /* two tones; the top bits must be 10 on an MSX */
    set_psg(PSG_JOYSTICK_SELECT, 0x8F); /* the first joystick */
}

void machine_look_at(uint16_t x)
{
    hk_camera_set(x & 0xFFF8, VIEW_Y);
}

void machine_show_frame(void)
{
    /* The sprites that were drawn, and the entry that ends the list. */
    uint8_t sprite_bytes = hk_sprite_count < 32 ? (uint8_t)(4 * hk_sprite_count + 1) : 128;
    uint8_t column = (uint8_t)(hk_camera_x >> 3);

    wait_for_blank();
    set_register(MODE_REGISTER, PICTURE_ON);
    write_at(SPRITES);
    send_bytes(sprite_bytes, hk_sprites);
    if (column != shown_column) {
        shown_column = column;
        send_rows(plain_rows);
    }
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
