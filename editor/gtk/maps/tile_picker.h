/* The map's 256 tiles, to choose the one to paint with. Shift, Ctrl or a drag chooses several, to flag. */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_TILE_PICKER (hk_tile_picker_get_type())
G_DECLARE_FINAL_TYPE(HkTilePicker, hk_tile_picker, HK, TILE_PICKER, HkZoomView)

/* Where a tile shows in the widget. */
HkBox hk_tile_picker_locate(HkTilePicker *picker, int tile);
