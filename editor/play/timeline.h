/* A session with a past: it can go back to any frame of the last minute or two, and forward again.
 *
 * It keeps a snapshot every few frames and all the input, and runs the frames between again. Playing on from an
 * earlier frame drops those after it. */
#pragma once

#include "editor/play/session.h"

/* For the snapshots. All else that a timeline keeps is under 4 MB. */
enum { HK_TIMELINE_BYTES = 48 << 20 };

typedef struct HkTimeline HkTimeline;

/* Powers a machine on, and runs its first frame. */
HkTimeline *hk_timeline_new(HkGame *game, GError **error);
void hk_timeline_free(HkTimeline *timeline);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkTimeline, hk_timeline_free)

const HkSession *hk_timeline_session(const HkTimeline *timeline);

/* Runs one new frame. */
void hk_timeline_play(HkTimeline *timeline, HkInput input);

/* Presses reset, and runs one new frame. */
void hk_timeline_reset(HkTimeline *timeline);

/* The frames that can be reached. */
long hk_timeline_first(const HkTimeline *timeline);
long hk_timeline_last(const HkTimeline *timeline);

/* Goes to that frame, or the nearest that can be reached. */
void hk_timeline_seek(HkTimeline *timeline, long frame);

/* Goes to the picture that shows what the game's logic did in that frame. */
void hk_timeline_show(HkTimeline *timeline, long frame);

/* Cycles in collision code, in a frame that can be reached. */
long hk_timeline_cycles(const HkTimeline *timeline, long frame);

/* The hits and disagreements that began in those frames, oldest first: HkContact. Only the latest are kept. */
const GArray *hk_timeline_contacts(const HkTimeline *timeline);

/* A hit or disagreement that the last new frame was the first to show, or NULL. `check` may be NULL, for any. */
const HkContact *hk_timeline_new_contact(const HkTimeline *timeline, const HkProbeCheck *check);

/* Carries on as another game, whose ROM `swap` puts into the machine. The last few frames are run again with it, so
 * that a paused picture shows the change, and the earlier past is dropped. If `swap` fails, nothing changes. */
typedef bool HkSwapRom(HkMachine *machine, void *user);
bool hk_timeline_swap(HkTimeline *timeline, HkGame *game, HkSwapRom *swap, void *user);

/* A script that `hitkit run` replays from power-on to the present frame. */
char *hk_timeline_to_script(const HkTimeline *timeline, GError **error);

/* What the snapshots take. */
size_t hk_timeline_size(const HkTimeline *timeline);
