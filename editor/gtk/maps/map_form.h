/* The forms of the maps page: the chosen object or tiles, and the map's own settings. */
#pragma once

#include "editor/gtk/widgets/form.h"

void hk_describe_chosen(HkForm *form, HkEdit *edit);
void hk_describe_map(HkForm *form, HkEdit *edit);
