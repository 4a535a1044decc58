/* The inside of the Einstein, shared by its source files. Every cost is in T-states, as timed on MOS 1.2. */
#pragma once

#include "cores/machines/z80_board.h"

/* Where the jumps at $0005, $0000 and $0008 lead. The machine takes over there. */
enum { HK_EINSTEIN_DOS = 0xEC00, HK_EINSTEIN_WARM_START = 0xFA03, HK_EINSTEIN_MOS = 0xFC00 };

enum { HK_EINSTEIN_SHIFT = 0x80, HK_EINSTEIN_CONTROL = 0x40, HK_EINSTEIN_GRAPH = 0x20, HK_EINSTEIN_KEY_ROWS = 8 };
enum { HK_EINSTEIN_GLYPH_ROWS = 8 };

/* A snapshot is the board's state, and then this. */
typedef struct {
    uint8_t column, row; /* the cursor */
    uint8_t last_key;
    uint8_t repeat_countdown; /* in scans */
    uint8_t adc_channel;
} HkEinsteinState;

/* A 1 for each held key. */
typedef struct {
    uint8_t rows[HK_EINSTEIN_KEY_ROWS];
    uint8_t modifiers;
} HkEinsteinKeys;

typedef struct {
    HkZ80Board board;
    HkEinsteinState state;
    HkEinsteinKeys keys; /* the board's input, on this matrix */
    size_t program_size;
    uint8_t program[];
} HkEinstein;

typedef struct {
    uint8_t code; /* 0 for none */
    int cost;
} HkEinsteinScan;

/* keys.c. The held keys on the Einstein's matrix; the one key held now; and the same with auto-repeat. */
HkEinsteinKeys hk_einstein_keys(const HkInput *input);
HkEinsteinScan hk_einstein_scan(const HkEinsteinKeys *keys);
HkEinsteinScan hk_einstein_scan_repeating(HkEinstein *einstein);

/* console.c. Sets the video chip up as MOS does; prints one character and returns the cost. */
void hk_einstein_reset_screen(HkEinstein *einstein);
int hk_einstein_print(HkEinstein *einstein, uint8_t character);

/* font.c. Blank for a character that is not printable ASCII. */
uint8_t hk_einstein_glyph_row(int character, int row);

/* system_calls.c */
bool hk_einstein_trap(HkZ80Board *board);
