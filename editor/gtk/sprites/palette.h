/* The sprite's colours on the target being previewed, and the chip's colours to choose them from. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_PALETTE (hk_palette_get_type())
G_DECLARE_FINAL_TYPE(HkPalette, hk_palette, HK, PALETTE, HkPanel)
