/* A map's layers, and their cells from any of Tiled's encodings. */
#pragma once

#include "sdk/import/tiled/document.h"

/* The top bits of a cell. The fourth turns a hexagon, and is dropped. */
#define HK_TILED_FLIP_X 0x80000000u
#define HK_TILED_FLIP_Y 0x40000000u
#define HK_TILED_FLIP_DIAGONAL 0x20000000u
#define HK_TILED_ID 0x0FFFFFFFu

/* With what it has from the groups that it is in. */
typedef struct {
    const json_t *node;
    HkSpot offset;
    json_t *values; /* its properties */
    bool is_chosen; /* by --layer, or since that is not given */
} HkTiledLayer;

typedef struct {
    HkBox size; /* of every layer, in cells. Only an infinite map starts before 0,0. */
    bool is_infinite;
    GArray *tiles;   /* HkTiledLayer: those that are chosen */
    GArray *objects; /* all */
} HkTiledLayers;

/* Clear `layers` afterwards, whatever the outcome. */
bool hk_tiled_find_layers(HkTiled *tiled, const json_t *map, HkTiledLayers *layers);
void hk_tiled_layers_clear(HkTiledLayers *layers);

uint32_t *hk_tiled_read_cells(HkTiled *tiled, const HkTiledLayers *layers, const HkTiledLayer *layer);
