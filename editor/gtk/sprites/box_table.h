/* The chosen box as export will write it: in each direction, where it can be edited, and in every frame. */
#pragma once

#include "editor/gtk/widgets/entry.h"
#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_BOX_TABLE (hk_box_table_get_type())
G_DECLARE_FINAL_TYPE(HkBoxTable, hk_box_table, HK, BOX_TABLE, HkPanel)

/* Shows one number of a box, or nothing if there is no box. */
void hk_box_table_show(HkEntry *entry, HkBox box, HkField field, HkEdges edges);

/* Changes one number of the editor's box in a pose, in the chosen frames. */
void hk_box_table_enter(HkEditor *editor, int pose, HkField field, HkEdges edges, int value);
