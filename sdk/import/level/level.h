/* Levels on their way from an editor's file to maps.
 *
 * A reader adds tilesets and layers, puts tiles into the layers, builds, and then adds objects. A cell of a map shows
 * one tile, and an editor's may show several, or parts of its neighbours'. So each different stack of such pieces
 * becomes a tile. */
#pragma once

#include "sdk/import/level/tileset.h"

/* A stack's top piece. Stack 0 is the empty cell. */
typedef struct {
    HkPiece piece;
    int id, below;
    bool is_blank; /* that piece neither shows nor collides in this cell */
} HkStack;

typedef struct {
    char *name;   /* of its map */
    char *source; /* its name within the file */
    int width, height, grid_width, grid_height;
    HkSpot offset;
    uint16_t *cells;        /* stacks */
    GArray *marks;          /* for all of its tiles */
    GArray *hints;          /* the same, from its name: only for tiles that tell nothing themselves */
    const HkTileset *usual; /* to go by if it is empty; may be NULL */
    bool is_optional;       /* it is left out, not refused, if it has too many tiles */
    HkMap *map;             /* once it is built */
} HkLayer;

typedef struct {
    HkReader *reader;
    GPtrArray *tilesets, *layers, *stacks;
    GHashTable *known_stacks;
    GHashTable *kinds, *values; /* of objects: a name's key to its first spelling */
    int objects;
    gint64 cells;
} HkLevel;

HkLevel hk_level(HkReader *reader);
void hk_level_clear(HkLevel *level);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkLevel, hk_level_clear)

HkTileset *hk_level_add_tileset(HkLevel *level, const char *name);

/* `size` is in cells, and `grid` the size of one. NULL if that passes a limit. */
HkLayer *hk_level_add_layer(HkLevel *level, const char *name, const char *source, int width, int height, int grid_width,
                            int grid_height);

/* 8 or 16: the side of its map's cells. */
int hk_layer_cell(const HkLayer *layer);

/* Draws a tile over what the layer has. Its cell is at `x` and `y`, in pixels, and need not be on the grid. */
bool hk_level_put(HkLevel *level, HkLayer *layer, const HkTileset *tileset, int id, int flips, int x, int y);

/* The stack of `piece` on top of stack `below`. NULL if there are too many. */
const HkStack *hk_level_stack(HkLevel *level, int below, HkPiece piece);

/* Adds a layer like `like`, which is solid or one-way where the areas are. They are in its pixels. */
bool hk_level_add_areas(HkLevel *level, HkLayer like, const GPtrArray *areas);

/* Adds a map for each layer, and a sprite for each tileset that a layer mainly uses. */
bool hk_level_build(HkLevel *level);

/* For a tileset alone: a sprite of all its tiles, and a map of each once if any has flags. */
bool hk_level_build_tileset(HkLevel *level, HkTileset *tileset);

/* Adds one to a layer's map. `place` is in the level's pixels. False if a limit is passed; `*object` is NULL if it
 * was left out. */
bool hk_level_add_object(HkLevel *level, const HkLayer *layer, const char *kind, HkExtent place, HkMapObject **object);

/* `value` is NAN for one that is no number. */
void hk_level_set_value(HkLevel *level, HkMapObject *object, const char *name, double value);
