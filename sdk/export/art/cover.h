/* Covers a frame's art with few hardware sprites. */
#pragma once

#include "sdk/export/art/layers.h"

/* One hardware sprite, before its pattern has a number. */
typedef struct {
    int x, y;       /* on the canvas */
    int attributes; /* its layer, with any flips */
    HkPattern pattern;
} HkCut;

/* Few sprites can cost more patterns, so the later aims are for art that would not fit. */
typedef enum {
    HK_AIM_FEW_SPRITES,
    HK_AIM_GRID,         /* from the canvas's corner */
    HK_AIM_FEW_PATTERNS, /* with those that are stored already, wherever they fit */
    HK_AIM_COUNT,
} HkAim;

typedef struct {
    const uint8_t *pixels; /* digits */
    int width, height;
    const HkLayers *layers;
    int cut_width, cut_height;
    HkAim aim;
    HkRect reach; /* where a cut may start */
    bool (*is_stored)(const void *owner, const HkPattern *pattern);
    const void *owner;
} HkCover;

/* An array of HkCut, no two of which draw the same pixel. Of the ways with the fewest, it takes the one with the
 * fewest on a line, and then with the fewest new patterns. */
GArray *hk_cover(const HkCover *cover);

/* The author's own cuts, mended where the frame was painted on since. NULL if it has none that are of use. */
GArray *hk_cover_as_placed(const HkCover *cover, const HkFrame *frame);

/* Cuts for as much of `pixels` as stored patterns can draw, which is erased from them. */
GArray *hk_cover_with_stored(const HkCover *cover, uint8_t *pixels);
