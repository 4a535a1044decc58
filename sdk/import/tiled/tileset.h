/* Tiled's tilesets. */
#pragma once

#include "sdk/import/tiled/document.h"

typedef struct {
    HkTileset *tileset;
    char *path;         /* of the file that describes it */
    const json_t *node; /* NULL if that is missing */
    GHashTable *tiles;  /* id to the node of a tile that has one */
    json_t *made;       /* keeps the nodes that are in no document */
} HkTiledSet;

/* `node`, from the file `path`, is a tileset or a reference to one. `tiled` keeps the result. */
const HkTiledSet *hk_tiled_read_tileset(HkTiled *tiled, const char *path, const json_t *node);
void hk_tiled_set_free(void *data);

/* A map's or a template's use of a tileset. */
typedef struct {
    const HkTiledSet *set;
    int first_id;
} HkTiledUse;

/* The tilesets of a map or a template, as HkTiledUse, by their first ids. */
GArray *hk_tiled_read_uses(HkTiled *tiled, const char *path, const json_t *root);

/* The tileset of a cell, and the tile's id in it. NULL if there is none. */
const HkTiledSet *hk_tiled_find_tile(const GArray *uses, uint32_t cell, int *id);
