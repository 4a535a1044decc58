/* Under the strip, a row for each box, with a bar over the frames that have it.
 *
 * A drag on a bar moves its nearer end, and one beside the bars makes another. It must be as wide as the strip, and
 * share its scrolling. */
#pragma once

#include "editor/gtk/widgets/zoom_view.h"

#define HK_TYPE_BOX_TRACKS (hk_box_tracks_get_type())
G_DECLARE_FINAL_TYPE(HkBoxTracks, hk_box_tracks, HK, BOX_TRACKS, HkZoomView)

enum { HK_TRACK_HEIGHT = 15 };
