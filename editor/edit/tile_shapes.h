/* Ways to make a tile's shape: from a list, from its art, and by hand. `cell` is the tile's side. */
#pragma once

#include "editor/edit/cursor.h"

/* NULL-ended. The first is the whole cell. */
extern const char *const hk_usual_shape_titles[];
HkTileShape hk_usual_shape(int which, int cell);

/* Its index in that list, or -1. */
int hk_shape_as_usual(const HkTileShape *shape, int cell);

/* With every column spelled out, for a tile that fills its cell too. */
HkTileShape hk_shape_of_tile(const HkMap *map, int tile);

/* Each column from its first drawn pixel to its last. */
HkTileShape hk_shape_of_art(const HkFrameView *art);

/* Puts the top of each column, or its bottom, on a line of pixels. Beyond the far side that empties the column. */
void hk_shape_draw(HkTileShape *shape, int cell, HkPoint from, HkPoint to, bool bottom);
