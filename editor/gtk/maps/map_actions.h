/* The actions of the maps page. */
#pragma once

#include "editor/gtk/actions.h"

extern const HkActionSet hk_map_actions;

/* Lifts those cells of the editor's map, as its selection. */
void hk_map_select(HkEditor *editor, HkBox cells);
