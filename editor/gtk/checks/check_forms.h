/* The forms of the cursor's group and check, which must exist. */
#pragma once

#include "editor/gtk/widgets/form.h"

void hk_describe_group(HkForm *form, HkEdit *edit);
void hk_describe_check_form(HkForm *form, HkEdit *edit);
