/* The lists that choose one side of the Audit page's pair: its sprite, frame and box.
 *
 * Signal: "chosen", after the user has changed the choice. */
#pragma once

#include "editor/gtk/audit/pair.h"
#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_PAIR_CHOOSER (hk_pair_chooser_get_type())
G_DECLARE_FINAL_TYPE(HkPairChooser, hk_pair_chooser, HK, PAIR_CHOOSER, HkPanel)

/* `choices` must have been mended, and must outlive the chooser. Its lists are named "moving-sprite", "still-box" and
 * so on. */
void hk_pair_chooser_show(HkPairChooser *chooser, HkPairChoice choices[HK_PAIR_SIDES], HkPairSide side);
