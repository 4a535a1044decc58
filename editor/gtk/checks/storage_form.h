/* The rows that say how a game stores a group's slots. */
#pragma once

#include "editor/gtk/widgets/form.h"

void hk_describe_storage(HkForm *form, HkEdit *edit, HkGroup *group);
