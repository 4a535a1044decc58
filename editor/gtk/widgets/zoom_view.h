/* The base of pictures that are drawn with cairo, scrolled, zoomed and dragged on. Put one in a scrolled window.
 *
 * Its methods see the content's coordinates, in which (0, 0) is the content's top left. Content smaller than the
 * widget is centred. Ctrl and the wheel zoom, the middle button pans, and Escape cancels a drag.
 *
 * A view with a `field` can be worked without a mouse: the arrow keys move the pointer by a cell, Enter is the left
 * button and Shift+Enter the right. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_ZOOM_VIEW (hk_zoom_view_get_type())
G_DECLARE_DERIVABLE_TYPE(HkZoomView, hk_zoom_view, HK, ZOOM_VIEW, HkPanel)

struct _HkZoomViewClass {
    HkPanelClass parent;
    int largest_zoom; /* 0 for a view that does not zoom, whose content keeps to the top left */
    bool always_fits; /* its zoom follows its room, and not the user */
    HkPoint (*content_size)(HkZoomView *view, int zoom);
    void (*draw)(HkZoomView *view, cairo_t *cairo, HkBox visible);
    /* True starts a drag, whose edits are one step. `drag` and `release` may be NULL. */
    bool (*press)(HkZoomView *view, double x, double y, bool secondary);
    void (*drag)(HkZoomView *view, double x, double y);
    void (*release)(HkZoomView *view);
    void (*hover)(HkZoomView *view, double x, double y, bool inside); /* may be NULL */
    HkBox (*subject)(HkZoomView *view); /* what zooming by key goes towards; may be NULL */
    HkBox (*field)(HkZoomView *view);   /* cells of the zoom's size; all 0 while the arrows do something else */
    void (*nudge)(HkZoomView *view, HkPoint by, GdkModifierType modifiers); /* that something; may be NULL */
};

/* In `press`: what Shift and Ctrl make of it. */
HkPickHow hk_zoom_view_pick_how(HkZoomView *view);

int hk_zoom_view_zoom(HkZoomView *view);

/* Goes back to the largest zoom at which all shows. */
void hk_zoom_view_fit(HkZoomView *view);

/* Call when the content or its size may have changed. */
void hk_zoom_view_update(HkZoomView *view);

/* Scrolls as little as it takes to show a part of the content. */
void hk_zoom_view_reveal(HkZoomView *view, HkBox part);

/* Where the content's top left is in the widget. */
HkPoint hk_zoom_view_offset(HkZoomView *view);
