/* Slow work on another thread, of which only the latest matters. Requests made while it runs become one more run. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct HkJob HkJob;

typedef struct {
    void *(*prepare)(void *owner); /* makes a task, with its own copy of all that `work` reads */
    void (*work)(void *task);      /* the only step that is not on the main thread */
    void (*finish)(void *owner, void *task);
    void (*free)(void *task);
} HkJobSteps;

HkJob *hk_job_new(const HkJobSteps *steps, void *owner);
void hk_job_free(HkJob *job);

void hk_job_request(HkJob *job);

/* Waits for a run that is under way, and drops its result. */
void hk_job_cancel(HkJob *job);

/* In `finish`: whether the result is out of date already. */
bool hk_job_is_stale(const HkJob *job);
