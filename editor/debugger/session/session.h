/* A game running on its machine, a frame at a time, with its boxes watched.
 *
 *     g_autoptr(HkSession) session = hk_session_new(game, &error);
 *     session->input.pads[0] = HK_PAD_RIGHT;
 *     hk_session_run(session, 10);
 */
#pragma once

#include "editor/debugger/game/game.h"
#include "editor/debugger/watch/picture_lag.h"
#include "editor/debugger/watch/tracer.h"

typedef struct HkSession HkSession;

/* Told of each frame once it has been run. `after_frame` may be NULL. */
typedef struct {
    void (*after_frame)(const HkSession *session, void *data);
    void *data;
} HkSessionObserver;

/* Set `input` and `observer` as you like, and only read the rest. */
struct HkSession {
    HkInput input;
    HkSessionObserver observer;
    HkGame *game;
    HkMachine *machine;
    HkProbe *probe;
    long frame;                        /* how many have been run, and so the number of the last */
    GPtrArray *warnings;               /* strings: the machine's first few different ones, each with its frame */
    HkScene *scenes[HK_RECENT_SCENES]; /* the last frame's first; NULL where there is none */
    HkPictureLag lag;
    HkTracer *tracer;
};

/* Powers a machine on. The session keeps the game. */
HkSession *hk_session_new(HkGame *game, GError **error);

void hk_session_free(HkSession *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkSession, hk_session_free)

void hk_session_run(HkSession *session, long frames);
void hk_session_reset(HkSession *session);

uint8_t hk_session_peek(const HkSession *session, uint16_t address);
void hk_session_poke(HkSession *session, uint16_t address, uint8_t value);

/* The last frame's picture, sound and fault. */
HkMachineFrame hk_session_output(const HkSession *session);

/* The scene that the last picture shows, which may be a frame or two old. NULL if there is none yet. */
const HkScene *hk_session_shown_scene(const HkSession *session);

/* Watches by another game's symbols and project, once its ROM has been swapped into the machine. Earlier scenes and
 * snapshots are then of no use, and must have been freed. */
void hk_session_change_game(HkSession *session, HkGame *game);

/* All of a session but its last picture and sound: run a frame to get those. It must not outlive the session. */
typedef struct HkSnapshot HkSnapshot;

HkSnapshot *hk_session_save(const HkSession *session);
void hk_session_load(HkSession *session, const HkSnapshot *snapshot);
size_t hk_snapshot_size(const HkSnapshot *snapshot);
void hk_snapshot_free(HkSnapshot *snapshot);
