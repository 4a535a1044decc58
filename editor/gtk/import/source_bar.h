/* Watches the files that the project was imported from, and offers to import one again when it changes. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_SOURCE_BAR (hk_source_bar_get_type())
G_DECLARE_FINAL_TYPE(HkSourceBar, hk_source_bar, HK, SOURCE_BAR, HkPanel)
