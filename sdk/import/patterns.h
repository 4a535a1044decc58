/* A video chip's own bytes as frames. */
#pragma once

#include "sdk/import/image.h"

enum { HK_TILE_SIDE = 8, HK_CHR_TILE_BYTES = 16, HK_CHR_BANK_BYTES = 4096 };

/* A pixel of one 8x8 tile with that many bit planes. */
int hk_tile_pixel(const uint8_t *tile, int planes, int x, int y);

/* How many bytes make one frame, by the reader's frame size and hardware sprite size. */
size_t hk_pattern_frame_bytes(const HkReader *reader, HkTargetId target);

/* Adds a sprite of those frames. In a frame, hardware sprites go left to right and then downwards. */
HkSprite *hk_add_patterns(HkReader *reader, const char *name, HkTargetId target, const uint8_t *data, size_t size);
