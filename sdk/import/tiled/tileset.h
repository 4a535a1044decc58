/* Tiled's tilesets, and the sprites that their tiles become. */
#pragma once

#include "sdk/import/boxes.h"
#include "sdk/import/image.h"
#include "sdk/import/tiled/document.h"

typedef struct {
    char *path;         /* of the file that describes it */
    const json_t *node; /* NULL if that is missing */
    char *name;
    int first_id; /* in the map */
    int count;    /* one more than its highest tile */
    int width, height, margin, spacing, columns;
    HkImage *sheet;    /* NULL if it is missing, or if each tile has an image of its own */
    GHashTable *tiles; /* id to the node of a tile that has one */
    json_t *made;      /* keeps the nodes that are in no document */
} HkTileset;

/* `node` is a tileset, or a map's reference to one. */
HkTileset *hk_tileset_read(HkTiled *tiled, const json_t *node);
void hk_tileset_free(void *data);

/* One frame of the sprite. */
typedef struct {
    const HkTileset *tileset; /* NULL for a blank */
    int id;
    uint32_t flips; /* HK_TILED_FLIP bits */
} HkTileChoice;

const json_t *hk_tile_node(HkTileChoice tile);

/* Adds a sprite of these tiles' art and boxes, scaled to `width` by `height`. */
HkSprite *hk_add_tiles(HkTiled *tiled, const char *name, const HkTileChoice *tiles, int count, int width, int height);

/* A tile's collision rectangles as boxes of that frame. */
bool hk_add_tile_boxes(HkTiled *tiled, HkBoxAdder *adder, HkFrame *frame, HkTileChoice tile);

/* A map's flags from its tiles' properties and classes. */
void hk_add_tile_flags(HkReader *reader, HkMap *map, const HkTileChoice *tiles, int count);
