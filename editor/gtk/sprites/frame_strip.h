/* The pose's frames in a row. A click chooses one, and a drag moves it. */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_FRAME_STRIP (hk_frame_strip_get_type())
G_DECLARE_FINAL_TYPE(HkFrameStrip, hk_frame_strip, HK, FRAME_STRIP, HkZoomView)
