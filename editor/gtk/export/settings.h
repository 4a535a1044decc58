/* The forms of the export page. */
#pragma once

#include "editor/gtk/widgets/form.h"

void hk_describe_export_settings(HkForm *form, HkEdit *edit);

/* Which sprite, animation, frame and box the table shows. */
void hk_describe_table_subject(HkForm *form, HkEdit *edit);

/* A warning or an error of export's, with the settings that it names as the form has them, and not as flags. */
char *hk_export_advice_for_window(const char *message);

/* The rows for the NES's zero page, in the current section. */
void hk_describe_zero_page(HkForm *form, HkEdit *edit);
