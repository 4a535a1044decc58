/* Tiled's objects, which are a tile's collision areas, a level's walls, or its starting places. */
#pragma once

#include "sdk/import/tiled/tileset.h"

typedef struct {
    const json_t *own, *template; /* the second may be NULL */
    const char *path;
    const HkTiledSet *set; /* of the tile that it shows; NULL if it shows none */
    int tile;
    bool is_flipped;
    json_t *values;  /* its properties, with those that it inherits */
    GArray *corners; /* HkSpot: its outline */
    bool is_rectangle, is_line, has_area;
} HkTiledObject;

/* `uses` are the tilesets of the file `path`, or NULL. Clear `object` afterwards, whatever the outcome. */
bool hk_tiled_read_object(HkTiled *tiled, const char *path, const json_t *node, const GArray *uses,
                          HkTiledObject *object);
void hk_tiled_object_clear(HkTiledObject *object);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkTiledObject, hk_tiled_object_clear)

/* Each is NULL if it has none. */
const char *hk_tiled_object_name(const HkTiledObject *object);
const char *hk_tiled_object_class(const HkTiledObject *object);

/* Adds the usual words for flags among its name, its class and its properties. */
void hk_tiled_object_marks(const HkTiled *tiled, const HkTiledObject *object, GArray *marks);

/* Adds it, moved by `offset`. A line is taken as the top of all that is under it, down to `floor`. */
HkArea *hk_tiled_object_area(const HkTiled *tiled, const HkTiledObject *object, GPtrArray *areas, HkSpot offset,
                             double floor);
