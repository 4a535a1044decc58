/* What checks, movement and drawing take of a frame on each target, measured by running their routines on another
 * thread. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_COST_PANEL (hk_cost_panel_get_type())
G_DECLARE_FINAL_TYPE(HkCostPanel, hk_cost_panel, HK, COST_PANEL, HkPanel)
