/* The page that shows when no project is open. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_WELCOME (hk_welcome_get_type())
G_DECLARE_FINAL_TYPE(HkWelcome, hk_welcome, HK, WELCOME, HkPanel)
