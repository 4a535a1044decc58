/* What the player did, frame by frame, so that play can be run again exactly. */
#pragma once

#include "editor/debugger/session/session.h"

/* It happens after `frame` and before the next. */
typedef struct {
    long frame;
    bool reset;
    HkInput input; /* from then on */
} HkInputChange;

/* A place in a recording counts changes from power-on, including those that have been forgotten. */
typedef struct {
    GArray *changes; /* HkInputChange */
    size_t forgotten;
    GBytes *battery; /* at power-on; NULL if it was blank */
} HkRecording;

void hk_recording_init(HkRecording *recording);
void hk_recording_clear(HkRecording *recording);

/* Once it is full, the older half is forgotten. */
void hk_recording_append(HkRecording *recording, HkInputChange change);

/* Drops the changes from `place` on. */
void hk_recording_cut(HkRecording *recording, size_t place);

/* Makes the changes from `place` on that come before the session's next frame, and returns the place after them. */
size_t hk_recording_apply(const HkRecording *recording, size_t place, HkSession *session);

/* A script that takes the game from power-on to where the session is, which is at `place`. */
char *hk_recording_to_script(const HkRecording *recording, size_t place, const HkSession *session, GError **error);
