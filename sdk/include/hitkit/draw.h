/* Drawing a frame as hardware sprites so that picture and box agree: the reference for the exported `_draw`
 * routines. Freestanding. */
#pragma once

#include <hitkit/base.h>

HK_BEGIN_DECLS

/* An exported metasprite has a piece's four members as a byte each, and ends where x would be -128, as neslib's do. */
enum { HK_PIECE_BYTES = 4, HK_END_OF_PIECES = 128, HK_FARTHEST_PIECE = 127 };

/* One hardware sprite of a frame, as in an exported metasprite. */
typedef struct {
    int x, y; /* from the origin */
    int pattern;
    int attributes; /* the NES's flips and sub-palette, or the TMS colour */
} HkPiece;

/* Each fills in the chip's four bytes for a piece whose sprite's origin is at (x, y) in the picture, or returns false
 * if the chip can show none of it. The NES cannot show a sprite that starts left of column 0 or above row 1. */
bool hk_draw_nes_piece(HkPiece piece, int x, int y, uint8_t entry[4]);

/* `side` is 8 or 16. */
bool hk_draw_tms_piece(HkPiece piece, int x, int y, int side, uint8_t entry[4]);

/* What the exported `hk_draw_turns` remembers. It starts as zeros. */
typedef struct {
    int first;     /* where the ring of slots starts */
    bool forwards; /* the way that it went last */
} HkTurns;

/* Draws a slot, and returns whether any of it was added to the list. */
typedef bool HkDrawSlotFunc(void *data, int slot);

/* Draws a ring of slots for one picture, forwards and backwards by turns. Going forwards moves the ring's start past
 * the first slot that shows. */
void hk_take_turns(HkTurns *turns, int slots, HkDrawSlotFunc *draw, void *data);

HK_END_DECLS
