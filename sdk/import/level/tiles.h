/* The steps of hk_level_build, for the layers that share one sprite of tiles. */
#pragma once

#include "sdk/import/level/level.h"

typedef struct {
    HkLevel *level;
    GPtrArray *layers;
    GPtrArray *tilesets; /* those that the layers use, with the main one first. Empty if the file has none. */
    int grid_width, grid_height;
    int width, height; /* of a frame */
    int count;
    int *stacks;           /* by tile number */
    const HkSprite *known; /* the project's sprite of these tilesets; or NULL */
} HkTiling;

/* A tile's pieces, from the bottom up. */
GArray *hk_tiling_pieces(const HkTiling *tiling, int number);

/* The id of a stack that is just one of the main tileset's tiles; otherwise HK_UNSET. */
int hk_tiling_own_id(const HkTiling *tiling, int stack);

/* numbers.c. Sets `count` and `stacks`, which has room for HK_TILE_COUNT. Leaves `count` 0 if they do not fit. */
bool hk_number_tiles(HkTiling *tiling);
bool hk_fail_too_many_tiles(HkReader *reader);

/* sharing.c. What a project keeps of a sprite of tiles, so that other levels can agree with its numbers. */

/* Sets `known`, and makes the reader paint as that was painted. Returns the sprite's name, which `names` gains. */
char *hk_find_shared_tiles(HkTiling *tiling, const char *wanted, GHashTable *names);

/* Adds to `extras` the stacks of `known` that other files' maps use and that are not their tileset's own, and sets the
 * own tiles that they use in `used`. `numbers` gets the number that each stack had. */
bool hk_recall_shared_tiles(const HkTiling *tiling, GArray *extras, bool *used, GHashTable *numbers);

void hk_note_shared_tiles(const HkTiling *tiling, HkSprite *sprite);

/* draw.c. */
HkSprite *hk_draw_tiles(const HkTiling *tiling, const char *name);

/* Whether a piece has no pixel in its cell, and no part that collides. False only if a limit is passed. */
bool hk_piece_is_blank(HkReader *reader, const HkPiece *piece, bool *is_blank);

/* flags.c. Gives the maps of all the layers their flags and shapes. */
bool hk_flag_tiles(const HkTiling *tiling);

/* A bit for each pixel of a cell, from bit 0 at the left. */
typedef struct {
    uint16_t rows[HK_MAX_CELL];
} HkCellMask;

static inline bool hk_cell_mask_is_empty(const HkCellMask *mask)
{
    return memcmp(mask, &(HkCellMask){0}, sizeof *mask) == 0;
}

/* Adds the pixels whose centres are in the area. If that is NULL, those that the tile covers. */
bool hk_mask_piece(HkReader *reader, HkCellMask *mask, int side, const HkPiece *piece, const HkArea *area);

/* shapes.c. False if the least shape that holds the mask is larger. */
bool hk_shape_tile(HkMap *map, int tile, const HkCellMask *mask);
