/* Tiles as a level editor describes them, in its own pixels. */
#pragma once

#include "sdk/import/image.h"
#include "sdk/import/level/marks.h"

typedef struct {
    double x, y;
} HkSpot;

/* A part of a tile or of a level that collides. */
typedef struct {
    char *name;        /* NULL if it has none */
    GArray *corners;   /* HkSpot */
    bool is_rectangle; /* and upright */
    GArray *marks;
} HkArea;

/* Adds one without corners to an array from hk_areas_new. */
GPtrArray *hk_areas_new(void);
HkArea *hk_areas_add(GPtrArray *areas, const char *name);

/* A spot on an edge is inside. */
bool hk_area_holds(const HkArea *area, HkSpot spot);

typedef struct {
    double left, top, right, bottom;
} HkExtent;

HkExtent hk_extent_of(const HkSpot *spots, guint count);

typedef struct {
    HkImage *image; /* its own, in place of a part of the sheet; may be NULL */
    HkBox part;     /* of that image. Its size is the tile's, or 0 for the tileset's. */
    GArray *marks;
    GPtrArray *areas;
    bool is_its_art; /* it collides just where it is drawn */
} HkTile;

typedef enum { HK_FIT_NONE, HK_FIT_STRETCH, HK_FIT_PROPORTIONAL } HkFit;

typedef struct {
    char *name;
    char *path; /* of the file that makes it the same tileset in another level; NULL if there is none */
    int index;  /* in its level */
    int count;  /* one more than its highest tile */
    int width, height, margin, spacing, columns;
    int offset_x, offset_y; /* by which its tiles are drawn out of their place */
    bool hangs;             /* from its cell's top left; otherwise a tile stands on the bottom left */
    HkFit fit;              /* of a tile to its cell */
    HkImage *sheet;         /* may be NULL */
    GHashTable *tiles;      /* an id to its HkTile, for those that have one */
} HkTileset;

HkTileset *hk_tileset_new(const char *name);
void hk_tileset_free(void *data);

/* Made if need be. */
HkTile *hk_tileset_tile(HkTileset *tileset, int id);

/* The axes are swapped before either is flipped. */
enum { HK_TILE_FLIP_X = 1, HK_TILE_FLIP_Y = 2, HK_TILE_SWAP = 4 };

/* A tile as one cell sees it. */
typedef struct {
    const HkTileset *tileset;
    int id, flips;
    int x, y;                    /* of the cell that it was put in, from this one */
    int grid_width, grid_height; /* of a cell */
} HkPiece;

/* NULL if its tileset says nothing of it. */
const HkTile *hk_piece_tile(const HkPiece *piece);

/* Between a tile's own pixels and its cell's, which runs from 0 to 1 each way. */
typedef struct {
    HkSpot size, scale, centre, grid;
    int flips;
} HkPlacing;

HkPlacing hk_piece_placing(const HkPiece *piece);
HkSpot hk_placing_to_cell(const HkPlacing *placing, HkSpot in_tile);
HkSpot hk_placing_to_tile(const HkPlacing *placing, HkSpot in_cell);

/* Where a rectangle of the tile lies in the cell. */
HkExtent hk_placing_extent(const HkPlacing *placing, HkExtent in_tile);

/* The image that has the piece's art, and the part of it. NULL if there is none. */
const HkImage *hk_piece_art(const HkPiece *piece, HkBox *part);

/* Whether that part has a pixel at a spot of the tile, and its value. */
bool hk_art_pixel(const HkImage *image, HkBox part, HkSpot spot, uint32_t *pixel);

static inline bool hk_pixel_shows(const HkImage *image, uint32_t pixel)
{
    return hk_image_colour(image, pixel) & HK_OPAQUE && !(image->assumed_clear && pixel == 0);
}
