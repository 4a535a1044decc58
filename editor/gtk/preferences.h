/* What the editor remembers between runs, under $XDG_STATE_HOME/hitkit. Failing to keep it is not an error. */
#pragma once

#include <adwaita.h>

AdwColorScheme hk_preferences_theme(void);
void hk_preferences_set_theme(AdwColorScheme theme);

/* Paths of projects that still exist, the latest first. */
GStrv hk_preferences_recent(void);
void hk_preferences_add_recent(const char *path);

char *hk_preferences_drafts_folder(void);
