/* A session with a past: it can go back to any frame of the last minute or two, and forward again.
 *
 * It keeps a snapshot every few frames and all the input, and runs the frames between again. Playing on from an
 * earlier frame drops those after it. */
#pragma once

#include "editor/debugger/session/session.h"

/* For the snapshots. All else that a playback keeps is under 4 MB. */
enum { HK_PLAYBACK_BYTES = 48 << 20 };

typedef struct HkPlayback HkPlayback;

/* Powers a machine on, and runs its first frame. The second starts from a saved game, unless that is NULL or has
 * another size than the cartridge's. */
HkPlayback *hk_playback_new(HkGame *game, GError **error);
HkPlayback *hk_playback_resume(HkGame *game, GBytes *battery, GError **error);
void hk_playback_free(HkPlayback *playback);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkPlayback, hk_playback_free)

const HkSession *hk_playback_session(const HkPlayback *playback);

/* Runs one new frame. */
void hk_playback_play(HkPlayback *playback, HkInput input);

/* Presses reset, and runs one new frame. */
void hk_playback_reset(HkPlayback *playback);

/* The frames that can be reached. */
long hk_playback_first(const HkPlayback *playback);
long hk_playback_last(const HkPlayback *playback);

/* Goes to that frame, or the nearest that can be reached. */
void hk_playback_seek(HkPlayback *playback, long frame);

/* Goes to the picture that shows what the game's logic did in that frame. */
void hk_playback_show(HkPlayback *playback, long frame);

/* Cycles in collision code, in a frame that can be reached. */
long hk_playback_cycles(const HkPlayback *playback, long frame);

/* The hits and disagreements that began in those frames, oldest first: HkContact. Only the latest are kept. */
const GArray *hk_playback_contacts(const HkPlayback *playback);

/* A hit or disagreement that the last new frame was the first to show, or NULL. `check` may be NULL, for any. */
const HkContact *hk_playback_new_contact(const HkPlayback *playback, const HkProbeCheck *check);

/* Carries on as another game, whose ROM `swap` puts into the machine. The last few frames are run again with it, so
 * that a paused picture shows the change, and the rest of the past can no longer be reached, though its input is kept.
 * If `swap` fails, nothing changes. */
typedef bool HkSwapRom(HkMachine *machine, void *user);
bool hk_playback_swap(HkPlayback *playback, HkGame *game, HkSwapRom *swap, void *user);

/* Another game, from power-on with `battery`, that keeps this one's input if none has been forgotten. */
HkPlayback *hk_playback_restarted(const HkPlayback *playback, HkGame *game, GBytes *battery, GError **error);

/* After either of those: a second playback of the present game, at the start of the past that was lost. Catching up
 * runs one frame of it with the input that was given then, and says whether there are more. */
bool hk_playback_can_play_again(const HkPlayback *playback);
HkPlayback *hk_playback_again(const HkPlayback *playback);
bool hk_playback_catch_up(HkPlayback *playback);

/* A script that `hitkit run` replays from power-on to the present frame. */
char *hk_playback_to_script(const HkPlayback *playback, GError **error);
