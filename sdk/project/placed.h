/* A frame's `tiles`: the NES's hardware sprites that its author made it of, the first in front. */
#pragma once

#include "sdk/project/keys.h"
#include "sdk/targets/video.h"

enum { HK_PLACED_TILE_BYTES = 16, HK_MOST_PLACED = 64 };

/* It has no padding, so its bytes can be compared. */
typedef struct {
    int16_t x, y;       /* on the canvas */
    uint8_t attributes; /* as in OAM */
    uint8_t height;     /* 8 or 16 */
    uint8_t chr[2 * HK_PLACED_TILE_BYTES];
} HkPlacedTile;

const HkPlacedTile *hk_frame_tiles(const HkFrame *frame, int *count);

/* Its pixel values before it is flipped. */
HkPattern hk_placed_pattern(const HkPlacedTile *tile);

/* Gives a frame the tiles of another, or of itself, moved. */
void hk_frame_take_tiles(HkFrame *frame, const HkFrame *from, int dx, int dy);

HkKeyReader hk_read_placed;
HkKeyWriter hk_write_placed;
