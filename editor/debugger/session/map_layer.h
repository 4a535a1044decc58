/* The overlay's map layer: cells in the colour of their flags, and each body's last move and touched sides. */
#pragma once

#include "editor/debugger/session/overlay.h"

/* Adds an HkShape for each run of whole cells with the same flags, for each part of a shaped cell, and for each move.
 * Cells beyond the picture are left out. */
void hk_map_layer_add(GArray *shapes, const HkScene *scene, const HkProbe *probe, HkRect picture);

/* That of the lowest flag. */
uint32_t hk_flags_colour(const HkMap *map, unsigned flags);

/* HkRect, within the cell: the shape itself if it is a rectangle, or else its outline. */
GArray *hk_shape_outline(const HkTileShape *shape, int cell);
