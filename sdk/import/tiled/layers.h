/* The cells of a map's tile layers, from any of Tiled's encodings. */
#pragma once

#include "sdk/import/tiled/document.h"

/* The top bits of a cell. The fourth turns a hexagon, and is dropped. */
#define HK_TILED_FLIP_X 0x80000000u
#define HK_TILED_FLIP_Y 0x40000000u
#define HK_TILED_FLIP_DIAGONAL 0x20000000u
#define HK_TILED_ID 0x0FFFFFFFu

typedef struct {
    const json_t *node;
    uint32_t *cells;
} HkTiledLayer;

typedef struct {
    int width, height; /* of every layer */
    GArray *layers;    /* HkTiledLayer */
} HkTiledLayers;

/* Clear `layers` afterwards, whatever the outcome. */
bool hk_tiled_read_layers(HkTiled *tiled, const json_t *map, HkTiledLayers *layers);
void hk_tiled_layers_clear(HkTiledLayers *layers);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(HkTiledLayers, hk_tiled_layers_clear)
