/* Draws one direction on the canvas: its pixels, grid, boxes, origin, rulers and title. */
#pragma once

#include "editor/gtk/sprites/panes.h"

typedef struct {
    GtkWidget *widget;
    const HkEditor *editor;
    const HkPanes *panes;
    int pane;
    HkBox visible;
    HkBox marquee; /* in pixels: a selection that is being drawn, or all 0 */
    HkBox pointer; /* the pixel under the pointer, or all 0 */
} HkPaneScene;

void hk_pane_paint(cairo_t *cairo, const HkPaneScene *scene);
