/* The forms of the export page. */
#pragma once

#include "editor/gtk/widgets/form.h"

void hk_describe_export_settings(HkForm *form, HkEdit *edit);

/* Which sprite, animation, frame and box the table shows. */
void hk_describe_table_subject(HkForm *form, HkEdit *edit);
