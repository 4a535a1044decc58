/* The map's 256 tiles, to choose the one to paint with. */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_TILE_PICKER (hk_tile_picker_get_type())
G_DECLARE_FINAL_TYPE(HkTilePicker, hk_tile_picker, HK, TILE_PICKER, HkZoomView)
