/* Watches the project's file, and shows a bar when another program changes or removes it. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_DISK_BAR (hk_disk_bar_get_type())
G_DECLARE_FINAL_TYPE(HkDiskBar, hk_disk_bar, HK, DISK_BAR, HkPanel)
