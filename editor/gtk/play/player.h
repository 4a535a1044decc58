/* A game being played in real time: its playback, its input and sound, and the debugger's settings. It has no widgets.
 *
 * Properties: "paused", "boxes", "sprites", "muted", and "slowness" (1 for full speed, 4 for a quarter).
 * Signals:    "moved"          the picture is another frame's, or its overlay has changed
 *             "game-changed"   the probe is another; pointers into the old one are stale
 *             "problem"        (text) something that the user should know; "" when there no longer is */
#pragma once

#include "editor/debugger/session/playback.h"
#include "editor/gtk/play/host_keys.h"

#include <glib-object.h>

#define HK_TYPE_PLAYER (hk_player_get_type())
G_DECLARE_FINAL_TYPE(HkPlayer, hk_player, HK, PLAYER, GObject)

HkPlayer *hk_player_new(HkGame *game, GError **error);

/* Powers on again, with another game or the same. If that fails, the old one plays on. */
bool hk_player_restart(HkPlayer *player, HkGame *game, GError **error);

/* Swaps the game in, or starts it from power-on if `swap` is NULL or fails. A paused game is then played again. */
bool hk_player_change_game(HkPlayer *player, HkGame *game, HkSwapRom *swap, void *user, GError **error);

/* Pauses, runs the input from before the game changed against the game as it is, and comes back to the same frame. It
 * takes a moment, in which the window goes on working. */
void hk_player_play_again(HkPlayer *player);
bool hk_player_is_playing_again(const HkPlayer *player);

const HkPlayback *hk_player_playback(const HkPlayer *player);
const HkSession *hk_player_session(const HkPlayer *player);
HkHostKeys *hk_player_keys(HkPlayer *player);

/* The HkLayer bits that are switched on. */
unsigned hk_player_layers(const HkPlayer *player);

bool hk_player_is_paused(const HkPlayer *player);

/* Runs the frames that are due at that time. */
void hk_player_advance(HkPlayer *player, gint64 microseconds);

/* Each of these pauses. Stepping past the last frame runs a new one. */
void hk_player_step(HkPlayer *player, long frames);
void hk_player_seek(HkPlayer *player, long frame);
void hk_player_show(HkPlayer *player, long logic_frame);

void hk_player_reset(HkPlayer *player);

/* An index into the probe's checks, or one of these. */
enum { HK_PAUSE_NEVER = -2, HK_PAUSE_ON_ANY = -1 };
void hk_player_pause_on(HkPlayer *player, int check);

void hk_player_report(HkPlayer *player, const char *problem);
