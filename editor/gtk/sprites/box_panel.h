/* The sprite's boxes, and the numbers and colour of the chosen one. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_BOX_PANEL (hk_box_panel_get_type())
G_DECLARE_FINAL_TYPE(HkBoxPanel, hk_box_panel, HK, BOX_PANEL, HkPanel)
