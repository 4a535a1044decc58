/* Draws a map's tiles: the tileset's frames where there are any, and their flags and shapes. */
#pragma once

#include "editor/gtk/widgets/paint.h"
#include "editor/gtk/widgets/panel.h"

/* Good for one drawing: stale once the project changes. */
typedef struct HkTileArt HkTileArt;

/* Of the editor's map, for a panel to draw. */
HkTileArt *hk_tile_art_new(HkPanel *panel);
void hk_tile_art_free(HkTileArt *art);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkTileArt, hk_tile_art_free)

/* A tile, in a square of the size that all this art's tiles are drawn at. */
void hk_tile_art_paint(HkTileArt *art, cairo_t *cairo, int tile, HkBox square);

/* Cells so small that each is a patch of one colour. `first` is where the top left of them goes. */
void hk_tile_art_paint_small(HkTileArt *art, cairo_t *cairo, HkBox cells, HkBox first);

/* NULL for a tile that has no art. */
const HkFrameView *hk_tile_art_view(const HkTileArt *art, int tile);

/* In the colour of the flags. Over art it is a tint with an edge. */
void hk_paint_tile_shape(cairo_t *cairo, const HkTileShape *shape, int cell, HkBox square, unsigned flags,
                         bool over_art);
