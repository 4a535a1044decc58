/* The pose's frames in a row. A click chooses one, Shift a range and Ctrl one more. A drag moves a frame. */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_FRAME_STRIP (hk_frame_strip_get_type())
G_DECLARE_FINAL_TYPE(HkFrameStrip, hk_frame_strip, HK, FRAME_STRIP, HkZoomView)

/* How far apart the frames are in the strip, or in a view as wide. They close up so that all may show. */
int hk_frame_pitch(HkZoomView *view);
