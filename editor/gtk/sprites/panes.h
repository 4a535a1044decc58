/* Where the canvas puts each direction of an animation. Sizes and places are on screen, unless said to be in pixels. */
#pragma once

#include "editor/gtk/editor.h"

enum { HK_PANE_TITLE = 22, HK_RULER_HEIGHT = 17, HK_RULER_WIDTH = 26, HK_PANE_GAP = 12 };

typedef struct {
    int count;
    int poses[HK_MAX_ANIMATION_POSES];
    HkBox extent; /* in pixels: the canvas, and whatever boxes and origin lie outside it */
    int zoom, columns;
} HkPanes;

/* The poses and the extent for the editor's cursor. No panes if it has no sprite. */
void hk_panes_gather(HkPanes *panes, const HkEditor *editor);

/* Chooses the columns that suit a room of that shape. Returns the size of the whole. */
HkPoint hk_panes_arrange(HkPanes *panes, int zoom, HkPoint room);

/* A pane with its title and rulers. */
HkBox hk_pane_area(const HkPanes *panes, int pane);

/* Where a box of pixels shows in a pane. */
HkBox hk_pane_place(const HkPanes *panes, int pane, HkBox pixels);

/* -1 for none. */
int hk_panes_at(const HkPanes *panes, double x, double y);

/* "Left", or "Any direction". */
const char *hk_direction_title(HkDirection direction);
