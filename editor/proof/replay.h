/* A game's slots, frame after frame, and what hk_frame costs on them. */
#pragma once

#include "editor/proof/rig.h"

/* An array of HkSlot. A frame has every slot of the first group, then of the second, and so on. */
typedef GArray HkReplay;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(HkReplay, g_array_unref)

HkReplay *hk_replay_new(void);

/* Loads the frame that starts at `slots`, and returns the next. */
const HkSlot *hk_replay_load(HkRig *rig, const HkSlot *slots);

typedef struct {
    int frames;
    double mean;
    long slowest;
    long hits;
    int rom; /* of the whole export */
} HkReplayCost;

/* Runs hk_frame on every frame, and holds each list to the reference. */
bool hk_replay_run(const HkProject *project, HkTargetId target, const HkReplay *replay, HkReplayCost *cost,
                   GError **error);

/* The same through plain_loop.h's loop, which is wrong at the field's edges, so its hits are only counted. */
bool hk_replay_run_plain(const HkProject *project, HkTargetId target, const HkReplay *replay, HkReplayCost *cost,
                         GError **error);
