/* Covers a frame's art with few hardware sprites. */
#pragma once

#include "sdk/export/art/layers.h"

/* One hardware sprite, before its pattern has a number. */
typedef struct {
    int x, y;       /* on the canvas */
    int attributes; /* its layer, with any flips */
    HkPattern pattern;
} HkCut;

typedef struct {
    const uint8_t *pixels; /* digits */
    int width, height;
    const HkLayers *layers;
    int cut_width, cut_height;
    bool on_grid; /* only from the canvas's corner, where the art's tiles are most likely to repeat */
    HkRect reach; /* where a cut may start */
    bool (*is_stored)(const void *owner, const HkPattern *pattern);
    const void *owner;
} HkCover;

/* An array of HkCut, no two of which draw the same pixel. Of the ways with the fewest, it takes the one with the
 * fewest on a line, and then with the fewest new patterns. */
GArray *hk_cover(const HkCover *cover);

/* The author's own cuts, mended where the frame was painted on since. NULL if it has none that are of use. */
GArray *hk_cover_as_placed(const HkCover *cover, const HkFrame *frame);
