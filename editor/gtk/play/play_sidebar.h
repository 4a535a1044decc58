/* Beside the picture: the verdicts on this frame, the cycles, the list of hits and the key map.
 *
 * Signal: "contact-chosen" (const HkContact *), after the player has gone to it. */
#pragma once

#include "editor/gtk/play/player.h"

#include <adwaita.h>

#define HK_TYPE_PLAY_SIDEBAR (hk_play_sidebar_get_type())
G_DECLARE_FINAL_TYPE(HkPlaySidebar, hk_play_sidebar, HK, PLAY_SIDEBAR, AdwBin)

/* Once, before it is shown. */
void hk_play_sidebar_set_player(HkPlaySidebar *sidebar, HkPlayer *player);

/* Lines of keys, a tab, and what they do. */
void hk_play_sidebar_set_key_map(HkPlaySidebar *sidebar, const char *key_map);

/* Shows the player's present frame. */
void hk_play_sidebar_update(HkPlaySidebar *sidebar);
