/* The sprite on its grid, one pane for each direction, and what the tools do to it.
 *
 * Signal: "pointed" (string), which says where the pointer is. */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_CANVAS (hk_canvas_get_type())
G_DECLARE_FINAL_TYPE(HkCanvas, hk_canvas, HK, CANVAS, HkZoomView)

/* Where a box of pixels of a pose shows in the widget; all 0 if the pose has no pane. */
HkBox hk_canvas_locate(HkCanvas *canvas, int pose, HkBox pixels);
