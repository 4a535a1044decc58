/* The Audit page's two pictures: the sprites themselves, and the map of their positions. */
#pragma once

#include "editor/gtk/audit/pair.h"
#include "editor/gtk/widgets/paint.h"

typedef struct {
    cairo_t *cairo;
    const HkPair *pair;
    HkTargetId target;
    HkPoint at;   /* of the moving sprite's origin, from the still one's */
    HkBox extent; /* what the picture covers, in the sprites' pixels */
    int zoom;
} HkPairCanvas;

/* All that either sprite can cover, from the still one's origin. The map's extent is hk_pair_range. */
HkBox hk_pair_stage_extent(const HkPair *pair);

void hk_pair_paint_stage(const HkPairCanvas *canvas);
void hk_pair_paint_map(const HkPairCanvas *canvas);

/* Fills the current path as the map shows a verdict, with a colour and a pattern of its own. */
void hk_paint_verdict(cairo_t *cairo, HkAuditVerdict verdict);
