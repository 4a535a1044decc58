/* Boxes against a tile map. The reference for `hk_map_at`, `G_B_map_flags` and `G_B_map_move`.
 *
 * A map's top left pixel is at its origin. Here a box is never cut off: whatever part of it lies beyond the map, on any
 * side, meets the map's `outside` flags. Freestanding C, as hitkit/collide.h. */
#pragma once

#include <hitkit/motion.h>

HK_BEGIN_DECLS

/* A tile's flags. The other six bits are the game's own. */
enum { HK_TILE_SOLID = 1 << 0, HK_TILE_ONE_WAY = 1 << 1, HK_TILE_FLAG_COUNT = 8, HK_TILE_COUNT = 256 };

/* What stops a falling box, unless the game lets it drop through one-way floors. */
enum { HK_TILE_FLOORS = HK_TILE_SOLID | HK_TILE_ONE_WAY };

enum { HK_MAX_CELL = 16 };

/* The part of a cell in which its tile's flags hold: in column x, the rows from top[x] up to but not including
 * bottom[x]. A column without pixels has both at the cell's size. All zeros is no shape: the whole cell. */
typedef struct {
    uint8_t top[HK_MAX_CELL], bottom[HK_MAX_CELL];
} HkTileShape;

typedef struct {
    int cell;                  /* its side in pixels */
    int width, height;         /* in cells */
    const uint8_t *cells;      /* tile numbers, by rows */
    const uint8_t *tile_flags; /* by tile number */
    uint8_t outside;
    const HkTileShape *shapes; /* by tile number; NULL if no tile has one */
    int origin_x, origin_y;    /* the position of its top left pixel */
} HkTiles;

/* The flags at a pixel. */
uint8_t hk_tiles_at(const HkTiles *tiles, int x, int y);

/* Every flag under any pixel of the body; 0 if it has no box. */
uint8_t hk_tiles_under(const HkTiles *tiles, HkBody body);

/* Moves the body across and then down or up, stopping on each axis flush against the first cell in its way that is
 * solid; going down, that has a flag of `floors`. It is first pushed out of any solid that it overlaps, as
 * hitkit/step.h says. Returns HkTouch bits. A body without a box stays. */
unsigned hk_tiles_move(const HkTiles *tiles, HkBody *body, HkStep step, uint8_t floors);

HK_END_DECLS
