/* Drawing a frame as hardware sprites so that picture and box agree: the reference for the exported `_draw`
 * routines. Freestanding. */
#pragma once

#include <hitkit/base.h>

HK_BEGIN_DECLS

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

HK_END_DECLS
