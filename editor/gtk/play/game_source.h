/* Where a player's game comes from, and what keeps it up to date: a ROM file, or a project. */
#pragma once

#include "editor/gtk/play/player.h"

#include <gio/gio.h>

typedef struct HkGameSource HkGameSource;

/* Each kind's own struct starts with this. */
struct HkGameSource {
    HkPlayer *player;
    char *key_map;       /* as HkLaunch's; NULL for the machine's own */
    GPtrArray *monitors; /* GFileMonitor */
    guint pending;       /* the timeout that will refresh it */
    /* Gives the player the game as it is now. On failure the old one plays on. */
    bool (*refresh)(HkGameSource *source, GError **error);
    void (*clear)(HkGameSource *source);
};

/* `options` may be NULL. */
HkGameSource *hk_rom_source_new(const char *path, const HkGameOptions *options, GError **error);

/* `path`, which may be NULL, is the project's file, to be followed as it changes. */
HkGameSource *hk_project_source_new(const HkProject *project, HkTargetId target, const char *path, GError **error);

/* Does nothing to a source of another kind. */
void hk_project_source_edit(HkGameSource *source, const HkProject *project);

void hk_game_source_free(HkGameSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkGameSource, hk_game_source_free)

/* For the kinds: refreshes in a moment, unless that is already due; and does so whenever one of those files changes. */
void hk_game_source_refresh_soon(HkGameSource *source);
void hk_game_source_follow(HkGameSource *source, const char *const *paths, guint count);

/* For the kinds: makes the player if there is none, and otherwise calls hk_player_change_game. `key_map` may be NULL.
 */
bool hk_game_source_play(HkGameSource *source, HkGame *game, const char *key_map, HkSwapRom *swap, void *user,
                         GError **error);
