/* What the frame and the project take of each target's video hardware. */
#pragma once

#include "editor/gtk/widgets/panel.h"

#define HK_TYPE_ADVICE (hk_advice_get_type())
G_DECLARE_FINAL_TYPE(HkAdvice, hk_advice, HK, ADVICE, HkPanel)
