/* The rows for a group's boxes that meet maps and solid actors. */
#pragma once

#include "editor/gtk/widgets/form.h"

void hk_describe_movement(HkForm *form, HkEdit *edit, HkGroup *group);
