/* Saving what a player has. Each takes it as it is now, then asks where to put it. */
#pragma once

#include "editor/debugger/emulators/emulators.h"
#include "editor/gtk/play/player.h"

#include <adwaita.h>

/* `toasts` tells of success, and is inside the window that asks. A failure goes to hk_player_report. */
void hk_play_save_screenshot(HkPlayer *player, AdwToastOverlay *toasts);
void hk_play_save_rom(HkPlayer *player, AdwToastOverlay *toasts);
void hk_play_save_recording(HkPlayer *player, AdwToastOverlay *toasts);
void hk_play_save_overlay(HkPlayer *player, AdwToastOverlay *toasts, HkEmulator emulator);
