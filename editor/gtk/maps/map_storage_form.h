/* The rows that say how a game stores a map, and where the map came from. */
#pragma once

#include "editor/gtk/widgets/form.h"

void hk_describe_map_storage(HkForm *form, HkEdit *edit, HkMap *map);
