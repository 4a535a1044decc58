/* The chosen tile, large, to draw its shape on. The left button draws the columns' tops, and the right their bottoms.
 */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_SHAPE_VIEW (hk_shape_view_get_type())
G_DECLARE_FINAL_TYPE(HkShapeView, hk_shape_view, HK, SHAPE_VIEW, HkZoomView)

/* Where a pixel of the tile shows in the widget. */
HkBox hk_shape_view_locate(HkShapeView *view, HkPoint pixel);
