/* What pages.c lists. Each is defined beside its code. */
#pragma once

#include "editor/gtk/actions.h"

extern const HkPage hk_page_sprites;
extern const HkPage hk_page_export;
extern const HkPage hk_page_checks;
extern const HkPage hk_page_maps;
extern const HkPage hk_page_audit;

extern const HkActionSet hk_file_actions;
extern const HkActionSet hk_output_actions;
extern const HkActionSet hk_game_actions;
extern const HkActionSet hk_general_actions;
