/* The window in which a game runs, with the overlay and the debugger.
 *
 * It belongs to the application, but is not shown until it is presented. Its actions are named "play.*", and its
 * shortcuts are its own. */
#pragma once

#include "editor/gtk/play/game_source.h"

#include <adwaita.h>
#include <hitkit/project.h>

#define HK_TYPE_PLAY_WINDOW (hk_play_window_get_type())
G_DECLARE_FINAL_TYPE(HkPlayWindow, hk_play_window, HK, PLAY_WINDOW, AdwApplicationWindow)

/* Plays a valid project: its demo, or the playground. The project is not kept. NULL if no ROM can be made of it. */
HkPlayWindow *hk_play_window_new_for_project(GtkApplication *application, const HkProject *project, HkTargetId target,
                                             GError **error);

/* Brings an edit into the running game. Calls in quick succession cost one rebuild. If no ROM can be made of the
 * edit, the window says why and plays on. */
void hk_play_window_project_changed(HkPlayWindow *window, const HkProject *project);

/* Takes the source. */
HkPlayWindow *hk_play_window_new(GtkApplication *application, HkGameSource *source);

HkPlayer *hk_play_window_player(HkPlayWindow *window);

/* The whole of `hitkit-editor --play ...`, as an application of its own: argv[0] is "--play", and the rest is what
 * `hitkit play` takes, or `--demo NAME`. Returns the exit status. */
int hk_play_main(int argc, char **argv);
