/* The map's cells, and painting them. */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_MAP_CANVAS (hk_map_canvas_get_type())
G_DECLARE_FINAL_TYPE(HkMapCanvas, hk_map_canvas, HK, MAP_CANVAS, HkZoomView)

/* Where a box of cells shows in the widget. */
HkBox hk_map_canvas_locate(HkMapCanvas *canvas, HkBox cells);
