/* Running the project in a play window, which then follows every edit. */
#pragma once

#include "editor/gtk/editor.h"

/* Takes the place of a game of this project that is running on that target. */
void hk_games_run(HkEditor *editor, HkTargetId target);
