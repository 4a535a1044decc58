/* The bar under the canvas: the animation, its directions, playback and the frames. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_TIMELINE (hk_timeline_get_type())
G_DECLARE_FINAL_TYPE(HkTimeline, hk_timeline, HK, TIMELINE, HkPanel)
