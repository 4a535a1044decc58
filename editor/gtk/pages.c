/* The window's pages, in order, and the actions that work on all of them. */
#include "editor/gtk/pages.h"

const HkPage *const hk_pages[] = {
    &hk_page_sprites, /* Alt+1 */
    &hk_page_export,  &hk_page_checks, &hk_page_maps, &hk_page_audit, NULL,
};

const HkActionSet *const hk_window_action_sets[] = {
    &hk_file_actions, /* in the order of the shortcuts window */
    &hk_output_actions, &hk_game_actions, &hk_general_actions, NULL,
};
