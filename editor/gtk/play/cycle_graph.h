/* A bar for each recent frame's cycles in collision code. */
#pragma once

#include "editor/debugger/session/playback.h"

#include <gtk/gtk.h>

enum { HK_GRAPH_FRAMES = 140 };

/* The most cycles of any frame on the graph. */
long hk_cycle_graph_peak(const HkPlayback *playback);

void hk_cycle_graph_draw(const HkPlayback *playback, GtkWidget *widget, cairo_t *cairo, int width, int height);

/* The frame whose bar is at `x`. */
long hk_cycle_graph_frame_at(const HkPlayback *playback, double x, int width);
