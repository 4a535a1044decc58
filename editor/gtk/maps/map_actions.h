/* The actions of the maps page. */
#pragma once

#include "editor/gtk/actions.h"

extern const HkActionSet hk_map_actions;
